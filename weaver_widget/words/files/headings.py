"""Telling a title or a header from a list's first word."""

from itertools import pairwise

from ...errors import WeaverError
from ..spelling import differences, excerpt, normalise
from .cells import WORD_NAMES, is_column_name, is_word, mentions_words
from .options import ASK_HEADER, Options

_SAMPLE = 1000
_TOO_MANY_FOR_CHANCE = 8  # words that all have one length


def is_title(entry: str) -> bool:
    """Whether a leading entry is a caption, and so not even a skipped word."""
    return not is_word(entry) and (" " in entry or entry.endswith(":") or mentions_words(entry))


def without_heading(entries: list[str], options: Options, *, set_apart: bool, titled: bool) -> list[str]:
    """Drop the first entry if it is a heading.

    ``set_apart`` says that the layout marks it, as a blank line below it does. ``titled`` says that a title
    above it has gone already, and may be all that ``header=True`` was meant for.
    """
    if not entries or options.header is False:
        return entries
    first, rest = entries[0], entries[1:]
    heading = _is_heading(first, rest, set_apart)
    if options.header:
        return entries if titled and heading is False else rest
    if heading is None and _matters(normalise(first), rest, options.length):
        raise WeaverError(f"“{excerpt(first)}” at the top could be a header or a word. {ASK_HEADER}")
    return rest if heading else entries


def _matters(word: str, rest: list[str], length: int | None) -> bool:
    return length in (None, len(word)) and word not in map(normalise, rest)


def _is_heading(first: str, rest: list[str], set_apart: bool) -> bool | None:
    """Weigh what the entry says against how it stands out. None means that it could be either."""
    if not is_word(first):
        return is_title(first)
    written = list(filter(is_word, rest[:_SAMPLE]))
    word, others = normalise(first), list(map(normalise, written))
    styled = _differs_in_case(first, written)
    odd_length = len(others) > 2 and _differs_in_length(word, len(others[0]), rest)
    signs = set_apart + styled + odd_length
    if word in WORD_NAMES:
        return None if not signs and _leads_into(word, others) else True
    if is_column_name(word):
        return True if signs else False if _leads_into(word, others) else None
    if signs > 1:
        return None if any(_adjacent(word, other) for other in others) else True
    fits = _leads_into(word, others) or any(_adjacent(word, other) for other in others)
    stands_out = set_apart or styled or (odd_length and len(others) >= _TOO_MANY_FOR_CHANCE)
    return None if stands_out and not fits else False


def _differs_in_length(word: str, usual: int, rest: list[str]) -> bool:
    return len(word) != usual and all(len(normalise(other)) == usual for other in rest if is_word(other))


def _differs_in_case(first: str, others: list[str]) -> bool:
    styles = {(word.islower(), word.isupper()) for word in others}
    return len(styles) == 1 and not first.islower() and (False, first.isupper()) not in styles


def _leads_into(word: str, others: list[str]) -> bool:
    """Whether the list reads on from a word, as a ladder or in alphabetical order."""
    if not others:
        return False
    in_order = len(others) > 1 and all(a <= b for a, b in pairwise([word, *others]))
    return _adjacent(word, others[0]) or (in_order and len(word) in map(len, others))


def _adjacent(word: str, other: str) -> bool:
    return len(word) == len(other) and len(differences(word, other)) == 1
