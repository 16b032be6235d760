"""The panels that open over the board: help, tips, statistics, archive and link."""

import calendar
from datetime import date, timedelta

from ...history.events import daily_key
from ...history.records import Record
from ...rules.daily import FIRST_DAY
from ...rules.pictures.rows import Json, rows
from ...texts import long_date, say
from ...tutorials.kinds import KINDS
from ...tutorials.tips import EXAMPLES, tips
from ...words.lists import is_bundled, list_name
from ..controller.state import State
from .statistics import statistics_panel


def offered_length(state: State) -> int:
    """Return the length to carry into another mode: the board's, unless a link brought an unusual one."""
    lengths = state.setting.lengths
    return state.home.length if state.home.length in lengths else lengths[0]


def _example_list(state: State) -> str:
    return list_name(state.setting.words) if is_bundled(state.setting.words) else state.language


def _help(state: State) -> Json:
    language = state.language
    return {
        "rules": say(language, "board.help.rules").split("\n"),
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


def _status(record: Record | None, *, is_open: bool) -> str:
    if record is None:
        return "unplayed" if is_open else "locked"
    if not record.game.solved:
        return "begun"
    return "solved" if record.game.over_optimal else "optimal"


def _archive(state: State) -> Json:
    language, today, length = state.language, state.dates.today, offered_length(state)
    month = max(FIRST_DAY, min(state.month or state.home.day or today, today)).replace(day=1)
    blanks, count = calendar.monthrange(month.year, month.month)

    def cell(day: date) -> Json:
        record = state.log.record(daily_key(list_name(state.setting.words), length, day))
        status = _status(record, is_open=day <= state.dates.latest_open)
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


def panel(state: State) -> Json | None:
    if state.panel is None:
        return None
    content = {"help": _help, "tips": _tips, "statistics": statistics_panel, "archive": _archive}.get(
        state.panel
    )
    title = say(state.language, f"board.panels.{state.panel}")
    if state.panel == "archive":
        title += f" · {say(state.language, 'board.letters', n=offered_length(state))}"
    return {"name": state.panel, "title": title, **(content(state) if content else {})}
