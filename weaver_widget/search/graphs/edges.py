"""Reading what a Graph is made from, and saying what is wrong with it."""

from collections.abc import Callable, Iterable, Mapping, Set
from math import isfinite
from typing import Any

from ...errors import WeaverError
from ...texts import phrase
from ...words.graph import WordGraph
from .nodes import Node, Point, can_be_node, checked_cost, checked_h, is_number, quoted

Edges = dict[Node, dict[Node, float]]  # every node is a key; an edge that goes both ways is in twice
# A grid's rows: the cost of entering each cell, or None for a wall.
Cells = tuple[tuple[int | None, ...], ...]

_FORMS = phrase("graphs.edges.forms", plain="{'S': ['A', 'B']}", weighted="{'S': {'A': 2, 'B': 5}}")


def is_networkx(graph: object) -> bool:
    return hasattr(graph, "get_edge_data") and hasattr(graph, "is_multigraph")


def read_edges(source: Any, directed: bool) -> Edges:
    if isinstance(source, WordGraph):
        return {word: dict.fromkeys(source.neighbors(word), 1) for word in source}
    if is_networkx(source):
        return {a: {b: _weight(source, a, b) for b in source.neighbors(a)} for a in source}
    if not isinstance(source, Mapping):
        raise WeaverError(phrase("graphs.edges.unknown", forms=_FORMS, value=quoted(source)))
    edges = {_node(a): _row(source, a) for a in source}
    for a, b, cost in [(a, b, cost) for a, row in edges.items() for b, cost in row.items()]:
        back = edges.setdefault(b, {})
        if not directed and back.setdefault(a, cost) != cost:
            raise WeaverError(
                phrase("graphs.edges.two_costs", a=quoted(a), b=quoted(b), there=cost, back=back[a])
            )
    return edges


def _weight(graph: Any, a: Node, b: Node) -> float:
    parallel = graph[a][b].values() if graph.is_multigraph() else [graph[a][b]]
    return min(checked_cost(edge.get("weight", 1), a, b) for edge in parallel)


def _node(node: object) -> Node:
    if not can_be_node(node):
        raise WeaverError(phrase("graphs.edges.bad_node", value=quoted(node), forms=_FORMS))
    return node


def _row(source: Mapping[Node, object], a: Node) -> dict[Node, float]:
    row = source[a]
    if isinstance(row, Mapping):
        return {_node(b): checked_cost(cost, a, b) for b, cost in row.items()}
    if isinstance(row, str | bytes) or not isinstance(row, Iterable):
        raise WeaverError(
            phrase("graphs.edges.bad_neighbors", node=quoted(a), forms=_FORMS, value=quoted(row))
        )
    # A set's own order changes from run to run, and the order of a search would change with it.
    neighbors = list(map(_node, sorted(row, key=repr) if isinstance(row, Set) else row))
    for b in neighbors:
        # As in {"S": [("A", 2)]}, which many textbooks write.
        is_pair = isinstance(b, tuple) and len(b) == 2 and type(b[0]) is type(a)
        if is_pair and not isinstance(a, tuple) and b not in source:
            meant = f"{{{quoted(a)}: {{{quoted(b[0])}: {quoted(b[1])}}}}}"
            raise WeaverError(phrase("graphs.edges.pair", value=quoted(b), meant=meant))
    return dict.fromkeys(neighbors, 1)


def read_heuristic(table: object, edges: Edges, spelled: Callable[[Node], Node]) -> dict[Node, float]:
    values = _for_each_node(table, edges, spelled, "heuristic")
    return {node: checked_h(values[node], node) for node in edges}


def read_positions(table: object, edges: Edges, spelled: Callable[[Node], Node]) -> dict[Node, Point]:
    at: dict[Point, Node] = {}
    for node, place in _for_each_node(table, edges, spelled, "positions").items():
        pair = list(place) if isinstance(place, Iterable) else []
        if len(pair) != 2 or not all(is_number(part) and isfinite(part) for part in pair):
            raise WeaverError(phrase("graphs.option.bad_position", node=quoted(node), value=quoted(place)))
        other = at.setdefault((float(pair[0]), float(pair[1])), node)
        if other != node:
            raise WeaverError(
                phrase("graphs.option.same_position", a=quoted(other), b=quoted(node), value=quoted(place))
            )
    return {node: point for point, node in at.items()}


def _for_each_node(
    table: object, edges: Edges, spelled: Callable[[Node], Node], name: str
) -> dict[Node, Any]:
    if not isinstance(table, Mapping):
        raise WeaverError(phrase(f"graphs.option.{name}", value=quoted(table)))
    values = {spelled(node): value for node, value in table.items()}
    for node in edges:
        if node not in values:
            raise WeaverError(phrase("graphs.option.missing", option=name, node=quoted(node)))
    return values
