"""Holding a run's expansions up against the rule.

A call of ``neighbors`` is taken for an expansion, but not every one is: a search may copy the graph into a
table, cache it, or look ahead. So a departure counts only once experiments have ruled those out.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...errors import WeaverError
from ...texts import phrase
from ..graphs.access import goals_of, label, one_way_edge
from ..graphs.nodes import Node
from ..running.faults import as_ladder, failure_text
from ..running.guard import Guard
from ..running.run import MOST_PATIENCE, OnExpand, Run
from ..running.source import is_ours
from .cases import Case
from .rule import Departure, Rule, first_departure

Rerun = Callable[[Case, OnExpand | None], Run]


class Order(NamedTuple):
    remark: str | None  # "judged", "hidden", or None if there was nothing to expand
    departure: Departure | None = None


def order_of(rule: Rule, case: Case, run: Run, rerun: Rerun) -> Order:
    if case.moves == 0 or (case.moves == 1 and not run.expanded):
        return Order(None)
    if run.fills_a_table or not shows(case, run, run.expanded):
        return Order("hidden")
    departure = _departure(rule, case, run.expanded)
    if departure is None:
        return Order("judged")

    by_place: defaultdict[tuple[int, int], list[Node]] = defaultdict(list)  # in the code that asks
    again = rerun(case, lambda node, found, frame: by_place[id(frame.f_code), frame.f_lasti].append(node))
    if again.failure is None:
        if not shows(case, again, again.expanded):
            return Order("hidden")  # it has cached the answers
        whole = [nodes for nodes in by_place.values() if shows(case, again, nodes, wholly=True)]
        if any(_departure(rule, case, nodes) is None for nodes in whole):
            return Order("judged")
    if _ignores_the_puzzle(case, run, rerun):
        return Order("hidden")
    return Order("judged", departure)


def shows(case: Case, run: Run, expanded: Sequence[Node], wholly: bool = False) -> bool:
    """Tell whether these expansions can have given the run's answer. A goal test may spare the last one."""
    ladder, nodes = as_ladder(run.result, case.graph), set(expanded)
    if ladder is None:
        return bool(nodes) and (not wholly or nodes == set(run.expanded))
    return bool(nodes) and sum(nodes.isdisjoint(move) for move in pairwise(ladder)) <= 1


def _departure(rule: Rule, case: Case, expanded: Sequence[Node]) -> Departure | None:
    start, goal, cost = case.start, case.goal, rule.cost
    can_turn = rule.algorithm != "bidirectional_bfs" and not (rule.heuristic and goals_of(case.graph))
    if expanded[0] == goal != start and can_turn and not one_way_edge(case.graph):
        start, goal = goal, start  # the same algorithm, from the other end
        rule = rule._replace(cost=cost and (lambda a, b: cost(b, a)))
    found = [_guarded(rule, start, goal, expanded), _restart(rule, start, expanded)]
    return min(filter(None, found), key=lambda departure: departure.step, default=None)


def _guarded(rule: Rule, start: Node, goal: Node, expanded: Sequence[Node]) -> Departure | None:
    """The heuristic may be a student's too."""
    if rule.heuristic is None or is_ours(rule.heuristic):
        return first_departure(rule, start, goal, expanded)
    guard, found = Guard(rule.heuristic, MOST_PATIENCE), []
    guard.run(lambda: found.append(first_departure(rule, start, goal, expanded)))
    if guard.failure:
        raise WeaverError(f"The heuristic that like= goes by fails. {failure_text(guard.failure, 'en')}")
    return found[0]


def _restart(rule: Rule, start: Node, expanded: Sequence[Node]) -> Departure | None:
    """Iterative deepening meets new nodes in a valid order, but no stale entries explain its repeats."""
    if rule.algorithm == "dfs":
        return None  # backing up, it may look at the start again and again
    seen: set[Node] = set()
    restarts: list[int] = []
    for step, (node, after) in enumerate(pairwise(expanded), 1):
        if node == start != after and node in seen and after in seen:
            restarts.append(step)
        if len(restarts) > 2 and after not in seen:
            return Departure(restarts[0], start, phrase("checks.restarts", start=label(rule.graph, start)))
        seen.add(node)
    return None


def _ignores_the_puzzle(case: Case, run: Run, rerun: Rerun) -> bool:
    """Tell whether the search asks about the same nodes in the same order, whatever the puzzle."""
    asked = list(dict.fromkeys(run.expanded))
    other = next((node for node in asked[:0:-1] if node not in (case.start, case.goal)), case.goal)
    elsewhere = rerun(case._replace(start=other, goal=case.start), None).expanded
    return other != case.start and list(dict.fromkeys(elsewhere)) == asked
