"""What the page's messages do. The page is not trusted: it asks for actions, and never sets state."""

import logging
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any
from urllib.parse import urlsplit

from ...errors import WeaverError
from ...rules.daily import as_date
from ...rules.game import Action
from ...rules.generate import DIFFICULTIES
from ...texts import phrase
from ...tutorials.advice import Feedback
from ...words.lists import interface_language
from . import history_messages, navigation, routes, startup
from .active_game import won_elsewhere
from .choices import remember, remember_game
from .hub import hub_address
from .play import act, error_message, submit
from .state import State

Message = Mapping[str, Any]


def _play(state: State, message: Message) -> State:
    """Act on the game. The page may lag behind, and the player meant the game that it showed."""
    if message.get("gameId", state.active.id) != state.active.id:
        return replace(state, message=Feedback("warn", phrase("widget.other_puzzle")))
    match message:
        case {"type": "play", "word": str(word)}:
            return submit(state, word)
        case {"type": "remove", "index": int(index), "word": str(word)}:
            still_there = state.active.game.ladder[index : index + 1] == (word,)
            return act(state, Action("remove", index)) if still_there else state
        case {"type": "undo"} if state.can_take_back:
            return navigation.take_back(state)
        case {"type": "undo" | "hint" as name}:
            return act(state, Action(name))
    raise ValueError("unknown message")


def _choose_game(state: State, message: Message) -> State:
    match message:
        case {"type": "mode", "mode": "daily" | "unlimited" as mode, "length": int(length)}:
            return navigation.switch_mode(state, mode, length)
        case {"type": "day", "day": str() | None as day, "length": int(length)}:
            return navigation.open_day(state, length, as_date(day) if day else None)
        case {"type": "new-game"}:
            return navigation.new_game(state)
        case {"type": "difficulty", "difficulty": str(difficulty)} if difficulty in DIFFICULTIES:
            return remember(navigation.set_difficulty(state, difficulty), difficulty=difficulty)
    raise ValueError("unknown message")


def _look(state: State, message: Message) -> State:
    """Show something. None of these changes what a later visit opens on."""
    match message:
        case {"type": "ask", "word": str() | None as word}:
            return replace(state, asked=word)
        case {"type": "open", "text": str(text)}:
            return navigation.open_text(state, text)
        case {"type": "retry", "move": int(move)}:
            return navigation.retry(state, move)
        case {"type": "back"}:
            return navigation.go_back(state)
        case {"type": "panel", "panel": str() | None as panel}:
            return navigation.show_panel(state, panel)
        case {"type": "month", "month": str(month)}:
            return replace(state, month=as_date(month))
        case {"type": "tutorial", "number": int(number)}:
            return navigation.open_tutorial(state, number)
        case {"type": "coach", "command": "back" | "next" | "rejoin" | "show" | "exercise" as command}:
            return navigation.coach(state, command)
    raise ValueError("unknown message")


_HANDLERS = {
    **dict.fromkeys(("play", "remove", "undo", "hint"), _play),
    **dict.fromkeys(("mode", "day", "new-game", "difficulty"), _choose_game),
}


def _carry_out(before: State, message: Message) -> State:
    """Carry out something that the player did. Playing or choosing a recorded game is remembered."""
    if message.get("type") == "language":
        language = interface_language(message["language"], before.options.words)
        return remember(replace(before, language=language), language=language)
    handle = _HANDLERS.get(str(message.get("type")), _look)
    state = handle(replace(before, asked=None), message)
    if state.active is before.active or state.active.key is None or state.back_stack:
        return state
    if won := won_elsewhere(state.log, state.active):
        stands = Feedback("plain", phrase("board.said.solved_elsewhere"))
        state = replace(state, active=won, message=stands, draft=None)
    return state if handle is _look else remember_game(state)


def _greet(state: State, message: Message) -> State:
    """Answer a hello. One from the site or from JupyterLab's tab may ask for a route."""
    link = startup.claim_link(state, message)
    state = replace(startup.hello(state, message), used_link=link is not None)
    if message.get("host") == "tab":
        state = replace(state, host="tab")
    if state.host and message.get("route"):
        return routes.follow(state, message["route"])
    return navigation.open_text(state, link) if link else state


def _own_address(page: str) -> str:
    """Return the page's address without its query. In Colab it is an output frame's, which opens nothing."""
    in_colab = "google.colab" in sys.modules or f"{urlsplit(page).hostname}".endswith(
        ".googleusercontent.com"
    )
    return "" if in_colab else page.partition("?")[0]


def _with_page_details(state: State, message: Message) -> State:
    """Take in what every message says about the page: its date and its address."""
    with suppress(KeyError, TypeError, ValueError):
        state = replace(state, dates=state.dates._replace(reported=date.fromisoformat(message["today"])))
    if isinstance(message.get("page"), str):
        options = state.options._replace(base_url=state.options.base_url or hub_address(message["page"]))
        state = replace(state, options=options, page_url=_own_address(message["page"]))
    return state


def receive(state: State, message: Message) -> State:
    """Return the state after a message. Errors go to its message line, or they would show nowhere."""
    try:
        if history_messages.handles(state, message):
            return history_messages.receive(state, message)
        history_messages.receive_stored(state, message)
        state = _with_page_details(state, message)
        return _greet(state, message) if message.get("type") == "hello" else _carry_out(state, message)
    except Exception as error:
        return with_error(state, error)


def with_error(state: State, error: Exception, *, show_cause: bool = False) -> State:
    """Put an error on the message line. An unexpected one is logged, and shown only with ``show_cause``."""
    if isinstance(error, WeaverError):
        return replace(state, message=error_message(error))
    logging.getLogger("weaver_widget").error("The board could not answer.", exc_info=error)
    cause = f"{type(error).__name__}: {error}"[:200]
    text = phrase("board.said.code_failed", cause=cause) if show_cause else phrase("board.said.crashed")
    return replace(state, message=Feedback("bad", text))
