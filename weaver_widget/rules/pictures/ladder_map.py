"""The map of all the shortest ladders between two words, with played ladders over it, as plain values."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from ...words.graph import WordGraph

MOST_MOVES = 40  # of each played ladder

Ladder = tuple[str, ...]


class Level(NamedTuple):
    """The words that are equally far from the goal."""

    moves_left: int
    words: list[str]  # on shortest ladders
    hidden: int  # more of those, for which there is no room
    detours: list[str]  # played, and on no shortest ladder


class LadderMap(NamedTuple):
    """What a map shows, whether the board draws it or it becomes an SVG."""

    levels: list[Level]  # the farthest first
    links: list[tuple[str, str]]  # the moves of shortest ladders
    routes: list[Ladder]  # as much of each played ladder as is shown


def ladder_map(graph: WordGraph, start: str, goal: str, played: Sequence[Ladder], room: int) -> LadderMap:
    """Lay out the map, with room for that many words of shortest ladders on each level."""
    best, left = graph.shortest_ladder(start, goal), graph.distances(goal)
    routes = [ladder[: MOST_MOVES + 1] for ladder in played]
    visited = dict.fromkeys(word for route in routes for word in route)
    layers = {left[layer[0]]: layer for layer in _layers(graph, start, left)}
    keep = {*visited, *best}
    levels = []
    for moves in range(max(left[word] for word in keep), -1, -1):
        layer = layers.get(moves, [])
        likeliest = sorted(layer, key=lambda word: (word not in keep, word not in graph.common))[:room]
        words = [word for word in layer if word in likeliest or word in keep]
        detours = [word for word in visited if left[word] == moves and word not in layer]
        levels.append(Level(moves, words, len(layer) - len(words), detours))
    links = [
        (word, onward)
        for level, following in pairwise(levels)
        for word in level.words
        for onward in graph.neighbors(word)
        if onward in following.words
    ]
    return LadderMap(levels, links, routes)


def move_numbers(route: Ladder, word: str) -> list[int]:
    """Return the moves that played a word, counted from 1."""
    return [move for move, other in enumerate(route) if move and other == word]


def _layers(graph: WordGraph, start: str, left: dict[str, int]) -> list[list[str]]:
    """Return the words on shortest ladders, each level with the words before it so that few lines cross."""
    layers = [[start]]
    for _ in range(left[start]):
        rows_before = defaultdict(list)
        for row, word in enumerate(layers[-1]):
            for onward in graph.neighbors(word):
                if left[onward] < left[word]:
                    rows_before[onward].append(row)
        layers.append([word for _, word in sorted((fmean(rows), word) for word, rows in rows_before.items())])
    return layers
