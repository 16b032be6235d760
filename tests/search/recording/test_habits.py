"""Ordinary ways to write a search that could be shown falsely, or be stopped though they are right."""

from collections import deque
from heapq import heappop, heappush
from itertools import count
from math import inf

import pytest

from weaver_widget.search import Graph, check_search, dfs, grid, trace
from weaver_widget.search.recording import record

from ..correct import walk_back

ROADS = Graph({"S": {"A": 1, "B": 4}, "A": {"B": 2, "C": 6}, "B": {"G": 2}, "C": {"G": 1}})


def deepens(graph, start, goal):
    def dive(path, left, most_left):
        if path[-1] == goal:
            return path
        for node in graph.neighbors(path[-1]) if left else ():
            if most_left.get(node, -1) < left - 1:
                most_left[node] = left - 1
                if found := dive([*path, node], left - 1, most_left):
                    return found
        return None

    return next(filter(None, (dive([start], limit, {}) for limit in count())))


def forgets(graph, start, goal):
    todo = deque([[start]])
    while (path := todo.popleft())[-1] != goal:
        todo += [[*path, node] for node in graph.neighbors(path[-1])]
    return path


def open_grid(width, height, last_cells="G"):
    rows = ["S".ljust(width, "."), *["." * width] * (height - 2), last_cells.rjust(width, ".")]
    return grid("\n".join(rows))


def test_deepening_may_pass_the_limit_on_expansions_while_it_gets_further(monkeypatch):
    monkeypatch.setattr(record, "_SPARE_EXPANSIONS", 0)
    graph, start, goal = open_grid(10, 5)
    run = trace(deepens, start, goal, graph=graph)
    assert (run.error, run.moves) == (None, 13)
    assert len(run.expanded) > 10 * len(graph)
    assert len(trace(forgets, start, goal, graph=graph).expanded) == 10 * len(graph)

    graph, start, goal = grid("S...#.\n....#.\n....#G")
    assert len(trace(deepens, start, goal, graph=graph).expanded) <= 40 * len(graph)


def test_deepening_passes_a_check_across_an_open_grid():
    graph, start, goal = open_grid(24, 12)
    report = check_search(deepens, graph=graph, cases=[(start, goal)])
    assert report.passed, report


@pytest.mark.parametrize(
    ("kind", "use"),
    [
        (list, lambda found: found.reverse() or found),
        (set, lambda found: found - {1}),
        (dict.fromkeys, lambda found: [node for node, _ in found.items()]),
    ],
)
def test_neighbours_come_in_the_kind_of_container_that_the_graph_gives(kind, use):
    class Numbers:
        def neighbors(self, number):
            return kind(other for other in (number + 1, number * 3) if other < 10)

    def search(graph, start, goal):
        stack = [[start]]
        while (path := stack.pop())[-1] != goal:
            stack += [[*path, node] for node in use(graph.neighbors(path[-1]))]
        return path

    assert trace(search, 1, 9, graph=Numbers()).ladder == tuple(search(Numbers(), 1, 9))


def test_a_node_that_waits_at_both_ends_has_each_ends_route():
    def search(graph, start, goal):
        near, far, near_from, far_from = deque([start]), deque([goal]), {start: None}, {goal: None}
        for queue, came_from in [(near, near_from), (far, far_from)] * 3:
            node = queue.popleft()
            for other in graph.neighbors(node):
                if other not in came_from:
                    came_from[other] = node
                    queue.append(other)

    steps = trace(search, "S", "G", graph=ROADS).steps
    assert [(entry.word, entry.g, entry.parent) for entry in steps[2].frontier] == [
        *[("A", 1, "S"), ("B", 4, "S")],
        *[("B", 2, "G"), ("C", 1, "G")],
    ]
    assert [(step.word, step.g, step.parent) for step in steps[3:5]] == [("B", 2, "G"), ("B", 4, "S")]


def test_a_recursive_generator_keeps_its_path_after_a_yield():
    expanded = []

    def search(graph, start, goal):
        def paths(path):
            if path[-1] == goal:
                yield path
                return
            expanded.append(" -> ".join(path))
            for node in graph.neighbors(path[-1]):
                if node not in path:
                    yield from paths([*path, node])

        return min(paths([start]), key=len)

    rows = repr(trace(search, "S", "G", graph=ROADS).steps).splitlines()[2:-1]
    assert [row.split(maxsplit=3)[3] for row in rows] == expanded


def test_a_walk_that_comes_back_to_the_start_is_not_given_a_g_of_0():
    def search(graph, start, goal):
        for node in "SAS":
            graph.neighbors(node)

    steps = trace(search, "S", "G", graph=Graph({"S": ["A"], "A": ["G"]})).steps
    assert [(step.word, step.g) for step in steps] == [("S", 0), ("A", None), ("S", None)]


def test_a_step_has_the_searchs_own_g_when_the_parent_was_not_updated():
    def search(graph, start, goal):
        heap, cost, came_from = [(0, start)], {start: 0}, {start: None}
        while (node := heappop(heap)[1]) != goal:
            for other in graph.neighbors(node):
                if (g := cost[node] + graph.cost(node, other)) < cost.get(other, inf):
                    cost[other] = g
                    came_from.setdefault(other, node)
                    heappush(heap, (g, other))
        return walk_back(goal, came_from)

    graph = Graph({"S": {"A": 1, "B": 9, "G": 5}, "A": {"B": 2}})
    assert trace(search, "S", "G", graph=graph).steps[2][:2] == ("B", 3)


def test_a_graph_with_costs_gets_no_advice_to_add_costs():
    def dearest_first(graph, start, goal):
        heap = [(0, [start])]
        while (item := heappop(heap))[1][-1] != goal:
            g, path = item
            for node in set(graph.neighbors(path[-1])) - set(path):
                heappush(heap, (g - graph.cost(path[-1], node), [*path, node]))
        return item[1]

    run = trace(dearest_first, "S", "G", graph=ROADS)
    assert not run.optimal
    assert "Graph" not in repr(run)


def test_a_difference_in_cost_is_never_called_a_difference_in_moves():
    graph = Graph(
        {"S": {"A": 1, "X": 1}, "X": {"Y": 1}, "Y": {"G": 1}, "A": {"B": 0}, "B": {"G": 0}}, directed=True
    )
    run = trace(dfs, "S", "G", graph=graph)
    assert run.ladder == ("S", "X", "Y", "G")
    assert "costs 2 more" in repr(run)
