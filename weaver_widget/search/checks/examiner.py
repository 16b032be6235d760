"""Running a search on one case, and judging its ladder and its order."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from ...texts import number_text, say
from ..arguments import Search
from ..graphs.access import is_word_list
from ..graphs.cheapest import cheapest_ladder
from ..graphs.nodes import AnyGraph, EdgeCost, Ladder
from ..running.faults import (
    as_ladder,
    failure_text,
    ladder_text,
    node_text,
    result_fault,
    unfinished_text,
    with_line,
)
from ..running.guard import Guard
from ..running.run import MOST_PATIENCE, OnExpand, Run, WatchedGraph, run_search, size_of
from ..running.source import Place
from .borrowing import borrowed
from .budget import Budget
from .cases import Case
from .claims import exceeds
from .order import Order, order_of
from .rule import Rule

_EXPANSIONS_PER_WORD = 10
_DEEP = 100


class Demand(NamedTuple):
    """What is asked of a search on one graph."""

    aim: str  # "any", "shortest" or "cheapest"
    cost: EdgeCost | None  # what "cheapest" goes by
    rule: Rule | None


class Finding(NamedTuple):
    """What one run showed. ``kind`` is None if it passed."""

    case: Case
    run: Run
    kind: str | None = None
    texts: tuple[str, ...] = ()
    remark: str | None = None  # of a pass: how far the order was judged, or that h excused the ladder


def total(ladder: Ladder, cost: EdgeCost | None) -> float:
    return sum(cost(a, b) for a, b in pairwise(ladder)) if cost else len(ladder) - 1


def best_ladder(case: Case, cost: EdgeCost | None = None) -> Ladder:
    graph: Any = case.graph
    if cost is None and is_word_list(graph):
        return tuple(graph.shortest_ladder(case.start, case.goal))
    return cheapest_ladder(graph, case.start, case.goal, cost or (lambda a, b: 1)) or ()


def _is_too_large(finding: Finding) -> bool:
    """Wasteful is not wrong. An endless search shows itself on the basic cases, by going over old ground."""
    case, run = finding.case, finding.run
    if finding.kind in ("memory", "stack") and _DEEP < len(set(run.expanded)) > len(run.expanded) / 3:
        return True  # a depth-first search may go through the whole list for one move
    exhausted = finding.kind in ("too_long", "memory", "timeout") or run.guard.lines >= MOST_PATIENCE
    return exhausted and not case.is_basic and not case.is_on_small_graph


class Examiner:
    """Runs one search on case after case, and keeps count of what that costs."""

    def __init__(
        self,
        search: Search,
        language: str,
        demand_on: Callable[[AnyGraph], Demand],
        helpers: Sequence[object],
    ) -> None:
        """``helpers`` are the functions that may use Weaver's own searches."""
        self.search, self.language, self.helpers = search, language, helpers
        self.passed: list[Case] = []
        self.remarks: list[str | None] = []
        self.budget = Budget()
        self._demand_on = demand_on
        self._graphs: dict[int, tuple[WatchedGraph, Demand]] = {}

    def demand(self, case: Case) -> Demand:
        return self._prepared(case.graph)[1]

    def run(self, case: Case, variant: Search | None = None, on_expand: OnExpand | None = None) -> Run:
        guard = Guard(self.search, self.budget.patience)
        most = _EXPANSIONS_PER_WORD * size_of(case.graph, case.start) + 10_000
        watched, ends = self._prepared(case.graph)[0], (case.start, case.goal)
        run = run_search(variant or self.search, watched, ends, guard, most, on_expand)
        if run.failure is None:
            self.budget.spend(case, run)
        return run

    def examine(self, case: Case) -> Finding | None:
        """Return what is wrong in a case. One that is too much for the search's budget is left out."""
        if not self.budget.allows(case):
            return None
        finding = self.trial(case)
        if finding.kind is None:
            self.passed.append(case)
            self.remarks.append(finding.remark)
            return None
        if _is_too_large(finding):
            self.budget.give_up(case, finding.kind)
            return None
        return finding

    def trial(self, case: Case, variant: Search | None = None, on_expand: OnExpand | None = None) -> Finding:
        """Judge the search on a case; or, as an experiment, a variant of it or of its graph."""
        run, language = self.run(case, variant, on_expand), self.language
        fault = result_fault(case.graph, case.start, case.goal, run.result)
        ladder = as_ladder(run.result, case.graph)
        if run.failure or fault or (ladder is None and case.moves is not None):
            if text := unfinished_text(self.search, run.guard, language):
                return Finding(case, run, "not_done", (text,))
            if run.failure:
                return Finding(case, run, run.failure.reason, (failure_text(run.failure, language),))
            if fault:
                return Finding(case, run, fault.kind, (fault.text(language),))
            return Finding(case, run, "gave_up", (self._say("gave_up", case, best=best_ladder(case)),))

        rule, order = self.demand(case).rule, Order(None)
        if rule and on_expand is None:
            order = order_of(rule, case, run, lambda other, watch: self.run(other, variant, watch))
            if call := borrowed(run.guard, rule, order, self.helpers):
                return Finding(case, run, "borrowed", (self._borrowing(*call),))
        kind, texts = self._weigh(case, ladder) if ladder else (None, ())
        if departure := order.departure:
            node = node_text(case.graph, departure.node)
            step = say(language, "checks.departs", step=number_text(departure.step, language), node=node)
            return Finding(case, run, "departs", (f"{step}\n{departure.reason(language)}", *texts))
        if kind == "excused":
            return Finding(case, run, remark=kind)
        return Finding(case, run, kind, texts, order.remark)

    def _prepared(self, graph: AnyGraph) -> tuple[WatchedGraph, Demand]:
        if id(graph) not in self._graphs:
            demand = self._demand_on(graph)
            self._graphs[id(graph)] = WatchedGraph(graph, demand.cost), demand
        return self._graphs[id(graph)]

    def _weigh(self, case: Case, ladder: Ladder) -> tuple[str | None, tuple[str, ...]]:
        aim, cost, rule = self.demand(case)
        if aim == "any" or (aim == "shortest" and len(ladder) - 1 == case.moves):
            return None, ()
        best = best_ladder(case, cost)
        paid, least = total(ladder, cost), total(best, cost)
        if not exceeds(paid, least):
            return None, ()
        if rule and (h := rule.heuristic):
            # A* is sure of the best ladder only if h never guesses too high along it.
            guesses = [total(best[: i + 1], cost) + h(node, case.goal) for i, node in enumerate(best)]
            if not exceeds(paid + h(case.goal, case.goal), max(guesses)):
                return "excused", ()
        kind = "dear" if cost else "detour"
        amounts = {"paid": number_text(paid, self.language), "least": number_text(least, self.language)}
        return kind, (self._say(kind, case, ladder=ladder, best=best, **amounts),)

    def _borrowing(self, name: str, place: Place | None) -> str:
        return with_line(say(self.language, "checks.fault.borrowed", solver=name), place, self.language)

    def _say(self, fault: str, case: Case, **details: Ladder | str) -> str:
        texts = {
            name: detail if isinstance(detail, str) else ladder_text(detail, graph=case.graph)
            for name, detail in details.items()
        }
        return say(self.language, f"checks.fault.{fault}", **texts)
