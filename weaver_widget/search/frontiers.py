"""Reference frontiers: which nodes each kind of search may take next, with every tie left open.

They are told what was taken, and never choose. ``like=`` and the quiz judge steps by them.
"""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from itertools import count
from math import isclose
from typing import NamedTuple, Protocol

from .graphs.nodes import EdgeCost, Node
from .graphs.problem import unit_cost

Neighbors = Callable[[Node], Iterable[Node]]
Estimate = Callable[[Node], float]  # h, for one goal


class Discovery(NamedTuple):
    """How a node was found. A number that the algorithm does not use is None."""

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


class Frontier(Protocol):
    """The state of a reference search."""

    found: dict[Node, Discovery]  # every node found so far, taken or not, in the order found
    taken: set[Node]

    def best(self) -> Node:
        """Return one node that may be taken next, or None if the search has nothing left to do."""

    def waits(self, node: Node) -> bool:
        """Tell whether a node is in the frontier."""

    def allows(self, node: Node) -> bool:
        """Tell whether some way of breaking ties takes this node next."""

    def take(self, node: Node, step: int, expand: bool = True) -> None:
        """Take a node out of the frontier, and put its neighbours in."""


def exceeds(amount: float, other: float) -> bool:
    """Tell whether one sum is greater than another by more than rounding can explain."""
    return amount > other and not isclose(amount, other, abs_tol=1e-12)


class LowestFirst:
    """The lowest g + h is taken first. Without ``cost`` there is no g, and without ``estimate`` no h.

    A node that is found more cheaply after it was taken waits again. With ``must_reopen`` it competes like
    any other; without, it may also be passed over, as a search with a closed set does. With
    ``improves=False`` a node keeps its first route, as it does in a search with that fault.
    """

    def __init__(
        self,
        neighbors: Neighbors,
        start: Node,
        cost: EdgeCost | None,
        estimate: Estimate | None = None,
        improves: bool = True,
        must_reopen: bool = False,
    ) -> None:
        self.found: dict[Node, Discovery] = {}
        self.taken: set[Node] = set()
        self._neighbors, self._cost, self._estimate = neighbors, cost, estimate
        self._improves, self._must_reopen = improves, must_reopen
        self._reopened: set[Node] = set()
        self._heap: list[tuple[float, int, Node]] = []
        self._pushes = count()
        self._push(start, Discovery(None, 0, 0 if cost else None, estimate(start) if estimate else None))

    def best(self) -> Node:
        while self._heap and not self._competes(self._heap[0][2]):
            heappop(self._heap)
        return self._heap[0][2] if self._heap else None

    def waits(self, node: Node) -> bool:
        return node in self.found and (node not in self.taken or node in self._reopened)

    def allows(self, node: Node) -> bool:
        best = self.best()
        return self.waits(node) and (
            best is None or not exceeds(self.found[node].priority, self.found[best].priority)
        )

    def take(self, node: Node, step: int, expand: bool = True) -> None:
        self.taken.add(node)
        self._reopened.discard(node)
        so_far = self.found[node].g or 0
        for other in self._neighbors(node) if expand else ():
            known = self.found.get(other)
            g = so_far + self._cost(node, other) if self._cost else None
            if known is None:
                self._push(other, Discovery(node, step, g, self._estimate(other) if self._estimate else None))
            elif self._improves and exceeds(known.g or 0, g or 0):
                self._push(other, Discovery(node, step, g, known.h))

    def _competes(self, node: Node) -> bool:
        """Tell whether a node must be taken before any with a higher priority."""
        return self.waits(node) if self._must_reopen else node not in self.taken

    def _push(self, node: Node, discovery: Discovery) -> None:
        self.found[node] = discovery
        heappush(self._heap, (discovery.priority, next(self._pushes), node))
        if node in self.taken:
            self._reopened.add(node)


