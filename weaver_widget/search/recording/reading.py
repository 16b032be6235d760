"""From the recorder's notes to a Recording."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any

from ..graphs.access import cost_of, dijkstra_cost_of, heuristic_of, holds, nodes_of
from ..graphs.values import AnyGraph, EdgeCost, Node, is_number
from .fields import Fields, Path
from .frontier import Frontier, find_frontier
from .order import Order, ranks
from .recorder import HEURISTIC_NAME, Item, Recorder
from .routes import Routes
from .scores import Column, Evidence, Scores, name_scores
from .values import Entry, Frontiers, Recording, Way


def read(recorder: Recorder, graph: AnyGraph, start: Node, goal: Node, most_steps: int) -> Recording:
    moments, items = recorder.moments[: most_steps + 1], recorder.items
    steps = len(moments) - 1
    if steps < 1:
        return _nothing(unsearched=False)
    frontier = find_frontier(moments, steps, items, partial(holds, graph))
    routes = Routes(moments, steps, items, frontier, goal)
    words = [moment.word for moment in moments[:steps]]
    strays = any(way is None and frontier.taken(s) is None for s, way in enumerate(routes.of_step))
    copied = not frontier.words and steps > 1 and nodes_of(graph, most=steps) == tuple(words)
    if strays or copied or words[0] not in (start, goal):
        return _nothing(unsearched=True)

    # One row for each item, then one for each step: the item that was taken, with the dicts as they then were.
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
    placed, stale_from = _history(frontier, routes, by_index, scores.key, len(moments))
    plain, priced = (bool(scores.g and evidence.same(scores.g, route)) for route in evidence.routes[:2])
    return Recording(
        taken=tuple(entries[len(by_index) :]),
        frontiers=Frontiers(
            frontier.variables, by_index, stale_from, order, tuple(map(tuple, frontier.held))
        ),
        ways=tuple(routes.ways),
        placed=tuple(placed),
        inferred=any(way is not None and routes.ways[way].inferred for way in routes.of_step),
        priced=priced and not plain,
        own_costs=not plain and not priced and not (scores.g and evidence.same(scores.g, evidence.routes[2])),
        unsearched=False,
    )


def _nothing(unsearched: bool) -> Recording:
    return Recording(
        (), Frontiers((), {}, {}, Order("unknown", {}), ((),)), (), (), False, False, False, unsearched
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
            totals.append(
                0 if way.before is None else totals[way.before] + cost(routes.ways[way.before].word, way.word)
            )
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
        with suppress(
            Exception
        ):  # ranking compares items that the search never did, and they may have no order
            ranked = ranks({index: values[index] for index in frontier.words})
            # Bare words may well be taken in alphabetical order by chance.
            if frontier.rule == "heap" or (
                (frontier.path or values is key) and frontier.takes_lowest(ranked)
            ):
                return Order(frontier.rule, ranked)
    return Order("unknown", {})


def _history(
    frontier: Frontier, routes: Routes, entries: dict[int, Entry], key: Column | None, moments: int
) -> tuple[list[tuple[int, int]], dict[int, int]]:
    """Return when each word takes a new place in the tree, and from when each entry is stale."""
    placed: dict[tuple[int, Node], int] = {}
    stale_from: dict[int, int] = {}
    waiting: defaultdict[tuple[Node, bool], list[int]] = defaultdict(list)
    done: dict[tuple[Node, bool], int | None] = {}  # the entry that each word was expanded by
    has_tables = bool(routes.in_tables)

    def worth(index: int | None) -> float:
        value = None if index is None else key[index] if key else entries[index].g
        return inf if value is None else value

    for s in range(moments):
        for way in (*routes.first_found[s], *routes.in_tables[s]):
            placed[s, routes.ways[way].word] = way
        for index in routes.joined[s]:
            if index not in routes.of_item:
                continue
            way = routes.of_item[index]
            word, _, moves, from_goal, _ = routes.ways[way]
            if not moves and (word, from_goal) in done:  # it starts over, as iterative deepening does
                done.clear()
                waiting.clear()
            rivals = waiting[word, from_goal]
            is_better = not rivals or worth(index) < worth(rivals[-1])
            if ((word, from_goal) in done and not worth(index) < worth(done[word, from_goal])) or (
                key and not is_better and worth(index) > worth(rivals[-1])
            ):
                stale_from[index] = s
            else:
                if key and is_better:
                    stale_from |= dict.fromkeys(rivals, s)
                    rivals.clear()
                if not moves or not rivals or frontier.rule == "last":
                    if not has_tables or routes.ways[way].inferred is False or (s, word) not in placed:
                        placed[s, word] = way
                rivals.append(index)
        if s < len(routes.of_step) and (step := routes.of_step[s]) is not None:
            word, _, moves, from_goal, _ = routes.ways[step]
            placed[s + 1 if s else 0, word] = step
            taken = frontier.taken(s)
            if taken is not None and worth(taken) <= worth(done.get((word, from_goal))):
                done[word, from_goal] = taken
            stale_from |= dict.fromkeys(waiting.pop((word, from_goal), ()), s + 1)
    return sorted(((s, way) for (s, _), way in placed.items()), key=lambda pair: pair[0]), stale_from
