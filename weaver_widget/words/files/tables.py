"""Telling a table from a wrapped list, and reading a table's column."""

from collections import Counter
from contextlib import suppress
from itertools import chain, zip_longest
from math import isclose
from statistics import median_high

from ...errors import WeaverError
from ...texts import phrase
from ..spelling import excerpt, normalise
from .cells import is_number, lengths_of, mentions_words, mostly, names_word_column, word_columns
from .splitting import Row, columns_of, filled

_WIDER_THAN_TABLES = 6  # so many columns of nothing but words are a wrapped line


def is_wrapped_list(rows: list[Row]) -> bool:
    """Whether every cell is an entry: all columns hold words, in a shape that a glossary does not have.

    A glossary has a few columns, the same number in each row, and words of all lengths.
    """
    lines = [row for row in rows if len(filled(row)) > 1]
    if len(lines) < 2:
        return True
    width = median_high(len(filled(row)) for row in lines)
    columns = list(filter(any, columns_of(lines)[:width]))
    if len(word_columns(columns)) < len(columns):  # a column of data means a table, unless it is very wide
        return width >= 2 * _WIDER_THAN_TABLES
    if width >= _WIDER_THAN_TABLES or _lines_end_in_separator(rows, lines):
        return True
    ragged = len(set(map(len, rows))) > 1
    one_length = len(lengths_of(chain(lines[0][1:], *lines[1:]))) == 1  # the first cell may be a heading
    return width > 2 and (ragged or one_length)


def _lines_end_in_separator(rows: list[Row], lines: list[Row]) -> bool:
    """Whether each line of several cells ends as "hund, kat," does, and the last row does not."""
    last = rows[-1]
    return bool(last[-1]) and not any(line[-1] for line in lines if line is not last)


def find_column(header: Row, body: list[Row], wanted: str | int | None) -> int:
    """Return the column that is asked for, or else the one named for words, or else the one with words."""
    columns = columns_of(body)
    names = header + [""] * (len(columns) - len(header))
    if isinstance(wanted, int):
        if wanted > len(names):
            raise WeaverError(phrase("wordfile.column.no_such_number", wanted=wanted, last=len(names)))
        return wanted - 1
    found = _columns_named(wanted, header) if wanted else _likely_columns(names, columns)
    if len(found) > 1:
        which = ", ".join(f"{at + 1} ({excerpt(names[at] or columns[at][0], 20)})" for at in found[:8])
        raise _column_error("several", columns=which)
    return found[0]


def _columns_named(wanted: str, header: Row) -> list[int]:
    if found := [at for at, name in enumerate(header) if normalise(name) == normalise(wanted)]:
        return found
    names = excerpt(", ".join(filled(header)), 150)
    raise _column_error("no_such_name" if header else "no_header", wanted=excerpt(wanted), names=names)


def _likely_columns(names: Row, columns: list[Row]) -> list[int]:
    if named := [at for at, name in enumerate(names) if names_word_column(name)]:
        return named
    with_words = word_columns(columns)
    if not with_words:
        raise _column_error("none")
    return [at for at in with_words if mentions_words(names[at])] or with_words


def _column_error(cause: str, **values: str) -> WeaverError:
    return WeaverError(phrase(f"wordfile.column.{cause}", advice=phrase("wordfile.advice.column"), **values))


def column_cells(body: list[Row], index: int, *, spaced: bool) -> list[str]:
    """Return a column without its total. A row that does not fit comes whole, to be counted as skipped.

    ``spaced`` says that spaces separate the cells.
    """
    width, count = Counter(map(len, body)).most_common(1)[0]
    is_regular = 3 * count > 2 * len(body)  # over two thirds of the rows have one width
    if spaced and is_regular and any(mostly(is_number, column) for column in columns_of(body)):
        # Among rows such as "hund 12", the row "i dag 12" holds a phrase, and must not give the word "i".
        body = [[" ".join(row)] * width if len(row) > width else row for row in body]
    cells = [row[index] if index < len(row) else f"{' '.join(row)} …" for row in body]
    is_total = normalise(cells[-1]) in ("total", "totals", "sum", "ialt") and _adds_up(body)
    return filled(cells[:-1] if is_total else cells)


def _adds_up(body: list[Row]) -> bool:
    """Whether the last number in some column is the sum of those above it."""
    for column in zip_longest(*body, fillvalue=""):
        with suppress(ValueError):
            *above, total = (float(cell.replace(",", ".")) for cell in column if is_number(cell))
            if isclose(sum(above), total, rel_tol=0.01):
                return True
    return False
