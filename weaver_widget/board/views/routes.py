"""The map of all shortest ladders, with the player's route over it."""

from itertools import pairwise

from ...rules.pictures.ladder_map import MOST_MOVES, ladder_map
from ...rules.pictures.rows import Json
from ...texts import say
from ...words.spelling import capitals
from ..controller.state import State

_WORDS_IN_A_LEVEL = 40


def map_panel(state: State) -> Json:
    game, language = state.active.game, state.language
    graph, start, target = game.puzzle.graph, game.puzzle.start, game.puzzle.target
    drawn, review = ladder_map(graph, start, target, [game.ladder], _WORDS_IN_A_LEVEL), game.review()
    ladders, fewest = graph.count_shortest_ladders(start, target), graph.distance(start, target)

    caption = [
        say(language, "board.map.ladders", n=ladders, moves=say(language, "board.share.moves", n=fewest))
    ]
    if slip := next((number for number, move in enumerate(review, 1) if move.cost), None):
        before, word = map(capitals, game.ladder[slip - 1 : slip + 1])
        caption.append(say(language, "board.map.left", move=slip, before=before, word=word))
    else:
        caption.append(say(language, "board.map.kept", n=ladders))
    if game.moves > MOST_MOVES:
        caption.append(say(language, "board.map.cut", n=MOST_MOVES))

    def spot(word: str, *, detour: bool) -> Json:
        moves = [move for move, other in enumerate(drawn.routes[0]) if move and other == word]
        return {"word": word, "detour": detour, "rare": word not in graph.common, "moves": moves}

    return {
        "caption": " ".join(caption),
        "levels": [
            {
                "left": level.moves_left,
                "words": [
                    spot(word, detour=word in level.detours) for word in (*level.words, *level.detours)
                ],
                "more": say(language, "board.map.more", n=level.hidden) if level.hidden else None,
            }
            for level in drawn.levels
        ],
        "links": drawn.links,
        "route": [(*step, move.cost) for step, move in zip(pairwise(drawn.routes[0]), review, strict=False)],
    }
