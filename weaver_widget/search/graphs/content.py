"""What a picture of a whole graph shows, and which graphs are too large for one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from ...texts import Phrase, number_text, phrase
from .edges import Cells, Edges
from .nodes import Node, Point

MOST_BOXES = 45  # more labelled boxes than this cannot be laid out legibly
MOST_BOXED_EDGES = 300
MOST_BOXED_CELLS = 150
MOST_ON_A_MAP = 10_000


@dataclass(frozen=True)
class Content:
    edges: Edges
    labels: Mapping[Node, str]
    h: Mapping[Node, float]  # of the nodes that show one
    roles: Mapping[Node, str]  # "start" or "goal"
    language: str
    positions: Mapping[Node, Point] | None = None
    cells: Cells | None = None

    @property
    def all_cost_one(self) -> bool:
        return all(cost == 1 for row in self.edges.values() for cost in row.values())


def too_large(nodes: int, most: int) -> Phrase | None:
    return phrase("graphs.too_many_nodes", n=partial(number_text, most)) if nodes > most else None


def too_large_for_boxes(edges: Edges | None, cells: Cells | None = None) -> Phrase | None:
    """Say why a graph cannot have a labelled box for each node. None is a graph too large to list."""
    most = MOST_BOXED_CELLS if cells else MOST_BOXES
    if edges is None or len(edges) > most:
        return phrase("graphs.too_many_nodes", n=most)
    if len({frozenset((a, b)) for a, row in edges.items() for b in row}) > MOST_BOXED_EDGES:
        return phrase("graphs.too_many_edges", n=MOST_BOXED_EDGES)
    return None
