"""The rule, against every order that a plain program can give when it tries all its tie-breaks."""

from functools import partial
from itertools import permutations

import pytest

from weaver_widget import WeaverError
from weaver_widget.search import Graph, astar, bfs, dfs, dijkstra, greedy
from weaver_widget.search.checks.rule import first_departure, next_nodes, objection, rule_for, waiting

from .random_graphs import random_graph

BOARD = Graph(
    {"S": {"A": 1, "B": 4}, "A": {"B": 1, "C": 5}, "B": {"G": 3}, "C": {"G": 1}},
    heuristic={"S": 4, "A": 3, "B": 2, "C": 1, "G": 0},
)


def orders_by_priority(graph, goal, step_cost, priority, ladders, taken=()):
    """Each way of emptying a frontier of (cost, node) pairs that skips what it has taken."""
    ladders = [(g, node) for g, node in ladders if node not in taken]
    if not ladders or goal in taken:
        return {taken}
    least = min(priority(g, node) for g, node in ladders)
    orders = set()
    for g, node in {entry for entry in ladders if priority(*entry) == least}:
        onward = [(g + step_cost(node, other), other) for other in graph.neighbors(node)]
        orders |= orders_by_priority(graph, goal, step_cost, priority, ladders + onward, (*taken, node))
    return orders


def orders_by_stack(graph, goal, marks_when_found, stack, taken=()):
    """Each way of emptying a stack on which neighbours are pushed in any order."""
    stack = [node for node in stack if node not in taken]
    if not stack or goal in taken:
        return {taken}
    *rest, node = stack
    fresh = [n for n in graph.neighbors(node) if n not in taken and not (marks_when_found and n in rest)]
    return set().union(
        *(
            orders_by_stack(graph, goal, marks_when_found, [*rest, *pushed], (*taken, node))
            for pushed in permutations(fresh)
        )
    )


def orders_of_rule(rule, start, goal, taken=()):
    nodes = () if goal in taken else next_nodes(rule, start, goal, taken)
    return set().union(*(orders_of_rule(rule, start, goal, (*taken, node)) for node in nodes)) or {taken}


@pytest.mark.parametrize("seed", range(40))
def test_the_rule_allows_every_tie_break_and_nothing_else(seed):
    graph, _ = random_graph(seed, size=6, directed=seed % 3 == 0, costs=(1, 2, 3))
    start, *_, goal = graph
    by_priority, h = partial(orders_by_priority, graph, goal), partial(graph.heuristic, goal=goal)
    oracles = {
        bfs: by_priority(lambda a, b: 1, lambda g, node: g, [(0, start)]),
        dijkstra: by_priority(graph.cost, lambda g, node: g, [(0, start)]),
        astar: by_priority(graph.cost, lambda g, node: g + h(node), [(0, start)]),
        greedy: by_priority(lambda a, b: 0, lambda g, node: h(node), [(0, start)]),
        dfs: orders_by_stack(graph, goal, True, [start]) | orders_by_stack(graph, goal, False, [start]),
    }
    for algorithm, orders in oracles.items():
        rule = rule_for(algorithm, graph)
        assert orders_of_rule(rule, start, goal) == orders
        for order in set().union(*oracles.values()):
            kept = max(n for n in range(len(order) + 1) if any(own[:n] == order[:n] for own in orders))
            departure = first_departure(rule, start, goal, order)
            if kept == len(order):
                assert departure is None
            elif all((*order[:n], goal) not in orders for n in range(kept + 1)):  # it may pass over the goal
                assert departure[:2] == (kept + 1, order[kept])


@pytest.mark.parametrize(
    ("algorithm", "taken", "node", "said"),
    [
        (astar, "SA", "C", "C has f = g + h = 6 + 1 = 7, but B has f = g + h = 2 + 2 = 4."),
        (dijkstra, "S", "B", "B has g = 4, but A has g = 1."),
        (greedy, "S", "A", "A has h = 3, but B has h = 2."),
        (bfs, "SA", "C", "C is in layer 2, but B is in layer 1."),
        (dfs, "SBG", "A", "A was found from S in step 1, but C was found from G in step 3."),
        (bfs, "", "A", "begins with its start, S."),
        (bfs, "S", "G", "G has not been found"),
        (bfs, "SA", "S", "S has already been taken."),
    ],
)
def test_an_objection_gives_the_numbers_that_decide(algorithm, taken, node, said):
    assert said in objection(rule_for(algorithm, BOARD), "S", "G", taken, node)("en")


def test_a_waiting_node_has_its_best_route_so_far():
    claims = waiting(rule_for(astar, BOARD), "S", "G", "SA")
    assert {node: (c.parent, c.g, c.f) for node, c in claims.items()} == {"B": ("A", 2, 4), "C": ("A", 6, 7)}


@pytest.mark.parametrize("like", ["bfs", len, partial(bfs, heuristic=len), partial(astar, heuristic=3)])
def test_only_a_built_in_has_a_rule(like):
    with pytest.raises(WeaverError):
        rule_for(like, BOARD)
