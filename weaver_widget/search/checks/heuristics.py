"""Checking that a heuristic is admissible and consistent, and saying how strong it is."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice
from math import floor, inf
from numbers import Real
from typing import Any, NamedTuple

from ...errors import UnknownWord, WeaverError, translates_errors
from ...texts import Phrase, phrase
from ...words.lists import Words
from ...words.spelling import STANDARD_LENGTHS
from ..arguments import language_for, require_function
from ..frontiers import exceeds
from ..graphs.nodes import AnyGraph, Heuristic, Node, hamming, is_number, quoted
from ..graphs.problem import unit_cost
from ..running.faults import failure_text, ladder_text, node_text, safe_text, unfinished_text
from ..running.guard import Guard
from ..running.printing import printing_at_most
from ..running.source import name_of
from .cases import best_path, problems_to_check
from .heuristic_samples import NEARBY_WORDS, Sample, samples_of
from .report import Report, fault_summary
from .wording import about, number

_WORK_ON_A_PROBLEM = 3_000_000  # lines; a slow heuristic is tried on fewer pairs, and never fails for it


@dataclass(frozen=True, repr=False)
class HeuristicReport(Report):
    """A report that also says whether the heuristic is ``admissible``, and whether it is ``consistent``."""

    admissible: bool = False
    consistent: bool = False


class _Violation(NamedTuple):
    difficulty: tuple[float, int]  # the cost to the goal, and the uncommon words: the easiest is shown
    nodes: tuple[Node, ...]  # the node, perhaps its neighbour, and the goal
    text: Phrase


class _NoNumber(Exception):
    """The heuristic gave no number for a pair."""

    def __init__(self, node: Node, goal: Node, result: object, guard: Guard) -> None:
        self.node, self.goal, self.result, self.guard = node, goal, result, guard


@dataclass
class _Totals:
    pairs: int = 0
    too_high: list[_Violation] = field(default_factory=list)
    too_steep: list[_Violation] = field(default_factory=list)  # drops by more than a move costs
    # Sums over the goals that were tried from every node.
    true_costs: float = 0
    guesses: float = 0
    hammings: float = 0


@translates_errors
def check_heuristic(
    heuristic: Heuristic,
    words: Words = "da",
    language: str | None = None,
    *,
    graph: AnyGraph | None = None,
    min_strength: float = 0,
) -> HeuristicReport:
    """Check that a heuristic never guesses too high, and never drops by more than a move costs.

    Args:
        heuristic: A function ``(node, goal)`` that returns a number.
        words: The word list to check on: "da", "en" or a WordGraph.
        language: The report's language, "da" or "en". By default it is that of the words.
        graph: Another graph to check on. It must be able to list its nodes.
        min_strength: The least share of the true costs, from 0 to 1, that the guesses must add up to.

    Returns:
        A report, which is true if the heuristic passed. It also has ``admissible`` and ``consistent``.

    Example:
        >>> words = WordGraph.load("en", 3)
        >>> check_heuristic(hamming, words, min_strength=0.5).passed
        True
        >>> check_heuristic(lambda word, goal: 2 * hamming(word, goal), words).admissible
        False
    """
    require_function(heuristic, "check_heuristic")
    if not is_number(min_strength) or not 0 <= min_strength <= 1:
        raise WeaverError(phrase("checks.error.min_strength", given=quoted(min_strength)))
    problems, language = (
        problems_to_check(words, graph, STANDARD_LENGTHS),
        language_for(language, words, graph),
    )
    totals, refusals = _Totals(), []
    with printing_at_most(0):
        for problem, word_length in problems:
            pairs_before = totals.pairs
            try:
                for sample, guesses in _guess_all(heuristic, samples_of(problem, word_length)):
                    _add(totals, sample, guesses)
            except _NoNumber as error:
                # A heuristic may be built on one graph, and then knows no word at all of another length.
                failure = error.guard.failure
                is_unknown = failure and isinstance(failure.exception, UnknownWord | KeyError)
                if not is_unknown or totals.pairs > pairs_before:
                    return _no_number_report(heuristic, error, language)
                refusals.append(error)
    if not totals.pairs:
        return _no_number_report(heuristic, refusals[0], language)
    report = _report(totals, name_of(heuristic), min_strength, language)
    return report if report else _or_not_done(report, heuristic, Guard(heuristic), language)


def _guess_all(heuristic: Heuristic, samples: Iterator[Sample]) -> Iterator[tuple[Sample, dict[Node, float]]]:
    work_left = _WORK_ON_A_PROBLEM
    for sample in samples:
        guard = Guard(heuristic)
        yield sample, _guesses(heuristic, sample, guard, work_left)
        work_left -= guard.work
        if work_left < 0 or guard.failure:
            return


def _guesses(heuristic: Heuristic, sample: Sample, guard: Guard, max_work: int) -> dict[Node, float]:
    results: list[object] = []

    def ask() -> None:
        for node in sample.costs:
            results.append(heuristic(node, sample.goal))
            guard.progress()
            if len(results) > NEARBY_WORDS and guard.work > max_work:
                return

    guard.run(ask)
    guesses = {}
    for node, result in zip(sample.costs, results, strict=False):
        if not isinstance(result, Real | Decimal) or result != result:
            raise _NoNumber(node, sample.goal, result, Guard(heuristic) if guard.failure else guard)
        guesses[node] = _as_float(result)
    if guard.failure and not (guard.failure.reason == "timeout" and len(results) > 1):
        raise _NoNumber(
            list(sample.costs)[min(len(results), len(sample.costs) - 1)], sample.goal, None, guard
        )
    return guesses


def _as_float(value: Any) -> float:
    """An int may be too large for a float."""
    return float(value) if abs(value) < 1e300 else inf if value > 0 else -inf


def _add(totals: _Totals, sample: Sample, guesses: dict[Node, float]) -> None:
    totals.pairs += len(guesses)
    totals.too_high += islice(_overestimates(sample, guesses), 1)
    totals.too_steep += islice(_steep_drops(sample, guesses), 1)
    if sample.is_complete:
        totals.true_costs += sum(sample.costs[node] for node in guesses)
        totals.guesses += sum(max(0, guess) for guess in guesses.values())
        if sample.problem.is_word_list:
            totals.hammings += sum(hamming(node, sample.goal) for node in guesses)


def _violation(sample: Sample, nodes: tuple[Node, ...], key: str, **values: float | str) -> _Violation:
    problem, cost = sample.problem, sample.costs[nodes[0]]
    uncommon = sum(word not in problem.words.common for word in nodes) if problem.words else 0
    names = {"word": nodes[0], "neighbor": nodes[1], "goal": sample.goal}
    details: dict[str, object] = {name: node_text(problem, node) for name, node in names.items()}
    details |= {name: value if isinstance(value, str) else number(value) for name, value in values.items()}
    return _Violation((cost, uncommon), nodes, about(problem, f"heuristic.{key}", n=cost, **details))


def _overestimates(sample: Sample, guesses: dict[Node, float]) -> Iterator[_Violation]:
    """Yield those nearest the goal first."""
    problem, goal, costs, _ = sample
    for node, guess in guesses.items():
        if exceeds(guess, costs[node]):
            key = "not_zero" if node == goal else "above_moves" if problem.cost is unit_cost else "above_cost"
            path = ladder_text(best_path(problem, node, goal, problem.cost), problem)
            yield _violation(sample, (node, goal), key, guess=guess, cost=costs[node], ladder=path)


def _steep_drops(sample: Sample, guesses: dict[Node, float]) -> Iterator[_Violation]:
    problem, goal = sample.problem, sample.goal
    if exceeds(abs(guesses[goal]), 0):
        yield _violation(sample, (goal, goal), "not_zero", guess=guesses[goal])
    for node, guess in guesses.items():
        for neighbor in problem.graph.neighbors(node):
            after = guesses.get(neighbor, guess)
            if guess > after and exceeds(guess, after + (cost := problem.cost(node, neighbor))):
                numbers = {"guess": guess, "next_guess": after, "cost": cost}
                yield _violation(sample, (node, neighbor, goal), "too_steep", **numbers)


def _report(totals: _Totals, name: str, min_strength: float, language: str) -> HeuristicReport:
    admissible, consistent = not totals.too_high, not totals.too_steep
    found = [
        min(each, key=lambda one: one.difficulty) for each in (totals.too_high, totals.too_steep) if each
    ]
    texts = [violation.text for violation in found]
    if found:
        verdict = "inconsistent" if admissible else "inadmissible" if consistent else "neither"
    elif exceeds(min_strength * totals.true_costs, totals.guesses):
        verdict = "too_weak"
        texts.append(phrase("checks.heuristic.required", share=number(100 * min_strength)))
    else:
        verdict = "passed"
        texts.append(phrase("checks.heuristic.tried", n=totals.pairs, pairs=number(totals.pairs)))
    if admissible and totals.true_costs:
        texts.append(_strength(totals, is_too_weak=verdict == "too_weak"))
    return HeuristicReport(
        "passed" if verdict == "passed" else "failed",
        phrase(f"checks.heuristic.{verdict}", name=name)(language),
        tuple(dict.fromkeys(text(language) for text in texts)),
        counterexample=found[0].nodes if found else None,
        _fault=""
        if verdict == "passed"
        else fault_summary(verdict if admissible else "inadmissible", None, language),
        admissible=admissible,
        consistent=consistent,
    )


def _strength(totals: _Totals, is_too_weak: bool) -> Phrase:
    share, hammings = (100 * part / totals.true_costs for part in (totals.guesses, totals.hammings))
    return phrase(
        "checks.heuristic.strength_on_words" if hammings else "checks.heuristic.strength",
        share=floor(share) if is_too_weak else round(share),  # 49.6 must not be shown as the required 50
        hamming=round(hammings),
    )


def _no_number_report(heuristic: Heuristic, error: _NoNumber, language: str) -> HeuristicReport:
    failure = error.guard.failure
    no_number = phrase("checks.heuristic.not_a_number", result=safe_text(error.result))
    call = f"{name_of(heuristic)}({safe_text(error.node)}, {safe_text(error.goal)})"
    report = HeuristicReport(
        "failed",
        phrase("checks.call_failed", call=call)(language),
        (failure_text(failure, language) if failure else no_number(language),),
        counterexample=(error.node, error.goal),
        _fault=fault_summary("not_a_number", failure, language),
    )
    return _or_not_done(report, heuristic, error.guard, language)


def _or_not_done(
    failed: HeuristicReport, heuristic: Heuristic, guard: Guard, language: str
) -> HeuristicReport:
    if text := unfinished_text(heuristic, guard, language):
        return HeuristicReport("not_done", text, _fault=fault_summary("not_done", None, language))
    return failed
