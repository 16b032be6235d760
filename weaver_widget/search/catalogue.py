"""One record for each built-in search. A new search is its function, its record here, and its texts."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from ..errors import WeaverError
from ..texts import phrase
from .algorithms import astar, bfs, bidirectional_bfs, dfs, dijkstra, greedy, iterative_deepening
from .arguments import Search, require_function
from .frontiers import BothEnds, Deepening, Estimate, Frontier, LowestFirst, NewestFirst
from .graphs.nodes import Node, checked_h, quoted
from .graphs.problem import Problem, unit_cost

# An algorithm's reference frontiers, one for each variant of it that is taught. The built-in's comes first.
Variants = Callable[[Problem, Node, Node], list[Frontier]]


@dataclass(frozen=True)
class Algorithm:
    """All that the checks, the quiz and the explorer need to know about a built-in search."""

    search: Search
    variants: Variants
    guarantee: Literal["any", "shortest", "cheapest"]  # what kind of path it returns
    uses_g: bool = False  # whether the costs of the edges decide its order
    uses_h: bool = False
    two_ended: bool = False
    starts_over: bool = False  # whether it rightly searches from the start again and again
    quiz_columns: tuple[str, ...] = ()  # the numbers that a learner picks by; none if it has no quiz

    @property
    def name(self) -> str:
        """The function's name, which is also the key of its texts."""
        return self.search.__name__

    @property
    def needs_costs(self) -> bool:
        """Whether it would be mere breadth-first search on edges of equal cost."""
        return self.uses_g and not self.uses_h


def _fewest_moves(problem: Problem, start: Node, goal: Node) -> list[Frontier]:
    return [LowestFirst(problem.graph.neighbors, start, unit_cost)]


def _newest(problem: Problem, start: Node, goal: Node) -> list[Frontier]:
    return [
        NewestFirst(problem.graph.neighbors, start, marks_when_found) for marks_when_found in (True, False)
    ]


def _deepening(problem: Problem, start: Node, goal: Node) -> list[Frontier]:
    return [Deepening(problem.graph.neighbors, start)]


def _both_ends(problem: Problem, start: Node, goal: Node) -> list[Frontier]:
    return [BothEnds(problem.graph.neighbors, start, goal)]


def _lowest_h(problem: Problem, start: Node, goal: Node) -> list[Frontier]:
    return [LowestFirst(problem.graph.neighbors, start, None, _estimate(problem, goal))]


def _lowest_f(problem: Problem, start: Node, goal: Node) -> list[Frontier]:
    frontier = partial(LowestFirst, problem.graph.neighbors, start, problem.cost, _estimate(problem, goal))
    return [frontier(must_reopen=True), frontier(must_reopen=False)]


def _lowest_g(problem: Problem, start: Node, goal: Node) -> list[Frontier]:
    return [LowestFirst(problem.graph.neighbors, start, problem.cost)]


def _estimate(problem: Problem, goal: Node) -> Estimate:
    return lambda node: checked_h(problem.heuristic(node, goal), node)


ALGORITHMS = {
    algorithm.name: algorithm
    for algorithm in (
        Algorithm(bfs, _fewest_moves, "shortest", quiz_columns=("layer",)),
        Algorithm(dfs, _newest, "any", quiz_columns=("step",)),
        Algorithm(iterative_deepening, _deepening, "shortest", starts_over=True),
        Algorithm(bidirectional_bfs, _both_ends, "shortest", two_ended=True),
        Algorithm(greedy, _lowest_h, "any", uses_h=True, quiz_columns=("h",)),
        Algorithm(astar, _lowest_f, "cheapest", uses_g=True, uses_h=True, quiz_columns=("g", "h", "f")),
        Algorithm(dijkstra, _lowest_g, "cheapest", uses_g=True, quiz_columns=("g",)),
    )
}


def find_algorithm(search: object) -> Algorithm | None:
    """Return the record of a built-in search, or of ``partial(astar, heuristic=h)``; else None."""
    function, options = _unpacked(search)
    algorithm = next((each for each in ALGORITHMS.values() if each.search is function), None)
    if algorithm is None or set(options) - ({"heuristic"} if algorithm.uses_h else set()):
        return None
    return algorithm


def algorithm_for(
    search: object, taker: str, accepted: Collection[Algorithm] = ALGORITHMS.values()
) -> Algorithm:
    """Return the record of the built-in search that a user gave to ``taker``, such as "like="."""
    algorithm = find_algorithm(search)
    if algorithm is None or algorithm not in accepted:
        names = ", ".join(each.name for each in accepted)
        given = getattr(search, "__name__", None) or quoted(search)
        raise WeaverError(phrase("errors.not_built_in", taker=taker, names=names, given=given))
    return algorithm


def as_seen_by(search: object, problem: Problem) -> Problem:
    """Return the problem with the costs and the heuristic that a built-in search uses on it."""
    algorithm = find_algorithm(search)
    if algorithm and algorithm.needs_costs:
        return problem.with_cost(problem.dijkstra_cost)
    heuristic = _unpacked(search)[1].get("heuristic") if algorithm else None
    if heuristic is None:
        return problem
    require_function(heuristic, "heuristic=")
    return replace(problem, heuristic=heuristic, goals=None)


def _unpacked(search: object) -> tuple[object, dict[str, Any]]:
    """Return the function inside a ``partial``, and the keywords that it fills in."""
    if isinstance(search, partial) and not search.args:
        return search.func, search.keywords
    return search, {}
