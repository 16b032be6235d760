"""What a search did. A *moment* is a number of expansions made: step k lies between moments k - 1 and k."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import NamedTuple

from ..graphs.nodes import Node
from .containers import Order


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


class Way(NamedTuple):
    """One route to a word. A better route is another Way."""

    word: Node
    before: int | None  # the index of the Way that this one extends
    moves: int
    from_goal: bool
    inferred: bool  # no variable holds this route


@dataclass(frozen=True)
class Frontiers:
    """The frontier at every moment. Entries are stored once, and go by their index."""

    variables: tuple[str, ...]
    entries: dict[int, Entry]
    stale_from: dict[int, int]
    order: Order
    # For each moment and container: what it held, and where in it the next word was.
    held: tuple[tuple[tuple[Sequence[int], int | None], ...], ...]

    @property
    def ends_on_goal(self) -> bool:
        """Whether the goal had just been taken when the search ended."""
        return any(taken is not None for _, taken in self.held[-1])

    def indexes(self, moment: int) -> Iterator[int]:
        return chain.from_iterable(self.order.of(*container) for container in self.held[moment])

    def at(self, moment: int, most: int | None = None) -> tuple[Entry, ...]:
        return tuple(
            self.entries[index]._replace(stale=True)
            if self.stale_from.get(index, moment + 1) <= moment
            else self.entries[index]
            for index in islice(self.indexes(moment), most)
        )

    def size(self, moment: int) -> int:
        return sum(len(indexes) for indexes, _ in self.held[moment])

    def stays(self) -> dict[int, range]:
        """Return the moments that each entry waited in."""
        first: dict[int, int] = {}
        last: dict[int, int] = {}
        for moment, containers in enumerate(self.held):
            for indexes, _ in containers:
                last.update(dict.fromkeys(indexes, moment))
            first.update(dict.fromkeys(islice(reversed(last), len(last) - len(first)), moment))
        return {index: range(first[index], end + 1) for index, end in last.items()}


@dataclass(frozen=True)
class Recording:
    """The steps that could be followed: of a search that ran away, the first ones."""

    taken: tuple[Entry, ...] = ()  # one for each step
    frontiers: Frontiers = field(default_factory=lambda: Frontiers((), {}, {}, Order("unknown", {}), ((),)))
    ways: tuple[Way, ...] = ()
    placed: tuple[tuple[int, int], ...] = ()  # from this moment, this Way is its word's place in the tree
    inferred: bool = False  # whether the tree is
    priced: bool = False  # whether g counts Dijkstra's price of uncommon words
    own_costs: bool = False  # whether it may go by costs that are not the graph's
    unsearched: bool = False  # the calls of neighbors were no search, as when the graph is copied to a table

    def step(self, index: int) -> Step:
        entry = self.taken[index]
        return Step(entry.word, entry.g, self.frontiers.at(index), entry.parent)
