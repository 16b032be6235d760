from heapq import heappop, heappush
from itertools import pairwise
from random import Random

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from weaver_widget import UnknownWord, WeaverError, WordGraph
from weaver_widget.search import (
    Graph,
    astar,
    bfs,
    bidirectional_bfs,
    dfs,
    dijkstra,
    greedy,
    hamming,
    iterative_deepening,
)

from .graphs import GREEK, SMALL, Bare, expansions

ALL = [bfs, dfs, iterative_deepening, bidirectional_bfs, greedy, astar, dijkstra]


@given(st.lists(st.text("abcø", min_size=4, max_size=4), min_size=30, max_size=90))
def test_they_agree_with_networkx(words):
    graph, start, goal = WordGraph(words), words[0], words[-1]
    fewest = networkx.single_source_shortest_path_length(graph.to_networkx(), start).get(goal)
    for search in ALL:
        ladder = search(graph, start, goal)
        if fewest is None:
            assert ladder is None
            continue
        assert (ladder[0], ladder[-1]) == (start, goal)
        assert all(after in graph.neighbors(word) for word, after in pairwise(ladder))
        assert len(ladder) - 1 == fewest or search in (dfs, greedy)


def test_dijkstra_finds_a_cheapest_ladder():
    graph = WordGraph.load("en", 4)

    def price(word):
        return 1 if word in graph.common else 5

    costs = networkx.single_source_dijkstra_path_length(
        graph.to_networkx(), "cold", weight=lambda word, after, _: price(after)
    )
    for goal in list(costs)[::150]:
        assert sum(map(price, dijkstra(graph, "cold", goal)[1:])) == costs[goal]


def test_astar_stays_optimal_with_an_inconsistent_heuristic():
    graph = WordGraph.load("da", 4)
    left = graph.distances("guld")
    for start in list(left)[::100]:
        ladder = astar(graph, start, "guld", heuristic=lambda word, goal: left[word] * (ord(word[0]) % 2))
        assert len(ladder) - 1 == left[start]


@pytest.mark.parametrize("search", ALL)
def test_what_they_take(search):
    assert search(SMALL, "COLD", " Cord") == ("cold", "cord")
    assert search(SMALL, "quiz", "quiz") == ("quiz",)
    assert search(GREEK, "γάτα", "και") is None
    with pytest.raises(UnknownWord, match="XXXX"):
        search(SMALL, "cold", "xxxx")
    with pytest.raises(WeaverError, match="er ikke en graf"):
        search("da", "synd", "vagt")


def test_hamming():
    assert [hamming(word, "føre") for word in ("føre", "fare", "fest")] == [0, 1, 3]


def released_best_first(graph, start, goal, price, guess):
    """Version 1.0's order on a word list: by f, then h, then the alphabet."""
    frontier, best, expanded = [(guess(start, goal), guess(start, goal), start)], {start: (0, (start,))}, []
    while frontier:
        f, h, word = heappop(frontier)
        so_far, ladder = best[word]
        if word == goal:
            return ladder, tuple(expanded)
        if f == so_far + h:
            expanded.append(word)
            for other in graph.neighbors(word):
                if other not in best or so_far + price(other) < best[other][0]:
                    best[other] = so_far + price(other), (*ladder, other)
                    heappush(frontier, (best[other][0] + guess(other, goal), guess(other, goal), other))
    return None, tuple(expanded)


@pytest.mark.parametrize("name", ["da", "en"])
def test_a_word_list_is_searched_in_the_released_order(name):
    graph, chance = WordGraph.load(name, 3), Random(1)
    rules = {
        greedy: (lambda word: 0, hamming),
        astar: (lambda word: 1, hamming),
        dijkstra: (lambda word: 1 if word in graph.common else 5, lambda word, goal: 0),
    }
    for _ in range(12):
        ends = chance.sample(list(graph), 2)
        for search, rule in rules.items():
            assert expansions(search, graph, *ends) == released_best_first(graph, *ends, *rule)


ODD_NODES = [0, "", (), "A", "a", 1.5, (0, 1), ("x", 1), frozenset([1]), "Aarhus C", int, b"b"]


@given(
    st.lists(st.tuples(*[st.sampled_from(ODD_NODES)] * 2, st.sampled_from([0, 0.5, 1, 1, 7])), min_size=9),
    st.sampled_from([networkx.Graph, networkx.DiGraph, networkx.MultiGraph]),
)
def test_any_nodes_and_weights_agree_with_networkx(edges, kind):
    oracle, start, goal = kind(), edges[0][0], edges[-1][1]
    oracle.add_weighted_edges_from(edges)
    two_way = all(oracle.has_edge(b, a) for a, b in oracle.edges())
    for graph in oracle, Graph(oracle):
        for search in ALL:
            if search is bidirectional_bfs and not two_way:
                with pytest.raises(WeaverError, match="has no way back"):
                    search(graph, start, goal)
            elif not networkx.has_path(oracle, start, goal):
                assert search(graph, start, goal) is None
            else:
                ladder = search(graph, start, goal)
                assert (ladder[0], ladder[-1]) == (start, goal)
                cost = networkx.path_weight(oracle, ladder, "weight")
                if search in (astar, dijkstra):
                    assert cost == networkx.dijkstra_path_length(oracle, start, goal)
                if search in (bfs, iterative_deepening, bidirectional_bfs):
                    assert len(ladder) - 1 == networkx.shortest_path_length(oracle, start, goal)


@pytest.mark.parametrize("search", [bfs, iterative_deepening, bidirectional_bfs, astar, dijkstra])
def test_neighbors_is_all_that_a_graph_needs(search):
    assert search(Bare(lambda n: (n - 1, n + 1)), 2, -1) == (2, 1, 0, -1)


def test_a_heuristic_that_is_no_function_is_refused():
    with pytest.raises(WeaverError, match="heuristic= takes a function"):
        astar(Graph({"S": ["G"]}), "S", "G", heuristic={"S": 1, "G": 0})


def test_both_ends_refuses_a_one_way_edge_that_nothing_declares():
    with pytest.raises(WeaverError, match="from S to G has no way back"):
        bidirectional_bfs(Bare({"S": ["A", "G"], "A": ["S"], "G": []}.get), "S", "G")


def test_a_graph_s_own_heuristic_is_used_unless_another_is_given():
    graph = Graph(
        {"S": {"A": 1, "B": 1}, "G": {"A": 1, "B": 5}}, heuristic={"S": 2, "A": 1, "B": 0.5, "G": 0}
    )
    assert expansions(greedy, graph, "S", "G") == (("S", "B", "G"), ("S", "B"))
    assert expansions(astar, graph, "S", "G") == (("S", "A", "G"), ("S", "B", "A"))
    assert greedy(graph, "S", "G", heuristic=lambda node, goal: node == "B") == ("S", "A", "G")


@pytest.mark.parametrize("search", [astar, dijkstra])
def test_a_negative_weight_is_refused_even_beyond_the_goal(search):
    graph = networkx.DiGraph(
        [("S", "G", {"weight": 1}), ("S", "A", {"weight": 2}), ("A", "G", {"weight": -5})]
    )
    with pytest.raises(WeaverError, match="from 'A' to 'G' costs -5"):
        search(graph, "S", "G")


@pytest.mark.parametrize("graph", [Graph({"S": ["G"]}), networkx.Graph([("S", "G")])])
@pytest.mark.parametrize("node", ["g", 0, ["G"], None])
def test_an_unknown_node_is_named_as_written(graph, node):
    with pytest.raises(UnknownWord) as error:
        bfs(graph, "S", node)
    assert str(error.value) == f"{node!r} is not a node in the graph."
