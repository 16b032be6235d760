"""A graph drawn exactly at its positions, however many nodes it has: a grid as cells, any other as dots.

The explorer shows ``background`` and draws the search over it itself: see js/explorer/map.js.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from .content import Content
from .display import label_lines, rounded
from .drawing import NO_MARKS
from .geometry import Box, bounds
from .nodes import Node
from .svg import BLUE, GREEN, INK, LINE, ORANGE, PURPLE, Text, document, extent_of, rect, stacked, xy
from .terrain import cell_paths, terrain

_PAGE = 900 + 560j
_SMALLEST_CELL, _LARGEST_CELL = 4, 56
_CELL_WITH_DIGIT = 18
_AREA_FOR_A_LABEL = 3000  # with less for each node, the few labels that fit would only be noise
_FILLS = {
    "expanded": "#c5d6f5",
    "far-expanded": "#e6cdf0",
    "ladder": "#c9ecd6",
    "frontier": "#5b8be8",
    "far-frontier": "#b565d6",
    "current": ORANGE,
}
_DOT_FILLS = _FILLS | {"expanded": "#8fabe0", "frontier": BLUE, "far-frontier": PURPLE, "ladder": GREEN}
_ENDS = {"start": ("S", "#27395f", "#fff"), "goal": ("G", "#f7c948", INK)}


@dataclass(frozen=True)
class Map:
    content: Content
    points: dict[Node, complex]  # each node's centre, in pixels
    pitch: float  # a cell's side, or else the typical distance between nodes
    frame: Box

    @property
    def nodes(self) -> tuple[Node, ...]:
        return tuple(self.points)

    @property
    def origin(self) -> complex:
        """Where the point (0, 0) lies, measured from the picture's top left corner."""
        return complex(round(self.frame.size.real), round(self.frame.size.imag)) / 2 - self.frame.centre

    @property
    def background(self) -> str:
        """A whole file with what no search changes, and two empty groups where a search's marks belong."""
        return self._document('<g class="wm-nodes"/>', '<g class="wm-marks"/>', "")

    @cached_property
    def costs(self) -> list[tuple[complex, str]]:
        """Each cost other than the usual 1, and where it is written."""
        if cells := self.content.cells:
            return [(at, str(cells[r][c])) for (r, c), at in self.points.items() if cells[r][c] != 1]
        if self.content.all_cost_one:
            return []
        return [
            (p + (q - p) * (0.5 if both_ways else 0.7), rounded(cost, self.content.language))
            for p, q, cost, both_ways in self._edges()
        ]

    def svg(
        self,
        states: Mapping[Node, str] = NO_MARKS,
        edges: Mapping[tuple[Node, Node], str] = NO_MARKS,
        badges: Mapping[Node, str] = NO_MARKS,
        caption: str = "",
    ) -> str:
        """Return a whole file, as ``Drawing.svg`` does. A map has no room for badges."""
        wide = min(6, max(2, self.pitch / 5))
        tree = self._lines(edges, "tree", BLUE, 1.2) if self.pitch >= 12 else ""
        lines = tree + self._lines(edges, "route", ORANGE, wide) + self._lines(edges, "ladder", GREEN, wide)
        if self.content.cells:
            return self._document(self._cells(states), lines + self._digits() + self._ends(), caption)
        return self._document(lines, self._dots(states) + self._ends() + self._labels(), caption)

    def _document(self, lower: str, upper: str, caption: str) -> str:
        if cells := self.content.cells:
            return document(lower + terrain(cells, self.pitch) + upper, self.frame, caption)
        return document(self._roads() + lower + upper, self.frame, caption)

    def _edges(self) -> Iterator[tuple[complex, complex, float, bool]]:
        """Yield ends and cost, and whether it goes both ways at that cost; if so, it comes once."""
        edges, order = self.content.edges, {node: index for index, node in enumerate(self.points)}
        for a, row in edges.items():
            for b, cost in row.items():
                both_ways = edges[b].get(a) == cost
                if a != b and (order[a] < order[b] or not both_ways):
                    yield self.points[a], self.points[b], cost, both_ways

    def _roads(self) -> str:
        parts = []
        for p, q, _, both_ways in self._edges():
            parts.append(f"M{xy(p)}L{xy(q)}")
            if not both_ways and p != q:
                tip, back = p + (q - p) * 0.85, (p - q) / abs(p - q) * min(8, abs(p - q) / 6)
                parts.append(f"M{xy(tip + back * (1 + 0.5j))}L{xy(tip)}L{xy(tip + back * (1 - 0.5j))}")
        return f'<path class="wm-roads" d="{"".join(parts)}" fill="none" stroke="#b4bac5"/>'

    def _lines(self, edges: Mapping[tuple[Node, Node], str], kind: str, colour: str, width: float) -> str:
        at = self.points
        data = "".join(f"M{xy(at[a])}L{xy(at[b])}" for (a, b), state in edges.items() if state == kind)
        return _stroke(data, kind, colour, width, opacity=0.5 if kind == "tree" else 1)

    def _cells(self, states: Mapping[Node, str]) -> str:
        rows = self.content.cells or ()
        marks = [[states.get((r, c)) for c in range(len(row))] for r, row in enumerate(rows)]
        return "".join(
            f'<path data-state="{state}" d="{data}" fill="{_FILLS[str(state)]}"/>'
            for state, data in cell_paths(marks, self.pitch).items()
            if state
        )

    def _digits(self) -> str:
        if self.pitch < _CELL_WITH_DIGIT:
            return ""
        kind = "digit" if self.pitch >= 2 * _CELL_WITH_DIGIT else "cost"
        return "".join(Text(kind, digit).at(at) for at, digit in self.costs)

    @property
    def _dot(self) -> float:
        return min(14, max(3, self.pitch * 0.45))

    def _dots(self, states: Mapping[Node, str]) -> str:
        dots = defaultdict(list)
        for node, at in self.points.items():
            dots[states.get(node)].append(f"M{xy(at)}h.01")
        data = defaultdict(str, {state: "".join(own) for state, own in dots.items()})
        parts = [_stroke(data[None], "unseen", LINE, self._dot / 2)]
        parts += [_stroke(data[state], state, colour, self._dot) for state, colour in _DOT_FILLS.items()]
        # The frontier's dots are rings, to differ from the others without colour too.
        parts.append(_stroke(data["frontier"] + data["far-frontier"], "hole", "#fff", self._dot / 2))
        return "".join(parts)

    def _ends(self) -> str:
        parts = []
        for node, role in self.content.roles.items():
            letter, fill, ink = _ENDS[role]
            disc = rect(Box(self.points[node], 20 + 20j), f'rx="10" fill="{fill}" stroke="{INK}"')
            parts.append(disc + Text("number", letter).at(self.points[node], ink))
        return "".join(parts)

    def _labels(self) -> str:
        """Write names and then costs, as far as there is room. The start and the goal come first."""
        roomy = self.pitch**2 >= _AREA_FOR_A_LABEL
        taken = [Box(at, self._dot * (1 + 1j)) for at in self.points.values()] if roomy else []
        parts = []

        def write(texts: list[Text], centres: Iterable[complex]) -> None:
            boxes = (Box(centre, extent_of(texts)) for centre in centres)
            free = (box for box in boxes if not any(box.meets(other, 1) for other in taken))
            if box := next((box for box in free if self.frame.holds(box)), None):
                taken.append(box)
                parts.append(rect(box, 'rx="4" fill="#fff" opacity=".8"') + stacked(texts, box.centre))

        for node in dict.fromkeys([*self.content.roles, *(self.points if roomy else ())]):
            texts = [Text("place", line) for line in label_lines(self.content.labels[node])]
            gap = 12 if node in self.content.roles else self._dot / 2 + 2
            reach = extent_of(texts) / 2 + complex(gap, gap)
            sides = (-1j * reach.imag, 1j * reach.imag, reach.real, -reach.real)
            write(texts, (self.points[node] + side for side in sides))
        for at, cost in self.costs if roomy else ():
            write([Text("h", cost)], [at])
        return "".join(parts)


