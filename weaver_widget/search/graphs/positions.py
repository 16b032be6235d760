"""From a user's positions to a page with room for each node's box. A point is a complex number."""

from collections.abc import Sequence
from itertools import combinations
from statistics import median

from .geometry import bounds
from .routing import COST_GAP, NODE_GAP, Link, Page, set_out

_SLIDE = 1000 + 480j  # in a notebook on a projector, a picture of this size can be read whole
_SHRINKINGS = (1, 0.88, 0.78, 0.7, 0.62)
_LARGEST = 5000 + 5000j
_ROUNDS = 200
_SLACK = 2 + 2j


def page_at(given: Sequence[complex], sizes: Sequence[complex], links: Sequence[Link]) -> Page | None:
    """Return a page with the nodes at their positions, as small as a slide if that can be had.

    Room for the two nearest towns could make a map huge. So the scale suits the typical node, and those that
    are nearer each other are pushed apart. A smaller scale needs more pushing, so it is the last resort.
    """
    needed = _distances_needed(sizes, links)
    scale, pages = _typical_scale(given, needed), []
    for shrinking in _SHRINKINGS:
        points = [(point - given[0]) * scale * shrinking for point in given]
        for _ in range(_ROUNDS):
            if not _push_apart(points, needed):
                break
        if page := set_out(points, sizes, links):
            if _stretch(page.frame.size, _SLIDE) >= 1:
                return page
            pages.append(page)
    return max(pages, key=lambda page: _stretch(page.frame.size, _SLIDE), default=None)


def _typical_scale(given: Sequence[complex], needed: dict[tuple[int, int], complex]) -> float:
    """Return pixels per unit: about what gives the median node room, adjusted towards a slide's size."""
    scales = [0.0] * len(given)  # at which each node has room
    for (a, b), distance in needed.items():
        scale = _stretch(given[a] - given[b], distance)
        scales[a], scales[b] = max(scales[a], scale), max(scales[b], scale)
    span, typical = bounds(given).size, median(scales)
    on_a_slide = min(max(_stretch(span, _SLIDE), 0.8 * typical), 1.5 * typical)
    return min(max(scales), on_a_slide, _stretch(span, _LARGEST))


def _distances_needed(sizes: Sequence[complex], links: Sequence[Link]) -> dict[tuple[int, int], complex]:
    """Return how far apart each two nodes must be: either across, or up and down."""
    gaps = {
        (min(a, b), max(a, b)): cost_size + 2 * COST_GAP * (1 + 1j) for a, b, cost_size in links if cost_size
    }
    return {
        (a, b): (sizes[a] + sizes[b]) / 2 + gaps.get((a, b), NODE_GAP * (1 + 1j)) + _SLACK
        for a, b in combinations(range(len(sizes)), 2)
    }


def _stretch(gap: complex, wanted: complex) -> float:
    """Return the factor that makes a gap as wide or as high as wanted, whichever comes first."""
    return 1 / max(abs(gap.real) / wanted.real, abs(gap.imag) / wanted.imag, 1e-300)


def _push_apart(points: list[complex], needed: dict[tuple[int, int], complex]) -> bool:
    """Move each pair that lacks room along the line through them, and return whether any moved."""
    moved = False
    for (a, b), distance in needed.items():
        gap = points[a] - points[b] or 1e-6
        if (stretch := _stretch(gap, distance)) > 1.005:
            points[a] += gap * (stretch - 1) / 2
            points[b] -= gap * (stretch - 1) / 2
            moved = True
    return moved
