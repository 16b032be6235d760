"""What the page's messages do. The page is not trusted: it names intentions, never state."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from ...errors import WeaverError, explain
from ...history.stores import PageStore
from ...rules.daily import as_date
from ...rules.game import Action
from ...rules.links import find_daily, make_link
from ...texts import phrase
from ...tutorials.advice import Feedback
from ...words.lists import interface_language
from . import navigation
from .opening import open_daily, resume_unlimited
from .play import act, submit
from .state import State
from .table import caught_up

Message = Mapping[str, Any]


def _follow_the_date(state: State, *, first_report: bool) -> State:
    """Swap an untouched daily for today's. A begun one stays, and the snapshot offers the new puzzle."""
    table, today = state.table, state.dates.today
    if table.day is None or table.day == today:
        return state
    # A finished puzzle that only the kernel took for today's is not what the player came for.
    untouched = table.head is None or (first_report and table.game.solved and not state.touched)
    if table.follows_today and untouched:
        return replace(state, table=open_daily(state.setting, state.dates, table.length), message=None)
    if table.head is None and table.day > state.dates.latest_open:
        locked = Feedback("warn", phrase("errors.future", day=table.day.isoformat()))
        return replace(state, table=open_daily(state.setting, state.dates, table.length), message=locked)
    return state


def _hello(state: State, message: Message, *, first: bool) -> State:
    """A view has been drawn, got the focus, or seen midnight pass."""
    table = caught_up(state.log, state.table)
    if table is not state.table:
        state = replace(state, table=table, message=None)
    state = _follow_the_date(state, first_report=first)
    if not first or state.touched:
        return state
    if state.opened_by == "default" and isinstance(message.get("puzzle"), str):
        named = message["puzzle"]
        return navigation.open_text(state, named if find_daily(named) else make_link("", named))
    if state.opened_by and table.mode == "unlimited" and table.head is None:  # the page brought its history
        return replace(state, table=resume_unlimited(state.setting, table.length) or table)
    return state


def _dispatch(state: State, message: Message) -> State:
    match message:
        case {"type": "play", "word": str(word)}:
            return submit(state, word)
        case {"type": "remove", "index": int(index), "word": str(word)}:
            still_there = state.table.game.ladder[index : index + 1] == (word,)  # the view may lag behind
            return act(state, Action("remove", index)) if still_there else state
        case {"type": "undo" | "hint" as name}:
            return act(state, Action(name))
        case {"type": "language", "language": str(language)}:
            return replace(state, language=interface_language(language, state.setting.words))
        case {"type": "mode", "mode": "daily" | "unlimited" as mode, "length": int(length)}:
            return navigation.switch(state, mode, length)
        case {"type": "day", "day": str(day), "length": int(length)}:
            return navigation.open_day(state, length, as_date(day))
        case {"type": "open", "text": str(text)}:
            return navigation.open_text(state, text)
        case {"type": "new-game"}:
            return navigation.new_game(state)
        case {"type": "retry", "move": int(move)}:
            return navigation.retry(state, move)
        case {"type": "back"}:
            return navigation.go_back(state)
        case {"type": "panel", "panel": str() | None as panel}:
            return navigation.show_panel(state, panel)
        case {"type": "month", "month": str(month)}:
            return replace(state, month=as_date(month))
        case {"type": "shelf", "mode": "daily" | "unlimited" as mode, "length": int(length)}:
            return replace(state, shelf=(mode, length))
        case {"type": "tutorial", "number": int(number)}:
            return navigation.open_tutorial(state, number)
        case {"type": "coach", "command": "back" | "next" | "rejoin" | "show" | "exercise" as command}:
            return navigation.coach(state, command)
    raise ValueError("unknown message")


def _with_report(state: State, message: Message) -> State:
    """Take in what every message says about the page: its date, its address, and its stored events."""
    with suppress(KeyError, TypeError, ValueError):
        state = replace(state, dates=state.dates._replace(reported=date.fromisoformat(message["today"])))
    if isinstance(message.get("page"), str):
        state = replace(state, page_url=message["page"].partition("?")[0])
    if isinstance(store := state.log.store, PageStore):
        store.receive(message.get("stored", ()))
        if message.get("type") == "saved":
            store.confirm(message.get("ids", ()), failing=bool(message.get("failed")))
        state.log.sync()
    return state


def receive(state: State, message: Message) -> State:
    """Return the state after a message. Errors go to its message line, or they would show nowhere."""
    first = state.dates.reported is None
    try:
        state = _with_report(state, message)
        if message.get("type") == "saved":
            return state
        return (
            _hello(state, message, first=first)
            if message.get("type") == "hello"
            else _dispatch(state, message)
        )
    except Exception as error:
        return with_error(state, error)


def with_error(state: State, error: Exception) -> State:
    if isinstance(error, WeaverError):
        return replace(state, message=Feedback("bad", lambda language: explain(error, language)))
    cause = f"{type(error).__name__}: {error}"[:200]
    return replace(state, message=Feedback("bad", phrase("board.said.crashed", cause=cause)))
