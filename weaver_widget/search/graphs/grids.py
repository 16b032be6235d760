"""A maze from text."""

from collections.abc import Sequence

from ...errors import WeaverError, translates_errors
from ...texts import phrase
from .graph import Graph
from .nodes import quoted

Cell = tuple[int, int]

_WALL = "#"
# No 0: with a free cell, the Manhattan distance could overestimate.
_COSTS = {".": 1, "S": 1, "G": 1} | {str(digit): digit for digit in range(1, 10)}
_MOVES = ((-1, 0), (0, 1), (1, 0), (0, -1))


@translates_errors
def grid(plan: str, language: str | None = None) -> tuple[Graph, Cell, Cell]:
    """Make a maze from text. It is drawn as cells, and every search runs on it.

    A node is ``(row, column)``, counted from ``(0, 0)`` at the top left. Its neighbours are the open cells
    above, to the right, below and to the left. The heuristic is the Manhattan distance.

    Args:
        plan: One line for each row. ``S`` is the start, ``G`` the goal, ``#`` a wall and ``.`` open ground.
            Entering a cell costs its digit, from 1 to 9, or else 1. Space around the lines is ignored.
        language: "da" or "en", as for ``Graph``.

    Returns:
        The graph, the start and the goal.

    Example:
        >>> graph, start, goal = grid("S..#\\n.9.G")
        >>> start, goal, graph.neighbors(start)
        ((0, 0), (1, 3), ((0, 1), (1, 0)))
        >>> graph.cost((0, 1), (1, 1)), graph.heuristic(start, goal)
        (9, 4)
    """
    rows = _rows(plan)
    start, goal = _only(rows, "S"), _only(rows, "G")
    costs = {
        (row, column): _COSTS[sign]
        for row, line in enumerate(rows)
        for column, sign in enumerate(line)
        if sign != _WALL
    }
    edges = {cell: {other: costs[other] for other in _around(cell) if other in costs} for cell in costs}
    graph = Graph(edges, directed=True, heuristic=manhattan, language=language)
    graph._ends = start, goal
    graph._cells = tuple(tuple(_COSTS.get(sign) for sign in line) for line in rows)
    return graph, start, goal


def manhattan(cell: Cell, goal: Cell) -> int:
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


def _around(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down, right in _MOVES]


def _rows(plan: object) -> list[str]:
    if not isinstance(plan, str) or not plan.strip():
        raise WeaverError(phrase("graphs.grid.not_text", value=quoted(plan)))
    rows = [line.strip() for line in plan.strip().splitlines()]
    for number, line in enumerate(rows, 1):
        for sign in line:
            if sign != _WALL and sign not in _COSTS:
                raise WeaverError(phrase("graphs.grid.sign", line=number, sign=quoted(sign)))
        if len(line) != len(rows[0]):
            raise WeaverError(phrase("graphs.grid.uneven", line=number, n=len(line), first=len(rows[0])))
    return rows


def _only(rows: Sequence[str], sign: str) -> Cell:
    """Return the one cell that holds a sign."""
    cells = [(row, at) for row, line in enumerate(rows) for at, each in enumerate(line) if each == sign]
    if not cells:
        raise WeaverError(phrase(f"graphs.grid.no_{sign}"))
    if len(cells) > 1:
        raise WeaverError(phrase("graphs.grid.twice", line=cells[1][0] + 1, sign=sign))
    return cells[0]
