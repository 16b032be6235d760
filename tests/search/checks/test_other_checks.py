"""check_heuristic and check_answers."""

import re

import networkx
import pytest

from weaver_widget import WeaverError, WordGraph
from weaver_widget.search import Graph, check_answers, check_heuristic, hamming
from weaver_widget.search.checks import heuristics

from ..graphs import GREEK, SMALL
from .random_graphs import random_graph


def test_hamming_passes():
    report = check_heuristic(hamming)
    assert (report.passed, report.admissible, report.consistent) == (True, True, True)


@pytest.mark.parametrize("words", [SMALL, GREEK])
@pytest.mark.parametrize(
    "heuristic", [lambda a, b: 0, lambda a, b: a != b, lambda a, b: sum([0.1] * 10) * hamming(a, b)]
)
def test_weak_heuristics_pass(heuristic, words):
    assert check_heuristic(heuristic, words).passed


def test_a_heuristic_may_know_only_one_word_length(monkeypatch):
    monkeypatch.setattr(heuristics, "_WORK_ON_A_PROBLEM", 100_000)
    report = check_heuristic(WordGraph.load("en", 5).distance, "en")
    assert report.passed, report


@pytest.mark.parametrize(
    "heuristic",
    [
        lambda a, b: 2 * hamming(a, b),
        lambda a, b: hamming(a, b) + 1,
        lambda a, b: hamming(a, b) + ("å" in b and "å" not in a),
    ],
)
def test_an_overestimate_is_named(heuristic):
    report = check_heuristic(heuristic, WordGraph.load("da", 3), "en")
    word, goal = report.counterexample
    assert not report.passed
    assert not report.admissible
    assert heuristic(word, goal) > WordGraph.load("da", 3).distance(word, goal) <= 1
    assert f"From {word.upper()} to {goal.upper()}" in report.message


def test_an_admissible_heuristic_can_be_inconsistent():
    def patchy(word, goal):
        return hamming(word, goal) * word.startswith("c")

    report = check_heuristic(patchy, SMALL)
    word, neighbor, goal = report.counterexample
    assert (report.passed, report.admissible, report.consistent) == (False, True, False)
    assert neighbor in SMALL.neighbors(word)
    assert patchy(word, goal) > 1 + patchy(neighbor, goal)


def spins(word, goal):
    while True:
        pass


@pytest.mark.parametrize(
    ("heuristic", "said"),
    [
        (lambda a, b: "2", "must return a number"),
        (lambda a, b: float("nan"), "must return a number"),
        (lambda a, b: {}[a], "KeyError"),
        (lambda a, b: -1, "must be 0"),
        (lambda a, b: float("inf"), "must be 0"),
        (lambda a, b: ..., "not done yet"),
        (spins, "in spins"),
    ],
)
def test_a_broken_heuristic_is_explained(heuristic, said):
    report = check_heuristic(heuristic, SMALL)
    assert not report.passed
    assert said in report.message


def test_answers_match_whatever_the_sequence_type():
    assert check_answers(reversed, {"ab": ["b", "a"]})
    assert check_answers(sorted, {"ba": {"a", "b"}})
    assert check_answers(len, [(([1, 2],), 2)])
    assert not check_answers(sorted, {"bab": {"a", "b"}})


def test_a_wrong_answer_names_the_call():
    report = check_answers(max, {(1, 2): 2, (3, 4): 3})
    assert report.counterexample == (3, 4)
    assert report.message == "max(3, 4) goes wrong.\nIt returned 4, but the answer is 3."
    assert "ZeroDivisionError" in check_answers(divmod, {(1, 0): 0}).message
    with pytest.raises(WeaverError):
        check_answers(max, {})


