"""Where a visitor is in the game, as a value that the address and the browser's Back button can hold.

A place names its game by ``puzzle`` or, for whichever daily is today's, by ``words`` and ``length`` alone.
Over the game may lie a ``tutorial`` and a ``panel``. All values are text, as in an address.
"""

from collections.abc import Mapping
from urllib.parse import urlencode

from ..board.controller import navigation
from ..board.controller.opening import open_daily
from ..board.controller.state import State
from ..rules.links import daily_code, make_link
from ..tutorials.kinds import KINDS
from ..words.spelling import BUNDLED_LISTS, STANDARD_LENGTHS

Place = Mapping[str, str]

HOME = {"words": BUNDLED_LISTS[0], "length": str(STANDARD_LENGTHS[0])}
TUTORIALS = tuple(str(number) for number, _ in enumerate(KINDS, 1))


def _game(state: State) -> Place:
    main = state.main
    puzzle = main.game.puzzle
    shelf = {"words": puzzle.graph.name, "length": str(main.length)}
    if main.day == state.dates.today:
        return shelf
    code = daily_code(puzzle.graph.name, main.length, main.day) if main.day else puzzle.code
    return shelf | {"puzzle": code}


def place_of(state: State) -> Place:
    walk = next((active.walk for active in (state.active, *state.back_stack) if active.walk), None)
    over = {"mode": state.active.mode, "tutorial": walk and walk.lesson.number, "panel": state.panel}
    return {**_game(state), **{name: str(value) for name, value in over.items() if value}}


def next_visit(state: State, *, same_day: bool) -> Place:
    """Return where an address without a query leads. A later day brings its daily, or an unfinished game."""
    game = _game(state)
    if same_day or (state.main.mode == "unlimited" and not state.main.game.solved):
        return game
    return _todays(game)


def _todays(place: Place) -> Place:
    offered = {"words": BUNDLED_LISTS, "length": tuple(map(str, STANDARD_LENGTHS))}
    return {name: place[name] if place.get(name) in offered[name] else HOME[name] for name in HOME}


def query_of(place: Place) -> str:
    names = ["puzzle", "tutorial"] if "puzzle" in place else ["words", "length", "tutorial"]
    return urlencode({name: place[name] for name in names if place.get(name) != HOME.get(name)})


def go(state: State, place: Place) -> State:
    """Return the state at a place. A replay or an exercise can be left this way, but not entered."""
    while state.back_stack and state.active.mode != place.get("mode"):
        state = navigation.go_back(state)
    if "puzzle" in place:
        if place["puzzle"] != _game(state).get("puzzle"):
            state = navigation.open_text(state, make_link("", place["puzzle"]))
    elif (daily := _todays(place)) != _game(state):
        options = state.options._replace(words=daily["words"])
        state = navigation.switch_to(state, open_daily(options, state.dates, int(daily["length"])))
    tutorial = place.get("tutorial", "")
    if tutorial in TUTORIALS and tutorial != place_of(state).get("tutorial"):
        state = navigation.open_tutorial(state, int(tutorial))
    return navigation.show_panel(state, place.get("panel"))
