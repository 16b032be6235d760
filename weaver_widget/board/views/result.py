"""The result screen of a won game, with its review."""

from ...history.events import category
from ...rules.pictures.rows import Json
from ...rules.review import Move
from ...texts import say
from ...words.spelling import capitals
from ..controller.state import State
from .challenge import comparison
from .figures import labelled
from .offers import daily_status
from .share import share_text


def _streak(state: State) -> int:
    active = state.active
    return state.log.streak(
        category("daily", active.game.puzzle.graph.name, active.length), state.dates.today
    )


def _slip(number: int, move: Move, language: str) -> Json:
    text = say(language, "board.result.slip", word=capitals(move.word), best=capitals(move.best))
    return {"move": number, "cost": move.cost, "text": text}


def _next_is_ready(state: State) -> bool:
    active, today = state.active, state.dates.today
    if active.mode != "daily" or active.day is None or active.day >= today:
        return False
    return daily_status(state, active.length, today) in (None, "begun")


def result(state: State) -> Json:
    active, language = state.active, state.language
    game, puzzle = active.game, active.game.puzzle
    review = game.review()
    figures = {"moves": game.moves, "optimum": puzzle.optimal, "hints": game.hints}
    if active.mode == "daily":
        figures["streak"] = _streak(state)
    ladders = puzzle.graph.count_shortest_ladders(puzzle.start, puzzle.target)
    # A saved game keeps the optimum that it was played against.
    changed = puzzle.graph.distance(puzzle.start, puzzle.target) != puzzle.optimal
    return {
        "title": say(
            language,
            "board.result.over" if game.over_optimal else "board.result.optimal",
            n=game.over_optimal,
        ),
        "figures": labelled(figures, language),
        "solutionTitle": say(
            language, "board.result.changed" if changed else "board.result.solutions", n=ladders
        ),
        "solution": puzzle.solution,
        "costs": [move.cost for move in review],
        "slips": [_slip(number, move, language) for number, move in enumerate(review, 1) if move.cost],
        "comparison": comparison(state),
        "share": share_text(state) if active.mode in ("daily", "unlimited", "practice") else None,
        "countdown": active.mode == "daily",
        "nextIsReady": _next_is_ready(state),
    }
