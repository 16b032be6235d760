"""One search as the browser replays it: ``Search`` in js/explorer/types.js.

Nodes travel as numbers, and states as their changes, never whole for each step.
"""

from collections.abc import Iterable, Sequence, Sized
from typing import Any

from ..graphs.maps import Map
from ..graphs.nodes import Node
from ..graphs.pictures import WholePicture
from ..recording.model import Entry
from ..recording.result import Result
from . import text
from .layers import Layer, layers_of, rows_for
from .tree import LayerKey, Tree, round_starts, tree_of
from .whole import h_of

NONE = -1

_Json = dict[str, Any]


def replay_of(run: Result, picture: WholePicture | None, stays: dict[int, range]) -> _Json:
    """``stays`` holds the moments that each of the frontier's entries waited in."""
    recording, frontiers, tree = run.recording, run.recording.frontiers, tree_of(run)
    entries = [frontiers.entries[index] for index in stays]
    met = [route.word for route in tree.routes] + [entry.word for entry in (*entries, *recording.taken)]
    unrecorded = dict.fromkeys(run.expanded[len(recording.taken) :] if run.is_cut else ())
    nodes = dict.fromkeys((*(picture.nodes if picture else ()), run.start, *met, *unrecorded))
    number = {node: index for index, node in enumerate(nodes)}

    def numbers(some: Iterable[Node]) -> list[int]:
        return [number[node] for node in some]

    labels = [text.lines(run, node) for node in nodes]
    rows = rows_for(max(map(len, labels)))
    layers = [] if picture else layers_of(run, tree.placements, rows, run.ladder or ())
    return {
        "name": run.name,
        "names": ["\n".join(lines) for lines in labels],
        "uncommon": numbers(node for node in nodes if text.is_uncommon(run, node)),
        "graphSize": len(picture.nodes) if picture else _graph_size(run),
        "picture": _picture(run, picture),
        "start": number[run.start],
        "goal": number.get(run.goal, NONE),
        "highlighted": numbers(node for node in run.highlighted if node in number),
        **_tree(run, tree, layers, number),
        "rows": rows,
        "layers": [
            {"depth": key.depth, "fromGoal": key.from_goal, "named": numbers(named), "crowd": numbers(crowd)}
            for key, named, crowd in layers
        ],
        "layerEnds": _layer_ends(run, tree),
        "steps": numbers(entry.word for entry in recording.taken),
        "stepScores": _scores(run, recording.taken),
        "rounds": round_starts(run),
        "unrecorded": numbers(unrecorded) if run.is_cut else None,
        "counts": run.counts,
        "twoEnded": frontiers.two_ended,
        "entries": {
            "node": numbers(entry.word for entry in entries),
            "added": [moments.start for moments in stays.values()],
            "removed": [moments.stop for moments in stays.values()],
            "staleFrom": [frontiers.stale_from.get(index, NONE) for index in stays],
            "fromGoal": [at for at, index in enumerate(stays) if index in frontiers.from_goal],
            "scores": _scores(run, entries),
        },
        "ladder": numbers(run.ladder or ()),
        "mood": text.verdict(run)[0],
        "outcome": text.outcome_text(run),
        "error": run.error,
    }


def _graph_size(run: Result) -> int | None:
    graph = run.problem.graph
    if run.problem.words is not None:
        return sum(len(word) == len(run.start) for word in graph)
    return len(graph) if isinstance(graph, Sized) else None


def _picture(run: Result, picture: WholePicture | None) -> _Json | None:
    if not isinstance(picture, Map):
        return None if picture is None else {"kind": "boxes", "svg": picture.svg()}
    h = h_of(run, picture.nodes) if "h" in text.score_names(run) else {}
    return {
        "kind": "cells" if picture.content.cells else "dots",
        "svg": picture.background,
        "origin": _xy(picture.origin),
        "points": list(map(_xy, picture.points.values())),
        "pitch": picture.pitch,
        "costs": [(*_xy(at), cost) for at, cost in picture.costs],
        "h": [_score(run, h.get(node)) for node in picture.nodes] if h else [],
    }


def _xy(point: complex) -> tuple[float, float]:
    return round(point.real, 2), round(point.imag, 2)


def _scores(run: Result, entries: Sequence[Entry]) -> dict[str, list[str]]:
    columns = {name: [getattr(entry, name) for entry in entries] for name in text.SCORES}
    return {
        name: [_score(run, value) for value in values]
        for name, values in columns.items()
        if any(value is not None for value in values)
    }


def _score(run: Result, value: float | None) -> str:
    return "" if value is None else text.figure(value, run.language)


def _tree(run: Result, tree: Tree, layers: Sequence[Layer], number: dict[Node, int]) -> _Json:
    """Return the routes that are ever shown, renumbered from 0, and the moments at which nodes get them."""
    paths = run.recording.step_routes if run.recording.follows_a_path else ()
    kept = {placement.route for placement in tree.placements} | {path for path in paths if path is not None}
    for index in reversed(range(len(tree.routes))):
        if index in kept and (previous := tree.routes[index].previous) is not None:
            kept.add(previous)
    renumbered: dict[int | None, int] = {route: index for index, route in enumerate(sorted(kept))}
    routes = [tree.routes[index] for index in sorted(kept)]
    in_layers = tree.placements if layers else []
    columns = {layer.key: index for index, layer in enumerate(layers)}
    return {
        "routes": {
            "node": [number[route.word] for route in routes],
            "previous": [renumbered.get(route.previous, NONE) for route in routes],
            "fromGoal": [index for index, route in enumerate(routes) if route.from_goal],
        },
        "placed": {
            "step": [placement.moment for placement in tree.placements],
            "route": [renumbered[placement.route] for placement in tree.placements],
            "layer": [columns[placement.layer] for placement in in_layers],
            "layerParent": [number.get(placement.layer_parent, NONE) for placement in in_layers],
        },
        "paths": [renumbered.get(path, NONE) for path in paths] if run.recording.follows_a_path else None,
    }


def _layer_ends(run: Result, tree: Tree) -> list[int]:
    """Return each moment after which the search first expands a node in a new layer."""
    layer_of = {}
    entered: dict[LayerKey | None, int] = {}
    to_come = tree.placements[::-1]
    for moment, entry in enumerate(run.recording.taken):
        while to_come and to_come[-1].moment <= moment + 1:
            placement = to_come.pop()
            layer_of[placement.node] = placement.layer
        entered.setdefault(layer_of.get(entry.word), moment)
    return list(entered.values())[1:]
