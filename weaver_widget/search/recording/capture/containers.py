"""What waits in each container, and where in it the node to expand is.

A container can supply that node in three ways:

    node = todo.pop()       it was just popped
    for node in level:      a loop over the container has reached it
    node = min(todo)        it is still there, and will be removed after its expansion

Copying a set of visited nodes at every step would take quadratic time. So a variable is dropped once it is
seen to keep nodes after their expansion, unless it has also served as a queue.
"""

from array import array
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence, Set
from itertools import compress, count, repeat
from typing import Any, NamedTuple

from ...graphs.nodes import Node
from .items import ItemStore
from .pops import Pop, begins_with
from .snapshots import Contents, is_named

# A container that is larger than this when first seen is taken for data, until something is popped from it.
_SMALL = 200
_NEW = -1  # in place of an item's index


class _Reading(NamedTuple):
    """A container as it was at one moment."""

    container: Any
    contents: Contents
    values: list[Any]  # the student's own objects, one for each of contents.indexes
    passed: int = 0  # how many items a loop over it has been through

    @property
    def supplied(self) -> list[Any]:
        """The value that held the expanded node, if any did."""
        return [] if self.contents.position is None else [self.values[self.contents.position]]


class ContainerReader:
    """Reads the containers at each moment. The one that the user has ``named`` is never dropped."""

    def __init__(self, store: ItemStore, named: str | None) -> None:
        self._store, self._named = store, named
        self._serials = count()
        self._last_by_id: dict[int, _Reading] = {}
        self._last_by_name: dict[str, _Reading] = {}  # for a container that is made anew at each step
        self._queues: set[str] = set()  # the variables that nodes have waited in and then come from
        self._keep_expanded: set[str] = set()  # the variables that have kept a node after its expansion

    def read(self, variables: Iterable[tuple[str, Any]], pops: dict[int, Pop], node: Node) -> list[Contents]:
        """Return the contents of the containers that may be the frontier, as ``node`` is expanded."""
        names, containers = defaultdict(list), {}
        for name, container in variables:
            names[id(container)].append(name)
            containers[id(container)] = container
        # After ``a, b = b, a`` a variable may be one item shorter, but its old container lives on: no pop.
        pops = {key: pop for key, pop in pops.items() if key in names and id(pop.replaced) not in names}
        suppliers = {key for key, pop in pops.items() if node in self._store.fields(pop.item).values()}
        # A line such as ``new = []`` may have emptied a list of one item, so that is no certain pop.
        popped_elsewhere = any(pops[key].replaced is None or len(containers[key]) for key in suppliers)
        readings = []
        for key, container in containers.items():
            if key in suppliers:
                readings.append(self._read_popped(names[key], pops[key]))
            elif self._is_followed(container, names[key]):
                reading = self._read_unpopped(container, names[key], node, popped_elsewhere)
                readings.append(_with_written_rule(reading, pops.get(key)))
        self._last_by_id = {id(each.container): each for each in readings}
        self._last_by_name = {name: each for each in readings for name in each.contents.names}
        return [each.contents for each in readings]

    def is_dropped(self, names: list[str]) -> bool:
        """Tell whether a container has proved to be a record of visited nodes, and so is no frontier."""
        return not self._keep_expanded.isdisjoint(names) and not self._is_queue(names)

    def _is_queue(self, names: list[str]) -> bool:
        return not self._queues.isdisjoint(names) or is_named(names, self._named)

    def _is_followed(self, container: Any, names: list[str]) -> bool:
        """Tell whether a container is worth copying, though the node was not popped from it."""
        if self._is_queue(names):
            return True
        is_likely = len(container) <= _SMALL and not isinstance(container, tuple)
        return (is_likely or names[0] in self._last_by_name) and not self.is_dropped(names)

    def _note_queue(self, container: Any, names: list[str]) -> None:
        """Note its earlier names too: after ``level = next_level``, both variables are queues."""
        same = self._last_by_id.get(id(container))
        self._queues.update(names, same.contents.names if same else ())

    def _read_popped(self, names: list[str], pop: Pop) -> _Reading:
        self._note_queue(pop.container, names)
        values = list(pop.before)
        contents = self._contents(pop.container, names, values)._replace(
            position=pop.position, was_popped=True, rules=pop.rules, written_rule=pop.written_rule
        )
        return _Reading(pop.container, contents, values)

    def _read_unpopped(
        self, container: Any, names: list[str], node: Node, popped_elsewhere: bool
    ) -> _Reading:
        """Read a container that the node was not popped from, and note if it keeps expanded nodes."""
        values = list(container)
        passed = self._passed(container, values)
        values = values[passed:]
        contents = self._contents(container, names, values)
        if popped_elsewhere and self._is_queue(names):  # the other end of a two-ended search
            return _Reading(container, contents, values, passed)

        position = next((at for at, i in enumerate(contents.indexes) if self._store.holds(i, node)), None)
        if not passed and self._keeps_last_node(container, names, values):
            self._keep_expanded.update(names)
        if position is None:
            return _Reading(container, contents, values, passed)
        # A loop over the container may be at the node if all the items before it have been expanded.
        loop_is_at_node = not isinstance(container, dict) and all(
            map(self._store.holds_expanded_node, contents.indexes[:position])
        )
        # The node came from another container, or nodes that no loop has passed are here though expanded.
        if popped_elsewhere or (loop_is_at_node and position and not passed):
            self._keep_expanded.update(names)
        reading = _Reading(container, contents._replace(position=position), values)
        return self._advance_loop(reading, position, passed) if loop_is_at_node else reading

    def _advance_loop(self, reading: _Reading, position: int, passed: int) -> _Reading:
        """Leave out the items before the node's, which a loop over the container has passed."""
        container, contents, values, _ = reading
        same = self._last_by_id.get(id(container))
        if same and not same.supplied:  # the node was here before its turn came, as in a queue
            self._note_queue(container, contents.names)
        contents = contents._replace(
            indexes=contents.indexes[position:], position=0, rules=contents.rules | {"first"}
        )
        return _Reading(container, contents, values[position:], passed + position + 1)

    def _passed(self, container: Any, values: list[Any]) -> int:
        """Return how many items a loop has been through, if they are still in their places."""
        same = self._last_by_id.get(id(container))
        if same is None or not begins_with(values[same.passed - 1 : same.passed], same.supplied):
            return 0
        return same.passed

    def _keeps_last_node(self, container: Any, names: list[str], values: list[Any]) -> bool:
        """Tell whether the value that held the previous step's node is still there."""
        last = self._last(container, names)
        return last is not None and any(id(value) in map(id, values) for value in last.supplied)

    def _last(self, container: Any, names: list[str]) -> _Reading | None:
        return self._last_by_id.get(id(container)) or self._last_by_name.get(names[0])

    def _contents(self, container: Any, names: list[str], values: list[Any]) -> Contents:
        same = self._last_by_id.get(id(container))
        serial = same.contents.serial if same else next(self._serials)
        indexes = self._indexes(values, self._last(container, names))
        return Contents(names, serial, not isinstance(container, Set | dict), indexes)

    def _indexes(self, values: list[Any], last: _Reading | None) -> "array[int]":
        """Return an item's index for each value: the one that it had, if it was there at the last moment."""
        old_values = last.values.copy() if last else []
        old_indexes = array("H", last.contents.indexes if last else ())
        if last and last.contents.position is not None:
            del old_values[last.contents.position], old_indexes[last.contents.position]
        changed = self._store.changed
        # A queue or a stack has only had items added at the end.
        kept = len(old_values) if not changed and begins_with(values, old_values) else 0
        indexes = _earlier_indexes(values[kept:], old_values[kept:], old_indexes[kept:], changed)
        replaced = dict(zip(map(id, old_values), old_indexes, strict=True)) if changed else {}
        for position in list(compress(count(), map(_NEW.__eq__, indexes))):
            value = values[kept + position]
            indexes[position] = self._store.add(value, replaced.pop(id(value), None))
        return old_indexes[:kept] + array("H", indexes)


def _earlier_indexes(
    values: list[Any], old_values: list[Any], old_indexes: Sequence[int], changed: set[int]
) -> list[int]:
    """Return the index that each value had among the old ones, or _NEW."""
    index_by_id = dict(zip(map(id, old_values), old_indexes, strict=True))
    if len(index_by_id) == len(old_values):  # the usual case, which runs over a whole heap at every step
        index_by_id |= dict.fromkeys(changed, _NEW)
        return list(map(index_by_id.pop, map(id, values), repeat(_NEW)))
    # The same object waits in several places, as a bare node that is queued twice does.
    copies: defaultdict[int, deque[int]] = defaultdict(deque)
    for value, index in zip(old_values, old_indexes, strict=True):
        if id(value) not in changed:
            copies[id(value)].append(index)
    return [copies[key].popleft() if copies.get(key) else _NEW for key in map(id, values)]


def _with_written_rule(reading: _Reading, pop: Pop | None) -> _Reading:
    """If a search pops a node only after its expansion, that pop's line still tells its rule."""
    if pop is None:
        return reading
    return reading._replace(contents=reading.contents._replace(written_rule=pop.written_rule))
