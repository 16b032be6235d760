"""Traces and comparisons as HTML, where no widget runs. Styles are inline, as untrusted notebooks need."""

from collections.abc import Sequence
from html import escape

from ...rules.pictures.svg import image
from ...texts import say
from ..checks.report import notice_html
from ..graphs.maps import Map
from ..recording.result import Result
from . import text
from .slides import moment_svg
from .tree import result_moment
from .whole import whole_picture


def trace_html(run: Result) -> str:
    if run.unfinished:
        return notice_html("not_done", run.error or "")
    picture, summary = whole_picture(run), text.summary(run)
    key = "layers" if picture is None else "map" if isinstance(picture, Map) else "boxes"
    explanation = say(run.language, f"search.key.{key}", path=text.about(run, "the_path"))
    headline, *details = (run.error or "").split("\n")
    return (
        f'<div translate="no"><div><b>{escape(summary)}</b></div>'
        + image(moment_svg(run, picture, result_moment(run), ""), summary)
        + _lines([text.route_text(run), explanation, *text.picture_remarks(run)])
        + (notice_html("failed", headline, details) if run.error else "")
        + "</div>"
    )


def _lines(lines: Sequence[str]) -> str:
    return "".join(f'<div style="white-space:pre-wrap">{escape(line)}</div>' for line in lines)


def comparison_html(runs: Sequence[Result]) -> str:
    heading, *rows = text.table(runs)
    most = max(1, *(sum(run.counts) for run in runs))

    def cells(tag: str, row: dict[str, str]) -> str:
        sides = ("left" if column in text.WORDED_COLUMNS else "right" for column in row)
        pairs = zip(sides, row.values(), strict=True)
        return "".join(f'<{tag} style="text-align:{side}">{escape(cell)}</{tag}>' for side, cell in pairs)

    def bar(run: Result) -> str:
        # A border, since forced colours remove backgrounds.
        length = max(1, round(240 * sum(run.counts) / most))
        return f'<td><div style="width:{length}px;border-top:12px solid #4f7fe0"></div></td>'

    body = "".join(f"<tr>{cells('td', row)}{bar(run)}</tr>" for run, row in zip(runs, rows, strict=True))
    pictures = [
        image(
            moment_svg(run, picture, result_moment(run), f"{run.name}: {text.outcome_text(run)}"),
            text.summary(run),
        )
        for run in runs
        if (picture := whole_picture(run))
    ]
    return (
        f'<div translate="no"><b>{escape(text.puzzle_text(runs[0]))}</b><table>'
        f"<thead><tr>{cells('th', heading)}<th></th></tr></thead>"
        f"<tbody>{body}</tbody></table>{' '.join(pictures)}{_lines(text.race_remarks(runs))}</div>"
    )
