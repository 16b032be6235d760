"""Finding the entries in a text: a table's column, or else every cell."""

from itertools import chain, dropwhile, islice
from statistics import median_high

from ..spelling import normalise
from .columns import column_entries
from .contents import is_name, is_word, mentions_words, names_words, variety, without_notes
from .headings import ask_about, below_titles, stands_apart, without_heading
from .options import EVERY_COLUMN, Options
from .splitting import SAMPLE_ROWS, SPACE, Row, columns_of, filled, split

_WIDER_THAN_TABLES = 6  # so many columns of nothing but words are a wrapped line


def entries_in(text: str, options: Options) -> list[str]:
    """Return what stands where a text has its words, without titles, headers, notes and other columns."""
    unread, separator = split(text, has_columns=options.column is not None)
    top = list(islice(dropwhile(lambda row: not row, unread), SAMPLE_ROWS))  # a dictionary has millions
    if not (rows := below_titles(top, options)):
        return []
    titled = len(rows) < len(top)
    if options.column != EVERY_COLUMN and (
        options.column or (separator and not _runs_across(rows, separator))
    ):
        return column_entries([*rows, *unread], options, separator, titled=titled)
    if (
        len(filled(rows[0])) > 1
        and any(rows[1:])
        and options.header is not False
        and _is_caption(rows, options, titled)
    ):
        rows = rows[1:]
    entries = without_notes([cell for row in chain(rows, unread) for cell in _unlabelled(row) if cell])
    apart = len(filled(rows[0])) == 1 and (stands_apart(rows) or any(len(row) > 2 for row in rows[1:2]))
    return without_heading(entries, options, set_apart=apart, titled=titled)


def _unlabelled(row: Row) -> Row:
    """Return the words of a line such as "Animals: hund, kat, hest."."""
    if len(row) < 2 or len(filled(row)) < 2:
        return row
    return [row[0].rpartition(":")[2].strip(), *row[1:-1], row[-1].removesuffix(".")]


def _lengths(rows: list[Row]) -> set[int]:
    return {len(normalise(cell)) for row in rows for cell in row if is_word(cell)}


def _runs_across(rows: list[Row], separator: str) -> bool:
    """Whether every cell is an entry, as in a comma-separated line, wrapped or not."""
    lines = [row for row in rows if len(filled(row)) > 1]
    if not lines or 2 * (names := sum(map(is_name, lines[0]))) >= max(3, len(filled(lines[0]))):
        return False
    if len(lines) == 1:
        return not names or len(lines[0]) >= sum(map(bool, rows))
    if separator == SPACE and (len(lines[1]) > len(lines[0]) or any(map(mentions_words, lines[0][1:]))):
        lines = lines[1:]  # a title has spaces too
    widths = [len(filled(row)) for row in lines]
    width = median_high(widths)
    varieties = [variety(column) for column in columns_of(lines)[:width] if any(column)]
    if 2 * min(varieties) < max(varieties) and width < 2 * _WIDER_THAN_TABLES:
        return False  # a column of numbers, word classes or sentences
    if width > 2 and len(_lengths([lines[0][1:], *lines[1:]])) == 1:
        return True
    last = next(row for row in reversed(rows) if row)
    continued = all(not row[-1] for row in lines if row is not last) and bool(last[-1])
    short_last_line = width > 2 and len(last) < len(lines[0]) and len(set(widths[:-1])) == 1
    return not names_words(lines[0][0]) and (width >= _WIDER_THAN_TABLES or continued or short_last_line)


def _is_caption(rows: list[Row], options: Options, titled: bool) -> bool:
    """Whether a first line of several cells is a title, above lines of words."""
    first, *below = map(_unlabelled, filter(None, map(filled, rows)))
    lengths = _lengths(below)
    if (options.header and not titled) or all(map(is_name, first)):
        return True
    if len(lengths) == 1 and all(map(is_word, first)) and _lengths([first[is_name(first[0]) :]]) == lengths:
        return False
    apart = stands_apart(rows) or (2 * len(first) <= len(below[0]) and bool(rows[0][-1]))
    if (any(map(mentions_words, first)) or first[-1].endswith(":")) and (apart or len(lengths) == 1):
        return True
    if apart or (len(lengths) == 1 and len(first) < len(below[0])):
        raise ask_about(" ".join(first))
    return False
