import sys
from collections import deque
from functools import partial
from itertools import islice, product

import pytest

from weaver_widget import NoLadder, UnknownWord, WeaverError, WordGraph
from weaver_widget.search import (
    Graph,
    astar,
    bfs,
    bidirectional_bfs,
    compare,
    dfs,
    dijkstra,
    greedy,
    hamming,
    trace,
)

from .. import correct, wrong
from ..checks.styles import recursive
from ..graphs import GREEK, SMALL


def frontier_after(run, step):
    """Return the words on the frontier, in order, each with its scores."""
    return [
        (entry.word, {name: getattr(entry, name) for name in "ghf" if getattr(entry, name) is not None})
        for entry in run.steps[step].frontier
    ]


def words_after(run, step):
    return [word for word, _ in frontier_after(run, step)]


def test_a_trace_holds_the_ladder_and_the_words_expanded():
    run = trace(bfs, "COLD", "warm", SMALL)
    assert run.ladder == ("cold", "cord", "card", "ward", "warm")
    assert run.expanded == ("cold", "bold", "cord", "hold", "bolt", "card", "word", "boat", "ward", "worm")
    assert (run.error, run.moves, run.optimal) == (None, 4, True)
    assert repr(run).startswith("bfs, COLD -> WARM: 4 moves, optimal; 10 words expanded")


def test_no_ladder_is_an_answer_and_not_an_error():
    run = trace(bfs, "cold", "quiz", SMALL)
    assert (run.ladder, run.error, run.optimal) == (None, None, True)


def test_queues_and_stacks_are_shown_next_word_first():
    queued, stacked = (trace(search, "cold", "warm", SMALL) for search in (bfs, dfs))
    assert [words_after(queued, step) for step in range(3)] == [
        ["cold"],
        ["bold", "cord", "hold"],
        ["cord", "hold", "bolt"],
    ]
    assert words_after(stacked, 1) == ["hold", "cord", "bold"]
    assert words_after(stacked, 3) == ["word", "card", "bold"]


@pytest.mark.parametrize("take", [deque.popleft, deque.pop])
def test_the_frontier_is_the_functions_own_at_every_step_of_a_large_search(take):
    truth = []

    def search(graph, start, goal):
        frontier, seen = deque([start]), {start}
        while frontier:
            truth.append(list(frontier)[:: 1 if take is deque.popleft else -1])
            new = [word for word in graph.neighbors(take(frontier)) if word not in seen]
            seen.update(new)
            frontier.extend(new)

    run = trace(search, "kat", "mus")
    assert max(map(len, truth)) > 200
    for step in range(0, len(truth), 7):
        assert words_after(run, step) == truth[step]


@pytest.mark.parametrize(
    "search",
    [
        astar,
        correct.astar_with_counter,
        correct.astar_with_ladders,
        correct.astar_without_a_heap,
        correct.astar_with_nodes,
    ],
)
def test_any_astar_shows_g_h_and_f(search):
    run = trace(search, "cold", "warm", SMALL)
    assert frontier_after(run, 1)[0] == ("cord", {"g": 1, "h": 3, "f": 4})
    assert dict(frontier_after(run, 1))["bold"] == {"g": 1, "h": 4, "f": 5}


def test_other_searches_show_the_scores_that_apply():
    def first(search):
        return frontier_after(trace(search, "cold", "warm", SMALL), 1)[0]

    assert first(greedy) == ("cord", {"g": 1, "h": 3})
    assert first(dijkstra) == first(bfs) == ("bold", {"g": 1})
    doubled = partial(astar, heuristic=lambda word, goal: 2 * hamming(word, goal))
    assert first(doubled) == ("cord", {"g": 1, "h": 6, "f": 7})


@pytest.mark.parametrize(
    "search", [correct.queue_of_ladders, correct.marks_on_pop, correct.thread_safe_queue]
)
def test_a_frontier_is_read_whatever_it_holds(search):
    run = trace(search, "cold", "warm", SMALL)
    assert frontier_after(run, 1) == [(word, {"g": 1}) for word in ("bold", "cord", "hold")]


def test_a_word_is_told_from_its_parent_beside_it():
    def search(graph, start, goal):
        frontier = deque([(start, None)])
        for _ in range(3):
            word, parent = frontier.popleft()
            frontier.extend((other, word) for other in graph.neighbors(word) if other != parent)

    assert words_after(trace(search, "cold", "warm", SMALL), 2) == ["cord", "hold", "bolt", "hold"]


def test_a_frontier_under_another_name_is_read_too():
    assert words_after(trace(correct.goal_test_on_push, "cold", "warm", SMALL), 1) == ["hold", "cord", "bold"]


def test_a_tree_is_shallow_for_breadth_and_deep_for_depth():
    def wide(graph, start, goal):
        todo = [start]
        for word in islice(todo, 300):
            todo += graph.neighbors(word)

    def deep(graph, start, goal, seen=()):
        onward = [word for word in graph.neighbors(start) if word not in seen]
        if len(seen) < 15:
            deep(graph, onward[0], goal, (*seen, start))

    cube = WordGraph(map("".join, product("abcd", repeat=3)))
    run = trace(wide, "aaa", "ddd", cube)
    assert "inferred" in repr(run)
    assert {(step.g, step.parent) for step in run.steps if step.word != "aaa"} == {(None, None)}
    assert [step.g for step in trace(deep, "aaa", "ddd", cube).steps] == list(range(16))


@pytest.mark.parametrize("search", [bidirectional_bfs, correct.two_ended])
def test_a_two_ended_search_grows_a_tree_from_each_end(search):
    run = trace(search, "cold", "warm", SMALL)
    assert words_after(run, 0) == ["cold", "warm"]
    entries = {(entry.word, entry.g, entry.parent) for step in run.steps for entry in step.frontier}
    assert {("cord", 1, "cold"), ("worm", 1, "warm")} <= entries


