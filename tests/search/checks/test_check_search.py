from collections import deque
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from weaver_widget import WeaverError, WordGraph
from weaver_widget.search import astar, bfs, bidirectional_bfs, check_search, dfs, dijkstra, greedy, trace
from weaver_widget.search.checks import budget
from weaver_widget.search.checks.report import fault_of
from weaver_widget.search.checks.word_cases import word_cases
from weaver_widget.search.graphs.problem import problem_for
from weaver_widget.texts import labels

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
    *((wrong.first_contact(turn, on_pop), "early_meeting") for turn in TURNS for on_pop in (False, True)),
    (wrong.weighted_astar(2), "heavy_h"),
    (wrong.overwrites_parents, "wrong_parent"),
    (greedy, "greedy"),
    (dfs, "depth_first"),
]

# A search, a part of what is said of it, and the cause that is given, if any.
PLAIN = [
    (wrong.forgets_what_it_saw, "keeps coming back", "no_memory"),
    (wrong.only_avoids_its_parent, "again. The first time was in step", None),
    (wrong.recurses_without_memory, "RecursionError", "no_memory"),
    (wrong.start_gets_a_parent, "without getting any further", "start_not_marked"),
    (wrong.spins_and_catches_everything, "without getting any further", None),
    (wrong.waits_on_its_queue, "empty queue", None),
    (wrong.recurses_for_ever, "RecursionError", None),
    (wrong.returns_the_visited, "not neighbours", "all_expanded"),
    (wrong.forgets_start_is_goal, "the answer is [start]", None),
    (wrong.assumes_a_ladder, "it must end and return None", None),
    (wrong.empty_for_no_ladder, "empty list", None),
    (wrong.gives_up_when_deep, "a ladder of 10 moves, but none of the longer", None),
    (wrong.returns_too_early, "only the start", None),
    (wrong.knows_only_a_to_z, "returned None", "alphabet"),
    (wrong.assumes_three_letters, "words of 3 letters", None),
    (wrong.pops_with_an_index, "in pops_with_an_index: return deque", None),
    (wrong.takes_the_graph_last, "called with (start, goal, graph)", "swapped"),
    (wrong.takes_the_goal_first, "called with (graph, goal, start)", "swapped"),
    (wrong.keeps_seen, "when seen is emptied", "kept_state"),
    (wrong.changed(lambda ladder: ladder[::-1]), "is backwards", "backwards"),
    (wrong.changed(lambda ladder: ladder[1:] or ladder), "does not begin", "no_start"),
    (wrong.changed(lambda ladder: ladder[:-1]), "does not end", "no_goal"),
    (wrong.changed(lambda ladder: ladder[:1] + ladder), "twice in a row", "start_twice"),
    (wrong.changed(lambda ladder: ladder + ladder[1:][-1:]), "twice in a row", "goal_twice"),
    (wrong.changed(lambda ladder: list(ladder[0])), "single letters", None),
    (wrong.changed(len), "Return a list", None),
    (wrong.changed(set), "Return a list", None),
    (wrong.changed(" ".join), "Return a list", None),
    (wrong.changed(lambda ladder: (ladder, len(ladder))), "Return a list", None),
    (lambda graph, start, goal: bfs(graph, start, goal) or [start, goal], "not neighbours", None),
    (lambda graph, start, goal: [goal], "does not begin", None),
    (lambda graph, start, goal: None, "returned None", None),
    (lambda start, goal: None, "TypeError", "signature"),
]


def cause_in(report):
    """Return the key of the cause that an English report gives."""
    causes = labels("en", "checks.cause").items()
    given = [key for key, text in causes if f"Likely cause: {text.split('{')[0]}" in report.message]
    assert len(given) == report.message.count("Likely cause")
    return given[0] if given else None


@pytest.mark.parametrize("search", CORRECT)
def test_every_correct_search_passes(search, capsys):
    report = check_search(search, SOME_WORDS)
    assert report.passed, report
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(("search", "words"), [(bfs, "en"), (bidirectional_bfs, "da")])
def test_the_built_in_searches_pass_on_the_bundled_lists(search, words):
    report = check_search(search, words, "en")
    assert report.passed, report
    assert "start and goal are the same, cases with no ladder" in report.message
    assert ("beyond A–Z" in report.message) == (words == "da")


