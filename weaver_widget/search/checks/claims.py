"""Which waiting node has the best claim, for each family of searches, leaving every tie open.

These keep the books for ``rule.py``. They are told what was taken, and never choose.
"""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from itertools import count
from math import isclose
from typing import NamedTuple

from ..graphs.nodes import EdgeCost, Node

Neighbors = Callable[[Node], Iterable[Node]]


class Claim(NamedTuple):
    """How a node came to wait. A number that the algorithm does not go by is None."""

    parent: Node
    step: int  # in which it was found, or found more cheaply; 0 for the start
    g: float | None = None
    h: float | None = None

    @property
    def f(self) -> float | None:
        return None if self.g is None or self.h is None else self.g + self.h

    @property
    def priority(self) -> float:
        return (self.g or 0) + (self.h or 0)


def exceeds(amount: float, other: float) -> bool:
    """Compare sums whose rounding depends on the order they were added in."""
    return amount > other and not isclose(amount, other, abs_tol=1e-12)


class LowestFirst:
    """The lowest g + h first. Without ``cost`` there is no g, and without ``guess`` no h."""

    def __init__(
        self,
        neighbors: Neighbors,
        start: Node,
        cost: EdgeCost | None,
        guess: Callable[[Node], float] | None = None,
        improves: bool = True,
    ) -> None:
        self.claims: dict[Node, Claim] = {}
        self.taken: set[Node] = set()
        self._neighbors, self._cost, self._guess, self._improves = neighbors, cost, guess, improves
        self._reopened: set[Node] = set()  # found more cheaply after it was taken; a closed set skips it
        self._heap: list[tuple[float, int, Node]] = []
        self._tickets = count()
        self._offer(start, Claim(None, 0, 0 if cost else None, guess(start) if guess else None))

    def best(self) -> Node:
        while self._heap and self._heap[0][2] in self.taken:
            heappop(self._heap)
        return self._heap[0][2] if self._heap else None

    def waits(self, node: Node) -> bool:
        return node in self.claims and (node not in self.taken or node in self._reopened)

    def allows(self, node: Node) -> bool:
        best = self.best()
        return self.waits(node) and (
            best is None or not exceeds(self.claims[node].priority, self.claims[best].priority)
        )

    def take(self, node: Node, step: int, expand: bool = True) -> None:
        self.taken.add(node)
        self._reopened.discard(node)
        so_far = self.claims[node].g or 0
        for other in self._neighbors(node) if expand else ():
            known = self.claims.get(other)
            g = so_far + self._cost(node, other) if self._cost else None
            if known is None:
                self._offer(other, Claim(node, step, g, self._guess(other) if self._guess else None))
            elif self._improves and exceeds(known.g or 0, g or 0):
                self._offer(other, Claim(node, step, g, known.h))

    def _offer(self, node: Node, claim: Claim) -> None:
        self.claims[node] = claim
        heappush(self._heap, (claim.priority, next(self._tickets), node))
        if node in self.taken:
            self._reopened.add(node)


class NewestFirst:
    """Any of the last batch of finds. Unless nodes are marked when found, a waiting one is found anew."""

    def __init__(self, neighbors: Neighbors, start: Node, marks_when_found: bool) -> None:
        self.claims = {start: Claim(None, 0)}
        self.taken: set[Node] = set()
        self._neighbors, self._marks_when_found = neighbors, marks_when_found
        self._stack = [start]

    def best(self) -> Node:
        while self._stack and self._stack[-1] in self.taken:
            self._stack.pop()
        return self._stack[-1] if self._stack else None

    def waits(self, node: Node) -> bool:
        return node in self.claims and node not in self.taken

    def allows(self, node: Node) -> bool:
        return self.waits(node) and self.claims[node].step == self.claims[self.best()].step

    def take(self, node: Node, step: int, expand: bool = True) -> None:
        self.taken.add(node)
        marked = self.claims if self._marks_when_found else self.taken
        found = [other for other in self._neighbors(node) if other not in marked] if expand else []
        self.claims.update(dict.fromkeys(found, Claim(node, step)))
        self._stack += found


class BothEnds:
    """A breadth-first search from each end. They may take turns in any way, but neither may go it alone."""

    def __init__(self, neighbors: Neighbors, start: Node, goal: Node) -> None:
        self.ends = [LowestFirst(neighbors, end, lambda a, b: 1) for end in (start, goal)]
        self.claims = self.ends[0].claims | self.ends[1].claims
        self.taken: set[Node] = set()
        self._neighbors = neighbors
        self._met = start == goal

    def end_of(self, node: Node) -> LowestFirst:
        return self.ends[node not in self.ends[0].claims]

    def neglected(self) -> Node:
        """Return an end that has not begun, once the other has more than one node waiting."""
        for end, other in (self.ends, self.ends[::-1]):
            if not end.taken and len(other.claims) - len(other.taken) > 1:
                return end.best()
        return None

    def best(self) -> Node:
        """There is none once the ends have met: from there on, the ladder alone says who was right."""
        bests = [self.neglected(), *(end.best() for end in self.ends)]
        return None if self._met else next((node for node in bests if node is not None), None)

    def waits(self, node: Node) -> bool:
        return node in self.claims and node not in self.taken

    def allows(self, node: Node) -> bool:
        return self.end_of(node).allows(node) and self.neglected() in (None, node)

    def take(self, node: Node, step: int, expand: bool = True) -> None:
        end = self.end_of(node)
        end.take(node, step)
        self.taken.add(node)
        for other in self._neighbors(node):
            self.claims.setdefault(other, end.claims[other])
            self._met |= all(other in each.claims for each in self.ends)
