"""Telling titles and headers from a list's first words. Every top row is put to the same test."""

from itertools import pairwise

from ...errors import WeaverError
from ..adjacency import move_fault
from ..spelling import excerpt, normalise
from .cells import (
    are_names,
    belongs_in,
    heads,
    is_caption,
    is_name,
    is_word,
    lengths_of,
    mentions_words,
    mostly,
    names_words,
    without_notes,
    word_columns,
)
from .options import ASK_HEADER, Options
from .splitting import Row, columns_of, filled
from .tables import runs_on

_MOST_HEADING_ROWS = 20  # more than that is not understood, and should be counted as skipped
_SAMPLE_CELLS = 50  # one line may hold a whole dictionary
_TOO_MANY_FOR_CHANCE = 8  # words that all have one length


def count_headings(rows: list[Row], options: Options) -> int:
    """Return how many rows at the top are titles, details and a header."""
    top = [at for at, row in enumerate(rows[:_MOST_HEADING_ROWS]) if row and options.header is not False]
    for at in top:
        if isinstance(options.column, str) and normalise(options.column) in map(normalise, rows[at]):
            return at + 1
    headers = [at for at in top if _begins_table(rows, at)]
    count = start = max(headers, key=lambda at: any(map(names_words, rows[at])), default=0)
    for at in (at for at in top if at >= start):
        row, below = rows[at], rows[at + 1 :]
        heading = _is_heading(row, below, options.length)
        if options.header and (heading is None or not (heading or count)) and any(below):
            return at + 1
        if heading is None:
            title = excerpt(" ".join(filled(row)))
            raise WeaverError(f"“{title}” at the top could be a heading or part of the list. {ASK_HEADER}")
        count = at + 1 if heading else count
        if not heading or (mostly(is_name, row) and below and len(filled(below[0])) == len(filled(row))):
            break  # the list has begun, or must begin now that its header has been found
    return count


def doubtful_title(rows: list[Row], count: int) -> list[str]:
    """Return the phrase just above the list, if it is written as the words are: it may be some of them."""
    line = filled(rows[count - 1]) if count else []
    if len(line) != 1 or is_word(line[0]) or mentions_words(line[0]):
        return []
    text, below = line[0].rpartition(":")[2], next(filter(is_word, rows[count]), "")
    is_alike = any(case(text) and case(below) for case in (str.islower, str.isupper, str.istitle))
    return line if is_alike and all(map(is_word, text.split())) else []


def _begins_table(rows: list[Row], at: int) -> bool:
    """Whether a row is a header below nothing but titles, or below details that are set off from it."""
    row, above = rows[at], rows[:at]
    lower_case_word = any(is_word(cell) and cell.islower() for line in above for cell in line)
    titled = all(len(filled(line)) < 2 for line in above) and not lower_case_word
    set_off = titled or (any(map(is_name, row)) and (not above[-1] or above[-1][0].endswith(":")))
    return len(filled(row)) > 1 and set_off and _is_heading(row, rows[at + 1 :]) is True


def _is_heading(row: Row, below: list[Row], length: int | None = None) -> bool | None:
    """Compare a row with the list below it. None means that it could be either, and that it matters."""
    body = list(filter(_holds_words, (line[:_SAMPLE_CELLS] for line in below)))
    cells, columns = filled(row), columns_of(body)
    wordy = word_columns(columns)
    data = [(row[at], column) for at, column in enumerate(columns[: len(row)]) if row[at] and at not in wordy]

    # Columns of data settle the matter, and so does a row of names or a row without words.
    if len(row) > 1 and any(belongs_in(column, cell) for cell, column in data):
        return False
    if (len(row) > 1 and any(heads(column, cell) for cell, column in data)) or are_names(cells):
        return True
    listed = [cell for at in wordy for cell in filled(columns[at])]
    bare = without_notes(cells + listed)
    words, others = list(filter(is_word, bare[: len(cells)])), list(filter(is_word, bare[len(cells) :]))
    if not others:
        return all(map(names_words, cells))
    if not words:  # a phrase that outweighs the list below it may be the list itself
        return all(map(is_caption, cells)) and len(cells[0].split()) < 2 * len(others)
    is_run = len(words) > 1 and not data and runs_on([row, *body])
    if is_run and words == cells and len(lengths_of(others + words[len(words) > 2 :])) == 1:
        return False  # all but its first word, which is judged later, have the list's one length

    # Otherwise add the ways in which it stands out to what its name says, and take one off if it fits in.
    judged = words if is_run else words[:1]
    is_phrase = cells[0][0].isupper() and words != cells and others == listed and not data
    among_data = any(is_word(cell) and len(column) > 1 and all(column) for cell, column in data)
    odd_kind = is_phrase or among_data or cells[-1].endswith(":")
    odd_length = len(others) > 2 and len(lengths_of(others)) == 1 < len(lengths_of(others + judged))
    signs = _set_apart(row, below, body) + _odd_case(judged, others) + odd_length + odd_kind
    only_first = len(cells) > 2 and not data and (not signs or cells[0].islower())  # "hund,ord,kat" is words
    name = max(_name_weight(cell, is_run) for cell in (cells[:1] if only_first else cells))
    if name and signs:
        return True
    if is_run:  # several words are never dropped on their looks alone
        weight = min(1, name + signs * (len(cells) < len(filled(body[0]))))
    else:
        by_chance = signs == odd_length == 1 and len(others) < _TOO_MANY_FOR_CHANCE
        weight = signs + name - (by_chance or _fits(words[0], others, name, signs))
    at_stake = set(map(normalise, words)) - set(map(normalise, others))
    return None if weight == 1 and any(length in (None, len(word)) for word in at_stake) else weight > 1


def _holds_words(row: Row) -> bool:
    """Whether a row shows what the list is like, as footers and further headers do not."""
    return any(map(is_word, without_notes(row))) and not all(map(names_words, row))


def _set_apart(row: Row, below: list[Row], body: list[Row]) -> bool:
    """Whether a blank line follows it in a file that is not double-spaced, or it is half as wide."""
    gap = not below[0] and any(a and b for a, b in pairwise(below[1:50]))
    narrow = all(len(filled(line)) >= 2 * len(filled(row)) for line in body[:-1] or body)
    goes_on = len(filled(row)) > 1 and not row[-1]  # "hund, kat,"
    return gap or (narrow and not goes_on)


def _odd_case(words: list[str], others: list[str]) -> bool:
    cases = {(other.islower(), other.isupper()) for other in others}
    unlike = all(word[1:] and word[0].isupper() and (False, word.isupper()) not in cases for word in words)
    return unlike and len(cases) == 1


def _name_weight(cell: str, is_run: bool) -> int:
    return 2 if names_words(cell) else int(mentions_words(cell) or (is_name(cell) and not is_run))


def _fits(word: str, others: list[str], name: int, signs: int) -> bool:
    """Whether a word has a neighbour in the list, or its alphabetical place. A name must begin a ladder."""
    first, *rest = listed = list(map(normalise, [word, *others]))
    in_order = len(rest) > 1 and len(first) in map(len, rest) and listed == sorted(listed)
    neighbours = rest[:1] if name else rest
    return (in_order and signs < 2) or any(not move_fault(first, other) for other in neighbours)
