"""Telling whether a search of a given design could have made a student's run.

The student's tie-breaks are unknown, so the design is not run on its own. It is told which node the student
expanded next, and fits as long as that node is among those that it could have taken.
"""

from bisect import insort
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from math import isclose
from operator import lt
from typing import Any, Literal, NamedTuple

from ..graphs.nodes import Ladder, Node
from ..graphs.problem import Problem
from .cases import path_cost


class Observed(NamedTuple):
    """What a student's search did on one case."""

    problem: Problem
    start: Node
    goal: Node
    expanded: Sequence[Node]
    ending: Literal["returned", "cut_short", "stuck"]  # stuck: in a loop that expands nothing
    path: Ladder | None = None


@dataclass(frozen=True)
class Design:
    """A search with one frontier. The defaults are those of a right Dijkstra."""

    takes: Literal["lowest", "highest", "newest", "first_node"] = "lowest"
    g_weight: float = 1  # in the priority
    h_weight: float = 0
    h_from: Literal["neighbor", "current"] = "neighbor"
    h_to: Literal["goal", "start"] = "goal"
    next_g: Literal["g + cost", "g - cost", "g + 1", "priority + cost", "cost"] = "g + cost"
    adds_again: Callable[[float, float], bool] = lt  # a node that it knows, given the new and the old g
    marks_start: bool = True
    stops_when_found: bool = False  # rather than when the goal is taken
    parent: Literal["best", "first", "latest"] = "best"  # which of a node's routes is returned
    # What it does on taking an entry whose node has since got another g, or has been expanded.
    # "replaced" is for a frontier with one entry for each node.
    outdated: Literal["uses_new_g", "uses_own_g", "skips_stale", "skips_expanded", "replaced"] = "uses_new_g"
    # A list's own method that it uses on its heap, and what follows the priority in an item there.
    list_method: Literal["append", "pop()", "pop(0)"] | None = None
    tie_break: Literal["node", "g", "h", "counter"] = "node"


class _Entry(NamedTuple):
    node: Node
    parent: Node
    step: int  # in which it was added; 0 for the start
    g: float  # as the search counts it, rightly or not
    paid: float  # what its route really costs
    h: float = 0
    priority: Any = 0


def fits(design: Design, run: Observed) -> bool:
    """Tell whether a search of this design could have expanded the same nodes and ended the same way."""
    try:
        search = _Simulation(design, run)
        for step, node in enumerate(run.expanded, 1):
            if search.has_ended() or not search.expand(node, step):
                return False
        return search.ends_like_the_run()
    except TypeError:  # the design compares nodes that cannot be compared, so it would have raised
        return False


class _Heap:
    """Gives out any entry that ties for the lowest priority."""

    def __init__(self, is_skipped: Callable[[_Entry], bool]) -> None:
        self._is_skipped = is_skipped
        self._priorities: list[Any] = []
        self._tied: dict[Any, defaultdict[Node, list[_Entry]]] = {}

    def add(self, entry: _Entry) -> None:
        key = round(entry.priority, 9) if isinstance(entry.priority, float) else entry.priority
        if key not in self._tied:
            self._tied[key] = defaultdict(list)
            heappush(self._priorities, key)
        insort(self._tied[key][entry.node], entry, key=lambda each: each.g)  # of a node's own, the best first

    def take(self, node: Node) -> _Entry | None:
        while self._priorities:
            tied = self._tied[self._priorities[0]]
            entries = tied.get(node, [])
            while entries:
                if not self._is_skipped(entry := entries.pop(0)):
                    return entry
            if not all(self._is_skipped(entry) for entries in tied.values() for entry in entries):
                return None
            del self._tied[heappop(self._priorities)]
        return None

    def is_empty(self) -> bool:
        return self.take(None) is None and not self._priorities


class _MisusedHeap:
    """A list that is only partly handled as a heap. What it gives out depends on the whole of each item."""

    def __init__(self, is_skipped: Callable[[_Entry], bool], design: Design) -> None:
        self._is_skipped, self._design = is_skipped, design
        self._items: list[tuple[Any, ...]] = []
        self._counter = count()

    def add(self, entry: _Entry) -> None:
        age = next(self._counter)
        second = {"node": entry.node, "g": entry.g, "h": entry.h, "counter": age}[self._design.tie_break]
        item = (entry.priority, second, entry.node, age, entry)
        if self._design.list_method == "append":
            self._items.append(item)
        else:
            heappush(self._items, item)

    def take(self, node: Node) -> _Entry | None:
        while self._items:
            if not self._is_skipped(entry := self._pop()):
                return entry if entry.node == node else None
        return None

    def is_empty(self) -> bool:
        return all(self._is_skipped(item[-1]) for item in self._items)

    def _pop(self) -> _Entry:
        method = self._design.list_method
        item = (
            heappop(self._items) if method == "append" else self._items.pop(0 if method == "pop(0)" else -1)
        )
        entry: _Entry = item[-1]
        return entry


