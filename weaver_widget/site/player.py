"""The front page's Python: the board's controller, straight in Pyodide.

A kernel, IPython and the widget libraries would take several times as long to start as the game itself.
"""

import json
from dataclasses import replace

from ..board.controller.dates import Dates
from ..board.controller.opening import open_daily
from ..board.controller.routes import DEFAULT_ROUTE, next_visit, query_of
from ..board.controller.state import first_state, make_options
from ..board.session import Session
from ..rules.pictures.rows import Json


def _chose_a_game(snapshot: Json) -> bool:
    """Whether the player has just played or chosen a game, rather than looked at one."""
    return any("mode" in choices for choices in (snapshot["chosen"] or {}).values())


class Player:
    """One visitor's board: JSON messages in, JSON answers out. js/site/types.js describes an answer."""

    def __init__(self, words: str, address: str) -> None:
        options = make_options(words, None, None, None, address)
        state = first_state(options, open_daily(options, Dates(None), options.lengths[0]))
        self._session = Session(replace(state, host="site"), self._keep)
        self._session.change()

    def _keep(self, snapshot: Json) -> None:
        self._snapshot = snapshot

    def answer(self, text: str) -> str:
        """Answer one of the page's messages."""
        self._session.answer(json.loads(text))
        state = self._session.state
        key = state.active.key
        events = state.log.events(key) if key else []
        visits = {"sameDay": next_visit(state, same_day=True), "laterDay": next_visit(state, same_day=False)}
        return json.dumps(
            {
                "snapshot": self._snapshot,
                "query": query_of(state),
                "onTop": bool(state.back_stack or state.panel),
                "nextVisit": visits if _chose_a_game(self._snapshot) else None,
                "key": key,
                "lastEventTime": max((event.time for event in events), default=0),
            }
        )


def warm_up() -> None:
    """Fill the caches that most visits need, before js/site/worker.js saves Python's memory."""
    Player(DEFAULT_ROUTE["words"], "")
