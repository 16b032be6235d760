"""Judging whether a row at the top of a file is a heading or part of the list, from the rows below it.

Columns of data settle the matter, and so does a row of column names or a row without words. Any other row
is given points for standing out and for its name, and loses one for fitting in. It is a heading from two
points. At one point the user is asked.
"""

from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from ..adjacency import move_fault
from ..spelling import normalise
from .cells import (
    are_column_names,
    belongs_in,
    is_caption,
    is_column_name,
    is_word,
    lengths_of,
    mentions_words,
    names_data_column,
    names_word_column,
    without_notes,
    word_columns,
)
from .splitting import Row, columns_of, filled
from .tables import is_wrapped_list

_SAMPLE_CELLS = 50  # one line may hold a whole dictionary
_TOO_MANY_FOR_CHANCE = 8  # fewer words than this may all have one length by chance


class Verdict(Enum):
    HEADING = auto()
    IN_LIST = auto()
    UNSURE = auto()  # it could be either, and the choice would change the list


class _Comparison(NamedTuple):
    """A row beside the list below it."""

    row: Row
    cells: list[str]  # the row's filled cells
    words: list[str]  # those of them that are words, without notes
    below: list[Row]
    body: list[Row]  # the rows below that hold words
    list_cells: list[str]  # the cells of the body's columns of words
    list_words: list[str]  # those of them that are words, without notes
    above_data: list[tuple[str, Row]]  # each of the row's cells that tops a column of data, with that column


def judge(row: Row, below: list[Row], length: int | None = None) -> Verdict:
    """Judge a row that is not blank. With ``length``, words of other lengths do not matter."""
    compared = _compare(row, below)
    if (is_heading := _plainly_heading(compared)) is not None:
        return Verdict.HEADING if is_heading else Verdict.IN_LIST
    points = _points_as_line_of_words(compared) if _is_line_of_words(compared) else _points(compared)
    if points > 1:
        return Verdict.HEADING
    only_here = set(map(normalise, compared.words)) - set(map(normalise, compared.list_words))
    matters = any(length in (None, len(word)) for word in only_here)
    return Verdict.UNSURE if points == 1 and matters else Verdict.IN_LIST


def _compare(row: Row, below: list[Row]) -> _Comparison:
    body = list(filter(_holds_words, (line[:_SAMPLE_CELLS] for line in below)))
    cells, columns = filled(row), columns_of(body)
    with_words = word_columns(columns)
    list_cells = [cell for at in with_words for cell in filled(columns[at])]
    bare = without_notes(cells + list_cells)  # together, since what is a note depends on the other cells
    return _Comparison(
        row=row,
        cells=cells,
        words=list(filter(is_word, bare[: len(cells)])),
        below=below,
        body=body,
        list_cells=list_cells,
        list_words=list(filter(is_word, bare[len(cells) :])),
        above_data=[
            (cell, column)
            for at, (cell, column) in enumerate(zip(row, columns, strict=False))
            if cell and at not in with_words
        ],
    )


def _holds_words(row: Row) -> bool:
    """Whether a row shows what the list is like, as footers and further headers do not."""
    return any(map(is_word, without_notes(row))) and not all(map(names_word_column, row))


def _plainly_heading(compared: _Comparison) -> bool | None:
    """Settle the cases that need no points. None means that this is not one of them."""
    cells = compared.cells
    above_data = compared.above_data if len(compared.row) > 1 else []
    if any(belongs_in(column, cell) for cell, column in above_data):
        return False
    if any(names_data_column(column, cell) for cell, column in above_data) or are_column_names(cells):
        return True
    if not compared.list_words:
        return all(map(names_word_column, cells))
    if not compared.words:  # a phrase that is much longer than the list below it may be the list itself
        return all(map(is_caption, cells)) and len(cells[0].split()) < 2 * len(compared.list_words)
    return None


def _is_line_of_words(compared: _Comparison) -> bool:
    """Whether the row could be the first line of a wrapped list."""
    return (
        len(compared.words) > 1
        and not compared.above_data
        and is_wrapped_list([compared.row, *compared.body])
    )


