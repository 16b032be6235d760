"""From the recorder's notes to a Recording."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any

from ..graphs.access import cost_of, dijkstra_cost_of, heuristic_of, holds, nodes_of
from ..graphs.nodes import AnyGraph, EdgeCost, Node, is_number
from .containers import Order, ranks
from .fields import Fields, Path
from .frontier import Frontier, find_frontier
from .notes import Item
from .recorder import HEURISTIC_NAME, Recorder
from .scores import Column, Evidence, Scores, name_scores
from .timeline import timeline
from .values import Entry, Frontiers, Recording, Way
from .ways import Routes


def read(recorder: Recorder, graph: AnyGraph, start: Node, goal: Node, most_steps: int) -> Recording:
    moments, items = recorder.moments[: most_steps + 1], recorder.items
    steps = len(moments) - 1
    if steps < 1:
        return Recording()
    frontier = find_frontier(moments, steps, items, partial(holds, graph))
    routes = Routes(moments, steps, items, frontier, goal)
    words = [moment.word for moment in moments[:steps]]
    strays = any(way is None and frontier.taken(s) is None for s, way in enumerate(routes.of_step))
    is_plain_loop = not frontier.words and all(moment.called_from is None for moment in moments)
    copied = is_plain_loop and steps > 1 and nodes_of(graph, most=steps) == tuple(words)
    if strays or copied or words[0] not in (start, goal):
        return Recording(unsearched=True)

    # One row for each item, then one for each step: the item taken, with the dicts as they then were.
    tables: defaultdict[Node, list[tuple[int, Fields]]] = defaultdict(list)
    for s, moment in enumerate(moments):
        for node, row in moment.rows.items():
            tables[node].append((s, row))

    def fields(index: int | None, word: Node, s: int) -> Fields:
        own = {} if index is None else {("", *path): value for path, value in items[index].fields.items()}
        known = bisect_right(tables[word], s, key=lambda pair: pair[0])
        return own | (tables[word][known - 1][1] if known else {})

    rows: list[tuple[Node, Fields, int | None]] = [(None, {}, None)] * len(items)
    for index, word in frontier.words.items():
        rows[index] = word, fields(index, word, items[index].joined), routes.of_item.get(index)
    rows += [(word, fields(frontier.taken(s), word, s), routes.of_step[s]) for s, word in enumerate(words)]

    evidence = _evidence(rows, recorder, frontier, routes, graph, goal)
    scores = name_scores(evidence)
    entries = [
        _entry(row, rows[row], scores, routes.ways)
        for row in (*frontier.words, *range(len(items), len(rows)))
    ]
    by_index = dict(zip(frontier.words, entries, strict=False))
    order = _order(frontier, items, scores.key)
    worth = {index: scores.key[index] if scores.key else entry.g for index, entry in by_index.items()}
    placed, stale_from = timeline(frontier, routes, {i: inf if w is None else w for i, w in worth.items()})
    held = tuple(map(tuple, frontier.held))
    plain, priced = (bool(scores.g and evidence.same(scores.g, route)) for route in evidence.routes[:2])
    return Recording(
        taken=tuple(entries[len(by_index) :]),
        frontiers=Frontiers(tuple(frontier.variables), by_index, stale_from, order, held),
        ways=tuple(routes.ways),
        placed=placed,
        inferred=any(way is not None and routes.ways[way].inferred for way in routes.of_step),
        priced=priced and not plain,
        own_costs=not plain and not priced and not (scores.g and evidence.same(scores.g, evidence.routes[2])),
    )


def _evidence(
    rows: list[tuple[Node, Fields, int | None]],
    recorder: Recorder,
    frontier: Frontier,
    routes: Routes,
    graph: AnyGraph,
    goal: Node,
) -> Evidence:
    led = [(index, routes.ways[way].moves) for index, way in routes.of_item.items()]
    roots = [index for index, moves in led if not moves]
    telling = [index for index, moves in led if moves] or roots

    def is_score(path: Path) -> bool:
        """A node may be or hold numbers too, and so may an item's parent, which the start's item lacks."""
        wholes = (rows[telling[0]][1].get(path[:end]) for end in range(len(path)))
        in_node = any(whole in nodes for whole in wholes) or path in (("", *frontier.path), *routes.paths)
        needed = telling + roots if path[0] == "" else telling
        return not in_node and all(is_number(rows[row][1].get(path)) for row in needed)

    nodes = {way.word for way in routes.ways}
    paths = list(filter(is_score, rows[telling[0]][1] if telling else ()))
    columns = {
        path: [value if is_number(value := row[1].get(path)) else None for row in rows] for path in paths
    }

    def by_route(cost: EdgeCost) -> Column:
        totals: list[float] = []
        for way in routes.ways:
            before = way.before
            totals.append(0 if before is None else totals[before] + cost(routes.ways[before].word, way.word))
        return [None if way is None else totals[way] for _, _, way in rows]

    def by_word(estimate: Callable[[Node], float | None]) -> Column:
        values = {}
        with suppress(Exception):  # the graph's heuristic need not serve this goal
            values = {word: estimate(word) for word in {row[0] for row in rows} - {None}}
        return [values.get(word) for word, _, _ in rows]

    def is_lowest(column: Column) -> bool:
        return frontier.takes_lowest([inf if value is None else value for value in column])

    heuristic = heuristic_of(graph)
    names = (
        name for code in recorder.codes for name in (*code.co_names, *code.co_freevars, *code.co_varnames)
    )
    return Evidence(
        columns=dict(columns),
        routes=[by_route(cost) for cost in (cost_of(graph), dijkstra_cost_of(graph), lambda a, b: 1)],
        estimates=[
            *(by_word(seen.get) for seen in recorder.estimates.values()),
            by_word(lambda word: heuristic(word, goal)),
        ],
        telling=telling,
        roots=roots,
        is_lowest=is_lowest if frontier.rule in ("heap", "lowest") else None,
        names_h=any(map(HEURISTIC_NAME.fullmatch, names)),
    )


def _entry(row: int, reading: tuple[Node, Fields, int | None], scores: Scores, ways: list[Way]) -> Entry:
    word, _, index = reading
    way = None if index is None or ways[index].inferred else ways[index]
    g, h, f, priority = (column[row] if column else None for column in scores[:4])
    parent = None if way is None or way.before is None else ways[way.before].word
    return Entry(word, g if way or scores.is_held else None, h, f, priority, parent)


def _order(frontier: Frontier, items: list[Item], key: Column | None) -> Order:
    if frontier.rule in ("first", "last", "unknown"):
        return Order(frontier.rule, {})
    values: Sequence[Any]
    for values in ([item.value for item in items], key or ()):
        with suppress(Exception):  # this compares items that the search never did, which may have no order
            ranked = ranks({index: values[index] for index in frontier.words})
            is_telling = frontier.path or values is key  # bare words may be in alphabetical order by chance
            if frontier.rule == "heap" or (is_telling and frontier.takes_lowest(ranked)):
                return Order(frontier.rule, ranked)
    return Order("unknown", {})
