"""One guarded run of a search, on a graph that notes what is asked of it."""

import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Set, Sized
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import islice
from types import FrameType
from typing import Any, NamedTuple, cast
from unicodedata import is_normalized

from ...words.graph import WordGraph
from ...words.spelling import normalise
from ..arguments import Search
from ..graphs.access import cost_of, heuristic_of, holds, label, nodes_of, unwrapped, words_of
from ..graphs.nodes import AnyGraph, EdgeCost, Heuristic, Ladder, Node
from .guard import Failure, Guard
from .source import has_blanks
from .tables import TableWatch
from .variables import items_scanned

MOST_PATIENCE = 20_000_000  # lines: enough to compare every pair of a thousand words
_LONGEST_RESULT = 1_000_000
_SIZE_OF_ENDLESS = 10_000
_SAMPLE = 64  # expansions between two looks at the lists that a search scans

# What it returns, unless that is None, is handed to the search in place of the neighbours.
OnExpand = Callable[[Node, Ladder, FrameType], Ladder | None]


class Run(NamedTuple):
    result: object  # a tuple, if the search returned any kind of sequence
    expanded: tuple[Node, ...]
    guard: Guard
    fills_a_table: bool = False  # and so the order of its expansions says nothing of the search

    @property
    def failure(self) -> Failure | None:
        return self.guard.failure


def size_of(graph: AnyGraph, *roots: Node) -> int:
    """Return the number of nodes, for setting limits by. A graph that cannot say may be endless."""
    real = unwrapped(graph)
    if isinstance(real, Sized):
        return len(real)
    return len(nodes_of(real, *roots, most=_SIZE_OF_ENDLESS) or ()) or _SIZE_OF_ENDLESS


@lru_cache(maxsize=8)
def _at_hand(graph: WordGraph) -> tuple[frozenset[str], dict[Node, Ladder]]:
    """Return the words, and a place for their neighbours: under the guard, every Python call is slow."""
    return frozenset(graph), {}


class WatchedGraph:
    """Stands in for any graph. It can serve many runs, so that a search's own cache keeps working."""

    # Python reuses the id of a freed object, which would mislead a cache keyed by id(graph).
    _recent: deque["WatchedGraph"] = deque(maxlen=256)  # noqa: RUF012

    def __init__(self, graph: AnyGraph, cost: EdgeCost | None = None) -> None:
        self.__wrapped__: Any = graph
        self._meter: _Meter | None = None
        self._scanned = False
        self._cost, self._spelled = cost, words_of(graph) is not None
        self._words: frozenset[str] | None
        self._words, self._neighbors = _at_hand(graph) if type(graph) is WordGraph else (None, {})
        self._recent.append(self)

    def neighbors(self, word: Node) -> Ladder:
        try:
            found = self._neighbors[word]
        except (KeyError, TypeError):
            found = None
        if found is None:
            calls = self._meter.guard.calls if self._meter else 0
            word = normalise(word) if self._spelled else word
            found = self._neighbors[word] = tuple(self.__wrapped__.neighbors(word))
            if self._meter:
                self._meter.guard.calls = calls  # or its budget would depend on what was asked before
        return self._meter.expand(word, found, sys._getframe(1)) if self._meter else found

    @cached_property
    def cost(self) -> EdgeCost:
        return lru_cache(maxsize=100_000)(self._cost or cost_of(self.__wrapped__))

    @cached_property
    def heuristic(self) -> Heuristic:
        return heuristic_of(self.__wrapped__)

    def __contains__(self, word: object) -> bool:
        plain = type(word) is str and word.isalpha() and word.islower() and is_normalized("NFC", word)
        found = word in self._words if plain and self._words else holds(self.__wrapped__, word)
        if found and self._meter:
            self._meter.look_up(word)
        return found

    def __iter__(self) -> Iterator[Node]:
        if self._meter and not self._scanned:
            # A search that works out the neighbours itself gives no sign of progress while it does.
            guard = self._meter.guard
            guard.patience = max(guard.patience, min(MOST_PATIENCE, 30 * self._meter.size**2))
        self._scanned = True
        return iter(cast(Iterable[Node], self.__wrapped__))

    def __len__(self) -> int:
        return len(self.__wrapped__)

    def __bool__(self) -> bool:
        return True

    def __getitem__(self, key: Any) -> Any:
        return self.__wrapped__[key]

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__wrapped__, name)

    def __deepcopy__(self, memo: object = None) -> "WatchedGraph":
        return self

    __copy__ = __deepcopy__

    def __repr__(self) -> str:
        return repr(self.__wrapped__)


class _Meter:
    """Counts a run's expansions, and stops it when there are too many."""

    def __init__(
        self,
        graph: AnyGraph,
        size: int,
        guard: Guard,
        most: int,
        most_of_one: int,
        on_expand: OnExpand | None,
    ) -> None:
        self.graph, self.size, self.guard = graph, size, guard
        self.most, self.most_of_one, self.on_expand = most, most_of_one, on_expand
        self.expanded: list[Node] = []
        self.times: defaultdict[Node, int] = defaultdict(int)
        self.looked_up: set[object] = set()
        self.tables: TableWatch | None = None

    def expand(self, word: Node, found: Ladder, frame: FrameType) -> Ladder:
        times = self.times[word]
        if times >= self.most_of_one:
            self.guard.stop(frame, "circles", word=label(self.graph, word), times=times)
        if len(self.expanded) >= self.most or self.guard.lines > MOST_PATIENCE:
            self.guard.stop(frame, "too_long", count=len(self.expanded), different=len(set(self.expanded)))
        if not self.expanded:
            with self.guard.paused():
                self.tables = TableWatch(self.guard.students_frames(frame), word, found)
        elif len(self.expanded) % _SAMPLE == 0:
            with self.guard.paused(), suppress(Exception):  # from an object's own attributes
                self.guard.comparisons += _SAMPLE * len(found) * items_scanned(frame)
        instead = self.on_expand(word, found, frame) if self.on_expand else None
        if not times:
            self.guard.depth += 2  # with one from the graph's size: a call, a helper and a generator a node
        self.times[word] += 1
        self.expanded.append(word)
        self.guard.progress()
        return found if instead is None else instead

    def look_up(self, word: object) -> None:
        if word not in self.looked_up:
            self.looked_up.add(word)
            self.guard.depth += 2
            self.guard.progress()


def run_search(
    search: Search,
    graph: WatchedGraph,
    ends: tuple[Node, Node],
    guard: Guard,
    most_expansions: int,
    on_expand: OnExpand | None = None,
) -> Run:
    size = size_of(graph, ends[0])
    guard.depth += size
    # Iterative deepening may rightly expand a word twice for every depth that a ladder could have.
    # An exercise with its blanks still in it is not worth that wait.
    most_of_one = 50 if has_blanks(search) else 2 * size + 1000
    meter = graph._meter = _Meter(graph, size, guard, most_expansions, most_of_one, on_expand)
    try:
        result = guard.run(lambda: settled(search(graph, *ends), guard))
    finally:
        graph._meter = None
    fills_a_table = meter.tables is not None and meter.tables.is_filled(meter.times, graph._neighbors)
    return Run(result, tuple(meter.expanded), guard, fills_a_table)


def is_sequence(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Set | Mapping)


def settled(result: Any, guard: Guard) -> object:
    """Read a lazy result while the guard is still watching."""
    if not is_sequence(result):
        return result
    items = tuple(islice(result, _LONGEST_RESULT + 1))
    if len(items) > _LONGEST_RESULT:
        guard.stop(None, "huge", count=_LONGEST_RESULT)
    return items
