"""What Weaver and Tutorial share: a session, published through traits."""

import json
import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from ...errors import WeaverError, translates_errors
from ...rules.game import Action, Game
from ...rules.pictures.rows import Json
from ...rules.pictures.tiles import game_html
from ...rules.puzzle import Puzzle
from ...texts import phrase, say
from ...tutorials.narration import narration
from ...words.lists import interface_language
from ...words.spelling import excerpt
from ..controller.navigation import open_practice
from ..controller.play import act
from ..controller.state import State
from ..session import Session
from ..views.snapshot import title
from .cells import latest_cell

_STATIC = Path(__file__).parents[2] / "static"
_GAME_TRAITS = ("start", "target", "ladder", "moves", "hints", "solved")


class Board(anywidget.AnyWidget):
    _esm = (_STATIC / "board.js").read_text(encoding="utf-8")
    _css = (_STATIC / "board.css").read_text(encoding="utf-8")

    _ipython_display_ = None  # ipywidgets 7 would display through this, and leave the picture out

    # It is sent as JSON text, which is quicker: the widget libraries would search a dict for buffers.
    _snapshot = traitlets.Dict(read_only=True).tag(sync=True, to_json=lambda value, _: json.dumps(value))
    _drawn = traitlets.Int().tag(sync=True)  # marimo reruns cells only when the page has written a trait
    start = traitlets.Unicode(read_only=True).tag(sync=True)
    target = traitlets.Unicode(read_only=True).tag(sync=True)
    ladder = traitlets.Tuple(read_only=True).tag(sync=True)
    moves = traitlets.Int(read_only=True).tag(sync=True)
    hints = traitlets.Int(read_only=True).tag(sync=True)
    solved = traitlets.Bool(read_only=True).tag(sync=True)
    language = traitlets.Unicode().tag(sync=True)

    def __init__(self, state: State, **widget: Any) -> None:
        for name in widget:  # traitlets would only warn of a misspelt option
            if name in _GAME_TRAITS or not (self.has_trait(name) or name == "model_id"):
                raise TypeError(f"{type(self).__name__}() got an unexpected keyword argument {name!r}")
        self._shown_by = latest_cell()  # the cell that shows the board; None once a page has drawn it
        self._session = Session(state, self._publish)
        self._session.change()
        super().__init__(**widget)
        self.on_msg(self._on_message)

    @property
    def _state(self) -> State:
        return self._session.state

    @property
    def _language(self) -> str:
        """The language in which ``translates_errors`` raises a method's errors."""
        return self._state.language

    def _publish(self, snapshot: Json) -> None:
        if snapshot["asker"] and self._shown_by:
            cell, self._shown_by = self._shown_by, None
            if cell is latest_cell():
                snapshot["justRun"] = {"followsAnother": cell.follows_another}
        if "marimo" in sys.modules:
            snapshot["reactive"] = True
        game = self.game
        facts = (game.puzzle.start, game.puzzle.target, game.ladder, game.moves, game.hints, game.solved)
        values = dict(zip(_GAME_TRAITS, facts, strict=True), language=self._state.language)
        # One message to the page, and observers that see all the traits agree.
        with self.hold_sync(), self.hold_trait_notifications():
            for name, value in {"_snapshot": snapshot, **values}.items():
                self.set_trait(name, value)

    @traitlets.validate("language")
    def _check_language(self, proposal: Mapping[str, Any]) -> str:
        return interface_language(proposal["value"], self._state.options.words)

    @traitlets.observe("language")
    def _on_language(self, _change: object) -> None:
        def with_language(state: State) -> State:
            return replace(state, language=self.language, options=state.options._replace(language_given=True))

        if self.language != self._state.language:
            self._session.change(with_language)

    @translates_errors
    def _act(self, action: Action) -> Game:
        return self._session.change(lambda state: act(state, action)).active.game

    def _on_message(self, _widget: object, message: object, _buffers: object) -> None:
        if isinstance(message, Mapping):
            self._session.answer(message)

    def set_state(self, sync_data: Mapping[str, Any]) -> None:
        """Ignore the page's attempts to write game state, and send it the real values again."""
        ours = {"_snapshot", *_GAME_TRAITS} & set(sync_data)
        super().set_state({name: value for name, value in sync_data.items() if name not in ours})
        if ours:
            self.send_state(ours)

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> dict[str, Any]:
        """Never drop defaults: the renderer's code is one, and an exported page needs it."""
        state: dict[str, Any] = super().get_state(key)
        return state

    @translates_errors
    def open(self, puzzle: Puzzle | None = None) -> None:
        """Put a puzzle on the board, as practice. A button leads back to the game that was there.

        Args:
            puzzle: The puzzle to play. Without one, this is ipywidgets' own ``open``.

        Example:
            >>> board = Weaver("synd", "vagt")
            >>> board.open(Puzzle("fest", "føre"))
            >>> board.start, board.target
            ('fest', 'føre')
        """
        if puzzle is None:
            super().open()
        elif isinstance(puzzle, Puzzle):
            self._session.change(lambda state: open_practice(state, puzzle))
        else:
            raise WeaverError(phrase("widget.open", given=excerpt(repr(puzzle))))

    @property
    def game(self) -> Game:
        """The game on the board just now."""
        return self._state.active.game

    def play(self, word: str) -> None:
        """Play a word, as if the player had.

        Args:
            word: A word that differs from the latest in one letter.

        Raises:
            IllegalMove: If the rules refuse the word. Its ``reason`` says why.

        Example:
            >>> board = Weaver("synd", "vagt")
            >>> board.play("sand")
            >>> board.ladder
            ('synd', 'sand')
        """
        self._act(Action("play", word))

    def remove_from(self, index: int) -> None:
        """Remove a played word and the words below it, as a click on it does.

        Args:
            index: The word's position in ``ladder``. The first played word has index 1.

        Example:
            >>> board = Weaver("synd", "vagt")
            >>> board.play("sand")
            >>> board.play("vand")
            >>> board.remove_from(2)
            >>> board.ladder
            ('synd', 'sand')
        """
        self._act(Action("remove", index))

    def undo(self) -> None:
        """Take back the latest move or removal. Hints stay counted.

        Example:
            >>> board = Weaver("synd", "vagt")
            >>> board.play("sand")
            >>> board.undo()
            >>> board.ladder
            ('synd',)
        """
        self._act(Action("undo"))

    def hint(self) -> str:
        """Write the next word of a shortest ladder into the input row, and return it.

        It counts as a hint, and is not played.

        Example:
            >>> board = Weaver("synd", "vagt")
            >>> board.hint()
            'sand'
            >>> board.hints, board.moves
            (1, 0)
        """
        return str(self._act(Action("hint")).hinted)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {repr(self.game).removeprefix('<Game ')}"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        state, walk = self._state, self._state.active.walk
        self._shown_by = latest_cell()
        lines = [narration(walk)(state.language)] if walk else []
        lines.append(say(state.language, "board.labels.static"))
        picture = game_html(
            self.game.puzzle, self.game.ladder, self.game.hints, state.language, title(state), lines
        )
        return {**data, "text/html": picture, "text/plain": repr(self)}, metadata
