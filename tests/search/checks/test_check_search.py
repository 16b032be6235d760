from concurrent.futures import ThreadPoolExecutor

import pytest

from weaver_widget import WeaverError, WordGraph
from weaver_widget.search import astar, bfs, bidirectional_bfs, check_search, dfs, dijkstra, greedy, trace
from weaver_widget.texts import say

from .. import correct, wrong
from ..graphs import GREEK, SMALL

# Real words, but few enough to take every correct search through in a moment.
SOME_WORDS = WordGraph([*list(WordGraph.load("da", 3))[::4], "wifi", "quiz", "quit"])

CORRECT = [
    correct.queue_of_ladders,
    correct.marks_on_pop,
    correct.marks_on_pop_and_expands_again,
    correct.goal_test_on_push,
    correct.layers_as_sets,
    correct.backwards_from_the_goal,
    correct.thread_safe_queue,
    correct.recursive_layers,
    correct.iterative_deepening,
    correct.plain_iterative_deepening,
    correct.tries_every_letter,
    correct.builds_buckets,
    correct.scans_the_list,
    correct.caches_by_graph,
    correct.caches_by_id,
    correct.prints_and_catches,
    correct.astar_with_counter,
    correct.astar_with_ladders,
    correct.astar_without_a_heap,
    correct.astar_with_nodes,
    correct.two_ended,
    correct.Searcher(),
    correct.asks_the_graph,
]

TIE_BREAKS = [lambda h, word, age: word, lambda h, word, age: age, lambda h, word, age: (h, -age)]
TURNS = [lambda turn, frontiers: turn % 2, lambda turn, frontiers: int(len(frontiers[1]) < len(frontiers[0]))]
SUBTLE = [
    *((wrong.never_improving_astar(tie_break), "never_improves") for tie_break in TIE_BREAKS),
    (wrong.never_improving_astar(TIE_BREAKS[1], order=reversed), "never_improves"),
    *((wrong.first_contact(turn, on_pop), "first_contact") for turn in TURNS for on_pop in (False, True)),
    (wrong.weighted_astar(2), "overestimate"),
    (wrong.overwrites_parents, "overwritten"),
    (greedy, "greedy"),
    (dfs, "depth_first"),
]

PLAIN = [
    (wrong.forgets_what_it_saw, "circles"),
    (wrong.only_avoids_its_parent, "circles"),
    (wrong.start_gets_a_parent, "stuck"),
    (wrong.spins_and_catches_everything, "stuck"),
    (wrong.waits_on_its_queue, "blocked"),
    (wrong.recurses_for_ever, "recursion"),
    (wrong.returns_the_visited, "jump"),
    (wrong.forgets_start_is_goal, "same"),
    (wrong.assumes_a_ladder, "raised_without_ladder"),
    (wrong.empty_for_no_ladder, "empty"),
    (wrong.gives_up_when_deep, "depth_limit"),
    (wrong.knows_only_a_to_z, "alphabet"),
    (wrong.assumes_three_letters, "other_length"),
    (wrong.changed(lambda ladder: ladder[::-1]), "backwards"),
    (wrong.changed(lambda ladder: ladder[1:] or ladder), "no_start"),
    (wrong.changed(lambda ladder: ladder[:-1] or ladder), "no_goal"),
    (wrong.changed(lambda ladder: ladder + ladder[1:][-1:]), "doubled"),
    (wrong.changed(lambda ladder: list(ladder[0])), "letters"),
    (wrong.changed(len), "malformed"),
    (wrong.changed(set), "malformed"),
    (wrong.changed(" ".join), "malformed"),
    (wrong.changed(lambda ladder: (ladder, len(ladder))), "malformed"),
    (lambda graph, start, goal: bfs(graph, start, goal) or [start, goal], "invented"),
    (lambda start, goal: None, "signature"),
]


@pytest.mark.parametrize("search", CORRECT)
def test_every_correct_search_passes(search, capsys):
    report = check_search(search, SOME_WORDS)
    assert report.passed, report
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(("search", "words"), [(bfs, "en"), (bidirectional_bfs, "da")])
def test_the_built_in_searches_pass_on_the_bundled_lists(search, words):
    report = check_search(search, words, "en")
    assert report.passed, report
    assert "start equal to goal, pairs with no ladder" in report.message
    assert ("beyond A–Z" in report.message) == (words == "da")


def test_a_wasteful_search_passes_with_a_remark():
    report = check_search(correct.marks_on_pop_and_expands_again, language="en")
    assert report.passed
    assert "large tests were left out" in report.message


@pytest.mark.parametrize("words", ["da", "en"])
@pytest.mark.parametrize(("search", "cause"), SUBTLE)
def test_a_subtle_fault_gets_its_cause_and_a_small_counterexample_that_replays(search, cause, words):
    report = check_search(search, words, "en")
    assert not report.passed
    assert say("en", f"checks.cause.{cause}") in report.message
    start, goal = report.counterexample
    assert (
        trace(search, start, goal, words).moves > WordGraph.load(words, len(start)).distance(start, goal) <= 6
    )


@pytest.mark.parametrize(("search", "cause"), PLAIN)
def test_a_plain_fault_gets_its_cause(search, cause):
    report = check_search(search)
    assert not report.passed
    assert say("da", f"checks.cause.{cause}") in report.message


def test_other_aims():
    graph = WordGraph.load("en", 3)

    def price(word):
        return 1 if word in graph.common else 5

    assert check_search(dfs, SOME_WORDS, optimal=False).passed
    assert not check_search(wrong.returns_the_visited, SOME_WORDS, optimal=False).passed
    assert check_search(dijkstra, graph, cost=price).passed
    assert "The cheapest costs" in check_search(bfs, graph, cost=price).message
    with pytest.raises(WeaverError, match="cost="):
        check_search(bfs, graph, cost=lambda word: -1)


@pytest.mark.parametrize("graph", [SMALL, GREEK, WordGraph(["alone"]), WordGraph(["a", "b"])])
def test_any_own_list_will_do_also_off_the_main_thread(graph):
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(check_search, astar, graph).result().passed
    assert not check_search(lambda graph, start, goal: None, graph).passed


def only_a_docstring(graph, start, goal):
    """Your code here."""


def raises(graph, start, goal):
    raise NotImplementedError


def has_a_blank(graph, start, goal):
    word = ...
    return graph.neighbors(word)


@pytest.mark.parametrize("search", [only_a_docstring, raises, has_a_blank])
def test_an_unfinished_search_is_not_done_yet(search):
    report = check_search(search, SMALL)
    assert not report.passed
    assert (
        report.message == trace(search, "cold", "warm", SMALL).error == f"{search.__name__} is not done yet."
    )


def test_a_type_with_dots_is_no_blank():
    def typed(graph, start, goal):
        def ends() -> tuple[str, ...]:
            return start, goal

        return ends()

    assert "goes wrong" in check_search(typed, SMALL).message


def test_bad_arguments():
    with pytest.raises(WeaverError, match="takes a function"):
        check_search(["synd", "sand"])
    with pytest.raises(WeaverError):
        check_search(bfs, words="fr")