@pytest.mark.parametrize("seed", range(30))
def test_a_heuristic_is_judged_by_the_graphs_costs(seed):
    graph, oracle = random_graph(seed, directed=seed % 2, costs=(1, 2, 5), consistent=seed % 3 == 0)
    true = dict(networkx.all_pairs_dijkstra_path_length(oracle))
    scale = 1.5 if seed % 5 == 0 else 1

    def h(node, goal):
        return scale * graph.heuristic(node, goal)

    pairs = [(node, goal) for node in true for goal in true[node]]
    drops = [
        h(a, goal) - h(b, goal) - oracle[a][b]["weight"]
        for a, goal in pairs
        for b in oracle[a]
        if goal in true[b]
    ]
    report = check_heuristic(h, graph=graph)
    assert report.admissible == all(h(node, goal) <= true[node][goal] for node, goal in pairs)
    assert report.consistent == (max(drops) <= 0)
    if report.admissible:
        share = sum(h(*pair) for pair in pairs) / sum(true[node][goal] for node, goal in pairs)
        assert f"add up to {share:.0%}" in report.message


def test_a_table_of_h_is_tried_on_its_own_goal():
    graph = Graph({"S": {"A": 1}, "A": {"G": 4}}, heuristic={"S": 5, "A": 0, "G": 0})
    report = check_heuristic(graph.heuristic, graph=graph)
    assert (report.admissible, report.counterexample) == (True, ("S", "A", "G"))


def test_strength_tells_heuristics_apart():
    def said(heuristic):
        return check_heuristic(heuristic, SMALL).message

    assert "add up to 0% " in said(lambda word, goal: 0)
    assert "add up to 100% " in said(SMALL.distance)
    share = re.search(r"hamming's to (\d+%)", said(SMALL.distance))[1]
    assert f"add up to {share} " in said(hamming)


def test_an_answer_that_cannot_be_compared_or_shown_is_reported():
    class Broken:
        def __eq__(self, other):
            raise ValueError

        __repr__ = __eq__

    assert "goes wrong" in check_answers(lambda number: Broken(), {1: 1}).message
    assert "<int>" in check_answers(lambda number: 10**5000, {1: 1}).message.replace("<int instance", "<int>")
    assert "guesses inf" in check_heuristic(lambda a, b: 10**500 * (a != b), SMALL).message


def test_a_heuristic_must_be_as_strong_as_is_asked():
    def half(word, goal):
        return SMALL.distance(word, goal) / 2

    assert check_heuristic(half, SMALL, min_strength=0.5)
    report = check_heuristic(half, SMALL, min_strength=0.51)
    assert (report.status, report.admissible, report.consistent) == ("failed", True, True)
    assert "at least 51%" in report.message
    assert not check_heuristic(lambda word, goal: 0, SMALL, min_strength=0.01)
    with pytest.raises(WeaverError, match="et tal fra 0 til 1"):
        check_heuristic(half, SMALL, "da", min_strength=50)


def test_each_call_gets_its_own_arguments_and_the_report_quotes_the_teachers():
    stacks = {"a": [1, 2]}
    assert check_answers(lambda given: given["a"].pop(), [(stacks, 2), (stacks, 2)])
    report = check_answers(lambda given: given.pop("a"), [(stacks, [])])
    assert report.message.startswith("<lambda>({'a': [1, 2]}) goes wrong.")
    assert stacks == {"a": [1, 2]}


def test_an_object_that_equals_only_itself_is_not_copied():
    node = object()
    assert check_answers(lambda nodes: nodes, [([node], [node])])


@pytest.mark.parametrize(
    ("result", "answer", "said"),
    [
        ([(1, 2), iter([3, 4])], [[1, 2], [3, 4]], None),
        ([[3, 4], [1, 2]], {(1, 2), (3, 4)}, None),
        ({"a": (0.1 + 0.2,)}, {"a": [0.3]}, None),
        (10**20 + 1, 10**20, "but the answer is"),
        (0.3001, 0.3, "but the answer is"),
        ([[1, 2], [3, 5]], [[1, 2], [3, 4]], "Item [1][1] is 5, but should be 4."),
        ([1], [1, 2], "The result lacks 2."),
        ({"a": [1, 1]}, {"a": {1}}, "Item ['a'] has an extra 1."),
        ({1, 2}, [1, 2], "but the answer is"),
        ("ab", ["a", "b"], "but the answer is"),
    ],
)
def test_answers_are_compared_by_the_same_rules_at_every_depth(result, answer, said):
    report = check_answers(lambda _: result, {0: answer})
    assert report.passed if said is None else said in report.message
