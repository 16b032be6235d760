"""A grid's cells as SVG paths."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from .edges import Cells
from .svg import LINE, WALL, xy

_COSTLY = "#cf9a4b"


def cell_paths(rows: Iterable[Iterable[object]], side: float) -> dict[object, str]:
    """Return path data for the cells of each value. Equal cells in a row share a rectangle."""
    data: defaultdict[object, str] = defaultdict(str)
    for row, values in enumerate(rows):
        column = 0
        for value, run in groupby(values):
            length = len(list(run))
            data[value] += f"M{column * side} {row * side}h{length * side}v{side}h{-length * side}z"
            column += length
    return data


def terrain(cells: Cells, side: float) -> str:
    """Draw the grid's lines, its walls, and its costly ground: a patch, the darker the more it costs."""
    width, height = len(cells[0]) * side, len(cells) * side
    lines = [f"M0 {row * side}h{width}" for row in range(len(cells) + 1)]
    lines += [f"M{column * side} 0v{height}" for column in range(len(cells[0]) + 1)]
    opacity = 0.3 if side >= 12 else 0.12
    parts = [f'<path class="wm-lines" d="{"".join(lines)}" stroke="{LINE}" opacity="{opacity}"/>']
    # The patch leaves a rim, where the cell's state shows.
    patches: defaultdict[int, str] = defaultdict(str)
    patch = f"h{side * 0.7:.1f}v{side * 0.7:.1f}h{-side * 0.7:.1f}z"
    for row, costs in enumerate(cells):
        for column, cost in enumerate(costs):
            if cost and cost > 1:
                patches[cost] += f"M{xy(complex(column + 0.15, row + 0.15) * side)}{patch}"
    parts += [
        f'<path class="wm-costly" d="{data}" fill="{_COSTLY}" opacity="{0.3 + cost / 15:.2f}"/>'
        for cost, data in patches.items()
    ]
    border = f"M0 0h{width}v{height}H0zM-2 -2v{height + 4}h{width + 4}V-2z"
    walls = cell_paths(cells, side).get(None, "") + border
    return "".join(parts) + f'<path class="wg-wall" d="{walls}" fill="{WALL}"/>'
