"""From the recorder's notes to a Recording."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any, NamedTuple

from ..graphs.access import dijkstra_cost_of, heuristic_of, holds, nodes_of
from ..graphs.nodes import AnyGraph, EdgeCost, Node, is_number
from .containers import Order, ranks
from .fields import Fields, Path
from .frontier import Frontier, find_frontier
from .notes import Item, Moment
from .scores import Column, Evidence, Scores, name_scores
from .timeline import timeline
from .values import Entry, Frontiers, Recording, Way
from .ways import Routes

_SAMPLE = 30  # entries


class _Row(NamedTuple):
    """All that is known of an entry or a step. The paths into its own item begin with ""."""

    word: Node
    fields: Fields
    way: int | None


def read(
    moments: list[Moment],
    items: list[Item],
    graph: AnyGraph,
    ends: Sequence[Node],
    cost: EdgeCost,
    asks_for_h: bool,
) -> Recording:
    """The last moment is the end of the run, and no step."""
    words = [moment.word for moment in moments[:-1]]
    if not words:
        return Recording()
    frontier = find_frontier(moments, items, partial(holds, graph))
    routes = Routes(moments, items, frontier, ends[1])
    strays = any(way is None and frontier.taken(s) is None for s, way in enumerate(routes.of_step))
    is_plain_loop = not frontier.words and all(moment.called_from is None for moment in moments)
    lists_the_graph = is_plain_loop and len(words) > 1 and nodes_of(graph, most=len(words)) == tuple(words)
    if strays or lists_the_graph or words[0] not in ends:
        return Recording(unsearched=True)

    rows = _rows(moments, items, frontier, routes)
    evidence = _evidence(rows, frontier, routes, graph, ends[1], cost, asks_for_h)
    scores = name_scores(evidence)
    entries = {index: _entry(index, rows[index], scores, routes.ways) for index in frontier.words}
    keys = list(map(_filled, scores.keys))
    worth = keys[0] if keys else _filled([entries[i].g if i in entries else None for i in range(len(items))])
    placed, stale_from = timeline(frontier, routes, worth)
    order = _order(frontier, items, keys[0] if len(keys) == 1 else ())
    plain, priced, counted = (bool(scores.g and evidence.same(scores.g, route)) for route in evidence.routes)
    return Recording(
        taken=tuple(_entry(at, rows[at], scores, routes.ways) for at in range(len(items), len(rows))),
        frontiers=Frontiers(frontier.variables, entries, stale_from, order, tuple(map(tuple, frontier.held))),
        ways=tuple(routes.ways),
        placed=placed,
        inferred=any(way is not None and routes.ways[way].inferred for way in routes.of_step),
        priced=priced and not plain,
        own_costs=not (plain or priced or counted),
    )


def _rows(moments: list[Moment], items: list[Item], frontier: Frontier, routes: Routes) -> list[_Row]:
    """Return a row for each item as it was queued, then one for each step as it was taken."""
    rows = [_Row(None, {}, None)] * len(items)
    tables: dict[Node, Fields] = {}

    def row(index: int | None, word: Node, way: int | None) -> _Row:
        own = {} if index is None else {("", *path): value for path, value in items[index].fields.items()}
        return _Row(word, own | tables.get(word, {}), way)

    for s, moment in enumerate(moments):
        tables |= moment.rows
        for index in routes.joined[s]:
            rows[index] = row(index, frontier.words[index], routes.of_item.get(index))
        if s < len(routes.of_step):
            rows.append(row(frontier.taken(s), moment.word, routes.of_step[s]))
    return rows


def _evidence(
    rows: list[_Row],
    frontier: Frontier,
    routes: Routes,
    graph: AnyGraph,
    goal: Node,
    cost: EdgeCost,
    asks_for_h: bool,
) -> Evidence:
    roots = [index for index, way in routes.of_item.items() if not routes.ways[way].moves]
    telling = [index for index, way in routes.of_item.items() if routes.ways[way].moves] or roots
    sample = rows[telling[0]].fields if telling else {}
    nodes = {way.word for way in routes.ways}

    def is_score(path: Path) -> bool:
        """A node may be or hold numbers too, and so may an item's parent, which the start's item lacks."""
        in_node = any(sample.get(path[:end]) in nodes for end in range(len(path)))
        needed = [row for row in roots if any(other[0] == path[0] for other in rows[row].fields)] + telling
        is_node = all(rows[row].fields.get(path) in routes.to(rows[row].way) for row in needed[:_SAMPLE])
        return not (in_node or is_node) and all(is_number(rows[row].fields.get(path)) for row in needed)

    def by_path(path: Path) -> Column:
        return [value if is_number(value := row.fields.get(path)) else None for row in rows]

    def by_route(cost: EdgeCost) -> Column:
        totals: list[float] = []
        for word, before, *_ in routes.ways:
            totals.append(0 if before is None else totals[before] + cost(routes.ways[before].word, word))
        return [None if row.way is None else totals[row.way] for row in rows]

    guesses, heuristic = {}, heuristic_of(graph)
    with suppress(Exception):  # the graph's heuristic need not serve this goal
        guesses = {word: heuristic(word, goal) for word in {row.word for row in rows} - {None}}
    return Evidence(
        columns={path: by_path(path) for path in filter(is_score, sample)},
        routes=list(map(by_route, (cost, dijkstra_cost_of(graph), lambda a, b: 1))),
        estimate=[guesses.get(row.word) for row in rows],
        telling=telling,
        roots=roots,
        is_lowest=lambda key: frontier.rule in ("heap", "lowest") and frontier.takes_lowest(_filled(key)),
        asks_for_h=asks_for_h,
    )


def _filled(column: Column) -> list[float]:
    return [inf if value is None else value for value in column]


def _entry(at: int, row: _Row, scores: Scores, ways: list[Way]) -> Entry:
    way = None if row.way is None or ways[row.way].inferred else ways[row.way]
    g, h, f, priority = (column[at] if column else None for column in scores[:4])
    parent = None if way is None or way.before is None else ways[way.before].word
    return Entry(row.word, g if way or scores.is_held else None, h, f, priority, parent)


def _order(frontier: Frontier, items: list[Item], key: Column) -> Order:
    if frontier.rule in ("first", "last", "unknown"):
        return Order(frontier.rule, {})
    values: Sequence[Any]
    for values in ([item.value for item in items], key):
        with suppress(Exception):  # this compares items that the search never did, which may have no order
            ranked = ranks({index: values[index] for index in frontier.words})
            is_telling = frontier.path or values is key  # bare words may be in alphabetical order by chance
            if frontier.rule == "heap" or (is_telling and frontier.takes_lowest(ranked)):
                return Order(frontier.rule, ranked)
    return Order("unknown", {})
