"""Deciding which cases are left out for a slow search.

Each word length has an allowance of work, and its cases are run until that is spent. The first length is the
smallest list, and gets the most. Some cases are run in any event; see ``Budget.allows``. Work is counted in
lines and calls, never in seconds, so a search meets the same cases on every machine.
"""

from collections import Counter
from math import inf

from ..running.guard import MAX_IDLE_LINES
from ..running.run import MAX_LINES, Run
from .cases import SMALL_GRAPH, Case

# Work is counted in lines; see Guard.work.
_WORK_ON_FIRST_LENGTH = 600_000
_WORK_ON_OTHER_LENGTHS = 200_000
_WORK_ON_IMPROVED_ROUTES = 800_000
_WORK_ON_ONE_CASE = 800_000
_MIN_RUNS_OF_A_DISTANCE = 3
_QUADRATIC_WORK = 1_500_000  # a search that needs this much on the smallest list cannot finish a larger one


class Budget:
    def __init__(self) -> None:
        self.why_left_out: str | None = None  # set when whole kinds of cases were; a key of checks.left_out
        self.max_idle_lines = MAX_IDLE_LINES
        self._first_length: int | None = None
        self._work: Counter[int] = Counter()  # by word length
        self._most_work_on_a_case: Counter[int] = Counter()  # likewise
        self._runs: Counter[int | None] = Counter()  # by the number of moves
        self._largest_case = (1, 0)  # its size, and the work on it
        # On cases of three or four moves, against half of what breadth-first search expands. It is positive
        # for a search that uses a heuristic.
        self._expansions_saved = 0
        self._size_given_up: float = inf

    def allows(self, case: Case) -> bool:
        """Tell whether to run the case, given the work that the search has needed so far."""
        length = case.word_length
        if self._first_length is None:
            self._first_length = length
        if case.is_compulsory or self._is_needed_for_a_pass(case) or self._tests_improved_routes(case):
            return True
        is_first = length == self._first_length
        if not is_first and self._is_too_slow_for_larger_lists(
            case, self._most_work_on_a_case[self._first_length]
        ):
            self.why_left_out = self.why_left_out or "wasteful"
            return False
        has_work_left = self._work[length] < (_WORK_ON_FIRST_LENGTH if is_first else _WORK_ON_OTHER_LENGTHS)
        if case.is_basic:  # a depth-first search may go through the whole list even for those
            return has_work_left or (is_first and not case.moves)
        return not self._is_too_large(case) and (has_work_left or self._is_exempt(case))

    def spend(self, case: Case, run: Run) -> None:
        """Count a run that ended by itself."""
        length, work = case.word_length, run.guard.work
        self._runs[case.moves] += 1
        self._work[length] += 0 if self._is_exempt(case) else work
        self._most_work_on_a_case[length] = max(self._most_work_on_a_case[length], work)
        self._largest_case = max(self._largest_case, (case.size, work))
        if case.kind == "unique" and length == self._first_length and case.moves in (3, 4) and run.expanded:
            self._expansions_saved += case.size // 2 - len(run.expanded)
        self.max_idle_lines = max(self.max_idle_lines, min(MAX_LINES, MAX_IDLE_LINES + 10 * run.guard.lines))

    def give_up(self, case: Case, reason: str) -> None:
        """Note a case that was too large for the search."""
        self._size_given_up = min(self._size_given_up, max(case.size, 2 * SMALL_GRAPH))
        self._work[case.word_length] += _WORK_ON_OTHER_LENGTHS
        self.why_left_out = reason if reason in ("memory", "timeout", "stack") else "wasteful"

    def _is_needed_for_a_pass(self, case: Case) -> bool:
        """A search that uses up its allowance on the one-move cases must not pass on those alone."""
        is_short = case.moves in (2, 3) and self._size_given_up == inf
        return is_short and self._runs[case.moves] < _MIN_RUNS_OF_A_DISTANCE

    def _tests_improved_routes(self, case: Case) -> bool:
        """Cases where a route improves have a larger allowance, as only they show a search that ignores it.

        Among words a route improves only for A*, so there they are not worth it for other searches.
        """
        if case.kind != "improves" or self._size_given_up < inf:
            return False
        can_improve = not case.problem.is_word_list or self._expansions_saved > 0
        return can_improve and self._work[case.word_length] < _WORK_ON_IMPROVED_ROUTES

    @staticmethod
    def _is_too_slow_for_larger_lists(case: Case, work_on_smallest_list: int) -> bool:
        in_tiny_component = case.is_basic and case.moves is None
        return work_on_smallest_list > (2 * MAX_IDLE_LINES if in_tiny_component else _QUADRATIC_WORK)

    def _is_too_large(self, case: Case) -> bool:
        """Estimate the work from that on the largest case so far, in proportion to their sizes."""
        size, work = self._largest_case
        expected_work = work * case.size / max(size, 200)
        return case.size >= self._size_given_up / 2 or expected_work > _WORK_ON_ONE_CASE

    def _is_exempt(self, case: Case) -> bool:
        """The longest case and those with no path use none of the allowance: no others can replace them."""
        return case.kind in ("long", "none") and case.word_length == self._first_length
