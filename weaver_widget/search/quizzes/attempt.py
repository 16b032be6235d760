"""A learner's picks in one quiz. A pick returns a new attempt."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from ..catalogue import Algorithm
from ..frontiers import Discovery, Frontier
from ..graphs.drawing import Drawing
from ..graphs.nodes import Ladder, Node
from ..graphs.problem import Problem


@dataclass(frozen=True)
class Attempt:
    algorithm: Algorithm
    problem: Problem
    start: Node
    goal: Node
    language: str
    drawing: Drawing
    h: Mapping[Node, float]  # empty if the algorithm uses none
    taken: tuple[Node, ...] = ()
    mistakes: int = 0
    refused: Node = None  # the latest pick, if it was wrong

    @cached_property
    def frontier(self) -> Frontier:
        """The search after the picks so far. The verdicts, the table and the picture all come from this."""
        frontier = self.algorithm.variants(self.problem, self.start, self.goal)[0]
        for step, node in enumerate(self.taken, 1):
            frontier.take(node, step, expand=node != self.goal)
        return frontier

    @property
    def waiting(self) -> dict[Node, Discovery]:
        """The nodes in the frontier, in the order found: sorting them would give the answer away."""
        return {node: found for node, found in self.frontier.found.items() if self.frontier.waits(node)}

    @property
    def path(self) -> Ladder:
        """The path to the goal, once that is taken."""
        path = [self.goal] if self.goal in self.taken else []
        while path and path[-1] != self.start:
            path.append(self.frontier.found[path[-1]].parent)
        return tuple(reversed(path))

    @property
    def done(self) -> bool:
        return self.goal in self.taken or not self.waiting

    def pick(self, node: Node) -> "Attempt":
        if self.done:
            return self
        if not self.frontier.allows(node):
            return replace(self, mistakes=self.mistakes + 1, refused=node)
        return replace(self, taken=(*self.taken, node), refused=None)

    def steps_of(self, node: Node) -> list[int]:
        """Return the steps in which a node was taken. A* may take one more than once."""
        return [step for step, taken in enumerate(self.taken, 1) if taken == node]

    def again(self) -> "Attempt":
        return replace(self, taken=(), mistakes=0, refused=None)
