"""Traces and comparisons where no widget runs. Styles are inline, as untrusted notebooks need."""

from collections import defaultdict
from collections.abc import Sequence
from html import escape
from itertools import pairwise

from ...rules.pictures.svg import Point, chip, chip_width, document, image, link, note
from ...texts import number_text, say
from ..checks.report import notice_html
from ..graphs.drawing import Drawing
from ..graphs.nodes import Node
from ..recording.outcome import Result
from . import text
from .layers import ROWS, Layer, layers_of, tree_of, whole_drawing

_ROW = 28
_MOST_LAYERS = 10


def trace_html(run: Result) -> str:
    if run.unfinished:
        return notice_html("not_done", run.error or "")
    drawing, summary = whole_drawing(run), text.summary(run)
    key = say(run.language, "search.whole_key" if drawing else "search.static_key")
    headline, *details = (run.error or "").split("\n")
    return (
        f"<div><div><b>{escape(summary)}</b></div>"
        + image(_whole_svg(run, drawing) if drawing else _layers_svg(run), summary)
        + _lines([text.route_text(run), key, *text.picture_remarks(run)])
        + (notice_html("failed", headline, details) if run.error else "")
        + "</div>"
    )


def trace_svg(run: Result) -> str:
    drawing = whole_drawing(run)
    caption = " ".join([f"{text.summary(run)}.", *text.remarks(run)])
    return _whole_svg(run, drawing, caption) if drawing else _layers_svg(run)


def _lines(lines: Sequence[str]) -> str:
    return "".join(f"<div>{escape(line)}</div>" for line in lines)


def _ending(run: Result) -> tuple[dict[Node, str], list[tuple[Node, Node]]]:
    """Return the state that each word ended in, and the edges of the search's tree."""
    recording = run.recording
    states = {entry.word: "frontier" for entry in recording.frontiers.at(len(recording.taken))}
    states |= {entry.word: "expanded" for entry in recording.taken} | dict.fromkeys(
        run.ladder or (), "ladder"
    )
    ways = recording.ways
    last = {ways[way].word: ways[way].before for _, way in recording.placed}
    return states, [
        (ways[before].word, word) for word, before in last.items() if before is not None and word in states
    ]


def _whole_svg(run: Result, drawing: Drawing, caption: str = "") -> str:
    states, tree = _ending(run)
    numbers = defaultdict(list)
    for number, entry in enumerate(run.recording.taken, 1):
        numbers[entry.word].append(str(number))
    badges = {word: ",".join(steps if len(steps) < 3 else [steps[0], "…"]) for word, steps in numbers.items()}
    edges = dict.fromkeys(tree, "tree") | dict.fromkeys(pairwise(run.ladder or ()), "ladder")
    return drawing.svg(states, edges, badges, caption)


def _layers_svg(run: Result) -> str:
    """Draw the search's tree as it ended. Of a deep one, draw the first and the last layers."""
    language, (states, tree), (ways, placed) = run.language, _ending(run), tree_of(run)
    expanded = {entry.word for entry in run.recording.taken}
    layers: list[Layer | None] = [*layers_of(run, {ways[way].word: ways[way] for _, way in placed}.values())]
    if len(layers) > _MOST_LAYERS:
        last = max(
            (i for i, layer in enumerate(layers) if layer and run.goal in layer.named), default=len(layers)
        )
        tail = layers[max(6, last - 3) : max(10, last + 1)]
        layers = layers[:6] + [None] * (last > 9) + tail
    names = {word: text.name(run, word) for layer in layers if layer for word in layer.named}
    width = max(map(chip_width, names.values()))
    pitch = max(width + 34, 112)  # room for the counts
    rows = min(ROWS, max(len(layer.named) + 2 * bool(layer.crowd) for layer in layers if layer))

    spots: dict[Node, Point] = {}
    notes = []
    for column, layer in enumerate(layers):
        x = (column + 0.5) * pitch
        if layer is None:
            notes.append(note((x, 30 + rows * _ROW / 2), "· · ·"))
            continue
        top = 42 + (rows - len(layer.named) - 2 * bool(layer.crowd)) * _ROW / 2
        spots |= {word: (x, top + row * _ROW) for row, word in enumerate(layer.named)}
        title = "layer" if not layer.from_goal else "goal_layer" if layer.depth else "goal"
        notes.append(note((x, 12), say(language, f"search.page.{title}", n=layer.depth)))
        if layer.crowd:
            done = len(expanded.intersection(layer.crowd))
            texts = [say(language, "search.more", n=number_text(len(layer.crowd), language))]
            texts += [say(language, "search.of_them", n=done, count=number_text(done, language))] * bool(done)
            notes += [note((x, top + len(layer.named) * _ROW + 18 * i), line) for i, line in enumerate(texts)]

    states |= {run.goal: "goal", run.start: "start"}
    joined = [(*edge, "") for edge in tree] + [(*edge, "ladder") for edge in pairwise(run.ladder or ())]
    links = [
        link(spots[a], spots[b], width / 2, style) for a, b, style in joined if a in spots and b in spots
    ]
    kinds = {word: states.get(word, "frontier") + " uncommon" * text.is_uncommon(run, word) for word in spots}
    chips = [chip(spot, names[word], kinds[word], as_written=True) for word, spot in spots.items()]
    return document(len(layers) * pitch, 34 + rows * _ROW, links + chips + notes)


def comparison_html(runs: Sequence[Result]) -> str:
    heading, *rows = text.table(runs)
    most = max(1, *(sum(text.work(run)) for run in runs))

    def cells(tag: str, row: dict[str, str]) -> str:
        sides = ("left" if column in ("search", "optimal") else "right" for column in row)
        pairs = zip(sides, row.values(), strict=True)
        return "".join(f'<{tag} style="text-align:{side}">{escape(cell)}</{tag}>' for side, cell in pairs)

    def bar(run: Result) -> str:
        length = max(1, round(240 * sum(text.work(run)) / most))
        return f'<td><div style="width:{length}px;height:12px;background-color:#4f7fe0"></div></td>'

    body = "".join(f"<tr>{cells('td', row)}{bar(run)}</tr>" for run, row in zip(runs, rows, strict=True))
    pictures = [
        image(_whole_svg(run, drawing, f"{run.name}: {text.outcome_text(run)}"), text.summary(run))
        for run in runs
        if (drawing := whole_drawing(run))
    ]
    return (
        f"<div><b>{escape(text.puzzle_text(runs[0]))}</b><table>"
        f"<thead><tr>{cells('th', heading)}<th></th></tr></thead>"
        f"<tbody>{body}</tbody></table>{' '.join(pictures)}{_lines(text.race_remarks(runs))}</div>"
    )
