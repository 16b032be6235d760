"""Checking what users pass in, so that the algorithms need not."""

from collections.abc import Callable
from functools import wraps
from math import inf
from typing import Any, TypeVar, cast

from ..errors import NoLadder, WeaverError
from ..texts import phrase
from ..words.graph import WordGraph, graph_for
from ..words.lists import Words, interface_language
from ..words.spelling import capitals, normalise
from .graphs.access import label, node_in, one_way_edge, require_graph, words_of
from .graphs.nodes import AnyGraph, EdgeCost, Node, is_number, quoted
from .graphs.nodes import Heuristic as Heuristic
from .graphs.nodes import Ladder as Ladder

Search = Callable[[Any, Node, Node], object]
Cost = Callable[[Node], float]  # the price of arriving at a node

_Function = TypeVar("_Function", bound=Callable[..., object])


def listed(words: Words, word: str) -> tuple[WordGraph, str]:
    """Return the graph that holds a word, and the word as it is spelled there."""
    graph = graph_for(words, len(normalise(word)))
    return graph, node_in(graph, word)


def ends(words: Words, start: Node, goal: Node, graph: AnyGraph | None = None) -> tuple[Any, Node, Node]:
    """Return the graph, start and goal of a search that makes sense. ``graph`` overrules ``words``."""
    if graph is None:
        if not isinstance(words, WordGraph) and hasattr(words, "neighbors"):
            raise WeaverError("words= takes a word list. Pass any other graph as graph=.")
        (graph, start), (_, goal) = listed(words, start), listed(words, goal)
    else:
        require_graph(graph)
        start, goal = node_in(graph, start), node_in(graph, goal)
    if _unequal_words(graph, start, goal):
        raise NoLadder(phrase("errors.unequal_lengths", start=capitals(start), target=capitals(goal)))
    return graph, start, goal


def _unequal_words(graph: AnyGraph, start: Node, goal: Node) -> bool:
    return words_of(graph) is not None and len(start) != len(goal)


def language_for(language: str | None, words: Words, graph: AnyGraph | None = None) -> str:
    """Return the language asked for; else that of the graph's words, or English if it has none."""
    return interface_language(language, words if graph is None else words_of(graph) or "en")


def require_function(function: object, taker: str) -> None:
    if not callable(function):
        raise WeaverError(
            f"{taker} takes a function, not {type(function).__name__}. Give its name, without calling it."
        )


def edge_cost(cost: Cost | None) -> EdgeCost | None:
    """Return the option ``cost=`` as the cost of an edge."""
    if cost is None:
        return None
    require_function(cost, "cost=")

    def price(node: Node, after: Node) -> float:
        if not is_number(amount := cost(after)) or not 0 <= amount < inf:
            raise WeaverError(f"cost= must give a number from 0 up, but gave {quoted(amount)} for {after!r}.")
        return amount

    return price


def require_two_way(graph: AnyGraph, start: Node, goal: Node) -> None:
    """Refuse a graph on which ``neighbors`` cannot lead backwards from the goal."""
    if edge := one_way_edge(graph, start, goal):
        raise WeaverError(phrase("graphs.one_way", a=label(graph, edge[0]), b=label(graph, edge[1])))


def checked_ends(search: _Function) -> _Function:
    """Refuse a start or goal that is not in the graph. A word list takes its words in any case."""

    @wraps(search)
    def checked(graph: AnyGraph, start: Node, goal: Node, *more: Any, **options: Any) -> object:
        require_graph(graph, "A search takes a graph first")
        start, goal = node_in(graph, start), node_in(graph, goal)
        return None if _unequal_words(graph, start, goal) else search(graph, start, goal, *more, **options)

    return cast(_Function, checked)
