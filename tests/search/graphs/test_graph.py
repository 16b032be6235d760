import networkx
import pytest

from weaver_widget import UnknownWord, WeaverError
from weaver_widget.search import Graph, astar, bfs, dijkstra
from weaver_widget.search.graphs.cheapest import cheapest, cheapest_ladder, cheapest_to

from . import SMALL, Bare


def test_a_dict_s_edges_go_both_ways_unless_it_is_directed():
    edges = {"S": {"B": 2, "A": 0.5}}
    graph, directed = Graph(edges), Graph(edges, directed=True)
    edges["S"]["C"] = 1
    assert (list(graph), graph.neighbors("S"), graph.neighbors("A")) == (["S", "B", "A"], ("B", "A"), ("S",))
    assert (graph.cost("B", "S"), graph.heuristic("S", "A"), directed.neighbors("A")) == (2, 0, ())
    with pytest.raises(WeaverError, match="no edge from 'B' to 'S'"):
        directed.cost("B", "S")
    with pytest.raises(UnknownWord, match="'s' is not a node"):
        graph.neighbors("s")


def test_a_set_of_neighbours_has_one_order():
    assert Graph({0: set("hgfedcba")}).neighbors(0) == tuple("abcdefgh")


def test_a_word_list_with_costs_keeps_its_spelling_and_never_overestimates():
    graph = Graph(SMALL, cost=lambda a, b: 0.1 if b[0] == "w" else 0.2)
    assert astar(graph, "COLD", "Warm") == dijkstra(graph, "cold", "warm")
    assert all(
        graph.heuristic(word, "warm") <= left + 1e-9
        for word, left in cheapest_to(graph, "warm", graph.cost).items()
    )
    assert Graph(SMALL, cost=lambda a, b: 3).heuristic("cold", "warm") == 4


def test_a_table_of_h_serves_its_own_goal_only():
    graph = Graph({"S": ["A"], "A": ["G"]}, heuristic={"S": 2, "A": 1, "G": 0})
    assert bfs(graph, "G", "S") == ("G", "A", "S")
    with pytest.raises(WeaverError, match="is for the goal 'G'"):
        astar(graph, "G", "S")


@pytest.mark.parametrize(
    ("edges", "options", "message"),
    [
        ([("S", "A")], {}, "takes a dict"),
        ({}, {}, "at least one node"),
        ({"S": "AB"}, {}, "neighbours of 'S' must be a list or a dict"),
        ({"S": None}, {}, "neighbours of 'S' must be a list or a dict"),
        ({"S": [("A", 2)]}, {}, "write {'S': {'A': 2}}"),
        ({"S": [["A", 2]]}, {}, "cannot be a node"),
        ({"S": [None]}, {}, "cannot be a node"),
        ({"S": {"A": -1}}, {}, "cannot be negative"),
        *(
            ({"S": {"A": cost}}, {}, "finite number")
            for cost in ("2", None, True, float("nan"), float("inf"))
        ),
        ({"S": {"A": 1}, "A": {"S": 2}}, {}, "costs 1 one way and 2 the other"),
        ({"S": ["A"]}, {"cost": 2}, "cost= takes a function"),
        ({"S": ["A"]}, {"cost": lambda a, b: -2}, "cannot be negative"),
        ({"S": ["A"]}, {"heuristic": 3}, "heuristic= takes"),
        ({"S": ["A"]}, {"heuristic": {"S": 1}}, "nothing for the node 'A'"),
        ({"S": ["A"]}, {"heuristic": {"S": "1", "A": 0}}, "not a number"),
        ({"S": ["A"]}, {"positions": {"S": (0, 0)}}, "nothing for the node 'A'"),
        ({"S": ["A"]}, {"positions": {"S": (0, 0), "A": 1}}, "not a point"),
        ({"S": ["A"]}, {"positions": {"S": (0, 0), "A": [0, 0]}}, "both 'S' and 'A'"),
    ],
)
def test_what_is_malformed_is_named(edges, options, message):
    with pytest.raises(WeaverError, match=message):
        Graph(edges, **options)


@pytest.mark.parametrize("seed", range(10))
def test_the_cheapest_costs_agree_with_networkx(seed):
    graph = networkx.gnm_random_graph(15, 30, seed=seed, directed=True)
    networkx.set_edge_attributes(graph, {(a, b): (7 * a + b) % 5 for a, b in graph.edges}, "weight")
    costs, cost = networkx.single_source_dijkstra_path_length(graph, 0), Graph(graph).cost
    assert cheapest(graph, 0, cost) == costs
    assert cheapest_to(graph, 0, cost) == networkx.single_source_dijkstra_path_length(graph.reverse(), 0)
    for goal in graph:
        ladder = cheapest_ladder(graph, 0, goal, cost)
        assert (ladder and networkx.path_weight(graph, ladder, "weight")) == costs.get(goal)


def test_an_endless_graph_is_given_up(monkeypatch):
    monkeypatch.setattr("weaver_widget.search.graphs.cheapest.MOST_NODES", 100)
    graph = Bare(lambda n: [n + 1])
    assert cheapest_ladder(graph, 0, 2, max) == (0, 1, 2)
    with pytest.raises(WeaverError, match="may be endless"):
        cheapest_ladder(graph, 0, -1, max)
