"""Shortest paths between numbered nodes. Nothing here recurses, so a path may be of any length."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from .adjacency import Adjacency

Layers = list[list[int]]  # nodes by their distance from one node
PathLayers = list[set[int]]  # the nodes that lie on a shortest path, by their distance from its start


def _meet(rows: Adjacency, start: int, goal: int) -> tuple[Layers, Layers] | None:
    """Search from two different nodes, growing the smaller side, until an edge joins their last layers."""
    near, far = [[start]], [[goal]]
    reached_by: list[Layers | None] = [None] * rows.size  # a list is much quicker to ask than a set
    reached_by[start], reached_by[goal] = near, far
    found = rows.found
    while near[-1]:
        if len(near[-1]) > len(far[-1]):
            near, far = far, near
        layer = []
        for node in near[-1]:
            for other in found[node] or rows[node]:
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


def path_layers(rows: Adjacency, start: int, goal: int) -> PathLayers | None:
    """Return the nodes on all the shortest paths, or None if there is no path."""
    if start == goal:
        return [{start}]
    if (sides := _meet(rows, start, goal)) is None:
        return None
    near, far = sides
    far_half = _walk_back(rows, set(near[-1]), far)
    layers = _walk_back(rows, far_half[0], near)[::-1] + far_half
    return layers if start in layers[0] else layers[::-1]


def _walk_back(rows: Adjacency, nodes: set[int], side: Layers) -> PathLayers:
    """Walk from just outside a side's last layer to its first, keeping only the nodes on the way."""
    kept = []
    for layer in reversed(side):
        nodes = set(layer).intersection([other for node in nodes for other in rows[node]])
        kept.append(nodes)
    return kept


def count_paths(rows: Adjacency, layers: PathLayers) -> int:
    """Return the number of shortest paths."""
    counts = dict.fromkeys(layers[0], 1)
    for layer in layers[1:]:
        counts = {node: sum([counts[other] for other in rows[node] if other in counts]) for node in layer}
    return sum(counts.values())


def cheapest_path(rows: Adjacency, layers: PathLayers, cost: Callable[[int], int]) -> list[int]:
    """Return the shortest path whose nodes cost least; of those, the first in node order."""
    to_goal = dict.fromkeys(layers[-1], 0)
    next_node = {}
    for layer, following in reversed(list(pairwise(layers))):
        for node in layer:
            rest, next_node[node] = min(
                (to_goal[other], other) for other in following.intersection(rows[node])
            )
            to_goal[node] = cost(node) + rest
    path = list(layers[0])
    while path[-1] in next_node:
        path.append(next_node[path[-1]])
    return path


def all_paths(rows: Adjacency, layers: PathLayers) -> Iterator[list[int]]:
    """Yield every shortest path, in node order."""
    path: list[int] = []
    stack = [(0, start) for start in layers[0]]
    while stack:
        depth, node = stack.pop()
        path[depth:] = [node]
        if len(path) == len(layers):
            yield path.copy()
        else:
            stack += [(depth + 1, other) for other in reversed(rows[node]) if other in layers[depth + 1]]


def bfs_layers(rows: Adjacency, start: int, unseen: list[bool] | None = None) -> Layers:
    """Return the nodes at distance 0, 1, 2 … from a start, and cross them off in ``unseen``."""
    unseen = unseen or [True] * rows.size
    unseen[start] = False
    found = rows.found
    layers = []
    layer = [start]
    while layer:
        layers.append(layer)
        layer = []
        for node in layers[-1]:
            for other in found[node] or rows[node]:
                if unseen[other]:
                    unseen[other] = False
                    layer.append(other)
    return layers


def components(rows: Adjacency) -> Iterator[list[int]]:
    """Yield the groups of nodes that can reach each other."""
    unseen = [True] * rows.size
    for start in range(rows.size):
        if unseen[start]:
            yield [node for layer in bfs_layers(rows, start, unseen) for node in layer]


def diameter(rows: Adjacency) -> int:
    """Return the longest finite distance, searching from only a few of the nodes."""
    longest = 0
    for group in sorted(components(rows), key=len, reverse=True):
        longest = _longest_distance(rows, group, longest)
    return longest


def _longest_distance(rows: Adjacency, group: list[int], longest: int) -> int:
    """Return a group's diameter, or the longest distance known from elsewhere if that is more.

    A candidate is a node that may still be one end of a longer distance; the other end is then one too.
    If a search finds no candidate beyond r steps, a node d steps away has none beyond r + d, and is ruled
    out once that is no more than the longest distance. Searches from the centre rule out the most, and
    searches from the edge raise the longest distance, so they take turns.
    """
    candidates = dict.fromkeys(group, len(group) - 1)  # upper bounds on the distance to another candidate
    eccentricity = dict.fromkeys(group, 0)  # lower bounds, for the nodes not yet searched from
    from_centre = False
    while candidates := {node: bound for node, bound in candidates.items() if bound > longest}:
        if from_centre:
            start = min(eccentricity, key=eccentricity.__getitem__)
        else:
            start = max(candidates, key=candidates.__getitem__)
        from_centre = not from_centre
        del eccentricity[start]
        layers = bfs_layers(rows, start)
        longest = max(longest, len(layers) - 1)
        reach = max(steps for steps, layer in enumerate(layers) if not candidates.keys().isdisjoint(layer))
        for steps, layer in enumerate(layers):
            at_least = max(steps, len(layers) - 1 - steps)
            for node in layer:
                if eccentricity.get(node, at_least) < at_least:
                    eccentricity[node] = at_least
            for node in candidates.keys() & layer:
                candidates[node] = min(candidates[node], reach + steps)
    return longest
