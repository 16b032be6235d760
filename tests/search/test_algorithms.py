from itertools import pairwise

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from weaver_widget import UnknownWord, WeaverError, WordGraph
from weaver_widget.search import astar, bfs, bidirectional_bfs, dfs, dijkstra, greedy, hamming

from .graphs import GREEK, SMALL

ALL = [bfs, dfs, bidirectional_bfs, greedy, astar, dijkstra]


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
    with pytest.raises(WeaverError, match="takes a graph first"):
        search("da", "synd", "vagt")


def test_hamming():
    assert [hamming(word, "føre") for word in ("føre", "fare", "fest")] == [0, 1, 3]
