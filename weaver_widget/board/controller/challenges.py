"""A friend's game, which arrives in a link and is shown whenever its puzzle is on the board."""

from dataclasses import replace
from functools import partial

from ...errors import WeaverError, explain
from ...rules.challenges import find_suffix, write_suffix
from ...rules.game import Game, senders_game
from ...texts import phrase
from ...tutorials.advice import Feedback
from .state import State


def accept_challenge(state: State, text: str) -> State:
    """Keep the sender's game from the link that has just been opened. A bad one leaves the puzzle open."""
    if not (suffix := find_suffix(text)):
        return state
    puzzle = state.active.game.puzzle
    try:
        game = senders_game(puzzle, suffix)
    except WeaverError as error:
        left_out = phrase("challenge.left_out", reason=partial(explain, error))
        return replace(state, message=Feedback("warn", left_out))
    return replace(state, challenges={**state.challenges, puzzle.code: game})


def answers_own_pair(state: State, linked: Game, text: str) -> bool:
    """Whether a link is a friend's reply to the own pair that has just been won on the board.

    That game is not recorded, so opening the link as a new game would lose the result to compare with.
    """
    own = state.active.game
    is_won_practice = state.active.mode == "practice" and own.solved
    return is_won_practice and own.puzzle == linked.puzzle and bool(find_suffix(text))


def friends_game(state: State, game: Game) -> Game | None:
    """Return the friend's game on the same puzzle as the player's, if a link has brought one."""
    return state.challenges.get(game.puzzle.code)


def challenge_suffix(state: State, game: Game) -> str:
    """Return what must follow a game's code in an address, so that a reload keeps the friend's game."""
    friend = friends_game(state, game)
    return write_suffix(friend.ladder, friend.hints) if friend else ""
