"""From a layout to a page where nothing overlaps. Edges bend round nodes and costs slide along their edges;
if that is not enough, the nodes move apart. Points are complex numbers, in pixels.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from .geometry import Box, bounds

NODE_GAP = 26  # between two nodes: room for an arrowhead and two badges
_EDGE_GAP = 5
COST_GAP = 10  # between a cost and a node: room for an arrowhead or a badge
# How far an edge may bend to one side, as a share of its length. The first that avoids every node is used.
_BOWS = (0, 0.1, -0.1, 0.2, -0.2, 0.32, -0.32, 0.5, -0.5, 0.75, -0.75)
_PIECES = 16  # straight pieces in a curve
_CELL = 40  # the side of a square, by which the edges near a cost are looked up
_WIDEST = 30_000  # a page that needs more is given up


class Link(NamedTuple):
    source: int
    target: int
    cost_size: complex  # 0 if no cost is shown


class Page(NamedTuple):
    nodes: list[Box]
    lines: list[list[complex]]  # from border to border
    costs: list[Box | None]
    walls: Sequence[Box] = ()  # of a grid

    @property
    def frame(self) -> Box:
        """The smallest box that holds everything."""
        boxes = [*self.nodes, *filter(None, self.costs), *self.walls]
        corners = [box.centre + side * box.size / 2 for box in boxes for side in (1, -1)]
        return bounds([*corners, *(point for line in self.lines for point in line)])

    def free_corner(self, node: int) -> complex:
        """Return the corner of a node where a badge hides the least of any edge's end."""
        centre, size = self.nodes[node]
        corners = [centre + half / 2 for half in (-size, size.conjugate(), -size.conjugate(), size)]
        ends = [end for line in self.lines for end in (line[0], line[-1])]
        return max(corners, key=lambda corner: min([20, *(abs(corner - end) for end in ends)]))


def set_out(points: Sequence[complex], sizes: Sequence[complex], links: Sequence[Link]) -> Page | None:
    """Return the page at the first scale, from 1 upwards, that has room for everything."""
    scale = max([1, *(_scale_apart(*pair) for pair in combinations(map(Box, points, sizes), 2))])
    span = max(abs(point - points[0]) for point in points)
    # A cost that another edge runs through could be taken for that edge's: a little more room is worth it.
    clear_until = 1.45 * scale
    while scale * max(span, 1) < _WIDEST:
        nodes = [Box(point * scale, size) for point, size in zip(points, sizes, strict=True)]
        lines = _lines(nodes, links)
        costs = None if lines is None else _costs(nodes, links, lines, must_be_clear=scale < clear_until)
        if lines is not None and costs is not None:
            return Page(nodes, lines, costs)
        scale *= 1.1 if scale < clear_until else 1.2
    return None


def _scale_apart(a: Box, b: Box) -> float:
    apart, reach = a.centre - b.centre, (a.size + b.size) / 2 + NODE_GAP * (1 + 1j)
    return 1 / max(abs(apart.real) / reach.real, abs(apart.imag) / reach.imag, 1e-9)


def _lines(nodes: Sequence[Box], links: Sequence[Link]) -> list[list[complex]] | None:
    lines: list[list[complex]] = []
    pairs, taken = {link[:2] for link in links}, set[tuple[int, int, float]]()
    for a, b, _ in links:
        others = [box for index, box in enumerate(nodes) if index not in (a, b)]
        if a == b:
            ways: dict[float, list[complex]] = dict(enumerate(_loops(nodes[a], nodes)))
        else:  # two opposite edges both bend, and never along the same curve
            bows = [bow for bow in _BOWS if (b, a) not in pairs or (bow and (b, a, -bow) not in taken)]
            ways = {bow: _arc(nodes[a].centre, nodes[b].centre, bow) for bow in bows}
        bow = next((bow for bow, way in ways.items() if _is_clear(way, others)), None)
        if bow is None:
            return None
        taken.add((a, b, bow))
        lines.append(_between(nodes[a], nodes[b], ways[bow]))
    return lines


def straight_line(a: Box, b: Box) -> list[complex]:
    return _between(a, b, [a.centre, b.centre])


def _between(a: Box, b: Box, line: Sequence[complex]) -> list[complex]:
    """Return the part of a line from one node's border to the other's."""
    return _leaving(b, _leaving(a, line)[::-1])[::-1]


