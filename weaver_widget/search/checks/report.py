"""The answer that a check gives."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any, Literal, NamedTuple

from ...texts import printable, say
from ..arguments import Search
from ..graphs.nodes import Node
from ..running.guard import Failure

Status = Literal["passed", "failed", "not_done"]
_MARKS = {"passed": "✓", "failed": "✗", "not_done": "…"}

_COLOURS = {"passed": "#23915a", "failed": "#d6453c", "not_done": "#8a92a1"}


class Replay(NamedTuple):
    """``trace(search, start, goal, **options)`` shows a search's fault."""

    search: Search
    start: Node
    goal: Node
    options: dict[str, Any]
    code: str  # the same call, for the student to copy


@dataclass(frozen=True, repr=False)
class Report:
    """What a check found. It is true if the check passed, and displays as its message.

    Attributes:
        status: "passed", "failed" or "not_done".
        counterexample: The arguments that went wrong, or None.
    """

    status: Status
    _headline: str
    _paragraphs: tuple[str, ...] = ()
    _replay: Replay | None = field(default=None, compare=False)
    counterexample: tuple[object, ...] | None = None
    _fault: str = ""

    @property
    def passed(self) -> bool:
        """Whether the check passed."""
        return self.status == "passed"

    @property
    def message(self) -> str:
        """The text that the report displays."""
        return printable("\n".join(filter(None, (self._headline, *self._paragraphs, self._code))))

    def require(self) -> None:
        """Raise AssertionError with the message, unless the check passed. Use it in an autograder.

        Example:
            >>> from weaver_widget.search import check_answers
            >>> check_answers(len, {"word": 4}).require()
        """
        if not self.passed:
            raise AssertionError(self.message)

    @property
    def _code(self) -> str | None:
        return self._replay.code if self._replay else None

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message  # without its mark, which a pipe on Windows cannot encode

    def _repr_html_(self) -> str:
        return notice_html(self.status, self._headline, self._paragraphs, self._code)


def fault_of(report: Report) -> str:
    """Return one sentence that is the same for the same fault in any function; none if it passed."""
    return report._fault


def replay_of(report: Report) -> Replay | None:
    """Return how to trace the run that failed, if the report is of one."""
    return report._replay


def fault_summary(kind: str, failure: Failure | None, language: str) -> str:
    """Return the sentence for ``fault_of``, for a kind of fault or for how a run ended."""
    error = type(failure.exception).__name__ if failure else ""
    return say(language, f"checks.summary.{failure.reason if failure else kind}", error=error)


def not_done(text: str, language: str) -> Report:
    return Report("not_done", text, _fault=fault_summary("not_done", None, language))


def notice_html(status: str, headline: str, paragraphs: Sequence[str] = (), code: str | None = None) -> str:
    """Styles are inline, as untrusted notebooks need. The classes keep MathJax off a student's $ signs."""
    colour = _COLOURS[status]
    body = "".join(
        f'<div style="margin-top:6px;white-space:pre-wrap">{escape(text)}</div>' for text in paragraphs
    )
    if code:
        body += f'<div style="margin-top:8px"><code style="white-space:pre-wrap">{escape(code)}</code></div>'
    return (
        '<div class="tex2jax_ignore mathjax_ignore" '
        f'style="border-left:4px solid {colour};padding:6px 14px;max-width:56em;line-height:1.5">'
        f'<b><span style="color:{colour}">{_MARKS[status]}</span> {escape(headline)}</b>{body}</div>'
    )
