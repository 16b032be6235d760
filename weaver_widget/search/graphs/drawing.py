"""A small graph as SVG, with a labelled box for each node. The explorer and the quiz mark it up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple

from .geometry import Box
from .nodes import Node
from .routing import Page
from .svg import BLUE, GREEN, INK, LINE, ORANGE, PURPLE, SOFT, WALL, Text, document, rect, stacked, xy

_MARGIN = 32 + 12j  # across and down: half of a badge such as "100,102" sticks out from a corner
# Fill, outline and its width. The states differ in grey too.
_NODE_LOOKS = {
    None: ("#fff", SOFT, 1.3),
    "start": ("#e8effd", INK, 1.3),
    "goal": ("#fdf2d7", INK, 1.3),
    "frontier": ("#fff", BLUE, 2.2),
    "far-frontier": ("#fff", PURPLE, 2.2),
    "far-expanded": ("#e6cdf0", SOFT, 1.3),
    "current": ("#fde8dc", ORANGE, 3.5),
    "expanded": ("#d8dde8", SOFT, 1.3),
    "ladder": ("#c9ecd6", GREEN, 3.5),
}
_DASHES = {"frontier": "5 3", "far-frontier": "10 3 2 3"}
_EDGE_LOOKS = {None: (LINE, 1.3), "tree": (BLUE, 2.6), "route": (ORANGE, 3.5), "ladder": (GREEN, 4.5)}
NO_MARKS: Mapping[Any, Any] = MappingProxyType({})


class Edge(NamedTuple):
    source: int
    target: int
    both_ways: bool
    cost: Text | None


@dataclass(frozen=True)
class Drawing:
    """A graph laid out on a page. The SVG knows a node by its index in ``nodes``."""

    nodes: tuple[Node, ...]
    names: tuple[str, ...]  # each on one line
    shows_costs: bool  # it does unless every edge costs 1
    _page: Page
    _texts: Sequence[list[Text]]
    _edges: Sequence[Edge]
    _roles: Mapping[Node, str]

    @cached_property
    def frame(self) -> Box:
        centre, size = self._page.frame
        return Box(centre, size + 2 * _MARGIN)

    def svg(
        self,
        states: Mapping[Node, str] = NO_MARKS,
        edges: Mapping[tuple[Node, Node], str] = NO_MARKS,
        badges: Mapping[Node, str] = NO_MARKS,
        caption: str = "",
    ) -> str:
        """Return a whole file. A badge is a short text on a node's corner."""
        arrows = not all(edge.both_ways for edge in self._edges)
        parts = [rect(wall, f'class="wg-wall" fill="{WALL}"') for wall in self._page.walls]
        parts += [self._edge(index, edges, arrows) for index in range(len(self._edges))]
        parts += [
            _cost(e.cost, box) for e, box in zip(self._edges, self._page.costs, strict=True) if e.cost and box
        ]
        parts += [
            self._node(index, states.get(node), badges.get(node)) for index, node in enumerate(self.nodes)
        ]
        return document("".join(parts), self.frame, caption)

    def _edge(self, index: int, states: Mapping[tuple[Node, Node], str], arrows: bool) -> str:
        (source, target, both_ways, _), line = self._edges[index], self._page.lines[index]
        a, b = self.nodes[source], self.nodes[target]
        marks = {states.get((a, b)), states.get((b, a)) if both_ways else None}
        state = next((state for state in ("ladder", "route", "tree") if state in marks), None)
        colour, width = _EDGE_LOOKS[state]
        ways = [line, line[::-1]] if both_ways else [line]
        heads = [_arrowhead(way, colour) for way in ways] if arrows else []
        return (
            f'<g class="wg-edge" data-from="{source}" data-to="{target}"{_data(both=both_ways, state=state)}>'
            f'<path d="M{"L".join(map(xy, line))}" fill="none" stroke="{colour}" stroke-width="{width}"/>'
            f"{''.join(heads)}</g>"
        )

    def _node(self, index: int, state: str | None, badge: str | None) -> str:
        box, role = self._page.nodes[index], self._roles.get(self.nodes[index])
        fill, outline, width = _NODE_LOOKS[state or role]
        dashes = f' stroke-dasharray="{_DASHES[state]}"' if state in _DASHES else ""
        parts = [
            rect(box, f'rx="8" fill="{fill}" stroke="{outline}" stroke-width="{width}"{dashes}'),
            stacked(self._texts[index], box.centre),
        ]
        corner = self._page.free_corner(index)
        if badge:
            number = Text("number", badge)
            pill = rect(Box(corner, max(18, number.extent.real + 6) + 18j), f'rx="9" fill="{INK}"')
            parts.append(f'<g class="wg-badge">{pill}{number.at(corner, "#fff")}</g>')
        marks = _data(role=role, state=state, corner=xy(corner))
        return f'<g class="wg-node" data-node="{index}"{marks}>{"".join(parts)}</g>'


def _data(**values: object) -> str:
    return "".join(f' data-{name}="{"" if on is True else on}"' for name, on in values.items() if on)


def _cost(text: Text, box: Box) -> str:
    ground = rect(box, 'rx="5" fill="#fff"')
    return f'<g class="wg-price">{ground}{text.at(box.centre)}</g>'


def _arrowhead(line: Sequence[complex], colour: str) -> str:
    tip = line[-1]
    back = next((point for point in reversed(line) if abs(point - tip) > 8), line[0]) - tip
    corners = (tip + back / abs(back) * corner for corner in (0, 11 + 5j, 11 - 5j))
    return f'<polygon points="{" ".join(map(xy, corners))}" fill="{colour}"/>'
