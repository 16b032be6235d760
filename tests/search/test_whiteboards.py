import os
from functools import partial
from heapq import heappop, heappush

import networkx
import pytest

from weaver_widget import WeaverError, WordGraph
from weaver_widget.search import astar, bfs, dfs, dijkstra, greedy, hamming, whiteboard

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
    with pytest.raises(WeaverError, match="seed= skal være"):
        whiteboard([1])
    with pytest.raises(WeaverError, match="costs= skal være"):
        whiteboard(1, costs={"a": 2})


def by_the_textbook(roads, start, goal, h):
    """Return the words that a best-first search expands and those whose route improves. Fail on any tie."""
    heap, g, expanded, improved = [(h(start), start)], {start: 0}, [], set()
    while (word := heappop(heap)[1]) != goal:
        if word in expanded:
            continue
        expanded.append(word)
        for other, edge in roads[word].items():
            new = g[word] + edge["weight"]
            assert new != g.get(other)
            if other not in g or new < g[other]:
                improved |= {other} & g.keys()
                g[other] = new
                heappush(heap, (new + h(other), other))
        waiting = [g[each] + h(each) for each in g if each not in expanded]
        assert len(set(waiting)) == len(waiting)
    return tuple(expanded), improved


@pytest.mark.parametrize("words", ["da", "en"])
def test_with_costs_there_is_one_right_answer_and_a_route_improves(words):
    for seed in range(SEEDS // 2):
        graph, start, goal = whiteboard(seed, words, costs=True)
        roads = networkx.Graph()
        roads.add_weighted_edges_from((a, b, graph.cost(a, b)) for a in graph for b in graph.neighbors(a))
        assert len(roads) == 10
        assert all(graph.cost(a, b) == cost in range(1, 10) for a, b, cost in roads.edges(data="weight"))
        (ladder,) = networkx.all_shortest_paths(roads, start, goal, weight="weight")
        orders = set()
        for search, h in (dijkstra, lambda word: 0), (astar, partial(hamming, goal)):
            order, improved = by_the_textbook(roads, start, goal, h)
            assert improved
            assert 6 <= len(order) <= 9
            assert expansions(search, graph, start, goal) == (tuple(ladder), order)
            orders.add(order)
        assert len(orders) == 2


def test_a_seed_gives_the_same_costs_again():
    assert whiteboard("Åse", costs=True)[0].svg == whiteboard("åse", costs=True)[0].svg
