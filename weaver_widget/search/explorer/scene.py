"""What the explorer is sent, once. js/explorer/types.js describes each field.

Words travel as numbers, and the frontier as one record for each stay on it, never as a state for each step.
"""

from collections.abc import Sequence
from math import isfinite
from types import CodeType

from ...texts import labels, number_text, say
from ..running.faults import ladder_text
from ..running.source import Place, numbered_lines
from .layers import ROWS, layers_of
from .text import outcome_text, puzzle_text, table, verdict
from .tracing import Trace

Scene = dict[str, object]

_NOTHING = -1


def trace_scene(run: Trace) -> Scene:
    recording = run._recording
    source = _source(recording.functions)
    rows = {key: row for row, key in enumerate(source)}

    def row_of(place: Place | None) -> int:
        return rows.get((place.code.co_filename, place.number), _NOTHING) if place else _NOTHING

    return _page("trace", run) | {
        "search": _search(run),
        "rows": ROWS,
        "variables": recording.variables,
        "ordered": recording.ordered,
        "scores": {name: list(map(_short, values)) for name, values in recording.scores.items()},
        "source": list(source.values()),
        "stepLines": list(map(row_of, recording.places)),
        "lastLine": row_of(recording.last_place),
        "remark": _remark(run),
    }


def race_scene(runs: Sequence[Trace]) -> Scene:
    return _page("race", runs[0]) | {
        "lanes": [
            {
                "search": _search(run),
                "moves": moves,
                "verdict": result,
                "ladder": ladder_text(run.ladder or (), 10),
            }
            for run, (_, moves, result, _) in zip(runs, table(runs)[1:], strict=True)
        ]
    }


def _page(kind: str, run: Trace) -> Scene:
    language = run._recording.language
    return {
        "kind": kind,
        "language": language,
        "labels": labels(language, "search.page"),
        "puzzle": puzzle_text(run),
    }


def _search(run: Trace) -> Scene:
    recording = run._recording
    nodes, entries = recording.nodes, recording.entries
    number: dict[str | None, int] = {word: index for index, word in enumerate(nodes)}

    def numbers(words: Sequence[str | None]) -> list[int]:
        return [number.get(word, _NOTHING) for word in words]

    return {
        "name": run.name,
        "words": list(nodes),
        "listSize": sum(len(word) == len(run.start) for word in recording.graph),
        "start": number[run.start],
        "goal": number.get(run.goal, _NOTHING),
        "parents": numbers([node.parent for node in nodes.values()]),
        "finders": numbers([node.finder for node in nodes.values()]),
        "layers": [
            {"depth": depth, "fromGoal": from_goal, "named": numbers(named), "crowd": numbers(crowd)}
            for depth, from_goal, named, crowd in layers_of(run)
        ],
        "steps": numbers(recording.steps),
        "expanded": len(run.expanded),
        "stays": {
            "word": numbers([entry.word for entry in entries]),
            "added": [entry.added for entry in entries],
            "removed": [entry.removed or _NOTHING for entry in entries],
        },
        "ladder": numbers(run.ladder or ()),
        "mood": verdict(run)[0],
        "outcome": outcome_text(run),
        "error": run.error,
    }


def _source(functions: Sequence[CodeType]) -> dict[tuple[str, int], Scene]:
    """Return each line once: a nested function is already part of the one around it."""
    lines: dict[tuple[str, int], Scene] = {}
    for code in functions:
        for position, (number, text) in enumerate(numbered_lines(code)):
            lines.setdefault(
                (code.co_filename, number), {"number": number, "text": text, "first": not position}
            )
    return lines


def _remark(run: Trace) -> str | None:
    recording = run._recording
    if len(recording.steps) < len(run.expanded):
        return say(recording.language, "search.cut", n=number_text(len(recording.steps), recording.language))
    if not run.expanded and not run.error and run.start != run.goal:
        return say(recording.language, "search.no_calls")
    return None


def _short(value: float) -> float | str:
    """JSON has no infinity."""
    if not isfinite(value):
        return str(value).replace("inf", "∞")
    return int(value) if value == int(value) else round(float(value), 2)
