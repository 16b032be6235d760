"""The commonest slips: each fails, gets its own cause, and can be watched in the replay."""

import re
from functools import partial

import pytest

from weaver_widget import WordGraph
from weaver_widget.search import Graph, astar, bfs, check_search, dijkstra, grid, iterative_deepening, trace
from weaver_widget.search.checks.report import replay_of

from .. import correct, wrong
from ..graphs import SMALL
from . import styles
from .mutants import defined, exercises
from .test_check_search import SOME_WORDS, cause_in

WORDS = WordGraph.load("en", 3)
PRICED = Graph(WordGraph(list(WORDS)[::3]), cost=lambda a, b: 1 + sum(map(ord, a + b)) % 4)

ASTAR = """
def search(graph, start, goal):
    frontier, came_from, cost = [(graph.heuristic(start, goal), start)], {start: None}, {start: 0}
    while frontier:
        f, word = heappop(frontier)
        if word == goal:
            return ladder_to(goal, came_from)
        for neighbor in graph.neighbors(word):
            g = cost[word] + graph.cost(word, neighbor)
            if neighbor not in cost or g < cost[neighbor]:
                came_from[neighbor], cost[neighbor] = word, g
                heappush(frontier, (g + graph.heuristic(neighbor, goal), neighbor))
"""
PRIORITY = "g + graph.heuristic(neighbor, goal)"


def with_slip(changes):
    source = ASTAR
    for old, new in changes.items():
        assert old in source
        source = source.replace(old, new)
    return defined(exercises()["my_astar"], source)["search"]


NODE_FIRST = {
    "f, word": "word, f",
    f"({PRIORITY}, neighbor)": f"(neighbor, {PRIORITY})",
    "(graph.heuristic(start, goal), start)": "(start, 0)",
}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"heuristic(neighbor": "heuristic(word"}, "h_of_current"),
        ({"heappush(frontier, ": "frontier.append("}, "appends"),
        ({"heappop(frontier)": "frontier.pop(0)"}, "pops"),
        ({"(graph.heuristic(start": "(graph.cost(start"}, None),
        (NODE_FIRST, "node_first"),
        ({"cost[word] +": "f +"}, "g_from_f"),
        ({"graph.cost(word, neighbor)": "1"}, "counts_moves"),
        ({"cost[word] + ": "", "g < cost[neighbor]": "False"}, None),
        ({"g <": "g >"}, "flipped_comparison"),
        ({"g <": "g <="}, "loose_comparison"),
        ({"word == goal": "word is goal"}, "identity"),
        ({"graph.neighbors(word)": "graph[word]"}, "indexes_graph"),
    ],
)
def test_a_slip_in_astar_gets_its_own_cause(changes, cause):
    report = check_search(with_slip(changes), graph=PRICED, like=astar)
    assert report.status == "failed"
    assert cause_in(report) == cause


@pytest.mark.parametrize(
    "changes",
    [{PRIORITY: "...", "(graph.heuristic(start, goal), start)": "(0, start)"}, {"g < cost[neighbor]": "..."}],
)
def test_a_blank_is_not_done_even_if_the_search_finds_a_path(changes):
    assert check_search(with_slip(changes), WORDS, like=astar).status == "not_done"


def replayed(call, **names):
    """Return a check's report, and the trace that its last lines give in the same notebook."""
    names |= {"check_search": check_search, "trace": trace}
    report = eval(call, names)
    *imports, last = replay_of(report).code.splitlines()
    assert report.message.endswith(last)
    exec("\n".join(imports), names)
    run, replay = eval(last, names), replay_of(report)
    assert trace(replay.search, replay.start, replay.goal, **replay.options).expanded == run.expanded
    return report, run


def test_the_facts_can_be_checked_in_the_replay():
    search = with_slip({"heuristic(neighbor": "heuristic(word"})
    report, run = replayed("check_search(search, 'en', like=astar)", search=search, astar=astar)
    step, taken, expected = re.search(
        r"In step (\d+) it expanded (\w+)\. A\* would have taken (\w+)", report.message
    ).groups()
    assert f"step={step}, highlight={[taken.lower(), expected.lower()]}" in report.message
    shown = run.steps[int(step) - 1]
    held = {
        entry.word.upper(): entry.f if entry.priority is None else entry.priority for entry in shown.frontier
    }
    assert shown.word.upper() == taken
    said = dict(re.findall(r"(\w+) \((?:priority|f =) (\d+)\)", report.message))
    assert {taken, expected} <= said.keys()
    assert all(held[word] == int(number) for word, number in said.items())


