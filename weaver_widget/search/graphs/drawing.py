"""A whole small graph as SVG, which the explorer and the quiz mark up.

It has its own white ground and no style sheet, so that it reads the same on a dark page, on paper and in a
word processor. In a widget, js/shared/drawing.css overrules its colours.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from math import ceil
from textwrap import wrap
from types import MappingProxyType
from typing import Any, NamedTuple
from unicodedata import east_asian_width

from ...words.spelling import excerpt
from .nodes import Node
from .routing import Box, Page, bounds

_FONT_SIZES = {"name": 15, "h": 13, "cost": 13, "caption": 13, "role": 11, "number": 11}
_MARGIN = 14
_FONT = "ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace"
_INK, _SOFT = "#1b1f27", "#4a5261"
# Fill, outline and its width. The states differ in grey too.
_NODE_LOOKS = {
    None: ("#fff", _SOFT, 1.3),
    "start": ("#e8effd", _INK, 1.3),
    "goal": ("#fdf2d7", _INK, 1.3),
    "frontier": ("#fff", "#2457c5", 2.2),
    "current": ("#fde8dc", "#c2410c", 3.5),
    "expanded": ("#d8dde8", _SOFT, 1.3),
    "ladder": ("#c9ecd6", "#17693e", 3.5),
}
_EDGE_LOOKS = {None: ("#7d8492", 1.3), "tree": ("#2457c5", 2.6), "ladder": ("#17693e", 4.5)}
_NONE: Mapping[Any, Any] = MappingProxyType({})


class Text(NamedTuple):
    kind: str
    text: str

    @property
    def size(self) -> int:
        return _FONT_SIZES[self.kind]

    @property
    def extent(self) -> complex:
        cells = sum(2 if east_asian_width(sign) in "WF" else 1 for sign in self.text)
        return complex(cells * self.size * 0.61, self.size + 3)

    def at(self, centre: complex, fill: str = _INK) -> str:
        weight = ' font-weight="bold"' * (self.kind in ("name", "cost", "number"))
        return (
            f'<text class="wg-{self.kind}" x="{centre.real:.1f}" y="{centre.imag + self.size * 0.35:.1f}" '
            f'font-size="{self.size}" fill="{fill}"{weight}>{escape(self.text)}</text>'
        )


class Edge(NamedTuple):
    source: int
    target: int
    both_ways: bool
    cost: Text | None


@dataclass(frozen=True)
class Drawing:
    """A graph set out on a page. The SVG knows a node by its index in ``nodes``."""

    nodes: tuple[Node, ...]
    names: tuple[str, ...]
    _page: Page
    _texts: Sequence[Sequence[Text]]
    _edges: Sequence[Edge]
    _roles: Mapping[Node, str]

    @cached_property
    def _frame(self) -> Box:
        boxes = [*self._page.nodes, *filter(None, self._page.costs)]
        corners = [box.centre + side * box.size / 2 for box in boxes for side in (1, -1)]
        centre, size = bounds([*corners, *(point for line in self._page.lines for point in line)])
        return Box(centre, size + 2 * _MARGIN * (1 + 1j))

    @property
    def width(self) -> int:
        return ceil(self._frame.size.real)

    @property
    def height(self) -> int:
        return ceil(self._frame.size.imag)

    @property
    def shows_costs(self) -> bool:
        """It does unless every edge costs 1."""
        return any(self._page.costs)

    def svg(
        self,
        states: Mapping[Node, str] = _NONE,
        edges: Mapping[tuple[Node, Node], str] = _NONE,
        badges: Mapping[Node, str] = _NONE,
        caption: str = "",
    ) -> str:
        """Return a whole file. A badge is a short text on a node's corner."""
        arrows = not all(edge.both_ways for edge in self._edges)
        parts = [self._edge(index, edges, arrows) for index in range(len(self._edges))]
        parts += [
            _cost(e.cost, box) for e, box in zip(self._edges, self._page.costs, strict=True) if e.cost and box
        ]
        parts += [
            self._node(index, states.get(node), badges.get(node)) for index, node in enumerate(self.nodes)
        ]
        width = max(self.width, 300 * bool(caption))
        lines = wrap(excerpt(caption, 2000), int((width - 2 * _MARGIN) / Text("caption", " ").extent.real))
        height = self.height + 18 * len(lines) + 8 * bool(lines)
        shift = complex(width, self.height) / 2 - self._frame.centre
        below = (
            Text("caption", line).at(complex(width / 2, self.height + 18 * row + 8), _SOFT)
            for row, line in enumerate(lines)
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" class="wg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="{_FONT}" text-anchor="middle">'
            f'<rect class="wg-ground" width="{width}" height="{height}" rx="8" fill="#fff"/>'
            f'<g transform="translate({_xy(shift)})">{"".join(parts)}</g>{"".join(below)}</svg>'
        )

    def _edge(self, index: int, states: Mapping[tuple[Node, Node], str], arrows: bool) -> str:
        (source, target, both_ways, _), line = self._edges[index], self._page.lines[index]
        a, b = self.nodes[source], self.nodes[target]
        marks = {states.get((a, b)), states.get((b, a)) if both_ways else None}
        state = next((state for state in ("ladder", "tree") if state in marks), None)
        colour, width = _EDGE_LOOKS[state]
        heads = [_arrowhead(way, colour) for way in (line, line[::-1])[: arrows + (arrows and both_ways)]]
        return (
            f'<g class="wg-edge" data-from="{source}" data-to="{target}"{_data(both=both_ways, state=state)}>'
            f'<path d="M{"L".join(map(_xy, line))}" fill="none" stroke="{colour}" stroke-width="{width}"/>'
            f"{''.join(heads)}</g>"
        )

    def _node(self, index: int, state: str | None, badge: str | None) -> str:
        box, role = self._page.nodes[index], self._roles.get(self.nodes[index])
        fill, outline, width = _NODE_LOOKS[state or role]
        dashes = ' stroke-dasharray="5 3"' * (state == "frontier")
        parts = [_rect(box, f'rx="8" fill="{fill}" stroke="{outline}" stroke-width="{width}"{dashes}')]
        top = box.centre - 1j * sum(text.extent.imag for text in self._texts[index]) / 2
        for text in self._texts[index]:
            parts.append(text.at(top + 1j * text.extent.imag / 2, _INK if text.kind == "name" else _SOFT))
            top += 1j * text.extent.imag
        corner = self._page.free_corner(index)
        if badge:
            number = Text("number", badge)
            pill = _rect(Box(corner, max(18, number.extent.real + 6) + 18j), f'rx="9" fill="{_INK}"')
            parts.append(f'<g class="wg-badge">{pill}{number.at(corner, "#fff")}</g>')
        marks = _data(role=role, state=state, corner=_xy(corner))
        return f'<g class="wg-node" data-node="{index}"{marks}>{"".join(parts)}</g>'


def _xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _data(**values: object) -> str:
    return "".join(f' data-{name}="{"" if on is True else on}"' for name, on in values.items() if on)


def _rect(box: Box, looks: str) -> str:
    corner, size = box.centre - box.size / 2, box.size
    return (
        f'<rect x="{corner.real:.1f}" y="{corner.imag:.1f}" width="{size.real:.1f}" height="{size.imag:.1f}" '
        f"{looks}/>"
    )


def _cost(text: Text, box: Box) -> str:
    ground = _rect(box, 'rx="5" fill="#fff"')
    return f'<g class="wg-price">{ground}{text.at(box.centre)}</g>'


def _arrowhead(line: Sequence[complex], colour: str) -> str:
    tip = line[-1]
    back = next((point for point in reversed(line) if abs(point - tip) > 8), line[0]) - tip
    corners = (tip + back / abs(back) * corner for corner in (0, 11 + 5j, 11 - 5j))
    return f'<polygon points="{" ".join(map(_xy, corners))}" fill="{colour}"/>'
