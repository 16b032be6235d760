"""What Weaver and Tutorial share: one state, changed under a lock and published through traits."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from threading import RLock
from typing import Any

import anywidget
import traitlets

from ..controller.page import receive, with_error
from ..controller.play import act
from ..controller.state import State
from ..game import Action, Game
from ..texts import say
from ..views.envelope import Envelope
from ..views.snapshot import title
from ..views.static import game_html
from .cells import latest_cell

_STATIC = Path(__file__).parent.parent / "static"


class Board(anywidget.AnyWidget):
    _esm = (_STATIC / "board.js").read_text(encoding="utf-8")
    _css = (_STATIC / "board.css").read_text(encoding="utf-8")

    _snapshot = traitlets.Dict(read_only=True).tag(sync=True)
    ladder = traitlets.Tuple(read_only=True).tag(sync=True)
    moves = traitlets.Int(read_only=True).tag(sync=True)
    hints = traitlets.Int(read_only=True).tag(sync=True)
    solved = traitlets.Bool(read_only=True).tag(sync=True)

    def __init__(self, state: State) -> None:
        self._turn = RLock()  # page messages can arrive on another thread while a cell runs
        self._envelope = Envelope()
        self._shown_by = latest_cell()  # until a page has drawn the board
        self._publish(state)
        super().__init__()
        self.on_msg(self._on_message)

    def _publish(self, state: State, view: str | None = None) -> None:
        game = state.table.game
        picture = self._envelope.wrap(state, view)
        if view and self._shown_by:
            cell, self._shown_by = self._shown_by, None
            if cell is latest_cell():
                picture["justRun"] = {"followsAnother": cell.follows_another}
        self._state = replace(state, draft=None)
        values = {"ladder": game.ladder, "moves": game.moves, "hints": game.hints, "solved": game.solved}
        # One message to the page, and observers that see all the traits agree.
        with self.hold_sync(), self.hold_trait_notifications():
            for name, value in {"_snapshot": picture, **values}.items():
                self.set_trait(name, value)

    def _change(self, change: Callable[[State], State]) -> Game:
        with self._turn:
            state = change(self._state)
            self._publish(state)
            return state.table.game

    def _on_message(self, _widget: object, message: object, _buffers: object) -> None:
        if not isinstance(message, Mapping):
            return
        with self._turn:
            view = self._envelope.note(message)
            try:
                self._publish(receive(self._state, message), view)
            except Exception as error:  # in drawing, or in a user's observer
                self._publish(with_error(self._state, error), view)

    def set_state(self, sync_data: Mapping[str, Any]) -> None:
        """Refuse the page's attempts to write game state, and tell it the truth again."""
        ours = {"_snapshot", "ladder", "moves", "hints", "solved"} & set(sync_data)
        super().set_state({name: value for name, value in sync_data.items() if name not in ours})
        if ours:
            self.send_state(ours)

    @property
    def game(self) -> Game:
        """The game on the board just now."""
        return self._state.table.game

    def play(self, word: str) -> None:
        """Play a word, as if the player had."""
        self._change(lambda state: act(state, Action("play", word)))

    def remove_from(self, index: int) -> None:
        """Remove ``ladder[index:]``."""
        self._change(lambda state: act(state, Action("remove", index)))

    def undo(self) -> None:
        """Take back the latest move or removal."""
        self._change(lambda state: act(state, Action("undo")))

    def hint(self) -> str:
        """Write the next word of a shortest ladder into the input row, and return it."""
        return str(self._change(lambda state: act(state, Action("hint"))).hinted)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {repr(self.game).removeprefix('<Game ')}"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        state, walk = self._state, self._state.table.walk
        self._shown_by = latest_cell()
        lines = [walk.step.text(state.language)] if walk else []
        lines.append(say(state.language, "board.static"))
        picture = game_html(self.game, state.language, title(state), lines)
        return {**data, "text/html": picture, "text/plain": repr(self)}, metadata
