"""Cleaning a user's word list: normalising its words, and skipping the entries that are not words."""

import unicodedata
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from os import PathLike

from ..errors import WeaverError
from ..texts import Phrase, number_text, phrase
from .spelling import excerpt, normalise

MAX_WORD_LETTERS = 200

# Soft hyphens, zero-width spaces and joiners, direction marks and stray byte-order marks.
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"


@dataclass(frozen=True)
class CleanWords:
    """Distinct, sorted words that WordGraph need not check. A user's list has no common words or name."""

    words: list[str]
    skipped: tuple[str, ...] = ()
    common: frozenset[str] | None = None
    name: str | None = None

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)


def visible(text: str) -> str:
    """Return a text without the invisible characters that come along from web pages and word processors."""
    for sign in _INVISIBLE:
        text = text.replace(sign, "")
    return text


def clean_words(entries: Iterable[str], advice: Phrase | None = None) -> CleanWords:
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
        why = phrase("wordfile.entries.none")
        if skipped:
            why = phrase("wordfile.entries.no_words", example=excerpt(skipped[0]))
        raise WeaverError(phrase("wordfile.advice.both", first=why, second=advice) if advice else why)
    if len(longest := max(words, key=len)) > MAX_WORD_LETTERS:
        word, letters = excerpt(longest, 20), partial(number_text, len(longest))
        raise WeaverError(
            phrase("wordfile.entries.too_long", word=word, letters=letters, most=MAX_WORD_LETTERS)
        )
    return CleanWords(sorted(dict.fromkeys(words)), tuple(skipped))  # a set would unsort sorted input


def skipped_text(cleaned: CleanWords) -> Phrase:
    count = len(cleaned.skipped)
    some = ", ".join(f"“{excerpt(entry, 20)}”" for entry in cleaned.skipped[:5]) + ", …" * (count > 5)
    return phrase("wordfile.entries.skipped", n=count, count=partial(number_text, count), examples=some)


def clean_and_warn(entries: Iterable[str]) -> CleanWords:
    """Clean what a user passed to WordGraph, and warn of anything that is left out."""
    cleaned = clean_words(entries)
    if cleaned.skipped:
        warnings.warn(skipped_text(cleaned)("en"), stacklevel=3)
    values = entries.values() if isinstance(entries, Mapping) else ()
    if hasattr(entries, "edges") or any(isinstance(value, Iterable) for value in values):
        warnings.warn(
            "WordGraph takes the words alone, and joins those that differ in one letter. "
            "To keep your own edges, use weaver_widget.search.Graph.",
            stacklevel=3,
        )
    return cleaned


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
