"""The history as boards use it: an index, kept in step with a store that may fail."""

import time
import uuid
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from pathlib import Path
from threading import RLock
from typing import NamedTuple, TypeVar
from weakref import WeakMethod

from ..texts import Phrase
from .events import Event, day_of, shelf_of
from .index import Index, PageError
from .records import PlayedGame, Record
from .shelves import UNREADABLE, Outcome, Shelf
from .statistics import streaks
from .stores import PageStore, Store, StoreError

MOST_LOOSE_GAMES = 8  # every board replays these; one more, and they are written into the index

T = TypeVar("T")


class Merged(NamedTuple):
    events: int
    new_games: int
    changed_games: int


def status_of(outcome: Outcome | None) -> str | None:
    """Return "begun", "solved" or "optimal", or None for a game that was never played."""
    if outcome is None or outcome.status == UNREADABLE:
        return None
    return "begun" if not outcome.won else "solved" if outcome.over else "optimal"


class Log:
    """Reads nothing until it is asked, and keeps offering the store whatever it has not taken yet."""

    def __init__(self, store: Store, file: Path | None = None) -> None:
        self.store, self.file = store, file
        self.failure: Phrase | None = None  # why the store cannot be used just now
        self.warning: Phrase | None = None
        self._index = Index("", store.page)
        self._unsaved: list[Event] = []
        self._opened = False
        self._watchers: list[WeakMethod[Callable[[], object]]] = []
        self._lock = RLock()

    @property
    def in_browser(self) -> bool:
        return isinstance(self.store, PageStore)

    @property
    def unheard(self) -> bool:
        """Whether the history is in a browser that has not handed it over."""
        return isinstance(self.store, PageStore) and self.store.stamp is None

    @property
    def not_saving(self) -> Phrase | None:
        return self.failure or (self.warning if self.in_browser else None)

    def _start_from(self, contents: str, events: Iterable[Event]) -> None:
        self._index = Index(contents, self.store.page)
        self._index.add(events)

    def _exchange(self) -> None:
        self._opened = True
        try:
            news = self.store.exchange(self._unsaved)
        except StoreError as error:
            self.failure = error.reason
            self._index.add(error.rescued)
            return
        self.failure, self.warning = None, news.warning
        self._unsaved = self._index.in_memory() if news.forgot else []
        if news.contents is not None:
            self._start_from(news.contents, self._unsaved)
        self._index.add(news.events)
        if self._unsaved:
            self._exchange()

    def _rebuild(self) -> None:
        self.store.drop_index()
        self._start_from("", self._index.in_memory())
        self._exchange()

    def _ask(self, question: Callable[[Index], T]) -> T:
        with self._lock:
            if not self._opened:
                self.sync()
            for remedy in (self._exchange, self._rebuild):  # another kernel may just have changed the page
                try:
                    return question(self._index)
                except PageError:
                    remedy()
            return question(self._index)

    def _bind_if_due(self, index: Index) -> None:
        if len(index.loose) > MOST_LOOSE_GAMES and not (self.failure or self.unheard):
            binding = index.binding()
            self.store.bind(binding)
            # The latest game stays loose, so that it can be saved again if the file is lost under it.
            self._start_from(binding.contents, index.events(next(reversed(index.loose))))

    def sync(self) -> None:
        """Save what is unsaved, and learn what other boards have saved."""
        with self._lock:
            self._exchange()
            self._ask(self._bind_if_due)

    def _add(self, events: Sequence[Event]) -> None:
        self._index.add(events)
        self._unsaved = [*self._unsaved, *events]
        self.sync()

    def lacking(self, events: Sequence[Event]) -> list[Event]:
        return self._ask(lambda index: index.lacking(events))

    def merge(self, events: Sequence[Event]) -> Merged:
        with self._lock:
            self.sync()
            new = self.lacking(events)
            keys = {event.game for event in new}
            changed = sum(self.status(key) is not None for key in keys)
            shelves = set(map(shelf_of, keys))
            before = sum(self.shelf(name).tally().played for name in shelves)
            self._add(new)
            return Merged(
                len(new), sum(self.shelf(name).tally().played for name in shelves) - before, changed
            )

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
            # Later than what it follows, even if this machine's clock is behind or was set back. Of
            # unlimited games the latest is resumed, so there it follows them all.
            latest = max((event.time for event in self.events(game)[-1:]), default=0)
            if game.startswith("unlimited/"):
                latest = max(latest, self._ask(lambda index: index.latest_time(shelf_of(game))))
            now = max(time.time_ns() // 1000, latest + 1)
            event = Event(
                uuid.uuid4().hex, game, parent, now, day, action, value, None if parent else solution
            )
            self._add([event])
            return event.id

    def watch(self, redraw: Callable[[], object]) -> None:
        """Have a board's method called by ``tell_boards``, for as long as the board lives."""
        with self._lock:
            self._watchers = [*(watcher for watcher in self._watchers if watcher()), WeakMethod(redraw)]

    def tell_boards(self) -> None:
        """Have the boards publish a snapshot, which is the only way from Python to the browser's storage."""
        for watcher in self._watchers:
            if redraw := watcher():
                redraw()

    def is_empty(self) -> bool:
        return self._ask(Index.is_empty)

    def count(self) -> int:
        return self._ask(Index.count)

    def events(self, game: str) -> list[Event]:
        """Return one game's events, oldest first."""
        return self._ask(lambda index: list(index.events(game)))

    def record(self, game: str) -> Record | None:
        return self._ask(lambda index: index.record(game))

    def status(self, game: str) -> str | None:
        return status_of(self._ask(lambda index: index.outcome(game)))

    def played(self, game: str) -> PlayedGame | None:
        return self._ask(lambda index: index.played(game))

    def shelf(self, name: str) -> Shelf:
        return self._ask(lambda index: index.shelf(name))

    def streak(self, shelf: str, today: date) -> int:
        return streaks(self.shelf(shelf).tally().streak_days, today)[0]

    def month(self, shelf: str, month: date) -> dict[date, str | None]:
        """Return the status of each daily in a month that has been played."""
        return {
            day_of(each.key): status_of(each) for each in self.shelf(shelf).in_month(month.isoformat()[:7])
        }

    def latest_unfinished(self, shelf: str) -> str | None:
        """Return the key of the latest game that was neither won nor left for a new one."""
        now, tomorrow = time.time_ns() // 1000, date.today().toordinal() + 1

        def recency(outcome: Outcome) -> tuple[bool, int]:
            return outcome.time <= now or outcome.day <= tomorrow, outcome.time  # else a clock ran ahead

        latest = max(self.shelf(shelf).unfinished(), key=recency, default=None)
        return latest.key if latest else None

    def all_games(self) -> list[PlayedGame]:
        """Return every game, by its day and then by when it was begun."""
        timed = self._ask(
            lambda index: [game.played(key) for key, game in index.everything() if game.summary]
        )
        return [game for _, game in sorted(timed, key=lambda pair: (pair[1].day, pair))]

    def all_texts(self) -> list[str]:
        """Return every event in its stored form, game by game."""
        return self._ask(lambda index: [text for _, game in index.everything() for text in game.texts()])