def test_a_wasteful_search_passes_with_a_remark():
    report = check_search(correct.marks_on_pop_and_expands_again, language="en")
    assert report.passed
    assert "large tests were left out" in report.message


def test_a_search_that_is_slow_from_repeats_is_told_so_and_fails_a_limit():
    search = correct.marks_on_pop_and_expands_again
    report = check_search(search, language="en", like=bfs)
    assert report.passed
    assert "expand each of them only once" in report.message
    assert not check_search(
        search, like=bfs, max_expanded=len(WordGraph.load("da", 5)), cases=[("sin", "åre")]
    )


def test_a_search_that_uses_a_global_graph_is_told_so():
    def search(given, start, goal):
        return correct.queue_of_ladders(SMALL, start, goal)

    def in_a_closure(given, start, goal):
        return (lambda: correct.queue_of_ladders(given, start, goal))()

    remark = "never uses its first parameter, given"
    right, elsewhere = (check_search(search, graph=graph, optimal=False) for graph in (SMALL, GREEK))
    assert (right.passed, elsewhere.passed) == (True, False)
    assert remark in right.message
    assert remark in elsewhere.message
    assert remark not in check_search(in_a_closure, graph=SMALL, optimal=False).message


@pytest.mark.parametrize("like", [dijkstra, None])
@pytest.mark.parametrize("words", ["da", "en"])
def test_a_dijkstra_that_improves_a_route_but_not_its_priority_fails(words, like):
    def search(graph, start, goal):
        frontier, routes = {start: 0}, {start: (0, [start])}
        while frontier:
            del frontier[node := min(frontier, key=frontier.get)]
            g, path = routes[node]
            if node == goal:
                return path
            for other in graph.neighbors(node):
                new = g + graph.cost(node, other)
                if other not in routes:
                    frontier[other] = new
                if other not in routes or new < routes[other][0]:
                    routes[other] = (new, [*path, other])
        return None

    assert "The cheapest costs" in check_search(search, WordGraph.load(words, 3), "en", like=like).message


def test_a_search_that_keeps_its_seen_words_in_a_list_is_spared_the_largest_cases():
    def most_seen(kind, add):
        sizes = set()

        def search(graph, start, goal):
            frontier, seen = deque([[start]]), kind([start])
            while frontier and frontier[0][-1] != goal:
                ladder = frontier.popleft()
                for word in graph.neighbors(ladder[-1]):
                    if word not in seen:
                        add(seen, word)
                        frontier.append([*ladder, word])
            sizes.add(len(seen))
            return frontier[0] if frontier else None

        assert check_search(search, like=bfs)
        return max(sizes)

    assert 1000 < most_seen(list, list.append) < most_seen(set, set.add) / 2


@pytest.mark.parametrize("words", ["da", "en"])
@pytest.mark.parametrize(("search", "cause"), SUBTLE)
def test_a_subtle_fault_gets_its_cause_and_a_small_counterexample_that_replays(search, cause, words):
    report = check_search(search, words, "en")
    assert not report.passed
    assert cause_in(report) == cause
    start, goal = report.counterexample
    assert (
        trace(search, start, goal, words).moves > WordGraph.load(words, len(start)).distance(start, goal) <= 6
    )


@pytest.mark.parametrize(("search", "said", "cause"), PLAIN)
def test_a_plain_fault_gets_a_cause_only_if_one_is_confirmed(search, said, cause, monkeypatch):
    if said == "without getting any further":
        monkeypatch.setattr(budget, "MAX_IDLE_LINES", 200_000)
    report = check_search(search, language="en")
    assert report.status == "failed"
    assert said in report.message
    assert cause_in(report) == cause


KEPT = {}


def remembers_parents(graph, start, goal):
    KEPT.setdefault(start, None)
    todo = [start]
    for word in todo:
        fresh = [other for other in graph.neighbors(word) if other not in KEPT]
        KEPT.update(dict.fromkeys(fresh, word))
        todo += fresh
    return correct.walk_back(goal, KEPT) if goal in KEPT else None


