"""A ladder as rows of tiles."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from ...words.spelling import differences, matches

Json = dict[str, Any]


class Row(NamedTuple):
    """Sent as a bare array, since a snapshot carries every row of a game."""

    word: str
    changed: int | None
    green: tuple[int, ...]


@lru_cache(maxsize=4096)  # each move redraws the whole ladder, however long it has grown
def _row(before: str, word: str, target: str) -> Row:
    return Row(word, differences(before, word)[0], tuple(matches(word, target)))


def rows(ladder: Sequence[str], target: str | None = None) -> list[Row]:
    """Return the start's row, which is never marked, and one for each move."""
    target = target or ladder[-1]
    return [Row(ladder[0], None, ()), *(_row(before, word, target) for before, word in pairwise(ladder))]
