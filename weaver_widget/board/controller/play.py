"""Playing on the current table."""

from dataclasses import replace

from ...errors import IllegalMove, explain
from ...rules.game import Action, Game, apply
from ...texts import Phrase, phrase
from ...tutorials import walkthrough
from ...tutorials.advice import Feedback
from ...words.spelling import capitals, differences, matches, normalise
from .state import Draft, State
from .table import recorded, tutorial_table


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
    table = state.table
    game = apply(table.game, action)
    message = Feedback("good" if game.solved else "plain", _announce(action, table.game, game))
    if table.walk is None:
        table = recorded(state.log, table, action, game, state.dates.today)
        if table.game.ladder != game.ladder:
            message = Feedback("plain", phrase("board.said.solved_elsewhere"))
    elif game is not table.game or action.name == "hint":
        table = tutorial_table(walkthrough.after_action(table.walk, action, game))
    draft = Draft(game.hinted) if game.hinted and action.name == "hint" else None
    return replace(state, table=table, message=message, draft=draft, touched=True)


def submit(state: State, word: str) -> State:
    """Play a word from the page, where a refusal is a message and not an error."""
    try:
        return act(state, Action("play", word))
    except IllegalMove as caught:
        error, word = caught, normalise(word)
    table = state.table
    if table.walk is not None:
        table = tutorial_table(walkthrough.after_refusal(table.walk, word, error))
    message = Feedback("bad", lambda language: explain(error, language))
    return replace(state, table=table, message=message, draft=Draft(word[: table.length], refused=True))
