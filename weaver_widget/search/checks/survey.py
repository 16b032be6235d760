"""Choosing the goals that a heuristic is tried on, and working out the true cost to each."""

from collections.abc import Iterator
from typing import NamedTuple

from ...words.graph import WordGraph
from ...words.lists import Words
from ...words.spelling import STANDARD_LENGTHS
from ..graphs.access import cost_of
from ..graphs.cheapest import cheapest_to
from ..graphs.nodes import AnyGraph, EdgeCost, Node
from .cases import shuffled_words, word_groups
from .graph_cases import is_weighted, listed_nodes, own_goals

NEARBY = 120
_WHOLE_GOALS = 10  # goals tried from every word; the others only from words nearby
_GOALS = 150
_PAIRS_OF_A_GRAPH = 40_000


class Survey(NamedTuple):
    graph: AnyGraph
    goal: Node
    costs: dict[Node, float]  # to the goal, from nodes that can reach it, the nearest first
    price: EdgeCost | None  # None if every move costs 1
    whole: bool  # whether those are all the nodes that can


def surveys_of(words: Words | None, graph: AnyGraph | None) -> list[Iterator[Survey]]:
    """Return the surveys for each word length, or for a graph of another kind."""
    if words is not None:
        return [_among_words(*group) for group in word_groups(words, STANDARD_LENGTHS)]
    assert graph is not None
    nodes, price = listed_nodes(graph), cost_of(graph) if is_weighted(graph) else None
    goals = (own_goals(graph) or nodes)[: max(3, _PAIRS_OF_A_GRAPH // len(nodes))]
    return [(Survey(graph, goal, cheapest_to(graph, goal, price), price, True) for goal in goals)]


def _among_words(graph: WordGraph, length: int) -> Iterator[Survey]:
    """The goals between them use every letter."""
    words = shuffled_words(graph, length)
    words = [word for word in words if graph.neighbors(word)] or words
    with_letter = {letter: word for word in reversed(words) for letter in word}
    goals = list(dict.fromkeys((*words[:_WHOLE_GOALS], *with_letter.values(), *words)))[:_GOALS]
    for number, goal in enumerate(goals):
        whole = number < _WHOLE_GOALS
        yield Survey(graph, goal, dict(graph.distances(goal) if whole else _nearby(graph, goal)), None, whole)


def _nearby(graph: WordGraph, goal: str) -> dict[str, int]:
    moves, queue = {goal: 0}, [goal]
    for word in queue:
        if len(queue) > NEARBY:
            break
        fresh = [neighbor for neighbor in graph.neighbors(word) if neighbor not in moves]
        moves |= dict.fromkeys(fresh, moves[word] + 1)
        queue += fresh
    return moves
