"""Where events are kept: the interface, and the stores that need no disk."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from ..texts import Phrase, phrase
from .events import Event, decode, encode


class Exchange(NamedTuple):
    events: Sequence[Event] = ()  # what the store has that it has not handed over before
    contents: str | None = None  # of an index to start again from; the events are then all that it lacks
    forgot: bool = False  # the store has been replaced, and may lack events that it once had
    warning: Phrase | None = None


class Binding(NamedTuple):
    """A change to the index, after which it holds every event that the store has handed over."""

    contents: str
    pages: dict[str, str]
    ids: list[str]  # of the events that it adds


class StoreError(Exception):
    """Nothing was saved, for a reason to tell the player. ``rescued`` is what could still be read."""

    def __init__(self, reason: Phrase, rescued: Sequence[Event] = ()) -> None:
        super().__init__(reason("en"))
        self.reason, self.rescued = reason, rescued


class Store(Protocol):
    def exchange(self, events: Sequence[Event]) -> Exchange:
        """Add events, all or none, ignoring known ids; return the news. Raise StoreError on failure."""

    def page(self, name: str) -> str:
        """Return a page of the index, or "" if it cannot be had."""

    def bind(self, binding: Binding) -> None:
        """Change the index: for good if that is possible, and otherwise in memory."""

    def drop_index(self) -> None:
        """Give up a faulty index, and hand over every event again."""


class MemoryStore:
    """Keeps nothing beyond this process. Its index is the only copy of the older events."""

    def __init__(self) -> None:
        self._pages: dict[str, str] = {}

    def exchange(self, events: Sequence[Event]) -> Exchange:
        return Exchange()

    def page(self, name: str) -> str:
        return self._pages.get(name, "")

    def bind(self, binding: Binding) -> None:
        self._pages |= binding.pages

    def drop_index(self) -> None:
        self._pages = {}


class PageStore(MemoryStore):
    """Keeps events and index in the browser, by way of any board on the page: see js/board/storage.js."""

    def __init__(self) -> None:
        super().__init__()
        self.outbox: dict[str, str] = {}  # by id, until a page confirms them
        self.bindings: list[dict[str, Any]] = []  # likewise
        self.stamp: str | None = None  # names the index that is here; None until a page has reported
        self.wanted = False  # Python has asked for the history, so even a practice board should report
        self.faulty = False  # the browser's index is to be thrown away
        self.failing = False
        self._loose: dict[str, Event] = {}
        self._inbox: list[Event] = []
        self._arriving: dict[str, str] = {}
        self._contents: str | None = None

    def exchange(self, events: Sequence[Event]) -> Exchange:
        if events:
            self.outbox = self.outbox | {event.id: encode(event) for event in events}
        news, contents, self._inbox, self._contents = self._inbox, self._contents, [], None
        self._loose |= {event.id: event for event in (*news, *events)}
        if contents is not None:  # the page may have read its storage before our latest events were in it
            news = [*self._loose.values(), *map(decode, self.outbox.values())]
        return Exchange(news, contents, warning=phrase("history.saving.browser") if self.failing else None)

    def bind(self, binding: Binding) -> None:
        super().bind(binding)
        stamp = binding.contents.partition(" ")[0]
        self.bindings = [*self.bindings, binding._asdict() | {"base": self.stamp or "", "stamp": stamp}]
        self.stamp, self._loose = stamp, {}

    def drop_index(self) -> None:
        super().drop_index()
        self.stamp, self.bindings, self.faulty = None, [], True

    def receive(self, stored: Iterable[str], pages: Mapping[str, str], contents: str | None) -> None:
        """Take in a part of a page's report. The last part has the contents, if its index is not ours."""
        for text in stored:
            with suppress(ValueError):  # it stays in the browser, untouched
                self._inbox.append(decode(text))
        self._arriving |= pages
        if contents is not None:
            self._pages, self._arriving, self._contents = self._arriving, {}, contents
            self.stamp, self.bindings, self.faulty = contents.partition(" ")[0], [], False

    def confirm(self, ids: Iterable[str], stamps: Sequence[str]) -> None:
        saved = set(ids)
        self.outbox = {name: text for name, text in self.outbox.items() if name not in saved}
        self.bindings = [binding for binding in self.bindings if binding["stamp"] not in stamps]
