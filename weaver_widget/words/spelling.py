"""Spelling, comparing and reading words."""

import unicodedata

from ..errors import WeaverError
from ..resources import bundled
from ..texts import Phrase, phrase

BUNDLED_LISTS = ("da", "en")
BUNDLED_LENGTHS = (3, 4, 5, 6)
STANDARD_LENGTHS = (4, 5)


def normalise(word: str) -> str:
    """Return a word as lists hold it: trimmed, lower case and NFC."""
    if not isinstance(word, str):
        raise WeaverError(phrase("errors.not_text", given=_described(word)))
    return unicodedata.normalize("NFC", word.strip().lower())


def _described(value: object) -> Phrase:
    """A function in a word's place is a call that lacks its brackets, so it is named as one."""
    if callable(value):
        return phrase("errors.kind.function", name=getattr(value, "__name__", ""))
    kind = type(value).__name__
    key = kind if kind in ("list", "tuple", "set", "dict") else "other"
    return phrase(f"errors.kind.{key}", value=excerpt(repr(value)))


def capitals(word: str) -> str:
    """Return a word as players see it. A letter such as ß stays, because SS would be two tiles."""
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)


def excerpt(text: str, limit: int = 40) -> str:
    """Return a user's text short enough, and plain enough, for a one-line message."""
    plain = "".join(sign if sign.isprintable() else " " for sign in text[:limit])
    return plain + "…" * (len(text) > limit)


def differences(word: str, other: str) -> list[int]:
    """Return the positions at which two words of one length differ."""
    return [position for position, (a, b) in enumerate(zip(word, other, strict=True)) if a != b]


def matches(word: str, target: str) -> list[int]:
    """Return the positions whose tiles are green."""
    return [position for position, (a, b) in enumerate(zip(word, target, strict=True)) if a == b]


def read_bundled(name: str, tier: str, length: int) -> list[str]:
    """Return the lines of a bundled file. The tier is the first part of its name, such as common."""
    if name not in BUNDLED_LISTS:
        raise WeaverError(phrase("errors.no_such_list", name=excerpt(repr(name))))
    if type(length) is not int or length not in BUNDLED_LENGTHS:
        raise WeaverError(phrase("errors.no_such_length", length=repr(length)))
    return (bundled("wordlists") / name / f"{tier}-{length}.txt").read_text(encoding="utf-8").splitlines()
