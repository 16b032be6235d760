"""Checking that a heuristic is admissible and consistent, and saying how strong it is."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from math import inf
from numbers import Real
from typing import Any, NamedTuple

from ...errors import UnknownWord
from ...texts import number_text, say
from ...words.graph import WordGraph
from ...words.lists import Words
from ..arguments import language_for, require_function
from ..graphs.access import heuristic_of
from ..graphs.nodes import AnyGraph, Heuristic, Node
from ..running.faults import failure_text, ladder_text, node_text, shown, unfinished_text
from ..running.guard import Guard
from ..running.printing import printing_at_most
from ..running.source import name_of
from .cases import Case, chosen_words
from .claims import exceeds
from .examiner import best_ladder
from .report import Report, gist
from .survey import NEARBY, Survey, surveys_of

_WORK_A_GROUP = 3_000_000  # lines; a slow heuristic is tried on fewer pairs, and never fails for it


@dataclass(frozen=True, repr=False)
class HeuristicReport(Report):
    admissible: bool = False
    consistent: bool = False


class _Flaw(NamedTuple):
    size: tuple[float, int]  # the cost to the goal, and the uncommon words: the plainest is shown
    nodes: tuple[Node, ...]  # the node, perhaps its neighbour, and the goal
    text: str


class _Broken(Exception):
    """The heuristic gave no number for a pair."""

    def __init__(self, node: Node, goal: Node, result: object, guard: Guard) -> None:
        self.node, self.goal, self.result, self.guard = node, goal, result, guard


@dataclass
class _Tally:
    pairs: int = 0
    too_high: list[_Flaw] = field(default_factory=list)
    too_steep: list[_Flaw] = field(default_factory=list)
    true: float = 0  # sums over the goals that were tried from everywhere
    guessed: float = 0
    by_hamming: float = 0


def check_heuristic(
    heuristic: Heuristic, words: Words = "da", language: str | None = None, *, graph: AnyGraph | None = None
) -> HeuristicReport:
    """Check that ``heuristic(word, goal)`` never overestimates, nor drops by more than a move costs."""
    require_function(heuristic, "check_heuristic")
    word_list, language = chosen_words(words, graph), language_for(language, words, graph)
    tally, refusals = _Tally(), []
    with printing_at_most(0):
        for group in surveys_of(word_list, graph):
            pairs_before = tally.pairs
            try:
                for survey, guesses in _guessed(heuristic, group):
                    _count(tally, survey, guesses, language)
            except _Broken as broken:
                # A heuristic may be built on one graph, and then knows no word at all of another length.
                failure = broken.guard.failure
                unknown = failure and isinstance(failure.exception, UnknownWord | KeyError)
                if not unknown or tally.pairs > pairs_before:
                    return _broken(heuristic, broken, language)
                refusals.append(broken)
    if not tally.pairs:
        return _broken(heuristic, refusals[0], language)
    return _report(tally, name_of(heuristic), language)


def _guessed(heuristic: Heuristic, surveys: Iterator[Survey]) -> Iterator[tuple[Survey, dict[Node, float]]]:
    left = _WORK_A_GROUP
    for survey in surveys:
        guard = Guard(heuristic)
        yield survey, _guesses(heuristic, survey, guard, left)
        left -= guard.work
        if left < 0 or guard.failure:
            return


def _guesses(heuristic: Heuristic, survey: Survey, guard: Guard, most_work: int) -> dict[Node, float]:
    results: list[object] = []

    def ask() -> None:
        for node in survey.costs:
            results.append(heuristic(node, survey.goal))
            guard.progress()
            if len(results) > NEARBY and guard.work > most_work:
                return

    guard.run(ask)
    guesses = {}
    for node, result in zip(survey.costs, results, strict=False):
        if not isinstance(result, Real) or result != result:
            raise _Broken(node, survey.goal, result, Guard(heuristic) if guard.failure else guard)
        guesses[node] = _bounded(result)
    if guard.failure and not (guard.failure.reason == "timeout" and len(results) > 1):
        raise _Broken(list(survey.costs)[min(len(results), len(survey.costs) - 1)], survey.goal, None, guard)
    return guesses


def _bounded(number: Any) -> float:
    """An int may be too large for a float."""
    return float(number) if abs(number) < 1e300 else inf if number > 0 else -inf


def _count(tally: _Tally, survey: Survey, guesses: dict[Node, float], language: str) -> None:
    tally.pairs += len(guesses)
    tally.too_high += islice(_overestimates(survey, guesses, language), 1)
    tally.too_steep += islice(_steep_moves(survey, guesses, language), 1)
    if survey.whole:
        tally.true += sum(survey.costs[node] for node in guesses)
        tally.guessed += sum(max(0, guess) for guess in guesses.values())
        if isinstance(survey.graph, WordGraph):
            hamming = heuristic_of(survey.graph)
            tally.by_hamming += sum(hamming(node, survey.goal) for node in guesses)


def _flaw(survey: Survey, nodes: tuple[Node, ...], key: str, language: str, **values: float | str) -> _Flaw:
    graph = survey.graph
    uncommon = sum(word not in graph.common for word in nodes) if isinstance(graph, WordGraph) else 0
    names = {"word": nodes[0], "neighbor": nodes[1], "goal": survey.goal}
    details = {name: node_text(graph, node) for name, node in names.items()} | {
        name: value if isinstance(value, str) else number_text(value, language)
        for name, value in values.items()
    }
    cost = survey.costs[nodes[0]]
    return _Flaw((cost, uncommon), nodes, say(language, f"checks.heuristic.{key}", n=cost, **details))


def _overestimates(survey: Survey, guesses: dict[Node, float], language: str) -> Iterator[_Flaw]:
    """Yield the flaws nearest the goal first."""
    graph, goal, costs, price, _ = survey
    for node, guess in guesses.items():
        if exceeds(guess, costs[node]):
            key = "not_zero" if node == goal else "too_dear" if price else "too_high"
            ladder = ladder_text(best_ladder(Case(graph, node, goal, None, 0, ""), price), graph=graph)
            yield _flaw(survey, (node, goal), key, language, guess=guess, cost=costs[node], ladder=ladder)


def _steep_moves(survey: Survey, guesses: dict[Node, float], language: str) -> Iterator[_Flaw]:
    goal = survey.goal
    if exceeds(abs(guesses[goal]), 0):
        yield _flaw(survey, (goal, goal), "not_zero", language, guess=guesses[goal])
    for node, guess in guesses.items():
        for neighbor in survey.graph.neighbors(node):
            after = guesses.get(neighbor, guess)
            if guess > after and exceeds(
                guess, after + (cost := survey.price(node, neighbor) if survey.price else 1)
            ):
                numbers = {"guess": guess, "next_guess": after, "cost": cost}
                yield _flaw(survey, (node, neighbor, goal), "too_steep", language, **numbers)


def _report(tally: _Tally, name: str, language: str) -> HeuristicReport:
    too_high, too_steep = tally.too_high, tally.too_steep
    strength = []
    if tally.true and not too_high:
        share, hammings = (
            number_text(round(100 * part / tally.true), language)
            for part in (tally.guessed, tally.by_hamming)
        )
        key = "strength_on_words" if tally.by_hamming else "strength"
        strength.append(say(language, f"checks.heuristic.{key}", share=share, hamming=hammings))
    if not too_high and not too_steep:
        headline = say(language, "checks.heuristic.passed", name=name)
        tried = say(
            language, "checks.heuristic.tried", n=tally.pairs, pairs=number_text(tally.pairs, language)
        )
        return HeuristicReport("passed", headline, (tried, *strength), admissible=True, consistent=True)
    verdict = "inconsistent" if not too_high else "neither" if too_steep else "inadmissible"
    flaws = [min(found, key=lambda flaw: flaw.size) for found in (too_high, too_steep) if found]
    return HeuristicReport(
        "failed",
        say(language, f"checks.heuristic.{verdict}", name=name),
        (*dict.fromkeys(flaw.text for flaw in flaws), *strength),
        counterexample=flaws[0].nodes,
        _gist=gist("inadmissible" if too_high else "inconsistent", None, language),
        admissible=not too_high,
        consistent=not too_steep,
    )


def _broken(heuristic: Heuristic, broken: _Broken, language: str) -> HeuristicReport:
    if text := unfinished_text(heuristic, broken.guard, language):
        return HeuristicReport("not_done", text, _gist=gist("not_done", None, language))
    if broken.guard.failure:
        text = failure_text(broken.guard.failure, language)
    else:
        text = say(language, "checks.heuristic.not_a_number", result=shown(broken.result))
    call = f"{name_of(heuristic)}({shown(broken.node)}, {shown(broken.goal)})"
    headline = say(language, "checks.call_failed", call=call)
    fault = gist("not_a_number", broken.guard.failure, language)
    return HeuristicReport("failed", headline, (text,), None, (broken.node, broken.goal), fault)
