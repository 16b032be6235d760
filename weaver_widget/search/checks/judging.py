"""Running a search on one case, and judging its path and its order."""

import pickle
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ...texts import Phrase, phrase
from ..arguments import Search
from ..catalogue import ALGORITHMS
from ..frontiers import exceeds
from ..graphs.nodes import Ladder, Node, checked_h
from ..graphs.problem import Problem
from ..running.faults import as_ladder, failure_text, ladder_text, result_fault, unfinished_text, with_line
from ..running.guard import Guard
from ..running.run import MAX_LINES, OnExpand, Run, WatchedGraph, run_search, size_of
from .budget import Budget
from .cases import Case, best_path, path_cost, ring_case
from .delegation import delegated_call
from .order import OrderVerdict, is_visible, judge_order
from .requirements import Requirements, using_heuristic
from .wording import about, number

_EXPANSIONS_PER_NODE = 10
_SPARE_EXPANSIONS = 10_000
_EARLY_STEPS = 200  # repeats are compared over this many steps, so that short and long runs count alike
_DEEP_SEARCH = 100  # different nodes
_SMALLEST_RING = 6  # fewer nodes have too few paths to explain why a search was stopped
_LARGEST_RING = 30

_FAULTS_WITH_A_LEGAL_ANSWER = (
    "delegates",
    "departs",
    "too_many_moves",
    "too_costly",
    "repeats",
    "over_limit",
    "uncounted",
)


class Verdict(NamedTuple):
    """What one run showed."""

    case: Case
    run: Run
    fault: str | None = None  # None if it passed; else one of the above, a Failure's reason or a Fault's kind
    facts: tuple[Phrase, ...] = ()
    order: OrderVerdict = OrderVerdict()
    heuristic_misled: bool = False  # the path was not the best, but the given heuristic is to blame

    @property
    def is_legal(self) -> bool:
        return self.fault is None or self.fault in _FAULTS_WITH_A_LEGAL_ANSWER


class Judge:
    """Runs one search on case after case, and keeps count of the work."""

    def __init__(self, search: Search, requirements: Requirements) -> None:
        self.search, self.requirements = search, requirements
        self.passed: list[Verdict] = []  # without their results and expansions, which can be large
        self.most_repeats: Verdict | None = None  # the passed run that expanded most nodes again early on
        self.budget = Budget()
        self.graphs: dict[Problem, WatchedGraph] = {}  # reused, so that a search's own cache keeps working

    def run(
        self,
        case: Case,
        variant: Search | None = None,
        on_expand: OnExpand | None = None,
        limits: tuple[int, int] | None = None,
    ) -> Run:
        """Run the search, or a variant of it. ``limits`` are on expansions, and on lines between two."""
        if case.problem not in self.graphs:
            self.graphs[case.problem] = WatchedGraph(case.problem)
        max_expansions, max_idle_lines = limits or (self._max_expansions(case), self.budget.max_idle_lines)
        ends = (_equal_copy(case.start), _equal_copy(case.goal))
        guard = Guard(self.search, max_idle_lines)
        # A teacher's own case is never left out for being too large, so iterative deepening gets more room.
        allows_deepening = case.kind == "given" and limits is None
        run = run_search(
            variant or self.search,
            self.graphs[case.problem],
            ends,
            guard,
            max_expansions,
            on_expand,
            allows_deepening,
        )
        if run.failure is None:
            self.budget.spend(case, run)
        return run

    def test(self, case: Case) -> Verdict | None:
        """Return the verdict if the search fails a case. One that is too large for it is left out."""
        if not self.budget.allows(case):
            return None
        verdict = self.verdict(case)
        if verdict.fault is None:
            self.passed.append(verdict._replace(run=verdict.run._replace(result=None, expanded=())))
            if _early_repeats(verdict) > _early_repeats(self.most_repeats):
                self.most_repeats = verdict
            return None
        if _is_merely_slow(verdict) or self._ends_on_a_ring(verdict):
            self.budget.give_up(case, verdict.fault)
            return None
        return verdict

    def verdict(self, case: Case, variant: Search | None = None) -> Verdict:
        """Judge the search on a case; or, as an experiment, a variant of it."""
        run = self.run(case, variant)
        verdict = _illegal_answer(case, run) or self._legal_answer(case, run, variant)
        if verdict.fault is None or verdict.fault == "too_long":
            verdict = self._over_limit(case, run) or verdict
        if verdict.fault and unfinished_text(self.search, run.guard, "en"):
            return Verdict(case, run, "not_done")
        return verdict

    def _ends_on_a_ring(self, verdict: Verdict) -> bool:
        """After too many repeats, tell a search that tries every path from one that never ends.

        Iterative deepening and IDA* rightly try them all, and even a map of twenty nodes has too many. So the
        nodes that the search expanded are put in a ring, with no way to the goal. A ring has few paths, but a
        search that forgets where it has been goes round it for ever.
        """
        case, algorithm = verdict.case, self.requirements.algorithm
        if verdict.fault not in ("circles", "too_long") or case.kind == "given" or case.is_basic:
            return False
        if algorithm and not algorithm.starts_over:
            return False
        nodes = [node for node in dict.fromkeys([case.start, *verdict.run.expanded]) if node != case.goal]
        if len(nodes) < _SMALLEST_RING:
            return False
        return self.verdict(ring_case(case, nodes[:_LARGEST_RING])).fault is None

    def _max_expansions(self, case: Case) -> int:
        nodes = max(size_of(case.problem, case.start), case.size)
        return max(_EXPANSIONS_PER_NODE * nodes, self.requirements.max_expanded or 0) + _SPARE_EXPANSIONS

    def _legal_answer(self, case: Case, run: Run, variant: Search | None) -> Verdict:
        algorithm, order = self.requirements.algorithm, OrderVerdict()
        if algorithm and case.kind != "costs":  # there, the student's own heuristic may differ from ours
            reference = self.requirements.for_reference(case.problem)
            order = judge_order(algorithm, reference, case, run, lambda each, on: self.run(each, variant, on))
            allowed = [self.requirements.cost, reference.heuristic, self._as_built_in()]
            if call := delegated_call(run.guard, algorithm, order, allowed):
                text = phrase("checks.fault.delegates", solver=call.code.co_name)
                return Verdict(case, run, "delegates", (lambda to: with_line(text(to), call.line, to),))
        verdict = self._path_quality(case, run)._replace(order=order)
        return verdict._replace(fault="departs") if order.departure else verdict

    def _as_built_in(self) -> Search | None:
        """Return the search if it is a built-in or ``like`` itself, which a teacher may check as it is."""
        built_ins = (self.requirements.like, *(algorithm.search for algorithm in ALGORITHMS.values()))
        return self.search if any(self.search is each for each in built_ins) else None

    def _path_quality(self, case: Case, run: Run) -> Verdict:
        problem, algorithm = case.problem, self.requirements.algorithm
        path, aim = as_ladder(run.result, problem), self.requirements.aim(problem)
        if path is None or aim == "any" or (aim == "shortest" and len(path) - 1 == case.moves):
            return Verdict(case, run)
        cost = self.requirements.measure(problem)
        best = best_path(problem, case.start, case.goal, cost)
        paid, least = path_cost(path, cost), path_cost(best, cost)
        if not exceeds(paid, least):
            return Verdict(case, run)
        reference = self.requirements.for_reference(problem)
        if algorithm and algorithm.uses_h and overestimate_explains(reference, best, paid):
            return Verdict(case, run, heuristic_misled=True)
        fault = "too_costly" if aim == "cheapest" else "too_many_moves"
        paths = {"ladder": ladder_text(path, problem), "best": ladder_text(best, problem)}
        fact = about(problem, f"fault.{fault}", paid=number(paid), least=number(least), **paths)
        return Verdict(case, run, fault, (fact,))

    def _over_limit(self, case: Case, run: Run) -> Verdict | None:
        limit = self.requirements.max_expanded
        # To show that there is no path, any search must expand all that it can reach.
        if limit is None or case.kind in ("none", "costs"):
            return None
        if len(run.expanded) > limit:
            key = "over_limit_stopped" if run.failure else "over_limit"
            fact = phrase(f"checks.fault.{key}", count=number(len(run.expanded)), limit=number(limit))
            return Verdict(case, run, "over_limit", (fact,))
        if (case.moves or 0) > 1 and not run.copies_graph and not is_visible(case, run):
            return Verdict(case, run, "uncounted", (phrase("checks.fault.uncounted"),))
        return None


