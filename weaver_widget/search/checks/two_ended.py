"""The classic mistake in a search from both ends: to stop at a meeting in the middle of a layer."""

from collections.abc import Sequence

from ..frontiers import BothEnds, LowestFirst
from ..graphs.nodes import Node
from .simulation import Observed


def meets_within_a_layer(runs: Sequence[Observed]) -> bool:
    """Tell whether every run ends at its first meeting, and some run changes ends within a layer."""
    changes = [_changes_within_layers(run) for run in runs]
    return None not in changes and any(changes)


def _changes_within_layers(run: Observed) -> int | None:
    """Return None unless the run is two breadth-first searches that end as soon as they meet."""
    both = BothEnds(run.problem.graph.neighbors, run.start, run.goal)
    changes, previous = 0, None
    for step, node in enumerate(run.expanded, 1):
        if all(node in end.found for end in both.ends):
            if step < len(run.expanded):
                return None
            break
        end = both.end_of(node)
        if not end.allows(node):
            return None
        if previous and previous[0] is not end:
            changes += _is_within_a_layer(*previous)
        previous = end, node
        both.take(node, step)
    return changes if run.ending == "cut_short" or _joins_the_two_routes(both, run) else None


def _is_within_a_layer(end: LowestFirst, last_taken: Node) -> bool:
    return end.best() is not None and end.found[end.best()].g == end.found[last_taken].g


def _joins_the_two_routes(both: BothEnds, run: Observed) -> bool:
    """Tell whether the path is the two ends' own routes to a node that both have found."""
    near, far = (end.found for end in both.ends)
    path = run.path or ()
    return any(
        node in near and node in far and (near[node].g, far[node].g) == (index, len(path) - 1 - index)
        for index, node in enumerate(path)
    )
