"""The map of all shortest ladders, with the player's route over it, and a friend's."""

from itertools import pairwise

from ...rules.game import Game
from ...rules.pictures.ladder_map import MOST_MOVES, Level, ladder_map, move_numbers
from ...rules.pictures.rows import Json
from ...texts import say
from ...words.graph import WordGraph
from ...words.spelling import capitals
from ..controller.state import State
from .challenge import opponent

_WORDS_IN_A_LEVEL = 40


def _caption(game: Game, friend: Game | None, language: str) -> str:
    puzzle = game.puzzle
    ladders = puzzle.graph.count_shortest_ladders(puzzle.start, puzzle.target)
    moves = say(language, "board.share.moves", n=puzzle.graph.distance(puzzle.start, puzzle.target))
    sentences = [
        say(language, "board.map.ladders", n=ladders, moves=moves),
        _first_detour(game, "board.map", ladders, language),
    ]
    if friend:
        sentences.append(_first_detour(friend, "challenge.map", ladders, language))
    if max(game.moves, friend.moves if friend else 0) > MOST_MOVES:
        sentences.append(say(language, "board.map.cut", n=MOST_MOVES))
    return " ".join(sentences)


def _first_detour(game: Game, texts: str, ladders: int, language: str) -> str:
    """Say where a game left the shortest ladders, or that it never did."""
    for number, move in enumerate(game.review(), 1):
        if move.cost:
            before, word = map(capitals, game.ladder[number - 1 : number + 1])
            return say(language, f"{texts}.left", move=number, before=before, word=word)
    return say(language, f"{texts}.kept", n=ladders)


def _lines(game: Game) -> list[tuple[str, str, int]]:
    """Return each move that is drawn, from a word to the next, with its cost."""
    moves = zip(pairwise(game.ladder), game.review(), strict=True)
    return [(before, word, move.cost) for (before, word), move in moves][:MOST_MOVES]


def _level(level: Level, graph: WordGraph, routes: list[tuple[str, ...]], language: str) -> Json:
    own, *friends = routes
    words = [
        {
            "word": word,
            "detour": word in level.detours,
            "rare": word not in graph.common,
            "moves": move_numbers(own, word),
            "friendsMoves": move_numbers(friends[0], word) if friends else [],
        }
        for word in (*level.words, *level.detours)
    ]
    more = say(language, "board.map.more", n=level.hidden) if level.hidden else None
    return {"left": level.moves_left, "words": words, "more": more}


def map_panel(state: State) -> Json:
    game, friend, language = state.active.game, opponent(state), state.language
    puzzle = game.puzzle
    ladders = [game.ladder, friend.ladder] if friend else [game.ladder]
    drawn = ladder_map(puzzle.graph, puzzle.start, puzzle.target, ladders, _WORDS_IN_A_LEVEL)
    return {
        "caption": _caption(game, friend, language),
        "levels": [_level(level, puzzle.graph, drawn.routes, language) for level in drawn.levels],
        "links": drawn.links,
        "route": _lines(game),
        "friendsRoute": _lines(friend) if friend else [],
    }
