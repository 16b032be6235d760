"""Seven searches, written to be read on a projector. The explorer shows and runs this very code.

The explorer shows them in any language, so names say here what comments would (see ``listings``).
``built_in`` checks the arguments, and gives any graph ``cost``, ``heuristic`` and ``tie_break``.
"""

from collections import deque
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Any

from .arguments import built_in
from .graphs.nodes import Heuristic, Ladder, Node
from .graphs.nodes import hamming as hamming


def path_to(node: Node, came_from: dict[Node, Node]) -> Ladder:
    """Follow came_from back to the start."""
    path = []
    while node is not None:
        path.append(node)
        node = came_from[node]
    return tuple(reversed(path))


@built_in()
def bfs(graph: Any, start: Node, goal: Node) -> Ladder | None:
    """Breadth-first search: expand the node that has waited longest.

    Args:
        graph: A WordGraph, a Graph, a networkx graph, or any object with ``neighbors``.
        start: The node to begin at.
        goal: The node to reach.

    Returns:
        A path with the fewest moves, both ends included, or None if there is none.

    Example:
        >>> bfs(WordGraph.load("da", 4), "synd", "vagt")
        ('synd', 'sand', 'vand', 'vant', 'vagt')
    """
    frontier = deque([start])
    came_from = {start: None}
    while frontier:
        node = frontier.popleft()
        if node == goal:
            return path_to(goal, came_from)
        for neighbor in graph.neighbors(node):
            if neighbor not in came_from:
                came_from[neighbor] = node
                frontier.append(neighbor)
    return None


@built_in()
def dfs(graph: Any, start: Node, goal: Node) -> Ladder | None:
    """Depth-first search: expand the node that was found last. A node is marked as soon as it is found.

    Args:
        graph: A WordGraph, a Graph, a networkx graph, or any object with ``neighbors``.
        start: The node to begin at.
        goal: The node to reach.

    Returns:
        Some path, both ends included, or None if there is none. It can be very long.

    Example:
        >>> dfs(Graph({"S": ["A", "B"], "G": ["A", "C"], "B": ["C"]}), "S", "G")
        ('S', 'B', 'C', 'G')
    """
    frontier = [start]
    came_from = {start: None}
    while frontier:
        node = frontier.pop()
        if node == goal:
            return path_to(goal, came_from)
        for neighbor in graph.neighbors(node):
            if neighbor not in came_from:
                came_from[neighbor] = node
                frontier.append(neighbor)
    return None


@built_in()
def iterative_deepening(graph: Any, start: Node, goal: Node) -> Ladder | None:
    """Iterative deepening: search depth-first to a limit of 0 moves, then 1, then 2, and so on.

    Each round remembers the least depth of each node. Remembering the current path alone would take less
    memory, but would try every path, and a word list has far too many.

    Args:
        graph: A WordGraph, a Graph, a networkx graph, or any object with ``neighbors``.
        start: The node to begin at.
        goal: The node to reach.

    Returns:
        A path with the fewest moves, both ends included, or None if there is none.

    Example:
        >>> iterative_deepening(Graph({"S": ["A", "B"], "G": ["A", "C"], "B": ["C"]}), "S", "G")
        ('S', 'A', 'G')
    """
    for limit in count():
        frontier = [[start]]
        depth = {start: 0}
        while frontier:
            path = frontier.pop()
            node = path[-1]
            if node == goal:
                return tuple(path)
            if depth[node] == limit:
                continue
            for neighbor in graph.neighbors(node):
                if depth[node] + 1 < depth.get(neighbor, inf):
                    depth[neighbor] = depth[node] + 1
                    frontier.append(path + [neighbor])
        reached_the_limit = limit in depth.values()
        if not reached_the_limit:
            break
    return None


@built_in(two_way=True)
def bidirectional_bfs(graph: Any, start: Node, goal: Node) -> Ladder | None:
    """Search breadth-first from both ends, a whole layer of the smaller frontier at a time, until they meet.

    Args:
        graph: A graph as for ``bfs``, whose edges all go both ways.
        start: The node to begin at.
        goal: The node to reach.

    Returns:
        A path with the fewest moves, both ends included, or None if there is none.

    Example:
        >>> bidirectional_bfs(WordGraph.load("da", 4), "synd", "vagt")
        ('synd', 'sand', 'vand', 'vant', 'vagt')
    """
    if start == goal:
        return (start,)
    frontier, far_frontier = deque([start]), deque([goal])
    came_from, far_from = {start: None}, {goal: None}
    while frontier and far_frontier:
        if len(far_frontier) < len(frontier):
            frontier, far_frontier = far_frontier, frontier
            came_from, far_from = far_from, came_from
        whole_layer = len(frontier)
        for _ in range(whole_layer):
            node = frontier.popleft()
            for neighbor in graph.neighbors(node):
                if neighbor in far_from:
                    path = path_to(node, came_from)
                    path += path_to(neighbor, far_from)[::-1]
                    return path if path[0] == start else path[::-1]
                if neighbor not in came_from:
                    came_from[neighbor] = node
                    frontier.append(neighbor)
    return None


