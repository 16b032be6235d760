"""Each algorithm's record is true of its function, and its texts exist."""

from functools import partial
from random import Random

import networkx
import pytest

from weaver_widget import WordGraph
from weaver_widget.search import Graph, astar, bfs, dijkstra, iterative_deepening
from weaver_widget.search.catalogue import ALGORITHMS, as_seen_by, find_algorithm
from weaver_widget.search.graphs.problem import problem_for
from weaver_widget.search.listings import built_in_lines
from weaver_widget.texts import LANGUAGES

from .graphs import Bare, expansions


def random_problems(count):
    chance = Random(1)
    for seed in range(count):
        oracle = networkx.connected_watts_strogatz_graph(14, 4, 0.4, seed=seed)
        for a, b in oracle.edges:
            oracle[a][b]["weight"] = chance.randint(1, 9)
        left = networkx.single_source_dijkstra_path_length(oracle, 7)
        yield oracle, Graph(oracle, heuristic={node: chance.randint(0, left[node]) for node in oracle})


def follows(frontier, order):
    for step, node in enumerate(order, 1):
        if not frontier.allows(node):
            return False
        frontier.take(node, step)
    return True


@pytest.mark.parametrize("algorithm", ALGORITHMS.values(), ids=ALGORITHMS)
def test_a_built_in_keeps_its_guarantee_and_follows_its_first_variant(algorithm):
    for oracle, graph in random_problems(30):
        path, order = expansions(algorithm.search, graph, 0, 7)
        assert networkx.is_simple_path(oracle, path)
        if algorithm.guarantee == "shortest":
            assert len(path) - 1 == networkx.shortest_path_length(oracle, 0, 7)
        if algorithm.guarantee == "cheapest":
            assert networkx.path_weight(oracle, path, "weight") == networkx.dijkstra_path_length(oracle, 0, 7)
        assert follows(algorithm.variants(problem_for(graph), 0, 7)[0], order)


def test_breadth_first_search_is_not_iterative_deepening():
    graph = Graph(networkx.path_graph(6))
    (frontier,) = find_algorithm(iterative_deepening).variants(problem_for(graph), 0, 5)
    assert not follows(frontier, expansions(bfs, graph, 0, 5)[1])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("algorithm", ALGORITHMS.values(), ids=ALGORITHMS)
def test_a_listing_is_short_enough_for_a_projector_and_is_python(algorithm, language):
    function = algorithm.search
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    lines = [text for _, text in built_in_lines(function.__code__, language)]
    compile("\n".join(lines), algorithm.name, "exec")
    assert len(lines) <= 24
    assert max(map(len, lines)) <= 72


def test_a_heuristic_may_be_bound_only_where_one_is_used():
    def estimate(node, goal):
        return 3

    problem = problem_for(Graph({"S": ["G"]}))
    assert as_seen_by(partial(astar, heuristic=estimate), problem).heuristic is estimate
    assert find_algorithm(partial(bfs, heuristic=estimate)) is None


def test_only_dijkstra_pays_more_for_an_uncommon_word():
    words = WordGraph.load("en", 4)
    word, uncommon = next((a, b) for a in words for b in words.neighbors(a) if b not in words.common)
    costs = [as_seen_by(search, problem_for(words)).cost(word, uncommon) for search in (astar, dijkstra)]
    assert costs == [1, 5]


def test_a_graph_with_nothing_but_neighbors_has_unit_costs_and_no_heuristic():
    problem = problem_for(Bare(lambda n: [n + 1]))
    assert (problem.cost(1, 2), problem.has_heuristic, problem.holds(99)) == (1, False, True)
