"""What is recorded of searches that are two-ended, recursive, deepening, or too long to record whole."""

from functools import partial
from itertools import count, product

import networkx
import pytest

from weaver_widget.search import Graph, bfs, bidirectional_bfs, compare, grid, iterative_deepening, trace
from weaver_widget.search.recording.capture import recorder
from weaver_widget.search.running import guard

from .. import correct
from ..graphs import SMALL
from .shapes import deepens_with_a_stack, sorts_each_level, swaps_levels
from .styles import random_graph

FIELD, START, GOAL = grid("S.....\n..#...\n...#..\n.....G")


@pytest.mark.parametrize("kind", [list, set])
def test_a_two_ended_search_has_its_two_frontiers_apart(kind):
    truth = []
    search = partial(swaps_levels, spy=lambda *told, keep=truth.append: keep(told), kind=kind)
    frontiers = trace(search, START, GOAL, graph=FIELD)._result.recording.frontiers
    assert len(truth) > 10
    for (moment, ends), from_goal in product(enumerate(truth), (False, True)):
        assert [entry.word for entry in frontiers.at(moment, from_goal=from_goal)] == ends[from_goal]
        assert frontiers.size(moment, from_goal) == len(ends[from_goal])


def test_the_table_has_a_column_for_each_end():
    lines = repr(trace(bidirectional_bfs, "cold", "warm", SMALL).steps).splitlines()
    column = lines[1].index("Frontier from the goal")
    assert lines[4][column:] == "WARD (g=1), WORM (g=1)"
    assert "from the goal" not in repr(trace(correct.backwards_from_the_goal, "cold", "warm", SMALL).steps)


def test_a_next_level_that_is_handed_over_as_a_copy_is_part_of_the_frontier():
    truth = []
    run = trace(
        partial(sorts_each_level, spy=lambda *told, keep=truth.append: keep(told)), START, GOAL, graph=FIELD
    )
    assert [([entry.word for entry in step.frontier], step.g, step.parent) for step in run.steps] == truth


@pytest.mark.parametrize("seed", range(4))
def test_a_recursive_search_has_its_own_current_path_at_each_step(seed):
    paths = []

    def search(graph, start, goal, tell=paths.append):
        def dive(path, left):
            if path[-1] == goal or not left:
                return path if path[-1] == goal else None
            tell(path)
            deeper = (dive((*path, new), left - 1) for new in graph.neighbors(path[-1]) if new not in path)
            return next(filter(None, deeper), None)

        return next(filter(None, (dive((start,), limit) for limit in count())))

    run = trace(search, "cold", ["warm", "boat", "word", "ward"][seed], SMALL)
    recording = run._result.recording
    assert recording.follows_a_path
    assert list(map(recording.path, range(len(paths)))) == paths
    assert "COLD -> BOLD" in repr(run.steps)
    assert "frontier=" not in repr(run.steps)


def test_only_a_search_that_recurses_or_starts_over_follows_a_path():
    deepens = partial(deepens_with_a_stack, spy=lambda *told: None)
    searches = [
        iterative_deepening,
        deepens,
        bfs,
        correct.recursive_layers,
        correct.marks_on_pop_and_expands_again,
    ]
    runs = compare(searches, "cold", "warm", SMALL).traces
    assert [run._result.recording.follows_a_path for run in runs] == [True, True, False, False, False]


@pytest.mark.parametrize("seed", range(6))
def test_iterative_deepening_takes_a_live_entry_along_a_real_path_at_each_step(seed):
    graph, start, goal = random_graph(seed)
    oracle = networkx.Graph({node: graph.neighbors(node) for node in graph})
    goal = max(oracle, key=networkx.shortest_path_length(oracle, start).get)
    run = trace(iterative_deepening, start, goal, graph=graph)
    assert run.moves == networkx.shortest_path_length(oracle, start, goal) == run.expanded.count(start)
    for index, step in enumerate(run.steps):
        path = run._result.recording.path(index)
        assert (path[0], path[-1]) == (start, step.word)
        assert step.g == step.frontier[0].g == sum(map(graph.cost, path, path[1:]))
        assert not step.frontier[0].stale


def test_a_run_that_is_cut_short_ends_with_every_expanded_node_in_its_tree(monkeypatch):
    monkeypatch.setattr(recorder, "_MAX_STEPS", 5)
    run = trace(bfs, START, GOAL, graph=FIELD)
    recording = run._result.recording
    assert (len(recording.taken), run._result.counts, run.optimal) == (5, (21, 0), True)
    depths = {recording.routes[route].word: recording.routes[route].moves for _, route in recording.placed}
    assert {node: sum(node) for node in run.expanded}.items() <= depths.items()
    assert "Only the first 5 steps" in repr(run.steps)


def test_the_recording_is_cut_short_when_its_own_memory_is_too_much(monkeypatch):
    snapshots = []
    take = recorder.Recorder._take_snapshot
    monkeypatch.setattr(recorder.Recorder, "_take_snapshot", lambda *given: snapshots.append(take(*given)))
    monkeypatch.setattr(guard, "megabytes", lambda: 10 * len(snapshots))  # all the run would take 210
    monkeypatch.setattr(guard, "monotonic", count().__next__)  # so that it is read at every chance
    monkeypatch.setattr(guard, "process_time", lambda: 0)
    run = trace(bfs, START, GOAL, graph=FIELD)
    assert (run.error, run.moves, run._result.is_cut) == (None, 8, True)


def test_a_search_that_asks_twice_for_the_start_does_not_start_over():
    run = trace(correct.prints_and_catches, "S", "G", graph=Graph({"S": ["A"], "A": ["G"]}))
    assert (run.expanded, run._result.recording.starts_over) == (("S", "S", "A", "A"), False)


def test_a_queue_that_meets_the_start_again_does_not_start_over_and_keeps_its_entries():
    held = []

    def forgets(graph, start, goal, tell=held.append):
        frontier, came_from = [start], {start: None}
        for _ in range(40):
            tell(frontier[:])
            word = frontier.pop(0)
            for other in graph.neighbors(word):
                came_from[other] = word
                frontier.append(other)

    run = trace(forgets, "cold", "quiz", SMALL)
    assert [[entry.word for entry in step.frontier] for step in run.steps] == held
    assert not run._result.recording.starts_over
    routes, moves = run._result.recording.routes, SMALL.distances("cold")
    assert all(route.moves == moves[route.word] for route in routes if route.word != "cold")
    assert {step.parent for step in run.steps} == {None}  # its dict goes in circles
