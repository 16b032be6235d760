"""A variable's name changes nothing, unless the user gives it with frontier=."""

from functools import partial
from itertools import chain, count
from types import FunctionType

import pytest

from weaver_widget import WeaverError
from weaver_widget.search import Graph, bfs, trace

from .. import correct
from ..graphs import SMALL
from .shapes import SHAPES, keeps_it_in_self, swaps_levels
from .styles import random_graph

ROADS = Graph({"S": {"A": 1, "B": 4}, "A": {"B": 2, "C": 6}, "B": {"G": 2}, "C": {"G": 1}})
MISLEADING = ["h", "frontier", "g", "cost", "remove", "queue", "pop", "next_level", "dist", "heuristic"]


def renamed(search, names):
    code, names = search.__code__, chain(names, (f"v{number}" for number in count()))
    kept = {*code.co_varnames[: code.co_argcount], *code.co_cellvars}
    names = (name for name in names if name not in kept)
    code = code.replace(co_varnames=tuple(old if old in kept else next(names) for old in code.co_varnames))
    return FunctionType(code, search.__globals__, argdefs=search.__defaults__)


@pytest.mark.parametrize("search", [*SHAPES, swaps_levels])
def test_the_steps_are_the_same_whatever_the_variables_are_called(search):
    graph, start, goal = random_graph(34)
    first, *others = (
        trace(partial(each, spy=lambda *told: None), start, goal, graph=graph).steps
        for each in (search, renamed(search, []), renamed(search, MISLEADING))
    )
    assert len(first) > 1
    assert others == [first, first]


def rebuilds_its_frontier(graph, start, goal):
    best, done, here = {start: (0, [start])}, set(), start
    while here != goal:
        done.add(here)
        for other in graph.neighbors(here):
            price = best[here][0] + graph.cost(here, other)
            if other not in best or price < best[other][0]:
                best[other] = price, [*best[here][1], other]
        waiting = {node: best[node] for node in best if node not in done}
        here = min(waiting, key=waiting.get)
    return best[goal][1]


def test_where_no_frontier_is_found_the_remark_says_to_name_it_and_that_works():
    run = partial(trace, rebuilds_its_frontier, "S", "G", graph=ROADS)
    assert 'frontier="its_name"' in repr(run().steps)
    assert 'frontier="navnet"' in repr(run(language="da").steps)
    steps = run(frontier="waiting").steps
    assert [[entry[:2] for entry in step.frontier] for step in steps[1:]] == [
        [("A", 1), ("B", 4)],
        [("B", 3), ("C", 7)],
    ]
    assert "frontier=" not in repr(steps)


def test_a_name_that_is_not_found_is_said_to_be_so_and_nothing_else_is_shown_for_it():
    steps = trace(correct.queue_of_ladders, "cold", "warm", SMALL, frontier="fronteir").steps
    assert "a variable called fronteir" in repr(steps)
    assert not any(step.frontier for step in steps)


@pytest.mark.parametrize("name", ["later", "agent.later", "self.later"])
def test_an_attribute_can_be_named_in_short_or_in_full(name):
    run = partial(trace, partial(keeps_it_in_self, spy=lambda *told: None), "S", "G", graph=ROADS)
    assert run(frontier=name).steps == run().steps


def test_a_queue_object_is_named_by_its_variable():
    run = partial(trace, correct.thread_safe_queue, "S", "G", graph=ROADS)
    assert run(frontier="frontier").steps == run().steps


@pytest.mark.parametrize("given", [[], 3, ""])
def test_frontier_takes_a_name(given):
    with pytest.raises(WeaverError, match="navnet på en variabel"):
        trace(bfs, "synd", "vagt", frontier=given)
