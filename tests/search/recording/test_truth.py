"""What a trace says of g, h, f, cost and work, against what the search did."""

from collections import deque
from functools import partial
from heapq import heappop, heappush
from itertools import pairwise
from random import Random

import networkx
import pytest

from weaver_widget import WeaverError, WordGraph
from weaver_widget.search import Graph, astar, bfs, compare, dfs, dijkstra, hamming, trace

from .. import correct, wrong
from ..graphs import SMALL
from .styles import random_graph

# Its heuristic is not consistent, so A* reaches B and C again, more cheaply.
EXAM = Graph(
    {"S": {"A": 1, "B": 4}, "A": {"B": 2}, "B": {"C": 2}, "C": {"D": 3, "E": 7}, "D": {"G": 2}},
    heuristic={"S": 7, "A": 6, "B": 2, "C": 1, "D": 1, "E": 1, "G": 0},
)


def keeps_ladders(graph, start, goal, first=None):
    waiting, ladders = [(hamming(start, goal) if first is None else first, start)], {start: [start]}
    while (word := heappop(waiting)[1]) != goal:
        for new in graph.neighbors(word):
            if new not in ladders or len(ladders[word]) + 1 < len(ladders[new]):
                ladders[new] = [*ladders[word], new]
                heappush(waiting, (len(ladders[word]) + hamming(new, goal), new))
    return ladders[goal]


def pays(graph, start, goal, price):
    heap, done = [(0, [start])], set()
    while heap:
        paid, ladder = heappop(heap)
        if ladder[-1] == goal:
            return ladder
        if ladder[-1] not in done:
            done.add(ladder[-1])
            for word in graph.neighbors(ladder[-1]):
                heappush(heap, (paid + price(word), [*ladder, word]))
    return None


@pytest.mark.parametrize("search", [astar, keeps_ladders])
@pytest.mark.parametrize("puzzle", [("tears", "smile", "en"), ("penge", "vilje", "da")])
def test_f_never_goes_down_under_a_consistent_heuristic(search, puzzle):
    start, goal, words = puzzle
    moves = WordGraph.load(words, 5).distances(start)
    steps = trace(search, *puzzle).steps
    assert all(step.g == moves[step.word] and step.frontier[0].word == step.word for step in steps)
    assert all(a.f <= b.f for a, b in pairwise(step.frontier[0] for step in steps))
    for step in steps:
        assert all(a.f <= b.f for a, b in pairwise(step.frontier))
        assert all(entry.f - entry.g == entry.h == hamming(entry.word, goal) for entry in step.frontier)


def test_a_word_has_its_better_route_from_the_step_that_finds_it():
    steps = trace(astar, "S", "G", graph=EXAM).steps
    assert [(step.word, step.g, step.parent) for step in steps] == [
        *[("S", 0, None), ("B", 4, "S"), ("C", 6, "B"), ("A", 1, "S")],
        *[("B", 3, "A"), ("C", 5, "B"), ("D", 8, "C")],
    ]
    assert [(entry.word, entry.g, entry.stale) for entry in steps[5].frontier] == [
        *[("C", 5, False), ("D", 9, False), ("E", 13, False)]
    ]
    assert [(entry.word, entry.g, entry.stale) for entry in steps[6].frontier] == [
        *[("D", 8, False), ("D", 9, True), ("E", 12, False), ("E", 13, True)]
    ]


def test_the_steps_are_an_answer_sheet():
    run = trace(astar, "S", "G", graph=EXAM)
    lines = [" ".join(line.split()) for line in repr(run.steps).splitlines()]
    assert lines[0] == "astar, S -> G: 5 moves, cost 10, cheapest; 5 nodes expanded (+ 2 repeated)"
    assert lines[3] == "2 B 4 B (g=4 h=2 f=6), A (g=1 h=6 f=7)"
    assert lines[9].startswith("Goal G 10 G (g=10 h=0 f=10), D† (g=9 h=1 f=10)")
    assert run.steps._repr_html_().count("<tr>") == 9
    assert run.steps[-2:] == (run.steps[5], run.steps[6])
    assert "Goal" not in repr(trace(correct.goal_test_on_push, "cold", "warm", SMALL).steps)


def test_a_start_that_is_queued_with_0_has_no_h():
    first, second = trace(partial(keeps_ladders, first=0), "cold", "warm", SMALL).steps[:2]
    assert (first.frontier[0][:4], second.frontier[0][:4]) == (("cold", 0, None, 0), ("cord", 1, 3, 4))


