"""What has been played on a game that the history does not record, as JSON for the page to keep."""

from collections.abc import Mapping
from typing import Any

from ...errors import WeaverError
from ...rules.game import Action, Game, apply, changes, with_hints
from ...tutorials.walkthrough import go_to
from .active_game import ActiveGame, tutorial_game

Progress = Mapping[str, Any]


def progress_of(active: ActiveGame) -> Progress:
    """Return what differs from the game as it opens. That is nothing for a past game, which is final."""
    game, walk = active.game, active.walk
    if active.mode == "review":
        return {}
    actions = [list(action) for action in changes(game)] + ([["hint", None]] if game.hinted else [])
    progress: dict[str, Any] = {"actions": actions, "hints": game.hints}
    if walk:
        progress |= {"step": walk.position, "drilled": sorted(walk.drilled)}
    return {name: value for name, value in progress.items() if value}


def with_progress(active: ActiveGame, progress: Progress) -> ActiveGame:
    """Play the actions again on a game that has just been opened. A recorded game takes none."""
    if active.key is not None or active.mode == "review":
        return active
    game = Game(active.game.puzzle)
    try:
        for name, value in progress.get("actions", ()):
            game = apply(game, Action(name, value))
    except WeaverError:  # a word has left the list since
        return active._replace(game=game)
    game = with_hints(game, progress.get("hints", 0))
    if active.walk is None:
        return active._replace(game=game)
    walk = go_to(active.walk.lesson, progress.get("step", 0))
    return tutorial_game(walk._replace(game=game, drilled=frozenset(progress.get("drilled", ()))))
