"""The answer that a check gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import Literal

from ...texts import say
from ..running.guard import Failure

Status = Literal["passed", "failed", "not_done"]
MARKS = {"passed": "✓", "failed": "✗", "not_done": "…"}

_COLOURS = {"passed": "#23915a", "failed": "#d6453c", "not_done": "#8a92a1"}


@dataclass(frozen=True, repr=False)
class Report:
    """True if the check passed. ``counterexample`` holds the arguments that went wrong."""

    status: Status
    _headline: str
    _paragraphs: tuple[str, ...] = ()
    _replay: str | None = None  # code that shows the fault
    counterexample: tuple[object, ...] | None = None
    _gist: str = ""

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    @property
    def message(self) -> str:
        return "\n".join(filter(None, (self._headline, *self._paragraphs, self._replay)))

    def require(self) -> None:
        """Raise AssertionError with the message, unless the check passed."""
        if not self.passed:
            raise AssertionError(self.message)

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"{MARKS[self.status]} {self.message}"

    def _repr_html_(self) -> str:
        return notice_html(self.status, self._headline, self._paragraphs, self._replay)


def fault_of(report: Report) -> str:
    """Return one sentence that is the same for the same fault in any function; none if it passed."""
    return report._gist


def not_done(text: str, language: str) -> Report:
    return Report("not_done", text, _gist=gist("not_done", None, language))


def gist(kind: str, failure: Failure | None, language: str) -> str:
    """Return that sentence for a kind of fault, or for how a run ended."""
    error = type(failure.exception).__name__ if failure else ""
    return say(language, f"checks.gist.{failure.reason if failure else kind}", error=error)


def notice_html(status: str, headline: str, paragraphs: Sequence[str] = (), code: str | None = None) -> str:
    """Styles are inline, as untrusted notebooks need. The classes keep MathJax off a student's $ signs."""
    colour = _COLOURS[status]
    body = "".join(
        f'<div style="margin-top:6px;white-space:pre-wrap">{escape(text)}</div>' for text in paragraphs
    )
    if code:
        body += f'<div style="margin-top:8px"><code>{escape(code)}</code></div>'
    return (
        '<div class="tex2jax_ignore mathjax_ignore" '
        f'style="border-left:4px solid {colour};padding:6px 14px;max-width:56em;line-height:1.5">'
        f'<b><span style="color:{colour}">{MARKS[status]}</span> {escape(headline)}</b>{body}</div>'
    )
