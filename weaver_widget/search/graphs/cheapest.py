"""The true costs in any graph, to judge searches and heuristics by."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sized
from heapq import heappop, heappush
from itertools import count

from ...errors import WeaverError
from ...texts import phrase
from .access import MOST_NODES, nodes_of, unwrapped
from .nodes import AnyGraph, EdgeCost, Ladder, Node

_Edges = Callable[[Node], Iterable[tuple[Node, float]]]


def cheapest(graph: AnyGraph, source: Node, cost: EdgeCost, *, until: Node = None) -> dict[Node, float]:
    """Return the least cost from the source to each node, cheapest first, and no further than ``until``."""
    return _dijkstra(graph, _forwards(graph, cost), source, until)[0]


def cheapest_to(graph: AnyGraph, goal: Node, cost: EdgeCost) -> dict[Node, float]:
    """Return the least cost to the goal from each node that can reach it, cheapest first."""
    nodes = nodes_of(graph, goal, most=_node_limit(graph))
    if nodes is None:
        raise _endless()
    forwards, backwards = _forwards(graph, cost), defaultdict(list)
    for a in nodes:
        for b, edge_cost in forwards(a):
            backwards[b].append((a, edge_cost))
    return _dijkstra(graph, backwards.__getitem__, goal, None)[0]


def cheapest_ladder(graph: AnyGraph, start: Node, goal: Node, cost: EdgeCost) -> Ladder | None:
    """Return a cheapest path, both ends included, or None if there is none."""
    _, came_from = _dijkstra(graph, _forwards(graph, cost), start, goal)
    if goal not in came_from:
        return None
    ladder = [goal]
    while ladder[-1] != start:
        ladder.append(came_from[ladder[-1]])
    return tuple(reversed(ladder))


def _forwards(graph: AnyGraph, cost: EdgeCost) -> _Edges:
    neighbors = unwrapped(graph).neighbors
    return lambda a: [(b, cost(a, b)) for b in neighbors(a)]


def _dijkstra(
    graph: AnyGraph, edges: _Edges, source: Node, until: Node
) -> tuple[dict[Node, float], dict[Node, Node]]:
    costs: dict[Node, float] = {}
    came_from: dict[Node, Node] = {}
    most, order = _node_limit(graph), count(1)
    heap: list[tuple[float, int, Node, Node]] = [(0, 0, source, None)]
    while heap and until not in costs:
        so_far, _, node, parent = heappop(heap)
        if node not in costs:
            if len(costs) == most:
                raise _endless()
            costs[node], came_from[node] = so_far, parent
            for neighbor, edge_cost in edges(node):
                if neighbor not in costs:
                    heappush(heap, (so_far + edge_cost, next(order), neighbor, node))
    return costs, came_from


def _node_limit(graph: AnyGraph) -> int:
    """Return how many nodes to visit before the graph is taken to be endless."""
    real = unwrapped(graph)
    return max(len(real), MOST_NODES) if isinstance(real, Sized) else MOST_NODES


def _endless() -> WeaverError:
    return WeaverError(phrase("graphs.endless", n=MOST_NODES))
