"""Reading one column of a table, and finding out which."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from statistics import median_high

from ...errors import WeaverError
from ..spelling import excerpt, normalise
from .cells import WORD_NAMES, is_column_name, is_label, is_number, is_text, is_word, mentions_words
from .headings import is_title, without_heading
from .options import ASK_COLUMN, Options
from .rows import SPACE, Row

SAMPLE_ROWS = 1000
_HEADER_ROWS = 20  # how far titles and export details may push a header down
_TOTALS = ("total", "totals", "sum", "ialt")

Column = Sequence[str]


def filled(row: Column) -> Row:
    return [cell for cell in row if cell]


def columns_of(rows: list[Row]) -> list[Column]:
    return list(zip_longest(*filter(None, rows[:SAMPLE_ROWS]), fillvalue=""))


def variety(column: Column) -> float:
    """Return the share of distinct words: near 1 for a word list, near 0 for numbers, labels or sentences."""
    cells = filled(column)
    if 2 * sum(map(is_label, cells)) >= len(cells):
        return 0
    return len({normalise(cell) for cell in cells if len(cell) > 1 and is_word(cell)}) / len(cells)


def first_stands_apart(rows: list[Row]) -> bool:
    """Whether a blank line follows the first row, in a file that is not simply double-spaced."""
    return len(rows) > 3 and not rows[1] and any(a and b for a, b in pairwise(rows[2:50]))


def column_entries(rows: list[Row], options: Options, separator: str | None) -> list[str]:
    """Return the cells of the column that holds the words."""
    at = None if options.header is False else _find_header(rows, options)
    if at is not None:
        header = rows[at]
        body = [row for row in rows[at + 1 :] if row and row != header]  # joined files repeat the header
        return _cells(body, _choose_column(header, body, options), separator) if body else []
    top = 0 if options.header is False else _below_titles(rows)
    body = [row for row in rows[top:] if row]
    index = _choose_column([], body, options)
    entries = _cells(body, index, separator)
    if not _cell(body[0], index) or (any(map(_is_datum, body[0])) and (top or not options.header)):
        return entries
    apart = first_stands_apart(rows[top:]) or _unlike_the_rest(body, index)
    return without_heading(entries, options, set_apart=apart, titled=top > 0)


def _cell(row: Row, index: int) -> str:
    return row[index] if index < len(row) else ""


def _is_datum(cell: str) -> bool:
    """Whether a cell could not be a column's name. A year could."""
    return (is_number(cell) and not re.fullmatch(r"(19|20)\d\d", cell)) or (is_label(cell) and len(cell) > 1)


def _cells(body: list[Row], index: int, separator: str | None) -> list[str]:
    numbered = any(map(is_number, body[-1]))
    if separator == SPACE:
        # In "i dag 12" the extra cell belongs to the entry, which is then no word.
        width, count = Counter(map(len, body)).most_common(1)[0]
        if numbered and 3 * count > 2 * len(body):
            body = [[" ".join(row)] * width if len(row) > width else row for row in body]
    cells = [_cell(row, index) for row in body]
    if numbered and normalise(cells[-1]) in _TOTALS and _adds_up(body):
        cells.pop()
    return filled(cells)


def _adds_up(body: list[Row]) -> bool:
    """Whether the last row has a number that is the sum of those above it."""
    for index, total in enumerate(body[-1]):
        if is_number(total):
            above = sum(_value(_cell(row, index)) for row in body[:-1])
            if above and abs(above - _value(total)) <= abs(above) / 100:
                return True
    return False


def _value(cell: str) -> float:
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return 0


def _below_titles(rows: list[Row]) -> int:
    """Return where a table without a known header begins."""
    for at, row in enumerate(rows[:_HEADER_ROWS]):
        cells = filled(row)
        if cells and not (len(cells) == 1 and is_title(cells[0])):
            return at
    return 0


def _find_header(rows: list[Row], options: Options) -> int | None:
    """Return the number of the header row, if a row is plainly one."""
    wanted = normalise(options.column) if isinstance(options.column, str) else None
    if wanted:
        named = [at for at, row in enumerate(rows[:_HEADER_ROWS]) if wanted in map(normalise, row)]
        if named:
            return named[0]
    width = median_high(len(filled(row)) for row in rows[:SAMPLE_ROWS] if row)
    found = None
    for at, row in enumerate(rows[:_HEADER_ROWS]):
        if len(filled(row)) < 2 and not (width > 1 and is_column_name("".join(row)) and at == 0):
            continue
        if _is_header(row, columns_of(rows[at + 1 :])):
            if found is None or any(normalise(cell) in WORD_NAMES for cell in row):
                found = at
        elif len(filled(row)) >= width and not _is_detail(rows, at):
            return at if options.header and found is None else found
    return found


