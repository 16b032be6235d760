"""The panels that open over the board: help, tips, statistics, archive and link."""

import calendar
from collections.abc import Callable
from datetime import date, timedelta

from ...history.events import category
from ...rules.daily import FIRST_DAY
from ...rules.generate import DIFFICULTIES, optima_for
from ...rules.pictures.rows import Json, rows
from ...texts import long_date, say
from ...tutorials.kinds import KINDS
from ...tutorials.tips import EXAMPLES, tips
from ...words.lists import is_bundled, list_name
from ...words.spelling import BUNDLED_LISTS
from ..controller.state import State
from .map import map_panel
from .statistics import statistics_panel


def list_title(name: str, language: str) -> str:
    return say(language, f"board.lists.{name if name in BUNDLED_LISTS else 'own'}")


def _example_list(state: State) -> str:
    """Return the bundled list that illustrates the help: the one in play, else one the player can read."""
    return next(name for name in (list_name(state.words), state.language, "en") if name in BUNDLED_LISTS)


def _help(state: State) -> Json:
    language = state.language
    return {
        "rules": say(language, "board.help.rules").split("\n"),
        "byMouse": say(language, "board.help.mouse"),
        "byTouch": say(language, "board.help.touch"),
        "example": rows(EXAMPLES[_example_list(state)].straight),
        "tutorials": [say(language, f"tutorial.{kind}.title") for kind in KINDS],
    }


def _tips(state: State) -> Json:
    return {
        "tips": [
            {"title": tip.title(state.language), "text": tip.text(state.language), "rows": rows(tip.ladder)}
            for tip in tips(_example_list(state))
        ]
    }


def _archive(state: State) -> Json:
    language, today, length = state.language, state.dates.today, state.length_in("daily")
    month = max(FIRST_DAY, min(state.month or state.main.day or today, today)).replace(day=1)
    blanks, count = calendar.monthrange(month.year, month.month)
    played = state.log.month(category("daily", list_name(state.words), length), month)

    def cell(day: date) -> Json:
        status = played.get(day) or ("unplayed" if day <= state.dates.latest_open else "locked")
        label = f"{long_date(language, day)}: {say(language, f'board.labels.{status}')}"
        return {
            "day": day.isoformat(),
            "number": day.day,
            "status": status,
            "label": label,
            "today": day == today,
        }

    following = month + timedelta(days=count)
    return {
        "length": length,
        "month": f"{say(language, 'board.months').split()[month.month - 1].capitalize()} {month.year}",
        "earlier": (month - timedelta(days=1)).isoformat() if month > FIRST_DAY else None,
        "later": following.isoformat() if following <= today else None,
        "weekdays": say(language, "board.weekdays").split(),
        "blanks": blanks,
        "days": [cell(month + timedelta(days=offset)) for offset in range(count)],
    }


def _link(state: State) -> Json:
    ladder = EXAMPLES[_example_list(state)].straight
    return {"example": f"{ladder[0]} {ladder[-1]}" if is_bundled(state.words) else ""}


def _optima_text(optima: range, language: str) -> str:
    return say(language, "board.difficulty.moves", n=len(optima), fewest=optima[0], most=optima[-1])


def _difficulty(state: State) -> Json:
    return {
        "levels": [
            {
                "name": name,
                "label": say(state.language, f"board.difficulty.{name}"),
                "text": _optima_text(optima_for(name, state.active.length), state.language),
                "chosen": name == state.options.difficulty,
            }
            for name in DIFFICULTIES
        ]
    }


_CONTENTS: dict[str, Callable[[State], Json]] = {
    "games": lambda _: {},  # the top bar's choices, where the bar has no room for them
    "help": _help,
    "tips": _tips,
    "statistics": statistics_panel,
    "archive": _archive,
    "link": _link,
    "difficulty": _difficulty,
    "map": map_panel,
}


def panel(state: State) -> Json | None:
    name, language, game = state.panel, state.language, state.active.game
    if name is None or (name == "map" and not game.solved):
        return None
    shown = game.puzzle.graph.name if name == "map" else list_name(state.words)
    about = [list_title(_example_list(state) if name in ("help", "tips") else shown, language)]
    if name == "archive":
        about.append(say(language, "board.letters", n=state.length_in("daily")))
    title = say(language, f"board.panels.{name}")
    return {"name": name, "title": title, "about": " · ".join(about), **_CONTENTS[name](state)}
