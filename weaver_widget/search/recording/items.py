"""Every item that the search's containers have held, each stored once."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from copy import copy
from typing import Any

from ..graphs.nodes import Node, can_be_node, is_number
from ..running.variables import attributes
from .fields import LONGEST_RECORD, Fields, fields_of
from .notes import Item

_MOST_WATCHED = 4  # values of one node: a search that improves them where they lie keeps just one


class Items:
    def __init__(self, start: Node, goal: Node) -> None:
        self.all: list[Item] = []
        self.node_types = {type(start), type(goal)}
        self.expanded: set[Node] = set()
        self.improved: set[int] = set()  # the ids of the values that have changed since the last moment
        self._nodes = {start, goal}
        # For each node, the values that may be improved where they lie, and what was last known of them.
        self._watched: defaultdict[Node, list[tuple[Any, Fields]]] = defaultdict(list)
        self._labels: dict[int, tuple[Any, Fields]] = {}
        self._moment = 0
        self._row_of: Callable[[Node], Fields] = lambda node: {}

    def __contains__(self, node: object) -> bool:
        """Tell whether the search has met a node."""
        return can_be_node(node) and node in self._nodes

    def label(self, value: Any, numbers: Fields) -> None:
        """Note what a sort key said of a value, in case that turns up as an item."""
        self._labels.setdefault(id(value), (value, {}))[1].update(numbers)

    def begin(self, moment: int, fresh: Iterable[Node], row_of: Callable[[Node], Fields]) -> None:
        """Begin a moment. Only the nodes just found can have been improved."""
        self._moment, self._row_of, self.improved = moment, row_of, set()
        for node in fresh:
            row_of(node)
            for value, said in self._watched.pop(node, [])[-_MOST_WATCHED:]:
                if said == self._said(value):
                    self._watched[node].append((value, said))
                else:
                    self.improved.add(id(value))

    def end(self, word: Node, found: Iterable[Node]) -> None:
        self.expanded.add(word)
        self._watched.pop(word, None)
        self._nodes.update(found)
        self.node_types.update(map(type, found))
        self._labels.clear()

    def fields(self, value: Any) -> Fields:
        fields = fields_of(value, self.node_types)
        if () in fields and value not in self._nodes and not self._nodes.isdisjoint(fields.values()):
            del fields[()]  # nodes are tuples, and this tuple holds one
        return fields

    def add(self, value: Any) -> int:
        fields = self.fields(value)
        if () in fields:
            self._watched[value].append((value, self._row_of(value)))
        elif not isinstance(value, tuple) and any(map(is_number, fields.values())):
            for node in self._nodes.intersection(fields.values()) - self.expanded:
                self._watched[node].append((value, fields))
        is_record = len(value) <= LONGEST_RECORD if type(value) is list else bool(attributes(value))
        labels = {} if () in fields else self._labels.get(id(value), (value, {}))[1]
        self.all.append(Item(copy(value) if is_record else value, labels | fields, self._moment))
        return len(self.all) - 1

    def _said(self, value: Any) -> Fields:
        """Return what is known of a value: a bare node's numbers are in the search's dicts."""
        fields = self.fields(value)
        return self._row_of(value) if () in fields else fields
