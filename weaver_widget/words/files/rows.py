"""From text to rows of cells: comments, list markers, the separator and quotes."""

import re
from collections.abc import Iterator

from ..entries import visible
from .cells import is_column_name, is_word

Row = list[str]  # the trimmed cells of a line; a blank line has none

SPACE = " "
_SEPARATORS = ("\t", ";", "|", ",", "=", ":", "/", " - ", " – ")  # a tie goes to the earlier
_SAMPLE = 50_000

_EXCEL_SEPARATOR = re.compile(r'\s*"?sep=([^\w\n])"?[;,\t]*\n', re.IGNORECASE)
_BRACKETED = re.compile(r"""\s*\[(\s*["'].*)\]\s*""", re.DOTALL)  # a list copied from JSON or Python
_MARKER = re.compile(r"\n *+(?:\d++[.)] *+|[-*•–] ++)(?=[^\W\d])")  # "1. sand" and "- sand"
_COMMENT = r" *+(?:#(?![,;\t|])|//|```)[^\n]*+\n"  # but "#,word" is a header
_SPACES = "\xa0\u2007\u2009\u202f\u3000"
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’"}


def split(text: str, *, has_columns: bool) -> tuple[Iterator[Row], str | None]:
    """Return a text's rows and its separator, which is None for a list of one entry a line."""
    text = _tidy(text)
    separator: str | None
    if declared := _EXCEL_SEPARATOR.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = _find_separator(text, has_columns)
    if separator is None and (inner := _inside_quotes(text)):
        text, separator = inner, _find_separator(inner, has_columns)
    return _rows(text, separator), separator


def _tidy(text: str) -> str:
    text = visible(text)
    for space in _SPACES:
        text = text.replace(space, SPACE)
    if bracketed := _BRACKETED.fullmatch(text):
        text = bracketed[1]
    return _MARKER.sub("\n", f"\n{text}").strip("\n") + "\n"


def _inside_quotes(text: str) -> str | None:
    """Unwrap a file whose every line is quoted, as a spreadsheet saves lines pasted into single cells."""
    return text.replace('"', "") if re.fullmatch(r'(?:"[^"\n]*+"\n++)++', text) else None


def _find_separator(text: str, has_columns: bool) -> str | None:
    """Pick the separator that sets a word apart in the most lines, if that is a fair share of the file."""
    sample = text[:_SAMPLE] + "\n"
    lines = [row[0] for row in _rows(sample, None) if row]

    def parted(separator: str) -> list[Row]:
        rows = _rows(sample, separator) if separator in sample else ()
        return [row for row in rows if len(row) > 1 and any(map(is_word, row))]

    # In "sand,beach; shore" both split every line, but the one followed by a space is punctuation.
    best = max(
        _SEPARATORS, key=lambda sign: (len(parted(sign)), sample.count(sign) > sample.count(f"{sign} "))
    )
    if rows := parted(best):
        words = sum(is_word(cell) for row in rows for cell in row)
        headed = sum(map(is_column_name, rows[0])) > 1
        if has_columns or headed or 2 * len(rows) >= len(lines) or words > len(lines):
            return best
    rows = parted(SPACE)
    if 2 * len(rows) > len(lines) or (rows and sum(map(len, rows)) > 8 * (len(lines) - len(rows))):
        return SPACE
    return None


def _rows(text: str, separator: str | None) -> Iterator[Row]:
    """Yield a row for each line that is not a comment. A rule such as ----- counts as a blank line."""
    for cells in _quoted_cells(text, separator) if '"' in text else _plain_cells(text, separator):
        row = [cell.strip() for cell in cells]
        if not row[0].isalpha() and not "".join(row).strip("-=_: "):
            yield []
        elif separator == SPACE:
            yield [_unquoted(cell) for cell in row if cell]
        else:
            yield [_unquoted(cell) for cell in row]


def _plain_cells(text: str, separator: str | None) -> Iterator[list[str]]:
    for line in re.sub(rf"(?m)^{_COMMENT}", "", text).splitlines():
        yield line.split(separator or "\n")


def _quoted_cells(text: str, separator: str | None) -> Iterator[list[str]]:
    """Split as CSV does. The csv module would let one stray quote swallow the rest of a typed list."""
    end = rf"{re.escape(separator)}|\n" if separator else r"\n"
    field = re.compile(rf'(?m)^{_COMMENT}|(?: *+"((?:[^"]++|"")*+)" *?|([^\n]*?))({end})')
    cells = []
    for quoted, plain, ending in map(re.Match.groups, field.finditer(text)):
        if ending:
            cells.append(plain if quoted is None else quoted.replace('""', '"'))
        if ending == "\n":
            yield cells
            cells = []


def _unquoted(cell: str) -> str:
    return cell[1:-1] if len(cell) > 2 and _QUOTES.get(cell[0]) == cell[-1] else cell
