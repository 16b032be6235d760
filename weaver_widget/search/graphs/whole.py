"""The whole picture of any small graph, for one search on it."""

from collections.abc import Mapping

from ...errors import WeaverError
from ...texts import Phrase
from .access import cost_of, goals_of, has_heuristic, heuristic_of, label, nodes_of, unwrapped, words_of
from .drawing import Drawing
from .edges import Edges
from .graph import Graph, own_positions
from .nodes import AnyGraph, EdgeCost, Heuristic, Node, checked_h
from .sketch import MOST_DRAWN_NODES, sketch, too_large


def why_not_drawn(graph: AnyGraph, start: Node, goal: Node) -> Phrase | None:
    return too_large(_edges(graph, start, goal))


def draw(
    graph: AnyGraph,
    start: Node,
    goal: Node,
    language: str,
    h: Mapping[Node, float] | None = None,
    cost: EdgeCost | None = None,
) -> Drawing:
    """Draw a graph with the given costs and values of h, or else with its own."""
    real, edges = unwrapped(graph), _edges(graph, start, goal, cost)
    if edges is None or too_large(edges):
        raise WeaverError(too_large(edges))
    if h is None:
        known = has_heuristic(graph) and goal in (goals_of(graph) or [goal])
        h = guesses(graph, start, goal, heuristic_of(graph)) if known else {}
    names = {node: label(graph, node) for node in edges}
    positions = own_positions(real) if isinstance(real, Graph) else None
    return sketch(edges, names, h, {start: "start", goal: "goal"}, positions, language)


def guesses(graph: AnyGraph, start: Node, goal: Node, heuristic: Heuristic) -> dict[Node, float]:
    """Return h for each node of a graph that can be drawn. Words unlike the goal in length have none."""
    nodes = nodes_of(graph, start, goal, most=MOST_DRAWN_NODES) or ()
    fitting = (node for node in nodes if words_of(graph) is None or len(node) == len(goal))
    return {node: checked_h(heuristic(node, goal), node) for node in fitting}


def _edges(graph: AnyGraph, start: Node, goal: Node, cost: EdgeCost | None = None) -> Edges | None:
    nodes = nodes_of(graph, start, goal, most=MOST_DRAWN_NODES)
    if nodes is None:
        return None
    cost = cost or cost_of(graph)
    return {a: {b: cost(a, b) for b in unwrapped(graph).neighbors(a)} for a in nodes}
