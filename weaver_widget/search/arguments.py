"""Checking what users pass in, so that the algorithms need not."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from ..errors import NoLadder, UnknownWord, WeaverError
from ..texts import phrase
from ..words.graph import WordGraph, graph_for
from ..words.lists import Words
from ..words.spelling import capitals, excerpt, normalise

Ladder = tuple[str, ...]
Search = Callable[[WordGraph, str, str], object]
Heuristic = Callable[[str, str], float]
Cost = Callable[[str], float]

_Function = TypeVar("_Function", bound=Callable[..., object])


def listed(words: Words, word: str) -> tuple[WordGraph, str]:
    """Return the graph that holds a word, and the word as it is spelled there."""
    word = normalise(word)
    graph = graph_for(words, len(word))
    if word not in graph:
        raise UnknownWord(phrase("errors.not_a_word", word=capitals(excerpt(word))))
    return graph, word


def ends(words: Words, start: str, goal: str) -> tuple[WordGraph, str, str]:
    """Return the graph, start and goal of a search that makes sense."""
    graph, start = listed(words, start)
    _, goal = listed(words, goal)
    if len(start) != len(goal):
        raise NoLadder(phrase("errors.unequal_lengths", start=capitals(start), target=capitals(goal)))
    return graph, start, goal


def require_function(function: object, taker: str) -> None:
    if not callable(function):
        raise WeaverError(
            f"{taker} takes a function, not {type(function).__name__}. Give its name, without calling it."
        )


def any_case(search: _Function) -> _Function:
    """Let a search take words in any case, and refuse words that are not in the graph."""

    @wraps(search)
    def checked(graph: WordGraph, start: str, goal: str, *more: Any, **options: Any) -> object:
        if not hasattr(graph, "neighbors"):
            raise WeaverError(
                f"A search takes a graph first, such as WordGraph.load('da', 4), not {graph!r}."
            )
        start, goal = normalise(start), normalise(goal)
        for word in (start, goal):
            if word not in graph:
                raise UnknownWord(phrase("errors.not_a_word", word=capitals(excerpt(word))))
        return search(graph, start, goal, *more, **options) if len(start) == len(goal) else None

    return cast(_Function, checked)
