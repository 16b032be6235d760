"""What is wrong with a run or its result, in words."""

import reprlib
from itertools import pairwise
from typing import NamedTuple

from ...texts import number_text, say
from ...words.adjacency import move_fault
from ...words.graph import WordGraph
from ...words.spelling import capitals, excerpt, normalise
from ..arguments import Ladder
from .guard import Failure
from .source import has_blanks

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 60


class Fault(NamedTuple):
    """``kind`` names a text under ``checks.fault`` and a likely cause under ``checks.cause``."""

    kind: str
    details: dict[str, object]

    def text(self, language: str) -> str:
        return say(language, f"checks.fault.{self.kind}", **self.details)


def shown(value: object) -> str:
    return excerpt(_brief.repr(value), 160)


def ladder_text(ladder: Ladder, most: int = 14) -> str:
    words = ladder if len(ladder) <= most else (*ladder[: most // 2], "…", *ladder[-3:])
    return " → ".join(capitals(excerpt(word)) for word in words)


def as_ladder(result: object) -> Ladder | None:
    """Return a result as words, if that is what it holds."""
    if isinstance(result, tuple) and result and all(isinstance(word, str) for word in result):
        return tuple(map(normalise, result))
    return None


def result_fault(graph: WordGraph, start: str, goal: str, result: object) -> Fault | None:
    """Return why a result is not a ladder from start to goal. None, for "no ladder", is no fault here."""
    if result is None:
        return None
    ladder = as_ladder(result)
    if ladder is None:
        empty = isinstance(result, tuple) and not result
        return Fault("empty" if empty else "malformed", {"result": shown(result)})
    details: dict[str, object] = {
        "ladder": ladder_text(ladder),
        "start": capitals(start),
        "goal": capitals(goal),
    }
    if start != goal and (ladder[0], ladder[-1]) == (goal, start):
        return Fault("backwards", details)
    if all(len(word) == 1 for word in ladder[1:]) and len(start) > 1 and len(ladder) > 1:
        return Fault("letters", {"result": shown(result)})
    if ladder[0] != start:
        return Fault("no_start", details)
    if ladder[-1] != goal:
        return Fault("no_goal", details)
    for word, after in pairwise(ladder):
        details |= {"word": capitals(excerpt(word)), "after": capitals(excerpt(after))}
        if after not in graph:
            return Fault("not_a_word", details)
        if word == after:
            return Fault("doubled", details)
        if move_fault(word, after):
            return Fault("jump", details)
    return None


def is_unfinished(function: object, failure: Failure | None) -> bool:
    """Tell whether a function that gave no good answer is an exercise not yet done."""
    return has_blanks(function) or (
        failure is not None and isinstance(failure.exception, NotImplementedError)
    )


def failure_text(failure: Failure, language: str) -> str:
    """Say how a run ended, and on which of the student's lines."""
    details = {
        name: number_text(value, language) if isinstance(value, int) else capitals(str(value))
        for name, value in failure.details.items()
    }
    if (error := failure.exception) is not None:
        details["error"] = f"{type(error).__name__}: {excerpt(str(error), 200)}".removesuffix(": ")
    text = say(language, f"checks.failure.{failure.reason}", **details)
    if (place := failure.place) is None:
        return text
    where = say(language, "checks.line", number=place.number, name=place.code.co_name)
    return f"{text}\n{where}: {place.text}".removesuffix(": ")