def test_a_heuristic_of_its_own_is_shown_whatever_it_is_called():
    def search(graph, start, goal):
        def twice(word):
            return 2 * hamming(word, goal)

        heap = [(twice(start), [start])]
        while (ladder := heappop(heap)[1])[-1] != goal:
            for word in graph.neighbors(ladder[-1]):
                heappush(heap, (len(ladder) + twice(word), [*ladder, word]))
        return ladder

    frontier = trace(search, "cold", "warm", SMALL).steps[1].frontier
    assert [entry[:4] for entry in frontier] == [("cord", 1, 6, 7), ("bold", 1, 8, 9), ("hold", 1, 8, 9)]


@pytest.mark.parametrize("seed", range(60))
def test_numbers_that_match_by_chance_are_not_given_to_a_search_without_them(seed):
    """On a few nodes named by small numbers, a name, a cost or a count easily equals g, h or their sum."""
    chance = Random(seed)
    oracle = networkx.gnp_random_graph(chance.randint(2, 5), 0.5, seed)
    networkx.set_edge_attributes(oracle, {edge: chance.randint(1, 3) for edge in oracle.edges}, "weight")
    start, goal = chance.sample(list(oracle), 2)
    graph = Graph(oracle, heuristic={node: 0 if node == goal else chance.randint(1, 2) for node in oracle})
    costs = networkx.single_source_dijkstra_path_length(oracle, start)
    for search in dijkstra, correct.queue_of_ladders, correct.marks_on_pop:
        steps = trace(search, start, goal, graph=graph).steps
        assert {entry[2:5] for step in steps for entry in step.frontier} == {(None, None, None)}
        assert steps[0].g == 0
        assert search is not dijkstra or all(step.g == costs[step.word] for step in steps)


def test_a_sorted_list_has_stale_entries_as_a_heap_does():
    def sorts(graph, start, goal):
        frontier = [(0, [start])]
        while frontier[0][1][-1] != goal:
            g, ladder = frontier.pop(0)
            frontier += [
                (g + graph.cost(ladder[-1], new), [*ladder, new]) for new in graph.neighbors(ladder[-1])
            ]
            frontier.sort()
        return frontier[0][1]

    graph = Graph({"S": {"A": 1, "B": 4}, "A": {"B": 2}, "B": {"G": 2}}, directed=True)
    frontier = trace(sorts, "S", "G", graph=graph).steps[2].frontier
    assert [(entry.word, entry.g, entry.stale) for entry in frontier] == [("B", 3, False), ("B", 4, True)]


def test_a_word_whose_parent_is_overwritten_is_not_stale_before_it_is_expanded():
    graph = Graph({"S": ["A", "B"], "A": ["B"], "B": ["G"]})
    frontier = trace(wrong.overwrites_parents, "S", "G", graph=graph).steps[2].frontier
    assert [(entry.word, entry.parent, entry.stale) for entry in frontier] == [("B", "A", False)] * 2


def test_numbers_that_fit_no_formula_are_a_plain_priority():
    run = trace(partial(pays, price=lambda word: 9 if word[0] in "cw" else 0.5), "cold", "warm", SMALL)
    assert run.steps[1].frontier[-1] == ("cord", None, None, None, 9, "cold", False)


def test_what_a_sort_key_returns_is_shown_as_the_priority():
    def sorts(graph, start, goal):
        ladders = [[start]]
        while True:
            ladder, *ladders = sorted(ladders, key=lambda ladder: len(ladder) + hamming(ladder[-1], goal))
            if ladder[-1] == goal:
                return ladder
            ladders += [[*ladder, word] for word in graph.neighbors(ladder[-1]) if word not in ladder]

    frontier = trace(sorts, "cold", "warm", SMALL).steps[1].frontier
    assert [entry[:5] for entry in frontier] == [
        (word, 1, None, None, 2 + hamming(word, "warm")) for word in ("cord", "bold", "hold")
    ]


def test_dijkstra_is_judged_by_cost_whoever_wrote_it():
    graph = WordGraph.load("en", 3)

    def price(word):
        return 1 if word in graph.common else 5

    oracle = networkx.DiGraph(graph.to_networkx())
    cheapest = networkx.single_source_dijkstra(oracle, "dog", weight=lambda a, b, _: price(b))
    moves = graph.distances("dog")
    goal = next(word for word, cost in cheapest[0].items() if word in graph.common and cost > moves[word])
    race = compare({"bfs": bfs, "dijkstra": dijkstra, "own": partial(pays, price=price)}, "dog", goal, graph)
    costs = [moves[goal], cheapest[0][goal], cheapest[0][goal]]
    assert [(run.cost, run.optimal) for run in race.traces] == [(cost, True) for cost in costs]
    wide, cheap = (line.split()[2:4] for line in repr(race).splitlines()[2:4])
    assert wide == [str(sum(map(price, race.traces[0].ladder[1:]))), "shortest"]
    assert cheap == [str(costs[1]), "cheapest"]
    assert "*" in race._display_().scene["lanes"][0]["ladder"]


