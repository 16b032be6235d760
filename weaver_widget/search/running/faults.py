"""What is wrong with a run or its result, in words."""

import reprlib
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from ...errors import WeaverError, explain
from ...texts import number_text, say
from ...words.spelling import excerpt, normalise
from ..graphs.nodes import Ladder, Node, can_be_node
from ..graphs.problem import Problem
from .guard import Call, Failure, Guard
from .printing import printing_at_most
from .run import Run
from .source import SourceLine, code_of, has_blank_lines, has_blanks, is_empty, is_unfinished_helper, name_of

_MAX_LINES_FOR_A_TEXT = 100_000

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 60


class Fault(NamedTuple):
    """Why a result is no path from start to goal. ``kind`` names a text under ``running.fault``."""

    kind: str
    details: dict[str, object]

    def text(self, language: str) -> str:
        return say(language, f"running.fault.{self.kind}", **self.details)


def safe_text(value: object, to_text: Callable[[Any], str] = _brief.repr) -> str:
    """Return a short text for any value. Its own ``__repr__`` or ``__str__`` may raise, or never end."""
    with printing_at_most(0):
        text = Guard(to_text, _MAX_LINES_FOR_A_TEXT).run(lambda: excerpt(to_text(value), 200))
    return text if isinstance(text, str) else f"<{type(value).__name__}>"


def node_text(problem: Problem, node: Node) -> str:
    """Return a node's label on one line. A search may also return things that are no nodes."""
    is_node = problem.holds(node) or (problem.words is not None and type(node) is str)
    if is_node:
        return excerpt(" / ".join(problem.label(node).splitlines()))
    return excerpt(node if type(node) is str else safe_text(node))


def ladder_text(ladder: Ladder, problem: Problem, most: int = 14) -> str:
    """The arrows are plain, as Windows cannot print others through a pipe."""
    if len(ladder) <= most:
        return " -> ".join(node_text(problem, node) for node in ladder)
    return f"{ladder_text(ladder[: most // 2], problem)} -> … -> {ladder_text(ladder[-3:], problem)}"


def as_ladder(result: object, problem: Problem) -> Ladder | None:
    """Return a result as nodes, if that is what it holds."""
    if not isinstance(result, tuple) or not result:
        return None
    if problem.words is not None:
        return tuple(map(normalise, result)) if all(isinstance(word, str) for word in result) else None
    try:
        return result if all(map(can_be_node, result)) and any(map(problem.holds, result)) else None
    except Exception:  # from an item's own __hash__ or __eq__
        return None


def result_fault(problem: Problem, start: Node, goal: Node, result: object) -> Fault | None:
    """Return why a result is not a path from start to goal. None, for "no path", is no fault here."""
    if result is None:
        return None
    ladder = as_ladder(result, problem)
    if ladder is None:
        is_empty_list = isinstance(result, tuple) and not result
        return Fault("empty" if is_empty_list else "malformed", {"result": safe_text(result)})
    if problem.words is not None and len(start) > 1 and {len(word) for word in ladder[1:]} == {1}:
        return Fault("letters", {"result": safe_text(result)})
    found = _wrong_end(ladder, start, goal) or _wrong_move(ladder, problem)
    if found is None:
        return None
    nodes = {name: node_text(problem, node) for name, node in found.details.items()}
    return Fault(found.kind, {"ladder": ladder_text(ladder, problem), **nodes})


def _wrong_end(ladder: Ladder, start: Node, goal: Node) -> Fault | None:
    if start != goal and (ladder[0], ladder[-1]) == (goal, start):
        return Fault("backwards", {})
    if ladder[0] != start:
        return Fault("no_start", {"start": start})
    if ladder[-1] != goal:
        return Fault("no_goal", {"goal": goal})
    return None


def _wrong_move(ladder: Ladder, problem: Problem) -> Fault | None:
    has_words = problem.words is not None
    for word, after in dict.fromkeys(pairwise(ladder)):
        if not problem.holds(after):
            return Fault("not_a_word" if has_words else "not_a_node", {"after": after})
        if after not in problem.graph.neighbors(word):
            kind = "doubled" if word == after else "jump" if has_words else "no_edge"
            return Fault(kind, {"word": word, "after": after})
    return None


def _has_blank(call: Call) -> bool:
    if not call.is_students:
        return False
    if call.line and is_unfinished_helper(call.code, call.line.code, call.offset):
        return True
    return not is_empty(call.code) and has_blank_lines(call.code)


def unfinished_text(function: object, guard: Guard, language: str) -> str | None:
    """Say what is not done yet, if that is why a run gave no good answer: the function, or a helper."""
    name, failure = name_of(function), guard.failure
    unfinished = [call.code for call in guard.first_calls.values() if _has_blank(call)]
    if failure and failure.line and isinstance(failure.exception, NotImplementedError):
        unfinished.append(failure.line.code)
    if has_blanks(function) or code_of(function) in unfinished:
        return say(language, "running.not_done", name=name)
    if not unfinished:
        return None
    helper = unfinished[0].co_name
    if helper.isidentifier() and helper not in (name, "__call__"):
        return say(language, "running.helper_not_done", name=name, helper=helper)
    return say(language, "running.not_done", name=name)


def failure_text(failure: Failure, language: str) -> str:
    """Say how a run ended, and on which of the student's lines."""
    details = {
        name: number_text(value, language) if isinstance(value, int) else excerpt(str(value))
        for name, value in failure.details.items()
    }
    if failure.exception is not None:
        details["error"] = _error_text(failure.exception, language)
    key = "refused" if isinstance(failure.exception, WeaverError) else failure.reason
    return with_line(say(language, f"running.failure.{key}", **details), failure.line, language)


def _error_text(error: BaseException, language: str) -> str:
    if isinstance(error, WeaverError):
        return safe_text(error, partial(explain, language=language))
    return f"{type(error).__name__}: {safe_text(error, str)}".removesuffix(": ")


def with_line(text: str, line: SourceLine | None, language: str) -> str:
    if line is None:
        return text
    where = say(language, "running.line", number=line.number, name=line.function)
    return f"{text}\n{where}: {line.text}".removesuffix(": ")


def outcome(
    search: object, problem: Problem, start: Node, goal: Node, run: Run, language: str
) -> tuple[Ladder | None, str | None, bool]:
    """Return a run's legal ladder, what went wrong, and whether that is an exercise not yet done."""
    fault = result_fault(problem, start, goal, run.result)
    ladder = None if fault else as_ladder(run.result, problem)
    if ladder is None and (text := unfinished_text(search, run.guard, language)):
        return None, text, True
    if run.failure:
        return None, failure_text(run.failure, language), False
    return ladder, fault.text(language) if fault else None, False
