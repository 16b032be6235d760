"""The whole picture of any small graph, for one search on it."""

from collections.abc import Mapping

from ...errors import WeaverError
from ...texts import Phrase
from .access import cost_of, goals_of, has_heuristic, heuristic_of, label, nodes_of, unwrapped, words_of
from .drawing import Drawing
from .graph import Graph, own_positions
from .reading import Edges
from .sketch import MOST_DRAWN_NODES, sketch, too_large
from .values import AnyGraph, Node


def why_not_drawn(graph: AnyGraph, start: Node, goal: Node) -> Phrase | None:
    return too_large(_edges(graph, start, goal))


def draw(
    graph: AnyGraph, start: Node, goal: Node, language: str, h: Mapping[Node, float] | None = None
) -> Drawing:
    """Draw a graph with the given values of h, or else with those of its own heuristic."""
    real, edges = unwrapped(graph), _edges(graph, start, goal)
    if edges is None or too_large(edges):
        raise WeaverError(too_large(edges))
    if h is None:
        h, guess = {}, heuristic_of(graph)
        if has_heuristic(graph) and goal in (goals_of(graph) or [goal]):
            h = {node: guess(node, goal) for node in edges if not words_of(graph) or len(node) == len(goal)}
    names = {node: label(graph, node) for node in edges}
    positions = own_positions(real) if isinstance(real, Graph) else None
    return sketch(edges, names, h, {start: "start", goal: "goal"}, positions, language)


def _edges(graph: AnyGraph, start: Node, goal: Node) -> Edges | None:
    nodes = nodes_of(graph, start, goal, most=MOST_DRAWN_NODES)
    if nodes is None:
        return None
    cost = cost_of(graph)
    return {a: {b: cost(a, b) for b in unwrapped(graph).neighbors(a)} for a in nodes}
