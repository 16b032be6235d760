"""Finding the entries in a text: one a line, several running across each line, or a table's column."""

from collections.abc import Iterable
from itertools import chain, dropwhile, islice
from statistics import median_high

from ...errors import WeaverError
from ..spelling import excerpt, normalise
from .cells import WORD_NAMES, is_column_name, is_word, mentions_words
from .headings import is_title, without_heading
from .options import ASK_HEADER, EVERY_COLUMN, Options
from .rows import SPACE, Row, split
from .tables import SAMPLE_ROWS, column_entries, columns_of, filled, first_stands_apart, variety

_WIDER_THAN_TABLES = 6  # so many columns of nothing but words are a wrapped line


def entries_in(text: str, options: Options) -> list[str]:
    """Return what stands where a text has its words, without titles, headers and other columns."""
    unread, separator = split(text, has_columns=options.column is not None)
    rows = list(islice(dropwhile(lambda row: not row, unread), SAMPLE_ROWS))
    if not rows:
        return []
    one_column = options.column not in (None, EVERY_COLUMN)
    if separator is None and not one_column:
        return _running_entries(rows, options, unread)  # a dictionary's millions of rows are never all held
    rows += unread
    if not one_column and (options.column == EVERY_COLUMN or _runs_across(rows[:SAMPLE_ROWS], separator)):
        return _running_entries(_without_captions(rows, options), options)
    return column_entries(rows, options, separator)


def _runs_across(rows: list[Row], separator: str | None) -> bool:
    """Whether every cell is an entry, as in a comma-separated line, wrapped or not."""
    lines = [row for row in rows if len(filled(row)) > 1]
    if len(lines) > 1 and len(lines[0]) != len(lines[1]) and not any(map(is_word, lines[0][1:])):
        lines = lines[1:]  # a title that happens to hold the separator
    if not lines:
        return False
    names = sum(map(is_column_name, lines[0]))
    if len(lines) == 1:
        ragged_table = len(lines[0]) < sum(map(bool, rows)) and any(map(is_column_name, lines[0]))
        return not ragged_table and names < len(filled(lines[0]))
    if names > 1 and 2 * names >= len(filled(lines[0])):
        return False
    if separator == SPACE and (len(lines[1]) > len(lines[0]) or any(map(mentions_words, lines[0][1:]))):
        lines = lines[1:]  # a title has spaces too
    widths = [len(filled(row)) for row in lines]
    width = median_high(widths)
    varieties = [variety(column) for column in columns_of(lines)[:width] if any(column)]
    if 2 * min(varieties) < max(varieties) and width < 2 * _WIDER_THAN_TABLES:
        return False  # a column of numbers, word classes or sentences
    if width > 2 and len(_lengths([lines[0][1:], *lines[1:]])) == 1:
        return True
    if normalise(lines[0][0]) in WORD_NAMES:
        return False
    last = next(row for row in reversed(rows) if row)
    continued = all(not row[-1] for row in lines if row is not last) and bool(last[-1])
    short_last_line = width > 2 and len(last) < len(lines[0]) and len(set(widths[:-1])) == 1
    return width >= _WIDER_THAN_TABLES or continued or short_last_line


def _lengths(rows: list[Row]) -> set[int]:
    return {len(normalise(cell)) for row in rows for cell in row if is_word(cell)}


def _without_captions(rows: list[Row], options: Options) -> list[Row]:
    """Join a first line that is a title into one cell, and drop the label in "Animals: hund, kat"."""
    first, *rest = rows
    if len(filled(first)) > 1 and any(rest) and options.header is not False and _is_caption(rows, options):
        rows = [[" ".join(filled(first))], *rest]
    rows = [[row[0].rpartition(":")[2].strip(), *row[1:]] if len(filled(row)) > 1 else row for row in rows]
    last = next(row for row in reversed(rows) if row)
    last[-1] = last[-1].removesuffix(".")
    return rows


def _is_caption(rows: list[Row], options: Options) -> bool:
    first = filled(rows[0])
    below = [filled(row) for row in rows[1:SAMPLE_ROWS] if row]
    if options.header or all(map(is_column_name, first)):
        return True
    apart = first_stands_apart(rows) or (2 * len(first) <= len(below[0]) and bool(rows[0][-1]))
    lengths = _lengths(below)
    listed = first[1:] if len(first) > 2 and normalise(first[0]) in WORD_NAMES else first
    if len(lengths) == 1 and all(map(is_word, listed)) and _lengths([listed]) == lengths:
        return False
    worded = any(map(mentions_words, first)) or first[-1].endswith(":")
    if not any(map(is_word, first[1:])) and is_title(first[-1]):
        return True
    if worded and (apart or len(lengths) == 1):
        return True
    if apart or (len(lengths) == 1 and len(first) < len(below[0])):
        raise WeaverError(f"“{excerpt(' '.join(first))}” at the top could be a title or words. {ASK_HEADER}")
    return False


def _running_entries(rows: list[Row], options: Options, unread: Iterable[Row] = ()) -> list[str]:
    """Return every cell below the titles."""
    top = 0
    while options.header is not False and top < len(rows) - 1 and _is_blank_or_title(rows[top]):
        top += 1
    rows = rows[top:]
    entries = [cell for row in chain(rows, unread) for cell in row if cell]
    alone = len(filled(rows[0])) == 1
    apart = alone and (first_stands_apart(rows) or (len(rows) > 1 and len(filled(rows[1])) > 2))
    return without_heading(entries, options, set_apart=apart, titled=top > 0)


def _is_blank_or_title(row: Row) -> bool:
    return len(filled(row)) < 2 and all(map(is_title, filled(row)))
