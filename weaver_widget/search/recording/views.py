"""What waits in each container that may be the frontier, and where in it the next word is."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Set
from itertools import compress, count, repeat
from operator import is_
from typing import Any, NamedTuple

from ..graphs.nodes import Node
from .containers import USUAL_NAME
from .items import Items
from .notes import View
from .takes import Take, begins_with

_SMALL = 200  # a larger container is looked at only if it has a usual name, or has been in use


class _Last(NamedTuple):
    container: Any
    view: View
    items: list[Any]
    passed: int  # how many items a loop has been through


class Viewer:
    """Follows every container, until it proves only to remember words."""

    def __init__(self, items: Items) -> None:
        self._items, self._serials = items, count()
        self._last: dict[int | str, _Last] = {}  # by container, and by name for one that is made anew
        self._in_use: set[str] = set()
        self._memories: set[str] = set()

    def views(self, variables: Iterable[tuple[str, Any]], takes: dict[int, Take], word: Node) -> list[View]:
        names, containers = defaultdict(list), {}
        for name, container in variables:
            names[id(container)].append(name)
            containers[id(container)] = container
        # A level that is handed on to another variable has lost nothing.
        takes = {key: take for key, take in takes.items() if key in names and id(take.replaced) not in names}
        gave = {key for key in takes if word in self._items.fields(takes[key].item).values()}
        self._in_use.update(name for key in gave for name in names[key])
        now = [
            self._taken_from(container, names[key], takes[key])
            if key in gave
            else self._held_in(container, names[key], word, takes.get(key), may_loop=not gave)
            for key, container in containers.items()
            if self._may_be_frontier(container, names[key])
        ]
        self._last = {name: last for last in now for name in last.view.names}
        self._last |= {id(last.container): last for last in now}
        return [last.view for last in now]

    def is_memory(self, view: View) -> bool:
        return self._in_use.isdisjoint(view.names) and not self._memories.isdisjoint(view.names)

    def _may_be_frontier(self, container: Any, names: list[str]) -> bool:
        is_likely = len(container) <= _SMALL and not isinstance(container, tuple)
        is_likely = is_likely or names[0] in self._last or any(map(USUAL_NAME.search, names))
        return not self._in_use.isdisjoint(names) or (is_likely and self._memories.isdisjoint(names))

    def _taken_from(self, container: Any, names: list[str], take: Take) -> _Last:
        items = list(take.before)
        view = self._view(container, names, items)
        view = view._replace(at=take.at, rules=take.rules, spelled=take.spelled, was_taken=True)
        return _Last(container, view, items, 0)

    def _held_in(
        self, container: Any, names: list[str], word: Node, take: Take | None, may_loop: bool
    ) -> _Last:
        """A word that was not taken is reached by a loop, or is taken only after its expansion."""
        last, same = self._last_of(container, names), self._last.get(id(container))
        gave = [] if last is None or last.view.at is None else [last.items[last.view.at]]
        items, passed = list(container), same.passed if same else 0
        if not begins_with(items[passed - 1 : passed], gave):
            passed = 0  # its front has been cut off
        items = items[passed:]
        view = self._view(container, names, items)
        if not may_loop and not self._in_use.isdisjoint(names):
            return _Last(container, view, items, passed)  # the other end of a two-ended search

        holds = (word in self._items.all[index].fields.values() for index in view.indexes)
        at = next(compress(count(), holds), None)
        in_turn = not isinstance(container, dict) and all(map(self._is_expanded, view.indexes[: at or 0]))
        keeps_old_words = (in_turn and at) or (gave and any(map(is_, items, repeat(gave[0]))))
        if (keeps_old_words and not passed) or (at is not None and not may_loop):
            self._memories.update(names)
        view = view._replace(at=at, spelled=take.spelled if take else None)
        if at is None or not in_turn:
            return _Last(container, view, items, passed if at is None else 0)
        if same and same.view.at is None:  # it has waited for its turn, as the next level does
            self._in_use.update(names, same.view.names)
        view = view._replace(indexes=view.indexes[at:], at=0, rules=view.rules | {"first"})
        return _Last(container, view, items[at:], passed + at + 1)

    def _last_of(self, container: Any, names: list[str]) -> _Last | None:
        return self._last.get(id(container)) or self._last.get(names[0])

    def _view(self, container: Any, names: list[str], items: list[Any]) -> View:
        same = self._last.get(id(container))
        serial = same.view.serial if same else next(self._serials)
        indexes = self._indexes(items, self._last_of(container, names))
        return View(names, serial, not isinstance(container, Set | dict), indexes)

    def _is_expanded(self, index: int) -> bool:
        return not self._items.expanded.isdisjoint(self._items.all[index].fields.values())

    def _indexes(self, items: list[Any], last: _Last | None) -> "array[int]":
        """Return an index for each item: the one that it had, if it was there at the last moment."""
        old, indexes = (last.items.copy(), array("H", last.view.indexes)) if last else ([], array("H"))
        if last and last.view.at is not None:
            del old[last.view.at], indexes[last.view.at]
        improved = self._items.improved
        kept = len(old) if not improved and begins_with(items, old) else 0  # as in a queue or a stack
        earlier = dict(zip(map(id, reversed(old[kept:])), reversed(indexes[kept:]), strict=True))
        earlier |= dict.fromkeys(improved, -1)
        known = list(map(earlier.pop, map(id, items[kept:]), repeat(-1)))
        for at in list(compress(count(), map((-1).__eq__, known))):
            known[at] = self._items.add(items[kept + at])
        return indexes[:kept] + array("H", known)