class _Simulation:
    def __init__(self, design: Design, run: Observed) -> None:
        self.design, self.problem, self.run = design, run.problem, run
        self.latest: dict[Node, _Entry] = {}  # the search's table of g
        self.routes: dict[Node, _Entry] = {}  # its table of parents
        self.taken: dict[Node, _Entry] = {}
        self.frontier = (
            _MisusedHeap(self._is_skipped, design) if design.list_method else _Heap(self._is_skipped)
        )
        self._add(_Entry(run.start, run.start, 0, 0, 0))
        if not design.marks_start:
            self.latest.clear()
            self.routes.clear()

    def has_ended(self) -> bool:
        goal = self.run.goal
        return goal in self.taken or (self.design.stops_when_found and goal in self.latest)

    def expand(self, node: Node, step: int) -> bool:
        """Return False if the node is not one that the search could take now."""
        entry = self._take(node)
        if entry is None:
            return False
        for neighbor in self.problem.graph.neighbors(node):
            cost = self.problem.cost(node, neighbor)
            self._find(_Entry(neighbor, node, step, self._next_g(entry, cost), entry.paid + cost))
        return True

    def ends_like_the_run(self) -> bool:
        run = self.run
        if run.ending == "cut_short":
            return True
        if run.ending == "returned" and run.path is None:
            return run.goal not in self.latest and self.frontier.is_empty()
        if not self.has_ended() and (self.design.stops_when_found or not self._take(run.goal)):
            return False
        path = self._path()
        if run.path is None or self.design.parent != "best":
            return path == run.path
        # Tied routes are equally right. A search may carry each route along, or follow the parents back.
        carried = self.taken.get(run.goal) or self.routes[run.goal]
        costs = [carried.paid, *([path_cost(path, self.problem.cost)] if path else [])]
        return any(isclose(path_cost(run.path, self.problem.cost), cost) for cost in costs)

    def _take(self, node: Node) -> _Entry | None:
        entry = self.frontier.take(node)
        if entry is None:
            return None
        self.taken[node] = entry
        if self.design.outdated == "skips_expanded" and self.design.parent == "best" and entry.step:
            self.routes[node] = entry  # with a closed set, a node gets its parent when it is taken
        if self.design.outdated == "uses_new_g":
            return self.latest.get(node, entry)._replace(priority=entry.priority)
        return entry

    def _next_g(self, entry: _Entry, cost: float) -> float:
        match self.design.next_g:
            case "g + cost":
                return entry.g + cost
            case "g - cost":
                return entry.g - cost
            case "g + 1":
                return entry.g + 1
            case "priority + cost":
                return float(entry.priority + cost)
            case "cost":
                return cost

    def _find(self, entry: _Entry) -> None:
        is_taken = entry.node in self.taken
        if is_taken and self.design.outdated == "skips_expanded":
            return
        known = self.latest.get(entry.node)
        if known is None or self.design.adds_again(entry.g, known.g):
            self._add(entry)
        if self.design.parent == "latest" and not is_taken:
            self.routes[entry.node] = entry

    def _add(self, entry: _Entry) -> None:
        design = self.design
        if design.h_weight:
            source = entry.node if design.h_from == "neighbor" else entry.parent
            target = self.run.goal if design.h_to == "goal" else self.run.start
            entry = entry._replace(h=self.problem.heuristic(source, target))
        score = design.g_weight * entry.g + design.h_weight * entry.h
        priorities = {"lowest": score, "highest": -score, "newest": -entry.step, "first_node": entry.node}
        entry = self.latest[entry.node] = entry._replace(priority=priorities[design.takes])
        if design.parent != "first" or entry.node not in self.routes:
            self.routes[entry.node] = entry
        self.frontier.add(entry)

    def _is_skipped(self, entry: _Entry) -> bool:
        latest = self.latest.get(entry.node, entry)
        if self.design.outdated == "replaced":
            return entry is not latest
        if self.design.outdated == "skips_stale":
            return entry.g > latest.g and entry.node != self.run.goal  # the goal test comes first
        return self.design.outdated == "skips_expanded" and entry.node in self.taken

    def _path(self) -> Ladder | None:
        """Follow the parents back from the goal. Return None if they go in a circle."""
        path = [self.run.goal]
        while (entry := self.routes.get(path[-1])) and entry.step:
            if len(path) > len(self.routes):
                return None
            path.append(entry.parent)
        return tuple(reversed(path))
