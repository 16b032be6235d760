"""One board's life in any host: messages in, numbered snapshots out."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from threading import RLock
from typing import Any

from ..rules.pictures.rows import Json
from .controller.messages import receive, with_error
from .controller.state import State
from .views.host import for_host
from .views.snapshot import snapshot

_VIEWS_REMEMBERED = 16  # a view is one drawing of the board in a page


class Session:
    """Holds the state, and hands each new snapshot to the host's ``deliver``."""

    def __init__(self, state: State, deliver: Callable[[Json], None]) -> None:
        self.state = state
        self._deliver = deliver
        self._lock = RLock()  # page messages can arrive on another thread while a cell runs
        self._revision = 0
        self._answered: dict[str, object] = {}  # by view, the sequence number of its latest message
        state.log.watch(self.change)

    def change(self, change: Callable[[State], State] = lambda state: state) -> State:
        """Carry out what Python asked for, and let its errors through."""
        with self._lock:
            state = change(self.state)
            self._publish(state, None)
            return state

    def answer(self, message: Mapping[str, Any]) -> None:
        """Carry out what the page asked for. Errors go into the snapshot, or they would show nowhere."""
        with self._lock:
            view = str(message.get("view"))
            others = [entry for entry in self._answered.items() if entry[0] != view][-_VIEWS_REMEMBERED:]
            self._answered = dict([*others, (view, message.get("sequence"))])
            try:
                self._publish(receive(self.state, message), view)
            except Exception as error:  # in drawing, or in a user's observer
                self._publish(with_error(self.state, error, show_cause=True), view)

    def _publish(self, state: State, asker: str | None) -> None:
        """Deliver a snapshot. ``asker`` is the view whose message it answers, or None if Python acted."""
        self._revision += 1
        numbers = {"revision": self._revision, "answered": self._answered, "asker": asker}
        numbered = for_host(state, snapshot(state)) | numbers
        self.state = replace(state, draft=None, chosen=None, used_link=False)
        self._deliver(numbered)
