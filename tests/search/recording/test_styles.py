"""The recorded frontier against the real container, at every step."""

import random
from functools import partial
from itertools import count, product
from math import inf

import pytest

from weaver_widget.search import Graph, trace

from ..checks.styles import MinOverASet, by_f, by_g, by_h, closed_set, lowest
from ..correct import walk_back
from .shapes import SHAPES
from .styles import HEAPS, LINES, PLAIN, SCORED, random_graph, search_in_style


def traced(container, item):
    """Return a run on a graph of the style's own, whose frontiers are found right, and the truth about it."""
    search, spy = search_in_style(container, item, random.Random(container + item))
    graph, start, goal = random_graph(item + container)
    run = trace(search, start, goal, graph=graph)
    assert run.error is None
    steps, pushed = spy.truth()
    assert [[entry.word for entry in step.frontier] for step in run.steps] == [step[2] for step in steps]
    return run, steps, pushed | {(start, 0, graph.heuristic(start, goal))}


@pytest.mark.parametrize(("container", "item"), list(product(HEAPS, SCORED)))
def test_a_priority_queue_is_shown_in_its_order_with_g_h_and_f(container, item):
    run, steps, pushed = traced(container, item)
    for step, (g, parent, _) in zip(run.steps, steps, strict=True):
        # A stale item that is expanded again holds an older g and parent than the dicts do.
        assert (step.g, step.parent) == (g, parent) or step.frontier[0].stale
        assert {(entry.word, entry.g, entry.h) for entry in step.frontier} <= pushed
        assert all(entry.f == (None if item == "slots" else entry.g + entry.h) for entry in step.frontier)
    assert run.optimal


@pytest.mark.parametrize(("container", "item"), list(product(LINES, PLAIN)))
def test_a_queue_or_a_stack_is_shown_in_its_order_with_g_alone(container, item):
    run, steps, pushed = traced(container, item)
    assert [(step.g, step.parent) for step in run.steps] == [step[:2] for step in steps]
    entries = {entry for step in run.steps for entry in step.frontier}
    assert {(entry.word, entry.g) for entry in entries} <= {entry[:2] for entry in pushed}
    assert {(entry.h, entry.f, entry.priority, entry.stale) for entry in entries} == {
        (None, None, None, False)
    }


def picks_in_a_loop(priority):
    """No variable and no function holds the number that it goes by."""

    def search(graph, start, goal):
        waiting, g, came_from = [start], {start: 0}, {start: None}
        while waiting:
            keys = (priority(g[node], partial(graph.heuristic, node, goal)) for node in waiting)
            node = waiting.pop(min(zip(keys, count()))[1])
            if node == goal:
                return walk_back(goal, came_from)
            for other in graph.neighbors(node):
                if (cost := g[node] + graph.cost(node, other)) < g.get(other, inf):
                    waiting += [other] * (other not in g)
                    g[other], came_from[other] = cost, node
        return None

    return search


@pytest.mark.parametrize("priority", [by_g, by_h, by_f])
@pytest.mark.parametrize("seed", range(20))
def test_a_short_run_in_which_several_numbers_fit_is_not_given_the_wrong_one(priority, seed):
    graph, start, _ = random_graph(seed)
    goal = random.Random(seed).choice([node for node in graph if node != start])
    for search in lowest(priority), closed_set(priority), MinOverASet(priority), picks_in_a_loop(priority):
        steps = trace(search, start, goal, graph=graph).steps
        for step in steps:
            guesses = [graph.heuristic(entry.word, goal) for entry in step.frontier]
            keys = [priority(e.g, partial(float, h)) for e, h in zip(step.frontier, guesses, strict=True)]
            assert keys == sorted(keys) or "in no known order" in repr(steps)
            for entry, h in zip(step.frontier, guesses, strict=True):
                assert entry.h in (None, None if priority is by_g else h)
                assert entry.f in (None, entry.g + h if priority is by_f else None) or entry.word == start


@pytest.mark.parametrize("search", SHAPES)
@pytest.mark.parametrize("seed", [0, 1, 2, 34, 35])
def test_a_search_of_any_shape_is_shown_as_it_ran(search, seed):
    graph, start, goal = random_graph(seed)
    truth = []
    run = trace(partial(search, spy=lambda *told, keep=truth.append: keep(told)), start, goal, graph=graph)
    assert run.error is None
    assert [([entry.word for entry in step.frontier], step.g, step.parent) for step in run.steps] == truth


@pytest.mark.parametrize("search", SHAPES)
def test_on_a_chain_where_one_word_waits_at_a_time_it_is_shown_truly_or_not_at_all(search):
    graph, truth = Graph({letter: [chr(ord(letter) + 1)] for letter in "ABCDE"}), []
    run = trace(partial(search, spy=lambda *told, keep=truth.append: keep(told)), "A", "F", graph=graph)
    assert len(truth) >= 5
    for step, (waiting, g, parent) in zip(run.steps, truth, strict=True):
        assert (step.g, step.parent) in ((g, parent), (None, None))
        assert [entry.word for entry in step.frontier] in (waiting, [])
