"""Reading one column of a table, and finding out which."""

from collections import Counter
from contextlib import suppress
from itertools import zip_longest
from math import isclose
from statistics import median_high

from ...errors import WeaverError
from ..spelling import excerpt, normalise
from .contents import (
    is_datum,
    is_name,
    is_number,
    is_word,
    mentions_words,
    names_words,
    variety,
    without_notes,
)
from .headings import stands_apart, without_heading
from .options import ASK_COLUMN, Options
from .splitting import SAMPLE_ROWS, SPACE, Row, columns_of, filled

_HEADER_ROWS = 20  # how far titles and export details may push a header down


def column_entries(rows: list[Row], options: Options, separator: str | None, *, titled: bool) -> list[str]:
    """Return the cells of the column that holds the words."""
    at = None if options.header is False else _find_header(rows[:SAMPLE_ROWS], options)
    if at is not None:
        body = [row for row in rows[at + 1 :] if row and row != rows[at]]  # joined files repeat the header
        return _cells(body, _choose_column(rows[at], body, options), separator) if body else []
    body = list(filter(None, rows))
    index = _choose_column([], body, options)
    entries = _cells(body, index, separator)
    if any(map(is_datum, body[0])) or not any(body[0][index : index + 1]):
        return entries
    odd = any(
        len(top) > 1 and is_word(top) and all(rest) and top not in rest and variety(rest) <= 0.5
        for top, *rest in columns_of(body)
        if rest[1:]
    )
    return without_heading(entries, options, set_apart=odd or stands_apart(rows), titled=titled)


def _find_header(rows: list[Row], options: Options) -> int | None:
    """Return the row that names the words' column, or else the first full row if it is plainly a header."""
    width = median_high(len(filled(row)) for row in rows if row)
    full = [at for at, row in enumerate(rows[:_HEADER_ROWS]) if len(filled(row)) >= min(2, width)]
    first = next((at for at in full if len(filled(rows[at])) >= width), None)
    for at in full:
        row, below = rows[at], rows[at + 1 :]
        if isinstance(options.column, str) and normalise(options.column) in map(normalise, row):
            return at
        # Further down, a glossary's "ord,word" is two words. A blank line or numbers can say otherwise.
        leads = (
            first is None
            or at <= first
            or width == 1
            or stands_apart(rows[at - 2 :])
            or _tops_data(row, below)
        )
        if len(filled(row)) > 1 and leads and any(map(names_words, row)) and _is_header(row, below):
            return at
    return (
        first
        if first is not None and (options.header or _is_header(rows[first], rows[first + 1 :]))
        else None
    )


def _tops_data(row: Row, below: list[Row]) -> bool:
    """Whether a row has text where the rows below have numbers or word classes."""
    return any(
        cell[:1].isalpha()
        and not is_datum(cell)
        and 2 * sum(is_datum(other) or is_number(other) for other in column) > len(filled(column))
        for cell, column in zip(row, columns_of(below), strict=False)
    )


def _is_header(row: Row, below: list[Row]) -> bool:
    if any(map(is_datum, row)):
        return False
    others = {
        cell: column for cell, column in zip(row, columns_of(below), strict=False) if variety(column) < 0.5
    }
    if any(cell and cell in column and not is_name(cell) for cell, column in others.items()):
        return False
    names = [cell for cell in row if is_name(cell) or mentions_words(cell)]
    # Among nothing but words, "hund,ord,kat" may as well be the first line of a wrapped list.
    placed = [name for name in names if others or len(row) < 3 or name == row[0] or not name.islower()]
    return (
        len(names) > 1
        or any(name in others or names_words(name) for name in placed)
        or _tops_data(row, below)
    )


def _cells(body: list[Row], index: int, separator: str | None) -> list[str]:
    width, count = Counter(map(len, body)).most_common(1)[0]
    if separator == SPACE and any(map(is_number, body[-1])) and 3 * count > 2 * len(body):
        body = [[" ".join(row)] * width if len(row) > width else row for row in body]  # "i dag 12" is no word
    # A row that ends before the column is handed on with a mark, to be counted among the skipped.
    cells = [row[index] if index < len(row) else f"{' '.join(row)} …" for row in body]
    is_total = normalise(cells[-1]) in ("total", "totals", "sum", "ialt") and _adds_up(body)
    return without_notes(filled(cells[: len(cells) - is_total]))


def _adds_up(body: list[Row]) -> bool:
    for column in zip_longest(*body, fillvalue=""):
        with suppress(ValueError):
            *above, total = (float(cell.replace(",", ".")) for cell in column if is_number(cell))
            if isclose(sum(above), total, rel_tol=0.01):
                return True
    return False


def _choose_column(header: Row, body: list[Row], options: Options) -> int:
    varieties = list(map(variety, columns_of(body)))
    if isinstance(options.column, int):
        if options.column > (last := max(len(varieties), len(header))):
            raise WeaverError(f"There is no column {options.column}: the last is number {last}.")
        return options.column - 1
    wanted = normalise(options.column).__eq__ if options.column else names_words
    named = [at for at, name in enumerate(header) if wanted(normalise(name))]
    if options.column and not named:
        known = f"The header has {excerpt(', '.join(filled(header)), 150)}" if header else "It has no header"
        raise WeaverError(f"No column is named “{excerpt(options.column)}”. {known}. {ASK_COLUMN}")
    wordy = [at for at, share in enumerate(varieties) if 2 * share > max(varieties)]
    found = named or [at for at in wordy if mentions_words("".join(header[at : at + 1]))] or wordy
    if not found:
        raise WeaverError(f"No column looks like a list of words. {ASK_COLUMN}")
    if len(found) > 1:
        which = ", ".join(
            f"{at + 1} ({excerpt(''.join((header or body[0])[at : at + 1]), 20)})" for at in found[:8]
        )
        raise WeaverError(f"There are words in more than one column: {which}. {ASK_COLUMN}")
    return found[0]
