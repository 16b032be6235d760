"""A route: what is on the board, as a value that an address, the Back button and a reload can hold.

=====================  =================================================================================
``words``, ``length``  The daily to open, on whichever day the route is followed
``puzzle``             The code of a recorded game to open instead
``until``              The last date on which ``puzzle`` holds, if there is one
``tutorial``, …        The games that lie on top of it, in order, each under its mode: a number or a code
``progress``           What has been played on those, by mode. The history holds only recorded games
``panel``              The open panel
=====================  =================================================================================

``until``, ``progress`` and ``panel`` stay out of the address, so that a copied one opens the same puzzle on
any day, and gives no move away.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from ...errors import WeaverError
from ...rules.game import Game
from ...rules.links import daily_code, make_link
from ...tutorials.kinds import KINDS
from ...words.spelling import BUNDLED_LISTS, STANDARD_LENGTHS
from . import navigation
from .active_game import ActiveGame, refreshed
from .challenges import challenge_suffix
from .opening import open_daily, open_link
from .play import error_message
from .progress import progress_of, with_progress
from .state import State

Route = Mapping[str, Any]

DEFAULT_ROUTE = {"words": BUNDLED_LISTS[0], "length": str(STANDARD_LENGTHS[0])}
TUTORIALS = tuple(str(number) for number, _ in enumerate(KINDS, 1))
MODES_ON_TOP = ("tutorial", "exercise", "practice", "review", "mistake", "replay")


def _todays_daily(state: State) -> Route:
    return {"words": state.main.game.puzzle.graph.name, "length": str(state.length_in("daily"))}


def _main_route(state: State) -> Route:
    """Return the route to the main game. Today's daily gives way to tomorrow's, unless it is under way."""
    main, suffix = state.main, challenge_suffix(state, state.main.game)
    named = {**_todays_daily(state), "puzzle": main.code + suffix}
    under_way = main.head is not None and not main.game.solved
    if under_way or not main.follows_today:
        return named
    if suffix and main.day == state.dates.today:  # only the puzzle's code can hold the friend's game
        return {**named, "until": state.dates.today.isoformat()}
    return _todays_daily(state)


def _games_on_top(state: State) -> list[ActiveGame]:
    return [*state.back_stack, state.active][1:]


def _route_value(active: ActiveGame) -> str:
    """Return what a route calls a game on top: a tutorial's number, or any other game's code."""
    return str(active.walk.lesson.number) if active.walk else active.code


def route_of(state: State) -> Route:
    """Return the route that leads back to a board whose main game is a daily or an unlimited one."""
    games = _games_on_top(state)
    progress = {active.mode: played for active in games if (played := progress_of(active))}
    extras = {name: value for name, value in [("progress", progress), ("panel", state.panel)] if value}
    return {**_main_route(state), **{active.mode: _route_value(active) for active in games}, **extras}


def query_of(state: State) -> str:
    """Return the shortest query that names the board."""
    main, route = state.main, dict(_main_route(state))
    if route.get("puzzle") == daily_code(route["words"], main.length, state.dates.today):
        del route["puzzle"]
    if "puzzle" in route:
        named = {"puzzle": route["puzzle"]}
    else:
        named = {name: value for name, value in route.items() if value != DEFAULT_ROUTE[name]}
    return urlencode(named | {active.mode: _route_value(active) for active in _games_on_top(state)})


def next_visit(state: State, *, same_day: bool) -> Route:
    """Return where an address without a query leads. A later day brings its daily, or an unfinished game."""
    main = state.main
    if main.mode == "unlimited":
        stays = same_day or not main.game.solved
    else:
        stays = same_day and (main.day == state.dates.today or not main.game.solved)
    return _main_route(state) if stays else _todays_daily(state)


def _open_main(state: State, route: Route) -> State:
    """Close the games on top, and open the route's puzzle, or else today's daily."""
    state = replace(state, active=refreshed(state.log, state.main), back_stack=(), message=None)
    today = state.dates.today.isoformat()
    if "puzzle" in route and today <= route.get("until", today):
        if route["puzzle"] == _main_route(state).get("puzzle"):
            return state
        return navigation.open_text(state, make_link("", route["puzzle"]))
    offered = {"words": BUNDLED_LISTS, "length": tuple(map(str, STANDARD_LENGTHS))}
    daily = DEFAULT_ROUTE | {name: route[name] for name in offered if route.get(name) in offered[name]}
    options = state.options._replace(words=daily["words"])
    return navigation.switch_to(state, open_daily(options, state.dates, int(daily["length"])))


def _open_on_top(state: State, mode: str, name: str) -> State:
    if mode == "tutorial":
        return navigation.open_tutorial(state, int(name)) if name in TUTORIALS else state
    saved = open_link(state.options, state.dates, make_link("", name))
    if mode == "review":
        if not saved.game.solved:  # the address came from someone else, so it is a puzzle to play
            return navigation.switch_to(state, saved)
        return navigation.open_on_top(state, ActiveGame("review", saved.game, day=saved.day))
    walk = state.active.walk
    if mode == "exercise" and walk is None:
        mode = "practice"
    lesson = walk.lesson if walk and mode == "exercise" else None
    return navigation.open_on_top(state, ActiveGame(mode, Game(saved.game.puzzle), lesson=lesson))


def follow(state: State, route: Route) -> State:
    """Open a route's games in order. One that cannot be opened ends the route, and the board says why."""
    # The route's copy of a game that is still open may be an older one.
    still_open = {(active.mode, _route_value(active)): active for active in _games_on_top(state)}
    try:
        state = _open_main(state, route)
        for mode in (name for name in route if name in MODES_ON_TOP):
            if active := still_open.get((mode, route[mode])):
                state = navigation.open_on_top(state, active)
                continue
            state = _open_on_top(state, mode, route[mode])
            if progress := route.get("progress", {}).get(state.active.mode):
                state = replace(state, active=with_progress(state.active, progress))
    except WeaverError as error:
        return replace(state, panel=None, message=error_message(error))
    return replace(navigation.show_panel(state, route.get("panel")), message=state.message)
