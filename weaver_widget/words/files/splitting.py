"""From text to rows of cells: code, comments, list markers, the separator and quotes."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import dropwhile, zip_longest

from ..entries import visible
from .cells import is_column_name, is_word

Row = list[str]  # the trimmed cells of a line; a blank line has none

SPACE = " "
SAMPLE_ROWS = 1000  # how many rows say what a file is like
_SEPARATORS = ("\t", ";", "|", ",", "=", ":", "/", " - ", " – ")  # a tie goes to the earlier
_OTHER_SPACES = re.compile("[\xa0\u2007\u2009\u202f\u3000]")  # no-break, thin and wide ones
_MARKER = re.compile(r"(?m)^ *+(?:\d++[.)] *+|[-*•–] ++)(?=[^\W\d])")  # "1. sand" and "- sand"
_COMMENT = r"^ *+(?:#(?![,;\t|])|//|```)[^\n]*+\n"  # but "#,word" is a header
# "Dyr: hund, kat"
_LABELLED = re.compile(r"(?m)^(?P<label>[^:,;\t\n]+): *(?P<words>[\w-]+(?:(?P<sign>[,;]) *[\w-]+)*)[.,;]? *$")
_LONG_NOTE = re.compile(r"(?<=\w) *(?:\([^()\n]*\)|\[[^\[\]\n]*\]| #[^\n]*| \w\w:\S+)")  # may hold separators
_QUOTED_CELL = r' *+"((?:[^"]++|"")*+)" *?'  # in CSV, which doubles a quote inside it
_PLAIN_CELL = r"([^\n]*?)"
_QUOTED = re.compile(r""""(.+)"|'(.+)'|“(.+)”|‘(.+)’""")
_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""
_GAP = r"(?:\s|(?:#|//)[^\n]*+)*+"  # white space and comments
# Strings in brackets, at the start of the text or as the value of a name or a key.
_CODED_LIST = re.compile(
    rf'(?:\A{_GAP}|(?:=|":|<-)[ \w]*+\(??\s*+)[\[({{]((?:{_GAP}(?:{_STRING}){_GAP},?)++){_GAP}[\])}}]'
)


def filled(row: Row) -> Row:
    return [cell for cell in row if cell]


def columns_of(rows: list[Row]) -> list[Row]:
    return list(map(list, zip_longest(*filter(None, rows[:SAMPLE_ROWS]), fillvalue="")))


def split(text: str, *, has_columns: bool) -> tuple[Iterator[Row], str | None]:
    """Return a text's rows and its separator, which is None for a list of one entry a line."""
    text = "\n".join(_OTHER_SPACES.sub(SPACE, visible(text)).splitlines())
    if listed := _listed_in_code(text):
        return iter([[entry] for entry in listed]), None
    text = _MARKER.sub("", text).strip("\n\x1a") + "\n"  # DOS programs end a file with Ctrl-Z
    if declared := re.match(r'(?i)\s*"?sep=([^\w\n])"?[;,\t]*\n', text):  # Excel's first line, "sep=;"
        return _rows(text[declared.end() :], declared[1]), declared[1]
    if re.fullmatch(r'(?:"[^"\n]*+"\n++)++', text):  # as a spreadsheet saves lines pasted into single cells
        text = text.replace('"', "")
    unlabelled = None if has_columns else _without_labels(text)
    text = unlabelled or text
    if separator := _find_separator(text, expected=has_columns or bool(unlabelled)):
        text = re.sub(r"\.\n\Z", "\n", text)  # a run of words may end as a sentence does
    return _rows(text, separator), separator


def _listed_in_code(text: str) -> list[str]:
    """Return the strings of a program's lists, if those are most of the strings that it has."""
    inside = "\n".join(_CODED_LIST.findall(text))
    listed = filled(re.findall(f"({_STRING})|{_GAP}", inside))
    with suppress(SyntaxError, ValueError):
        if listed and 2 * len(listed) > len(re.findall(_STRING, text)):
            return filled(list(map(ast.literal_eval, listed)))
    return []


def _without_labels(text: str) -> str | None:
    """Turn lines such as "Dyr: hund, kat" into one wrapped list. None means that the text is no such list."""
    lines = list(dropwhile(lambda line: not line["sign"], _LABELLED.finditer(text))) if ":" in text else []
    if not lines:
        return None
    if len(lines) < 4 or all(line["words"].islower() and line["label"][0].isupper() for line in lines):
        replacement = r"\g<words>"
    elif all(line["sign"] for line in lines):
        # Many labels, written like their words, may be a glossary's. They stay, to be counted as skipped.
        replacement = r"\g<label>:\n\g<words>"
    else:
        return None
    start, sign = lines[0].start(), lines[0]["sign"]
    rest = _LABELLED.sub(replacement + sign, text[start:])
    is_list = rest.count(sign) >= len(filled(rest.splitlines()))  # and not a title above something else
    return text[:start] + rest.rstrip(f"{sign}\n") + "\n" if is_list else None


def _find_separator(text: str, *, expected: bool) -> str | None:
    """Pick the sign that sets a word apart in the most lines, if it splits enough of them.

    One line is enough if a separator is ``expected``.
    """
    sample = _LONG_NOTE.sub("", text[:50_000] + "\n")
    line_count = sum(map(bool, _rows(sample, None)))

    def score(sign: str) -> tuple[int, bool]:
        # In "sand,beach; shore" both split every line, but the one followed by a space is punctuation.
        return len(_rows_split_by(sign, sample)), sample.count(sign) > sample.count(f"{sign} ")

    best = max(_SEPARATORS, key=score)
    rows = _rows_split_by(best, sample)
    if rows and (expected or _sign_splits_enough(rows, line_count)):
        return best
    return SPACE if _spaces_split_enough(_rows_split_by(SPACE, sample), line_count) else None


def _rows_split_by(sign: str, text: str) -> list[Row]:
    """Return the rows in which a sign sets a word apart."""
    rows = _rows(text, sign) if sign in text else ()
    found = [row for row in rows if len(row) > 1 and any(map(is_word, row))]
    return [] if sign == ":" and len(found) <= 2 else found  # a colon or two mark a label or a footer


def _sign_splits_enough(rows: list[Row], line_count: int) -> bool:
    has_header = sum(map(is_column_name, rows[0])) > 1
    word_count = sum(is_word(cell) for row in rows for cell in row)
    return has_header or 2 * len(rows) >= line_count or word_count >= max(3, line_count)


def _spaces_split_enough(rows: list[Row], line_count: int) -> bool:
    """Titles and phrases have spaces too, so they must split most lines, or give most of the cells by far."""
    other_lines = line_count - len(rows)
    return len(rows) > other_lines or sum(map(len, rows)) > 8 * other_lines


def _rows(text: str, separator: str | None) -> Iterator[Row]:
    """Split as CSV does. The csv module would let one stray quote swallow the rest of a typed list."""
    end = rf"{re.escape(separator)}|\n" if separator else r"\n"
    row = []
    for field in re.finditer(rf"(?m){_COMMENT}|(?:{_QUOTED_CELL}|{_PLAIN_CELL})({end})", text):
        quoted, plain, ending = field.groups()
        cell = (plain or (quoted or "").replace('""', '"')).strip()
        if ending and (cell or separator != SPACE):
            row.append(cell[1:-1] if _QUOTED.fullmatch(cell) else cell)
        if ending == "\n":
            yield row if "".join(row).strip("-=_: ") else []  # a rule such as ----- counts as a blank line
            row = []
