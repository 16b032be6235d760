"""The three problems that follow word ladders in a course: a maze, a road map and a sliding puzzle."""

from math import dist
from random import Random

from weaver_widget.search import Graph, grid

PLAN = """
    S..#....
    .#.#.##.
    .#.9..#.
    ...#5..G
"""


def open_maze(size, seed=1):
    """A square grid with scattered walls and costly ground, and its ends near opposite corners."""
    chance = Random(seed)
    rows = [chance.choices(".#5", [75, 20, 5], k=size) for _ in range(size)]
    for at, sign in (2, "S"), (size - 3, "G"):
        rows[at][at - 1 : at + 2] = f".{sign}."
    return grid("\n".join(map("".join, rows)))


def towns(count=20, seed=0):
    """Return a road map and its positions. Each town has a road to the two nearest of those before it."""
    chance = Random(seed)
    stems = ["Ribe", "Skanderborg", "Varde", "Holstebro", "Hobro"]
    at = {f"{stems[n % 5]} {n}": (chance.uniform(0, 300), chance.uniform(0, 190)) for n in range(count)}
    names = list(at)
    roads = {
        town: {near: round(dist(at[town], at[near])) + 1 for near in _nearest(town, names[:index], at)}
        for index, town in enumerate(names)
    }
    return Graph(roads, positions=at, heuristic=lambda a, b: dist(at[a], at[b])), at


def _nearest(town, others, at):
    return sorted(others, key=lambda other: dist(at[town], at[other]))[:2]


class EightPuzzle:
    start, goal = (4, 1, 3, 7, 0, 6, 5, 2, 8), (1, 2, 3, 4, 5, 6, 7, 8, 0)

    def neighbors(self, tiles):
        gap = tiles.index(0)
        for other in range(9):
            if abs(gap // 3 - other // 3) + abs(gap % 3 - other % 3) == 1:
                yield tuple(0 if at == other else tiles[other] if at == gap else tiles[at] for at in range(9))

    @staticmethod
    def label(tiles):
        return "\n".join("".join(str(tile or "·") for tile in tiles[at : at + 3]) for at in (0, 3, 6))


def recursive_dfs(graph, start, goal):
    seen = {start}

    def visit(path):
        if path[-1] == goal:
            return path
        for neighbor in graph.neighbors(path[-1]):
            if neighbor not in seen:
                seen.add(neighbor)
                if found := visit([*path, neighbor]):
                    return found
        return None

    return visit([start])
