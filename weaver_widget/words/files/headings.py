"""Finding the titles and the header above a list. ``top_row`` judges each row."""

from ...errors import WeaverError
from ...texts import phrase
from ..spelling import excerpt, normalise
from .cells import is_column_name, is_word, mentions_words, mostly, names_word_column
from .options import Options
from .splitting import Row, filled
from .top_row import Verdict, judge

_MOST_HEADING_ROWS = 20  # more than that is not understood, and should be counted as skipped


def count_headings(rows: list[Row], options: Options) -> int:
    """Return how many rows at the top are titles, export details and a header."""
    if options.header is False:
        return 0
    top = [at for at, row in enumerate(rows[:_MOST_HEADING_ROWS]) if row]
    if isinstance(options.column, str):
        for at in top:
            if normalise(options.column) in map(normalise, rows[at]):
                return at + 1
    # Whatever is above a table's header goes with it. Of several headers, the one that names words wins.
    headers = [at for at in top if _begins_table(rows, at)]
    start = max(headers, key=lambda at: any(map(names_word_column, rows[at])), default=0)
    return _count_from(start, rows, options)


def _count_from(start: int, rows: list[Row], options: Options) -> int:
    """Judge the rows one by one, until the list begins."""
    count = start
    for at, row in enumerate(rows[start:_MOST_HEADING_ROWS], start):
        if not row:
            continue
        below = rows[at + 1 :]
        verdict = judge(row, below, options.length)
        if verdict is not Verdict.HEADING:
            # header=True settles a doubt, and drops the first row if nothing else has been dropped.
            if options.header and any(below) and (verdict is Verdict.UNSURE or count == 0):
                return at + 1
            if verdict is Verdict.UNSURE:
                raise WeaverError(phrase("wordfile.heading_or_word", row=excerpt(" ".join(filled(row)))))
            break
        count = at + 1
        if _is_header_of(row, below):
            break
    return count


def _is_header_of(row: Row, below: list[Row]) -> bool:
    """Whether a heading names the columns of the next row, so that the list must begin there."""
    return mostly(is_column_name, row) and bool(below) and len(filled(below[0])) == len(filled(row))


def _begins_table(rows: list[Row], at: int) -> bool:
    """Whether a row is a table's header, below only titles, or below a blank line or a "Label:" row."""
    row, above = rows[at], rows[:at]
    if len(filled(row)) < 2:
        return False
    if all(map(_could_be_title, above)):
        return judge(row, rows[at + 1 :]) is Verdict.HEADING
    is_set_off = not above[-1] or above[-1][0].endswith(":")
    return is_set_off and any(map(is_column_name, row)) and judge(row, rows[at + 1 :]) is Verdict.HEADING


def _could_be_title(row: Row) -> bool:
    return len(filled(row)) < 2 and not any(is_word(cell) and cell.islower() for cell in row)


def doubtful_title(rows: list[Row], count: int) -> list[str]:
    """Return the title just above the list if it may really be words of the list, as it has their case.

    The caller counts it as skipped, so that the user is told. ``count`` is the number of heading rows.
    """
    line = filled(rows[count - 1]) if count else []
    if len(line) != 1 or is_word(line[0]) or mentions_words(line[0]):
        return []
    text, below = line[0].rpartition(":")[2], next(filter(is_word, rows[count]), "")
    same_case = any(case(text) and case(below) for case in (str.islower, str.isupper, str.istitle))
    return line if same_case and all(map(is_word, text.split())) else []
