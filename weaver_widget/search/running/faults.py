"""What is wrong with a run or its result, in words."""

import reprlib
from collections.abc import Callable
from itertools import pairwise
from typing import Any, NamedTuple

from ...texts import number_text, say
from ...words.spelling import excerpt, normalise
from ..graphs.access import holds, label, unwrapped, words_of
from ..graphs.nodes import AnyGraph, Ladder, Node, can_be_node
from .guard import Call, Failure, Guard
from .printing import printing_at_most
from .run import Run
from .source import Place, code_of, has_blank_lines, has_blanks, is_awaited_blank, is_empty, name_of

_LINES_OF_A_TEXT = 100_000

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 60


class Fault(NamedTuple):
    """``kind`` names a text under ``checks.fault``."""

    kind: str
    details: dict[str, object]

    def text(self, language: str) -> str:
        return say(language, f"checks.fault.{self.kind}", **self.details)


def shown(value: object, spell: Callable[[Any], str] = _brief.repr) -> str:
    """Return a short text for any value. Its own ``__repr__`` or ``__str__`` may raise, or never end."""
    with printing_at_most(0):
        text = Guard(spell, _LINES_OF_A_TEXT).run(lambda: excerpt(spell(value), 200))
    return text if isinstance(text, str) else f"<{type(value).__name__}>"


def node_text(graph: AnyGraph, node: Node) -> str:
    return excerpt(label(graph, node) if holds(graph, node) or type(node) is str else shown(node))


def ladder_text(ladder: Ladder, graph: AnyGraph, most: int = 14) -> str:
    nodes = ladder if len(ladder) <= most else (*ladder[: most // 2], "…", *ladder[-3:])
    return " → ".join(node_text(graph, node) for node in nodes)


def as_ladder(result: object, graph: AnyGraph) -> Ladder | None:
    """Return a result as nodes, if that is what it holds."""
    if not isinstance(result, tuple) or not result:
        return None
    if words_of(graph) is not None:
        return tuple(map(normalise, result)) if all(isinstance(word, str) for word in result) else None
    try:
        return result if all(map(can_be_node, result)) and any(holds(graph, n) for n in result) else None
    except Exception:  # from an item's own __hash__ or __eq__
        return None


def result_fault(graph: AnyGraph, start: Node, goal: Node, result: object) -> Fault | None:
    """Return why a result is not a ladder from start to goal. None, for "no ladder", is no fault here."""
    if result is None:
        return None
    ladder = as_ladder(result, graph)
    if ladder is None:
        empty = isinstance(result, tuple) and not result
        return Fault("empty" if empty else "malformed", {"result": shown(result)})

    def fault(kind: str, **nodes: Node) -> Fault:
        texts = {name: node_text(graph, node) for name, node in nodes.items()}
        return Fault(kind, {"ladder": ladder_text(ladder, graph=graph), **texts})

    among_words = words_of(graph) is not None
    if start != goal and (ladder[0], ladder[-1]) == (goal, start):
        return fault("backwards")
    if among_words and len(start) > 1 and len(ladder) > 1 and all(len(word) == 1 for word in ladder[1:]):
        return Fault("letters", {"result": shown(result)})
    if ladder[0] != start:
        return fault("no_start", start=start)
    if ladder[-1] != goal:
        return fault("no_goal", goal=goal)
    neighbors = unwrapped(graph).neighbors
    for word, after in dict.fromkeys(pairwise(ladder)):
        if not holds(graph, after):
            return fault("not_a_word" if among_words else "not_a_node", after=after)
        if after not in neighbors(word):
            kind = "doubled" if word == after else "jump" if among_words else "no_edge"
            return fault(kind, word=word, after=after)
    return None


def _is_blank(call: Call) -> bool:
    if not call.watched:
        return False
    if call.place and is_awaited_blank(call.code, call.place.code, call.offset):
        return True
    return not is_empty(call.code) and has_blank_lines(call.code)


def unfinished_text(function: object, guard: Guard, language: str) -> str | None:
    """Say what is not done yet, if that is why a run gave no good answer: the function, or a helper."""
    name, failure, own = name_of(function), guard.failure, code_of(function)
    helpers = [call.code for call in guard.first_calls.values() if _is_blank(call)]
    if failure and isinstance(failure.exception, NotImplementedError):
        helpers += [failure.place.code] if failure.place else []
    elif not helpers and not has_blanks(function):
        return None
    helper = helpers[0].co_name if helpers and own not in helpers and not has_blanks(function) else name
    if helper.isidentifier() and helper not in (name, "__call__"):
        return say(language, "checks.helper_not_done", name=name, helper=helper)
    return say(language, "checks.not_done", name=name)


def failure_text(failure: Failure, language: str) -> str:
    """Say how a run ended, and on which of the student's lines."""
    details = {
        name: number_text(value, language) if isinstance(value, int) else excerpt(str(value))
        for name, value in failure.details.items()
    }
    if (error := failure.exception) is not None:
        details["error"] = f"{type(error).__name__}: {shown(error, str)}".removesuffix(": ")
    return with_line(say(language, f"checks.failure.{failure.reason}", **details), failure.place, language)


def with_line(text: str, place: Place | None, language: str) -> str:
    if place is None:
        return text
    where = say(language, "checks.line", number=place.number, name=place.function)
    return f"{text}\n{where}: {place.text}".removesuffix(": ")


def outcome(
    search: object, graph: AnyGraph, start: Node, goal: Node, run: Run, language: str
) -> tuple[Ladder | None, str | None, bool]:
    """Return a run's legal ladder, what went wrong, and whether that is an exercise not yet done."""
    fault = result_fault(graph, start, goal, run.result)
    ladder = None if fault else as_ladder(run.result, graph)
    if ladder is None and (text := unfinished_text(search, run.guard, language)):
        return None, text, True
    if run.failure:
        return None, failure_text(run.failure, language), False
    return ladder, fault.text(language) if fault else None, False
