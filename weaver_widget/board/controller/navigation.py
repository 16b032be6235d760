"""Moving between modes, panels, tutorials and replays. No move here loses a game."""

from dataclasses import replace
from datetime import date
from random import Random

from ...rules.game import Game, played_through
from ...rules.generate import optima_for
from ...rules.links import find_pair
from ...rules.puzzle import Puzzle
from ...texts import phrase
from ...tutorials import walkthrough
from ...tutorials.advice import Feedback
from ...tutorials.kinds import puzzle_of_kind
from ...tutorials.lessons import Lesson, numbered_lesson
from ...words.lists import list_name
from .active_game import ActiveGame, mark_left, refreshed, resumed, tutorial_game
from .browsing import Browsing
from .challenges import accept_challenge, answers_own_pair
from .opening import open_daily, open_link, open_random, open_unlimited
from .state import Draft, Options, State

PANELS = ("games", "help", "tips", "statistics", "archive", "link", "difficulty", "map")
_REMEMBERED_DEALS = 300


def switch_to(state: State, active: ActiveGame) -> State:
    """Change to a recorded game, and remember the one that was there."""
    main = state.main
    set_aside = {**state.set_aside, (main.mode, main.length): main}
    return replace(
        state, active=active, set_aside=set_aside, back_stack=(), replaced=None, panel=None, message=None
    )


def open_on_top(state: State, active: ActiveGame) -> State:
    """Open a game that has a way back. It replaces an open game of the same mode."""
    games = [*state.back_stack, state.active]
    modes = [other.mode for other in games]
    back_stack = games[: modes.index(active.mode)] if active.mode in modes else games
    return replace(state, active=active, back_stack=tuple(back_stack), panel=None, message=None)


def go_back(state: State) -> State:
    if not state.back_stack:
        return state
    *back_stack, active = state.back_stack
    return replace(
        state, active=refreshed(state.log, active), back_stack=tuple(back_stack), panel=None, message=None
    )


def _on_shown_list(state: State) -> Options:
    """Return the board's options, with the word list of the game that it shows."""
    return state.options._replace(words=state.words)


def switch_mode(state: State, mode: str, length: int) -> State:
    """Change the mode or the length.

    A link may have led to another word list. A new length stays on that list; a mode returns to the board's.
    """
    main = state.main
    only_length = main.mode == mode and main.length != length
    options = _on_shown_list(state) if only_length else state.options
    if mode == "daily":
        # A new length also keeps the date on the board, and the archive open.
        day = main.day if only_length and not main.follows_today else None
        switched = switch_to(state, open_daily(options, state.dates, length, day))
        return replace(switched, panel="archive") if only_length and state.panel == "archive" else switched
    is_current = (main.mode, main.length) == (mode, length)
    set_aside = main if is_current else state.set_aside.get((mode, length))
    if set_aside is None or (only_length and set_aside.game.puzzle.graph.name != list_name(options.words)):
        return switch_to(state, open_unlimited(options, length))
    return switch_to(state, refreshed(state.log, set_aside))


def open_day(state: State, length: int, day: date | None) -> State:
    return switch_to(state, open_daily(_on_shown_list(state), state.dates, length, day))


def open_practice(state: State, puzzle: Puzzle) -> State:
    return replace(open_on_top(state, ActiveGame("practice", Game(puzzle))), touched=True)


def open_text(state: State, text: str) -> State:
    """Open a code, a link or a share text; or two words, as practice on the player's own pair."""
    if pair := find_pair(text):
        practice = open_practice(state, Puzzle(*pair, state.words))
        return replace(practice, message=Feedback("good", phrase("board.said.challenge")))
    linked = open_link(state.options, state.dates, text)
    if answers_own_pair(state, linked.game, text):
        return accept_challenge(show_panel(state, None), text)
    played_today = linked.day == state.dates.today and linked.head is not None
    return accept_challenge(switch_to(state, linked._replace(follows_today=played_today)), text)


def new_game(state: State) -> State:
    active = state.active
    if active.lesson is not None:
        return _exercise(state, active.lesson)
    dealt = (active.game.puzzle, *state.dealt[:_REMEMBERED_DEALS])
    fresh = open_random(_on_shown_list(state), active.length, dealt)
    # After New game twice in a row, Undo still returns to the game that was being played.
    earlier = state.replaced if state.can_take_back else None
    replaced = earlier if earlier and earlier.head else mark_left(state.log, state.main, state.dates.today)
    return replace(switch_to(state, fresh), replaced=replaced, dealt=dealt)


def take_back(state: State) -> State:
    """Return to the game that a new one replaced."""
    if not (state.replaced and state.can_take_back):
        return state
    return switch_to(state, resumed(state.log, state.replaced, state.dates.today))


def set_difficulty(state: State, difficulty: str) -> State:
    """Deal a new game at a difficulty, which later ones keep."""
    state = new_game(replace(state, options=state.options._replace(difficulty=difficulty)))
    # Games that were dealt at the old difficulty, and never begun, must not come back under the new.
    state = replace(state, set_aside={key: game for key, game in state.set_aside.items() if game.head})
    if state.active.game.puzzle.optimal in optima_for(difficulty, state.active.length):
        return state
    return replace(state, message=Feedback("warn", phrase("board.said.no_such_difficulty")))


def retry(state: State, move: int) -> State:
    """Replay a won game, unrecorded, from just before one of its moves."""
    game = state.active.game
    if not (game.solved and 1 <= move <= game.moves):
        return state
    return open_on_top(state, ActiveGame("replay", played_through(game.puzzle, game.ladder[:move])))


def show_panel(state: State, panel: str | None) -> State:
    if panel in ("statistics", "archive"):
        state.log.sync()
    return replace(
        state, panel=panel if panel in PANELS else None, month=None, browsing=Browsing(), message=None
    )


def open_tutorial(state: State, number: int) -> State:
    lesson = numbered_lesson(number, state.words)
    return replace(open_on_top(state, tutorial_game(walkthrough.go_to(lesson, 0))), tutorial_opened=True)


def _exercise(state: State, lesson: Lesson) -> State:
    puzzle = state.active.game.puzzle
    fresh = puzzle_of_kind(lesson.puzzle.graph, len(puzzle.start), lesson.kind, Random(), avoid=puzzle)
    return open_on_top(state, ActiveGame("exercise", Game(fresh), lesson=lesson))


def coach(state: State, command: str) -> State:
    """Carry out one of the walkthrough's buttons: back, next, rejoin, show or exercise."""
    walk, word = state.active.walk, None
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
    return replace(state, active=tutorial_game(walk), message=None, draft=draft)
