"""From a Capture to Findings: the frontier, the tree, the scores and the order, found in that order."""

from math import inf
from typing import NamedTuple

from ...graphs.access import nodes_of
from ...graphs.nodes import Node
from ...graphs.problem import Problem
from ..capture.snapshots import Capture
from ..model import FrontierOrder
from .frontier import Frontier, find_frontier
from .numbers import Column, tabulate
from .order import find_order
from .scores import Scores, name_scores
from .tree import Tree, find_tree


class Findings(NamedTuple):
    frontier: Frontier
    tree: Tree
    scores: Scores  # with a row for each item, and then one for each step
    order: FrontierOrder
    priced: bool  # whether g counts Dijkstra's price of uncommon words
    own_costs: bool  # whether it may go by costs that are not the graph's


def identify(
    capture: Capture,
    problem: Problem,
    start: Node,
    goal: Node,
    uses_h: bool = False,
    named: str | None = None,
) -> Findings | None:
    """Return what a capture of at least one step shows, or None if its expansions are no search.

    ``uses_h`` tells whether the search called the graph's heuristic. ``named`` is the user's ``frontier=``.
    """
    frontier = find_frontier(capture, problem.holds, named)
    tree = find_tree(capture, frontier, goal)
    begins_at_an_end = capture.steps[0].node in (start, goal)
    if (
        not begins_at_an_end
        or _has_stray_step(frontier, tree)
        or _lists_the_graph(capture, frontier, problem)
    ):
        return None

    def is_lowest(column: Column) -> bool:
        return frontier.rule in ("heap", "lowest") and frontier.takes_lowest(without_gaps(column))

    numbers = tabulate(capture, frontier, tree, problem, goal, uses_h)
    scores = name_scores(numbers, is_lowest)
    order = find_order(frontier, capture.items, list(map(without_gaps, scores.keys)))
    # The way of counting that g agrees with. There is none if the search has costs of its own.
    counted_as = scores.g and numbers.find(scores.g, [numbers.cost, numbers.dijkstra_cost, numbers.moves])
    return Findings(
        frontier, tree, scores, order, priced=counted_as is numbers.dijkstra_cost, own_costs=not counted_as
    )


def without_gaps(column: Column) -> list[float]:
    """Return a column to compare by. A row without a number comes last."""
    return [inf if value is None else value for value in column]


def _has_stray_step(frontier: Frontier, tree: Tree) -> bool:
    """Tell whether a node was expanded that no step had found, and that came from no frontier."""
    return any(route is None and frontier.taken[step] is None for step, route in enumerate(tree.of_step))


def _lists_the_graph(capture: Capture, frontier: Frontier, problem: Problem) -> bool:
    """Tell whether the expansions are a plain loop over all the graph's nodes."""
    nodes = tuple(step.node for step in capture.steps)
    is_plain_loop = not frontier.nodes and all(step.caller is None for step in capture.steps)
    return is_plain_loop and len(nodes) > 1 and nodes_of(problem.graph, most=len(nodes)) == nodes
