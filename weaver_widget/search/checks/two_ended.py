"""The classic mistake in a search from both ends: to stop at a meeting in the middle of a layer."""

from collections.abc import Sequence

from ..frontiers import BothEnds, LowestFirst
from ..graphs.nodes import Node
from ..graphs.problem import Problem
from .simulation import Observed


def meets_too_early(problem: Problem, runs: Sequence[Observed]) -> bool:
    """Tell whether every run stopped at its first meeting, and the first run changed ends within a layer."""
    changes = [_changes_within_layers(problem, run) for run in runs]
    return None not in changes and bool(changes[0])


def _changes_within_layers(problem: Problem, run: Observed) -> int | None:
    """Count the changes of end within a layer, or return None if the run is not of this kind of search."""
    both = BothEnds(problem.graph.neighbors, run.start, run.goal)
    changes, previous = 0, None
    for step, node in enumerate(run.expanded, 1):
        if all(node in end.found for end in both.ends):
            if step < len(run.expanded):
                return None  # it went on after the ends had met
            break
        if not both.end_of(node).allows(node):
            return None
        if previous and previous[0] is not both.end_of(node):
            changes += _is_within_layer(*previous)
        previous = both.end_of(node), node
        both.take(node, step)
    return changes if run.ending == "cut_short" or _passes_a_meeting(both, run) else None


def _is_within_layer(end: LowestFirst, last_taken: Node) -> bool:
    return end.best() is not None and end.found[end.best()].g == end.found[last_taken].g


def _passes_a_meeting(both: BothEnds, run: Observed) -> bool:
    """Tell whether the path is the two ends' own routes to a node that both have found."""
    near, far = (end.found for end in both.ends)
    path = run.path or ()
    return any(
        node in near and node in far and (near[node].g, far[node].g) == (index, len(path) - 1 - index)
        for index, node in enumerate(path)
    )
