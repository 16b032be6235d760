"""What a board opens on: the player's remembered choices, the page's link, and the player's date."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...errors import WeaverError
from ...rules.generate import DIFFICULTIES
from ...rules.links import find_code, make_link
from ...texts import LANGUAGES
from ...tutorials.advice import Feedback
from ...words.lists import is_bundled, list_name, modes_for
from ...words.spelling import STANDARD_LENGTHS
from .choices import Choices, remembered
from .dates import Dates
from .opening import not_yet_open, open_daily, open_link, open_unlimited, resume_unlimited
from .state import Setting, State, first_state
from .table import Table, caught_up

# By page load. Boards that are drawn together all see a link before the first has taken it from the address.
_used_links: set[tuple[str, str]] = set()


def plain_state(setting: Setting) -> State:
    """Return what ``Weaver()`` shows: what the player last played, or else today's puzzle."""
    length = setting.lengths[0]
    if is_bundled(setting.words) and length in STANDARD_LENGTHS:
        table = open_daily(setting, Dates(setting.clock), length)
    else:
        table = open_unlimited(setting, length)
    state = first_state(setting, table, "default")
    return _recall(state, remembered(state))


def _may_open(setting: Setting, link: str) -> bool:
    """Whether a link keeps to the list that the board was given. A broken one may, so that it says why."""
    with suppress(WeaverError):
        return setting.any_list or find_code(link).name == list_name(setting.words)
    return True


def _last_played(state: State, choices: Choices) -> Table:
    """Return the game that was left unfinished today, or else one of the last mode and length."""
    setting, table = state.setting, state.table
    mode, length, link = choices.get("mode"), choices.get("length"), str(choices.get("link"))
    if mode not in modes_for(setting.words) or length not in setting.lengths_for(mode):
        return table
    with suppress(WeaverError):
        if choices.get("day") == state.dates.today.isoformat() and _may_open(setting, link):
            last = open_link(setting, state.dates, link)
            if last.head and not last.game.solved:
                return last._replace(follows_today=last.day == state.dates.today)
        if mode == "daily":
            return open_daily(setting, state.dates, length)
        if (table.mode, table.length) != (mode, length):
            return open_unlimited(setting, length)
    return table


def _recall(state: State, choices: Choices) -> State:
    if not state.setting.language_given and choices.get("language") in LANGUAGES:
        state = replace(state, language=choices["language"])
    if choices.get("difficulty") in tuple(DIFFICULTIES):
        state = replace(state, setting=state.setting._replace(difficulty=choices["difficulty"]))
    if state.opened_by == "default" and not state.touched:
        state = replace(state, table=_last_played(state, choices))
    return state


def _follow_the_date(state: State, *, first_report: bool) -> State:
    """Swap an untouched daily for today's. A begun one stays, and the snapshot offers the new puzzle."""
    table, today = state.table, state.dates.today
    if table.key is None or table.day is None or table.day == today:
        return state
    setting = state.setting._replace(words=table.game.puzzle.graph.name)
    # A finished puzzle that only the kernel took for today's is not what the player came for.
    untouched = table.head is None or (first_report and table.game.solved and not state.touched)
    if table.follows_today and untouched:
        return replace(state, table=open_daily(setting, state.dates, table.length), message=None)
    if table.head is None and table.day > state.dates.latest_open:
        locked = Feedback("warn", not_yet_open(table.day))
        return replace(state, table=open_daily(setting, state.dates, table.length), message=locked)
    return state


def hello(state: State, message: Mapping[str, Any]) -> State:
    """A view has been drawn, got the focus, or seen midnight pass."""
    first = not state.greeted
    table = caught_up(state.log, state.table)
    if table is not state.table:
        state = replace(state, table=table, message=None)
    state = _follow_the_date(replace(state, greeted=True), first_report=first)
    if not first:
        return state
    state = _recall(state, remembered(state, message.get("choices")))
    table = state.table
    if state.opened_by and not state.touched and table.mode == "unlimited" and table.head is None:
        # The page may have brought its history.
        return replace(state, table=resume_unlimited(state.setting, table.length) or table)
    return state


def claim_link(state: State, message: Mapping[str, Any]) -> str | None:
    """Return the link in the page's address, if this board is the one to open it."""
    named = message.get("puzzle")
    if state.greeted or state.touched or state.opened_by != "default" or not isinstance(named, str):
        return None
    link, use = make_link("", named), (str(message.get("visit")), named)
    if use in _used_links or not _may_open(state.setting, link):
        return None
    if "visit" in message:
        _used_links.add(use)
    return link