def overestimate_explains(problem: Problem, best: Ladder, paid: float) -> bool:
    """Tell whether h is so high somewhere on the best path that A* may end on one that costs ``paid``."""
    goal = best[-1]
    h = using_heuristic(problem.heuristic, lambda: [checked_h(problem.heuristic(n, goal), n) for n in best])
    f = [path_cost(best[: index + 1], problem.cost) + h[index] for index in range(len(best))]
    return not exceeds(paid + h[-1], max(f))


def _illegal_answer(case: Case, run: Run) -> Verdict | None:
    problem = case.problem
    if run.failure:
        return Verdict(case, run, run.failure.reason, (partial(failure_text, run.failure),))
    if fault := result_fault(problem, case.start, case.goal, run.result):
        return Verdict(case, run, fault.kind, (fault.text,))
    if run.result is None and case.moves is not None:
        best = ladder_text(best_path(problem, case.start, case.goal), problem)
        return Verdict(case, run, "gave_up", (about(problem, "fault.gave_up", best=best),))
    return None


def _is_merely_slow(verdict: Verdict) -> bool:
    """Tell whether the run was stopped only because the case is large, which does not make the search wrong.

    A search that never ends is stopped on the basic cases too, and fails there.
    """
    case, run = verdict.case, verdict.run
    if case.kind == "given":
        return False
    different = len(set(run.expanded))
    was_finding_new_nodes = different > _DEEP_SEARCH and different > len(run.expanded) / 3
    if verdict.fault in ("memory", "stack") and was_finding_new_nodes:
        return True  # a depth-first search may go through the whole list for one move
    was_stopped = verdict.fault in ("too_long", "memory", "timeout") or run.guard.lines >= MAX_LINES
    return was_stopped and not case.is_basic and not case.is_compulsory


def _early_repeats(verdict: Verdict | None) -> int:
    expanded = verdict.run.expanded[:_EARLY_STEPS] if verdict else ()
    return len(expanded) - len(set(expanded))


def _equal_copy(node: Node) -> Node:
    """Return an equal node that is another object, as a caller's is. A search must not depend on ``is``."""
    if type(node) in (str, int, float, tuple, frozenset):
        with suppress(Exception):  # a tuple may hold anything
            copy = pickle.loads(pickle.dumps(node))
            return copy if copy == node else node
    return node