def _points_as_line_of_words(compared: _Comparison) -> int:
    """Score a row of several words. A heading must both stand out and say "words" or the like."""
    words = compared.words
    later_words = words[1:] if len(words) > 2 else words  # the first is judged again later, by itself
    if words == compared.cells and len(lengths_of(compared.list_words + later_words)) == 1:
        return 0
    oddities = _count_oddities(compared, words)
    is_named = any(map(mentions_words, _possible_names(compared, oddities)))
    if is_named and oddities:
        return 2
    is_shorter = len(compared.cells) < len(filled(compared.body[0]))
    return 1 if is_named or (oddities and is_shorter) else 0


def _points(compared: _Comparison) -> int:
    """Score any other row, by its first word."""
    word, list_words = compared.words[0], compared.list_words
    oddities = _count_oddities(compared, [word])
    name_points = max(map(_name_points, _possible_names(compared, oddities)))
    if name_points and oddities:
        return name_points + oddities
    only_length_is_odd = oddities == 1 and _has_odd_length([word], list_words)
    fits_in = (
        (only_length_is_odd and len(list_words) < _TOO_MANY_FOR_CHANCE)
        or (oddities < 2 and _is_in_alphabetical_order(word, list_words))
        # A column's name can be one move from some word by chance, so for a name only the next word counts.
        or _has_neighbour(word, list_words[:1] if name_points else list_words)
    )
    return name_points + oddities - (1 if fits_in else 0)


def _possible_names(compared: _Comparison, oddities: int) -> list[str]:
    """Return the cells that may be column names. In a line such as "hund,ord,kat", ORD is just a word."""
    cells = compared.cells
    looks_like_words = len(cells) > 2 and not compared.above_data and (not oddities or cells[0].islower())
    return cells[:1] if looks_like_words else cells


def _name_points(cell: str) -> int:
    if names_word_column(cell):
        return 2
    return 1 if mentions_words(cell) or is_column_name(cell) else 0  # NAVN and FORM are likely words too


def _count_oddities(compared: _Comparison, words: list[str]) -> int:
    """Count the ways in which the row, with some of its words, stands out from the list."""
    return sum(
        [
            _has_gap_below(compared.below) or _is_narrow(compared.row, compared.body),
            _has_odd_case(words, compared.list_words),
            _has_odd_length(words, compared.list_words),
            _is_phrase(compared) or _has_word_above_data(compared) or compared.cells[-1].endswith(":"),
        ]
    )


def _has_gap_below(below: list[Row]) -> bool:
    is_double_spaced = not any(a and b for a, b in pairwise(below[1:50]))
    return not below[0] and not is_double_spaced


def _is_narrow(row: Row, body: list[Row]) -> bool:
    """Whether it is at most half as wide as the list's lines, of which the last may be short."""
    width = len(filled(row))
    continues = width > 1 and not row[-1]  # "hund, kat,"
    return not continues and all(len(filled(line)) >= 2 * width for line in body[:-1] or body)


def _has_odd_case(words: list[str], list_words: list[str]) -> bool:
    """Whether the list's words all have one case, and these have capitals of another kind."""
    cases = set(map(_case, list_words))
    capitalised = all(len(word) > 1 and word[0].isupper() for word in words)
    return len(cases) == 1 and capitalised and cases.isdisjoint(map(_case, words))


def _case(word: str) -> str:
    return "lower" if word.islower() else "upper" if word.isupper() else "mixed"


def _has_odd_length(words: list[str], list_words: list[str]) -> bool:
    """Whether the list's words all have one length, and these do not all have it."""
    lengths = lengths_of(list_words)
    return len(list_words) > 2 and len(lengths) == 1 and not lengths_of(words) <= lengths


def _is_phrase(compared: _Comparison) -> bool:
    """Whether it begins with a capital and holds more than words, above a list that holds only words."""
    list_is_plain = compared.list_words == compared.list_cells and not compared.above_data
    return list_is_plain and compared.cells[0][0].isupper() and compared.words != compared.cells


def _has_word_above_data(compared: _Comparison) -> bool:
    return any(is_word(cell) and len(column) > 1 and all(column) for cell, column in compared.above_data)


def _is_in_alphabetical_order(word: str, list_words: list[str]) -> bool:
    first, *rest = words = list(map(normalise, [word, *list_words]))
    return len(rest) > 1 and len(first) in map(len, rest) and words == sorted(words)


def _has_neighbour(word: str, others: list[str]) -> bool:
    return any(not move_fault(normalise(word), normalise(other)) for other in others)