def test_state_from_before_the_check_is_found_and_left_as_it_was():
    remembers_parents(SMALL, "cold", "warm")
    remembers_parents(SMALL, "quiz", "quit")
    before = dict(KEPT)
    assert "when KEPT is emptied" in check_search(remembers_parents, SMALL).message
    assert before == KEPT


def test_the_replay_line_shows_the_fault_in_the_reports_language():
    names = {"trace": trace, "partial": partial, "astar": astar, "check_search": check_search, "mine": SMALL}
    exec("def misleads(word, goal): return ord(word[0])", names)
    exec("def broken(graph, start, goal): return 1 / 0", names)
    line = eval("check_search(broken, mine, 'da')", names).message.splitlines()[-1]
    assert eval(line, names).error.startswith("Den gav fejlen ZeroDivisionError")
    report = eval("check_search(partial(astar, heuristic=misleads), 'en', 'da')", names)
    assert report.message.splitlines()[-1].startswith("trace(partial(astar, heuristic=misleads), ")
    assert report.message.endswith("words='en', language='da')")


def test_the_replay_line_keeps_the_cost():
    names = {"trace": trace, "check_search": check_search, "bfs": bfs}
    exec("def vowels_cost(word): return 9 if word[1] in 'aeiou' else 1", names)
    report = eval("check_search(bfs, 'en', cost=vowels_cost)", names)
    run = eval(report.message.splitlines()[-1], names)
    assert (run.cost, run.optimal) == (sum(map(names["vowels_cost"], run.ladder[1:])), False)
    assert f"Its ladder costs {run.cost}:" in report.message


def test_status_and_require():
    reports = [check_search(search, SMALL) for search in (bfs, wrong.pops_with_an_index, raises)]
    assert [report.status for report in reports] == ["passed", "failed", "not_done"]
    assert reports[0].require() is None
    for report in reports[1:]:
        with pytest.raises(AssertionError) as raised:
            report.require()
        assert str(raised.value) == report.message
    assert list(map(fault_of, reports)) == ["", "It raises TypeError.", "It is not done yet."]


def test_a_students_text_stays_text():
    html = check_search(lambda graph, start, goal: "<img src=x>", SMALL)._repr_html_()
    assert "&lt;img" in html
    assert "<img" not in html


def test_the_work_on_a_chain_grows_with_its_length_only():
    def work(size):
        words, word = [], ["a"] * 12
        for number in range(size):
            word[number % 12] = chr(0x4E00 + number // 12)
            words.append("".join(word))
        cases = word_cases(problem_for(WordGraph(words)), 12)
        assert max(case.moves or 0 for case in cases) == size - 1
        return len(cases)

    assert work(1200) <= work(100) + 5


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


def has_a_blank_line(graph, start, goal):
    for _ in graph.neighbors(start):
        ...


@pytest.mark.parametrize("search", [only_a_docstring, raises, has_a_blank, has_a_blank_line])
def test_an_unfinished_search_is_not_done_yet(search):
    report = check_search(search, SMALL)
    assert not report.passed
    assert (
        report.message == trace(search, "cold", "warm", SMALL).error == f"{search.__name__} is not done yet."
    )


def empty_helper(word):
    """Your code here."""


@pytest.mark.parametrize(
    "helper", [empty_helper, lambda word: raises(1, 2, 3), lambda word: has_a_blank(SMALL, 1, 2)]
)
def test_an_unfinished_helper_is_named(helper):
    def search(graph, start, goal):
        return bfs(graph, start, goal) and helper(goal)

    report = check_search(search, SMALL)
    assert report.status == "not_done"
    assert report.message.split()[0] in ("empty_helper", "raises", "has_a_blank")
    assert report.message.endswith("is not done yet, and search needs it.")


def test_a_helper_that_is_meant_to_do_nothing_is_not_blamed():
    def search(graph, start, goal):
        empty_helper(start)
        return [start]

    assert check_search(search, SMALL).status == "failed"


def test_a_type_with_dots_is_no_blank():
    def typed(graph, start, goal):
        def ends() -> tuple[str, ...]:
            return start, goal

        return ends()

    assert "goes wrong" in check_search(typed, SMALL).message


def test_bad_arguments():
    with pytest.raises(WeaverError, match="takes a function"):
        check_search(["synd", "sand"], "en")
    with pytest.raises(WeaverError):
        check_search(bfs, words="fr")
