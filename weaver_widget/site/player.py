"""The front page's Python: the board's controller, straight in Pyodide.

A kernel, IPython and the widget libraries would take several times as long to start as the game itself.
"""

import json

from ..board.controller.dates import Dates
from ..board.controller.opening import open_daily
from ..board.controller.state import first_state, setting
from ..board.session import Session
from ..rules.pictures.rows import Json
from ..texts import labels
from ..words.spelling import BUNDLED_LISTS


class Player:
    """One visitor's board: JSON messages in, JSON snapshots out. It opens as ``Weaver()`` does."""

    def __init__(self, words: str) -> None:
        options = setting(words if words in BUNDLED_LISTS else "da", None, None, None, None)
        state = first_state(options, open_daily(options, Dates(None), options.lengths[0]), "default")
        self._session = Session(state, self._keep)
        self._session.change()

    def _keep(self, picture: Json) -> None:
        # The board's own words for a slow answer speak of kernels and cells, which this page has not.
        picture["labels"] |= labels(picture["language"], "site.board")
        self._latest = json.dumps(picture)

    def snapshot(self) -> str:
        return self._latest

    def answer(self, text: str) -> str:
        self._session.answer(json.loads(text))
        return self._latest
