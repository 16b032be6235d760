"""Which nodes an algorithm may take next, and why not another. ``like=`` and the quiz both go by this."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from ...errors import WeaverError
from ...texts import Phrase, number_text, phrase
from ..algorithms import astar, bfs, bidirectional_bfs, dfs, dijkstra, greedy
from ..arguments import require_function
from ..graphs.access import cost_of, dijkstra_cost_of, heuristic_of, label
from ..graphs.nodes import AnyGraph, EdgeCost, Heuristic, Node, is_number, quoted
from .claims import BothEnds, Claim, LowestFirst, NewestFirst

BUILT_INS: tuple[Any, ...] = (bfs, dfs, bidirectional_bfs, greedy, astar, dijkstra)

_Books = LowestFirst | NewestFirst | BothEnds


class Rule(NamedTuple):
    """An algorithm on one graph. It has a cost if it goes by g, and a heuristic if it goes by h."""

    algorithm: str  # a built-in's name
    graph: AnyGraph
    cost: EdgeCost | None = None
    heuristic: Heuristic | None = None
    improves: bool = True  # False describes the mistake of keeping a node's first g


class Departure(NamedTuple):
    step: int
    node: Node
    reason: Phrase


def rule_for(like: Any, graph: AnyGraph, cost: EdgeCost | None = None, taker: str = "like=") -> Rule:
    """Return the rule of a built-in search, or of ``partial(astar, heuristic=h)``."""
    search, options = (
        (like.func, like.keywords) if isinstance(like, partial) and not like.args else (like, {})
    )
    informed = search is astar or search is greedy
    known = any(search is built_in for built_in in BUILT_INS)
    if not known or set(options) - ({"heuristic"} if informed else set()):
        names = ", ".join(built_in.__name__ for built_in in BUILT_INS)
        raise WeaverError(
            f"{taker} takes one of {names}, or partial(astar, heuristic=h); not {quoted(like)}."
        )
    heuristic = (options.get("heuristic") or heuristic_of(graph)) if informed else None
    if informed:
        require_function(heuristic, "heuristic=")
    if search is astar or search is dijkstra:
        cost = cost or (cost_of if informed else dijkstra_cost_of)(graph)
        return Rule(search.__name__, graph, cost, heuristic)
    return Rule(search.__name__, graph, None if search is dfs or informed else lambda a, b: 1, heuristic)


def waiting(rule: Rule, start: Node, goal: Node, taken: Sequence[Node]) -> dict[Node, Claim]:
    """Return the frontier after some valid steps, in the order found."""
    books = _after(rule, start, goal, taken)[0]
    return {node: claim for node, claim in books.claims.items() if books.waits(node)}


def claims_after(rule: Rule, start: Node, goal: Node, taken: Sequence[Node]) -> dict[Node, Claim]:
    """Return every node that some valid steps have found, taken or not."""
    return _after(rule, start, goal, taken)[0].claims


def next_nodes(rule: Rule, start: Node, goal: Node, taken: Sequence[Node]) -> tuple[Node, ...]:
    """Return every node that some tie-break would take after some valid steps."""
    readings = _after(rule, start, goal, taken)
    return tuple(node for node in readings[0].claims if any(books.allows(node) for books in readings))


def objection(rule: Rule, start: Node, goal: Node, taken: Sequence[Node], node: Node) -> Phrase | None:
    """Return why a node may not be taken after some valid steps, or None if it may."""
    readings = _after(rule, start, goal, taken)
    return None if any(books.allows(node) for books in readings) else _reason(rule, readings[0], node)


def first_departure(rule: Rule, start: Node, goal: Node, expanded: Sequence[Node]) -> Departure | None:
    """Return the first expansion that no tie-break explains.

    A program's expansions are read more kindly than a learner's picks. A node may come again, as a stale
    entry does. A search without a heuristic may run on past the goal, to map the whole graph.
    """
    readings = _readings(rule, start, goal)
    for step, node in enumerate(expanded, 1):
        if node in readings[0].taken and not any(books.allows(node) for books in readings):
            continue
        for books in readings:
            passes_goal = rule.heuristic is None and not isinstance(books, BothEnds)
            if passes_goal and not books.allows(node) and books.allows(goal) and not _has_tie(books, goal):
                books.take(goal, step, expand=False)
        fitting = [books for books in readings if books.allows(node)]
        if not fitting:
            if any(books.best() is None for books in readings):
                return None  # nothing is left that could have a better claim
            return Departure(step, node, _reason(rule, readings[0], node))
        readings = fitting
        if node != goal or rule.heuristic is None:  # else the goal keeps its claim: the search is over
            for books in readings:
                books.take(node, step)
    return None


def _has_tie(books: _Books, goal: Node) -> bool:
    return any(books.allows(node) for node in books.claims if node != goal)


def _readings(rule: Rule, start: Node, goal: Node) -> list[_Books]:
    """Return the ways to read an algorithm. Depth-first search has two, and must keep to one of them."""
    neighbors = rule.graph.neighbors
    if rule.algorithm == "dfs":
        return [NewestFirst(neighbors, start, marks_when_found) for marks_when_found in (True, False)]
    if rule.algorithm == "bidirectional_bfs":
        return [BothEnds(neighbors, start, goal)]
    guess = partial(_guess, rule.heuristic, goal) if rule.heuristic else None
    return [LowestFirst(neighbors, start, rule.cost, guess, rule.improves)]


def _guess(heuristic: Heuristic, goal: Node, node: Node) -> float:
    h = heuristic(node, goal)
    if not (isinstance(h, bool) or is_number(h)):
        raise WeaverError(f"The heuristic gives {quoted(node)} the value {quoted(h)}, which is no number.")
    return h


def _after(rule: Rule, start: Node, goal: Node, taken: Sequence[Node]) -> list[_Books]:
    readings = _readings(rule, start, goal)
    for step, node in enumerate(taken, 1):
        readings = [books for books in readings if books.allows(node)] or readings
        for books in readings:
            if books.waits(node):
                books.take(node, step)
    return readings


def _reason(rule: Rule, books: _Books, node: Node) -> Phrase:
    name = partial(label, rule.graph)
    rival = books.best()
    if not books.waits(node):
        key = "start_first" if not books.taken else "taken" if node in books.taken else "unfound"
        return phrase(f"checks.rule.{key}", node=name(node), rival=name(rival))
    if isinstance(books, BothEnds):
        if books.neglected() is not None:
            return phrase("checks.rule.neglected", rival=name(rival))
        rival = books.end_of(node).best()
    own, better = (_numbers(rule, each, books.claims[each]) for each in (node, rival))
    return phrase(f"checks.rule.{rule.algorithm}", node=name(node), rival=name(rival), own=own, better=better)


def _numbers(rule: Rule, node: Node, claim: Claim) -> Phrase:
    numbers = {"g": claim.g, "h": claim.h, "f": claim.f, "step": claim.step}
    texts = {key: partial(number_text, number) for key, number in numbers.items() if number is not None}
    parent = label(rule.graph, claim.parent)
    return phrase(f"checks.claim.{rule.algorithm}", node=label(rule.graph, node), parent=parent, **texts)
