"""Shortest paths between numbered nodes. Nothing here recurses, so a path may be of any length."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from .adjacency import Adjacency

Layers = list[list[int]]  # nodes by their distance from one node
Corridor = list[set[int]]  # the nodes that lie on a shortest path, by their distance from its start


def _meet(rows: Adjacency, start: int, goal: int) -> tuple[Layers, Layers] | None:
    """Search from two different nodes, growing the smaller side, until an edge joins their last layers."""
    near, far = [[start]], [[goal]]
    reached_by: list[Layers | None] = [None] * rows.size  # a list is much quicker to ask than a set
    reached_by[start], reached_by[goal] = near, far
    while near[-1]:
        if len(near[-1]) > len(far[-1]):
            near, far = far, near
        layer = []
        for node in near[-1]:
            for other in rows[node]:
                if reached_by[other] is not near:
                    if reached_by[other] is far:
                        return near, far
                    reached_by[other] = near
                    layer.append(other)
        near.append(layer)
    return None


def distance(rows: Adjacency, start: int, goal: int) -> int | None:
    """Return the steps in a shortest path, or None if there is no path."""
    if start == goal:
        return 0
    sides = _meet(rows, start, goal)
    return None if sides is None else len(sides[0]) + len(sides[1]) - 1


def corridor(rows: Adjacency, start: int, goal: int) -> Corridor | None:
    """Return the nodes on all the shortest paths, or None if there is no path."""
    if start == goal:
        return [{start}]
    if (sides := _meet(rows, start, goal)) is None:
        return None
    near, far = sides
    far_half = _walk_back(rows, set(near[-1]), far)
    layers = _walk_back(rows, far_half[0], near)[::-1] + far_half
    return layers if start in layers[0] else layers[::-1]


def _walk_back(rows: Adjacency, nodes: set[int], side: Layers) -> Corridor:
    """Walk from just outside a side's last layer to its first, keeping only the nodes on the way."""
    kept = []
    for layer in reversed(side):
        nodes = set(layer).intersection([other for node in nodes for other in rows[node]])
        kept.append(nodes)
    return kept


def count_paths(rows: Adjacency, layers: Corridor) -> int:
    """Return the number of paths through a corridor."""
    ways = dict.fromkeys(layers[0], 1)
    for layer in layers[1:]:
        ways = {node: sum([ways[other] for other in rows[node] if other in ways]) for node in layer}
    return sum(ways.values())


def cheapest_path(rows: Adjacency, layers: Corridor, cost: Callable[[int], int]) -> list[int]:
    """Return the path through a corridor whose nodes cost least; of those, the first in node order."""
    to_goal = dict.fromkeys(layers[-1], 0)
    onward = {}
    for layer, following in reversed(list(pairwise(layers))):
        for node in layer:
            rest, onward[node] = min((to_goal[other], other) for other in following.intersection(rows[node]))
            to_goal[node] = cost(node) + rest
    path = list(layers[0])
    while path[-1] in onward:
        path.append(onward[path[-1]])
    return path


def all_paths(rows: Adjacency, layers: Corridor) -> Iterator[list[int]]:
    """Yield every path through a corridor, in node order."""
    path: list[int] = []
    waiting = [(0, start) for start in layers[0]]
    while waiting:
        depth, node = waiting.pop()
        path[depth:] = [node]
        if len(path) == len(layers):
            yield path.copy()
        else:
            waiting += [(depth + 1, other) for other in reversed(rows[node]) if other in layers[depth + 1]]


def spread(rows: Adjacency, start: int, unseen: list[bool] | None = None) -> Layers:
    """Return the nodes at distance 0, 1, 2 … from a start, and cross them off in ``unseen``."""
    unseen = unseen or [True] * rows.size
    unseen[start] = False
    layers = []
    layer = [start]
    while layer:
        layers.append(layer)
        layer = []
        for node in layers[-1]:
            for other in rows[node]:
                if unseen[other]:
                    unseen[other] = False
                    layer.append(other)
    return layers


def components(rows: Adjacency) -> Iterator[list[int]]:
    """Yield the groups of nodes that can reach each other."""
    unseen = [True] * rows.size
    for start in range(rows.size):
        if unseen[start]:
            yield [node for layer in spread(rows, start, unseen) for node in layer]


def diameter(rows: Adjacency) -> int:
    """Return the longest finite distance, searching from only a few of the nodes.

    A node's eccentricity is its distance to the node farthest from it. A search from a node of eccentricity
    e shows that one d steps away has an eccentricity between max(d, e - d) and e + d. A node whose upper
    bound is no more than the longest distance seen needs no search of its own.
    """
    longest = 0
    for group in sorted(components(rows), key=len, reverse=True):
        lower = dict.fromkeys(group, 0)
        upper = dict.fromkeys(group, len(group) - 1)
        from_centre = True
        while upper := {node: bound for node, bound in upper.items() if bound > longest}:
            # Central nodes lower the upper bounds most; remote ones raise the longest distance.
            start = min(upper, key=lower.__getitem__) if from_centre else max(upper, key=upper.__getitem__)
            from_centre = not from_centre
            layers = spread(rows, start)
            eccentricity = len(layers) - 1
            longest = max(longest, eccentricity)
            for steps, layer in enumerate(layers):
                for node in upper.keys() & layer:
                    lower[node] = max(lower[node], steps, eccentricity - steps)
                    upper[node] = min(upper[node], eccentricity + steps)
    return longest
