"""What the explorer and the race are sent, once. js/explorer/types.js describes each field."""

from collections.abc import Sequence
from itertools import islice, pairwise
from typing import Any

from ...texts import labels
from ..listings import built_in_lines
from ..recording.model import Frontiers
from ..recording.result import Result
from ..running.source import SourceLine, numbered_lines
from . import text
from .replay import NONE, replay_of
from .whole import whole_picture

Scene = dict[str, Any]
_PackedRow = list[int | list[int]]

_LONGEST_ROW = 20  # of the frontier's entries, no page has room for more


def trace_scene(run: Result) -> Scene:
    frontiers, source = run.recording.frontiers, _source(run)
    rows = {key: row for row, key in enumerate(source)}
    stays = frontiers.stays()
    numbers = {index: number for number, index in enumerate(stays)}
    ends = (False, True) if frontiers.two_ended else (None,)

    def row_of(line: SourceLine | None) -> int:
        return rows.get((line.code.co_filename, line.number), NONE) if line else NONE

    return _page("trace", run) | {
        "search": replay_of(run, whole_picture(run), stays),
        "variables": frontiers.variables,
        "order": text.order_text(run),
        "firstEntries": [_first_entries(frontiers, numbers, from_goal) for from_goal in ends],
        "opening": None if run.opening_step is None else run.opening_step - 1,
        "source": list(source.values()),
        "stepLines": list(map(row_of, run.lines)),
        "lastLine": row_of(run.last_line),
        "remarks": text.picture_remarks(run),
    }


def race_scene(runs: Sequence[Result]) -> Scene:
    heading, *rows = text.table(runs)
    priced = text.any_priced(runs)
    return _page("race", runs[0]) | {
        "heading": heading,
        "lanes": [
            {
                "search": replay_of(
                    run, whole_picture(run, prefer_map=True), run.recording.frontiers.stays()
                ),
                "cells": cells,
                "ladder": text.route_text(run, 4 if run.problem.cells else 10, priced),
            }
            for run, cells in zip(runs, rows, strict=True)
        ],
        "remarks": text.race_remarks(runs),
    }


def _page(kind: str, run: Result) -> Scene:
    tables = ("graphs.viewer", "search.page", f"search.{text.vocabulary(run)}.page")
    return {
        "kind": kind,
        "language": run.language,
        "labels": {name: label for table in tables for name, label in labels(run.language, table).items()},
        "puzzle": text.puzzle_text(run),
    }


def _first_entries(frontiers: Frontiers, numbers: dict[int, int], from_goal: bool | None) -> list[_PackedRow]:
    """Return the first entries of a frontier at each moment, in order."""
    rows = [
        [numbers[index] for index in islice(frontiers.indexes(moment, from_goal), _LONGEST_ROW)]
        for moment in range(len(frontiers.held))
    ]
    return [_packed(row, before) for before, row in pairwise([[], *rows])]


def _packed(row: list[int], before: list[int]) -> _PackedRow:
    """Shorten a row that is much like the one before: ``[begin, end]`` is that slice of ``before``."""
    positions = {entry: position for position, entry in enumerate(before)}
    packed: _PackedRow = []
    for entry in row:
        position = positions.get(entry)
        if position is None:
            packed.append(entry)
        elif packed and isinstance(packed[-1], list) and packed[-1][1] == position:
            packed[-1][1] += 1
        else:
            packed.append([position, position + 1])
    return packed


def _source(run: Result) -> dict[tuple[str, int], Scene]:
    """Return each line once: a nested function is already part of the one around it."""
    lines: dict[tuple[str, int], Scene] = {}
    for code in run.functions:
        built_in = built_in_lines(code, run.language)
        for position, (number, line) in enumerate(built_in or numbered_lines(code)):
            shown = position + 1 if built_in else number  # a built-in's place in its file means nothing here
            lines.setdefault(
                (code.co_filename, number), {"number": shown, "text": line, "first": not position}
            )
    return lines
