"""The front page's Python: the board's controller, straight in Pyodide.

A kernel, IPython and the widget libraries would take several times as long to start as the game itself.
"""

import json
from functools import partial

from ..board.controller.dates import Dates
from ..board.controller.messages import with_error
from ..board.controller.opening import open_daily
from ..board.controller.state import State, first_state, make_options
from ..board.session import Session
from ..errors import WeaverError
from ..rules.pictures.rows import Json
from ..texts import labels
from .routes import HOME, Place, go, next_visit, place_of, query_of


def _arrive(place: Place, state: State) -> State:
    try:
        return go(state, place)
    except WeaverError as error:
        return with_error(state, error)


class Player:
    """One visitor's board: JSON messages in, JSON answers out. js/site/types.js describes an answer."""

    def __init__(self, words: str, address: str) -> None:
        options = make_options(words, None, None, None, address)
        state = first_state(options, open_daily(options, Dates(None), options.lengths[0]))
        self._session = Session(state, self._keep)
        self._session.change()

    def _keep(self, picture: Json) -> None:
        # The board's own words for a slow answer speak of kernels and cells, which this page has not.
        self._picture = picture | {"labels": picture["labels"] | labels(picture["language"], "site.board")}

    def answer(self, text: str) -> str:
        """Answer one of the board's messages. The page adds a ``place`` to go to, on opening and on Back."""
        message = json.loads(text)
        self._session.answer(message)
        if "place" in message:
            self._session.change(partial(_arrive, message["place"]))
        state = self._session.state
        place, key = place_of(state), state.active.key
        return json.dumps(
            {
                "snapshot": self._picture,
                "place": place,
                "query": query_of(place),
                "sameDay": next_visit(state, same_day=True),
                "laterDay": next_visit(state, same_day=False),
                "key": key,
                "played": max((event.time for event in state.log.events(key)), default=0) if key else 0,
            }
        )


def warm_up() -> None:
    """Fill the caches that most visits need, so that they are in the memory that the browser keeps."""
    Player(HOME["words"], "")
