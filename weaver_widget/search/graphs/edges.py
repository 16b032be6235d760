"""Reading what a Graph is made from, and saying what is wrong with it."""

from collections.abc import Callable, Iterable, Mapping, Set
from math import isfinite
from typing import Any

from ...errors import WeaverError
from ...words.graph import WordGraph
from .nodes import Node, Point, can_be_node, checked_cost, checked_h, is_number, quoted

Edges = dict[Node, dict[Node, float]]  # every node is a key; an edge that goes both ways is in twice

_FORMS = "{'S': ['A', 'B']} or {'S': {'A': 2, 'B': 5}}"


def is_networkx(graph: object) -> bool:
    return hasattr(graph, "get_edge_data") and hasattr(graph, "is_multigraph")


def read_edges(source: Any, directed: bool) -> Edges:
    if isinstance(source, WordGraph):
        return {word: dict.fromkeys(source.neighbors(word), 1) for word in source}
    if is_networkx(source):
        return {a: {b: _weight(source, a, b) for b in source.neighbors(a)} for a in source}
    if not isinstance(source, Mapping):
        raise WeaverError(
            f"Graph takes a dict such as {_FORMS}, a networkx graph or a WordGraph, not {quoted(source)}."
        )
    edges = {_node(a): _row(source, a) for a in source}
    for a, b, cost in [(a, b, cost) for a, row in edges.items() for b, cost in row.items()]:
        back = edges.setdefault(b, {})
        if not directed and back.setdefault(a, cost) != cost:
            raise WeaverError(
                f"The edge between {quoted(a)} and {quoted(b)} costs {cost} one way and {back[a]} the other. "
                "Give it one cost, or pass directed=True."
            )
    return edges


def _weight(graph: Any, a: Node, b: Node) -> float:
    parallel = graph[a][b].values() if graph.is_multigraph() else [graph[a][b]]
    return min(checked_cost(edge.get("weight", 1), a, b) for edge in parallel)


def _node(node: object) -> Node:
    if not can_be_node(node):
        raise WeaverError(
            f"{quoted(node)} cannot be a node. Use a text, a number or a tuple, as in {_FORMS}."
        )
    return node


def _row(source: Mapping[Node, object], a: Node) -> dict[Node, float]:
    row = source[a]
    if isinstance(row, Mapping):
        return {_node(b): checked_cost(cost, a, b) for b, cost in row.items()}
    if isinstance(row, str | bytes) or not isinstance(row, Iterable):
        raise WeaverError(
            f"The neighbours of {quoted(a)} must be a list or a dict, as in {_FORMS}, not {quoted(row)}."
        )
    # A set's own order changes from run to run, and the order of a search would change with it.
    neighbors = list(map(_node, sorted(row, key=repr) if isinstance(row, Set) else row))
    for b in neighbors if not isinstance(a, tuple) else ():
        if isinstance(b, tuple) and len(b) == 2 and type(b[0]) is type(a) and b not in source:
            raise WeaverError(
                f"{quoted(b)} looks like a neighbour and its cost: write "
                f"{{{quoted(a)}: {{{quoted(b[0])}: {quoted(b[1])}}}}}. If it is a node, make it a key too."
            )
    return dict.fromkeys(neighbors, 1)


def read_heuristic(table: object, edges: Edges, spelled: Callable[[Node], Node]) -> dict[Node, float]:
    form = "a function (node, goal) or a dict {node: number}"
    values = _for_each_node(table, edges, spelled, "heuristic", form)
    return {node: checked_h(values[node], node) for node in edges}


def read_positions(table: object, edges: Edges, spelled: Callable[[Node], Node]) -> dict[Node, Point]:
    at: dict[Point, Node] = {}
    for node, place in _for_each_node(table, edges, spelled, "positions", "a dict {node: (x, y)}").items():
        pair = list(place) if isinstance(place, Iterable) else []
        if len(pair) != 2 or not all(is_number(part) and isfinite(part) for part in pair):
            raise WeaverError(f"positions= puts {quoted(node)} at {quoted(place)}, which is no (x, y).")
        other = at.setdefault((float(pair[0]), float(pair[1])), node)
        if other != node:
            raise WeaverError(f"positions= puts both {quoted(other)} and {quoted(node)} at {quoted(place)}.")
    return {node: point for point, node in at.items()}


def _for_each_node(
    table: object, edges: Edges, spelled: Callable[[Node], Node], name: str, form: str
) -> dict[Node, Any]:
    if not isinstance(table, Mapping):
        raise WeaverError(f"{name}= takes {form}, not {quoted(table)}.")
    values = {spelled(node): value for node, value in table.items()}
    for node in edges:
        if node not in values:
            raise WeaverError(f"{name}= has nothing for the node {quoted(node)}.")
    return values
