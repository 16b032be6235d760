"""Moving between modes, panels, tutorials and replays. No move here loses a game."""

from dataclasses import replace
from datetime import date
from random import Random

from ...rules.game import Game, played_through
from ...tutorials import walkthrough
from ...tutorials.kinds import puzzle_of_kind
from ...tutorials.lessons import Lesson, numbered_lesson
from ...words.lists import list_name
from ...words.spelling import BUNDLED_LISTS
from .opening import open_daily, open_fresh, open_link, open_unlimited
from .state import Draft, State
from .table import Table, caught_up, tutorial_table

PANELS = ("help", "tips", "statistics", "archive", "link")


def seat(state: State, table: Table) -> State:
    """Change to a recorded game, and remember the one that was there."""
    home = state.home
    parked = {**state.parked, (home.mode, home.length): home}
    return replace(state, table=table, parked=parked, behind=(), panel=None, message=None)


def _side_trip(state: State, table: Table) -> State:
    """Change to a table that has a way back. A trip of a kind already under way replaces that one."""
    tables = [*state.behind, state.table]
    modes = [other.mode for other in tables]
    behind = tables[: modes.index(table.mode)] if table.mode in modes else tables
    return replace(state, table=table, behind=tuple(behind), panel=None, message=None)


def go_back(state: State) -> State:
    if not state.behind:
        return state
    *behind, table = state.behind
    return replace(state, table=caught_up(state.log, table), behind=tuple(behind), panel=None, message=None)


def switch(state: State, mode: str, length: int) -> State:
    if mode == "daily":
        home = state.home
        # Changing only the length keeps the archive open, and its date on the board.
        same_mode = home.mode == "daily" and home.length != length
        day = home.day if same_mode and not home.follows_today else None
        seated = seat(state, open_daily(state.setting, state.dates, length, day))
        return replace(seated, panel="archive") if same_mode and state.panel == "archive" else seated
    parked = seat(state, state.home).parked.get(("unlimited", length))
    return seat(state, caught_up(state.log, parked) if parked else open_unlimited(state.setting, length))


def open_day(state: State, length: int, day: date) -> State:
    return seat(state, open_daily(state.setting, state.dates, length, day))


def open_text(state: State, text: str) -> State:
    return seat(state, open_link(state.setting, state.dates, text))


def new_game(state: State) -> State:
    table = state.table
    if table.lesson is not None:
        return _exercise(state, table.lesson)
    name = table.game.puzzle.graph.name
    setting = state.setting
    if name in BUNDLED_LISTS and name != list_name(setting.words):  # a link led to another list
        setting = setting._replace(words=name)
    fresh = open_fresh(setting, table.length, table.game.puzzle)
    if table.mode == "unlimited" and table.key and table.head and not table.game.solved:
        state.log.append(table.key, table.head, state.dates.today, "leave")
    return seat(state, fresh)


def retry(state: State, move: int) -> State:
    """Replay a won game, unrecorded, from just before one of its moves."""
    game = state.table.game
    if not (game.solved and 1 <= move <= game.moves):
        return state
    return _side_trip(state, Table("replay", played_through(game.puzzle, game.ladder[:move])))


def show_panel(state: State, panel: str | None) -> State:
    state.log.sync()
    return replace(state, panel=panel if panel in PANELS else None, month=None, shelf=None, message=None)


def open_tutorial(state: State, number: int) -> State:
    lesson = numbered_lesson(number, state.setting.words)
    return replace(_side_trip(state, tutorial_table(walkthrough.go_to(lesson, 0))), taught=True)


def _exercise(state: State, lesson: Lesson) -> State:
    puzzle = state.table.game.puzzle
    fresh = puzzle_of_kind(lesson.puzzle.graph, len(puzzle.start), lesson.kind, Random(), avoid=puzzle)
    return _side_trip(state, Table("exercise", Game(fresh), lesson=lesson))


def coach(state: State, command: str) -> State:
    """Carry out one of the walkthrough's buttons: back, next, rejoin, show or exercise."""
    walk, word = state.table.walk, None
    if walk is None:
        return state
    if command == "exercise":
        return _exercise(state, walk.lesson)
    if command == "show":
        walk, word = walkthrough.show_me(walk)
    else:
        steps = {"back": 0 if walk.astray else -1, "rejoin": 0, "next": 1}[command]
        walk = walkthrough.go_to(walk.lesson, walk.position + steps)
    draft = Draft(word or walk.game.hinted or "")
    return replace(state, table=tutorial_table(walk), message=None, draft=draft)
