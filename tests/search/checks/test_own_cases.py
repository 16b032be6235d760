"""check_search with cases= and max_expanded=."""

import networkx
import pytest

from weaver_widget import UnknownWord, WeaverError
from weaver_widget.search import Graph, astar, bfs, bidirectional_bfs, check_search, dfs, greedy

from .. import correct, wrong
from ..graphs import SMALL, expansions
from . import styles

SOLVED = "12345678 "


class EightPuzzle:
    def neighbors(self, state):
        gap = state.index(" ")
        tiles = [n for n in range(9) if abs(n // 3 - gap // 3) + abs(n % 3 - gap % 3) == 1]
        return [state.translate({ord(" "): state[n], ord(state[n]): " "}) for n in tiles]

    def heuristic(self, state, goal):
        return sum(a != b for a, b in zip(state, goal, strict=True) if a != " ")


class Numbers:
    """An endless graph."""

    def neighbors(self, number):
        return [number + 1, number * 2]


def test_the_limit_on_expansions_is_exact():
    search, start = styles.closed_set(styles.by_f), "413726 58"
    options = {"graph": EightPuzzle(), "cases": [(start, SOLVED)], "like": astar}
    needed = len(expansions(astar, EightPuzzle(), start, SOLVED)[1])
    assert check_search(astar, max_expanded=needed, **options)
    report = check_search(astar, max_expanded=needed - 1, **options)
    assert f"It expanded {needed} nodes, and the limit is {needed - 1}." in report.message
    assert report.counterexample == (start, SOLVED)
    assert check_search(search, max_expanded=30, **options)
    assert not check_search(bfs, graph=EightPuzzle(), cases=[(start, SOLVED)], max_expanded=30)


def test_an_endless_graph_is_explored_only_as_far_as_the_goal():
    options = {"graph": Numbers(), "cases": [(1, 300), (5, 5)]}
    report = check_search(correct.queue_of_ladders, like=bfs, **options)
    assert "It was tried on the 2 given pairs of start and goal. Costs were not tested." in report.message
    assert (
        "does not follow depth-first" in check_search(correct.queue_of_ladders, like=dfs, **options).message
    )
    network = networkx.DiGraph((n, m) for n in range(1, 300) for m in Numbers().neighbors(n))
    counts_up = check_search(lambda graph, start, goal: range(start, goal + 1), **options)
    assert f"It can be done in {networkx.shortest_path_length(network, 1, 300)}:" in counts_up.message


def test_a_given_case_is_never_left_out():
    assert not check_search(wrong.forgets_what_it_saw, SMALL, cases=[("COLD", "warm"), ("quiz", "cold")])


def test_a_search_cannot_meet_the_limit_by_hiding_its_expansions():
    report = check_search(correct.builds_buckets, SMALL, cases=[("cold", "warm")], max_expanded=2)
    assert "cannot count" in report.message


def test_the_limit_spares_the_checks_own_cases_without_a_path():
    star = Graph({"hub": list("abcdef"), "alone": []})
    assert check_search(styles.plain(styles.deque.popleft, tests="found"), graph=star, max_expanded=2)


def test_a_method_that_the_graph_lacks_is_pointed_out():
    report = check_search(styles.lowest(styles.by_g), graph=Numbers(), cases=[(1, 10)])
    assert report.passed
    assert "It uses graph.cost, which this graph does not have" in report.message


TABLE = Graph({"S": ["A"], "A": ["G"]}, heuristic={"S": 2, "A": 1, "G": 0})


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"cases": []}, "cases= takes"),
        ({"cases": ("cold", "warm")}, "cases= takes"),
        ({"cases": 3}, "cases= takes"),
        ({"max_expanded": 0}, "max_expanded= takes"),
        ({"max_expanded": True}, "max_expanded= takes"),
        ({"graph": Numbers()}, "cases="),
        ({"graph": TABLE, "cases": [("S", "A")], "like": greedy}, "'G'"),
        ({"graph": Numbers(), "cases": [(1, 3)], "like": bidirectional_bfs}, "both ways"),
    ],
)
def test_a_teachers_mistake_is_an_error_in_the_language_of_the_call(options, said):
    with pytest.raises(WeaverError, match=said) as english:
        check_search(bfs, SMALL, "en", **options)
    with pytest.raises(WeaverError) as danish:
        check_search(bfs, SMALL, "da", **options)
    assert str(danish.value) != str(english.value)


def test_an_unknown_node_is_refused():
    with pytest.raises(UnknownWord):
        check_search(bfs, graph=TABLE, cases=[("S", "X")])
