"""The result screen of a won game, with its review."""

from ...history.events import shelf
from ...history.statistics import summarise
from ...rules.pictures.rows import Json
from ...texts import say
from ...words.spelling import capitals
from ..controller.state import State
from .figures import labelled
from .share import share_text


def _streak(state: State) -> int:
    table = state.table
    records = state.log.records(shelf("daily", table.game.puzzle.graph.name, table.length))
    return summarise(records, state.dates.today).streak


def result(state: State) -> Json:
    table, language = state.table, state.language
    game, puzzle = table.game, table.game.puzzle
    review = game.review()
    figures = {"moves": game.moves, "optimum": puzzle.optimal, "hints": game.hints}
    if table.mode == "daily":
        figures["streak"] = _streak(state)
    ladders = puzzle.graph.count_shortest_ladders(puzzle.start, puzzle.target)
    return {
        "title": say(
            language,
            "board.result.over" if game.over_optimal else "board.result.optimal",
            n=game.over_optimal,
        ),
        "figures": labelled(figures, language),
        "solutionTitle": say(language, "board.result.solutions", n=ladders),
        "solution": puzzle.solution,
        "costs": [move.cost for move in review],
        "slips": [
            {
                "move": number,
                "cost": move.cost,
                "text": say(
                    language, "board.result.slip", word=capitals(move.word), best=capitals(move.best)
                ),
            }
            for number, move in enumerate(review, 1)
            if move.cost
        ],
        "share": share_text(state) if table.mode in ("daily", "unlimited", "practice") else None,
        "countdown": table.mode == "daily",
    }
