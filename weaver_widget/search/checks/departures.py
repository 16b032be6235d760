"""Finding the first expansion that an algorithm could not have made, however it breaks ties."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ...texts import Phrase, phrase
from ..catalogue import Algorithm
from ..frontiers import BothEnds, Deepening, Frontier
from ..graphs.nodes import Node
from ..graphs.problem import Problem
from ..running.faults import node_text
from .wording import number


class Departure(NamedTuple):
    """A step that breaks the algorithm's rules."""

    step: int  # counted from 1
    node: Node  # that the search expanded
    expected: Node  # one that the algorithm could have taken, or None if the reason names no other node
    reason: Phrase


def first_departure(
    algorithm: Algorithm, problem: Problem, start: Node, goal: Node, expanded: Sequence[Node]
) -> Departure | None:
    """Follow the expansions in each variant of the algorithm, until no variant allows the next.

    A node may come again, as a stale heap entry does. A search without a heuristic may go on past the goal,
    to map the whole graph.
    """
    variants = algorithm.variants(problem, start, goal)
    may_pass_goal = not algorithm.uses_h and not algorithm.two_ended
    for step, node in enumerate(expanded, 1):
        if node in variants[0].taken and not any(frontier.allows(node) for frontier in variants):
            continue
        for frontier in variants if may_pass_goal else ():
            _pass_over_goal(frontier, goal, node, step)
        fitting = [frontier for frontier in variants if frontier.allows(node)]
        if not fitting:
            if any(frontier.best() is None for frontier in variants):
                return None  # the algorithm has ended, so only the path is left to judge
            return _departure(algorithm, problem, variants[-1 if algorithm.uses_h else 0], step, node)
        variants = fitting
        if node != goal or not algorithm.uses_h:  # with a heuristic, it may not go on past the goal
            for frontier in variants:
                frontier.take(node, step)
    return None


def first_restart(problem: Problem, start: Node, expanded: Sequence[Node]) -> Departure | None:
    """Iterative deepening meets new nodes in breadth-first order, but it repeats itself from the start."""
    seen: set[Node] = set()
    restarts: list[int] = []
    for step, (node, after) in enumerate(pairwise(expanded), 1):
        if node == start != after and node in seen and after in seen:
            restarts.append(step)
        if len(restarts) > 2 and after not in seen:
            reason = phrase("checks.why.restarts", start=node_text(problem, start))
            return Departure(restarts[0], start, None, reason)
        seen.add(node)
    return None


def _pass_over_goal(frontier: Frontier, goal: Node, node: Node, step: int) -> None:
    """Take the goal unexpanded if it alone keeps the search from going on to ``node``."""
    if frontier.allows(node) or not frontier.allows(goal):
        return
    if not any(frontier.allows(other) for other in frontier.found if other != goal):
        frontier.take(goal, step, expand=False)


def _departure(
    algorithm: Algorithm, problem: Problem, frontier: Frontier, step: int, node: Node
) -> Departure:
    def because(key: str, expected: Node, **values: object) -> Departure:
        names = {"node": node_text(problem, node), "expected": node_text(problem, expected)}
        return Departure(step, node, expected, phrase(f"checks.why.{key}", **names, **values))

    if not frontier.taken:
        return because("start_first", frontier.best())
    if isinstance(frontier, Deepening) and node in frontier.found:
        if not frontier.waits(node):
            return because("off_path", None)
        return because("too_deep", None, moves=frontier.found[node].g, n=frontier.round)
    if not frontier.waits(node):
        return because("not_found", None)
    if isinstance(frontier, BothEnds) and frontier.neglected() is not None:
        return because("one_end", frontier.neglected())
    best = (frontier.end_of(node) if isinstance(frontier, BothEnds) else frontier).best()
    own, better = (_numbers(algorithm, problem, frontier, each) for each in (node, best))
    return because(algorithm.name, best, own=own, better=better)


def _numbers(algorithm: Algorithm, problem: Problem, frontier: Frontier, node: Node) -> Phrase:
    """Say what decides a node's turn. These are the algorithm's numbers, and may not be the student's."""
    found = frontier.found[node]
    values = {"g": found.g, "h": found.h, "f": found.f, "step": found.step}
    return phrase(
        f"checks.numbers.{algorithm.name}",
        node=node_text(problem, node),
        parent=node_text(problem, found.parent),
        **{name: number(value) for name, value in values.items() if value is not None},
    )
