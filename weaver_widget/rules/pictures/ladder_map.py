"""The picture of all the shortest ladders between two words, with a played ladder over them."""

from collections import defaultdict
from itertools import pairwise
from statistics import fmean

from ...texts import say
from ...words.graph import WordGraph
from ...words.spelling import capitals
from .svg import CHIP_HEIGHT, Point, chip, chip_width, document, link, note

_ROW = 38
_MOST_ROWS = 10
_MOST_MOVES = 40
_TOP = 48


def ladders(
    graph: WordGraph, start: str, goal: str, played: tuple[str, ...], language: str
) -> tuple[str, str]:
    """Return the SVG and its caption. A word's column is its distance from the goal."""
    fewest, left = graph.distance(start, goal), graph.distances(goal)
    route = played[: _MOST_MOVES + 1] if len(played) > 1 else ()
    layers = _layers(graph, start, left)
    on_shortest = {word for layer in layers for word in layer}
    keep = {*route, *graph.shortest_ladder(start, goal)}
    farthest = max(left[word] for word in (start, *route))
    width = chip_width(start)
    pitch = width + 50
    rows = min(max(map(len, layers)), _MOST_ROWS + 1)

    def x_of(moves_left: int) -> float:
        return (farthest - moves_left + 0.5) * pitch

    spots: dict[str, Point] = {}
    notes = [note((x_of(n), 12), say(language, "search.pictures.left", n=n)) for n in range(1, farthest + 1)]
    for layer in layers:
        likeliest = sorted(layer, key=lambda word: (word not in keep, word not in graph.common))[:_MOST_ROWS]
        drawn = [word for word in layer if word in likeliest]
        hidden = len(layer) - len(drawn)
        x, top = x_of(left[layer[0]]), _TOP + (rows - len(drawn) - bool(hidden)) * _ROW / 2
        spots |= {word: (x, top + row * _ROW) for row, word in enumerate(drawn)}
        if hidden:
            notes.append(note((x, top + len(drawn) * _ROW), say(language, "search.more", n=hidden)))
    links = [
        link(spots[word], spots[onward], width / 2)
        for word in spots
        for onward in graph.neighbors(word)
        if onward in spots and left[onward] < left[word]
    ]

    below: defaultdict[int, int] = defaultdict(int)  # detours go under the shortest ladders
    for word in route:
        if word not in spots:
            spots[word] = (x_of(left[word]), _TOP + (rows + 0.4 + below[left[word]] * 1.2) * _ROW)
            below[left[word]] += 1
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
    moves_text = say(language, "search.moves", n=fewest)
    caption = [say(language, "search.pictures.ladders", n=count, moves=moves_text, **ends)]
    if not graph.common.issuperset(spots.keys() - {start, goal}):
        caption.append(say(language, "search.pictures.uncommon"))
    if route:
        caption.append(say(language, "search.pictures.played", n=len(played) - 1))
    if not on_shortest.issuperset(route):
        caption.append(say(language, "search.pictures.detours"))
    if len(route) < len(played) > 1:
        caption.append(say(language, "search.pictures.cut", n=_MOST_MOVES))
    height = max(_TOP + (rows - 1) * _ROW, *(y for _, y in spots.values())) + CHIP_HEIGHT
    return document((farthest + 1) * pitch, height, links + chips + notes), " ".join(caption)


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
