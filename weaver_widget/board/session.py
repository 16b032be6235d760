"""What goes around a snapshot on its way to the page, in any host."""

from collections.abc import Mapping
from typing import Any

from ..controller.state import State
from .snapshot import snapshot

_VIEWS_REMEMBERED = 16


class Envelope:
    """Numbers a board's snapshots, and tells each view which of its messages have been answered."""

    def __init__(self) -> None:
        self._revision = 0
        self._answered: dict[str, object] = {}  # the latest message handled from each view

    def note(self, message: Mapping[str, Any]) -> str:
        """Count a message as answered, and return the view that sent it."""
        view = str(message.get("view"))
        others = [entry for entry in self._answered.items() if entry[0] != view][-_VIEWS_REMEMBERED:]
        self._answered = dict([*others, (view, message.get("sequence"))])
        return view

    def wrap(self, state: State, view: str | None) -> dict[str, Any]:
        self._revision += 1
        return snapshot(state) | {
            "revision": self._revision,
            "answered": self._answered,
            "asker": view,
        }