def _is_detail(rows: list[Row], at: int) -> bool:
    """Whether a row such as "Exported,2026-12-25" is in a block that stands above the real header."""
    for gap in range(at + 1, min(_HEADER_ROWS, len(rows) - 2)):
        if not rows[gap] and rows[gap + 1]:
            header = rows[gap + 1]
            return any(map(is_column_name, header)) and _is_header(header, columns_of(rows[gap + 2 :]))
    return filled(rows[at])[0].endswith(":")


def _is_header(row: Row, below: list[Column]) -> bool:
    """A header has text above a column of numbers, or known names, and nothing that belongs in its column."""
    pairs = list(zip(row, below, strict=False))
    if any(is_label(cell) and len(cell) > 1 for cell in row):
        return False
    over_numbers = [cell for cell, column in pairs if _is_numeric(column)]
    if any(map(is_number, over_numbers)):
        return False
    if any(is_text(cell) and not any(map(str.isdigit, cell)) for cell in over_numbers):
        return True
    if any(
        variety(column) < 0.5 and cell in column and not is_column_name(cell)
        for cell, column in pairs
        if cell
    ):
        return False
    names = [cell for cell in row if is_column_name(cell) or mentions_words(cell)]
    # A lone name may be a word of the list, unless it heads a column that is not of words.
    over_others = any(cell in names and variety(column) < 0.5 for cell, column in pairs)
    if len(names) > 1 or over_others:
        return True
    # Among nothing but words, "hund,ord,kat" may as well be the first line of a wrapped list.
    may_be_wrapped = len(row) > 2 and all(variety(column) >= 0.5 for column in below if any(column))
    placed = [cell for cell in names if not may_be_wrapped or cell == row[0] or not cell.islower()]
    return any(normalise(cell) in WORD_NAMES for cell in placed)


def _is_numeric(column: Column) -> bool:
    return 2 * sum(map(is_number, column)) > len(filled(column))


def _unlike_the_rest(body: list[Row], index: int) -> bool:
    """Whether the first row's other cells are not of the kind that their columns hold."""
    for at, (first, *rest) in enumerate(columns_of(body)):
        if at == index or len(rest) < 2 or not all(rest) or is_label(first):
            continue
        labels = len(rest) > 2 and 2 * len(set(rest)) <= len(rest) and not _is_numeric(rest)
        out_of_place = is_word(first) and first not in rest and (labels or variety(rest) == 0)
        if not first or (is_text(first) and (out_of_place or _is_numeric(rest))):
            return True
    return False


def _choose_column(header: Row, body: list[Row], options: Options) -> int:
    columns = columns_of(body)
    names = list(map(normalise, header))
    if isinstance(options.column, int):
        if options.column > max(len(columns), len(header)):
            raise WeaverError(f"There is no column {options.column}: the last is number {len(columns)}.")
        return options.column - 1
    if options.column:
        named = [at for at, name in enumerate(names) if name == normalise(options.column)]
        if not named:
            known = f"The header has {_listing(filled(header))}" if header else "No header row was found"
            raise WeaverError(f"No column is named “{excerpt(options.column)}”. {known}. {ASK_COLUMN}")
    else:
        named = [at for at, name in enumerate(names) if name in WORD_NAMES]
    candidates = named or _wordy_columns(header, columns)
    if len(candidates) > 1:
        shown = [excerpt(_cell(header, at) or _cell(body[0], at), 20) for at in candidates]
        which = _listing([f"{at + 1} ({name})" for at, name in zip(candidates, shown, strict=True)])
        raise WeaverError(f"There are words in more than one column: {which}. {ASK_COLUMN}")
    if not candidates:
        raise WeaverError(f"No column looks like a list of words. {ASK_COLUMN}")
    return candidates[0]


def _wordy_columns(header: Row, columns: list[Column]) -> list[int]:
    varieties = list(map(variety, columns))
    best = max(varieties)
    wordy = [at for at, share in enumerate(varieties) if 2 * share > best]
    return [at for at in wordy if mentions_words(_cell(header, at))] or wordy


def _listing(items: list[str], limit: int = 8) -> str:
    return ", ".join(map(excerpt, items[:limit])) + ", …" * (len(items) > limit)
