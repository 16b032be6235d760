"""A board's state as the one value that the page draws. js/board/types.js describes its shape."""

from datetime import timedelta
from functools import lru_cache

from ...history.events import daily_key
from ...history.stores import PageStore
from ...rules.daily import puzzle_number
from ...rules.game import can_undo
from ...rules.pictures.rows import Json, rows
from ...texts import labels, long_date, say
from ...tutorials.kinds import KINDS
from ...words.lists import RECORDED_MODES, keyboard, modes_for
from ...words.spelling import BUNDLED_LISTS
from ..controller.state import State
from .coach import coach, traced_columns
from .panels import offered_length, panel
from .result import result

_keyboard = lru_cache(maxsize=8)(keyboard)  # a user's list is read through to find its alphabet


def title(state: State) -> str:
    table, language = state.table, state.language
    if table.day is not None:
        number = puzzle_number(table.day)
        parts = [say(language, "board.titles.daily", number=number)] * (number > 0)
        parts.append(long_date(language, table.day))
    elif table.walk is not None:
        parts = [table.walk.lesson.title(language)]
    else:
        parts = [say(language, f"board.titles.{table.mode}")]
    if table.mode == "unlimited":
        parts.append(say(language, "board.letters", n=table.length))
    name = table.game.puzzle.graph.name
    if name != language:
        parts.append(say(language, f"board.lists.{name if name in BUNDLED_LISTS else 'own'}"))
    return " · ".join(parts)


def _offer(state: State) -> Json | None:
    """Return the one suggestion beside the title, with the message that takes it up."""
    table, today = state.table, state.dates.today

    def offer(text: str, **message: object) -> Json:
        return {"text": say(state.language, f"board.offers.{text}"), "message": message}

    if state.behind:
        return offer("to_tutorial" if state.behind[-1].walk else "to_game", type="back")
    if table.day is not None and table.day < today:
        fresh = table.follows_today or (table.head is not None and table.day == today - timedelta(days=1))
        return offer("new_daily" if fresh else "today", type="mode", mode="daily", length=table.length)
    if table.day == today:
        yesterday = today - timedelta(days=1)
        record = state.log.record(daily_key(table.game.puzzle.graph.name, table.length, yesterday))
        if record and not record.won and record.begun == yesterday:
            return offer("yesterday", type="day", day=yesterday.isoformat(), length=table.length)
    if not (len(state.log) or state.touched or state.taught or table.walk):
        return offer("first_time", type="tutorial", number=1)
    return None


def _bar(state: State) -> Json:
    table, home = state.table, state.home
    has_modes = home.mode in RECORDED_MODES and table.mode not in ("tutorial", "exercise")
    lesson = table.walk.lesson if table.walk else table.lesson
    numbered = lesson is not None and lesson.number is not None
    return {
        "modes": modes_for(state.setting.words) if has_modes else [],
        "mode": home.mode,
        "lengths": state.setting.lengths,
        "length": home.length,
        "nextLength": offered_length(state),
        "tutorials": [say(state.language, f"tutorial.{kind}.title") for kind in KINDS] if numbered else [],
        "tutorial": lesson and lesson.number,
    }


def snapshot(state: State) -> Json:
    table, language, log = state.table, state.language, state.log
    game, walk, message = table.game, table.walk, state.message
    trouble = (log.failure or log.warning) if table.key else None
    return {
        "language": language,
        "labels": labels(language, "board.labels"),
        "bar": _bar(state),
        "title": title(state),
        "offer": _offer(state),
        "warning": trouble and trouble(language),
        "table": f"{table.mode} {table.day} {game.puzzle.code}",
        "rows": rows(game.ladder, game.puzzle.target),
        "target": game.puzzle.target,
        "traced": traced_columns(walk) if walk else [],
        "keyboard": _keyboard(game.puzzle.graph),
        "hints": game.hints,
        "hinted": game.hinted,
        "solved": game.solved,
        "canUndo": can_undo(game),
        "canRenew": table.mode in ("unlimited", "exercise"),
        "link": state.link if table.mode == "unlimited" else None,
        "message": message and {"tone": message.tone, "text": message.text(language)},
        "draft": state.draft and state.draft._asdict(),
        "result": result(state) if game.solved and not walk else None,
        "coach": coach(walk, language) if walk else None,
        "panel": panel(state),
        "unsaved": log.store.outbox if isinstance(log.store, PageStore) else None,
    }
