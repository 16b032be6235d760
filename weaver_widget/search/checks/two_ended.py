"""The classic mistake in a search from both ends: to stop at a meeting in the middle of a layer."""

from ..frontiers import BothEnds
from .simulation import Observed


def stops_at_first_meeting(run: Observed) -> bool:
    """Tell whether a run is two breadth-first searches that end as soon as they meet.

    With a whole layer at a time, that gives a shortest path. So a longer one proves the mistake.
    """
    both = BothEnds(run.problem.graph.neighbors, run.start, run.goal)
    near, far = (end.found for end in both.ends)
    for step, node in enumerate(run.expanded, 1):
        if node in near and node in far:
            if step < len(run.expanded):
                return False
        elif both.end_of(node).allows(node):
            both.take(node, step)
        else:
            return False
    path = run.path or ()
    return run.ending == "cut_short" or any(
        node in near and node in far and (near[node].g, far[node].g) == (index, len(path) - 1 - index)
        for index, node in enumerate(path)
    )
