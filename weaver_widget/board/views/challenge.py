"""What the board shows of a friend's game: the counts at once, and the ladder only after the player's win."""

from ...rules.game import Game
from ...rules.pictures.rows import Json
from ...texts import say
from ..controller.challenges import friends_game
from ..controller.state import State

# A replay comes after the friend's ladder has been seen, and a walkthrough shows the way.
_FAIR_MODES = ("daily", "unlimited", "practice", "review")


def opponent(state: State) -> Game | None:
    """Return the friend's game that the one on the board is measured against."""
    active = state.active
    return friends_game(state, active.game) if active.mode in _FAIR_MODES else None


def counts_to_beat(state: State) -> Json | None:
    """Return the friend's moves and hints, until the win. js/site/challenge.js makes the same value."""
    friend = opponent(state)
    if friend is None or state.active.game.solved:
        return None
    return {"moves": friend.moves, "hints": friend.hints}


def _verdict(own: Game, friend: Game) -> str:
    """Fewer moves win, and then fewer hints. A winner who had more help is told apart."""
    if (own.moves, own.hints) == (friend.moves, friend.hints):
        return "same_ladder" if own.ladder == friend.ladder else "draw"
    winner, loser = sorted([own, friend], key=lambda game: (game.moves, game.hints))
    outcome = "won" if winner is own else "lost"
    if winner.moves == loser.moves:
        return f"{outcome}_on_hints"
    return f"{outcome}_with_more_hints" if winner.hints > loser.hints else outcome


def comparison(state: State) -> Json | None:
    """Return who did better in a won game, with the friend's counts and ladder."""
    if (friend := opponent(state)) is None:
        return None
    own, language = state.active.game, state.language
    counts = {
        "moves": say(language, "board.share.moves", n=friend.moves),
        "hints": say(language, "board.share.hints", n=friend.hints),
    }
    return {
        "verdict": say(
            language, f"challenge.verdicts.{_verdict(own, friend)}", n=abs(own.moves - friend.moves)
        ),
        "ladderTitle": say(language, "challenge.ladder", **counts),
        "ladder": friend.ladder,
    }
