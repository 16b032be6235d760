"""Checking that a heuristic is admissible and consistent."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isnan
from numbers import Real
from time import monotonic
from typing import NamedTuple

from ...errors import UnknownWord
from ...texts import number_text, say
from ...words.graph import WordGraph
from ...words.lists import Words, interface_language
from ...words.spelling import STANDARD_LENGTHS, capitals
from ..arguments import Heuristic, require_function
from ..running.faults import failure_text, is_unfinished, ladder_text, shown
from ..running.guard import Failure, Guard
from ..running.printing import printing_at_most
from ..running.source import name_of
from .cases import shuffled_words, word_groups
from .report import Report, not_done

_SLACK = 1e-9  # for rounding in a heuristic that divides
_WHOLE_GOALS = 10  # goals tried from every word; the others only from words nearby
_NEARBY = 120
_GOALS = 150
_SECONDS_A_LENGTH = 3  # a slow heuristic is tried on fewer pairs; it never fails for being slow


@dataclass(frozen=True, repr=False)
class HeuristicReport(Report):
    admissible: bool = False
    consistent: bool = False


class _Flaw(NamedTuple):
    moves: int
    uncommon: int
    words: tuple[str, ...]  # the word, perhaps its neighbour, and the goal
    text: str


class _Broken(Exception):
    """The heuristic gave no number for a pair."""

    def __init__(self, word: str, goal: str, result: object, failure: Failure | None) -> None:
        self.word, self.goal, self.result, self.failure = word, goal, result, failure


def check_heuristic(
    heuristic: Heuristic, words: Words = "da", language: str | None = None
) -> HeuristicReport:
    """Check that ``heuristic(word, goal)`` never overestimates, and never drops by more than 1 in a move."""
    require_function(heuristic, "check_heuristic")
    language, name = interface_language(language, words), name_of(heuristic)
    too_high: list[_Flaw] = []
    too_steep: list[_Flaw] = []
    refusals: list[_Broken] = []
    pairs = 0
    for graph, length in word_groups(words, STANDARD_LENGTHS):
        pairs_before = pairs
        try:
            for goal, moves, guesses in _survey(heuristic, graph, length):
                pairs += len(guesses)
                too_high += _overestimate(graph, goal, moves, guesses, language)
                too_steep += _steep_move(graph, goal, moves, guesses, language)
        except _Broken as broken:
            # A heuristic may be built on one graph, and then knows no word at all of another length.
            unknown = broken.failure and isinstance(broken.failure.exception, UnknownWord | KeyError)
            if not unknown or pairs > pairs_before:
                return _broken(heuristic, broken, language)
            refusals.append(broken)
    if not pairs:
        return _broken(heuristic, refusals[0], language)

    if not too_high and not too_steep:
        headline = say(language, "checks.heuristic.passed", name=name)
        tried = say(language, "checks.heuristic.tried", pairs=number_text(pairs, language))
        return HeuristicReport("passed", headline, (tried,), admissible=True, consistent=True)
    verdict = "inconsistent" if not too_high else "neither" if too_steep else "inadmissible"
    flaws = [min(found) for found in (too_high, too_steep) if found]
    return HeuristicReport(
        "failed",
        say(language, f"checks.heuristic.{verdict}", name=name),
        tuple(dict.fromkeys(flaw.text for flaw in flaws)),
        counterexample=flaws[0].words,
        admissible=not too_high,
        consistent=not too_steep,
    )


def _goals(graph: WordGraph, length: int) -> list[str]:
    """Return goals that between them use every letter, and then some more."""
    words = shuffled_words(graph, length)
    words = [word for word in words if graph.neighbors(word)] or words
    with_letter = {letter: word for word in reversed(words) for letter in word}
    return list(dict.fromkeys((*words[:_WHOLE_GOALS], *with_letter.values(), *words)))[:_GOALS]


def _survey(
    heuristic: Heuristic, graph: WordGraph, length: int
) -> Iterator[tuple[str, dict[str, int], dict[str, float]]]:
    """Yield goals, each with the true and the guessed moves from words that can reach it, nearest first."""
    deadline = monotonic() + _SECONDS_A_LENGTH
    for number, goal in enumerate(_goals(graph, length)):
        if number and monotonic() > deadline:
            return
        moves = graph.distances(goal) if number < _WHOLE_GOALS else _nearby(graph, goal)
        yield goal, moves, _guesses(heuristic, goal, list(moves), deadline)


def _nearby(graph: WordGraph, goal: str) -> dict[str, int]:
    moves, queue = {goal: 0}, [goal]
    for word in queue:
        if len(queue) > _NEARBY:
            break
        fresh = [neighbor for neighbor in graph.neighbors(word) if neighbor not in moves]
        moves |= dict.fromkeys(fresh, moves[word] + 1)
        queue += fresh
    return moves


def _guesses(heuristic: Heuristic, goal: str, words: list[str], deadline: float) -> dict[str, float]:
    guard = Guard(heuristic)
    results: list[object] = []

    def ask() -> None:
        for word in words:
            results.append(heuristic(word, goal))
            guard.progress()
            if len(results) > _NEARBY and monotonic() > deadline:
                return

    with printing_at_most(0):
        guard.run(ask)
    guesses = {}
    for word, result in zip(words, results, strict=False):
        if not isinstance(result, Real) or isnan(result):
            raise _Broken(word, goal, result, None)
        guesses[word] = float(result)
    if guard.failure:
        raise _Broken(words[min(len(results), len(words) - 1)], goal, None, guard.failure)
    return guesses


def _flaw(graph: WordGraph, moves: int, words: tuple[str, ...], text: str) -> list[_Flaw]:
    return [_Flaw(moves, sum(word not in graph.common for word in words), words, text)]


def _overestimate(
    graph: WordGraph, goal: str, moves: dict[str, int], guesses: dict[str, float], language: str
) -> list[_Flaw]:
    """Return the flaw nearest this goal, if there is one."""
    for word, guess in guesses.items():
        if guess > moves[word] + _SLACK:
            text = say(
                language,
                "checks.heuristic.too_high" if moves[word] else "checks.heuristic.not_zero",
                word=capitals(word),
                goal=capitals(goal),
                guess=number_text(guess, language),
                n=moves[word],
                ladder=ladder_text(graph.shortest_ladder(word, goal)),
            )
            return _flaw(graph, moves[word], (word, goal), text)
    return []


def _steep_move(
    graph: WordGraph, goal: str, moves: dict[str, int], guesses: dict[str, float], language: str
) -> list[_Flaw]:
    """Return the flaw nearest this goal, if there is one."""
    if abs(guesses[goal]) > _SLACK:
        details = {
            "word": capitals(goal),
            "goal": capitals(goal),
            "guess": number_text(guesses[goal], language),
        }
        return _flaw(graph, 0, (goal, goal), say(language, "checks.heuristic.not_zero", **details))
    for word, guess in guesses.items():
        for neighbor in graph.neighbors(word):
            if guess > guesses.get(neighbor, guess) + 1 + _SLACK:
                text = say(
                    language,
                    "checks.heuristic.too_steep",
                    word=capitals(word),
                    neighbor=capitals(neighbor),
                    goal=capitals(goal),
                    guess=number_text(guess, language),
                    next_guess=number_text(guesses[neighbor], language),
                )
                return _flaw(graph, moves[word], (word, neighbor, goal), text)
    return []


def _broken(heuristic: Heuristic, broken: _Broken, language: str) -> HeuristicReport:
    name = name_of(heuristic)
    if is_unfinished(heuristic, broken.failure):
        return HeuristicReport("not_done", not_done(name, language).message)
    if broken.failure:
        text = failure_text(broken.failure, language)
    else:
        text = say(language, "checks.heuristic.not_a_number", result=shown(broken.result))
    headline = say(language, "checks.call_failed", call=f"{name}({broken.word!r}, {broken.goal!r})")
    return HeuristicReport("failed", headline, (text,), counterexample=(broken.word, broken.goal))