def test_any_graph_is_judged_by_its_costs():
    graph = networkx.grid_2d_graph(7, 7)
    for number, edge in enumerate(graph.edges):
        graph.edges[edge]["weight"] = 1 + number * 7 % 5
    least = networkx.dijkstra_path_length(graph, (0, 0), (6, 5))
    for run in compare([dijkstra, bfs, dfs], (0, 0), (6, 5), graph=graph).traces:
        assert run.cost == networkx.path_weight(graph, list(run.ladder), "weight")
        assert run.optimal == (run.cost == least) == ("more than the cheapest" not in repr(run))
    assert "too large" in run._display_().scene["remarks"][0]
    with pytest.raises(WeaverError):
        trace(bfs, (0, 0), (9, 9), graph=graph)


def test_a_graph_with_no_end():
    class Doubling:
        def neighbors(self, number):
            return number + 1, number * 2

    run = trace(bfs, 0, 10, graph=Doubling())
    assert (run.ladder, run.optimal, run.steps[3].g) == ((0, 1, 2, 4, 5, 10), True, 3)
    assert run._display_().scene["search"]["graphSize"] is None


@pytest.mark.parametrize(("start", "goal", "graph"), [("cold", "warm", SMALL), ("S", "G", EXAM)])
def test_copying_the_graph_is_not_shown_as_a_search(start, goal, graph):
    def copies(graph, start, goal):
        table, fringe = {word: graph.neighbors(word) for word in graph}, deque([[start]])
        while (ladder := fringe.popleft())[-1] != goal:
            fringe += [[*ladder, word] for word in table[ladder[-1]]]
        return ladder

    run = trace(copies, start, goal, graph=graph)
    assert run.ladder
    assert len(run.steps) == 0
    assert "cannot see the steps" in repr(run.steps)
    assert "expanded" not in repr(run)


@pytest.mark.parametrize("row", correct.TABLE_ROWS)
def test_nor_is_copying_it_by_crawling_from_the_start(row):
    run = trace(correct.crawls_first(row), "cold", "warm", SMALL)
    assert (run.moves, len(run.steps)) == (4, 0)
    assert "do not copy" in repr(run.steps)


def test_a_table_that_was_there_before_does_not_hide_a_search():
    edges = {word: SMALL.neighbors(word) for word in SMALL}

    def search(graph, start, goal):
        return correct.queue_of_ladders(graph, start, goal) if start in edges else None

    assert len(trace(search, "cold", "quiz", SMALL).steps) == len(SMALL.distances("cold"))


def test_repeated_expansions_are_counted_apart():
    run = trace(correct.plain_iterative_deepening, "cold", "warm", SMALL)
    different = len(set(run.expanded))
    assert f"{different} words expanded (+ {len(run.expanded) - different} repeated)" in repr(run)


@pytest.mark.parametrize("cost", [0, 2])
def test_a_counter_that_breaks_ties_is_not_g(cost):
    def search(graph, start, goal):
        pushes, heap, paid, via = 0, [(0, 0, start)], {start: 0}, {start: None}
        while (node := heappop(heap)[2]) != goal:
            for other in graph.neighbors(node):
                if other not in via:
                    paid[other], via[other], pushes = paid[node] + graph.cost(node, other), node, pushes + 1
                    heappush(heap, (paid[other], pushes, other))
        return correct.walk_back(goal, via)

    steps = trace(search, "S", "G", graph=Graph({"S": {"A": cost}, "A": {"B": cost}, "B": {"G": cost}})).steps
    assert [step.frontier[0][1:5] for step in steps] == [
        (cost * moves, None, None, None) for moves in range(3)
    ]


@pytest.mark.parametrize("seed", range(12))
def test_in_a_queue_just_the_entries_of_expanded_nodes_are_stale(seed):
    graph, start, goal = random_graph(seed)

    def marks_late(graph, start, goal):
        todo, done = [[start]], set()
        while (path := todo.pop(0))[-1] != goal:
            if path[-1] not in done:
                done.add(path[-1])
                todo += [[*path, other] for other in graph.neighbors(path[-1])]
        return path

    run = trace(marks_late, start, goal, graph=graph)
    for index, step in enumerate(run.steps):
        assert all(entry.stale == (entry.word in run.expanded[:index]) for entry in step.frontier)


def test_a_built_in_search_goes_by_the_costs_that_it_is_given():
    def price(word):
        return 9 if word == "card" else 1

    run = trace(dijkstra, "cold", "warm", SMALL, cost=price)
    assert ("card" in run.ladder, run.cost, run.optimal) == (False, 4, True)
    assert {entry.g for step in run.steps for entry in step.frontier if entry.word == "card"} == {10}
    assert "uncommon" not in repr(run)