def as_map(content: Content) -> Map:
    """Place a graph that has cells or positions."""
    if cells := content.cells:
        rows, columns = len(cells), len(cells[0])
        side = min(_LARGEST_CELL, max(_SMALLEST_CELL, int(min(_PAGE.real / columns, _PAGE.imag / rows))))
        points = {(r, c): complex(c + 0.5, r + 0.5) * side for r, c in content.edges}
        size = complex(columns, rows) * side
        return Map(content, points, side, Box(size / 2, size + 24 + 24j))
    positions = content.positions or {}
    given = {node: complex(positions[node][0], -positions[node][1]) for node in content.edges}
    centre, span = bounds(list(given.values()))
    scale = 1 / (max(span.real / _PAGE.real, span.imag / _PAGE.imag) or 1)
    size = span * scale
    # The second term is for nodes that lie in a line.
    pitch = max(sqrt(size.real * size.imag / len(given)), abs(size) / len(given), 1)
    points = {node: (at - centre) * scale for node, at in given.items()}
    return Map(content, points, pitch, Box(0, size + 100 + 64j))


def _stroke(data: str, state: str, colour: str, width: float, opacity: float = 1) -> str:
    looks = f'stroke="{colour}" stroke-width="{width:.1f}" stroke-linecap="round" opacity="{opacity}"'
    return f'<path data-state="{state}" d="{data}" fill="none" {looks}/>' if data else ""
