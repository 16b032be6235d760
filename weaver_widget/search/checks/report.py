"""The answer that a check gives."""

from dataclasses import dataclass
from typing import Literal

from ...texts import say

Verdict = Literal["passed", "failed", "not_done"]
MARKS = {"passed": "✓", "failed": "✗", "not_done": "…"}


@dataclass(frozen=True, repr=False)
class Report:
    """True if the check passed. ``counterexample`` holds the arguments that went wrong."""

    _verdict: Verdict
    _headline: str
    _paragraphs: tuple[str, ...] = ()
    _replay: str | None = None  # code that shows the fault
    counterexample: tuple[object, ...] | None = None

    @property
    def passed(self) -> bool:
        return self._verdict == "passed"

    @property
    def message(self) -> str:
        return "\n".join(filter(None, (self._headline, *self._paragraphs, self._replay)))

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"{MARKS[self._verdict]} {self.message}"

    def _repr_html_(self) -> str:
        from ..explorer.static import notice_html

        return notice_html(self._verdict, self._headline, self._paragraphs, self._replay)


def not_done(name: str, language: str) -> Report:
    return Report("not_done", say(language, "checks.not_done", name=name))
