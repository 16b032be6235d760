"""A mark, and the best of several."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...words.spelling import excerpt

STATUSES = ("passed", "failed", "not_done")  # the best first: feedback on an attempt beats none


class Mark(NamedTuple):
    status: str
    message: str
    fault: str = ""  # a short text with no details, by which the summary counts the class's faults
    code: str = ""  # the student's definition of the function
    line: int = 1  # where that begins, in its cell or script
    replay: str = ""  # the failing search as a page of its own, if feedback was asked for


Marks = Mapping[str, Mapping[str, Mark]]  # by file or student, and then by exercise


def best(marks: Iterable[Mark]) -> Mark:
    """Return the first of the marks with the best status."""
    return min(marks, key=lambda mark: STATUSES.index(mark.status))


def error_text(error: BaseException) -> str:
    detail = error.msg if isinstance(error, SyntaxError) else error  # without IPython's name for the cell
    return excerpt(f"{type(error).__name__}: {detail}".removesuffix(": "), 300)
