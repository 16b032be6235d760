"""check_heuristic and check_answers."""

import pytest

from weaver_widget import WeaverError, WordGraph
from weaver_widget.search import check_answers, check_heuristic, hamming

from ..graphs import GREEK, SMALL


def test_hamming_passes():
    report = check_heuristic(hamming)
    assert (report.passed, report.admissible, report.consistent) == (True, True, True)


@pytest.mark.parametrize("words", [SMALL, GREEK])
@pytest.mark.parametrize(
    "heuristic", [lambda a, b: 0, lambda a, b: a != b, lambda a, b: sum([0.1] * 10) * hamming(a, b)]
)
def test_weak_heuristics_pass(heuristic, words):
    assert check_heuristic(heuristic, words).passed


def test_a_heuristic_may_know_only_one_word_length():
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
