"""Choosing the cases on a graph that is not a word list: every pair of a small one, else a sample."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from ...errors import WeaverError
from ...texts import phrase
from ..frontiers import LowestFirst, exceeds
from ..graphs.access import MOST_NODES, nodes_of
from ..graphs.cheapest import cheapest, cheapest_to
from ..graphs.nodes import EdgeCost, Node
from ..graphs.problem import Problem, unit_cost
from .cases import SMALL_GRAPH, Case, in_testing_order
from .wording import number

_NODES_TO_EXPLORE = 10_000  # summed over the starts
_MAX_STARTS = 40
_OF_EACH_KIND = 8
_MAX_MOVES = 6  # beyond that, only the farthest goal is tried


def listed_nodes(problem: Problem, error: str = "unlisted") -> list[Node]:
    """Return the nodes in a fixed order: as given in a small graph, shuffled in a large one."""
    nodes = list(nodes_of(problem.graph) or ())
    if not nodes:
        raise WeaverError(phrase(f"checks.error.{error}", most=number(MOST_NODES)))
    if len(nodes) > SMALL_GRAPH:
        Random(0).shuffle(nodes)
    return nodes


def goals_of_heuristic(problem: Problem) -> list[Node] | None:
    """Return the goals that the graph's table of h is meant for. Not every node with h = 0 is one."""
    if problem.goals is None:
        return None

    def is_admissible_for(goal: Node) -> bool:
        costs = cheapest_to(problem.graph, goal, problem.cost)
        too_high = (exceeds(problem.heuristic(node, goal), cost) for node, cost in costs.items())
        return len(costs) > 1 and not any(too_high)

    return list(filter(is_admissible_for, problem.goals[-SMALL_GRAPH:])) or [problem.goals[-1]]


def has_costs(problem: Problem) -> bool:
    """Tell whether some edge costs other than 1. That is assumed if the graph cannot list its nodes."""
    if problem.cost is unit_cost:
        return False
    nodes = nodes_of(problem.graph)
    return not nodes or any(problem.cost(a, b) != 1 for a in nodes for b in problem.graph.neighbors(a))


def given_case(problem: Problem, start: Node, goal: Node) -> Case:
    """Return the case for a teacher's own pair. The graph is explored no further than to the goal."""
    moves = cheapest(problem.graph, start, unit_cost, until=goal)
    return Case(problem, start, goal, int(moves[goal]) if goal in moves else None, len(moves), "given")


def graph_cases(problem: Problem, goals: list[Node] | None, cost: EdgeCost) -> list[Case]:
    """Return the cases for paths that are judged by ``cost``. Without ``goals``, any node may be one."""
    nodes = listed_nodes(problem)
    if len(nodes) * len(goals or nodes) <= SMALL_GRAPH**2:
        return in_testing_order(
            case for start in nodes for case in _cases_from(problem, start, goals or nodes, cost)
        )
    found: list[Case] = []
    for start in _starts(problem, nodes, goals):
        first_of_kind: dict[tuple[str, int | None], Case] = {}
        for case in _cases_from(problem, start, goals or nodes, cost):
            first_of_kind.setdefault((case.kind, case.moves), case)
        found += first_of_kind.values()
    return _sample(found)


def _starts(problem: Problem, nodes: list[Node], goals: list[Node] | None) -> list[Node]:
    count = max(4, min(_MAX_STARTS, _NODES_TO_EXPLORE // len(nodes)))
    if goals:  # few random nodes are near the goal, so add the 1st, 2nd, 4th, 8th … nearest
        near = list(cheapest_to(problem.graph, goals[-1], problem.cost))
        return list(dict.fromkeys([*(near[2**n - 1] for n in range(len(near).bit_length())), *nodes[:count]]))
    dead_ends = [node for node in nodes if len(tuple(problem.graph.neighbors(node))) < 2][:2]
    return [node for node in nodes if node not in dead_ends][:count] + dead_ends


def _sample(found: list[Case]) -> list[Case]:
    """Return the farthest case, and one of each kind at each distance; then another, and so on."""
    seen: Counter[tuple[str, int | None]] = Counter()
    ranked = [(0, max(found, key=lambda case: case.moves or 0)._replace(kind="long"))]
    for case in sorted(found, key=lambda case: case.size if case.kind in ("improves", "none") else 0):
        seen[case.kind, case.moves] += 1
        if seen[case.kind, case.moves] <= _how_many(case):
            ranked.append((seen[case.kind, case.moves], case))
    return in_testing_order(case for _, case in sorted(ranked, key=lambda pair: (pair[0], pair[1].size)))


def _how_many(case: Case) -> int:
    """Return how many cases of this kind and distance to keep."""
    if case.moves and case.moves > _MAX_MOVES:
        return int(case.kind == "improves")
    if not case.moves or (case.is_basic and case.kind != "improves"):
        return 2  # the basic ones all come first, and with costs even they can take long
    return _OF_EACH_KIND


def _cases_from(problem: Problem, start: Node, goals: list[Node], cost: EdgeCost) -> Iterator[Case]:
    moves = least = first = cheapest(problem.graph, start, unit_cost)
    if cost is not unit_cost:
        least, first = cheapest(problem.graph, start, cost), _costs_of_first_routes(problem, start, cost)
    size = {node: position for position, node in enumerate(least)}
    for goal in goals:
        if goal not in moves:
            yield Case(problem, start, goal, None, len(moves), "none")
        else:
            kind = "same" if goal == start else "improves" if exceeds(first[goal], least[goal]) else "any"
            yield Case(problem, start, goal, int(moves[goal]), size[goal], kind)


def _costs_of_first_routes(problem: Problem, start: Node, cost: EdgeCost) -> dict[Node, float]:
    """Return what each node costs to a Dijkstra that keeps the first route it finds."""
    frontier = LowestFirst(problem.graph.neighbors, start, cost, improves=False)
    while (node := frontier.best()) is not None:
        frontier.take(node, 0)
    return {node: discovery.priority for node, discovery in frontier.found.items()}
