"""The one suggestion beside the title."""

from datetime import date, timedelta
from itertools import product

from ...history.events import daily_key
from ...rules.pictures.rows import Json
from ...texts import say
from ...words.lists import is_bundled, list_name
from ..controller.state import State

Suggestion = tuple[str, Json]  # the name of its text, and the message that takes it up


def daily_status(state: State, length: int, day: date) -> str | None:
    return state.log.verdict(daily_key(list_name(state.words), length, day))


def _unfinished_daily(state: State) -> Suggestion | None:
    """Find a daily that can still count for a streak. Yesterday's has the least time left."""
    if not is_bundled(state.words):
        return None
    active, today = state.active, state.dates.today
    lengths = sorted(state.options.lengths_for("daily"), key=lambda length: length != active.length)
    days = (today - timedelta(days=1), today)
    others = [daily for daily in product(days, lengths) if daily != (active.day, active.length)]
    games = state.log.summaries_of([daily_key(list_name(state.words), length, day) for day, length in others])
    for (day, length), game in zip(others, games, strict=True):
        if game and game.verdict == "begun" and game.first_day == day.isoformat():
            name, asked_day = ("unfinished", None) if day == today else ("yesterday", str(day))
            return name, {"type": "day", "day": asked_day, "length": length}
    return None


def _todays_daily(state: State) -> Suggestion | None:
    """Lead from an earlier date's puzzle to today's."""
    active, today = state.active, state.dates.today
    if active.day is None or active.day >= today:
        return None
    begun_yesterday = active.head is not None and active.day == today - timedelta(days=1)
    is_new = (active.follows_today or begun_yesterday) and daily_status(state, active.length, today) is None
    return "new_daily" if is_new else "today", {"type": "day", "day": None, "length": active.length}


def _first_walkthrough(state: State) -> Suggestion | None:
    if state.touched or state.tutorial_opened or not state.log.is_empty():
        return None
    return "first_time", {"type": "tutorial", "number": 1}


def _suggestion(state: State) -> Suggestion | None:
    if state.back_stack:
        return "to_tutorial" if state.back_stack[-1].walk else "to_game", {"type": "back"}
    if state.active.key is None:  # practice reads nothing of the history
        return None
    if state.can_take_back:
        return "take_back", {"type": "undo"}
    return _todays_daily(state) or _unfinished_daily(state) or _first_walkthrough(state)


def offer(state: State) -> Json | None:
    """Return the suggestion's text, with the message that takes it up."""
    if (suggestion := _suggestion(state)) is None:
        return None
    name, message = suggestion
    return {"text": say(state.language, f"board.offers.{name}", n=message.get("length")), "message": message}
