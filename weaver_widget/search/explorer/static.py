"""Traces, comparisons and reports where no widget runs. Styles are inline, as untrusted notebooks need."""

from collections.abc import Sequence
from html import escape
from itertools import pairwise

from ...rules.pictures.svg import Point, chip, chip_width, document, image, link, note
from ...texts import number_text, say
from ..checks.report import MARKS
from ..running.faults import ladder_text
from .layers import ROWS, Layer, layers_of
from .text import puzzle_text, summary, table
from .tracing import Trace

_COLOURS = {"passed": "#23915a", "failed": "#d6453c", "not_done": "#8a92a1"}
_ROW = 28
_MOST_LAYERS = 10


def notice_html(verdict: str, headline: str, paragraphs: Sequence[str] = (), code: str | None = None) -> str:
    colour = _COLOURS[verdict]
    body = "".join(
        f'<div style="margin-top:6px;white-space:pre-wrap">{escape(text)}</div>' for text in paragraphs
    )
    if code:
        body += f'<div style="margin-top:8px"><code>{escape(code)}</code></div>'
    return (
        f'<div style="border-left:4px solid {colour};padding:6px 14px;max-width:56em;line-height:1.5">'
        f'<b><span style="color:{colour}">{MARKS[verdict]}</span> {escape(headline)}</b>{body}</div>'
    )


def trace_html(run: Trace) -> str:
    if run._recording.unfinished:
        return notice_html("not_done", run.error or "")
    key = say(run._recording.language, "search.static_key")
    lines = [ladder_text(run.ladder or ()), key]
    return (
        f"<div><div><b>{escape(summary(run))}</b></div>{image(_trace_svg(run), summary(run))}"
        + "".join(f"<div>{escape(line)}</div>" for line in lines)
        + (notice_html("failed", *_split(run.error)) if run.error else "")
        + "</div>"
    )


def _split(error: str) -> tuple[str, list[str]]:
    headline, *rest = error.split("\n")
    return headline, rest


def _trace_svg(run: Trace) -> str:
    """Draw the search as it ended. Of a deep one, draw the first and the last layers."""
    recording = run._recording
    language, expanded, ladder = recording.language, set(recording.steps), run.ladder or ()
    layers: list[Layer | None] = [*layers_of(run)]
    if len(layers) > _MOST_LAYERS:
        last = max(
            (i for i, layer in enumerate(layers) if layer and run.goal in layer.named), default=len(layers)
        )
        tail = layers[max(6, last - 3) : max(10, last + 1)]
        layers = layers[:6] + [None] * (last > 9) + tail
    width = chip_width(run.start)
    pitch = width + 34
    rows = min(ROWS, max(len(layer.named) + 2 * bool(layer.crowd) for layer in layers if layer))

    spots: dict[str, Point] = {}
    notes = []
    for column, layer in enumerate(layers):
        x = (column + 0.5) * pitch
        if layer is None:
            notes.append(note((x, 30 + rows * _ROW / 2), "· · ·"))
            continue
        top = 42 + (rows - len(layer.named) - 2 * bool(layer.crowd)) * _ROW / 2
        spots |= {word: (x, top + row * _ROW) for row, word in enumerate(layer.named)}
        notes.append(note((x, 12), str(layer.depth)))
        if layer.crowd:
            done = len(expanded.intersection(layer.crowd))
            texts = [say(language, "search.more", n=number_text(len(layer.crowd), language))]
            texts += [say(language, "search.of_them", n=done, count=number_text(done, language))] * bool(done)
            notes += [note((x, top + len(layer.named) * _ROW + 18 * i), text) for i, text in enumerate(texts)]

    def kind(word: str) -> str:
        if word in (run.start, run.goal):
            return "start" if word == run.start else "goal"
        return "ladder" if word in ladder else "expanded" if word in expanded else "frontier"

    tree = [(recording.nodes[word].parent or "", word, "") for word in spots]
    joined = tree + [(word, after, "ladder") for word, after in pairwise(ladder)]
    links = [
        link(spots[a], spots[b], width / 2, style) for a, b, style in joined if a in spots and b in spots
    ]
    chips = [chip(spot, word, kind(word)) for word, spot in spots.items()]
    return document(len(layers) * pitch, 34 + rows * _ROW, links + chips + notes)


def comparison_html(runs: Sequence[Trace]) -> str:
    heading, *rows = table(runs)
    most = max(1, *(len(run.expanded) for run in runs))

    def cells(tag: str, texts: Sequence[str]) -> str:
        sides = ("left", "right", "left", "right")
        pairs = zip(sides, texts, strict=True)
        return "".join(f'<{tag} style="text-align:{side}">{escape(text)}</{tag}>' for side, text in pairs)

    def bar(run: Trace) -> str:
        length = max(1, round(240 * len(run.expanded) / most))
        return f'<td><div style="width:{length}px;height:12px;background-color:#4f7fe0"></div></td>'

    body = "".join(f"<tr>{cells('td', row)}{bar(run)}</tr>" for run, row in zip(runs, rows, strict=True))
    return (
        f"<div><b>{escape(puzzle_text(runs[0]))}</b><table><thead><tr>{cells('th', heading)}<th></th></tr>"
        f"</thead><tbody>{body}</tbody></table></div>"
    )
