"""Judging the order of a run's expansions.

A call of ``neighbors`` counts as an expansion, but not every call is one: a search may copy the graph into a
table, cache it, or look ahead. So a departure counts only once more runs have ruled those out.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Literal, NamedTuple

from ..catalogue import Algorithm
from ..graphs.nodes import Node
from ..graphs.problem import Problem
from ..running.faults import as_ladder
from ..running.run import OnExpand, Run
from .cases import Case
from .departures import Departure, first_departure, first_restart
from .requirements import using_heuristic

Rerun = Callable[[Case, OnExpand | None], Run]


class OrderVerdict(NamedTuple):
    """Whether the calls of ``neighbors`` showed the steps, and the first step that broke the rules."""

    visibility: Literal["visible", "hidden"] | None = None  # None if there was nothing to expand or to judge
    departure: Departure | None = None


def judge_order(algorithm: Algorithm, problem: Problem, case: Case, run: Run, rerun: Rerun) -> OrderVerdict:
    """``problem`` has the heuristic that the algorithm is to use."""
    if case.moves == 0 or (case.moves == 1 and not run.expanded):
        return OrderVerdict()
    if not is_visible(case, run):
        return OrderVerdict("hidden")
    departure = _departure(algorithm, problem, case, run.expanded)
    if departure is None:
        return OrderVerdict("visible")

    # Run it again, and group the calls by their place in the code. If the calls from one place follow the
    # algorithm and explain the answer, those are the steps, and the others only look ahead.
    by_caller: defaultdict[tuple[int, int], list[Node]] = defaultdict(list)
    again = rerun(case, lambda node, found, frame: by_caller[id(frame.f_code), frame.f_lasti].append(node))
    if again.failure is None:
        if not _explains_result(case, again, again.expanded):
            return OrderVerdict("hidden")  # it has cached the answers
        sufficient = [nodes for nodes in by_caller.values() if _explains_result(case, again, nodes)]
        if any(_departure(algorithm, problem, case, nodes) is None for nodes in sufficient):
            return OrderVerdict("visible")
    if _asks_in_a_fixed_order(case, run, rerun):
        return OrderVerdict("hidden")  # it fills a table
    return OrderVerdict("visible", departure)


def is_visible(case: Case, run: Run) -> bool:
    """Tell whether the run's calls of ``neighbors`` can be the steps of its search."""
    return not run.copies_graph and _explains_result(case, run, run.expanded)


def _explains_result(case: Case, run: Run, expanded: Sequence[Node]) -> bool:
    """Tell whether these expansions can have given the run's answer.

    Each move of the path must have an expanded end, but for one: a search may see the goal in another way.
    """
    path, nodes = as_ladder(run.result, case.problem), set(expanded)
    if path is None:
        return bool(nodes) and nodes == set(run.expanded)
    return bool(nodes) and sum(nodes.isdisjoint(move) for move in pairwise(path)) <= 1


def _departure(
    algorithm: Algorithm, problem: Problem, case: Case, expanded: Sequence[Node]
) -> Departure | None:
    start, goal, cost = case.start, case.goal, problem.cost
    may_reverse = not algorithm.two_ended and not (algorithm.uses_h and case.problem.goals)
    if expanded[0] == goal != start and may_reverse and not problem.one_way_edge(start, goal):
        start, goal = goal, start  # the same algorithm, from the other end
        problem = replace(problem, cost=lambda a, b: cost(b, a))

    def follow() -> Departure | None:
        return first_departure(algorithm, problem, start, goal, expanded)

    found = [using_heuristic(problem.heuristic, follow) if algorithm.uses_h else follow()]
    # A depth-first search may look at the start again each time that it backs up to it.
    if algorithm.guarantee != "any" and not algorithm.starts_over:
        found.append(first_restart(problem, start, expanded))
    return min(filter(None, found), key=lambda departure: departure.step, default=None)


def _asks_in_a_fixed_order(case: Case, run: Run, rerun: Rerun) -> bool:
    """Tell whether the search asks about the same nodes in the same order, whatever its start and goal."""
    asked = list(dict.fromkeys(run.expanded))
    other = next((node for node in reversed(asked[1:]) if node not in (case.start, case.goal)), case.goal)
    if asked[0] == case.start and case.kind == "given":
        return False  # the teacher's graph may be endless, and other ends unsolvable
    elsewhere = rerun(case._replace(start=other, goal=case.start), None).expanded
    return other != case.start and list(dict.fromkeys(elsewhere)) == asked
