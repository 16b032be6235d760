"""Following a running search's own variables, without its help."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from types import CodeType, FrameType
from typing import Any

from ...words.graph import WordGraph
from .containers import container_of, is_number, read

_COST_NAME = re.compile(r"g|gs|g_\w+|best(_g)?|\w*cost\w*|dist(ance)?s?|depths?|moves")
_MOST_ENTRIES = 30_000
_MOST_WORK = 15_000_000  # items compared: a couple of seconds


@dataclass
class Entry:
    """One stay on the frontier. It is there after step ``added``, and gone after step ``removed``."""

    word: str
    added: int
    parent: str | None
    removed: int | None = None
    priority: tuple[float, ...] = ()
    moves: int | None = None
    cost: float | None = None


@lru_cache(maxsize=256)
def _frontier_names(code: CodeType) -> tuple[str, ...]:
    """``frontier`` and its kin: a two-ended search has two, and a layered one a ``next_frontier``."""
    names = dict.fromkeys((*code.co_varnames, *code.co_cellvars, *code.co_freevars))
    return () if code.co_name.startswith("<") else tuple(name for name in names if "frontier" in name.lower())


class Recorder:
    """Notes what joins and leaves the frontier at each step, a step being one call of ``neighbors``.

    The frontier is read when it is fullest: just before the next word is taken off. Which lines take words
    off is learned by seeing it shrink.
    """

    def __init__(self, graph: WordGraph) -> None:
        self.entries: list[Entry] = []
        self.names: dict[str, None] = {}
        self.ordered = True
        self.gave_up_at: int | None = None
        self._graph = graph
        self._step = 0
        self._due = True
        self._work = 0
        self._frames: dict[CodeType, FrameType] = {}
        self._taking_lines: set[tuple[str, int]] = set()
        self._last_line, self._last_size = ("", 0), 0
        self._items: list[Any] = []
        self._live: defaultdict[int, deque[Entry]] = defaultdict(deque)
        self._pairs: dict[tuple[float, str], tuple[float, str]] = {}
        self._fresh: tuple[str, ...] = ()
        self._found_by: dict[str, str] = {}

    def follows(self, frame: FrameType) -> bool:
        return self.gave_up_at is None and bool(_frontier_names(frame.f_code))

    def see(self, frame: FrameType, event: str) -> None:
        if self.gave_up_at is not None:
            return
        self._frames[frame.f_code] = frame
        size = sum(map(len, self._containers().values()))
        # By instruction: from Python 3.12, a comprehension's loop revisits the line that took the word.
        line = (frame.f_code.co_name, frame.f_lasti)
        if size < self._last_size:
            self._taking_lines.add(self._last_line)
        if self._step == 0:
            if size > self._last_size:
                self._read()
        elif self._due and line in self._taking_lines:
            self._read()
        self._last_line, self._last_size = line, size
        if event == "return" and len(self._frames) > 1:
            del self._frames[frame.f_code]
            self._last_size = 0

    def expand(self, word: str, found: tuple[str, ...]) -> None:
        self.finish_step()
        self._step, self._due, self._fresh = self._step + 1, True, found
        self._found_by.update(dict.fromkeys(found, word))

    def finish_step(self) -> None:
        if self._due and self.gave_up_at is None:
            self._read()

    def _containers(self) -> dict[int, Collection[Any]]:
        found = {}
        for code, frame in self._frames.items():
            variables = frame.f_locals
            for name in _frontier_names(code):
                if (container := container_of(variables.get(name))) is not None:
                    found[id(container)] = container
                    self.names[name] = None
        return found

    def _read(self) -> None:
        self._due = False
        containers = self._containers().values()
        self.ordered &= not any(isinstance(container, set | frozenset) for container in containers)
        try:
            items = [item for container in containers for item in self._contents(container)]
            self._record(items, by_priority=not any(isinstance(part, deque) for part in containers))
        except Exception:  # an item's own __eq__ or property may raise, which is no fault of the search
            self.gave_up_at = 0
        if len(self.entries) > _MOST_ENTRIES or self._work > _MOST_WORK:
            self.gave_up_at = self._step

    def _contents(self, container: Collection[Any]) -> Collection[Any]:
        if isinstance(container, dict):  # {word: priority}; equal pairs must be one object to be recognised
            pairs = ((value, word) if is_number(value) else word for word, value in container.items())
            return [self._pairs.setdefault(pair, pair) for pair in pairs]
        return container

    def _record(self, items: list[Any], by_priority: bool) -> None:
        before, after = _without_common_run(self._items, items)
        self._work += len(after) + len(items) // 8
        ids = list(map(id, after))
        change = _changes(list(map(id, before)), ids)
        for key, count in change.items():
            for _ in range(min(-count, len(self._live[key]))):
                self._live[key].popleft().removed = self._step
        costs = self._costs()
        for item in compress(after, map(change.__contains__, ids)):
            if change[id(item)] > 0:
                change[id(item)] -= 1
                self._add(item, costs, by_priority)
        self._items = items  # also keeps them alive, and so their ids unique

    def _add(self, item: object, costs: dict[object, object], by_priority: bool) -> None:
        reading = read(item, self._graph, self._fresh)
        if reading is None:
            return
        cost = getattr(item, "g", costs.get(reading.word))
        entry = Entry(
            reading.word,
            self._step,
            self._found_by.get(reading.word),
            priority=reading.priority if by_priority else (),
            moves=reading.moves,
            cost=cost if is_number(cost) else None,
        )
        self.entries.append(entry)
        self._live[id(item)].append(entry)

    def _costs(self) -> dict[object, object]:
        """Return the search's own table of g, if it has one by a usual name."""
        for frame in self._frames.values():
            for name, value in frame.f_locals.items():
                if isinstance(value, dict) and _COST_NAME.fullmatch(name):
                    return value
        return {}


def _changes(before: list[int], after: list[int]) -> dict[int, int]:
    """Return how many more, or fewer, there are of each number whose count has changed."""
    old, new = set(before), set(after)
    if len(old) == len(before) and len(new) == len(after):
        return {number: 1 if number in new else -1 for number in old ^ new}
    had, has = Counter(before), Counter(after)
    return {number: has[number] - had[number] for number, _ in had.items() ^ has.items()}


def _without_common_run(old: list[Any], new: list[Any]) -> tuple[list[Any], list[Any]]:
    """Drop what a queue or a stack left untouched, which comparing whole slices finds quickly."""
    if len(old) > 64 and new:
        for taken in range(1, 9):
            if old[taken] is new[0] and old[taken:] == new[: len(old) - taken]:
                return old[:taken], new[len(old) - taken :]
        kept = len(old) - 32
        if old[0] is new[0] and old[:kept] == new[:kept]:
            return old[kept:], new[kept:]
    return old, new
