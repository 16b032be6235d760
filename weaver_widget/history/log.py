"""The events in memory, kept in step with a store that may fail."""

import time
import uuid
from bisect import insort
from collections.abc import Callable, Iterable
from datetime import date
from pathlib import Path
from threading import RLock

from ..texts import Phrase
from .events import Event, day_of
from .records import Record, replay
from .statistics import summarise
from .stores import PageStore, Store, StoreError


class Log:
    """Remembers everything it is given, and keeps offering the store whatever it has not taken yet."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.failure: Phrase | None = None  # why the store cannot be used just now
        self.warning: Phrase | None = None
        self._events: dict[str, Event] = {}
        self._games: dict[str, list[Event]] = {}
        self._records: dict[str, Record | None] = {}
        self._unsaved: list[Event] = []
        self._lock = RLock()

    def __len__(self) -> int:
        return len(self._events)

    def _remember(self, events: Iterable[Event]) -> list[Event]:
        new = []
        for event in events:
            if event.id not in self._events:
                self._events[event.id] = event
                insort(self._games.setdefault(event.game, []), event, key=lambda e: (e.time, e.id))
                self._records.pop(event.game, None)
                new.append(event)
        return new

    def sync(self) -> None:
        """Save what is unsaved, and learn what other boards have saved."""
        with self._lock:
            try:
                news = self.store.exchange(self._unsaved)
            except StoreError as error:
                self.failure = error.reason
                return
            self._unsaved = list(self._events.values()) if news.forgot else []
            self.failure, self.warning = None, news.warning
            self._remember(news.events)
            if self._unsaved:
                self.sync()

    def add(self, events: Iterable[Event]) -> int:
        """Add events, and return how many were new."""
        with self._lock:
            new = self._remember(events)
            self._unsaved = [*self._unsaved, *new]
            self.sync()
            return len(new)

    def append(
        self,
        game: str,
        parent: str | None,
        day: date,
        action: str,
        value: str | int | None = None,
        solution: tuple[str, ...] | None = None,
    ) -> str:
        """Log an action that happens now, and return its id."""
        with self._lock:
            # Later than all that the game has, even if this machine's clock is behind or was set back.
            latest = self._games[game][-1].time if game in self._games else 0
            now = max(time.time_ns() // 1000, latest + 1)
            event = Event(
                uuid.uuid4().hex, game, parent, now, day, action, value, None if parent else solution
            )
            self.add([event])
            return event.id

    def events(self, game: str | None = None) -> list[Event]:
        """Return one game's events, oldest first; or all, game by game."""
        with self._lock:
            games = self._games.values() if game is None else [self._games.get(game, [])]
            return [event for events in games for event in events]

    def record(self, game: str) -> Record | None:
        with self._lock:
            if game in self._games and game not in self._records:
                self._records[game] = replay(self._games[game])
            return self._records.get(game)

    def records(self, shelf: str) -> dict[str, Record]:
        """Return the games whose keys begin a certain way."""
        with self._lock:
            return {
                key: record for key in self._games if key.startswith(shelf) and (record := self.record(key))
            }

    def latest_unfinished(self, shelf: str) -> str | None:
        """Return the key of the latest game that was neither won nor left for a new one."""
        with self._lock:
            last = {
                key: self._games[key][-1] for key, record in self.records(shelf).items() if not record.won
            }
            open_games = [key for key, event in last.items() if event.action != "leave"]
            return max(open_games, key=lambda key: last[key].time, default=None)

    @property
    def file(self) -> Path | None:
        return getattr(self.store, "path", None)

    @property
    def in_browser(self) -> bool:
        return isinstance(self.store, PageStore)

    def is_empty(self) -> bool:
        return not self._events

    def streak(self, shelf: str, today: date) -> int:
        return summarise(self.records(shelf), today).streak

    def status(self, game: str) -> str | None:
        """Return "begun", "solved" or "optimal", or None for a game that was never played."""
        if (record := self.record(game)) is None:
            return None
        return "begun" if not record.won else "solved" if record.game.over_optimal else "optimal"

    def month(self, shelf: str, month: date) -> dict[date, str | None]:
        """Return the status of each daily in a month that has been played."""
        return {day_of(key): self.status(key) for key in self.records(f"{shelf}{month:%Y-%m}")}

    def watch(self, redraw: Callable[[], object]) -> None:
        self._redraw = redraw
