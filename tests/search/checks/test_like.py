"""check_search with like= and graph=."""

from functools import partial

import networkx
import pytest

from weaver_widget import WeaverError, WordGraph
from weaver_widget.search import (
    Graph,
    astar,
    bfs,
    bidirectional_bfs,
    check_search,
    dfs,
    dijkstra,
    greedy,
    hamming,
    trace,
)
from weaver_widget.search.catalogue import ALGORITHMS

from .. import correct, wrong
from ..graphs import SMALL
from . import styles
from .random_graphs import random_graph
from .test_check_search import SOME_WORDS, cause_in

JUDGED, HIDDEN = "Every step followed", "Only the answers were checked"
BUILT_INS = [algorithm.search for algorithm in ALGORITHMS.values()]
STYLES = [(like, style) for like, searches in styles.RIGHT.items() for style in (like, *searches)]
PRICED = Graph(
    WordGraph.load("en", 3),
    cost=lambda a, b: 1 + sum(abs(ord(x) - ord(y)) for x, y in zip(a, b, strict=True)),
)


@pytest.mark.parametrize(("like", "search"), STYLES)
def test_every_right_style_passes_as_its_algorithm(like, search):
    two_way = like is bidirectional_bfs or search in (
        styles.from_the_goal,
        styles.maps_everything_then_walks_back,
    )
    for seed in range(2):
        graph, _ = random_graph(seed + STYLES.index((like, search)), size=6, directed=seed and not two_way)
        report = check_search(search, graph=graph, like=like)
        assert report.passed, report
        assert JUDGED in report.message


@pytest.mark.parametrize("search", BUILT_INS)
def test_a_built_in_fails_as_any_other(search):
    for like in set(BUILT_INS) - {search}:
        report = check_search(search, "en", like=like)
        assert "does not follow" in report.message


def test_a_departure_names_its_step_and_the_better_node():
    report = check_search(styles.lowest(styles.by_g), "da", "en", like=astar)
    start, goal = report.counterexample
    expanded = trace(styles.lowest(styles.by_g), start, goal).expanded
    f = {word: 1 + hamming(word, goal) for word in WordGraph.load("da", 3).neighbors(start)}
    assert f"In step 2 it expanded {expanded[1].upper()}." in report.message
    assert f"= {f[expanded[1]]}, and {min(f, key=f.get).upper()} should have f" in report.message
    assert cause_in(report) == "no_h"


def test_without_like_only_the_ladders_count():
    assert check_search(styles.lowest(styles.by_g), SOME_WORDS)


def test_a_partial_sets_the_heuristic_which_may_use_the_solver():
    def exact(word, goal):
        return SMALL.distances(goal).get(word, 99)

    def mine(graph, start, goal):
        return styles.closed_set(styles.by_f)(Guided(graph), start, goal)

    class Guided:
        def __init__(self, graph):
            self.neighbors, self.cost, self.heuristic = graph.neighbors, graph.cost, exact

    assert check_search(mine, SMALL, like=partial(astar, heuristic=exact))
    assert not check_search(mine, SMALL, like=partial(astar, heuristic=lambda word, goal: 0))
    with pytest.raises(WeaverError, match="ZeroDivisionError"):
        check_search(correct.queue_of_ladders, SMALL, like=partial(greedy, heuristic=lambda a, b: 1 / 0))


def test_astar_is_not_blamed_for_a_heuristic_that_guesses_too_high():
    graph = Graph({"S": {"A": 1, "B": 3}, "G": {"A": 1, "B": 3}}, heuristic={"S": 1, "A": 9, "B": 1, "G": 0})
    assert "guesses too high" in check_search(astar, graph=graph, like=astar).message
    assert check_search(styles.lowest(styles.by_f), graph=graph, like=astar)
    assert cause_in(check_search(astar, graph=graph)) == "overestimates"


def walks_down_the_distances(graph, start, goal):
    left, ladder = graph.distances(goal), [start]
    while start in left and ladder[-1] != goal:
        ladder.append(min(graph.neighbors(ladder[-1]), key=left.get))
    return ladder if start in left else None


def pretends(graph, start, goal):
    return correct.queue_of_ladders(graph, start, goal) and SMALL.shortest_ladder(start, goal)


@pytest.mark.parametrize("like", [bfs, dfs, astar])
@pytest.mark.parametrize(
    "search",
    [
        correct.asks_the_graph,
        pretends,
        partial(bfs),
        partial(astar, heuristic=hamming),
        lambda *given: dfs(*given),
    ],
)
def test_handing_the_work_to_weaver_fails(search, like):
    assert "must do its own search" in check_search(search, SMALL, like=like).message


def test_distances_may_test_a_search_but_not_replace_it():
    def tests_itself(graph, start, goal):
        ladder = correct.queue_of_ladders(graph, start, goal)
        assert not ladder or len(ladder) - 1 == graph.distance(start, goal)
        return ladder

    assert check_search(tests_itself, SMALL, like=bfs)
    for like in (bfs, dfs, greedy):
        assert "must do its own search" in check_search(walks_down_the_distances, SMALL, like=like).message


