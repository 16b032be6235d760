"""Deciding which cases a slow search is spared.

It counts lines and calls, never seconds, so a search meets the same cases on every machine.
"""

from collections import Counter
from math import inf

from ..running.guard import PATIENCE
from ..running.run import MOST_PATIENCE, Run
from .cases import SMALL, Case

_WORK_ON_FIRST_LENGTH = 600_000
_WORK_ON_OTHER_LENGTHS = 200_000
_WORK_ON_TRAPS = 800_000
_WORK_A_CASE = 800_000
_QUADRATIC = 1_500_000  # a search that needs this much on the smallest list is hopeless on a larger one


class Budget:
    def __init__(self) -> None:
        self.spared: str | None = None  # why whole kinds of cases were left out
        self.patience = PATIENCE
        self._first_length: int | None = None
        self._spent: Counter[int] = Counter()  # by word length, like the next
        self._most: Counter[int] = Counter()
        self._largest = (1, 0)  # a case's size, and its work
        self._nodes_spared = 0  # on middling cases, beyond half of what breadth-first search expands
        self._too_large: float = inf

    def allows(self, case: Case) -> bool:
        length = case.group
        self._first_length = length if self._first_length is None else self._first_length
        if self._too_large == inf and self._is_cheap_and_telling(case):
            return True
        if length != self._first_length:
            on_island = case.is_basic and case.moves is None
            if self._most[self._first_length] > (2 * PATIENCE if on_island else _QUADRATIC):
                self.spared = self.spared or "wasteful"
                return False
        allowance = _WORK_ON_FIRST_LENGTH if length == self._first_length else _WORK_ON_OTHER_LENGTHS
        if case.is_basic:  # a depth-first search may go through the whole list even for those
            return (not case.moves and length == self._first_length) or self._spent[length] < allowance
        size, work = self._largest
        if case.size >= self._too_large / 2 or work * case.size / max(size, 200) > _WORK_A_CASE:
            return False
        return self._is_free(case) or self._spent[length] < allowance

    def spend(self, case: Case, run: Run) -> None:
        """Count a run that ended by itself."""
        length, work = case.group, run.guard.work
        self._spent[length] += 0 if self._is_free(case) else work
        self._most[length] = max(self._most[length], work)
        self._largest = max(self._largest, (case.size, work))
        if case.kind == "only" and length == self._first_length and case.moves in (3, 4):
            self._nodes_spared += case.size // 2 - len(run.expanded) if run.expanded else 0
        self.patience = max(self.patience, min(MOST_PATIENCE, PATIENCE + 10 * run.guard.lines))

    def _is_cheap_and_telling(self, case: Case) -> bool:
        """Traps among words are for A*, which finds them cheap even if it is slow to search a whole list."""
        if not case.group:
            return case.is_on_small_graph or (case.kind == "trap" and self._spent[0] < _WORK_ON_TRAPS)
        guided = self._nodes_spared > 0
        return case.kind == "trap" and guided and self._spent[case.group] < _WORK_ON_TRAPS

    def _is_free(self, case: Case) -> bool:
        """The longest puzzle and the hopeless one are dear, but nothing else tests what they do."""
        return case.kind in ("long", "none") and case.group == self._first_length

    def give_up(self, case: Case, reason: str) -> None:
        """Note a case that was too large for the search."""
        self._too_large = min(self._too_large, max(case.size, 2 * SMALL))
        self._spent[case.group] += _WORK_ON_OTHER_LENGTHS
        self.spared = reason if reason in ("memory", "timeout", "stack") else "wasteful"
