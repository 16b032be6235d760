"""Choosing the puzzles on a graph that is no plain word list: every pair of a small one, else a sample."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from ...errors import WeaverError
from ..graphs.access import MOST_NODES, cost_of, goals_of, heuristic_of, nodes_of
from ..graphs.cheapest import cheapest, cheapest_to
from ..graphs.nodes import AnyGraph, EdgeCost, Node
from .cases import SMALL, Case, in_order_of_urgency
from .claims import LowestFirst, exceeds

_NODES_TO_SURVEY = 10_000  # summed over the starts
_MOST_STARTS = 40
_OF_A_KIND = 8
_FARTHEST = 6  # moves; beyond that, only the farthest goal is tried


def listed_nodes(graph: AnyGraph) -> list[Node]:
    """Return the nodes in a fixed order: as given in a small graph, shuffled in a large one."""
    nodes = list(nodes_of(graph) or ())
    if not nodes:
        raise WeaverError(
            f"A check picks its own starts and goals, so it needs a graph of 1 to {MOST_NODES:,} nodes that "
            "`for node in graph` can list. Give the graph an __iter__, or make a Graph of its edges."
        )
    if len(nodes) > SMALL:
        Random(0).shuffle(nodes)
    return nodes


def own_goals(graph: AnyGraph) -> list[Node] | None:
    """Return the goals that the graph's table of h is meant for. Not every node with h = 0 is one."""
    zeros, h = goals_of(graph), heuristic_of(graph)
    if zeros is None:
        return None

    def suits(goal: Node) -> bool:
        costs = cheapest_to(graph, goal)
        return len(costs) > 1 and not any(exceeds(h(node, goal), cost) for node, cost in costs.items())

    return list(filter(suits, zeros[-SMALL:])) or [zeros[-1]]


def is_weighted(graph: AnyGraph) -> bool:
    cost = cost_of(graph)
    return any(cost(a, b) != 1 for a in listed_nodes(graph) for b in graph.neighbors(a))


def cases_on(graph: AnyGraph, goals: list[Node] | None, cost: EdgeCost | None) -> tuple[Case, ...]:
    nodes = listed_nodes(graph)
    every_pair = len(nodes) * len(goals or nodes) <= SMALL**2
    count = max(4, min(_MOST_STARTS, _NODES_TO_SURVEY // len(nodes)))
    if every_pair:
        starts = nodes
    elif goals:  # few of all nodes are near the goal
        near = list(cheapest_to(graph, goals[-1]))
        starts = list(
            dict.fromkeys([*(near[2**n - 1] for n in range(len(near).bit_length())), *nodes[:count]])
        )
    else:
        lonely = [node for node in nodes if len(tuple(graph.neighbors(node))) < 2]
        starts = list(
            dict.fromkeys([*[node for node in nodes if node not in lonely[:2]][:count], *lonely[:2]])
        )
    found = [case for start in starts for case in _from(graph, start, goals or nodes, cost, every_pair)]
    return in_order_of_urgency(found) if every_pair else _sample(found)


def _sample(found: list[Case]) -> tuple[Case, ...]:
    """Return the farthest case, and one of each kind at each distance; then another, and so on."""
    turns: Counter[tuple[str, int | None]] = Counter()
    rounds = [(0, max(found, key=lambda case: case.moves or 0)._replace(kind="long"))]
    for case in sorted(found, key=lambda case: case.size if case.kind in ("trap", "none") else 0):
        turns[case.kind, case.moves] += 1
        near = (case.moves or 0) <= _FARTHEST
        wanted = 2 if not case.moves else _OF_A_KIND if near else int(case.kind == "trap")
        if turns[case.kind, case.moves] <= wanted:
            rounds.append((turns[case.kind, case.moves], case))
    # Only two rounds of the basic ones, which all come first: with costs, even they can be dear.
    chosen = [pair for pair in rounds if pair[0] <= 2 or pair[1].kind == "trap" or not pair[1].is_basic]
    return in_order_of_urgency(case for _, case in sorted(chosen, key=lambda pair: (pair[0], pair[1].size)))


def _from(
    graph: AnyGraph, start: Node, goals: list[Node], cost: EdgeCost | None, every_pair: bool
) -> Iterator[Case]:
    """Yield a case for each goal; or, on a large graph, for the first of each kind at each distance."""
    moves = cheapest(graph, start, lambda a, b: 1)
    least = cheapest(graph, start, cost) if cost else moves
    first_found = _never_improving(graph, start, cost) if cost else moves
    size = {node: position for position, node in enumerate(least)}
    given = set()
    for goal in goals:
        if goal not in moves:
            case = Case(graph, start, goal, None, len(moves), "none")
        else:
            kind = "same" if goal == start else "trap" if exceeds(first_found[goal], least[goal]) else "any"
            case = Case(graph, start, goal, int(moves[goal]), size[goal], kind)
        if every_pair or (case.kind, case.moves) not in given:
            given.add((case.kind, case.moves))
            yield case


def _never_improving(graph: AnyGraph, start: Node, cost: EdgeCost) -> dict[Node, float]:
    """Return what each node costs to a Dijkstra that keeps the first route it finds."""
    books = LowestFirst(graph.neighbors, start, cost, improves=False)
    while (node := books.best()) is not None:
        books.take(node, 0)
    return {node: claim.priority for node, claim in books.claims.items()}