def test_the_replay_has_the_costs_that_like_dijkstra_gives_words():
    search = styles.lowest(lambda g, h: g + 9 * h())
    report, run = replayed("check_search(search, 'en', like=dijkstra)", search=search, dijkstra=dijkstra)
    common = WordGraph.load("en", len(run.start)).common
    assert run.cost == sum(1 if word in common else 5 for word in run.ladder[1:])
    assert f"it expanded {run.expanded[replay_of(report).options['step'] - 1].upper()}." in report.message


CARELESS = [wrong.careless_dijkstra(stops_when_found=True), styles.lowest(styles.by_g, improves=False)]


@pytest.mark.parametrize("graph", [SOME_WORDS, grid("S..\n.5.\n..G")[0], Graph({"S": ["A"], "A": ["G"]})])
@pytest.mark.parametrize("search", CARELESS)
def test_a_search_that_reads_costs_is_tried_on_unequal_ones(search, graph):
    call = "check_search(search, graph=graph, like=dijkstra)"
    report, run = replayed(call, search=search, graph=graph, dijkstra=dijkstra)
    assert not run.optimal
    assert f"costs {run.cost}:" in report.message
    right = check_search(styles.lowest(styles.by_g), graph=graph, like=dijkstra)
    assert right.passed
    assert "also tried on edges with different costs" in right.message


def test_a_search_that_needs_its_own_graph_passes_with_costs_untested():
    def search(graph, start, goal):
        return styles.lowest(styles.by_g, lambda graph, word, age: word in graph.common)(graph, start, goal)

    report = check_search(search, SMALL)
    assert report.passed
    assert "Costs were not tested." in report.message


def test_two_ends_that_meet_only_by_chance_are_not_told_to_expand_whole_layers():
    def in_step(graph, start, goal):
        near, far = [[start]], [[goal]]
        for a, b in zip(near, far, strict=False):
            if a[-1] == b[-1]:
                return a + b[-2::-1]
            near += [[*a, word] for word in graph.neighbors(a[-1])]
            far += [[*b, word] for word in graph.neighbors(b[-1])]
        return None

    report = check_search(in_step, language="en")
    assert (report.status, cause_in(report)) == ("failed", None)


@pytest.mark.parametrize("search", [correct.iterative_deepening, correct.plain_iterative_deepening])
def test_iterative_deepening_passes_as_itself_and_breadth_first_search_does_not(search):
    check = partial(check_search, words=SMALL, like=iterative_deepening)
    assert "Every step followed the rules of iterative deepening" in check(search).message
    assert "does not follow iterative deepening" in check(correct.queue_of_ladders).message
    assert not check(bfs)


def test_a_search_that_tries_every_path_is_slow_and_one_that_follows_a_cycle_is_wrong():
    roads = Graph({a: [b for b in "ABCDEFGH" if b != a] for a in "ABCDEFGH"} | {"island": []})
    report = check_search(correct.plain_iterative_deepening, graph=roads, language="en")
    assert report.passed
    assert "some of the large tests were left out" in report.message
    assert not check_search(correct.plain_iterative_deepening, graph=roads, cases=[("A", "island")])
    assert check_search(wrong.only_avoids_its_parent, graph=roads).counterexample == ("A", "island")


def test_a_search_with_a_short_memory_is_not_taken_for_a_slow_one():
    def remembers_five(graph, start, goal):
        paths = [[start]]
        for path in paths:
            if path[-1] == goal:
                return path
            paths += [[*path, node] for node in graph.neighbors(path[-1]) if node not in path[-5:]]
        return None

    ring = Graph({node: [(node + 1) % 12] for node in range(12)} | {99: []})
    assert check_search(remembers_five, graph=ring).counterexample == (0, 99)
