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
from .active_game import ActiveGame, refreshed
from .choices import Choices, remembered
from .dates import Dates
from .opening import not_yet_open, open_daily, open_link, open_unlimited, resume_unlimited
from .state import Options, State, first_state

# Each page load and link that a board has opened. Boards that are drawn together all see the link before the
# first has removed it from the address, and only that one should open it.
_used_links: set[tuple[str, str]] = set()


def default_state(options: Options) -> State:
    """Return what ``Weaver()`` shows: what the player last played, or else today's puzzle."""
    length = options.lengths[0]
    if is_bundled(options.words) and length in STANDARD_LENGTHS:
        active = open_daily(options, Dates(options.clock), length)
    else:
        active = open_unlimited(options, length)
    state = first_state(options, active, "default")
    return _apply_choices(state, remembered(state))


def _may_open(options: Options, link: str) -> bool:
    """Whether a link is on a list that the board allows. A broken link passes, so that its error is shown."""
    with suppress(WeaverError):
        return options.any_list or find_code(link).name == list_name(options.words)
    return True


def _last_played(state: State, choices: Choices) -> ActiveGame:
    """Return the unfinished game, or one of the last mode and length. A daily is resumed only that day."""
    options, active = state.options, state.active
    mode, length, link = choices.get("mode"), choices.get("length"), str(choices.get("link"))
    if mode not in modes_for(options.words) or length not in options.lengths_for(mode):
        return active
    with suppress(WeaverError):
        still_current = mode == "unlimited" or choices.get("day") == state.dates.today.isoformat()
        if still_current and _may_open(options, link):
            last = open_link(options, state.dates, link)
            if last.head and not last.game.solved:
                return last._replace(follows_today=last.day == state.dates.today)
        if mode == "daily":
            return open_daily(options, state.dates, length)
        if (active.mode, active.length) != (mode, length):
            return open_unlimited(options, length)
    return active


def _apply_choices(state: State, choices: Choices) -> State:
    if not state.options.language_given and choices.get("language") in LANGUAGES:
        state = replace(state, language=choices["language"])
    if choices.get("difficulty") in tuple(DIFFICULTIES):
        state = replace(state, options=state.options._replace(difficulty=choices["difficulty"]))
    if state.opened_by == "default" and not state.touched:
        state = replace(state, active=_last_played(state, choices))
    return state


def _move_to_today(state: State, *, first_report: bool) -> State:
    """Swap an untouched daily for today's. A begun one stays, and the snapshot offers the new puzzle."""
    active, today = state.active, state.dates.today
    if active.key is None or active.day is None or active.day == today:
        return state
    options = state.options._replace(words=active.game.puzzle.graph.name)
    # The kernel's date may have been wrong, and have opened a daily that the player has already won.
    untouched = active.head is None or (first_report and active.game.solved and not state.touched)
    if active.follows_today and untouched:
        return replace(state, active=open_daily(options, state.dates, active.length), message=None)
    if active.head is None and active.day > state.dates.latest_open:
        locked = Feedback("warn", not_yet_open(active.day))
        return replace(state, active=open_daily(options, state.dates, active.length), message=locked)
    return state


def hello(state: State, message: Mapping[str, Any]) -> State:
    """Answer the hello that a view sends when it is drawn, gets the focus, or sees midnight pass."""
    first = not state.greeted
    active = refreshed(state.log, state.active)
    if active is not state.active:
        state = replace(state, active=active, message=None)
    state = _move_to_today(replace(state, greeted=True), first_report=first)
    if not first:
        return state
    state = _apply_choices(state, remembered(state, message.get("choices")))
    active = state.active
    if state.opened_by and not state.touched and active.mode == "unlimited" and active.head is None:
        # A history in the browser arrives only now, and may hold an unfinished game.
        return replace(state, active=resume_unlimited(state.options, active.length) or active)
    return state


def claim_link(state: State, message: Mapping[str, Any]) -> str | None:
    """Return the link in the page's address, if this board is the one to open it."""
    named = message.get("puzzle")
    if state.greeted or state.touched or state.opened_by != "default" or not isinstance(named, str):
        return None
    link, use = make_link("", named), (str(message.get("visit")), named)
    if use in _used_links or not _may_open(state.options, link):
        return None
    if "visit" in message:
        _used_links.add(use)
    return link
