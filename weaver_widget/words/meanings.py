"""What a player can ask about a word: its base forms, an English gloss and where to look it up."""

from functools import cache
from typing import NamedTuple
from urllib.parse import quote

from .spelling import BUNDLED_LENGTHS, STANDARD_LENGTHS, normalise, read_bundled

_DICTIONARIES = {
    "da": "https://ordnet.dk/ddo/ordbog?query={}",
    "en": "https://en.wiktionary.org/wiki/{}#English",
}
_GLOSSED = {("da", length) for length in STANDARD_LENGTHS}


class Meaning(NamedTuple):
    bases: tuple[str, ...] = ()  # the word itself comes first if it is a headword; empty where unknown
    gloss: str | None = None  # model-labelled
    url: str | None = None


@cache
def _entries(list_name: str, kind: str, length: int) -> dict[str, str]:
    """Return the rest of each line of a file, by its first word."""
    return dict(line.split(" ", 1) for line in read_bundled(list_name, kind, length))


def meaning(list_name: str, word: str) -> Meaning:
    """Return what is known about a word. Nothing is known about a user's own list, not even its language."""
    word = normalise(word)
    length = len(word)
    if list_name not in _DICTIONARIES or length not in BUNDLED_LENGTHS:
        return Meaning()
    bases = tuple(_entries(list_name, "bases", length).get(word, "").split())
    gloss = _entries(list_name, "glosses", length).get(word) if (list_name, length) in _GLOSSED else None
    # A form of several headwords is looked up as it stands, so that the dictionary offers them all.
    query = bases[0] if len(bases) == 1 else word
    return Meaning(bases, gloss, _DICTIONARIES[list_name].format(quote(query, safe="")))
