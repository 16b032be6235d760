"""Six searches, written to be read on a projector. The explorer shows and runs this very code."""

from collections import deque
from heapq import heappop, heappush
from math import inf

from .arguments import checked_ends, require_two_way
from .graphs.access import cost_of, dijkstra_cost_of, heuristic_of, tie_breaker
from .graphs.nodes import AnyGraph, EdgeCost, Heuristic, Ladder, Node
from .graphs.nodes import hamming as hamming

CameFrom = dict[Node, Node | None]


def ladder_to(word: Node, came_from: CameFrom) -> Ladder:
    """Follow came_from back to the start."""
    ladder = [word]
    while (previous := came_from[ladder[-1]]) is not None:
        ladder.append(previous)
    return tuple(reversed(ladder))


@checked_ends
def bfs(graph: AnyGraph, start: Node, goal: Node) -> Ladder | None:
    """Expand the oldest word first."""
    frontier = deque([start])
    came_from: CameFrom = {start: None}
    while frontier:
        word = frontier.popleft()
        if word == goal:
            return ladder_to(goal, came_from)
        for neighbor in graph.neighbors(word):
            if neighbor not in came_from:
                came_from[neighbor] = word
                frontier.append(neighbor)
    return None


@checked_ends
def dfs(graph: AnyGraph, start: Node, goal: Node) -> Ladder | None:
    """Expand the newest word first."""
    frontier = [start]
    came_from: CameFrom = {start: None}
    while frontier:
        word = frontier.pop()
        if word == goal:
            return ladder_to(goal, came_from)
        for neighbor in graph.neighbors(word):
            if neighbor not in came_from:
                came_from[neighbor] = word
                frontier.append(neighbor)
    return None


@checked_ends
def bidirectional_bfs(graph: AnyGraph, start: Node, goal: Node) -> Ladder | None:
    """Search from both ends until they meet."""
    require_two_way(graph, start, goal)
    if start == goal:
        return (start,)
    frontier, far_frontier = deque([start]), deque([goal])
    came_from: CameFrom = {start: None}
    far_from: CameFrom = {goal: None}
    while frontier and far_frontier:
        if len(far_frontier) < len(frontier):
            frontier, far_frontier = far_frontier, frontier
            came_from, far_from = far_from, came_from
        # A whole layer, or the first contact may be a detour.
        for _ in range(len(frontier)):
            word = frontier.popleft()
            for neighbor in graph.neighbors(word):
                if neighbor in far_from:
                    ladder = ladder_to(word, came_from)
                    ladder += ladder_to(neighbor, far_from)[::-1]
                    return ladder if ladder[0] == start else ladder[::-1]
                if neighbor not in came_from:
                    came_from[neighbor] = word
                    frontier.append(neighbor)
    return None


def best_first(
    graph: AnyGraph, start: Node, goal: Node, price: EdgeCost, heuristic: Heuristic
) -> Ladder | None:
    """Expand the lowest f = g + h first."""
    rank = tie_breaker(graph)
    h = heuristic(start, goal)
    frontier = [(h, h, rank(start), start)]
    came_from: CameFrom = {start: None}
    cost: dict[Node, float] = {start: 0}
    while frontier:
        f, h, _, word = heappop(frontier)
        if word == goal:
            return ladder_to(goal, came_from)
        if f > cost[word] + h:
            continue  # since reached more cheaply
        for neighbor in graph.neighbors(word):
            g = cost[word] + price(word, neighbor)
            if g < cost.get(neighbor, inf):
                cost[neighbor] = g
                came_from[neighbor] = word
                h = heuristic(neighbor, goal)
                heappush(frontier, (g + h, h, rank(neighbor), neighbor))
    return None


@checked_ends
def greedy(graph: AnyGraph, start: Node, goal: Node, heuristic: Heuristic | None = None) -> Ladder | None:
    """Moves made are free: only h counts."""
    return best_first(graph, start, goal, lambda a, b: 0, heuristic or heuristic_of(graph))


@checked_ends
def astar(graph: AnyGraph, start: Node, goal: Node, heuristic: Heuristic | None = None) -> Ladder | None:
    """Every move has its cost, and h guesses the rest."""
    return best_first(graph, start, goal, cost_of(graph), heuristic or heuristic_of(graph))


@checked_ends
def dijkstra(graph: AnyGraph, start: Node, goal: Node) -> Ladder | None:
    """No guess. On a word list, uncommon words cost more."""
    return best_first(graph, start, goal, dijkstra_cost_of(graph), lambda word, goal: 0)
