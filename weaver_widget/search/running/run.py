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
from ..graphs.access import nodes_of
from ..graphs.nodes import EdgeCost, Heuristic, Ladder, Node
from ..graphs.problem import Problem
from .graph_copies import CopyDetector
from .guard import Failure, Guard
from .source import has_blanks
from .variables import items_scanned

MAX_LINES = 20_000_000  # in a whole run: enough to compare every pair of a thousand words
_MAX_DEEPENING = 200_000  # expansions, after which the limit is no longer raised for iterative deepening
_LONGEST_RESULT = 1_000_000
_SIZE_IF_UNKNOWN = 10_000
_SAMPLE_INTERVAL = 64  # expansions between two measurements of the lists that a search scans
_MEGABYTES_PER_NODE = 0.001  # for what is noted here of each node: its neighbours, their costs, and a count

OnExpand = Callable[[Node, Ladder, FrameType], None]  # is given the node, its neighbours and the caller


class Run(NamedTuple):
    result: object  # a tuple, if the search returned any kind of sequence
    expanded: tuple[Node, ...]
    guard: Guard
    copies_graph: bool = False  # if so, the order of its expansions says nothing of the search

    @property
    def failure(self) -> Failure | None:
        return self.guard.failure


def size_of(problem: Problem, *roots: Node) -> int:
    """Return the number of nodes, for setting limits by. A graph that cannot say may be endless."""
    if isinstance(problem.graph, Sized):
        return len(problem.graph)
    return len(nodes_of(problem.graph, *roots, most=_SIZE_IF_UNKNOWN) or ()) or _SIZE_IF_UNKNOWN


@lru_cache(maxsize=8)
def _word_cache(graph: WordGraph) -> tuple[frozenset[str], dict[Node, Ladder]]:
    """Return the words, and a place for their neighbours: under the guard, every Python call is slow."""
    return frozenset(graph), {}


class WatchedGraph:
    """Stands in for any graph. It can serve many runs, so that a search's own cache keeps working."""

    # Python reuses the id of a freed object, which would mislead a cache keyed by id(graph).
    _recent: deque["WatchedGraph"] = deque(maxlen=256)  # noqa: RUF012

    def __init__(self, problem: Problem) -> None:
        graph = problem.graph
        self.__wrapped__: Any = graph
        self.cost_was_read = self.heuristic_was_read = False  # in any run so far
        self._problem = problem
        self._counter: _Counter | None = None
        self._was_iterated = False
        # Where the graph gives a list, a set or a dict, so must this: the search may sort it, for example.
        self._mutable_answers: dict[Node, Any] = {}
        self._words: frozenset[str] | None
        self._words, self._neighbors = _word_cache(graph) if type(graph) is WordGraph else (None, {})
        self._recent.append(self)

    def neighbors(self, word: Node) -> Any:
        try:
            found = self._neighbors[word]
        except (KeyError, TypeError):
            found = None
        if found is None:
            calls = self._counter.guard.calls if self._counter else 0
            word = word if self._problem.words is None else normalise(word)
            answer = self.__wrapped__.neighbors(word)
            if isinstance(answer, list | set | dict):
                answer = self._mutable_answers[word] = answer.copy()
            found = self._neighbors[word] = tuple(answer)
            if self._counter:  # a run's work must not depend on what earlier runs have cached
                self._counter.guard.calls = calls
        if self._counter:
            self._counter.expand(word, found, sys._getframe(1))
        return self._mutable_answers[word].copy() if word in self._mutable_answers else found

    @cached_property
    def cost(self) -> EdgeCost:
        self.cost_was_read = True
        return lru_cache(maxsize=100_000)(self._cost)

    def _cost(self, a: Node, b: Node) -> float:
        if b not in self._neighbors.get(a, ()) and hasattr(self.__wrapped__, "cost"):
            self.__wrapped__.cost(a, b)  # so that a pair with no edge is refused, as in a direct call
        return self._problem.cost(a, b)

    @cached_property
    def heuristic(self) -> Heuristic:
        self.heuristic_was_read = True
        return self._problem.heuristic

    def __contains__(self, word: object) -> bool:
        plain = type(word) is str and word.isalpha() and word.islower() and is_normalized("NFC", word)
        found = word in self._words if plain and self._words else self._problem.holds(word)
        if found and self._counter:
            self._counter.look_up(word)
        return found

    def __iter__(self) -> Iterator[Node]:
        if self._counter and not self._was_iterated:
            # A search may compare every pair of nodes to find the edges, and shows no progress meanwhile.
            guard = self._counter.guard
            guard.max_idle_lines = max(guard.max_idle_lines, min(MAX_LINES, 30 * self._counter.size**2))
        self._was_iterated = True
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


