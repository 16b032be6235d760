"""Every item that the search's containers have held, each stored once."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from copy import copy
from typing import Any

from ...graphs.nodes import Node, can_be_node, is_number
from ...running.variables import attributes
from .fields import LONGEST_RECORD, Fields, fields_of
from .snapshots import Item

_MAX_WATCHED = 4  # values for one node; a search that changes its items in place has just one for each


class ItemStore:
    """Holds the items, and notices when one changes while it waits, as when a search lowers its priority."""

    def __init__(self, start: Node, goal: Node) -> None:
        self.items: list[Item] = []
        self.node_types = {type(start), type(goal)}
        self.changed: set[int] = set()  # the ids of the values that have changed since the last moment
        self._met = {start, goal}  # and every neighbour so far
        self._expanded: set[Node] = set()
        # For each node, the values that may be changed in place, and their fields when last seen.
        self._watched: defaultdict[Node, list[tuple[Any, Fields]]] = defaultdict(list)
        # By a value's id. The value is held too, so that its id is not reused.
        self._sort_keys: dict[int, tuple[Any, Fields]] = {}
        self._moment = 0
        self._tables_of: Callable[[Node], Fields] = lambda node: {}

    def has_met(self, node: object) -> bool:
        return can_be_node(node) and node in self._met

    def holds(self, index: int, node: Node) -> bool:
        return node in self.items[index].fields.values()

    def holds_expanded_node(self, index: int) -> bool:
        return not self._expanded.isdisjoint(self.items[index].fields.values())

    def note_sort_key(self, value: Any, numbers: Fields) -> None:
        """Note the number that a function returned for a value, in case the value is later queued."""
        self._sort_keys.setdefault(id(value), (value, {}))[1].update(numbers)

    def begin_moment(self, moment: int, found: Iterable[Node], tables_of: Callable[[Node], Fields]) -> None:
        """Look for changes. Only the nodes that the last expansion found can have got better routes."""
        self._moment, self._tables_of, self.changed = moment, tables_of, set()
        for node in found:
            for value, known in self._watched.pop(node, [])[-_MAX_WATCHED:]:
                if known == self._known_of(value):
                    self._watched[node].append((value, known))
                else:
                    self.changed.add(id(value))

    def end_moment(self, node: Node, neighbors: tuple[Node, ...]) -> None:
        self._expanded.add(node)
        self._watched.pop(node, None)
        self._met.update(neighbors)
        self.node_types.update(map(type, neighbors))
        self._sort_keys.clear()

    def fields(self, value: Any) -> Fields:
        fields = fields_of(value, self.node_types)
        if () in fields and value not in self._met and not self._met.isdisjoint(fields.values()):
            del fields[()]  # nodes are tuples here, but this tuple holds a node rather than being one
        return fields

    def add(self, value: Any, replaces: int | None) -> int:
        """Store a new item, and return its index."""
        fields = self.fields(value)
        self._watch(value, fields)
        is_bare_node = () in fields
        if not is_bare_node and id(value) in self._sort_keys:
            fields = self._sort_keys[id(value)][1] | fields
        can_change = len(value) <= LONGEST_RECORD if type(value) is list else bool(attributes(value))
        self.items.append(Item(copy(value) if can_change else value, fields, self._moment, replaces))
        return len(self.items) - 1

    def _watch(self, value: Any, fields: Fields) -> None:
        """A bare node's numbers change in the search's dicts; a list's or an object's change inside it."""
        if () in fields:
            self._watched[value].append((value, self._tables_of(value)))
        elif not isinstance(value, tuple) and any(map(is_number, fields.values())):
            for node in self._met.intersection(fields.values()) - self._expanded:
                self._watched[node].append((value, fields))

    def _known_of(self, value: Any) -> Fields:
        """Return a value's own fields; or, for a bare node, what the search's dicts say of it."""
        fields = self.fields(value)
        return self._tables_of(value) if () in fields else fields