class NewestFirst:
    """Any of the nodes found last is taken first.

    Unless nodes are marked when found, one that is still waiting can be found again, and moves to the top.
    """

    def __init__(self, neighbors: Neighbors, start: Node, marks_when_found: bool) -> None:
        self.found = {start: Discovery(None, 0)}
        self.taken: set[Node] = set()
        self._neighbors, self._marks_when_found = neighbors, marks_when_found
        self._stack = [start]

    def best(self) -> Node:
        while self._stack and self._stack[-1] in self.taken:
            self._stack.pop()
        return self._stack[-1] if self._stack else None

    def waits(self, node: Node) -> bool:
        return node in self.found and node not in self.taken

    def allows(self, node: Node) -> bool:
        return self.waits(node) and self.found[node].step == self.found[self.best()].step

    def take(self, node: Node, step: int, expand: bool = True) -> None:
        self.taken.add(node)
        marked = self.found if self._marks_when_found else self.taken
        new = [other for other in self._neighbors(node) if other not in marked] if expand else []
        self.found.update(dict.fromkeys(new, Discovery(node, step)))
        self._stack += new


class Deepening:
    """Depth-first rounds that each begin at the start. Round n takes nothing more than n moves away.

    Searches differ in what they skip and in whether they expand the nodes at the limit, and the order of
    expansions does not show which path led to a node. So this allows whatever any of them might do.
    """

    def __init__(self, neighbors: Neighbors, start: Node) -> None:
        self.found = {start: Discovery(None, 0, 0)}  # g is the fewest moves known to lead there
        self.taken: set[Node] = set()
        self.round = 0
        self._neighbors, self._start = neighbors, start
        self._path: list[frozenset[Node]] = []  # the neighbours of each node that may be on the current path

    def best(self) -> Node:
        return self._start

    def waits(self, node: Node) -> bool:
        return node == self._start or any(node in neighbors for neighbors in self._path)

    def allows(self, node: Node) -> bool:
        return self.waits(node) and (self.found[node].g or 0) <= self.round

    def take(self, node: Node, step: int, expand: bool = True) -> None:
        self.taken.add(node)
        if node == self._start:
            self.round += 1
        while self._path and node not in self._path[-1]:
            self._path.pop()
        neighbors = tuple(self._neighbors(node)) if expand else ()
        self._path.append(frozenset(neighbors))
        moves = (self.found[node].g or 0) + 1
        for other in neighbors:
            if other not in self.found or moves < (self.found[other].g or 0):
                self.found[other] = Discovery(node, step, moves)


class BothEnds:
    """A breadth-first search from each end. They may take turns in any way, but both must take part."""

    def __init__(self, neighbors: Neighbors, start: Node, goal: Node) -> None:
        self.ends = [LowestFirst(neighbors, end, unit_cost) for end in (start, goal)]
        self.found = self.ends[0].found | self.ends[1].found
        self.taken: set[Node] = set()
        self._neighbors = neighbors
        self._met = start == goal

    def end_of(self, node: Node) -> LowestFirst:
        """Return the search that found a node."""
        from_start, from_goal = self.ends
        return from_start if node in from_start.found else from_goal

    def neglected(self) -> Node:
        """Return an end that has not begun, once the other has more than one node waiting."""
        for end, other in (self.ends, self.ends[::-1]):
            if not end.taken and len(other.found) - len(other.taken) > 1:
                return end.best()
        return None

    def best(self) -> Node:
        """There is none once the ends have met: from there on, only the path is judged."""
        bests = [self.neglected(), *(end.best() for end in self.ends)]
        return None if self._met else next((node for node in bests if node is not None), None)

    def waits(self, node: Node) -> bool:
        return node in self.found and node not in self.taken

    def allows(self, node: Node) -> bool:
        return self.end_of(node).allows(node) and self.neglected() in (None, node)

    def take(self, node: Node, step: int, expand: bool = True) -> None:
        end = self.end_of(node)
        end.take(node, step)
        self.taken.add(node)
        for other in self._neighbors(node):
            self.found.setdefault(other, end.found[other])
            self._met |= all(other in each.found for each in self.ends)
