"""Where events are kept: the interface, and the stores that need no disk."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from ..texts import Phrase, phrase
from .events import Event, decode, encode


class Exchange(NamedTuple):
    events: Sequence[Event] = ()  # what the store has that it has not handed over before
    forgot: bool = False  # it has been replaced, and may lack events that it once had
    warning: Phrase | None = None


class StoreError(Exception):
    """Nothing was saved or read, for a reason to tell the player."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason("en"))
        self.reason = reason


class Store(Protocol):
    def exchange(self, events: Sequence[Event]) -> Exchange:
        """Add events, all or none, ignoring known ids; return the news. Raise StoreError on failure."""


class MemoryStore:
    """Keeps nothing beyond what the log itself remembers."""

    def exchange(self, events: Sequence[Event]) -> Exchange:
        return Exchange()


class PageStore:
    """Keeps events in the browser's storage, by way of any board on the page."""

    def __init__(self) -> None:
        self.outbox: dict[str, str] = {}  # by id, until a page confirms them
        self.failing = False
        self._inbox: list[Event] = []

    def exchange(self, events: Sequence[Event]) -> Exchange:
        self.outbox = self.outbox | {event.id: encode(event) for event in events}
        news, self._inbox = self._inbox, []
        return Exchange(news, warning=phrase("board.saving.browser") if self.failing else None)

    def receive(self, stored: Iterable[str]) -> None:
        for text in stored:
            with suppress(ValueError):  # it stays in the browser, untouched
                self._inbox.append(decode(text))

    def confirm(self, ids: Iterable[str], *, failing: bool) -> None:
        saved = set(ids)
        self.outbox = {name: text for name, text in self.outbox.items() if name not in saved}
        self.failing = failing
