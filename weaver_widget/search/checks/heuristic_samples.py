"""Choosing the goals that a heuristic is tried on, and working out the true cost to each."""

from collections.abc import Iterator
from typing import NamedTuple

from ...words.graph import WordGraph
from ..graphs.cheapest import cheapest_to
from ..graphs.nodes import Node
from ..graphs.problem import Problem, unit_cost
from .graph_cases import goals_of_heuristic, has_costs, listed_nodes
from .word_cases import shuffled_words

NEARBY_WORDS = 120
_COMPLETE_GOALS = 10  # goals tried from every word; the others only from words nearby
_GOALS = 150
_PAIRS_OF_A_GRAPH = 40_000


class Sample(NamedTuple):
    """One goal, and nodes to try the heuristic from."""

    problem: Problem
    goal: Node
    costs: dict[Node, float]  # to the goal, the nearest node first
    is_complete: bool  # whether those are all the nodes that can reach it


def samples_of(problem: Problem, word_length: int) -> Iterator[Sample]:
    if not has_costs(problem):
        problem = problem.with_cost(unit_cost)
    if word_length and problem.cost is unit_cost:
        return _among_words(problem, word_length)
    nodes = listed_nodes(problem, "unlisted_for_heuristic")
    goals = (goals_of_heuristic(problem) or nodes)[: max(3, _PAIRS_OF_A_GRAPH // len(nodes))]
    return (Sample(problem, goal, cheapest_to(problem.graph, goal, problem.cost), True) for goal in goals)


def _among_words(problem: Problem, length: int) -> Iterator[Sample]:
    """The goals between them use every letter."""
    graph = problem.graph
    words = shuffled_words(graph, length)
    words = [word for word in words if graph.neighbors(word)] or words
    with_letter = {letter: word for word in reversed(words) for letter in word}
    goals = list(dict.fromkeys((*words[:_COMPLETE_GOALS], *with_letter.values(), *words)))[:_GOALS]
    for index, goal in enumerate(goals):
        is_complete = index < _COMPLETE_GOALS
        costs = graph.distances(goal) if is_complete else _nearby(graph, goal)
        yield Sample(problem, goal, dict(costs), is_complete)


def _nearby(graph: WordGraph, goal: str) -> dict[str, int]:
    moves, queue = {goal: 0}, [goal]
    for word in queue:
        if len(queue) > NEARBY_WORDS:
            break
        new = [neighbor for neighbor in graph.neighbors(word) if neighbor not in moves]
        moves |= dict.fromkeys(new, moves[word] + 1)
        queue += new
    return moves
