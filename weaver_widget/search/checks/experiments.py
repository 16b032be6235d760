"""A failed case, and the other cases that an explanation of it can be tried on."""

from collections.abc import Sequence

from ..arguments import Search
from .cases import Case
from .judging import Judge, Verdict

_EASY_CASES = 3


class Experiment:
    """Tries a *variant* of the search: a wrapper that undoes one suspected fault.

    It is run on the failed case and on a few easy ones, so that one lucky answer proves nothing.
    """

    def __init__(self, judge: Judge, failed: Verdict, cases: Sequence[Case]) -> None:
        self.judge, self.failed, self.case, self.cases = judge, failed, failed.case, cases
        self.others = [  # on the same graph, and words of the same length
            case
            for case in cases
            if (case.problem, case.word_length) == (self.case.problem, self.case.word_length)
            and case != self.case
        ]
        solvable = sorted((case for case in self.others if case.moves), key=lambda case: case.difficulty)
        self.easy = ([case for case in solvable if case.moves != 1] or solvable)[:_EASY_CASES]

    def fails(self, case: Case, variant: Search | None = None) -> bool:
        """If the first answer was illegal, a legal one is enough: a second fault may make it too long."""
        verdict = self.judge.verdict(case, variant)
        return verdict.fault is not None if self.failed.is_legal else not verdict.is_legal

    def is_fixed_by(self, variant: Search) -> bool:
        return not any(self.fails(case, variant) for case in (self.case, *self.easy))
