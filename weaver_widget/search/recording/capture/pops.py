"""Detecting pops: what a container held just before a line took one item from it.

By the time that a node is expanded it has left the frontier, and a heap has been rearranged. So containers
are copied before a line runs, and compared afterwards.
"""

import dis
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from heapq import heappop
from itertools import pairwise
from operator import is_
from types import CodeType, FrameType
from typing import Any, NamedTuple

from ...running.variables import containers_in
from ..model import PopRule

_TRIAL_RUNS = 12  # copying is slow, so a line that has run this often without a pop is no longer watched
_RULE_OF_METHOD: dict[object, PopRule] = {"popleft": "first", "remove": "lowest"}
_RULE_OF_POP_ARGUMENT: dict[object, PopRule] = {0: "first", -1: "last"}

_Line = tuple[int, int]  # a code's id, and a line number


class Pop(NamedTuple):
    container: Any
    replaced: Any  # what the variable held, if the line gave it a shorter copy; else None
    before: Any  # a copy: a dict, or else a list
    item: Any
    position: int
    rules: frozenset[PopRule]  # those that would have done just this
    written_rule: PopRule | None  # the one that the source line asks for


class _RunningLine(NamedTuple):
    line: _Line
    copies: dict[str, tuple[Any, Any]]  # by variable: the container, and a copy of it
    earlier_pops: dict[int, Pop]


class PopDetector:
    """Tell it of each line with ``see``, and ``collect`` the pops at each expansion."""

    def __init__(self) -> None:
        self._latest: dict[int, Pop] = {}  # by the container's id
        self._runs: Counter[_Line] = Counter()
        self._popped_names: dict[_Line, set[str]] = {}
        self._running: dict[FrameType, _RunningLine] = {}

    def see(self, frame: FrameType, event: str) -> None:
        """Look for a pop by the line that has just ended, and copy the containers before the next runs."""
        if frame in self._running:
            self._compare(frame)
        line = id(frame.f_code), frame.f_lineno
        self._runs[line] += 1
        names = self._popped_names.get(line)
        if event == "line" and (names or self._runs[line] <= _TRIAL_RUNS):
            copies = {
                name: (container, dict(container) if isinstance(container, dict) else list(container))
                for name, container in containers_in(frame).items()
                if not names or name in names
            }
            self._running[frame] = _RunningLine(line, copies, self._latest.copy())

    def collect(self) -> dict[int, Pop]:
        """Return each container's last pop since the last call, unless it has been filled again."""
        for frame in list(self._running):  # the pop may be on the very line that expands
            self._compare(frame)
        latest, self._latest = self._latest, {}
        return {key: pop for key, pop in latest.items() if len(pop.container) < len(pop.before)}

    def _compare(self, frame: FrameType) -> None:
        line, copies, earlier_pops = self._running.pop(frame)
        for name, container in containers_in(frame).items():
            old, before = copies.get(name, (None, ()))
            if not _lost_one_item(container, old, before):
                continue
            self._popped_names.setdefault(line, set()).add(name)
            # If a function that this line called made the pop, that function's own line says how.
            if self._latest.get(id(container)) is earlier_pops.get(id(container)):
                replaced = None if container is old else old
                written = _written_rule(frame.f_code, line[1])
                self._latest[id(container)] = _pop(container, replaced, before, written)


def begins_with(items: Any, others: Any) -> bool:
    """Tell whether ``items`` begins with those very objects. A student's ``__eq__`` may be slow, or raise."""
    return len(items) >= len(others) and all(map(is_, items, others))


def _lost_one_item(container: Any, old: Any, before: Any) -> bool:
    """Tell whether a variable holds one item less: by a pop, or by a copy such as ``todo = todo[1:]``."""
    if len(container) != len(before) - 1:
        return False
    return container is old or set(map(id, container)) <= set(map(id, before))


def _pop(container: Any, replaced: Any, before: Any, written_rule: PopRule | None) -> Pop:
    items = list(before)
    rules = _rules_that_fit(items, container, in_place=replaced is None)
    if rules & {"first", "heap"}:
        position = 0
    elif "last" in rules:
        position = len(container)
    else:
        left = set(map(id, container))
        position = next((at for at, item in enumerate(items) if id(item) not in left), len(container))
    return Pop(container, replaced, before, items[position], position, frozenset(rules), written_rule)


def _rules_that_fit(before: list[Any], after: Any, in_place: bool) -> set[PopRule]:
    rules: set[PopRule] = {"lowest"}  # any item may be the lowest by some number
    if isinstance(after, set | frozenset | dict):
        return rules
    if begins_with(before[1:], after):
        rules.add("first")
    if begins_with(before, after):
        rules.add("last")
    may_be_heap = len(after) < 4 or len(rules) == 1  # a pop from a larger heap never looks like a queue's
    if type(after) is list and in_place and may_be_heap:
        with suppress(Exception):  # items that cannot be compared are in no heap
            heappop(heap := before.copy())
            if begins_with(heap, after):
                rules.add("heap")
    return rules


@lru_cache(maxsize=256)
def _written_rule(code: CodeType, line: int) -> PopRule | None:
    """Read from a line's bytecode how it pops. This settles a short run, which several rules may fit."""
    instructions = (
        each for each in dis.get_instructions(code) if each.positions and each.positions.lineno == line
    )
    for instruction, following in pairwise(instructions):
        if instruction.argval == "heappop":
            return "heap"
        if instruction.opname not in ("LOAD_METHOD", "LOAD_ATTR"):
            continue
        if instruction.argval == "pop":
            has_argument = "CALL" not in following.opname
            return _RULE_OF_POP_ARGUMENT.get(following.argval, "lowest") if has_argument else "last"
        if instruction.argval in _RULE_OF_METHOD:
            return _RULE_OF_METHOD[instruction.argval]
    return None
