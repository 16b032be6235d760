"""The order check, against every order that a plain program can give when it tries all its tie-breaks."""

from functools import partial
from itertools import permutations

import pytest

from weaver_widget.search import Graph, astar, bfs, dfs, dijkstra, greedy, iterative_deepening
from weaver_widget.search.catalogue import find_algorithm
from weaver_widget.search.checks.departures import first_departure
from weaver_widget.search.graphs.problem import problem_for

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


def departure_of(search, graph, start, goal, expanded):
    return first_departure(find_algorithm(search), problem_for(graph), start, goal, expanded)


@pytest.mark.parametrize("seed", range(40))
def test_every_tie_break_is_allowed_and_nothing_else(seed):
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
    for search, orders in oracles.items():
        for order in set().union(*oracles.values()):
            kept = max(n for n in range(len(order) + 1) if any(own[:n] == order[:n] for own in orders))
            departure = departure_of(search, graph, start, goal, order)
            if kept == len(order):
                assert departure is None
            elif all((*order[:n], goal) not in orders for n in range(kept + 1)):  # it may pass over the goal
                assert (departure.step, departure.node) == (kept + 1, order[kept])
                named = (*order[:kept], departure.expected)
                assert departure.expected is None or any(own[: kept + 1] == named for own in orders)


@pytest.mark.parametrize(
    ("search", "expanded", "said"),
    [
        (astar, "SAC", "C should have f = g + h = 6 + 1 = 7, and B should have f = g + h = 2 + 2 = 4."),
        (dijkstra, "SB", "B should have g = 4, and A should have g = 1."),
        (greedy, "SA", "A should have h = 3, and B should have h = 2."),
        (bfs, "SAC", "C is in layer 2, but B is in layer 1."),
        (dfs, "SBGA", "A is a neighbour of S, from step 1, but C is a neighbour of G, from step 3."),
        (iterative_deepening, "SAC", "C is 2 moves from the start, and round 1 must not go that deep."),
        (bfs, "A", "must begin with S."),
        (bfs, "SG", "no step before it has found G."),
    ],
)
def test_a_departure_gives_the_numbers_that_decide(search, expanded, said):
    assert said in departure_of(search, BOARD, "S", "G", expanded).reason("en")
