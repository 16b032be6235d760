"""When each node is drawn at a new route in the search tree, and when each entry goes stale."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from ...graphs.nodes import Node
from ..identify.frontier import Frontier
from ..identify.tree import Tree

_State = tuple[Node, bool]  # a node, and whether it is reached from the goal: each end searches on its own


class Timeline:
    """Replays the pushes and expansions. A node's best entry is the one with the lowest ``priority``."""

    def __init__(self, frontier: Frontier, tree: Tree, priority: Sequence[float]) -> None:
        self.stale_from: dict[int, int] = {}  # for an entry, the moment that it went stale
        self._frontier, self._tree, self._priority = frontier, tree, priority
        self._places: dict[tuple[int, Node], int] = {}  # a route, by moment and node
        self._live: defaultdict[_State, list[int]] = defaultdict(list)  # the entries that are not stale
        self._expanded_at: dict[_State, float] = {}  # the lowest priority that each was expanded with
        for moment in range(len(frontier.held)):
            self._push_all(moment)
            if moment < len(tree.of_step):
                self._expand(moment)

    @property
    def placed(self) -> tuple[tuple[int, int], ...]:
        """The (moment, route) pairs, in order of time."""
        pairs = ((moment, route) for (moment, _), route in self._places.items())
        return tuple(sorted(pairs, key=lambda pair: pair[0]))

    @cached_property
    def _takes_the_best(self) -> bool:
        """Whether a better entry overtakes a worse one, as in a heap or a sorted list but not in a queue."""
        return self._frontier.rule in ("heap", "lowest") or self._frontier.takes_lowest(self._priority)

    @cached_property
    def _reopens(self) -> bool:
        """Whether the search ever takes a node from the frontier to expand it a second time."""
        nodes = [self._frontier.nodes[index] for index in self._frontier.taken if index is not None]
        return len(set(nodes)) < len(nodes)

    def _state(self, route: int) -> _State:
        return self._tree.routes[route].word, self._tree.routes[route].from_goal

    def _place(self, moment: int, route: int) -> None:
        self._places[moment, self._tree.routes[route].word] = route

    def _push_all(self, moment: int) -> None:
        for route in self._tree.discovered[moment]:
            self._place(moment, route)
        new = [index for index in self._frontier.joined.get(moment, ()) if index in self._tree.of_item]
        if any(self._live.get(self._state(self._tree.of_item[index])) for index in new):
            self._forget_replaced(moment, new)
        for index in new:
            self._push(moment, index)

    def _forget_replaced(self, moment: int, new: list[int]) -> None:
        """Forget the entries that were changed in place. They are gone, so they cannot go stale."""
        waiting = set[int]().union(*(each.indexes for each in self._frontier.held[moment]))
        for index in new:
            others = self._live[self._state(self._tree.of_item[index])]
            others[:] = filter(waiting.__contains__, others)

    def _push(self, moment: int, index: int) -> None:
        route = self._tree.of_item[index]
        state = self._state(route)
        if not self._tree.routes[route].moves and state in self._expanded_at:  # it starts over
            self._expanded_at.clear()
            self._live.clear()
        others = self._live[state]  # the node's other entries
        if self._is_too_late(index, state) or (others and self._overtakes(others[0], index)):
            self.stale_from[index] = moment
            return
        if others and self._overtakes(index, others[0]):
            self.stale_from |= dict.fromkeys(others, moment)
            others.clear()
        goes_first = not others or self._frontier.rule == "last"
        # Where a dict holds the routes, an inferred route must not move the node in the picture.
        if goes_first and not (self._tree.routes[route].inferred and self._tree.has_parent_dict):
            self._place(moment, route)
        others.append(index)

    def _overtakes(self, index: int, other: int) -> bool:
        return self._priority[index] < self._priority[other] and self._takes_the_best

    def _is_too_late(self, index: int, state: _State) -> bool:
        """An expanded node's entry is stale, unless it is better and the search reopens nodes."""
        if state not in self._expanded_at:
            return False
        return not (self._priority[index] < self._expanded_at[state] and self._reopens)

    def _expand(self, step: int) -> None:
        route, taken = self._tree.of_step[step], self._frontier.taken[step]
        if route is None:
            return
        state = self._state(route)
        self._place(step + 1 if step else 0, route)
        if taken is not None:
            priority = self._priority[taken]
            self._expanded_at[state] = min(priority, self._expanded_at.get(state, priority))
        self.stale_from |= dict.fromkeys(self._live.pop(state, ()), step + 1)
