"""What a graph's picture says: which texts go in its nodes and on its edges, and how much room they get."""

from collections.abc import Mapping, Sequence
from math import inf
from statistics import median
from textwrap import wrap

from ...errors import WeaverError
from ...texts import Phrase, number_text, phrase, say
from ...words.spelling import excerpt
from .drawing import Drawing, Edge, Text
from .edges import Edges
from .layout import arrange, follow
from .nodes import Node, Point, is_number
from .routing import Link, set_out

MOST_DRAWN_NODES = 45
_MOST_DRAWN_EDGES = 300
_LETTERS_A_LINE = 14
_LONGEST_NAME = 120


def too_large(edges: Edges | None) -> Phrase | None:
    """Say why a graph cannot be drawn whole, if so. None stands for one with too many nodes to read."""
    if edges is None or len(edges) > MOST_DRAWN_NODES:
        return phrase("graphs.too_many_nodes", n=MOST_DRAWN_NODES)
    if len({frozenset((a, b)) for a, row in edges.items() for b in row}) > _MOST_DRAWN_EDGES:
        return phrase("graphs.too_many_edges", n=_MOST_DRAWN_EDGES)
    return None


def all_cost_one(edges: Edges) -> bool:
    return all(cost == 1 for row in edges.values() for cost in row.values())


def figure_text(number: float, language: str) -> str:
    return number_text(float(number), language) if abs(number) < inf else "−" * (number < 0) + "∞"


def sketch(
    edges: Edges,
    names: Mapping[Node, str],
    h: Mapping[Node, float],
    roles: Mapping[Node, str],
    positions: Mapping[Node, Point] | None,
    language: str,
) -> Drawing:
    """Set a graph out. ``roles`` marks a node as "start" or "goal"."""
    nodes = sorted(edges, key=lambda node: (0, node, "") if is_number(node) else (1, 0, names[node]))
    texts = [_texts(names[node], h.get(node), roles.get(node), language) for node in nodes]
    sizes = [
        complex(max(36, *(text.extent.real + 18 for text in own)), sum(text.extent.imag for text in own) + 12)
        for own in texts
    ]
    drawn = _edges(edges, nodes, language)
    links = [Link(edge.source, edge.target, edge.cost.extent + 6 if edge.cost else 0) for edge in drawn]
    # What two neighbours need, side by side and one above the other.
    room = complex(median(size.real for size in sizes), median(size.imag for size in sizes)) + 44 + 40j
    room += max((link.cost_size for link in links), key=abs, default=0) * 0.8
    if positions:
        given = [complex(positions[node][0], -positions[node][1]) for node in nodes]
        points = [point * room.imag for point in follow(given)]
    else:
        pairs = tuple(sorted({(min(a, b), max(a, b)) for a, b, _ in links if a != b}))
        shape = arrange(len(nodes), pairs, nodes.index(next(iter(edges))))
        points = [complex(point.real * room.real, point.imag * room.imag) for point in shape]
    page = set_out(points, sizes, links)
    if page is None:
        raise WeaverError(phrase("graphs.crowded"))
    return Drawing(tuple(nodes), tuple(names[node] for node in nodes), page, texts, drawn, roles)


def _texts(name: str, h: float | None, role: str | None, language: str) -> list[Text]:
    plain = excerpt(name, _LONGEST_NAME)
    lines = wrap(plain, max(_LETTERS_A_LINE, *map(len, plain.split()), 0), break_on_hyphens=False)
    return [
        *([Text("role", say(language, f"graphs.{role}"))] if role else []),
        *(Text("name", line) for line in lines or [" "]),
        *([] if h is None else [Text("h", f"h={figure_text(h, language)}")]),
    ]


def _edges(edges: Edges, nodes: Sequence[Node], language: str) -> list[Edge]:
    """Return one edge for two that go opposite ways at the same cost."""
    priced, drawn = not all_cost_one(edges), []
    for source, a in enumerate(nodes):
        for target, b in enumerate(nodes):
            if b in edges[a]:
                both_ways = edges[b].get(a) == edges[a][b]
                cost = Text("cost", figure_text(edges[a][b], language)) if priced else None
                if source <= target or not both_ways:
                    drawn.append(Edge(source, target, both_ways, cost))
    return drawn
