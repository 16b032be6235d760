import queue
import sys
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice, product

import pytest

from weaver_widget import NoLadder, UnknownWord, WeaverError, WordGraph
from weaver_widget.search import astar, bfs, bidirectional_bfs, compare, dfs, dijkstra, greedy, hamming, trace
from weaver_widget.search.running import guard as guards

from .. import correct, wrong
from ..graphs import GREEK, SMALL


def frontier_after(run, step):
    """Return the words on the frontier, in order, each with its scores."""
    entries, scores = run._recording.entries, run._recording.scores
    return [
        (entry.word, {name: values[index] for name, values in scores.items()})
        for index, entry in enumerate(entries)
        if entry.added <= step < (entry.removed or step + 1)
    ]


def words_after(run, step):
    return [word for word, _ in frontier_after(run, step)]


def test_a_trace_holds_the_ladder_and_the_words_expanded():
    run = trace(bfs, "COLD", "warm", SMALL)
    assert run.ladder == ("cold", "cord", "card", "ward", "warm")
    assert run.expanded == ("cold", "bold", "cord", "hold", "bolt", "card", "word", "boat", "ward", "worm")
    assert (run.error, run.moves, run.optimal) == (None, 4, True)
    assert repr(run).startswith("bfs, COLD → WARM: 4 moves, optimal; 10 words expanded")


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

    assert first(greedy) == ("cord", {"h": 3})
    assert first(dijkstra) == first(bfs) == ("bold", {"g": 1})
    doubled = partial(astar, heuristic=lambda word, goal: 2 * hamming(word, goal))
    assert first(doubled) == ("cord", {"g": 1, "h": 6, "f": 7})


@pytest.mark.parametrize(
    "search", [correct.queue_of_ladders, correct.marks_on_pop, correct.thread_safe_queue]
)
def test_a_frontier_is_read_whatever_it_holds(search):
    run = trace(search, "cold", "warm", SMALL)
    assert run._recording.variables == ("frontier",)
    assert frontier_after(run, 1) == [(word, {"g": 1}) for word in ("bold", "cord", "hold")]


def test_a_word_is_told_from_its_parent_beside_it():
    def search(graph, start, goal):
        frontier = deque([(start, None)])
        for _ in range(2):
            word, parent = frontier.popleft()
            frontier.extend((other, word) for other in graph.neighbors(word) if other != parent)

    assert words_after(trace(search, "cold", "warm", SMALL), 2) == ["cord", "hold", "bolt", "hold"]


def test_without_such_a_variable_the_frontier_is_inferred():
    run = trace(correct.goal_test_on_push, "cold", "warm", SMALL)
    assert run._recording.variables == ()
    assert words_after(run, 1) == ["hold", "cord", "bold"]


def test_an_inferred_tree_is_shallow_for_breadth_and_deep_for_depth():
    def wide(graph, start, goal):
        todo = [start]
        for word in islice(todo, 300):
            todo += graph.neighbors(word)

    def deep(graph, start, goal, seen=()):
        onward = [word for word in graph.neighbors(start) if word not in seen]
        if len(seen) < 15:
            deep(graph, onward[0], goal, (*seen, start))

    cube = WordGraph(map("".join, product("abcd", repeat=3)))
    moves = cube.distances("aaa")
    assert all(
        node.depth == moves[word] for word, node in trace(wide, "aaa", "ddd", cube)._recording.nodes.items()
    )
    run = trace(deep, "aaa", "ddd", cube)
    assert [run._recording.nodes[word].depth for word in run.expanded] == list(range(16))


@pytest.mark.parametrize("search", [bidirectional_bfs, correct.two_ended])
def test_a_two_ended_search_grows_a_tree_from_each_end(search):
    run = trace(search, "cold", "warm", SMALL)
    nodes = run._recording.nodes
    assert sorted(words_after(run, 0)) == ["cold", "warm"]
    assert [(nodes[word].depth, nodes[word].from_goal) for word in ("cord", "worm")] == [
        (1, False),
        (1, True),
    ]


def test_an_exception_keeps_the_steps_and_names_the_line():
    def search(graph, start, goal):
        for word in graph.neighbors(start):
            len(word) / (len(graph.neighbors(word)) - 3)

    run = trace(search, "cold", "warm", SMALL)
    assert run.expanded == ("cold", "bold")
    assert "ZeroDivisionError" in run.error
    assert f"Line {search.__code__.co_firstlineno + 2} in search: len(word) / " in run.error


