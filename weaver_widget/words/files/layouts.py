"""Finding the entries in a text: below its headings, a table's column or else every cell."""

from itertools import chain, dropwhile, islice

from .cells import is_column_name, mostly, without_notes
from .headings import count_headings, doubtful_title
from .options import EVERY_COLUMN, Options
from .splitting import SAMPLE_ROWS, SPACE, Row, filled, split
from .tables import column_cells, find_column, is_wrapped_list


def entries_in(text: str, options: Options) -> list[str]:
    """Return what stands where a text has its words, without headings, notes and other columns."""
    unread, separator = split(text, has_columns=options.column is not None)
    sample = list(islice(dropwhile(lambda row: not row, unread), SAMPLE_ROWS))  # a dictionary has millions
    count = count_headings(sample, options)
    body = list(filter(None, sample[count:]))
    if not body:
        return []
    header = _header(sample[count - 1], separator, options) if count else []
    doubtful = [] if options.header else doubtful_title(sample, count)  # to be counted as skipped
    all_rows = filter(None, chain(body, unread))
    if _is_table(header, body, options):
        index = find_column(header, body, options.column)
        rows = [row for row in all_rows if row != header]  # files that were joined repeat the header
        return doubtful + without_notes(column_cells(rows, index, spaced=separator == SPACE)) if rows else []
    entries = [cell for row in all_rows for cell in row if cell]
    if count == 0 and len(filled(body[0])) > 1:  # a heading may share the first line with the words
        del entries[: count_headings([[entry] for entry in entries[:SAMPLE_ROWS]], options)]
    return doubtful + without_notes(entries)


def _header(last_heading: Row, separator: str | None, options: Options) -> Row:
    """Return the last heading if it names columns, and nothing if it is only a title."""
    if isinstance(options.column, str):
        return last_heading
    if len(filled(last_heading)) < 2:
        return []
    has_names = is_column_name(last_heading[0]) and mostly(is_column_name, last_heading)
    return last_heading if separator != SPACE or has_names else []  # a title has spaces too


def _is_table(header: Row, body: list[Row], options: Options) -> bool:
    """Whether the words are in one column, and not in every cell."""
    if options.column is not None:
        return options.column != EVERY_COLUMN
    return len(header) >= len(filled(body[0])) or not is_wrapped_list(body)