def with_networkx(graph, start, goal):
    return networkx.shortest_path(graph.to_networkx(), start).get(goal)


def table_first(graph, start, goal):
    table = {word: list(graph.neighbors(word)) for word in graph}
    return correct.search_with(table.get, start, goal)


BY_WORD = {}


def caches_by_word(graph, start, goal):
    def neighbors(word):
        if word not in BY_WORD:
            BY_WORD[word] = graph.neighbors(word)
        return BY_WORD[word]

    return correct.search_with(neighbors, start, goal)


@pytest.mark.parametrize(
    "search",
    [
        correct.builds_buckets,
        correct.tries_every_letter,
        correct.caches_by_id,
        caches_by_word,
        table_first,
        with_networkx,
    ],
)
def test_an_order_that_cannot_be_seen_is_not_judged(search):
    report = check_search(search, SMALL, like=bfs)
    assert report.passed, report
    assert HIDDEN in report.message


@pytest.mark.parametrize("row", correct.TABLE_ROWS)
@pytest.mark.parametrize("like", [bfs, dfs])
def test_the_order_in_which_a_table_is_filled_is_not_taken_for_the_searchs(row, like):
    report = check_search(correct.crawls_first(row), SMALL, like=like)
    assert report.passed, report
    assert HIDDEN in report.message


def test_a_search_that_keeps_the_answers_as_it_goes_is_still_judged():
    def search(graph, start, goal):
        table = {}
        return correct.search_with(lambda word: table.setdefault(word, graph.neighbors(word)), start, goal)

    assert "does not follow depth-first" in check_search(search, SMALL, like=dfs).message


def test_mapping_the_whole_graph_is_no_table():
    assert "does not follow" in check_search(styles.maps_everything_then_walks_back, SMALL, like=dfs).message


def test_iterative_deepening_is_not_breadth_first_search():
    assert "starts over" in check_search(correct.iterative_deepening, SOME_WORDS, like=bfs).message


@pytest.mark.parametrize(
    ("search", "cause"),
    [
        (styles.lowest(styles.by_g, improves=False), "never_improves"),
        (styles.lowest(styles.by_g, lambda graph, node, age: -age, improves=False), "never_improves"),
        (wrong.careless_dijkstra(stops_when_found=True), "early_goal"),
        (wrong.careless_dijkstra(updates_parent=False), "wrong_parent"),
        (correct.queue_of_ladders, "counts_moves"),
    ],
)
def test_costs_on_edges_expose_a_careless_dijkstra(search, cause):
    assert cause_in(check_search(search, graph=PRICED, like=dijkstra)) == cause


@pytest.mark.parametrize("seed", range(25))
def test_a_verdict_on_ladders_is_networkxs(seed):
    graph, oracle = random_graph(seed, size=6, directed=seed % 2)
    least = dict(networkx.all_pairs_dijkstra_path_length(oracle))
    for search in (bfs, greedy, wrong.careless_dijkstra(stops_when_found=True)):
        dear = [
            (a, b)
            for a in least
            for b in least[a]
            if networkx.path_weight(oracle, list(search(graph, a, b)), "weight") > least[a][b] + 1e-9
        ]
        report = check_search(search, graph=graph)
        if dear or search in (bfs, greedy):
            assert report.counterexample in (dear or [None])
        else:  # this graph hides its fault
            assert "it was also tried on small graphs" in report.message


def test_a_networkx_graph_is_judged_by_its_weights_and_keeps_its_spelling():
    graph = networkx.Graph([("Aa", "b", {"weight": 5}), ("Aa", 0, {"weight": 1}), (0, "b", {"weight": 1})])
    assert check_search(dijkstra, graph=graph, like=dijkstra)
    assert check_search(bfs, graph=graph, like=bfs)
    assert "The cheapest costs 2: Aa -> 0 -> b." in check_search(bfs, graph=graph).message


def test_a_search_that_never_ends_on_a_small_graph_fails():
    ring = Graph({**{number: [(number + 1) % 15] for number in range(15)}, "alone": []})
    assert cause_in(check_search(wrong.forgets_what_it_saw, graph=ring)) == "no_memory"


class OnlyNeighbors:
    def neighbors(self, node):
        return ()


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"graph": {"S": ["A"]}}, "is not a graph"),
        ({"words": Graph({"S": ["A"]})}, "graph="),
        ({"graph": OnlyNeighbors()}, "__iter__"),
        ({"graph": networkx.Graph([(1, 2, {"weight": -1})])}, "negative"),
        ({"graph": Graph({1: [2]}, directed=True), "like": bidirectional_bfs}, "both ways"),
        ({"like": bfs, "cost": len}, "cost="),
        ({"like": correct.queue_of_ladders}, "like= takes"),
    ],
)
def test_bad_options(options, said):
    with pytest.raises(WeaverError, match=said):
        check_search(bfs, language="en", **options)
