"""Guessing why a search went wrong, from how it behaved. Each cause names a text under ``checks.cause``."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from ...errors import NoLadder, UnknownWord
from ..algorithms import hamming
from ..running.guard import Failure
from .cases import Case

_TELLING_STEPS = 40


def of_failure(case: Case, failure: Failure) -> str:
    if failure.reason != "raised":
        return failure.reason
    if isinstance(failure.exception, TypeError) and failure.place is None:
        return "signature"
    if case.moves is None:
        return "raised_without_ladder"
    if isinstance(failure.exception, UnknownWord | NoLadder):
        return "not_a_listed_word"
    if isinstance(failure.exception, TypeError) and "'<' not supported" in str(failure.exception):
        return "heap_tie"
    return "same" if case.moves == 0 else "raised"


def of_giving_up(case: Case, expanded: Sequence[str]) -> str:
    if case.moves == 0:
        return "same"
    if not expanded and not "".join(case.graph.shortest_ladder(case.start, case.goal)).isascii():
        return "alphabet"
    return "depth_limit" if (case.moves or 0) > 4 else "gave_up"


def of_detour(case: Case, runs: Iterable[tuple[Case, Sequence[str]]]) -> str:
    """Tell what kind of search made a ladder too long, by the order it expanded words in on several cases."""
    if case.moves == 0:
        return "same"
    habits = [_habits(other, expanded) for other, expanded in runs if expanded]
    if not habits:
        return "alphabet" if case.kind == "letters" else "detour"
    if any("first_contact" in shown for shown in habits):
        return "first_contact"
    kinds = ("detour", "overwritten", "never_improves", "greedy", "depth_first")
    return next((kind for kind in kinds if all(kind in shown for shown in habits)), "overestimate")


def _habits(case: Case, expanded: Sequence[str]) -> set[str]:
    """Return the causes that fit the order of one run."""
    graph, goal = case.graph, case.goal
    waiting = {case.start: 0}  # each word found and not yet expanded, with the g it was first found at
    done: dict[str, int] = {}
    measures: dict[str, Callable[[str], int]] = {
        "overwritten": waiting.__getitem__,
        "never_improves": lambda word: waiting[word] + hamming(word, goal),
        "greedy": lambda word: hamming(word, goal),
    }
    fitting = {*measures, "depth_first"}
    latest: list[str] = []
    for word in islice(dict.fromkeys(expanded), _TELLING_STEPS):
        if word not in waiting:
            return {"first_contact" if word == goal and len(done) < _TELLING_STEPS // 4 else "detour"}
        fitting -= {
            cause for cause, measure in measures.items() if measure(word) > min(map(measure, waiting))
        }
        if latest and word not in graph.neighbors(next(reversed(done))):
            fitting.discard("depth_first")
        done[word] = waiting.pop(word)
        latest = [other for other in graph.neighbors(word) if other not in done and other not in waiting]
        waiting.update(dict.fromkeys(latest, done[word] + 1))
    return fitting
