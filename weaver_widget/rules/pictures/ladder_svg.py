"""The map of shortest ladders as an SVG, with one played ladder over it or a whole class's."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ...texts import say
from ...words.graph import WordGraph
from ...words.spelling import capitals
from .ladder_map import MOST_MOVES, Ladder, Level, ladder_map, move_numbers
from .svg import CHIP_HEIGHT, Point, chip, chip_width, document, link, note

_MOST_ROWS = 10
_ROW_HEIGHT = 38
_TOP = 48
_THINNEST, _THICKEST = 2, 12  # the line of a move that one game made, and that all of a large class did


def ladders_svg(
    graph: WordGraph, start: str, goal: str, played: Sequence[Ladder], language: str
) -> tuple[str, str]:
    """Return the SVG and its caption. A word's column is its distance from the goal."""
    played = [ladder for ladder in played if len(ladder) > 1]
    levels, shortest_moves, routes = ladder_map(graph, start, goal, played, _MOST_ROWS)
    width = chip_width(start)
    column_width = width + 50
    points, notes, height = _layout(levels, column_width, language)
    visited = {word for route in routes for word in route}

    def classes(word: str) -> str:
        kind = {start: "start", goal: "goal"}.get(word, "" if word in graph.common else "uncommon")
        return f"{kind} {'played' * (word in visited)}"

    lines = [link(points[word], points[onward], width / 2) for word, onward in shortest_moves]
    lines += [
        link(points[word], points[other], width / 2, "played", thickness=thickness)
        for (word, other), thickness in _thicknesses(routes).items()
    ]
    chips = [chip(point, word, classes(word)) for word, point in points.items()]
    badges = [_badge(points[word], width, text) for word, text in _badge_texts(routes).items()]
    svg = document(len(levels) * column_width, height, lines + chips + badges + notes)
    return svg, _caption(graph, start, goal, played, levels, language)


def _layout(
    levels: list[Level], column_width: float, language: str
) -> tuple[dict[str, Point], list[str], float]:
    """Return where each word stands, the notes above and below the columns, and the picture's height."""
    rows = max(len(level.words) + bool(level.hidden) for level in levels)
    points: dict[str, Point] = {}
    notes = []
    for column, (moves_left, words, hidden, detours) in enumerate(levels):
        x = (column + 0.5) * column_width
        top = _TOP + (rows - len(words) - bool(hidden)) * _ROW_HEIGHT / 2
        points |= {word: (x, top + row * _ROW_HEIGHT) for row, word in enumerate(words)}
        points |= {
            word: (x, _TOP + (rows + 0.4 + row * 1.2) * _ROW_HEIGHT) for row, word in enumerate(detours)
        }
        if moves_left:
            notes.append(note((x, 12), say(language, "search.pictures.left", n=moves_left)))
        if hidden:
            notes.append(note((x, top + len(words) * _ROW_HEIGHT), say(language, "search.more", n=hidden)))
    lowest = max(_TOP + (rows - 1) * _ROW_HEIGHT, *(y for _, y in points.values()))
    return points, notes, lowest + CHIP_HEIGHT


def _thicknesses(routes: Sequence[Ladder]) -> dict[tuple[str, str], float]:
    """Return the thickness of each played line. A game counts once on a line, in whichever direction."""
    games = Counter(line for route in routes for line in sorted({(min(m), max(m)) for m in pairwise(route)}))
    if len(routes) < 2:
        return dict.fromkeys(games, 3)
    step = min(2.5, (_THICKEST - _THINNEST) / (len(routes) - 1))
    return {line: _THINNEST + step * (count - 1) for line, count in games.items()}


def _badge_texts(routes: Sequence[Ladder]) -> dict[str, str]:
    """Number a single game's moves. With several games, count those that played each word."""
    if len(routes) != 1:
        games = Counter(word for route in routes for word in dict.fromkeys(route))
        return {word: str(count) for word, count in games.items()}
    moves = {word: move_numbers(routes[0], word) for word in routes[0][1:]}
    return {
        word: ",".join(map(str, numbers[:3])) + "…" * (len(numbers) > 3) for word, numbers in moves.items()
    }


def _badge(at: Point, width: float, text: str) -> str:
    x, y, wide = at[0] - width / 2 + 4, at[1] - CHIP_HEIGHT / 2 - 2, 10 + 6.5 * len(text)
    ground = f'<rect class="badge" x="{x - wide / 2:.1f}" y="{y - 8:.1f}" width="{wide}" height="16" rx="8"/>'
    return ground + note((x, y), text, "number")


def _caption(
    graph: WordGraph, start: str, goal: str, played: Sequence[Ladder], levels: list[Level], language: str
) -> str:
    ends = {"start": capitals(start), "goal": capitals(goal)}
    distance = graph.distance(start, goal)
    moves = say(language, "search.moves", n=distance, count=distance)
    count = graph.count_shortest_ladders(start, goal)
    shown = {word for level in levels for word in (*level.words, *level.detours)}
    sentences = [say(language, "search.pictures.ladders", n=count, moves=moves, **ends)]
    if not graph.common.issuperset(shown - {start, goal}):
        sentences.append(say(language, "search.pictures.uncommon"))
    if len(played) == 1:
        sentences.append(say(language, "search.pictures.played", n=len(played[0]) - 1))
    elif played:
        shortest = sum(
            ladder[-1] == goal and len(ladder) - 1 == graph.distance(start, goal) for ladder in played
        )
        sentences.append(say(language, "challenge.games", games=len(played), shortest=shortest))
    if any(level.detours for level in levels):
        sentences.append(say(language, "search.pictures.detours"))
    if any(len(ladder) - 1 > MOST_MOVES for ladder in played):
        sentences.append(say(language, "search.pictures.cut", n=MOST_MOVES))
    return " ".join(sentences)
