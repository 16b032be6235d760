"""A still picture of a search in layers."""

from collections.abc import Mapping, Sequence
from html import escape

from ...rules.pictures.svg import CHIP_HEIGHT, Point, chip_width, document, link, note
from ...texts import number_text, say
from ..graphs.nodes import Node
from ..recording.result import Result
from . import text
from .layers import Layer, layers_of, rows_for
from .marks import marks_at, path_at
from .tree import result_moment, tree_of

# In pixels.
_LINE = 17
_CROWD_HEIGHT = 40
_CAPTION_HEIGHT = 26
_CAPTION_LETTER = 7
_GAP = 4
_TOP = 28
_NARROWEST_COLUMN = 112  # room for the counts

_FIRST_LAYERS, _LAST_LAYERS = 6, 4  # of a deep search, only these are drawn
# The states that the picture's style sheet has no look for.
_DRAWN_AS = {"far-frontier": "frontier", "far-expanded": "expanded", "current": "expanded"}
_LINK_KINDS = {"tree": "", "route": "played", "ladder": "ladder"}


def layers_svg(run: Result, moment: int, caption: str = "") -> str:
    tree, finished = tree_of(run), moment == result_moment(run)
    marks = marks_at(run, tree, moment)
    placed = tree.at(moment)
    labels = {node: text.lines(run, node) for node in placed}
    line_count = max(map(len, labels.values()), default=1)
    path = path_at(run, moment)
    layers = _in_view(layers_of(run, placed.values(), rows_for(line_count), path), path[-1] if path else None)

    named = [node for layer in layers if layer for node in layer.named]
    width = max((chip_width(line) for node in named for line in labels[node]), default=0)
    height = CHIP_HEIGHT + _LINE * (line_count - 1)
    column, row = max(width + 34, _NARROWEST_COLUMN), height + _GAP
    tallest = max((_height(layer, row) for layer in layers if layer), default=0)

    expanded = set(run.expanded if finished else run.expanded[:moment])
    spots: dict[Node, Point] = {}
    notes = []
    for index, layer in enumerate(layers):
        x = (index + 0.5) * column
        if layer is None:
            notes.append(note((x, _TOP + tallest / 2), "· · ·"))
            continue
        top = _TOP + (tallest - _height(layer, row)) / 2
        spots |= {node: (x, top + (at + 0.5) * row) for at, node in enumerate(layer.named)}
        notes.append(note((x, 12), _heading(layer, run.language)))
        for at, line in enumerate(_crowd_lines(layer, expanded, run.language)):
            notes.append(note((x, top + len(layer.named) * row + 12 + 18 * at), line))

    edges = {(placed[node].layer_parent, node): "tree" for node in marks.states if node in placed}
    edges |= {edge: kind for edge, kind in marks.edges.items() if kind != "tree"}
    links = [
        link(spots[a], spots[b], width / 2, _LINK_KINDS[kind])
        for (a, b), kind in sorted(edges.items(), key=lambda edge: edge[1] != "tree")  # the path on top
        if a in spots and b in spots
    ]
    chips = [
        _chip(at, labels[node], width, height, _css_classes(run, node, marks.states))
        for node, at in spots.items()
    ]
    page = max(len(layers) * column, len(caption) * _CAPTION_LETTER, 1)
    bottom = _TOP + tallest + 6
    if caption:
        notes.append(note((page / 2, bottom + 12), caption))
        bottom += _CAPTION_HEIGHT
    return document(page, bottom, links + chips + notes)


def _height(layer: Layer, row: int) -> int:
    return len(layer.named) * row + (_CROWD_HEIGHT if layer.crowd else 0)


def _in_view(layers: Sequence[Layer], focus: Node) -> list[Layer | None]:
    """Return the first layers and those up to the focus. None stands for those between."""
    end = 1 + max(
        (i for i, layer in enumerate(layers) if focus in layer.named + layer.crowd), default=len(layers) - 1
    )
    if end <= _FIRST_LAYERS + _LAST_LAYERS:
        return [*layers[: _FIRST_LAYERS + _LAST_LAYERS]]
    return [*layers[:_FIRST_LAYERS], None, *layers[end - _LAST_LAYERS : end]]


def _heading(layer: Layer, language: str) -> str:
    from_goal, depth = layer.key
    key = "layer" if not from_goal else "goal_layer" if depth else "goal"
    return say(language, f"search.page.{key}", n=depth)


def _crowd_lines(layer: Layer, expanded: set[Node], language: str) -> list[str]:
    if not layer.crowd:
        return []
    done = len(expanded.intersection(layer.crowd))
    more = say(language, "search.more", n=number_text(len(layer.crowd), language))
    return [more, say(language, "search.of_them", n=number_text(done, language))] if done else [more]


def _css_classes(run: Result, node: Node, states: Mapping[Node, str]) -> str:
    state = states.get(node, "frontier")
    if node in (run.start, run.goal):
        kinds = ["start" if node == run.start else "goal"]
    else:
        kinds = [_DRAWN_AS.get(state, state)]
    if state == "current":
        kinds.append("played")  # the style sheet's thick outline
    if text.is_uncommon(run, node):
        kinds.append("uncommon")
    return " ".join(kinds)


def _chip(at: Point, lines: Sequence[str], width: float, height: float, kinds: str) -> str:
    x, y = at
    first = y + 5 - _LINE * (len(lines) - 1) / 2
    texts = "".join(
        f'<text x="{x:.1f}" y="{first + _LINE * row:.1f}" xml:space="preserve">{escape(line)}</text>'
        for row, line in enumerate(lines)
    )
    box = f'x="{x - width / 2:.1f}" y="{y - height / 2:.1f}" width="{width:.1f}" height="{height}"'
    return f'<g class="{kinds}"><rect {box} rx="5"/>{texts}</g>'
