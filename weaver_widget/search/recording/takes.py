"""Catching what a container held just before an item was taken from it."""

import dis
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from heapq import heappop
from itertools import pairwise
from operator import is_
from types import CodeType, FrameType
from typing import Any, NamedTuple

from ..running.variables import containers_in
from .containers import Rule

_TRIAL_RUNS = 12  # a line that has run so often and taken nothing is left alone
_SPELLINGS: dict[object, Rule] = {"heappop": "heap", "popleft": "first", "remove": "lowest"}
_POPS: dict[object, Rule] = {0: "first", -1: "last"}

_Line = tuple[int, int]  # a code's id, and a number


class Take(NamedTuple):
    container: Any
    replaced: Any  # the one that the variable held, if it was given a shorter copy
    before: Any  # a copy: a dict, or else a list
    item: Any
    at: int
    rules: frozenset[Rule]  # those that would have done just this
    spelled: Rule | None  # the one that the line asks for, where several fit


class Takes:
    """Copies containers before a line runs, and sees afterwards which of them lost one item."""

    def __init__(self) -> None:
        self._latest: dict[int, Take] = {}  # by container
        self._runs: Counter[_Line] = Counter()
        self._taken_from: dict[_Line, set[str]] = {}
        self._running: dict[FrameType, tuple[_Line, dict[str, tuple[Any, Any]]]] = {}

    def see(self, frame: FrameType, event: str) -> None:
        if frame in self._running:
            self._compare(frame)
        line = id(frame.f_code), frame.f_lineno
        self._runs[line] += 1
        names = self._taken_from.get(line)
        if event == "line" and (names or self._runs[line] <= _TRIAL_RUNS):
            watched = (pair for pair in containers_in(frame).items() if not names or pair[0] in names)
            self._running[frame] = line, {name: (each, copied(each)) for name, each in watched}

    def collect(self) -> dict[int, Take]:
        """Return each container's last take, also on a line that still runs, unless it was filled again."""
        for frame in list(self._running):
            self._compare(frame)
        latest, self._latest = self._latest, {}
        return {key: take for key, take in latest.items() if len(take.container) < len(take.before)}

    def _compare(self, frame: FrameType) -> None:
        line, copies = self._running.pop(frame)
        for name, now in containers_in(frame).items():
            then, before = copies.get(name, (None, ()))
            # A variable may be given a shorter copy of its container, or just another one.
            if len(now) == len(before) - 1 and (now is then or set(map(id, now)) <= set(map(id, before))):
                self._taken_from.setdefault(line, set()).add(name)
                self._latest[id(now)] = _take(
                    now, None if now is then else then, before, _spelled(frame.f_code, line[1])
                )


def copied(container: Any) -> Any:
    return dict(container) if isinstance(container, dict) else list(container)


def begins_with(items: Any, others: Any) -> bool:
    return len(items) >= len(others) and all(map(is_, items, others))


def _take(after: Any, replaced: Any, before: Any, spelled: Rule | None) -> Take:
    items = list(before)
    rules: set[Rule] = {"lowest"}
    if not isinstance(after, set | frozenset | dict):
        rules |= {"first"} if begins_with(items[1:], after) else set()
        rules |= {"last"} if begins_with(items, after) else set()
    may_be_heap = len(after) < 4 or len(rules) == 1  # a larger heap is never a queue too
    if type(after) is list and replaced is None and may_be_heap:
        with suppress(Exception):  # items that cannot be compared are in no heap
            heappop(heap := items.copy())
            rules |= {"heap"} if begins_with(heap, after) else set()
    if rules == {"lowest"}:
        left = set(map(id, after))
        at = next((at for at, item in enumerate(items) if id(item) not in left), len(after))
    else:
        at = 0 if rules & {"first", "heap"} else len(after)
    return Take(after, replaced, before, items[at], at, frozenset(rules), spelled)


@lru_cache(maxsize=256)
def _spelled(code: CodeType, line: int) -> Rule | None:
    steps = (s for s in dis.get_instructions(code) if s.positions and s.positions.lineno == line)
    for step, after in pairwise(steps):
        if step.argval == "pop":  # goes by its argument
            return "last" if "CALL" in after.opname else _POPS.get(after.argval, "lowest")
        if step.argval in _SPELLINGS:
            return _SPELLINGS[step.argval]
    return None
