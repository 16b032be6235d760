"""Where events and summaries are kept: the interface, and the stores that need no disk."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Protocol, TypeVar

from ..texts import Phrase, phrase
from .events import Event, decode, encode, id_in, oldest_first
from .summaries import UNPLAYED, Checksums, Row, Summary, Total, checksum, from_row, summarise, to_row

T = TypeVar("T")


class Queries(Protocol):
    """What can be asked of a store. A prefix is the start of some games' keys; "" is every game."""

    def events(self, key: str) -> list[Event]: ...
    def all_events(self) -> list[Event]: ...
    def count_events(self) -> int: ...
    def summary(self, key: str) -> Summary | None: ...
    def latest_time(self, prefix: str) -> int: ...
    def has_damaged_games(self) -> bool: ...

    def summaries(
        self, prefix: str, status: str | None = None, limit: int | None = None, since: str = ""
    ) -> list[Summary]:
        """Return games that have been played, the latest first. ``since`` is their earliest ``day``."""

    def totals(self, prefix: str) -> list[Total]:
        """Count the games that have been played."""

    def streak_keys(self, prefix: str) -> list[str]:
        """Return the keys of the dailies that count for the streak."""


class Store(Protocol):
    """A store raises nothing. What it cannot save, it keeps in memory and tries again."""

    failure: Phrase | None  # why it is not saving
    warning: Phrase | None  # a repair that the player should know of

    def save(self, events: Sequence[Event], *, verify: bool = False) -> None:
        """Add events, all or none, and take in what others have saved.

        An event replaces a different one with the same id. ``verify`` looks for damage first.
        """

    def append(self, event: Event, after: Event) -> bool:
        """Try a quicker way to add a new event, which leaves its summary to the next ``save``.

        Return False, and add nothing, if that fails or anything has been stored since ``after``.
        """

    def read(self, query: Callable[[Queries], T]) -> T: ...


class MemoryStore:
    """Keeps nothing beyond this process. Events stay text until a game is opened."""

    def __init__(self) -> None:
        self.failure: Phrase | None = None
        self.warning: Phrase | None = None
        self._texts: dict[str, str] = {}  # by id
        self._unreadable: set[str] = set()  # ids, as far as damaged text has one
        self._summaries: dict[str, Summary] = {}  # by game
        self._checksums: dict[str, Checksums] = {}  # by game

    def save(self, events: Sequence[Event], *, verify: bool = False) -> None:
        self._add({event.id: encode(event) for event in self._new_or_changed(events)})

    def append(self, event: Event, after: Event) -> bool:
        return False  # with no file to open, ``save`` is quick enough

    def read(self, query: Callable[[Queries], T]) -> T:
        return query(self)

    def load(self, texts: Iterable[str], rows: Iterable[Row]) -> set[str]:
        """Take in stored events and summaries. Return the games that had to be summarised again.

        A summary is kept if the events that it was made from are here, unchanged. They are then not parsed.
        """
        new = {event_id: text for text in texts if (event_id := id_in(text)) not in self._texts}
        actual = {event_id: checksum(text) for event_id, text in new.items()}
        summarised: set[str] = set()
        for row in rows:
            try:
                summary, checksums = from_row(row)
            except ValueError:
                continue
            if checksums.items() <= actual.items() and summary.key not in self._summaries:
                self._summaries[summary.key], self._checksums[summary.key] = summary, checksums
                summarised.update(checksums)
        unsummarised = {event_id: new.pop(event_id) for event_id in sorted(new.keys() - summarised)}
        self._texts |= new
        return self._add(unsummarised)

    def _new_or_changed(self, events: Iterable[Event]) -> list[Event]:
        texts = self._texts
        return [
            event for event in events if not (event.id in texts and event.same_as(decode(texts[event.id])))
        ]

    def _add(self, texts: dict[str, str]) -> set[str]:
        """Add or replace stored events, and return the games whose summaries have changed."""
        new: dict[str, dict[str, Event]] = defaultdict(dict)  # by game and id
        for event_id, text in texts.items():
            try:
                event = decode(text)
            except ValueError:
                self._unreadable.add(event_id)
                continue
            if event.id in self._texts:  # the copy that it replaces may have been in another game
                new.setdefault(decode(self._texts[event.id]).game, {})
            self._unreadable.discard(event.id)
            self._texts[event.id] = text
            new[event.game][event.id] = event
        for key, added in new.items():
            events = {event.id: event for event in self.events(key) if event.game == key} | added
            self._summaries[key] = summarise(key, oldest_first(events.values()))
            self._checksums[key] = {event_id: checksum(self._texts[event_id]) for event_id in events}
        return set(new)

    def events(self, key: str) -> list[Event]:
        return [decode(self._texts[event_id]) for event_id in self._checksums.get(key, ())]

    def all_events(self) -> list[Event]:
        return list(map(decode, self._texts.values()))

    def count_events(self) -> int:
        return len(self._texts)

    def summary(self, key: str) -> Summary | None:
        return self._summaries.get(key)

    def _played(self, prefix: str) -> list[Summary]:
        games = self._summaries.values()
        return [game for game in games if game.key.startswith(prefix) and game.status != UNPLAYED]

    def summaries(
        self, prefix: str, status: str | None = None, limit: int | None = None, since: str = ""
    ) -> list[Summary]:
        games = (game for game in self._played(prefix) if status in (None, game.status) and game.day >= since)
        return sorted(games, reverse=True)[:limit]

    def totals(self, prefix: str) -> list[Total]:
        counts = Counter((game.status, game.over, int(game.hints > 0)) for game in self._played(prefix))
        return [Total(*alike, games) for alike, games in counts.items()]

    def streak_keys(self, prefix: str) -> list[str]:
        return [game.key for game in self._played(prefix) if game.on_the_day]

    def latest_time(self, prefix: str) -> int:
        return max((summary.time for summary in self._played(prefix)), default=0)

    def has_damaged_games(self) -> bool:
        return bool(self._unreadable) or any(summary.damaged for summary in self._summaries.values())


