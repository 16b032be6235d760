"""Telling a title or a header from a list's first word."""

from itertools import pairwise

from ...errors import WeaverError
from ..adjacency import move_fault
from ..spelling import excerpt, normalise
from .contents import is_name, is_word, mentions_words, names_words, without_notes
from .options import ASK_HEADER, Options
from .splitting import SAMPLE_ROWS, Row, filled

_MOST_TITLE_ROWS = 12  # more than that is not understood, and should be counted as skipped
_TOO_MANY_FOR_CHANCE = 8  # words that all have one length


def _is_title(entry: str) -> bool:
    """Whether a leading entry is a caption or a count, and so not even a skipped word."""
    captioned = " " in entry or entry.endswith(":") or entry.isdecimal() or mentions_words(entry)
    return captioned and not is_word(entry)


def stands_apart(rows: list[Row]) -> bool:
    """Whether a blank line follows the first row, in a file that is not simply double-spaced."""
    return len(rows) > 3 and not rows[1] and any(a and b for a, b in pairwise(rows[2:50]))


def below_titles(rows: list[Row], options: Options) -> list[Row]:
    """Return the rows from the first that holds more than titles."""
    top = rows[:SAMPLE_ROWS]
    firsts = without_notes([next(filter(None, row), "") for row in top])
    for at, (first, row) in enumerate(zip(firsts[:_MOST_TITLE_ROWS], top, strict=False)):
        # A title that the separator has cut up, such as "Ord til uge 12", is wider than any row below it.
        cut_up = (
            len(row) > 2 and row[-1].isdecimal() and all(len(other) < len(row) for other in top[at + 1 :])
        )
        is_caption = (cut_up and any(top[at + 1 :])) or all(map(_is_title, [first, *filled(row)[1:]]))
        if first and (options.header is False or not is_caption):
            return rows[at:]
    return rows


def ask_about(heading: str) -> WeaverError:
    return WeaverError(
        f"“{excerpt(heading)}” at the top could be a heading or part of the list. {ASK_HEADER}"
    )


def without_heading(entries: list[str], options: Options, *, set_apart: bool, titled: bool) -> list[str]:
    """Drop the first entry if it is a heading, and then a header such as "ord" below it.

    ``set_apart`` says that the layout marks it, as a blank line below it does. ``titled`` says that a title
    above it has gone already, and may be all that ``header=True`` was meant for.
    """
    if not entries or options.header is False:
        return entries
    first, rest = entries[0], entries[1:]
    word = normalise(first)
    if rest and rest[0] != first and names_words(rest[0]) and _is_heading(rest[0], rest[1:], False):
        rest = rest[1:]
    heading = _is_heading(first, rest, set_apart)
    if options.header:
        heading = heading is not False or not titled
    if heading is None and options.length in (None, len(word)) and word not in map(normalise, rest):
        raise ask_about(first)
    return rest if heading else entries


def _is_heading(first: str, rest: list[str], set_apart: bool) -> bool | None:
    """Weigh what the entry says against how it stands out. None means that it could be either."""
    if not is_word(first):
        return False
    written = list(filter(is_word, rest[:1000]))
    word, others = normalise(first), list(map(normalise, written))
    cases, lengths = {(other.islower(), other.isupper()) for other in written}, set(map(len, others))
    styled = len(cases) == 1 and not first.islower() and (False, first.isupper()) not in cases
    odd_length = len(others) > 2 and len(lengths) == 1 and len(word) not in lengths
    signs = set_apart + styled + odd_length
    # The list reads on from the word, as a ladder or in alphabetical order.
    in_order = len(others) > 1 and len(word) in lengths and [word, *others] == sorted([word, *others])
    leads = in_order or any(not move_fault(word, other) for other in others[:1])
    if names_words(word):
        return None if leads and not signs else True
    if is_name(word):
        return True if signs else False if leads else None
    fits = any(not move_fault(word, other) for other in others)
    if signs > 1:
        return None if fits else True
    stands_out = set_apart or styled or (odd_length and len(others) >= _TOO_MANY_FOR_CHANCE)
    return None if stands_out and not (fits or leads) else False
