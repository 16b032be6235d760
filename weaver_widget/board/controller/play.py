"""Playing on the active game."""

from dataclasses import replace
from functools import partial

from ...errors import IllegalMove, WeaverError, explain
from ...rules.game import Action, Game, apply
from ...texts import Phrase, phrase
from ...tutorials import walkthrough
from ...tutorials.advice import Feedback
from ...words.spelling import capitals, differences, matches, normalise
from .active_game import recorded, tutorial_game
from .state import Draft, State


def error_message(error: WeaverError) -> Feedback:
    return Feedback("bad", partial(explain, error))


def _announce(action: Action, before: Game, game: Game) -> Phrase:
    """Say what happened: this is all that a screen reader hears of a move."""
    latest = capitals(game.ladder[-1])
    if game.solved:
        return phrase("board.said.won", word=latest, n=game.moves)
    match action.name:
        case "play":
            return phrase(
                "board.said.played",
                word=latest,
                position=differences(*game.ladder[-2:])[0] + 1,
                green=len(matches(game.ladder[-1], game.puzzle.target)),
                length=len(latest),
            )
        case "hint":
            return phrase("board.said.hinted", word=capitals(game.hinted or ""))
        case "remove":
            return phrase("board.said.removed", n=before.moves - game.moves, word=latest)
    return phrase("board.said.nothing_to_undo" if game is before else "board.said.undone", word=latest)


def act(state: State, action: Action) -> State:
    """Apply an action and save it. Raises as Game does."""
    active = state.active
    game = apply(active.game, action)
    message = Feedback("good" if game.solved else "plain", _announce(action, active.game, game))
    if active.walk is None:
        active = recorded(state.log, active, action, game, state.dates.today)
        if active.game.ladder != game.ladder:
            message = Feedback("plain", phrase("board.said.solved_elsewhere"))
    elif game is not active.game or action.name == "hint":
        active = tutorial_game(walkthrough.after_action(active.walk, action, game))
    draft = Draft(game.hinted) if game.hinted and action.name == "hint" else None
    return replace(state, active=active, message=message, draft=draft, touched=True)


def submit(state: State, word: str) -> State:
    """Play a word from the page, where a refusal is a message and not an error."""
    try:
        return act(state, Action("play", word))
    except IllegalMove as caught:
        error, word = caught, normalise(word)
    active = state.active
    if active.walk is not None:
        active = tutorial_game(walkthrough.after_refusal(active.walk, word, error))
    draft = Draft(word[: active.length], refused=True)
    return replace(state, active=active, message=error_message(error), draft=draft)