def sleeps(graph, start, goal):
    while True:
        time.sleep(0.001)


def leaves(graph, start, goal):
    sys.exit("enough")


def yields_for_ever(graph, start, goal):
    yield start
    while True:
        start = goal


def waits(graph, start, goal):
    queue.PriorityQueue().get()


@pytest.mark.parametrize(
    ("search", "said"),
    [
        (wrong.spins, "in spins: while True: pass"),
        (wrong.spins_and_catches_everything, "without getting anywhere"),
        (wrong.circles_and_catches_everything, "COLD was expanded"),
        (wrong.forgets_what_it_saw, "in circles"),
        (wrong.recurses_for_ever, "RecursionError"),
        (yields_for_ever, "in yields_for_ever"),
        (waits, "empty queue"),
        (leaves, "SystemExit: enough"),
    ],
)
def test_every_run_ends_also_off_the_main_thread(search, said):
    with ThreadPoolExecutor(1) as pool:
        run = pool.submit(trace, search, "cold", "quiz", SMALL).result()
        assert pool.submit(sys.gettrace).result() is None
    assert said in run.error
    assert run.ladder is None


def test_a_loop_of_slow_lines_ends_too(monkeypatch):
    monkeypatch.setattr(guards, "_SECONDS_A_LINE", 1e-8)
    assert "in sleeps" in trace(sleeps, "cold", "warm", SMALL).error


def test_a_runaway_on_a_real_list_keeps_a_recording_of_bounded_size():
    run = trace(wrong.forgets_what_it_saw, "penge", "vilje", language="en")
    assert "no end in sight" in run.error
    assert len(run._recording.steps) <= 3000 < len(run.expanded)
    assert run._recording.variables == ("frontier",)


def test_an_interrupt_is_the_users_and_a_debugger_is_put_back():
    def interrupted(graph, start, goal):
        raise KeyboardInterrupt

    def debugger(frame, event, argument):
        return None

    before, stdout = sys.gettrace(), sys.stdout
    sys.settrace(debugger)
    try:
        with pytest.raises(KeyboardInterrupt):
            trace(interrupted, "cold", "warm", SMALL)
        assert sys.gettrace() is debugger
    finally:
        sys.settrace(before)
    assert sys.stdout is stdout


def test_printing_is_shown_but_cannot_flood(capsys):
    def chatty(graph, start, goal):
        for number in range(100_000):
            print("line", number)

    trace(chatty, "cold", "warm", SMALL)
    printed = capsys.readouterr().out
    assert printed.startswith("line 0\nline 1\n")
    assert printed.endswith("is not shown.]\n")
    assert len(printed) < 21_000


def test_a_result_that_is_no_ladder_is_explained():
    run = trace(lambda graph, start, goal: [start, goal], "cold", "warm", SMALL)
    assert "COLD and WARM are not neighbours" in run.error
    assert not run.optimal


def test_a_circle_in_came_from_still_gives_a_tree():
    run = trace(wrong.start_gets_a_parent, "cold", "quiz", SMALL)
    assert run._recording.nodes["ward"].depth == 3


def test_the_language_follows_the_list():
    assert "træk" in repr(trace(bfs, "synd", "vagt"))
    assert "moves" in repr(trace(bfs, "synd", "vagt", language="en"))
    assert "ΓΆΤΑ → ΚΌΛΑ: 4 moves" in repr(trace(astar, "ΓΆΤΑ", "κόλα", GREEK))
    assert "træk" in repr(trace(bfs, "synd", "vagt", WordGraph.load("da", 4)))


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: trace("bfs", "synd", "vagt"), WeaverError),
        (lambda: trace(bfs, "synd", "qqqq"), UnknownWord),
        (lambda: trace(bfs, "synd", "penge"), NoLadder),
        (lambda: trace(bfs, 1, 2), WeaverError),
        (lambda: trace(bfs, "synd", "vagt", words="fr"), WeaverError),
        (lambda: trace(bfs, "synd", "vagt", language="fr"), WeaverError),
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
        "long 3 2 over the optimum 0",
        "broken – ended in an error 0",
    ]
