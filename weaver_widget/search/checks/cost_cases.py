"""Cases on edges of unequal cost, for a search that reads ``graph.cost``.

Where every edge into a node costs the same, the first route to it is always its cheapest, and a Dijkstra that
never improves a route looks right. So a few nodes are cut out of the user's graph, and their edges get new
costs. The nodes are the user's own and no edge gets cheaper, so the student's heuristic still holds.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from math import ceil
from random import Random

from ..graphs.graph import Graph
from ..graphs.nodes import Node
from ..graphs.problem import Problem, problem_for
from .cases import Case, best_path
from .graph_cases import graph_cases

# The nodes in each graph. The smaller ones are easier to follow, and the larger ones expose more.
_SIZES = (6,) * 6 + (8,) * 6
# An edge costs one of these. They lie far apart, so that a detour is often much cheaper than a direct edge.
_COSTS = (1, 1, 1, 5, 20)

# For a graph with no short cycle, where no costs could make one route better than another.
_FALLBACK = {
    "S": {"A": 20, "B": 70, "G": 90},
    "A": {"B": 20, "C": 80},
    "B": {"C": 10, "G": 40},
    "C": {"G": 10},
}


def cost_cases(passed: Sequence[Case]) -> list[Case]:
    """Return cases on small graphs with costs, those where a route improves first.

    It takes several graphs, since a search that updates a node's route but not its priority still finds the
    cheapest path on most.
    """
    short = [case for case in passed if case.moves and case.moves < min(_SIZES) - 1]
    short.sort(key=lambda case: case.moves != 2)
    by_graph = [
        _all_pairs(_cut_out(case, size, seed)) for seed, (case, size) in enumerate(zip(cycle(short), _SIZES))
    ]
    if not any(map(_improving, by_graph)):
        by_graph = [_all_pairs(problem_for(Graph(_FALLBACK)))]
    improving = [case for cases in by_graph for case in _improving(cases)]
    ordinary = [case for case in by_graph[0] if case.kind != "improves"]
    return [case._replace(kind="costs") for case in improving + ordinary]


def _improving(cases: Sequence[Case]) -> list[Case]:
    return [case for case in cases if case.kind == "improves"]


def _all_pairs(problem: Problem) -> list[Case]:
    goals = problem.goals and list(problem.goals)
    return [case for case in graph_cases(problem, goals or None, problem.cost) if case.moves]


def _cut_out(case: Case, size: int, seed: int) -> Problem:
    """Return the nodes around a case's shortest path, as a graph with random costs."""
    problem, chance = case.problem, Random(seed)
    nodes = _surroundings(problem, best_path(problem, case.start, case.goal), size)
    pairs = [(a, b) for a in nodes for b in problem.graph.neighbors(a) if b in nodes and b != a]
    unit = max(1, ceil(max(problem.cost(a, b) for a, b in pairs)))
    directed = any((b, a) not in pairs for a, b in pairs)
    edges: dict[Node, dict[Node, float]] = {node: {} for node in nodes}
    for a, b in pairs:
        if directed or nodes.index(a) < nodes.index(b):
            edges[a][b] = unit * chance.choice(_COSTS)
    graph = Graph(edges, directed=directed, heuristic=problem.heuristic if problem.has_heuristic else None)
    goals = (case.goal,) if problem.goals else None
    return replace(problem_for(graph), label=problem.label, words=problem.words, goals=goals)


def _surroundings(problem: Problem, path: Sequence[Node], size: int) -> list[Node]:
    """Return the path's nodes, and neighbours of theirs up to ``size`` in all."""
    nodes = list(path)
    while len(nodes) < size:
        edges_to = Counter(
            other for node in nodes for other in problem.graph.neighbors(node) if other not in nodes
        )
        if not edges_to:
            break
        # Two edges close a cycle. More would only make the graph harder to read.
        nodes.append(min(edges_to, key=lambda node: (edges_to[node] != 2, edges_to[node])))
    return nodes
