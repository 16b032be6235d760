"""Finding the entries in a text: below its headings, a table's column or else every cell."""

from itertools import chain, dropwhile, islice

from .cells import is_name, mostly, without_notes
from .headings import count_headings, doubtful_title
from .options import EVERY_COLUMN, Options
from .splitting import SAMPLE_ROWS, SPACE, filled, split
from .tables import column_cells, find_column, runs_on


def entries_in(text: str, options: Options) -> list[str]:
    """Return what stands where a text has its words, without headings, notes and other columns."""
    unread, separator = split(text, has_columns=options.column is not None)
    rows = list(islice(dropwhile(lambda row: not row, unread), SAMPLE_ROWS))  # a dictionary has millions
    count = count_headings(rows, options)
    if not (body := [row for row in rows[count:] if row]):
        return []
    header = rows[count - 1] if count else []
    doubtful = [] if options.header else doubtful_title(rows, count)  # to be counted as skipped
    is_title = len(filled(header)) < 2 or (
        separator == SPACE and not (is_name(header[0]) and mostly(is_name, header))  # a title has spaces too
    )
    if is_title and not isinstance(options.column, str):
        header = []
    is_table = options.column or len(header) >= len(filled(body[0])) or not runs_on(body)
    if is_table and options.column != EVERY_COLUMN:
        index = find_column(header, body, options.column)
        body = [row for row in chain(body, unread) if row and row != header]  # joined files repeat the header
        return doubtful + without_notes(column_cells(body, index, spaced=separator == SPACE)) if body else []
    entries = [cell for row in chain(body, unread) for cell in row if cell]
    if not count and len(filled(body[0])) > 1:  # a heading may share the first line with the words
        del entries[: count_headings([[entry] for entry in entries[:SAMPLE_ROWS]], options)]
    return doubtful + without_notes(entries)
