"""Causes that show in the order: which algorithm, or which known mistake, explains every run tried."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from ...texts import Phrase, phrase
from ..algorithms import astar, bfs, bidirectional_bfs, dfs, dijkstra, greedy
from ..graphs.access import cost_of, has_heuristic, heuristic_of
from ..graphs.nodes import Heuristic, Ladder, Node
from ..running.faults import as_ladder
from .cases import SMALL, Case
from .claims import BothEnds, exceeds
from .examiner import Examiner, Finding, total
from .order import shows
from .rule import Rule, claims_after, first_departure, next_nodes, rule_for

_PROBES = 6
_WEIGHTS = (1.5, 2, 3, 5)


class _Seen(NamedTuple):
    start: Node
    goal: Node
    expanded: tuple[Node, ...]
    ladder: Ladder


def order_cause(examiner: Examiner, finding: Finding, others: Sequence[Case]) -> Phrase | None:
    """On a small case different faults look alike, so the search is watched on some larger ones too."""
    case, demand = finding.case, examiner.demand(finding.case)
    probes = sorted((other for other in others if other.moves), key=lambda other: abs((other.moves or 0) - 5))
    is_large = any(other.size > SMALL for other in others)
    runs = [
        (case, finding.run),
        *((other, examiner.run(other)) for other in probes[: _PROBES if is_large else None]),
    ]
    runs = [(each, run) for each, run in runs if run.expanded or each.moves != 1]
    if not runs or not all(shows(each, run, run.expanded) for each, run in runs):
        return None
    seen = [
        _Seen(each.start, each.goal, run.expanded, as_ladder(run.result, case.graph) or ())
        for each, run in runs
    ]
    graph, cost = case.graph, demand.cost or (lambda a, b: 1)
    h = (demand.rule and demand.rule.heuristic) or heuristic_of(graph)
    # The graph's h is not asked about goals that it may not know.
    informed = bool(demand.rule and demand.rule.heuristic) or (
        has_heuristic(graph) and (demand.rule is None or case.group > 0)
    )
    blind, guided = rule_for(dijkstra, graph, cost), rule_for(astar, graph, cost)._replace(heuristic=h)
    sound = [demand.rule] if demand.rule else [blind, guided] if informed else [blind]
    keys = {_bookkeeping(rule, seen) for rule in sound if rule.cost and rule.algorithm != "bidirectional_bfs"}
    if keys := keys - {None}:
        return _only(keys)
    if not any(_fits(rule, seen) for rule in sound):
        suspects = [("depth_first", rule_for(dfs, graph))]
        if demand.rule and demand.rule.algorithm == "astar" and _fits(blind, seen):
            suspects += [("no_h", blind)]
        else:
            suspects += [("no_costs" if demand.cost else "breadth_first", rule_for(bfs, graph))]
        if informed:
            suspects += [("greedy", rule_for(greedy, graph)._replace(heuristic=h))]
            suspects += [("astar", guided._replace(cost=cost_of(graph)))]
        if keys := {key for key, rule in suspects if _fits(rule, seen)}:
            return _only(keys)
        if informed and any(_fits(guided._replace(heuristic=_times(n, h)), seen) for n in _WEIGHTS):
            return phrase("checks.cause.heavy_h")
    if finding.kind == "detour" and _fits(rule_for(bidirectional_bfs, graph), seen):
        return (
            phrase("checks.cause.first_contact") if any(_leaves_a_layer(case, run) for run in seen) else None
        )
    return None


def _only(keys: Set[str | None]) -> Phrase | None:
    """Where two explanations fit, neither is confirmed."""
    return phrase(f"checks.cause.{next(iter(keys))}") if len(keys) == 1 else None


def _fits(rule: Rule, seen: Sequence[_Seen]) -> bool:
    return all(first_departure(rule, run.start, run.goal, run.expanded) is None for run in seen)


def _times(weight: float, h: Heuristic) -> Heuristic:
    return lambda node, goal: weight * h(node, goal)


def _bookkeeping(rule: Rule, seen: Sequence[_Seen]) -> str | None:
    """Name the mistake of a search that goes by the right priority, from the g that it had for the goal."""

    def returns_its_g(rule: Rule) -> bool:
        for run in seen:
            claim = claims_after(rule, run.start, run.goal, run.expanded).get(run.goal)
            if claim is None or exceeds(total(run.ladder, rule.cost), claim.g or 0):
                return False
        return True

    fits, frozen, first = _fits(rule, seen), rule._replace(improves=False), seen[0]
    if fits and returns_its_g(rule):
        ended_in_turn = first.goal in (
            *first.expanded,
            *next_nodes(rule, first.start, first.goal, first.expanded),
        )
        return "overestimate" if ended_in_turn and rule.heuristic else None if ended_in_turn else "early_goal"
    if _fits(frozen, seen) and returns_its_g(frozen):
        return "never_improves"
    return "wrong_parent" if fits else None


def _leaves_a_layer(case: Case, run: _Seen) -> bool:
    """Tell whether one end is given a turn while the other is in the middle of a layer."""
    books = BothEnds(case.graph.neighbors, run.start, run.goal)
    last = None
    for node in run.expanded:
        if books.waits(node):
            if last is not None and books.end_of(last) is not books.end_of(node):
                end = books.end_of(last)
                if end.best() is not None and end.claims[end.best()].g == end.claims[last].g:
                    return True
            books.take(node, 0)
            last = node
    return False
