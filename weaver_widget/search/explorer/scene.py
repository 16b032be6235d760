"""What the explorer is sent, once. js/explorer/types.js describes each field.

Words travel as numbers, and states as their changes, never whole for each step.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from types import CodeType
from typing import Any

from ...texts import labels
from ..graphs.access import nodes_of, words_of
from ..graphs.nodes import Node
from ..recording.outcome import Result
from ..recording.values import Frontiers
from ..running.source import Place, numbered_lines
from . import text
from .layers import ROWS, layers_of, tree_of, whole_drawing

Scene = dict[str, Any]

_NOTHING = -1
_LONGEST_ROW = 20  # of the frontier's entries, no page has room for more


def trace_scene(run: Result) -> Scene:
    frontiers, language = run.recording.frontiers, run.language
    source = _source(run.functions)
    rows = {key: row for row, key in enumerate(source)}
    stays = frontiers.stays()
    entries = [frontiers.entries[index] for index in stays]

    def row_of(place: Place | None) -> int:
        return rows.get((place.code.co_filename, place.number), _NOTHING) if place else _NOTHING

    return _page("trace", run) | {
        "search": _search(run, stays),
        "rows": ROWS,
        "variables": frontiers.variables,
        "order": text.order_text(run),
        "heads": _heads(frontiers, {index: stay for stay, index in enumerate(stays)}),
        "staleFrom": [at if (at := frontiers.stale_from.get(i)) in stays[i] else _NOTHING for i in stays],
        "scores": {
            score: [text.figure(getattr(entry, score), language) for entry in entries]
            for score in text.score_names(run)
        },
        "stepCosts": [
            "" if step.g is None else text.figure(step.g, language) for step in run.recording.taken
        ],
        "source": list(source.values()),
        "stepLines": list(map(row_of, run.places)),
        "lastLine": row_of(run.last_place),
        "remarks": text.picture_remarks(run),
    }


def race_scene(runs: Sequence[Result]) -> Scene:
    heading, *rows = text.table(runs)
    priced = any(run.recording.priced for run in runs)
    return _page("race", runs[0]) | {
        "heading": heading,
        "lanes": [
            {
                "search": _search(run, run.recording.frontiers.stays()),
                "cells": cells,
                "ladder": text.route_text(run, 10, priced),
            }
            for run, cells in zip(runs, rows, strict=True)
        ],
        "remarks": text.race_remarks(runs),
    }


def _page(kind: str, run: Result) -> Scene:
    return {
        "kind": kind,
        "language": run.language,
        "labels": labels(run.language, "search.page"),
        "puzzle": text.puzzle_text(run),
    }


def _search(run: Result, stays: dict[int, range]) -> Scene:
    recording, drawing = run.recording, whole_drawing(run)
    ways, placed = tree_of(run)
    steps = [entry.word for entry in recording.taken]
    waiting = [recording.frontiers.entries[index].word for index in stays]
    words = dict.fromkeys(
        (*(drawing.nodes if drawing else ()), run.start, *(way.word for way in ways), *waiting)
    )
    number = {word: index for index, word in enumerate(words | dict.fromkeys(steps))}

    def numbers(nodes: Iterable[Node]) -> list[int]:
        return [number[node] for node in nodes]

    kept = {way for _, way in placed}  # and those that they extend
    for index in reversed(range(len(ways))):
        if index in kept and (before := ways[index].before) is not None:
            kept.add(before)
    renumbered: dict[int | None, int] = {way: index for index, way in enumerate(sorted(kept))}
    sent = [ways[way] for way in sorted(kept)]
    layers = layers_of(run, (ways[way] for _, way in placed))
    columns = {(layer.depth, layer.from_goal): index for index, layer in enumerate(layers)}
    return {
        "name": run.name,
        "words": [text.name(run, word) for word in number],
        "uncommon": numbers(word for word in number if text.is_uncommon(run, word)),
        "listSize": len(drawing.nodes) if drawing else _list_size(run),
        "drawing": drawing.svg() if drawing else None,
        "start": number[run.start],
        "goal": number.get(run.goal, _NOTHING),
        "ways": {
            "word": numbers(way.word for way in sent),
            "before": [renumbered.get(way.before, _NOTHING) for way in sent],
            "layer": [columns.get((way.moves, way.from_goal), _NOTHING) for way in sent],
        },
        "placed": {"step": [step for step, _ in placed], "way": [renumbered[way] for _, way in placed]},
        "layers": [
            {"depth": depth, "fromGoal": from_goal, "named": numbers(named), "crowd": numbers(crowd)}
            for depth, from_goal, named, crowd in layers
        ],
        "steps": numbers(steps),
        "work": text.work(run),
        "stays": {
            "word": numbers(waiting),
            "added": [moments.start for moments in stays.values()],
            "removed": [moments.stop for moments in stays.values()],
        },
        "ladder": numbers(run.ladder or ()),
        "mood": text.verdict(run)[0],
        "outcome": text.outcome_text(run),
        "error": run.error,
    }


def _list_size(run: Result) -> int | None:
    if words := words_of(run.graph):
        return sum(len(word) == len(run.start) for word in words)
    nodes = nodes_of(run.graph) if isinstance(run.graph, Iterable) else None
    return None if nodes is None else len(nodes)


def _heads(frontiers: Frontiers, stay_of: dict[int, int]) -> list[list[int]]:
    """Return each moment's first entries, in order.

    A run that the last moment had too is two negative numbers: ~begin and ~end of that slice.
    """
    heads = []
    last: dict[int, int] = {}
    for moment in range(len(frontiers.held)):
        row = [stay_of[index] for index in islice(frontiers.indexes(moment), _LONGEST_ROW)]
        head: list[int] = []
        for stay in row:
            if stay not in last:
                head.append(stay)
            elif head[-1:] == [~last[stay]]:
                head[-1] -= 1
            else:
                head += [~last[stay], ~last[stay] - 1]
        heads.append(head)
        last = {stay: index for index, stay in enumerate(row)}
    return heads


def _source(functions: Sequence[CodeType]) -> dict[tuple[str, int], Scene]:
    """Return each line once: a nested function is already part of the one around it."""
    lines: dict[tuple[str, int], Scene] = {}
    for code in functions:
        for position, (number, line) in enumerate(numbered_lines(code)):
            lines.setdefault(
                (code.co_filename, number), {"number": number, "text": line, "first": not position}
            )
    return lines
