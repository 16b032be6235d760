"""A table of the numbers that belong to each entry, for ``scores`` to tell apart.

It has a row for each item as it was queued, and then one for each step as its node was taken.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import isclose
from typing import NamedTuple

from ...graphs.nodes import EdgeCost, Node, is_number
from ...graphs.problem import Problem, unit_cost
from ..capture.fields import Field, Fields
from ..capture.snapshots import HEURISTIC_CALL, Capture
from ..model import nodes_back
from .frontier import Frontier
from .tree import Tree

Column = Sequence[float | None]  # a number for each row

_SAMPLE = 30  # rows
_IN_THE_ITEM = ""  # begins the fields of an entry's own item, where others begin with a dict's name


@dataclass(frozen=True)
class Numbers:
    """Each column is one number across all the rows, such as ``item[0]`` or ``cost[node]``."""

    # What the search holds: in its items, in its dicts, or as the results of its functions.
    held: list[Column]
    heuristics: list[Column]  # what it got from any function that it called as a heuristic
    # What Weaver works out: the cost of each route, counted in three ways, and the graph's own h.
    cost: Column
    dijkstra_cost: Column
    moves: Column
    estimate: Column
    roots: list[int]  # the rows of the items that a search begins with
    # The rows to compare. A root is left out, as it is often queued with 0 whatever the formula.
    compared: list[int]

    def same(self, these: Column, those: Column) -> bool:
        return all(is_close(these[row], those[row]) for row in self.compared)

    def find(self, wanted: Column, among: Iterable[Column]) -> Column | None:
        """Return the first of the columns that has the wanted numbers."""
        return next((column for column in among if self.same(column, wanted)), None)

    def nonzero(self, columns: Iterable[Column]) -> list[Column]:
        return [column for column in columns if any(column[row] for row in self.compared)]


class _Row(NamedTuple):
    node: Node
    fields: Fields
    route: int | None


def is_close(a: float | None, b: float | None) -> bool:
    return a is not None and b is not None and isclose(a, b, abs_tol=1e-9)


def tabulate(
    capture: Capture, frontier: Frontier, tree: Tree, problem: Problem, goal: Node, uses_h: bool
) -> Numbers:
    """Return the table. ``uses_h`` tells whether the search called the graph's own heuristic."""
    rows = _rows(capture, frontier, tree)
    roots = [index for index, route in tree.of_item.items() if not tree.routes[route].moves]
    compared = [index for index, route in tree.of_item.items() if tree.routes[route].moves] or roots
    held = {
        field: [value if is_number(value := row.fields.get(field)) else None for row in rows]
        for field in _number_fields(rows, roots, compared, tree)
    }
    estimate = _estimates(rows, problem, goal)
    own_heuristics: list[Column] = [column for field, column in held.items() if field[-1] == HEURISTIC_CALL]
    return Numbers(
        held=list(held.values()),
        heuristics=[*own_heuristics, estimate] if uses_h else own_heuristics,
        cost=_route_costs(rows, tree, problem.cost),
        dijkstra_cost=_route_costs(rows, tree, problem.dijkstra_cost),
        moves=_route_costs(rows, tree, unit_cost),
        estimate=estimate,
        roots=roots,
        compared=compared,
    )


def _rows(capture: Capture, frontier: Frontier, tree: Tree) -> list[_Row]:
    rows = [_Row(None, {}, None)] * len(capture.items)  # an item outside the frontier keeps this empty row
    tables: dict[Node, Fields] = {}

    def row(index: int | None, node: Node, route: int | None) -> _Row:
        item = {} if index is None else capture.items[index].fields
        fields: Fields = {(_IN_THE_ITEM, *field): value for field, value in item.items()}
        return _Row(node, fields | tables.get(node, {}), route)

    for moment, snapshot in enumerate(capture.snapshots):
        tables |= snapshot.tables
        for index in frontier.joined.get(moment, ()):
            rows[index] = row(index, frontier.nodes[index], tree.of_item.get(index))
        if moment < len(tree.of_step):
            rows.append(row(frontier.taken[moment], snapshot.node, tree.of_step[moment]))
    return rows


def _number_fields(rows: list[_Row], roots: list[int], compared: list[int], tree: Tree) -> list[Field]:
    """Return the fields that hold a number in every row, but for those that are a node or a part of one."""
    sample = rows[compared[0]].fields if compared else {}
    nodes = {route.word for route in tree.routes}

    def is_score(field: Field) -> bool:
        is_inside_a_node = any(sample.get(field[:end]) in nodes for end in range(len(field)))
        # A root must have the number too, unless the dict or function that gives it has nothing for the root.
        covered = [row for row in roots if any(other[0] == field[0] for other in rows[row].fields)]
        needed = [rows[row] for row in covered + compared]
        is_a_node = all(
            row.fields.get(field) in nodes_back(tree.routes, row.route) for row in needed[:_SAMPLE]
        )
        return not (is_inside_a_node or is_a_node) and all(is_number(row.fields.get(field)) for row in needed)

    return list(filter(is_score, sample))


def _route_costs(rows: list[_Row], tree: Tree, cost: EdgeCost) -> Column:
    totals: list[float] = []
    for route in tree.routes:
        if route.previous is None:
            totals.append(0)
        else:
            totals.append(totals[route.previous] + cost(tree.routes[route.previous].word, route.word))
    return [None if row.route is None else totals[row.route] for row in rows]


def _estimates(rows: list[_Row], problem: Problem, goal: Node) -> Column:
    h: dict[Node, float] = {}
    with suppress(Exception):  # the graph's heuristic need not serve this goal
        h = {node: problem.heuristic(node, goal) for node in {row.node for row in rows} - {None}}
    return [value if is_number(value := h.get(row.node)) else None for row in rows]
