"""Making a Drawing: which texts go in each node's box and on each edge, and where the boxes go."""

from collections.abc import Sequence
from statistics import median
from textwrap import wrap

from ...errors import WeaverError
from ...texts import phrase, say
from .content import Content, too_large_for_boxes
from .display import label_lines, one_line, rounded
from .drawing import Drawing, Edge
from .edges import Cells
from .geometry import Box
from .layout import arrange
from .nodes import Node, is_number
from .positions import page_at
from .routing import Link, Page, set_out, straight_line
from .svg import Text, extent_of

_LETTERS_A_LINE = 14
_LONGEST_NAME = 120
_PADDING = 14 + 10j
_BETWEEN_CELLS = 14 + 14j


def in_boxes(content: Content) -> Drawing:
    """Lay out a graph, or raise WeaverError if it is too large or too crowded."""
    if reason := too_large_for_boxes(content.edges, content.cells):
        raise WeaverError(reason)
    if content.cells:
        return _grid_in_boxes(content, content.cells)
    labels = content.labels
    # Numbers by size, then the rest by label. A screen reader lists a quiz's nodes in this order.
    nodes = sorted(content.edges, key=lambda node: (0, node, "") if is_number(node) else (1, 0, labels[node]))
    texts = [_texts(content, node) for node in nodes]
    sizes = list(map(_size, texts))
    edges = _edges(content, nodes)
    links = [Link(edge.source, edge.target, edge.cost.extent + 6 if edge.cost else 0) for edge in edges]
    if content.positions:
        given = [complex(content.positions[node][0], -content.positions[node][1]) for node in nodes]
        page = page_at(given, sizes, links)
    else:
        page = set_out(_arranged(sizes, links, first=nodes.index(next(iter(content.edges)))), sizes, links)
    if page is None:
        raise WeaverError(phrase("graphs.crowded"))
    return Drawing(
        tuple(nodes), _names(content, nodes), not content.all_cost_one, page, texts, edges, content.roles
    )


def _arranged(sizes: Sequence[complex], links: Sequence[Link], first: int) -> list[complex]:
    # What two neighbours need, side by side and one above the other.
    room = complex(median(size.real for size in sizes), median(size.imag for size in sizes)) + 44 + 40j
    room += max((link.cost_size for link in links), key=abs, default=0) * 0.8
    pairs = tuple(sorted({(min(a, b), max(a, b)) for a, b, _ in links if a != b}))
    return [complex(at.real * room.real, at.imag * room.imag) for at in arrange(len(sizes), pairs, first)]


def _grid_in_boxes(content: Content, cells: Cells) -> Drawing:
    """Give every cell a box of one size. The cost of entering a cell is written in it."""
    nodes = sorted(content.edges)
    index = {node: number for number, node in enumerate(nodes)}
    texts = [_texts(content, node) for node in nodes]
    for own, (row, column) in zip(texts, nodes, strict=True):
        if cells[row][column] != 1:
            own.append(Text("cell-cost", say(content.language, "graphs.cell_cost", cost=cells[row][column])))
    size = complex(max(_size(own).real for own in texts), max(_size(own).imag for own in texts))
    pitch = size + _BETWEEN_CELLS

    def box(row: int, column: int, size: complex) -> Box:
        return Box(complex(column * pitch.real, row * pitch.imag), size)

    boxes = [box(row, column, size) for row, column in nodes]
    walls = [box(r, c, pitch) for r, row in enumerate(cells) for c, cost in enumerate(row) if cost is None]
    edges = [Edge(index[a], index[b], True, None) for a in nodes for b in content.edges[a] if a < b]
    lines = [straight_line(boxes[edge.source], boxes[edge.target]) for edge in edges]
    page = Page(boxes, lines, [None] * len(edges), walls)
    names = _names(content, nodes)
    return Drawing(tuple(nodes), names, not content.all_cost_one, page, texts, edges, content.roles)


def _names(content: Content, nodes: Sequence[Node]) -> tuple[str, ...]:
    return tuple(one_line(content.labels[node], _LONGEST_NAME) for node in nodes)


def _size(texts: list[Text]) -> complex:
    size = extent_of(texts) + _PADDING
    return complex(max(36, size.real), size.imag)


def _texts(content: Content, node: Node) -> list[Text]:
    lines = label_lines(content.labels[node], _LONGEST_NAME)
    if len(lines) == 1 and len(lines[0]) > _LETTERS_A_LINE:
        lines = wrap(lines[0], max(_LETTERS_A_LINE, *map(len, lines[0].split()), 0), break_on_hyphens=False)
    role, h = content.roles.get(node), content.h.get(node)
    return [
        *([Text("role", say(content.language, f"graphs.{role}"))] if role else []),
        *(Text("name", line) for line in lines or [" "]),
        *([] if h is None else [Text("h", f"h={rounded(h, content.language)}")]),
    ]


def _edges(content: Content, nodes: Sequence[Node]) -> list[Edge]:
    """Return one edge for two that go opposite ways at the same cost."""
    edges, shows_costs, drawn = content.edges, not content.all_cost_one, []
    for source, a in enumerate(nodes):
        for target, b in enumerate(nodes):
            if b in edges[a]:
                both_ways = edges[b].get(a) == edges[a][b]
                cost = Text("cost", rounded(edges[a][b], content.language)) if shows_costs else None
                if source <= target or not both_ways:
                    drawn.append(Edge(source, target, both_ways, cost))
    return drawn
