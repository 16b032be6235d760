"""From a Problem to what a picture of its whole graph shows."""

from collections.abc import Iterable
from dataclasses import replace

from ...errors import WeaverError
from ...texts import Phrase
from .access import nodes_of
from .boxes import in_boxes
from .content import MOST_BOXED_CELLS, MOST_BOXES, MOST_ON_A_MAP, Content, too_large, too_large_for_boxes
from .drawing import Drawing
from .edges import Edges
from .nodes import Node, checked_h
from .problem import Problem


def why_not_drawn(problem: Problem, start: Node, goal: Node) -> Phrase | None:
    """Say why neither boxes nor a map can show the whole graph, if so."""
    if problem.positions or problem.cells:
        return too_large(len(problem.graph), MOST_ON_A_MAP)
    return too_large_for_boxes(_edges(problem, start, goal, MOST_BOXES))


def content_of(problem: Problem, start: Node, goal: Node, language: str) -> Content | None:
    """Return what a picture of the whole graph shows, without h; or None if it is too large for one."""
    if why_not_drawn(problem, start, goal):
        return None
    return _content(problem, _edges(problem, start, goal, MOST_ON_A_MAP) or {}, start, goal, language)


def draw(problem: Problem, start: Node, goal: Node, language: str, show_h: bool) -> Drawing:
    """Draw a box for each node, a grid's cells too, or raise WeaverError if there are too many."""
    edges = _edges(problem, start, goal, MOST_BOXED_CELLS if problem.cells else MOST_BOXES)
    if edges is None:
        raise WeaverError(too_large_for_boxes(edges, problem.cells))
    h = estimates(problem, edges, goal) if show_h else {}
    return in_boxes(replace(_content(problem, edges, start, goal, language), h=h))


def estimates(problem: Problem, nodes: Iterable[Node], goal: Node) -> dict[Node, float]:
    """Return h for each node. Words of another length than the goal have none."""
    fitting = (node for node in nodes if problem.words is None or len(node) == len(goal))
    return {node: checked_h(problem.heuristic(node, goal), node) for node in fitting}


def _content(problem: Problem, edges: Edges, start: Node, goal: Node, language: str) -> Content:
    labels = {node: problem.label(node) for node in edges}
    roles = {start: "start", goal: "goal"}
    return Content(edges, labels, {}, roles, language, problem.positions, problem.cells)


def _edges(problem: Problem, start: Node, goal: Node, most: int) -> Edges | None:
    nodes = nodes_of(problem.graph, start, goal, most=most)
    if nodes is None:
        return None
    return {a: {b: problem.cost(a, b) for b in problem.graph.neighbors(a)} for a in nodes}
