"""The files that the build reads and writes: word lists, and the decisions that shape them."""

from collections.abc import Iterable, Mapping, Set
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent
LANGUAGES = ("da", "en")
LENGTHS = range(3, 7)


class ListError(Exception):
    """A problem that whoever runs the scripts can fix."""


class Lists(NamedTuple):
    """The lines of one language's files, by file name. Each tier is a subset of the one before."""

    words: set[str]
    common: set[str]
    ends: set[str]
    bases: set[str]  # a word, then its base forms


def playable(words: Iterable[str], alphabet: str) -> set[str]:
    """Keep the words that fit a board. Names, accents, hyphens and full stops all fail the alphabet."""
    letters = set(alphabet)
    return {word for word in words if len(word) in LENGTHS and letters.issuperset(word)}


def read_list(language: str, tier: str, length: int) -> list[str]:
    return (ROOT / language / f"{tier}-{length}.txt").read_text(encoding="utf-8").split()


def render(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def decision(language: str, name: str) -> set[str]:
    """Return the words of a decision file, where # starts a comment and white space parts the words."""
    text = (ROOT / "decisions" / language / f"{name}.txt").read_text(encoding="utf-8")
    return {word for line in text.splitlines() for word in line.partition("#")[0].split()}


def revise(language: str, tier: str, automatic: Set[str], allowed: Set[str]) -> set[str]:
    """Apply a tier's add and drop lists. An added word must be allowed, which catches a typing error."""
    add, drop = decision(language, f"{tier}-add"), decision(language, f"{tier}-drop")
    if refused := add - (allowed - drop):
        raise ListError(
            f"decisions/{language}/{tier}-add.txt has words that are dropped or do not qualify: "
            + " ".join(sorted(refused))
        )
    return (add | automatic) - drop


def base_lines(language: str, words: Set[str], automatic: Mapping[str, Set[str]]) -> set[str]:
    """Return a line for each word whose base forms are known. A decision replaces the automatic ones."""
    entries = (entry.split("=") for entry in decision(language, "bases"))
    decided = {word: set(bases.split(",")) - {""} for word, bases in entries}
    if unknown := decided.keys() - words:
        raise ListError(f"decisions/{language}/bases.txt has unlisted words: {' '.join(sorted(unknown))}")
    return {
        " ".join([word, *sorted(bases, key=lambda base: (base != word, base))])
        for word, bases in {**automatic, **decided}.items()
        if bases and word in words
    }
