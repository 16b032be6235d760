"""Any step of a trace or a comparison as an SVG file."""

from collections.abc import Sequence
from math import ceil, sqrt
from numbers import Integral
from xml.etree import ElementTree

from ...errors import WeaverError
from ...texts import phrase, say
from ..graphs.nodes import quoted
from ..graphs.pictures import WholePicture
from ..recording.remarks import remarks
from ..recording.result import Result
from . import text
from .layers_svg import layers_svg
from .marks import marks_at
from .tree import result_moment, tree_of
from .whole import whole_picture

_BETWEEN_LANES = 16


def checked_step(step: object, runs: Sequence[Result]) -> int:
    """Return a user's step, if every one of the runs can be drawn just before it."""
    recorded = [len(run.recording.taken) for run in runs if run.is_cut]
    last = min(recorded) if recorded else max(map(result_moment, runs))
    if isinstance(step, bool) or not isinstance(step, Integral) or not 1 <= int(step) <= last:
        raise WeaverError(phrase("search.no_such_step", last=last, given=quoted(step)))
    return int(step)


def trace_svg(run: Result, step: int | None = None, in_a_race: bool = False) -> str:
    """Draw the search just before a step. With no step, or one after the last, draw its result."""
    picture, moment = whole_picture(run), result_moment(run)
    if step is not None and step < moment:
        moment = step - 1
        caption = say(run.language, "search.before_step", name=run.name, puzzle=text.puzzle_text(run), n=step)
    elif picture is not None:
        caption = " ".join([f"{text.summary(run)}.", *remarks(run)])
    else:  # the layers have room for one line, which only a race needs, to tell its searches apart
        caption = text.summary(run) if in_a_race else ""
    return moment_svg(run, picture, moment, caption)


def race_svg(runs: Sequence[Result], step: int) -> str:
    """Draw each search as ``trace_svg`` does, side by side in rows."""
    pictures = [trace_svg(run, step, in_a_race=True) for run in runs]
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


def moment_svg(run: Result, picture: WholePicture | None, moment: int, caption: str) -> str:
    if picture is None:
        return layers_svg(run, moment, caption)
    return picture.svg(*marks_at(run, tree_of(run), moment), caption)