def test_an_exception_keeps_the_steps_and_names_the_line():
    def search(graph, start, goal):
        for word in graph.neighbors(start):
            len(word) / (len(graph.neighbors(word)) - 3)

    run = trace(search, "cold", "warm", SMALL)
    assert run.expanded == ("cold", "bold")
    assert "ZeroDivisionError" in run.error
    assert f"Line {search.__code__.co_firstlineno + 2} in search: len(word) / " in run.error


def test_a_line_in_a_comprehension_goes_by_the_function_around_it():
    def search(graph, start, goal):
        return tuple(word + 1 for word in graph.neighbors(start))

    assert " in search: return tuple(" in trace(search, "cold", "warm", SMALL).error


def leaves(graph, start, goal):
    sys.exit("enough")


def test_a_runaway_on_a_real_list_keeps_a_recording_of_bounded_size():
    run = trace(wrong.forgets_what_it_saw, "kat", "qqq", WordGraph([*WordGraph.load("da", 3), "qqq"]), "en")
    assert "no end in sight" in run.error
    assert len(run.steps) == len(run.expanded) > 3000
    assert run.steps[100].frontier[0].word == run.expanded[100]
    assert run.steps[3000] == (run.expanded[3000], None, (), None)
    assert "steps were recorded" in repr(run)


def test_a_result_that_is_no_ladder_is_explained():
    run = trace(lambda graph, start, goal: [start, goal], "cold", "warm", SMALL)
    assert "COLD and WARM are not neighbours" in run.error
    assert not run.optimal


def test_a_circle_in_came_from_still_gives_a_tree():
    run = trace(wrong.start_gets_a_parent, "cold", "quiz", SMALL)
    assert {step.word: step.g for step in run.steps}["ward"] == 3


def test_the_language_follows_the_list():
    assert "træk" in repr(trace(astar, "synd", "vagt"))
    assert "moves" in repr(trace(astar, "synd", "vagt", language="en"))
    assert "ΓΆΤΑ -> ΚΌΛΑ: 4 moves" in repr(trace(astar, "ΓΆΤΑ", "κόλα", GREEK))
    assert "træk" in repr(trace(astar, "synd", "vagt", WordGraph.load("da", 4)))


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: trace("bfs", "synd", "vagt"), WeaverError),
        (lambda: trace(bfs, "synd", "qqqq"), UnknownWord),
        (lambda: trace(bfs, "synd", "penge"), NoLadder),
        (lambda: trace(bfs, 1, 2), WeaverError),
        (lambda: trace(bfs, "synd", "vagt", words="fr"), WeaverError),
        (lambda: trace(astar, "synd", "vagt", language="fr"), WeaverError),
        (lambda: compare([], "synd", "vagt"), WeaverError),
        (lambda: compare(bfs, "synd", "vagt"), WeaverError),
        (lambda: compare([bfs, None], "synd", "vagt"), WeaverError),
    ],
)
def test_bad_arguments(call, error):
    with pytest.raises(error):
        call()


def test_compare_gives_a_row_for_each_search_even_a_broken_one():
    searches = {"wide": bfs, "long": lambda *_: ["cold", "hold", "cold", "cord"], "broken": leaves}
    lines = [line.split() for line in repr(compare(searches, "cold", "cord", SMALL)).splitlines()[2:]]
    assert list(map(" ".join, lines)) == [
        "wide 1 optimal 2",
        "long 3 2 moves too many 0",
        "broken – ended in an error 0",
    ]


def test_a_recursion_as_deep_as_the_graph_is_long_is_not_stopped():
    run = trace(recursive, 0, 6000, graph=Graph({node: [node + 1] for node in range(6000)}))
    assert (run.error, run.moves) == (None, 6000)


def test_a_label_is_how_a_node_is_shown_and_the_nodes_stay_as_they_are():
    graph = Graph({1: [2], 2: [3]})
    run = trace(bfs, 1, 3, graph=graph, label=lambda node: "x" * node)
    assert run.ladder == (1, 2, 3)
    assert "xx (g=1)" in repr(run.steps)
    assert "xxx" in repr(compare([bfs], 1, 3, graph=graph, label=lambda node: "x" * node))


def test_a_replay_opens_at_a_step_that_was_recorded_or_else_on_the_result():
    def opening(**options):
        run = trace(bfs, "cold", "warm", SMALL, **options)._result
        return run.opening_step, run.highlighted

    assert opening(step=10, highlight=["CORD", "quiz"]) == (10, ("cord", "quiz"))
    assert opening(step=11) == opening() == (None, ())


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: trace(bfs, "synd", "xxxx"), "står ikke i ordlisten"),
        (lambda: trace("bfs", "synd", "vagt"), "funktion"),
        (lambda: trace(bfs, "synd", "vagt", step=0), "et helt tal"),
        (lambda: trace(bfs, "synd", "vagt", step="3"), "et helt tal"),
        (lambda: trace(bfs, "synd", "vagt", highlight="sand"), "en liste af knuder"),
        (lambda: trace(bfs, "synd", "vagt", label="x"), "funktion"),
        (lambda: compare(bfs, "synd", "vagt"), "en liste af søgninger"),
        (lambda: compare("bfs", "synd", "vagt"), "en liste af søgninger"),
    ],
)
def test_errors_are_in_the_language_of_the_call(call, said):
    with pytest.raises(WeaverError, match=said):
        call()


def test_weavers_own_error_inside_a_search_is_in_the_language_of_the_trace():
    error = trace(lambda graph, start, goal: graph.neighbors([start]), "synd", "vagt").error
    assert error.startswith("Den endte med en fejl: Et ord skal være")
