"""Arranging a trace's words in columns, for the explorer and its static picture alike."""

from collections import defaultdict
from typing import NamedTuple

from .tracing import Trace

ROWS = 10  # a layer with more words than this is crowded
# Up to so many words, a layer names so many; the fewer the dots, the more room for names.
_NAMED = ((ROWS, ROWS), (24, 8), (45, 7), (120, 5))
_FEWEST_NAMED = 4


class Layer(NamedTuple):
    depth: int
    from_goal: bool
    named: list[str]
    crowd: list[str]  # drawn as dots


def layers_of(run: Trace) -> list[Layer]:
    """Return the layers out from the start, then any layers of a two-ended search in towards the goal."""
    groups = defaultdict(list)
    for word, node in run._recording.nodes.items():
        groups[node.from_goal, node.depth].append(word)
    key_words = {run.start, run.goal, *(run.ladder or ())}
    expanded = set(run._recording.steps)
    layers = []
    for from_goal, depth in sorted(groups, key=lambda key: (key[0], -key[1] if key[0] else key[1])):
        words = groups[from_goal, depth]
        room = next((named for most, named in _NAMED if len(words) <= most), _FEWEST_NAMED)
        chosen = set(sorted(words, key=lambda word: (word not in key_words, word not in expanded))[:room])
        named, crowd = ([word for word in words if (word in chosen) is wanted] for wanted in (True, False))
        layers.append(Layer(depth, from_goal, named, crowd))
    return layers
