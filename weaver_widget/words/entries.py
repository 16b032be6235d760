"""Sorting a user's entries into words and the rest."""

import unicodedata
from collections.abc import Iterable
from os import PathLike

from .errors import WeaverError
from .words import excerpt, normalise

MAX_WORD_LETTERS = 200

# Soft hyphens, zero-width spaces and joiners, direction marks and stray byte-order marks.
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"


def visible(text: str) -> str:
    """Return a text without the unseen characters that come along from web pages and word processors."""
    for sign in _INVISIBLE:
        text = text.replace(sign, "")
    return text


def sift(entries: Iterable[str]) -> tuple[list[str], tuple[str, ...]]:
    """Return the distinct words, sorted, and the entries that are not words, as they were written."""
    words = _listed(entries)
    skipped = []
    if not _already_clean(words):
        written, words = words, []
        for entry in written:
            if not (word := normalise(entry)).isalpha():
                word = normalise(visible(entry))
            if word.isalpha():
                words.append(word)
            elif word:
                skipped.append(entry.strip())
    if not words:
        why = f": every entry has more than letters, like “{excerpt(skipped[0])}”" if skipped else ""
        raise WeaverError(f"The list holds no words{why}.")
    if len(longest := max(words, key=len)) > MAX_WORD_LETTERS:
        raise WeaverError(
            f"“{excerpt(longest, 20)}” has {len(longest):,} letters; a word may have {MAX_WORD_LETTERS}."
        )
    return sorted(dict.fromkeys(words)), tuple(skipped)  # unlike a set, a dict keeps sorted input sorted


def _listed(entries: Iterable[str]) -> list[str]:
    if isinstance(entries, str | bytes | PathLike):
        raise WeaverError(
            "WordGraph takes a list of words, not one text. "
            "Use WordGraph.from_file(path), WordGraph.load('da', 4) or WordGraph(text.split())."
        )
    try:
        each = iter(entries)
    except TypeError:
        raise WeaverError(f"WordGraph takes a list of words, not {type(entries).__name__}.") from None
    return list(each)


def _already_clean(entries: list[str]) -> bool:
    """Check a whole list in one go, which is far quicker than normalising each entry."""
    try:
        text = "".join(entries)
    except TypeError:
        return False
    return all(entries) and text.isalpha() and text == text.lower() and unicodedata.is_normalized("NFC", text)
