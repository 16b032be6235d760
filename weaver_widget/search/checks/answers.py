"""Checking any small function against known answers."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from typing import Any

from ...errors import WeaverError, translates_errors
from ...texts import phrase, say
from ...words.lists import interface_language
from ..arguments import require_function
from ..graphs.nodes import can_be_node
from ..running.faults import failure_text, safe_text, unfinished_text
from ..running.guard import MAX_IDLE_LINES, Guard
from ..running.printing import printing_at_most
from ..running.run import read_result
from ..running.source import name_of
from .matching import Difference, difference
from .report import Report, fault_summary, not_done


@translates_errors
def check_answers(
    function: Callable[..., object],
    answers: Mapping[Any, object] | Iterable[tuple[object, object]],
    language: str | None = None,
) -> Report:
    """Check that a function gives the known answers.

    At any depth, any kind of sequence matches a list or a tuple, a set as the answer leaves the order free,
    and floats may differ by rounding. Each call gets its own copy of any list, dict or set.

    Args:
        function: The function to check.
        answers: ``{argument: answer}``, where a tuple stands for several arguments. For arguments that cannot
            be a dict's keys, give a list of ``(argument, answer)`` pairs.
        language: The report's language, "da" or "en". By default it is English.

    Returns:
        A report, which is true if every answer was right. If not, it names the item that differs.

    Example:
        >>> check_answers(hamming, {("cold", "warm"): 4, ("word", "warm"): 2})
        hamming passed all 2 tests.
    """
    require_function(function, "check_answers")
    given = answers.items() if isinstance(answers, Mapping) else answers
    pairs = list(given) if isinstance(given, Iterable) else []
    if not pairs or not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in pairs):
        raise WeaverError(phrase("checks.error.answers"))
    language = interface_language(language, "en")
    for argument, answer in pairs:
        report = _check_call(
            function, argument if isinstance(argument, tuple) else (argument,), answer, language
        )
        if report is not None:
            return report
    return Report("passed", say(language, "checks.passed", name=name_of(function), n=len(pairs)))


def _check_call(
    function: Callable[..., object], arguments: tuple[object, ...], answer: object, language: str
) -> Report | None:
    """Return the report if the call goes wrong."""
    guard, copies = Guard(function, 4 * MAX_IDLE_LINES), [_copied(argument) for argument in arguments]

    def call() -> object:
        result = function(*copies)
        return read_result(result, guard) if isinstance(result, Iterator) else result

    with printing_at_most(0):
        result = guard.run(call)
        found = None if guard.failure else _guarded_difference(function, result, answer)
    if not guard.failure and found is None:
        return None
    if unfinished := unfinished_text(function, guard, language):
        return not_done(unfinished, language)
    text = failure_text(guard.failure, language) if guard.failure else ""
    written = f"{name_of(function)}({', '.join(map(safe_text, arguments))})"
    return Report(
        "failed",
        say(language, "checks.call_failed", call=written),
        (_difference_text(result, answer, found, language) if found else text,),
        counterexample=arguments,
        _fault=fault_summary("wrong_answer", guard.failure, language),
    )


def _copied(value: Any) -> Any:
    """Copy what is unhashable. A hashable value either cannot change, or would not equal its copy."""
    if value is None or can_be_node(value):
        return value
    if type(value) in (list, tuple, set):
        return type(value)(map(_copied, value))
    if type(value) is dict:
        return {key: _copied(item) for key, item in value.items()}
    return deepcopy(value)


def _guarded_difference(function: object, result: object, answer: object) -> Difference | None:
    """Comparing runs the result's own code, which may raise or never end."""
    guard = Guard(function, 4 * MAX_IDLE_LINES)
    found = guard.run(lambda: difference(result, answer))
    if guard.failure:
        return Difference("value", (), result, answer)
    return found if isinstance(found, Difference) else None


def _difference_text(result: object, answer: object, found: Difference, language: str) -> str:
    whole = say(language, "checks.answers.whole", result=safe_text(result), answer=safe_text(answer))
    if found.kind == "value" and not found.where:
        return whole
    indexes = "".join(f"[{safe_text(key)}]" for key in found.where)
    where = say(language, "checks.answers.item" if indexes else "checks.answers.result", indexes=indexes)
    values = {"result": safe_text(found.result), "answer": safe_text(found.answer)}
    return f"{whole}\n{say(language, f'checks.answers.{found.kind}', where=where, **values)}"
