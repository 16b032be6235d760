"""Watching one variable from line to line, to catch what it held just before an item was taken."""

import dis
import re
from contextlib import suppress
from functools import lru_cache
from heapq import heappop
from operator import is_not
from types import CodeType, FrameType
from typing import Any, NamedTuple

from .containers import Rule

_USUAL_NAME = re.compile(r"front|fringe|queue|stack|heap|open|todo|agenda|level|layer|^p?q$", re.IGNORECASE)
_SMALL = 64  # a container that is cheap to copy at every line
_SPELLINGS: dict[object, Rule] = {
    "heappop": "heap",
    "popleft": "first",
    0: "first",
    "pop": "last",
    "remove": "lowest",
}


class Take(NamedTuple):
    before: Any  # a copy of the container
    at: int
    rules: frozenset[Rule]  # those that would have done just this
    spelled: Rule | None  # the one that the line seems to ask for, where several fit


class Variable:
    def __init__(self, name: str) -> None:
        self.name = name
        self.trusted = bool(_USUAL_NAME.search(name))  # by its name, or once it is seen in use
        self.ruled_out = False
        self.container: Any = None
        self.take: Take | None = None
        self._copy: Any = None
        self.frame: FrameType | None = None
        self._size = self._line = 0
        self._taking_lines: set[int] = set()

    def see(self, container: Any, frame: FrameType) -> int:
        """Look at the variable just before a line runs. Return how many items that took copying."""
        size, rebound, line = len(container), container is not self.container, frame.f_lineno
        if size == self._size - 1 and self._copy is not None and frame is self.frame:
            after = copied(container)
            # Another container that happens to be one shorter is no take: the two ends may have swapped.
            if not rebound or set(map(id, after)) <= set(map(id, self._copy)):
                self.take = _take(self._copy, after, type(container) is list, frame.f_code, self._line)
                self._taking_lines.add(self._line)
        changed = rebound or size != self._size
        self.container, self._size, self._line, self.frame = container, size, line, frame
        if size <= _SMALL or line in self._taking_lines or (changed and (self.trusted or rebound)):
            self._copy = copied(container)
            return size
        if changed:
            self._copy = None
        return 0


def copied(container: Any) -> Any:
    return dict(container) if isinstance(container, dict) else list(container)


def _take(before: Any, after: Any, is_list: bool, code: CodeType, line: int) -> Take:
    rules: set[Rule] = {"lowest"}
    if isinstance(before, list):
        rules |= {"first"} if is_same(before[1:], after) else set()
        rules |= {"last"} if is_same(before[:-1], after) else set()
        if is_list and (len(before) <= _SMALL or len(rules) == 1):
            with suppress(Exception):  # items that cannot be compared are in no heap
                heappop(heap := before.copy())
                rules |= set() if any(map(is_not, heap, after)) else {"heap"}
    if rules & {"first", "heap", "last"}:
        at = 0 if rules & {"first", "heap"} else len(after)
    else:
        left = set(map(id, after))
        at = next((at for at, item in enumerate(before) if id(item) not in left), len(after))
    return Take(before, at, frozenset(rules), _spelled(code, line))


def is_same(these: list[Any], those: list[Any]) -> bool:
    """Compare by identity: in a long list only the ends, and the rest with ``==``, which is far quicker."""
    ends = zip(these[:_SMALL] + these[-_SMALL:], those[:_SMALL] + those[-_SMALL:], strict=False)
    return all(this is that for this, that in ends) and these == those


@lru_cache(maxsize=256)
def _spelled(code: CodeType, line: int) -> Rule | None:
    used = [
        step.argval for step in dis.get_instructions(code) if step.positions and step.positions.lineno == line
    ]
    return next((rule for spelling, rule in _SPELLINGS.items() if spelling in used), None)
