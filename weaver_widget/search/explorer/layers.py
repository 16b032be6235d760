"""A search in columns, one for each layer of its tree: the picture of a graph too large to draw whole."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..graphs.nodes import Node
from ..recording.result import Result
from .tree import LayerKey, Placement

_ROWS = 10  # for labels of one line
_FEWEST_ROWS = 4
# A layer of up to so many nodes gives this share of its rows to names. The other nodes are dots.
_NAMED_SHARES = ((24, 0.8), (45, 0.7), (120, 0.5))
_LEAST_NAMED_SHARE = 0.4


class Layer(NamedTuple):
    key: LayerKey
    named: list[Node]  # drawn with their labels
    crowd: list[Node]  # the others, drawn as dots


def rows_for(label_lines: int) -> int:
    """Return how many labels a column has room for."""
    return max(_FEWEST_ROWS, 2 * _ROWS // (label_lines + 1))


def layers_of(run: Result, placements: Iterable[Placement], rows: int, path: Iterable[Node]) -> list[Layer]:
    """Return the layers out from the start, then any layers of a two-ended search in towards the goal.

    Where not every node can be named, those of ``path`` are among the first.
    """
    groups: defaultdict[LayerKey, dict[Node, None]] = defaultdict(dict)
    for placement in placements:
        groups[placement.layer][placement.node] = None
    wanted = {run.start, run.goal, *run.highlighted}
    on_the_path, expanded = set(path), set(run.expanded)

    def importance(node: Node) -> tuple[bool, bool, bool]:
        return node in wanted, node in on_the_path, node in expanded

    layers = []
    for key in sorted(groups, key=lambda key: (key.from_goal, -key.depth if key.from_goal else key.depth)):
        nodes = groups[key]
        named = set(sorted(nodes, key=importance, reverse=True)[: _most_named(len(nodes), rows)])
        layers.append(Layer(key, [n for n in nodes if n in named], [n for n in nodes if n not in named]))
    return layers


def _most_named(nodes: int, rows: int) -> int:
    if nodes <= rows:
        return nodes
    return int(rows * next((share for most, share in _NAMED_SHARES if nodes <= most), _LEAST_NAMED_SHARE))
