"""Where a search's words are drawn, in the explorer and its static picture alike."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..graphs.access import heuristic_of
from ..graphs.boxes import in_boxes
from ..graphs.content import too_large_for_boxes
from ..graphs.drawing import Drawing
from ..graphs.nodes import Node
from ..graphs.problem import problem_for
from ..graphs.whole import content_of, estimates
from ..recording.outcome import Result
from ..recording.values import Way

ROWS = 10  # a layer with more words than this is crowded
# Up to so many words, a layer names so many; the fewer the dots, the more room for names.
_NAMED = ((ROWS, ROWS), (24, 8), (45, 7), (120, 5))
_FEWEST_NAMED = 4


class Layer(NamedTuple):
    depth: int
    from_goal: bool
    named: list[Node]
    crowd: list[Node]  # drawn as dots


def whole_drawing(run: Result) -> Drawing | None:
    """Draw the graph itself if it is small, with the costs and the h that the search went by."""
    content = content_of(problem_for(run.graph).with_cost(run.edge_cost), run.start, run.goal, run.language)
    if content is None or too_large_for_boxes(content.edges):
        return None
    used = {entry.word: entry.h for entry in run.recording.frontiers.entries.values() if entry.h is not None}
    own = heuristic_of(run.graph)
    try:
        is_own = all(own(word, run.goal) == h for word, h in used.items())
    except Exception:  # the graph's heuristic need not serve this goal
        is_own = False
    problem = problem_for(run.graph)
    if is_own and problem.has_heuristic and run.goal in (problem.goals or [run.goal]):
        used = estimates(problem, content.edges, run.goal)
    return in_boxes(replace(content, h=used))


def tree_of(run: Result) -> tuple[list[Way], list[tuple[int, int]]]:
    """Return the ways and when each is placed. A ladder's words that no step showed join in at the end."""
    ways, placed = list(run.recording.ways), list(run.recording.placed)
    last = {ways[way].word: way for _, way in placed}
    end, before = len(run.recording.taken) + 1, None
    for word in run.ladder or (run.start,):
        if word not in last:
            above = None if before is None else ways[before]
            last[word] = len(ways)
            ways.append(
                Way(word, before, above.moves + 1 if above else 0, bool(above and above.from_goal), False)
            )
            placed.append((end, last[word]))
        before = last[word]
    return ways, placed


def layers_of(run: Result, ways: Iterable[Way]) -> list[Layer]:
    """Return the layers out from the start, then any layers of a two-ended search in towards the goal."""
    groups: defaultdict[tuple[bool, int], dict[Node, None]] = defaultdict(dict)
    for way in ways:
        groups[way.from_goal, way.moves][way.word] = None
    key_words = {run.start, run.goal, *(run.ladder or ())}
    expanded = {entry.word for entry in run.recording.taken}
    layers = []
    for from_goal, depth in sorted(groups, key=lambda key: (key[0], -key[1] if key[0] else key[1])):
        words = groups[from_goal, depth]
        room = next((named for most, named in _NAMED if len(words) <= most), _FEWEST_NAMED)
        chosen = set(sorted(words, key=lambda word: (word not in key_words, word not in expanded))[:room])
        named, crowd = ([word for word in words if (word in chosen) is wanted] for wanted in (True, False))
        layers.append(Layer(depth, from_goal, named, crowd))
    return layers
