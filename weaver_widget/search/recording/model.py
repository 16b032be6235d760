"""What a search did, as plain values. The package's docstring explains moments, entries and routes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from heapq import heappop
from itertools import chain, islice
from typing import Literal, NamedTuple

from ..graphs.nodes import Ladder, Node

# Which item a container gives up next: its first, its last, heappop's, or the lowest by some number.
PopRule = Literal["first", "last", "heap", "lowest", "unknown"]


class Entry(NamedTuple):
    """One item in the frontier. A value is None where the search's variables do not say."""

    word: Node
    g: float | None = None
    h: float | None = None
    f: float | None = None
    priority: float | None = None  # what the frontier is ordered by, if that is none of the three
    parent: Node = None
    stale: bool = False  # its word is expanded already, or has a better entry


class Step(NamedTuple):
    """One expansion. ``frontier`` waited just before the word was taken; it is empty if none can be read."""

    word: Node
    g: float | None
    frontier: tuple[Entry, ...]
    parent: Node = None


class Route(NamedTuple):
    """One route to a node in the search tree. A better route to the same node is another Route."""

    word: Node
    previous: int | None  # the index of the route that this one extends
    moves: int
    from_goal: bool
    inferred: bool  # no variable holds this route


def nodes_back(routes: Sequence[Route], index: int | None) -> Iterator[Node]:
    """Yield a route's nodes, from its last to its root."""
    while index is not None:
        yield routes[index].word
        index = routes[index].previous


class Waiting(NamedTuple):
    """The entries in one container, in the container's own order."""

    indexes: Sequence[int]
    next_position: int | None  # of the entry that is taken next, if it comes from this container


class Rank(int):
    """Stands in for an entry's item, and compares as the item did."""

    index: int


class FrontierOrder(NamedTuple):
    """How the search chooses the next entry."""

    rule: PopRule
    ranks: Mapping[int, Rank]  # by entry, for the rules "heap" and "lowest"

    def arrange(self, waiting: Waiting) -> Iterable[int]:
        """Return a container's entries in the order that they would be taken."""
        if self.rule == "first":
            return waiting.indexes
        if self.rule == "last":
            return reversed(waiting.indexes)
        if self.rule == "heap":  # popped for real, since the heap's shape settles ties
            heap = list(map(self.ranks.__getitem__, waiting.indexes))
            return (heappop(heap).index for _ in waiting.indexes)
        rest = list(waiting.indexes)
        first = [] if waiting.next_position is None else [rest.pop(waiting.next_position)]
        return first + (sorted(rest, key=self.ranks.__getitem__) if self.rule == "lowest" else rest)


@dataclass(frozen=True)
class Frontiers:
    """The frontier at every moment. Entries are stored once, and are referred to by their index.

    Where a method takes ``from_goal``, True or False picks one end's frontier in a two-ended search.
    """

    variables: tuple[str, ...] = ()  # the names that it was read from; none if no frontier was found
    entries: Mapping[int, Entry] = field(default_factory=dict)
    stale_from: Mapping[int, int] = field(default_factory=dict)  # for an entry, the moment that it went stale
    order: FrontierOrder = field(default_factory=lambda: FrontierOrder("unknown", {}))
    held: Sequence[Sequence[Waiting]] = ((),)  # each moment's containers; the one in use comes first
    from_goal: frozenset[int] = frozenset()  # the entries whose routes begin at the goal

    @property
    def two_ended(self) -> bool:
        return 0 < len(self.from_goal) < len(self.entries)

    @property
    def ends_on_goal(self) -> bool:
        """Whether the goal had just been taken when the search ended."""
        return any(waiting.next_position is not None for waiting in self.held[-1])

    def indexes(self, moment: int, from_goal: bool | None = None) -> Iterator[int]:
        """Yield the entries that wait at a moment, the next one first."""
        indexes = chain.from_iterable(map(self.order.arrange, self.held[moment]))
        if from_goal is None:
            return indexes
        return (index for index in indexes if (index in self.from_goal) == from_goal)

    def at(self, moment: int, most: int | None = None, from_goal: bool | None = None) -> tuple[Entry, ...]:
        """Return the frontier at a moment, or just its first ``most`` entries."""
        return tuple(self._entry_at(moment, index) for index in islice(self.indexes(moment, from_goal), most))

    def size(self, moment: int, from_goal: bool | None = None) -> int:
        if from_goal is None:
            return sum(len(waiting.indexes) for waiting in self.held[moment])
        return sum(1 for _ in self.indexes(moment, from_goal))

    def stays(self) -> dict[int, range]:
        """Return the moments that each entry waited in."""
        first: dict[int, int] = {}
        last: dict[int, int] = {}
        for moment, containers in enumerate(self.held):
            for waiting in containers:
                last.update(dict.fromkeys(waiting.indexes, moment))
            # A dict keeps its order, so the entries that were never seen before are its last keys.
            newcomers = islice(reversed(last), len(last) - len(first))
            first.update(dict.fromkeys(newcomers, moment))
        return {index: range(first[index], end + 1) for index, end in last.items()}

    def _entry_at(self, moment: int, index: int) -> Entry:
        is_stale = index in self.stale_from and self.stale_from[index] <= moment
        return self.entries[index]._replace(stale=True) if is_stale else self.entries[index]


@dataclass(frozen=True)
class Recording:
    """The steps that were recorded: of a very long run, the first ones."""

    taken: tuple[Entry, ...] = ()  # one for each step
    frontiers: Frontiers = field(default_factory=Frontiers)
    routes: tuple[Route, ...] = ()
    step_routes: tuple[int | None, ...] = ()  # the route of each step's node
    # (moment, route) pairs: from that moment on, the route's node is drawn at the end of that route.
    placed: tuple[tuple[int, int], ...] = ()
    inferred: bool = False  # whether any step's route is inferred
    is_recursive: bool = False  # whether its calls take the place of a frontier
    starts_over: bool = False  # whether it begins again from the start, as iterative deepening does
    priced: bool = False  # whether g counts Dijkstra's price of uncommon words
    own_costs: bool = False  # whether it may go by costs that are not the graph's
    is_not_a_search: bool = False  # as when the calls of neighbors only copy the graph to a table

    @property
    def follows_a_path(self) -> bool:
        """Whether the search is best understood by its current path."""
        return self.is_recursive or self.starts_over

    def step(self, index: int) -> Step:
        entry = self.taken[index]
        return Step(entry.word, entry.g, self.frontiers.at(index), entry.parent)

    def path(self, index: int) -> Ladder:
        """Return the nodes from the root to the one that a step expanded."""
        return tuple(nodes_back(self.routes, self.step_routes[index]))[::-1]

    def knows_path(self, index: int) -> bool:
        """Tell whether a step's path was read from the search, and not inferred."""
        route = self.step_routes[index]
        return route is not None and not self.routes[route].inferred
