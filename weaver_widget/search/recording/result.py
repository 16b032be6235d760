"""All that is known of one run: its answer, how good that is, and the recording of its steps."""

from dataclasses import dataclass
from itertools import pairwise
from math import isclose
from types import CodeType

from ..graphs.nodes import EdgeCost, Ladder, Node
from ..graphs.problem import Problem
from ..running.source import SourceLine
from .model import Recording


@dataclass(frozen=True)
class Result:
    name: str
    problem: Problem  # its cost is what the run is judged by
    start: Node
    goal: Node
    language: str
    ladder: Ladder | None
    expanded: tuple[Node, ...]  # in the whole run, recorded or not
    error: str | None
    unfinished: bool  # whether the search is an exercise with blanks left in it
    recording: Recording
    least_cost: float | None  # None if there is no ladder; NaN if the graph is too large to say
    weighted: bool  # whether cost is more than a count of moves
    lines: tuple[SourceLine | None, ...]  # the line that made each step
    last_line: SourceLine | None
    functions: tuple[CodeType, ...]  # whose source is shown
    named_frontier: str | None = None  # the user's ``frontier=``
    opening_step: int | None = None  # the explorer opens just before this step, counted from 1
    highlighted: tuple[Node, ...] = ()

    @property
    def moves(self) -> int | None:
        return None if self.ladder is None else len(self.ladder) - 1

    @property
    def cost(self) -> float | None:
        return ladder_cost(self.ladder, self.problem.cost)

    @property
    def optimal(self) -> bool:
        cost = self.cost
        if self.error or cost is None or self.least_cost is None:
            return not self.error and cost is self.least_cost
        return isclose(cost, self.least_cost)

    @property
    def counts(self) -> tuple[int, int]:
        """How many different nodes the whole run expanded, and how many expansions were repeats."""
        if self.recording.is_not_a_search:
            return 0, 0
        different = len(set(self.expanded))
        return different, len(self.expanded) - different

    @property
    def is_cut(self) -> bool:
        """Whether the search made more steps than were recorded."""
        return not self.recording.is_not_a_search and len(self.recording.taken) < len(self.expanded)


def ladder_cost(ladder: Ladder | None, cost: EdgeCost) -> float | None:
    return None if ladder is None else sum(cost(a, b) for a, b in pairwise(ladder))
