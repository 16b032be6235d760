"""How numbers and node labels are written in pictures and tables."""

import sys
from math import isclose

from ...texts import number_text
from ...words.spelling import excerpt

_MOST_LINES = 10


def rounded(number: float, language: str) -> str:
    """Write a number short enough to read from a distance: 85.2, 1.41 or 0.00125.

    One with at most two decimals, such as a cost that a teacher typed, is not changed: sums must add up.
    """
    if not abs(number) <= sys.float_info.max:
        return "−∞" if number < 0 else "∞"
    number = float(number)
    if abs(number) >= 10_000:
        number = round(number)
    elif not isclose(number, round(number, 2)):
        number = round(number, 1) if abs(number) >= 10 else float(f"{number:.3g}")
    return number_text(number, language)


def label_lines(label: str, longest: int = 40) -> list[str]:
    """Split a label into printable lines. They keep their spaces, so that a puzzle's rows line up."""
    lines = [excerpt(line, longest) for line in label.splitlines()] or [""]
    return lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 1], "…"]


def one_line(label: str, longest: int = 40) -> str:
    """Write a label for use in a sentence or a table."""
    return "/".join(label_lines(label, longest))
