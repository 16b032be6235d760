"""What a ``words=`` argument implies: its name, language, word lengths and keyboard."""

from collections import Counter

from ..errors import WeaverError
from ..texts import LANGUAGES, phrase
from .graph import WordGraph, graph_for
from .spelling import BUNDLED_LISTS, STANDARD_LENGTHS, excerpt

Words = str | WordGraph

RECORDED_MODES = ("daily", "unlimited")

_KEYBOARDS = {
    "da": ("qwertyuiopå", "asdfghjklæø", "zxcvbnm"),
    "en": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
}
_KEYS_IN_A_ROW = 11
_MOST_KEYS = 77  # a script with more letters than this is typed, not tapped


def list_name(words: Words) -> str:
    """Return the name that keys a list's codes, saves and statistics."""
    return graph_for(words, STANDARD_LENGTHS[0]).name


def is_bundled(words: Words) -> bool:
    return list_name(words) in BUNDLED_LISTS


def modes_for(words: Words) -> tuple[str, ...]:
    """Return the recorded modes that a list has. A user's own has no daily puzzle."""
    return RECORDED_MODES if is_bundled(words) else ("unlimited",)


def linked_list(name: str, words: Words | None) -> Words:
    """Return the list that a code names. If the caller gave a list, it must be that one."""
    if words is not None and list_name(words) != name:
        raise WeaverError(phrase("words.other_list", name=name, given=list_name(words)))
    if name in BUNDLED_LISTS:
        return name
    if words is None:
        raise WeaverError(phrase("words.needs_own_list", name=name))
    return words


def interface_language(language: str | None, words: Words) -> str:
    """Return the language asked for; else the list's own, or English where that has no catalogue."""
    if language is None:
        return list_name(words) if list_name(words) in LANGUAGES else "en"
    if language not in LANGUAGES:
        *others, last = map(repr, LANGUAGES)
        given = excerpt(repr(language))
        raise WeaverError(phrase("words.language", others=", ".join(others), last=last, given=given))
    return language


def lengths_with_moves(graph: WordGraph) -> list[int]:
    """Return the word lengths at which some move is possible, the commonest first."""
    by_size = [length for length, _ in Counter(map(len, graph)).most_common()]
    return [n for n in by_size if any(len(word) == n and graph.neighbors(word) for word in graph)]


def playable_lengths(words: Words) -> list[int]:
    """Return the word lengths to offer, the default first.

    A list that holds the standard lengths offers those; any other offers the lengths it has most words of.
    Lengths without a single move are left out, unless that leaves nothing.
    """
    if not isinstance(words, WordGraph):
        return list(STANDARD_LENGTHS)
    playable = lengths_with_moves(words)
    standard = [length for length in STANDARD_LENGTHS if length in playable]
    return standard or playable[:2] or [Counter(map(len, words)).most_common(1)[0][0]]


def keyboard(graph: WordGraph) -> tuple[str, ...]:
    """Return the rows of letter keys: QWERTY with any extra letters, or another script's own alphabet."""
    if graph.name in _KEYBOARDS:
        return _KEYBOARDS[graph.name]
    alphabet = {letter for letter, _ in Counter("".join(graph)).most_common(_MOST_KEYS)}
    latin = set("".join(_KEYBOARDS["en"]))
    extra = "".join(sorted(alphabet - latin))
    if extra and set(extra) <= set("æøå"):
        return _KEYBOARDS["da"]
    rows = tuple(extra[start : start + _KEYS_IN_A_ROW] for start in range(0, len(extra), _KEYS_IN_A_ROW))
    return rows + _KEYBOARDS["en"] if alphabet & latin else rows