def _arc(p: complex, q: complex, bow: float) -> list[complex]:
    steps = [piece / _PIECES for piece in range(_PIECES + 1)] if bow else [0, 1]
    return [p + (q - p) * complex(t, 4 * bow * t * (1 - t)) for t in steps]


def _loops(node: Box, nodes: Sequence[Box]) -> list[list[complex]]:
    """Return a loop on each side of a node, the side with most room first."""
    across, down = node.size.real / 2, node.size.imag / 2
    sides = [(-1j, down), (1j, down), (1, across), (-1, across)]
    sides.sort(key=lambda side: sum(1 / (1 + abs(node.centre + 60 * side[0] - b.centre)) ** 2 for b in nodes))
    steps = [piece / _PIECES for piece in range(_PIECES + 1)]
    shape = [complex(220 * t * (1 - t) - 1, (2 * t - 1) * (8 + 110 * t * (1 - t))) for t in steps]
    return [[node.centre + way * (reach + point) for point in shape] for way, reach in sides]


def _is_clear(line: Sequence[complex], boxes: Sequence[Box]) -> bool:
    around = bounds(line)
    near = [box for box in boxes if box.meets(around, _EDGE_GAP)]
    return not any(box.cut(p, q, _EDGE_GAP) for box in near for p, q in pairwise(line))


def _leaving(node: Box, line: Sequence[complex]) -> list[complex]:
    """Return the part of a line after it has left the node that it starts in."""
    outside = next(index for index, point in enumerate(line) if not node.meets(Box(point, 0), 0))
    p, q = line[outside - 1], line[outside]
    _, leaves = node.cut(p, q, 0) or (0, 0)
    return [p + (q - p) * leaves, *line[outside:]]


def _costs(
    nodes: Sequence[Box], links: Sequence[Link], lines: Sequence[Sequence[complex]], must_be_clear: bool
) -> list[Box | None] | None:
    """Put each cost on its edge, at the free spot nearest the middle. Short edges choose first.

    Return None if a cost has no spot, or with ``must_be_clear`` if another edge runs through it.
    """
    costs: list[Box | None] = [None] * len(links)
    priced = [index for index, link in enumerate(links) if link.cost_size]
    passing = _pieces_by_cell(lines, priced)

    def crossings(index: int, box: Box) -> tuple[int, ...]:
        """Count the other edges that run through a cost, and those that come near it."""
        reach = int(box.size.real / 2 // _CELL) + 1
        cells = [_cell(box.centre) + complex(x, y) for x in range(-reach, reach + 1) for y in (-1, 0, 1)]
        pieces = {piece for cell in cells for piece in passing[cell] if piece[0] != index}
        return tuple(len({other for other, p, q in pieces if box.cut(p, q, gap)}) for gap in (1, 5, 10))

    for index in sorted(priced, key=lambda index: abs(lines[index][0] - lines[index][-1])):
        spots = list(_along(lines[index], max(5, abs(lines[index][0] - lines[index][-1]) / 24)))
        best: tuple[tuple[int, ...], Box] | None = None
        for place in sorted(range(len(spots)), key=lambda place: abs(2 * place + 1 - len(spots))):
            box = Box(spots[place], links[index].cost_size)
            if any(box.meets(n, COST_GAP) for n in nodes) or any(c and box.meets(c, 2) for c in costs):
                continue
            crossed = crossings(index, box)
            if best is None or crossed < best[0]:
                best = crossed, box
            if not any(crossed):
                break
        if best is None or (must_be_clear and best[0][0]):
            return None
        costs[index] = best[1]
    return costs


def _pieces_by_cell(
    lines: Sequence[Sequence[complex]], indexes: Sequence[int]
) -> defaultdict[complex, list[tuple[int, complex, complex]]]:
    """Return the pieces of these lines that pass through each square of the page."""
    passing = defaultdict(list)
    for index in indexes:
        for p, q in pairwise(lines[index]):
            for cell in {_cell(point) for point in _along([p, q], _CELL / 2)}:
                passing[cell].append((index, p, q))
    return passing


def _along(line: Sequence[complex], step: float) -> Iterator[complex]:
    for p, q in pairwise(line):
        parts = int(abs(q - p) / step / 2) * 2 + 2  # even, so that the middle is among them
        yield from (p + (q - p) * part / parts for part in range(parts))
    yield line[-1]


def _cell(point: complex) -> complex:
    return complex(point.real // _CELL, point.imag // _CELL)