@built_in()
def greedy(graph: Any, start: Node, goal: Node, heuristic: Heuristic | None = None) -> Ladder | None:
    """Greedy search: expand the node with the lowest h, the estimate of what is left.

    Args:
        graph: A WordGraph, a Graph, a networkx graph, or any object with ``neighbors``.
        start: The node to begin at.
        goal: The node to reach.
        heuristic: A function ``(node, goal)`` that gives h. The graph's own is used by default.

    Returns:
        Some path, both ends included, or None if there is none.

    Example:
        >>> greedy(WordGraph.load("da", 4), "synd", "vagt")
        ('synd', 'sand', 'vand', 'vant', 'vagt')
    """
    heuristic = heuristic or graph.heuristic
    h = heuristic(start, goal)
    frontier = [(h, graph.tie_break(start), start)]
    came_from = {start: None}
    while frontier:
        h, _, node = heappop(frontier)
        if node == goal:
            return path_to(goal, came_from)
        for neighbor in graph.neighbors(node):
            if neighbor not in came_from:
                came_from[neighbor] = node
                h = heuristic(neighbor, goal)
                tie = graph.tie_break(neighbor)
                heappush(frontier, (h, tie, neighbor))
    return None


@built_in()
def astar(graph: Any, start: Node, goal: Node, heuristic: Heuristic | None = None) -> Ladder | None:
    """A*: expand the node with the lowest f = g + h, the cost so far plus the estimate of what is left.

    Of nodes with the same f, the one with the lowest h goes first.

    Args:
        graph: A WordGraph, a Graph, a networkx graph, or any object with ``neighbors``.
        start: The node to begin at.
        goal: The node to reach.
        heuristic: A function ``(node, goal)`` that gives h. The graph's own is used by default.

    Returns:
        A path, both ends included, or None if there is none. It is a cheapest one if h never overestimates.

    Example:
        >>> astar(Graph({"S": {"A": 1, "G": 5}, "A": {"G": 2}}, heuristic={"S": 3, "A": 2, "G": 0}), "S", "G")
        ('S', 'A', 'G')
    """
    heuristic = heuristic or graph.heuristic
    h = heuristic(start, goal)
    frontier = [(h, h, graph.tie_break(start), start)]
    came_from = {start: None}
    cost = {start: 0}
    while frontier:
        f, h, _, node = heappop(frontier)
        if node == goal:
            return path_to(goal, came_from)
        is_stale = f > cost[node] + h
        if is_stale:
            continue
        for neighbor in graph.neighbors(node):
            g = cost[node] + graph.cost(node, neighbor)
            if g < cost.get(neighbor, inf):
                cost[neighbor] = g
                came_from[neighbor] = node
                h = heuristic(neighbor, goal)
                tie = graph.tie_break(neighbor)
                heappush(frontier, (g + h, h, tie, neighbor))
    return None


@built_in(uncommon_costs_more=True)
def dijkstra(graph: Any, start: Node, goal: Node) -> Ladder | None:
    """Dijkstra's algorithm: expand the node with the lowest g, the cost from the start.

    Args:
        graph: A graph as for ``bfs``. On a WordGraph, a common word costs 1 to play, and any other 5.
        start: The node to begin at.
        goal: The node to reach.

    Returns:
        A cheapest path, both ends included, or None if there is none.

    Example:
        >>> dijkstra(Graph({"S": {"A": 1, "G": 5}, "A": {"G": 2}}), "S", "G")
        ('S', 'A', 'G')
    """
    frontier = [(0, graph.tie_break(start), start)]
    came_from = {start: None}
    cost = {start: 0}
    while frontier:
        g, _, node = heappop(frontier)
        if node == goal:
            return path_to(goal, came_from)
        is_stale = g > cost[node]
        if is_stale:
            continue
        for neighbor in graph.neighbors(node):
            g = cost[node] + graph.cost(node, neighbor)
            if g < cost.get(neighbor, inf):
                cost[neighbor] = g
                came_from[neighbor] = node
                tie = graph.tie_break(neighbor)
                heappush(frontier, (g, tie, neighbor))
    return None
