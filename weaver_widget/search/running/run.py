"""One guarded run of a search, on a graph that notes what is asked of it."""

import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from functools import lru_cache
from itertools import islice
from time import monotonic
from types import FrameType
from typing import Any, NamedTuple, cast
from unicodedata import is_normalized

from ...words.graph import WordGraph
from ...words.spelling import normalise
from ..arguments import Search
from .guard import Failure, Guard
from .source import has_blanks

MOST_PATIENCE = 20_000_000  # lines: enough to compare every pair of a thousand words
_MOST_SECONDS = 30  # only a search that pauses between words gets here before a counted limit
_LONGEST_RESULT = 1_000_000

OnExpand = Callable[[str, tuple[str, ...], FrameType], None]


class Run(NamedTuple):
    result: object  # a tuple, if the search returned any kind of sequence
    expanded: tuple[str, ...]
    failure: Failure | None


@lru_cache(maxsize=8)
def _at_hand(graph: WordGraph) -> tuple[frozenset[str], dict[str, tuple[str, ...]]]:
    """Return the words, and a place for their neighbours: under the guard, every Python call is slow."""
    return frozenset(graph), {}


class WatchedGraph:
    """Stands in for a WordGraph. It can serve many runs, so that a search's own cache keeps working."""

    # Python reuses the id of a freed object, which would mislead a cache keyed by id(graph).
    _recent: deque["WatchedGraph"] = deque(maxlen=256)  # noqa: RUF012

    def __init__(self, graph: WordGraph) -> None:
        self._graph = graph
        self._meter: _Meter | None = None
        self._scanned = False
        self._words, self._neighbors = _at_hand(graph)
        self._recent.append(self)

    def neighbors(self, word: str) -> tuple[str, ...]:
        if type(word) is not str or word not in self._neighbors:
            word = normalise(word)
            self._neighbors[word] = self._graph.neighbors(word)
        found = self._neighbors[word]
        if self._meter:
            self._meter.expand(word, found, sys._getframe(1))
        return found

    def __contains__(self, word: object) -> bool:
        plain = type(word) is str and word.isalpha() and word.islower() and is_normalized("NFC", word)
        found = word in (self._words if plain else self._graph)
        if found and self._meter:
            self._meter.look_up(word)
        return found

    def __iter__(self) -> Iterator[str]:
        if self._meter and not self._scanned:
            # A search that works out the neighbours itself gives no sign of progress while it does.
            guard = self._meter.guard
            guard.patience = max(guard.patience, min(MOST_PATIENCE, 30 * len(self) ** 2))
        self._scanned = True
        return iter(self._graph)

    def __len__(self) -> int:
        return len(self._graph)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._graph, name)

    def __deepcopy__(self, memo: object = None) -> "WatchedGraph":
        return self

    __copy__ = __deepcopy__

    def __repr__(self) -> str:
        return repr(self._graph)


class _Meter:
    """Counts a run's expansions, and stops it when there are too many."""

    def __init__(self, guard: Guard, most: int, most_of_one: int, on_expand: OnExpand | None) -> None:
        self.guard, self.most, self.most_of_one, self.on_expand = guard, most, most_of_one, on_expand
        self.expanded: list[str] = []
        self.times: defaultdict[str, int] = defaultdict(int)
        self.looked_up: set[object] = set()
        self.deadline = monotonic() + _MOST_SECONDS

    def expand(self, word: str, found: tuple[str, ...], frame: FrameType) -> None:
        if self.times[word] >= self.most_of_one:
            self.guard.stop(frame, "circles", word=word, times=self.times[word])
        if len(self.expanded) >= self.most or self.guard.lines > MOST_PATIENCE or monotonic() > self.deadline:
            self.guard.stop(frame, "too_long", count=len(self.expanded), different=len(self.times))
        if self.on_expand:
            self.on_expand(word, found, frame)
        self.times[word] += 1
        self.expanded.append(word)
        self.guard.progress()

    def look_up(self, word: object) -> None:
        if word not in self.looked_up:
            self.looked_up.add(word)
            self.guard.progress()


def run_search(
    search: Search,
    graph: WatchedGraph,
    ends: tuple[str, str],
    guard: Guard,
    most_expansions: int,
    on_expand: OnExpand | None = None,
) -> Run:
    # Iterative deepening may rightly expand a word twice for every depth that a ladder could have.
    # An exercise with its blanks still in it is not worth that wait.
    most_of_one = 50 if has_blanks(search) else 2 * len(graph) + 1000
    meter = graph._meter = _Meter(guard, most_expansions, most_of_one, on_expand)
    try:
        result = guard.run(lambda: settled(search(cast(WordGraph, graph), *ends)))
    finally:
        graph._meter = None
    return Run(result, tuple(meter.expanded), guard.failure)


def settled(result: object) -> object:
    """Read a lazy result while the guard is still watching."""
    if isinstance(result, Iterable) and not isinstance(result, str | bytes | Set | Mapping):
        return tuple(islice(result, _LONGEST_RESULT))
    return result
