"""The picture of all the shortest ladders between two words, with a played ladder over them."""

from collections import defaultdict
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from ...texts import say
from ...words.graph import WordGraph
from ...words.spelling import capitals
from .svg import CHIP_HEIGHT, Point, chip, chip_width, document, link, note

MOST_MOVES = 40
_MOST_ROWS = 10
_ROW = 38
_TOP = 48


class Level(NamedTuple):
    """The words that are equally far from the goal."""

    left: int
    words: list[str]  # on shortest ladders
    hidden: int  # more of those, for which there is no room
    detours: list[str]  # played, and on no shortest ladder


class Chart(NamedTuple):
    """What a map shows, whichever way it is drawn."""

    levels: list[Level]  # the farthest first
    links: list[tuple[str, str]]  # the moves of shortest ladders
    route: tuple[str, ...]  # as much of the played ladder as is shown


def chart(graph: WordGraph, start: str, goal: str, played: tuple[str, ...], room: int) -> Chart:
    """Lay out the map, with room for that many words of shortest ladders on each level."""
    best, left = graph.shortest_ladder(start, goal), graph.distances(goal)
    route = played[: MOST_MOVES + 1] if len(played) > 1 else ()
    layers = {left[layer[0]]: layer for layer in _layers(graph, start, left)}
    keep = {*route, *best}
    levels = []
    for moves in range(max(left[word] for word in (start, *route)), -1, -1):
        layer = layers.get(moves, [])
        likeliest = sorted(layer, key=lambda word: (word not in keep, word not in graph.common))[:room]
        words = [word for word in layer if word in likeliest or word in keep]
        detours = [word for word in dict.fromkeys(route) if left[word] == moves and word not in layer]
        levels.append(Level(moves, words, len(layer) - len(words), detours))
    links = [
        (word, onward)
        for level, following in pairwise(levels)
        for word in level.words
        for onward in graph.neighbors(word)
        if onward in following.words
    ]
    return Chart(levels, links, route)


def ladders(
    graph: WordGraph, start: str, goal: str, played: tuple[str, ...], language: str
) -> tuple[str, str]:
    """Return the SVG and its caption. A word's column is its distance from the goal."""
    levels, moves_on, route = chart(graph, start, goal, played, _MOST_ROWS)
    width = chip_width(start)
    pitch = width + 50
    rows = max(len(level.words) + bool(level.hidden) for level in levels)

    spots: dict[str, Point] = {}
    notes = []
    for column, (left, words, hidden, detours) in enumerate(levels):
        x, top = (column + 0.5) * pitch, _TOP + (rows - len(words) - bool(hidden)) * _ROW / 2
        spots |= {word: (x, top + row * _ROW) for row, word in enumerate(words)}
        spots |= {word: (x, _TOP + (rows + 0.4 + row * 1.2) * _ROW) for row, word in enumerate(detours)}
        if left:
            notes.append(note((x, 12), say(language, "search.pictures.left", n=left)))
        if hidden:
            notes.append(note((x, top + len(words) * _ROW), say(language, "search.more", n=hidden)))
    links = [link(spots[word], spots[onward], width / 2) for word, onward in moves_on]
    links += [link(spots[word], spots[after], width / 2, "played") for word, after in pairwise(route)]

    def kinds(word: str) -> str:
        kind = "start" if word == start else "goal" if word == goal else ""
        return f"{kind or ('' if word in graph.common else 'uncommon')} {'played' * (word in route)}"

    chips = [chip(spot, word, kinds(word)) for word, spot in spots.items()]
    for word in dict.fromkeys(route[1:]):
        moves = [str(move) for move, other in enumerate(route) if move and other == word]
        chips.append(_badge(spots[word], width, ",".join(moves[:3]) + "…" * (len(moves) > 3)))

    ends = {"start": capitals(start), "goal": capitals(goal)}
    count = graph.count_shortest_ladders(start, goal)
    moves_text = say(language, "search.moves", n=graph.distance(start, goal))
    caption = [say(language, "search.pictures.ladders", n=count, moves=moves_text, **ends)]
    if not graph.common.issuperset(spots.keys() - {start, goal}):
        caption.append(say(language, "search.pictures.uncommon"))
    if route:
        caption.append(say(language, "search.pictures.played", n=len(played) - 1))
    if any(level.detours for level in levels):
        caption.append(say(language, "search.pictures.detours"))
    if len(route) < len(played) > 1:
        caption.append(say(language, "search.pictures.cut", n=MOST_MOVES))
    height = max(_TOP + (rows - 1) * _ROW, *(y for _, y in spots.values())) + CHIP_HEIGHT
    return document(len(levels) * pitch, height, links + chips + notes), " ".join(caption)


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


def _badge(at: Point, width: float, text: str) -> str:
    x, y, wide = at[0] - width / 2 + 4, at[1] - CHIP_HEIGHT / 2 - 2, 10 + 6.5 * len(text)
    ground = f'<rect class="badge" x="{x - wide / 2:.1f}" y="{y - 8:.1f}" width="{wide}" height="16" rx="8"/>'
    return ground + note((x, y), text, "number")
