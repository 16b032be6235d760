"""Checking what users pass in, so that the algorithms need not."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial, wraps
from math import inf
from types import SimpleNamespace
from typing import Any, TypeVar, cast

from ..errors import NoLadder, WeaverError, language_of, translates_errors
from ..texts import phrase
from ..words.graph import WordGraph, graph_for
from ..words.lists import Words, interface_language
from ..words.spelling import capitals, normalise
from .graphs.access import unwrapped
from .graphs.nodes import AnyGraph, EdgeCost, Node, as_number, quoted, tie_breaker
from .graphs.nodes import Heuristic as Heuristic
from .graphs.nodes import Ladder as Ladder
from .graphs.problem import Problem, problem_for

Search = Callable[[Any, Node, Node], object]
Cost = Callable[[Node], float]  # the price of arriving at a node

_Function = TypeVar("_Function", bound=Callable[..., object])


def listed(words: Words, word: str) -> tuple[WordGraph, str]:
    """Return the graph that holds a word, and the word as it is spelled there."""
    graph = graph_for(words, len(normalise(word)))
    return graph, problem_for(graph).node(word)


def question(
    words: Words, start: Node, goal: Node, graph: AnyGraph | None = None, label: object = None
) -> tuple[Problem, Node, Node]:
    """Return the problem, start and goal that a public function was given. ``graph`` overrules ``words``."""
    if graph is None:
        if not isinstance(words, WordGraph) and hasattr(words, "neighbors"):
            raise WeaverError(phrase("errors.graph_as_words"))
        (graph, start), (_, goal) = listed(words, start), listed(words, goal)
        problem = problem_for(graph)
    else:
        problem = problem_for(graph)
        start, goal = problem.node(start), problem.node(goal)
    if _unequal_words(problem, start, goal):
        raise NoLadder(phrase("errors.unequal_lengths", start=capitals(start), target=capitals(goal)))
    if label is not None:
        require_function(label, "label=")
        problem = replace(problem, label=partial(_own_label, label))
    return problem, start, goal


def _own_label(label: Any, node: Node) -> str:
    try:
        return str(label(node))
    except Exception as error:  # labels are made while displaying, where a traceback would hide the picture
        reason = f"{type(error).__name__}: {error}"
        raise WeaverError(phrase("errors.label_fails", node=quoted(node), reason=reason)) from error


def _unequal_words(problem: Problem, start: Node, goal: Node) -> bool:
    return problem.words is not None and len(start) != len(goal)


def language_for(language: str | None, words: Words, graph: AnyGraph | None = None) -> str:
    """Return the language asked for; else the graph's, which is that of its words, or English."""
    return interface_language(language, words if graph is None else language_of(unwrapped(graph)))


def require_function(function: object, taker: str) -> None:
    """Refuse what cannot be called. ``taker`` is the function or option that got it, such as "cost="."""
    if not callable(function):
        raise WeaverError(phrase("errors.not_a_function", taker=taker, given=quoted(function)))


def edge_cost(cost: Cost | None) -> EdgeCost | None:
    """Return the option ``cost=``, the cost of arriving at a node, as the cost of an edge."""
    if cost is None:
        return None
    require_function(cost, "cost=")

    def cost_of_edge(node: Node, after: Node) -> float:
        given = cost(after)
        amount = as_number(given)
        if amount is None or not 0 <= amount < inf:
            raise WeaverError(phrase("errors.bad_node_cost", cost=quoted(given), node=quoted(after)))
        return amount

    return cost_of_edge


def require_two_way(problem: Problem, start: Node, goal: Node) -> None:
    """Refuse a graph on which ``neighbors`` cannot lead backwards from the goal."""
    if edge := problem.one_way_edge(start, goal):
        a, b = map(problem.label, edge)
        raise WeaverError(phrase("graphs.one_way", a=a, b=b))


def built_in(two_way: bool = False, uncommon_costs_more: bool = False) -> Callable[[_Function], _Function]:
    """Check a search's arguments, and hand it a graph with ``cost``, ``heuristic`` and ``tie_break``.

    ``tie_break`` orders nodes of equal priority, since a heap cannot compare nodes of every kind.

    Args:
        two_way: The search also walks back from the goal, so a one-way edge is refused.
        uncommon_costs_more: On a plain word list, the search uses ``Problem.dijkstra_cost``.
    """

    def decorate(search: _Function) -> _Function:
        @translates_errors
        @wraps(search)
        def checked(graph: AnyGraph, start: Node, goal: Node, *more: Any, **options: Any) -> object:
            # Under trace or a check, the graph is a stand-in that carries the costs asked for with cost=.
            carried = getattr(graph, "_problem", None)
            problem = carried if isinstance(carried, Problem) else problem_for(graph)
            start, goal = problem.node(start), problem.node(goal)
            if _unequal_words(problem, start, goal):
                return None
            if heuristic := options.get("heuristic"):
                require_function(heuristic, "heuristic=")
            if two_way:
                require_two_way(problem, start, goal)
            complete_graph = SimpleNamespace(
                neighbors=graph.neighbors,
                cost=problem.dijkstra_cost if uncommon_costs_more else problem.cost,
                heuristic=problem.heuristic,
                tie_break=str if problem.is_word_list else tie_breaker(),
            )
            return search(complete_graph, start, goal, *more, **options)

        return cast(_Function, checked)

    return decorate
