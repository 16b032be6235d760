"""What the options of ``check_search`` ask of a search."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, TypeVar

from ...errors import WeaverError
from ...texts import phrase
from ..arguments import Cost, Search, edge_cost
from ..catalogue import Algorithm, algorithm_for, as_seen_by
from ..graphs.nodes import EdgeCost, Heuristic, quoted
from ..graphs.problem import Problem, unit_cost
from ..running.faults import failure_text
from ..running.guard import Guard
from ..running.run import MAX_LINES
from ..running.source import is_ours
from .graph_cases import has_costs

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Requirements:
    like: Search | None
    algorithm: Algorithm | None  # the record of ``like``
    optimal: bool
    cost: Cost | None
    max_expanded: int | None

    @property
    def counts_costs(self) -> bool:
        """Whether the path must be a cheapest one, where edges differ in cost."""
        return self.optimal and (self.algorithm is None or self.algorithm.guarantee == "cheapest")

    def aim(self, problem: Problem) -> Literal["any", "shortest", "cheapest"]:
        """Return what kind of path is good enough."""
        if not self.optimal or (self.algorithm and self.algorithm.guarantee == "any"):
            return "any"
        return "cheapest" if self.counts_costs and problem.cost is not unit_cost else "shortest"

    def measure(self, problem: Problem) -> EdgeCost:
        """Return the cost that paths are compared by."""
        return problem.cost if self.aim(problem) == "cheapest" else unit_cost

    def for_search(self, problem: Problem) -> Problem:
        """Return the problem with the costs that the search is to use, or ``unit_cost`` if all are 1."""
        if self.cost is not None:
            return problem.with_cost(edge_cost(self.cost))
        problem = replace(problem, cost=as_seen_by(self.like, problem).cost)
        return problem if has_costs(problem) else replace(problem, cost=unit_cost)

    def for_reference(self, problem: Problem) -> Problem:
        """Return the problem with the heuristic that ``like`` uses."""
        return as_seen_by(self.like, problem)


def requirements_for(
    like: Search | None, optimal: bool, cost: Cost | None, max_expanded: int | None
) -> Requirements:
    algorithm = None if like is None else algorithm_for(like, "like=")
    if edge_cost(cost) and algorithm and not algorithm.uses_g:
        raise WeaverError(phrase("checks.error.cost_unused", algorithm=algorithm.name))
    if max_expanded is not None and (type(max_expanded) is not int or max_expanded < 1):
        raise WeaverError(phrase("checks.error.max_expanded", given=quoted(max_expanded)))
    return Requirements(like, algorithm, optimal, cost, max_expanded)


def using_heuristic(heuristic: Heuristic, work: Callable[[], _Result]) -> _Result:
    """Do work of our own that calls a heuristic. It may be a student's, and raise or never end."""
    if is_ours(heuristic):
        return work()
    guard, results = Guard(heuristic, MAX_LINES), []
    guard.run(lambda: results.append(work()))
    if guard.failure:
        raise WeaverError(phrase("checks.error.heuristic_fails", reason=partial(failure_text, guard.failure)))
    return results[0]
