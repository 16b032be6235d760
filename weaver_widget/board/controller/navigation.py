"""Moving between modes, panels, tutorials and replays. No move here loses a game."""

from dataclasses import replace
from datetime import date
from random import Random

from ...rules.game import Game, played_through
from ...rules.generate import DIFFICULTIES
from ...rules.links import find_pair
from ...rules.puzzle import Puzzle
from ...texts import phrase
from ...tutorials import walkthrough
from ...tutorials.advice import Feedback
from ...tutorials.kinds import puzzle_of_kind
from ...tutorials.lessons import Lesson, numbered_lesson
from ...words.lists import list_name
from .browsing import Browsing
from .challenges import accept_challenge
from .opening import open_daily, open_fresh, open_link, open_unlimited
from .state import Draft, Setting, State
from .table import Table, caught_up, left, taken_up, tutorial_table

PANELS = ("help", "tips", "statistics", "archive", "link", "difficulty", "map")


def seat(state: State, table: Table) -> State:
    """Change to a recorded game, and remember the one that was there."""
    home = state.home
    parked = {**state.parked, (home.mode, home.length): home}
    return replace(state, table=table, parked=parked, behind=(), replaced=None, panel=None, message=None)


def side_trip(state: State, table: Table) -> State:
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


def _on_shown_list(state: State) -> Setting:
    return state.setting._replace(words=state.words)


def switch(state: State, mode: str, length: int) -> State:
    """A mode's tab leads to the board's own list. Changing only the length keeps the list that is shown."""
    home = state.home
    same_mode = home.mode == mode and home.length != length
    setting = _on_shown_list(state) if same_mode else state.setting
    if mode == "daily":
        # It also keeps the archive open, and its date on the board.
        day = home.day if same_mode and not home.follows_today else None
        seated = seat(state, open_daily(setting, state.dates, length, day))
        return replace(seated, panel="archive") if same_mode and state.panel == "archive" else seated
    parked = seat(state, home).parked.get(("unlimited", length))
    if parked is None or (same_mode and parked.game.puzzle.graph.name != list_name(setting.words)):
        return seat(state, open_unlimited(setting, length))
    return seat(state, caught_up(state.log, parked))


def open_day(state: State, length: int, day: date | None) -> State:
    return seat(state, open_daily(_on_shown_list(state), state.dates, length, day))


def open_practice(state: State, puzzle: Puzzle) -> State:
    return replace(side_trip(state, Table("practice", Game(puzzle))), touched=True)


def open_text(state: State, text: str) -> State:
    """Open a code, a link or a share text; or two words, as a challenge whose link can be shared."""
    if pair := find_pair(text):
        challenge = open_practice(state, Puzzle(*pair, state.words))
        return replace(challenge, message=Feedback("good", phrase("board.said.challenge")))
    return accept_challenge(seat(state, open_link(state.setting, state.dates, text)), text)


def new_game(state: State) -> State:
    table = state.table
    if table.lesson is not None:
        return _exercise(state, table.lesson)
    fresh = open_fresh(_on_shown_list(state), table.length, table.game.puzzle)
    # Pressed twice, it still leads back to the game that was being played.
    earlier = state.replaced if state.can_take_back else None
    replaced = earlier if earlier and earlier.head else left(state.log, state.home, state.dates.today)
    return replace(seat(state, fresh), replaced=replaced)


def take_back(state: State) -> State:
    """Return to the game that a new one replaced."""
    if not (state.replaced and state.can_take_back):
        return state
    return seat(state, taken_up(state.log, state.replaced, state.dates.today))


def set_difficulty(state: State, difficulty: str) -> State:
    """Deal a new game at a difficulty, which later ones keep."""
    state = new_game(replace(state, setting=state.setting._replace(difficulty=difficulty)))
    if state.table.game.puzzle.optimal in DIFFICULTIES[difficulty]:
        return state
    return replace(state, message=Feedback("warn", phrase("board.said.no_such_difficulty")))


def retry(state: State, move: int) -> State:
    """Replay a won game, unrecorded, from just before one of its moves."""
    game = state.table.game
    if not (game.solved and 1 <= move <= game.moves):
        return state
    return side_trip(state, Table("replay", played_through(game.puzzle, game.ladder[:move])))


def show_panel(state: State, panel: str | None) -> State:
    if panel in ("statistics", "archive"):
        state.log.sync()
    return replace(
        state, panel=panel if panel in PANELS else None, month=None, browsing=Browsing(), message=None
    )


def open_tutorial(state: State, number: int) -> State:
    lesson = numbered_lesson(number, state.setting.words)
    return replace(side_trip(state, tutorial_table(walkthrough.go_to(lesson, 0))), taught=True)


def _exercise(state: State, lesson: Lesson) -> State:
    puzzle = state.table.game.puzzle
    fresh = puzzle_of_kind(lesson.puzzle.graph, len(puzzle.start), lesson.kind, Random(), avoid=puzzle)
    return side_trip(state, Table("exercise", Game(fresh), lesson=lesson))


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