class _Counter:
    """Counts a run's expansions, and stops it when there are too many."""

    def __init__(
        self,
        problem: Problem,
        size: int,
        guard: Guard,
        max_expansions: int,
        max_per_node: int,
        on_expand: OnExpand | None,
        allows_deepening: bool,
    ) -> None:
        self.allows_deepening = allows_deepening
        self.problem, self.size, self.guard = problem, size, guard
        self.max_expansions, self.max_per_node, self.on_expand = max_expansions, max_per_node, on_expand
        self.expanded: list[Node] = []
        self.times: defaultdict[Node, int] = defaultdict(int)
        self.looked_up: set[object] = set()
        self.copies: CopyDetector | None = None

    def expand(self, word: Node, found: Ladder, frame: FrameType) -> None:
        times = self.times[word]
        if times >= self.max_per_node:
            self.guard.stop(frame, "circles", word=self.problem.label(word), times=times)
        if len(self.expanded) == self.max_expansions < _MAX_DEEPENING and self._is_deepening():
            self.max_expansions *= 2
        if len(self.expanded) >= self.max_expansions or self.guard.lines > MAX_LINES:
            self.guard.stop(frame, "too_long", count=len(self.expanded), different=len(set(self.expanded)))
        if not self.expanded:
            with self.guard.paused():
                self.copies = CopyDetector(self.guard.students_frames(frame), word, found)
        elif len(self.expanded) % _SAMPLE_INTERVAL == 0:
            with self.guard.paused(), suppress(Exception):  # from an object's own attributes
                self.guard.comparisons += _SAMPLE_INTERVAL * len(found) * items_scanned(frame)
        if self.on_expand:
            self.on_expand(word, found, frame)
        if not times:
            # A recursion may go three calls deep for each node. run_search has allowed for one of them.
            self.guard.max_depth += 2
            self.guard.allow_memory(_MEGABYTES_PER_NODE)
        self.times[word] += 1
        self.expanded.append(word)
        self.guard.progress()

    def _is_deepening(self) -> bool:
        """Tell whether the run's second half expanded all that its first half did, and got further.

        A search that forgets where it has been may do that too, but it returns to the start far more often
        than once or twice for each depth.
        """
        if not self.allows_deepening:
            return False
        half = len(self.expanded) // 2
        got_further = set(self.expanded[:half]) < set(self.expanded[half:])
        return got_further and self.times[self.expanded[0]] <= 2 * len(self.times)

    def look_up(self, word: object) -> None:
        """Count ``word in graph`` as progress, for a search that works out the neighbours itself."""
        if word not in self.looked_up:
            self.looked_up.add(word)
            self.guard.max_depth += 2
            self.guard.progress()


def run_search(
    search: Search,
    graph: WatchedGraph,
    ends: tuple[Node, Node],
    guard: Guard,
    max_expansions: int,
    on_expand: OnExpand | None = None,
    allows_deepening: bool = False,
) -> Run:
    """Call the search from one end to the other under the guard. What goes wrong ends up in ``failure``.

    Iterative deepening rightly repeats itself: it takes 10,000 expansions to cross an open grid of 200 cells.
    With ``allows_deepening``, a search that behaves so may go on past ``max_expansions``.
    """
    size = size_of(graph._problem, ends[0])
    guard.max_depth += size
    # Iterative deepening may rightly expand a word twice for every depth that a ladder could have.
    # An exercise with its blanks still in it is not worth that wait.
    max_per_node = 50 if has_blanks(search) else 2 * size + 1000
    counter = _Counter(graph._problem, size, guard, max_expansions, max_per_node, on_expand, allows_deepening)
    graph._counter = counter
    try:
        result = guard.run(lambda: read_result(search(graph, *ends), guard))
    finally:
        graph._counter = None
    copies_graph = counter.copies is not None and counter.copies.found_a_copy(counter.times, graph._neighbors)
    return Run(result, tuple(counter.expanded), guard, copies_graph)


def is_sequence(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Set | Mapping)


def read_result(result: Any, guard: Guard) -> object:
    """Read a lazy result while the guard is still watching."""
    if not is_sequence(result):
        return result
    items = tuple(islice(result, _LONGEST_RESULT + 1))
    if len(items) > _LONGEST_RESULT:
        guard.stop(None, "huge", count=_LONGEST_RESULT)
    return items
