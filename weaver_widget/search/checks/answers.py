"""Checking any small function against known answers."""

from collections.abc import Callable, Iterable, Mapping, Set
from functools import partial
from typing import Any

from ...errors import WeaverError
from ...texts import say
from ...words.lists import interface_language
from ..arguments import require_function
from ..running.faults import failure_text, shown, unfinished_text
from ..running.guard import PATIENCE, Guard
from ..running.printing import printing_at_most
from ..running.run import is_sequence, settled
from ..running.source import name_of
from .report import Report, gist, not_done


def check_answers(
    function: Callable[..., object],
    answers: Mapping[Any, object] | Iterable[tuple[object, object]],
    language: str | None = None,
) -> Report:
    """Check a function against ``{argument: answer}``; a tuple stands for several arguments.

    For arguments that cannot be a dict's keys, give a list of ``(argument, answer)`` pairs.
    Any kind of sequence matches a list or a tuple. Where the answer is a set, the order is free.
    """
    require_function(function, "check_answers")
    pairs = (
        list(answers.items() if isinstance(answers, Mapping) else answers)
        if isinstance(answers, Iterable)
        else []
    )
    if not pairs or not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in pairs):
        raise WeaverError("check_answers takes a dict of {argument: answer}, with at least one entry.")
    language, name = interface_language(language, "en"), name_of(function)
    for given, answer in pairs:
        arguments = given if isinstance(given, tuple) else (given,)
        guard = Guard(function, 4 * PATIENCE)
        with printing_at_most(0):
            result = guard.run(partial(_call, function, arguments, guard))
            # Comparing runs the result's own code too.
            if guard.failure is None and Guard(function).run(partial(_matches, result, answer)):
                continue
        if text := unfinished_text(function, guard, language):
            return not_done(text, language)
        if guard.failure:
            text = failure_text(guard.failure, language)
        else:
            text = say(language, "checks.wrong_answer", result=shown(result), answer=shown(answer))
        call = f"{name}({', '.join(map(shown, arguments))})"
        headline = say(language, "checks.call_failed", call=call)
        return Report(
            "failed", headline, (text,), None, arguments, gist("wrong_answer", guard.failure, language)
        )
    return Report("passed", say(language, "checks.passed", name=name, n=len(pairs)))


def _call(function: Callable[..., object], arguments: tuple[object, ...], guard: Guard) -> object:
    return settled(function(*arguments), guard)


def _matches(result: object, answer: Any) -> bool:
    if isinstance(answer, Set) and isinstance(result, tuple):
        return len(result) == len(answer) and all(item in result for item in answer)
    return bool(result == (tuple(answer) if is_sequence(answer) else answer))
