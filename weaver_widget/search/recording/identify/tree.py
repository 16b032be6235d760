"""The search tree: by which route the search reached each node.

A route is read from the frontier's items if they carry a parent or a path, else from a dict of parents or
paths, else from the calls of a recursion. Failing all three, it is inferred from which expansion found the
node, and marked so.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from ...graphs.nodes import Node
from ..capture.fields import Field, Fields
from ..capture.snapshots import Capture
from ..model import Route, nodes_back
from .frontier import Frontier


@dataclass
class Tree:
    """Routes are referred to by their index."""

    routes: list[Route] = field(default_factory=list)
    of_item: dict[int, int] = field(default_factory=dict)  # the route of each item in the frontier
    of_step: list[int | None] = field(default_factory=list)  # None for a node that nothing led to
    # By moment: the routes that nodes get by being found for the first time, or from a dict of parents.
    discovered: defaultdict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    has_parent_dict: bool = False
    is_recursive: bool = False


def find_tree(capture: Capture, frontier: Frontier, goal: Node) -> Tree:
    try:
        return _TreeBuilder(capture, frontier, goal, reads_dicts=True).build()
    except _CircleError:  # the search overwrites its parents, so they lead nowhere
        return _TreeBuilder(capture, frontier, goal, reads_dicts=False).build()


class _CircleError(Exception):
    """A dict of parents has made a node its own ancestor."""


class _TreeBuilder:
    """Replays the moments in order, and gives each new item and each step its route."""

    def __init__(self, capture: Capture, frontier: Frontier, goal: Node, reads_dicts: bool) -> None:
        self._snapshots, self._items = capture
        self._frontier, self._goal = frontier, goal
        self._route_index: dict[tuple[Node, int, bool], int] = {}
        # Three routes by node: the one it was last expanded by, the one in the dicts, and the first.
        self._expanded: dict[Node, int] = {}
        self._in_dicts: dict[Node, int] = {}
        self._first: dict[Node, int] = {}
        # For each node: the nodes whose expansion found it, and the step at which each first did.
        self._finders: defaultdict[Node, dict[Node, int]] = defaultdict(dict)
        for step, snapshot in enumerate(capture.steps):
            for neighbor in snapshot.neighbors:
                self._finders[neighbor].setdefault(snapshot.node, step)

        # A two-ended search begins with two nodes in its frontier.
        seeds = {frontier.nodes[index] for index in frontier.joined.get(0, ())}
        self._roots = {self._snapshots[0].node} | (seeds if len(seeds) == 2 else set())
        # The fields that name a node's parent: in its item, and in the search's dicts.
        self._item_parents = self._parent_fields(
            (node, self._items[index].fields, self._items[index].joined)
            for index, node in frontier.nodes.items()
        )
        self._dict_parents = self._parent_fields(
            (node, fields, moment)
            for moment, snapshot in enumerate(self._snapshots if reads_dicts else ())
            for node, fields in snapshot.tables.items()
        )
        self._has_callers = any(step.caller is not None for step in capture.steps)
        self._tree = Tree(has_parent_dict=bool(self._dict_parents))

    def build(self) -> Tree:
        for moment in range(len(self._snapshots)):
            self._read_dicts(moment)
            self._read_items(moment)
            if moment < len(self._snapshots) - 1:
                self._expand(moment)
        return self._tree

    def _read_dicts(self, moment: int) -> None:
        """Give a new route to each node whose parent the last expansion set."""
        latest = self._snapshots[moment - 1].node
        for node, fields in self._snapshots[moment].tables.items():
            named = [fields[each] for each in self._dict_parents if each in fields]
            parent = self._parent(node, [latest] if latest in named else named)
            if node in self._roots or parent is None:
                continue
            if parent == latest or parent != self._parent_in_dicts(node):
                self._set_parent(moment, node, parent)

    def _set_parent(self, moment: int, node: Node, parent: Node) -> None:
        route = self._extend(self._expanded[parent], node)
        if route == self._in_dicts.get(node):
            return
        if node in self._expanded and node in nodes_back(self._tree.routes, self._expanded[parent]):
            if parent != self._parent_in_dicts(node):
                raise _CircleError
            return  # its parent was only expanded again, by a longer route
        self._in_dicts[node] = route
        self._tree.discovered[moment].append(route)

    def _read_items(self, moment: int) -> None:
        """Give a route to each item that has just joined the frontier."""
        for index in self._frontier.joined.get(moment, ()):
            route = self._route_of_item(index, moment)
            if route is None:
                continue
            replaced = self._items[index].replaces
            earlier = route if replaced is None else self._tree.of_item.get(replaced, route)
            self._tree.of_item[index] = self._updated(earlier, route)

    def _updated(self, route: int, newer: int) -> int:
        """Return an entry's newer route, unless that is only the other end's way to the same node."""
        routes = self._tree.routes
        return newer if routes[newer].from_goal == routes[route].from_goal else route

    def _expand(self, step: int) -> None:
        snapshot, route = self._snapshots[step], self._route_of_step(step)
        self._tree.of_step.append(route)
        if route is None:
            return
        self._expanded[snapshot.node] = route
        self._first.setdefault(snapshot.node, route)
        for neighbor in snapshot.neighbors:
            if neighbor not in self._first and neighbor not in self._roots:
                self._first[neighbor] = self._extend(route, neighbor, inferred=True)
                self._tree.discovered[step + 1].append(self._first[neighbor])

    def _parent_fields(self, rows: Iterable[tuple[Node, Fields, int]]) -> list[Field]:
        """Return the fields that always name a node whose expansion had found this one by then."""
        fits: dict[Field, bool] = {}
        for node, fields, moment in rows:
            for each, value in fields.items():
                if self._finders[node].get(value, moment) < moment:
                    fits.setdefault(each, True)
                elif node not in self._roots and node != self._goal:  # a root has no parent
                    fits[each] = False
        return [each for each, fit in fits.items() if fit]

    def _parent(self, node: Node, named: Iterable[Node]) -> Node:
        """Return the named node whose expansion found this one. A path may name several: take the latest."""
        finders = [each for each in named if each in self._expanded and each in self._finders[node]]
        return max(finders, key=self._expanded.__getitem__, default=None)

    def _parent_in_dicts(self, node: Node) -> Node:
        routes = self._tree.routes
        previous = routes[self._in_dicts[node]].previous if node in self._in_dicts else None
        return None if previous is None else routes[previous].word

    def _route_of_item(self, index: int, moment: int) -> int | None:
        """Return the route of an item that has just been queued."""
        node = self._frontier.nodes[index]
        parent = self._parent(node, map(self._items[index].fields.get, self._item_parents))
        if parent is not None:
            return self._extend(self._expanded[parent], node)
        last = self._snapshots[moment - 1]
        was_just_found = moment > 0 and node in last.neighbors
        is_alone = len(self._frontier.held[moment][0].indexes) == 1
        # A root in the frontier begins a search, unless it was queued again as any neighbour would be.
        if node in self._roots and (self._item_parents or is_alone or not was_just_found):
            return self._root(node)
        return self._route_of_pushed(node, self._expanded.get(last.node) if was_just_found else None)

    def _route_of_pushed(self, node: Node, finder: int | None) -> int | None:
        """For an item that names no parent. ``finder`` is the route of the node that found it."""
        in_dicts = self._in_dicts.get(node)
        if finder is None:
            return self._in_dicts.get(node, self._first.get(node))
        is_bare_node = not self._frontier.node_field
        if in_dicts is not None and (is_bare_node or self._tree.routes[in_dicts].previous == finder):
            return in_dicts
        if is_bare_node and self._frontier.rule == "first" and node not in self._roots:
            return self._first[node]  # in a queue, a node's first route is its shortest
        return self._extend(finder, node, inferred=True)

    def _route_of_step(self, step: int) -> int | None:
        """Return the route of an expanded node: from its item, or the call that led to it, or the dicts."""
        node, taken = self._snapshots[step].node, self._frontier.taken[step]
        if taken is not None and taken in self._tree.of_item:
            route = self._tree.of_item[taken]
            return route if self._item_parents else self._updated(route, self._in_dicts.get(node, route))
        if (callers := self._route_of_caller(step)) is not None:
            self._tree.is_recursive = not self._frontier.nodes
            return self._extend(callers, node)
        if node in self._roots or (node == self._goal and node not in self._first and taken is None):
            self._roots.add(node)
            # A return to a root may be a new round or a walk in a circle. Only parents or calls can tell.
            is_unsure = node in self._expanded and not (self._dict_parents or self._has_callers)
            return self._root(node, inferred=is_unsure)
        if step and node == self._snapshots[step - 1].node:
            return self._tree.of_step[-1]
        return self._in_dicts.get(node, self._first.get(node))

    def _route_of_caller(self, step: int) -> int | None:
        snapshot = self._snapshots[step]
        if snapshot.caller is None or snapshot.node not in self._snapshots[snapshot.caller].neighbors:
            return None
        return self._tree.of_step[snapshot.caller]

    def _root(self, node: Node, inferred: bool = False) -> int:
        self._tree.routes.append(Route(node, None, 0, from_goal=node == self._goal, inferred=inferred))
        return len(self._tree.routes) - 1

    def _extend(self, previous: int, node: Node, inferred: bool = False) -> int:
        key, routes = (node, previous, inferred), self._tree.routes
        if key not in self._route_index:
            self._route_index[key] = len(routes)
            above = routes[previous]
            routes.append(Route(node, previous, above.moves + 1, above.from_goal, inferred or above.inferred))
        return self._route_index[key]
