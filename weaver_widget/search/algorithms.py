"""Six searches, written to be read on a projector. The explorer shows and runs this very code."""

from collections import deque
from heapq import heappop, heappush
from math import inf

from ..words.graph import WordGraph
from .arguments import Cost, Heuristic, Ladder, any_case

CameFrom = dict[str, str | None]


def hamming(word: str, goal: str) -> int:
    """Count the letters that are not yet green."""
    return sum(a != b for a, b in zip(word, goal, strict=True))


def ladder_to(word: str, came_from: CameFrom) -> Ladder:
    """Follow came_from back to the start."""
    ladder = [word]
    while previous := came_from[ladder[-1]]:
        ladder.append(previous)
    return tuple(reversed(ladder))


@any_case
def bfs(graph: WordGraph, start: str, goal: str) -> Ladder | None:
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


@any_case
def dfs(graph: WordGraph, start: str, goal: str) -> Ladder | None:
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


@any_case
def bidirectional_bfs(graph: WordGraph, start: str, goal: str) -> Ladder | None:
    """Search from both ends until they meet."""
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


def best_first(graph: WordGraph, start: str, goal: str, price: Cost, heuristic: Heuristic) -> Ladder | None:
    """Expand the lowest f = g + h first."""
    h = heuristic(start, goal)
    frontier = [(h, h, start)]
    came_from: CameFrom = {start: None}
    cost = {start: 0.0}
    while frontier:
        f, h, word = heappop(frontier)
        if word == goal:
            return ladder_to(goal, came_from)
        if f > cost[word] + h:
            continue  # since reached more cheaply
        for neighbor in graph.neighbors(word):
            g = cost[word] + price(neighbor)
            if g < cost.get(neighbor, inf):
                cost[neighbor] = g
                came_from[neighbor] = word
                h = heuristic(neighbor, goal)
                heappush(frontier, (g + h, h, neighbor))
    return None


@any_case
def greedy(graph: WordGraph, start: str, goal: str, heuristic: Heuristic = hamming) -> Ladder | None:
    """Moves made are free: only h counts."""
    return best_first(graph, start, goal, lambda word: 0, heuristic)


@any_case
def astar(graph: WordGraph, start: str, goal: str, heuristic: Heuristic = hamming) -> Ladder | None:
    """Every move costs 1, and h guesses the rest."""
    return best_first(graph, start, goal, lambda word: 1, heuristic)


@any_case
def dijkstra(graph: WordGraph, start: str, goal: str) -> Ladder | None:
    """No guess, but uncommon words cost more."""

    def price(word: str) -> int:
        return 1 if word in graph.common else 5

    return best_first(graph, start, goal, price, lambda word, goal: 0)