class PageStore(MemoryStore):
    """A copy of the history in the browser's IndexedDB, kept in step by any board on the page.

    Python cannot wait for the browser in the middle of a call, so the page sends it everything at first.
    What is to be saved goes back in the boards' snapshots. js/board/storage.js is the other end.
    """

    def __init__(self) -> None:
        super().__init__()
        self.loaded = False  # a page has sent what the browser holds
        self.wanted = False  # Python has asked for the history, so even a practice board should send it
        self.unsaved_events: dict[str, str] = {}  # by id, until a page confirms them
        self.unsaved_summaries: dict[str, str] = {}  # by game, likewise
        self._arrived_events: list[str] = []
        self._arrived_summaries: list[Row] = []

    def save(self, events: Sequence[Event], *, verify: bool = False) -> None:
        texts = {event.id: encode(event) for event in self._new_or_changed(events)}
        self.unsaved_events = self.unsaved_events | texts  # a new dict, as a snapshot may hold the old one
        self._queue_summaries(self._add(texts))

    def _queue_summaries(self, keys: Iterable[str]) -> None:
        rows = {key: json.dumps(to_row(self._summaries[key], self._checksums[key])) for key in keys}
        self.unsaved_summaries = self.unsaved_summaries | rows

    def count_stored(self) -> int:
        """Return how many values the browser should hold. If it has more, another tab has played."""
        return len(self._texts) + len(self._unreadable)

    def receive(self, events: Iterable[object], summaries: Iterable[str], *, last: bool) -> None:
        """Take in a part of what the browser holds. Nothing is used before the last part has come."""
        self._arrived_events += map(str, events)
        for text in summaries:
            with suppress(TypeError, ValueError):
                self._arrived_summaries.append(list(json.loads(text)))
        if last:
            self._queue_summaries(self.load(self._arrived_events, self._arrived_summaries))
            self._arrived_events, self._arrived_summaries, self.loaded = [], [], True

    def confirm(self, ids: Iterable[str], games: Iterable[str]) -> None:
        """Note that the browser has saved some events, and has been given some games' summaries."""
        self.unsaved_events = _without(self.unsaved_events, set(ids))
        self.unsaved_summaries = _without(self.unsaved_summaries, set(games))

    def set_refused(self, refused: bool) -> None:
        self.failure = phrase("history.saving.browser") if refused else None


def _without(texts: dict[str, str], keys: set[str]) -> dict[str, str]:
    return {key: text for key, text in texts.items() if key not in keys}
