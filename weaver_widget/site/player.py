"""The front page's Python: the board's controller, straight in Pyodide.

A kernel, IPython and the widget libraries would take several times as long to start as the game itself.
"""

import json
from dataclasses import replace

from ..controller.dates import Dates
from ..controller.opening import open_daily
from ..controller.page import receive, with_error
from ..controller.state import State, first_state, setting
from ..texts import labels
from ..views.envelope import Envelope
from ..words import BUNDLED_LISTS


class Player:
    """One visitor's board: JSON messages in, JSON snapshots out. It opens as ``Weaver()`` does."""

    def __init__(self, words: str) -> None:
        options = setting(words if words in BUNDLED_LISTS else "da", None, None, None, None)
        self._state = first_state(options, open_daily(options, Dates(None), options.lengths[0]), "default")
        self._envelope = Envelope()

    def _publish(self, state: State, view: str | None) -> str:
        picture = self._envelope.wrap(state, view)
        # The board's own words for a slow answer speak of kernels and cells, which this page has not.
        picture["labels"] = picture["labels"] | labels(state.language, "site.board")
        self._state = replace(state, draft=None)
        return json.dumps(picture)

    def snapshot(self) -> str:
        return self._publish(self._state, None)

    def answer(self, text: str) -> str:
        message = json.loads(text)
        view = self._envelope.note(message)
        try:
            return self._publish(receive(self._state, message), view)
        except Exception as error:  # in drawing
            return self._publish(with_error(self._state, error), view)
