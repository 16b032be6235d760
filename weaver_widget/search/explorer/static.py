"""Traces and comparisons where no widget runs. Styles are inline, as untrusted notebooks need."""

from collections.abc import Sequence
from html import escape
from math import ceil, sqrt
from numbers import Integral
from xml.etree import ElementTree

from ...errors import WeaverError
from ...rules.pictures.svg import image
from ...texts import phrase, say
from ..checks.report import notice_html
from ..graphs.maps import Map
from ..graphs.nodes import quoted
from ..graphs.pictures import WholePicture
from ..recording.result import Result
from . import text
from .layers_svg import layers_svg
from .marks import marks_at
from .tree import result_moment, tree_of
from .whole import whole_picture

_BETWEEN_LANES = 16


def trace_html(run: Result) -> str:
    if run.unfinished:
        return notice_html("not_done", run.error or "")
    picture, summary = whole_picture(run), text.summary(run)
    key = "layers" if picture is None else "map" if isinstance(picture, Map) else "boxes"
    explanation = say(run.language, f"search.key.{key}", path=text.about(run, "the_path"))
    headline, *details = (run.error or "").split("\n")
    return (
        f'<div translate="no"><div><b>{escape(summary)}</b></div>'
        + image(_svg(run, picture, result_moment(run), ""), summary)
        + _lines([text.route_text(run), explanation, *text.picture_remarks(run)])
        + (notice_html("failed", headline, details) if run.error else "")
        + "</div>"
    )


def checked_step(step: object, runs: Sequence[Result]) -> int:
    """Return a user's step, if every one of the runs can be drawn just before it."""
    recorded = [len(run.recording.taken) for run in runs if run.is_cut]
    last = min(recorded) if recorded else max(map(result_moment, runs))
    if isinstance(step, bool) or not isinstance(step, Integral) or not 1 <= int(step) <= last:
        raise WeaverError(phrase("search.no_such_step", last=last, given=quoted(step)))
    return int(step)


def trace_svg(run: Result, step: int | None = None) -> str:
    """Draw the search just before a step. With no step, or one after the last, draw its result."""
    return _captioned(run, whole_picture(run), step)


def race_svg(runs: Sequence[Result], step: int) -> str:
    """Draw each search as ``trace_svg`` does, side by side in rows."""
    pictures = [_captioned(run, whole_picture(run), step, always=True) for run in runs]
    roots = [ElementTree.fromstring(picture) for picture in pictures]
    width, height = (
        max(int(root.attrib[side]) for root in roots) + _BETWEEN_LANES for side in ("width", "height")
    )
    columns = 1 if width > 2 * height else ceil(sqrt(len(runs)))
    lanes = "".join(
        f'<g transform="translate({index % columns * width} {index // columns * height})">{picture}</g>'
        for index, picture in enumerate(pictures)
    )
    width, height = columns * width, ceil(len(runs) / columns) * height
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{lanes}</svg>'


def _captioned(run: Result, picture: WholePicture | None, step: int | None, always: bool = False) -> str:
    if step is not None and step < result_moment(run):
        caption = say(run.language, "search.before_step", name=run.name, puzzle=text.puzzle_text(run), n=step)
        return _svg(run, picture, step - 1, caption)
    if picture is None:  # the layers have room for one line only
        return layers_svg(run, result_moment(run), text.summary(run) if always else "")
    return _svg(run, picture, result_moment(run), " ".join([f"{text.summary(run)}.", *text.remarks(run)]))


def _svg(run: Result, picture: WholePicture | None, moment: int, caption: str) -> str:
    if picture is None:
        return layers_svg(run, moment, caption)
    return picture.svg(*marks_at(run, tree_of(run), moment), caption)


def _lines(lines: Sequence[str]) -> str:
    return "".join(f"<div>{escape(line)}</div>" for line in lines)


def comparison_html(runs: Sequence[Result]) -> str:
    heading, *rows = text.table(runs)
    most = max(1, *(sum(run.counts) for run in runs))

    def cells(tag: str, row: dict[str, str]) -> str:
        sides = ("left" if column in ("search", "optimal") else "right" for column in row)
        pairs = zip(sides, row.values(), strict=True)
        return "".join(f'<{tag} style="text-align:{side}">{escape(cell)}</{tag}>' for side, cell in pairs)

    def bar(run: Result) -> str:
        # A border, since forced colours remove backgrounds.
        length = max(1, round(240 * sum(run.counts) / most))
        return f'<td><div style="width:{length}px;border-top:12px solid #4f7fe0"></div></td>'

    body = "".join(f"<tr>{cells('td', row)}{bar(run)}</tr>" for run, row in zip(runs, rows, strict=True))
    pictures = [
        image(
            _svg(run, picture, result_moment(run), f"{run.name}: {text.outcome_text(run)}"), text.summary(run)
        )
        for run in runs
        if (picture := whole_picture(run))
    ]
    return (
        f'<div translate="no"><b>{escape(text.puzzle_text(runs[0]))}</b><table>'
        f"<thead><tr>{cells('th', heading)}<th></th></tr></thead>"
        f"<tbody>{body}</tbody></table>{' '.join(pictures)}{_lines(text.race_remarks(runs))}</div>"
    )
