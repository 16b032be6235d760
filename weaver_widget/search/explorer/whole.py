"""The picture of the whole graph that a search ran on, with the costs and the h that it used."""

from collections.abc import Iterable
from dataclasses import replace

from ...errors import WeaverError
from ..graphs.content import too_large_for_boxes
from ..graphs.geometry import Box
from ..graphs.maps import as_map
from ..graphs.nodes import Node
from ..graphs.pictures import WholePicture, picture_of
from ..graphs.whole import content_of, estimates
from ..recording.result import Result

_LARGEST_BOXES = Box(0, 1200 + 750j)  # more than this cannot be read whole on a screen


def whole_picture(run: Result, prefer_map: bool = False) -> WholePicture | None:
    """Return None if the graph cannot be drawn whole.

    A race will ``prefer_map``: its lanes are small, and a map, unlike boxes, can be read at any size.
    """
    content = content_of(run.problem, run.start, run.goal, run.language)
    if content is None:
        return None
    if content.cells or (content.positions and (prefer_map or too_large_for_boxes(content.edges))):
        return as_map(content)
    try:
        picture = picture_of(replace(content, h=h_of(run, content.edges)))
    except WeaverError:  # too crowded; the layers can still be shown
        return None
    is_seen_whole = _LARGEST_BOXES.holds(Box(0, picture.frame.size))
    return as_map(content) if content.positions and not is_seen_whole else picture


def h_of(run: Result, nodes: Iterable[Node]) -> dict[Node, float]:
    """Return the graph's h for these nodes if the search's own agree with it, and otherwise the search's."""
    entries = run.recording.frontiers.entries.values()
    used = {entry.word: entry.h for entry in entries if entry.h is not None}
    try:
        own = estimates(run.problem, nodes, run.goal) if run.problem.has_heuristic else {}
    except Exception:  # the graph's heuristic need not serve this goal
        return used
    return own if used.items() <= own.items() else used
