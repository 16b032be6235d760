import os

import networkx
import pytest

from weaver_widget import WeaverError, WordGraph
from weaver_widget.search import astar, bfs, dfs, greedy, hamming, whiteboard
from weaver_widget.search.whiteboards import priced_whiteboard

from .graphs import SMALL, expansions

SEEDS = int(os.environ.get("WEAVER_WHITEBOARDS", 50))


def greedy_moves(graph, goal, frontier, found):
    """Yield the moves in greedy's ladder under every tie-break. ``found`` holds the moves to each word."""
    lowest = min(hamming(word, goal) for word in frontier)
    for word in (word for word in frontier if hamming(word, goal) == lowest):
        if word == goal:
            yield found[goal]
        else:
            new = {other: found[word] + 1 for other in graph[word] if other not in found}
            yield from greedy_moves(graph, goal, frontier - {word} | new.keys(), found | new)


@pytest.mark.parametrize(("name", "length", "seeds"), [("da", 4, SEEDS), ("en", 4, SEEDS), ("en", 5, 3)])
def test_every_seed_keeps_the_promises(name, length, seeds):
    words, seen = WordGraph.load(name, length), set()
    whole = words.to_networkx()
    for seed in range(seeds):
        graph, start, goal = whiteboard(
            seed if seed % 2 else f"Student {seed}", name if length == 4 else words
        )
        cut = whole.subgraph(graph)
        assert {word: set(graph.neighbors(word)) for word in graph} == {word: set(cut[word]) for word in cut}
        assert words.common.issuperset(graph)
        assert networkx.is_connected(cut)
        assert (len(cut), networkx.shortest_path_length(cut, start, goal)) == (10, 4)
        assert 11 <= cut.number_of_edges() <= 13
        orders = {expansions(search, graph, start, goal)[1] for search in (bfs, dfs, greedy, astar)}
        assert len(orders) == 4
        assert 25 <= sum(map(len, orders)) <= 27
        assert len(astar(graph, start, goal)) == 5 < len(greedy(graph, start, goal))
        assert min(greedy_moves(cut, goal, {start}, {start: 0})) > 4
        seen.add((frozenset(graph), start, goal))
    assert len(seen) >= 0.9 * seeds


def test_a_name_is_the_same_seed_however_it_is_typed():
    (graph, *ends), (same, *same_ends) = whiteboard("Åse"), whiteboard(" a\u030ase ")
    assert (list(graph), ends) == (list(same), same_ends)


def test_what_cannot_be_cut_is_refused():
    with pytest.raises(WeaverError, match="No whiteboard graph"):
        whiteboard(1, SMALL)
    with pytest.raises(WeaverError, match="seed= takes"):
        whiteboard([1])


def test_with_costs_the_first_way_found_to_some_word_is_not_the_cheapest():
    graph, start, _ = priced_whiteboard("en")
    oracle = networkx.Graph((a, b, {"weight": graph.cost(a, b)}) for a in graph for b in graph.neighbors(a))
    least = networkx.single_source_dijkstra_path_length(oracle, start)
    assert any(least[a] < least[b] < least[a] + graph.cost(a, b) for a in graph for b in graph.neighbors(a))
