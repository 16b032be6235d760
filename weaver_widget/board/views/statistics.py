"""The statistics panel."""

from datetime import date

from ...history.events import category
from ...history.statistics import Statistics, Week
from ...history.summaries import Summary
from ...rules.pictures.rows import Json
from ...texts import labels, long_date, say
from ...words.lists import list_name, modes_for
from ...words.spelling import capitals
from ..controller.past import shown_category, shown_lengths
from ..controller.state import State
from .figures import headline_figures

LAST_BAR = 5  # holds this many moves over the optimum, or more
WEEKS = 10
GAMES_ON_A_PAGE = 5


def _bars(numbers: Statistics) -> list[Json]:
    def games(counts: dict[int, int], bar: int) -> int:
        return sum(count for over, count in counts.items() if min(over, LAST_BAR) == bar)

    return [
        {
            "label": f"{'≥ ' * (bar == LAST_BAR)}{'+' * (bar > 0)}{bar}",
            "games": games(numbers.over_optimal, bar),
            "hinted": games(numbers.hinted, bar),
        }
        for bar in range(LAST_BAR + 1)
    ]


def _week(week: Week, language: str) -> Json:
    number = week.monday.isocalendar().week
    if not week.solved:
        return {
            "number": number,
            "mean": None,
            "text": "",
            "label": say(language, "history.no_week", week=number),
        }
    mean = week.over / week.solved
    text = f"{mean:.1f}".replace(".", say(language, "language.decimal"))
    label = say(language, "history.week", week=number, mean=text, n=week.solved)
    return {"number": number, "mean": mean, "text": text, "label": label}


def _past_game(summary: Summary, language: str) -> Json:
    """The optimum stays hidden until the game is won."""
    status, game = summary.verdict, summary.played_game()
    verdict = say(language, f"history.verdicts.{status}", n=game.moves, over=summary.over)
    hints = [say(language, "history.hints", n=game.hints)] if game.hints else []
    day = game.day if game.mode == "daily" else date.fromisoformat(summary.day)
    return {
        "key": summary.key,
        "status": status,
        "puzzle": f"{capitals(game.start)} → {capitals(game.target)}",
        "day": long_date(language, day),
        "verdict": " · ".join([verdict, *hints]),
    }


def _past_games(state: State, shown: str) -> Json:
    page = state.browsing.page
    first = page * GAMES_ON_A_PAGE
    # One extra, to see whether there is an older page.
    games = state.log.summaries(shown, limit=first + GAMES_ON_A_PAGE + 1)
    return {
        "games": [_past_game(game, state.language) for game in games[first : first + GAMES_ON_A_PAGE]],
        "newer": page - 1 if page else None,
        "older": page + 1 if len(games) > first + GAMES_ON_A_PAGE else None,
    }


def _where_saved(state: State) -> str:
    log, language = state.log, state.language
    if log.failure:
        return log.failure(language)
    if log.file:
        return say(language, "history.place.file", file=log.file)
    return say(language, "history.place.browser" if log.in_browser else "history.place.memory")


def statistics_panel(state: State) -> Json:
    language, today, (mode, length) = state.language, state.dates.today, shown_category(state)
    shown = category(mode, list_name(state.words), length)
    numbers, weeks = state.log.statistics(shown, today), state.log.trend(shown, today, WEEKS)
    return {
        "texts": labels(language, "history.panel"),
        "reading": say(language, "history.reading") if state.log.awaits_browser else None,
        "damage": damage(language) if (damage := state.log.damage()) else None,
        "mode": mode,
        "length": length,
        "modes": modes_for(state.words),
        "lengths": shown_lengths(state, mode),
        "figures": headline_figures(numbers, mode, language),
        "bars": _bars(numbers),
        "weeks": [_week(week, language) for week in weeks] if any(week.solved for week in weeks) else [],
        "past": _past_games(state, shown),
        "canPractise": any(numbers.over_optimal),
        "whereSaved": _where_saved(state),
    }
