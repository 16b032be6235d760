"""The history as boards use it: actions go in, and games, results and streaks come out."""

import time
import uuid
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from pathlib import Path
from threading import RLock
from typing import NamedTuple, TypeVar
from weakref import WeakMethod

from ..texts import Phrase, phrase
from .events import Event, category, category_of, day_of, encode, oldest_first
from .records import PlayedGame, Record, count_playable, replay
from .statistics import Statistics, Week, by_week, latest_mondays, statistics_of, streaks
from .stores import PageStore, Queries, Store
from .summaries import OPEN, WON, Summary

T = TypeVar("T")


class Merged(NamedTuple):
    events: int
    new_games: int
    changed_games: int


class Log:
    """The events in a store, which is not opened until something is asked.

    A game is named by its key, such as "daily/da/4/2026-06-10". Its category is "daily/da/4/".

    Summarising a game replays it, which is too slow for every move. So while one game is played and nobody
    else writes to the file, a move only appends its event. The summary is made when something needs it.
    """

    def __init__(self, store: Store, file: Path | None = None) -> None:
        self.store, self.file = store, file
        self._opened = False
        # The events of each game that has been read, so that it can go on if the file is lost or locked.
        self._open_games: dict[str, dict[str, Event]] = {}
        self._playing: str | None = None  # the game whose summary may be behind its events
        self._watchers: list[WeakMethod[Callable[[], object]]] = []
        self._lock = RLock()

    @property
    def in_browser(self) -> bool:
        return isinstance(self.store, PageStore)

    @property
    def awaits_browser(self) -> bool:
        """Whether the history is in a browser that has not sent it yet."""
        return isinstance(self.store, PageStore) and not self.store.loaded

    @property
    def failure(self) -> Phrase | None:
        """Why nothing is being saved just now."""
        return self.store.failure

    @property
    def warning(self) -> Phrase | None:
        """That the file was damaged, and has been repaired."""
        return self.store.warning

    def damage(self) -> Phrase | None:
        """Say so if some game has moves that cannot be read, until a backup has brought them back."""
        is_damaged = self._read(lambda store: store.has_damaged_games())
        return phrase("history.damaged_games") if is_damaged else None

    def _save(self, events: Sequence[Event], *, verify: bool = False) -> None:
        with self._lock:
            if self._playing:
                events = [*self._open_games[self._playing].values(), *events]
            self._opened, self._playing = True, None
            self.store.save(events, verify=verify)

    def _read(self, query: Callable[[Queries], T]) -> T:
        with self._lock:
            if self._playing or not self._opened:
                self.sync()
            return self.store.read(query)

    def sync(self, *, verify: bool = False) -> None:
        """Save what is unsaved, and learn what other boards have saved.

        The first call looks through a whole file for damage, and ``verify`` does so again.
        """
        self._save([], verify=verify)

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

        def event_after(latest: int) -> Event:
            now = max(time.time_ns() // 1000, latest + 1)  # even if the clock has been set back
            return Event(
                uuid.uuid4().hex, game, parent, now, day, action, value, None if parent else solution
            )

        with self._lock:
            if game == self._playing:
                previous = self.events(game)[-1]
                event = event_after(previous.time)
                if self.store.append(event, previous):
                    self._open_games[game][event.id] = event
                    return event.id
            self.sync()
            event = event_after(self._latest_time(game))
            self._save_with_its_game(event)
            return event.id

    def _latest_time(self, game: str) -> int:
        """Return the time that a game's next event must follow."""
        latest = max((event.time for event in self.events(game)), default=0)
        if game.startswith("unlimited/"):  # of these, the one with the latest event is resumed
            return max(latest, self._read(lambda store: store.latest_time(category_of(game))))
        return latest

    def _save_with_its_game(self, event: Event) -> None:
        """Save the game's earlier events too, in case the file has been lost meanwhile."""
        self._open_games[event.game][event.id] = event
        self._save(oldest_first(self._open_games[event.game].values()))
        if self.file and not self.failure:
            self.events(event.game)  # takes in a move that another board has just made
            self._playing = event.game

    def missing(self, events: Sequence[Event]) -> list[Event]:
        """Return those of some events that the history lacks, or has only a damaged copy of."""
        stored = {event.id: event for event in self._read(lambda store: store.all_events())}
        offered = {event.id: event for event in events}.values()
        return [event for event in offered if event.id not in stored or self._mends(event, stored[event.id])]

    def _mends(self, offered: Event, stored: Event) -> bool:
        """Whether an offered copy of an event should replace the stored one: it lets more moves be played."""
        if offered.same_as(stored):
            return False
        gained = 0
        for key in {stored.game, offered.game}:  # they differ if the damage is in the game's key
            now = self.events(key)
            others = [event for event in now if event.id != stored.id]
            mended = oldest_first([*others, offered]) if key == offered.game else others
            gained += count_playable(mended) - count_playable(now)
        return gained > 0

    def merge(self, events: Sequence[Event]) -> Merged:
        with self._lock:
            self.sync(verify=True)
            new = self.missing(events)
            before = {game.key for game in self.summaries("")}
            self._save(new)
            self._open_games.clear()  # or the next move would save a damaged copy again
            after = {game.key for game in self.summaries("")}
            return Merged(len(new), len(after - before), len(before & {event.game for event in new}))

    def watch(self, redraw: Callable[[], object]) -> None:
        """Have a board's method called by ``redraw_boards``, for as long as the board lives."""
        with self._lock:
            self._watchers = [*(watcher for watcher in self._watchers if watcher()), WeakMethod(redraw)]

    def redraw_boards(self) -> None:
        """Have the boards publish a snapshot, which is the only way from Python to the browser's storage."""
        for watcher in self._watchers:
            if redraw := watcher():
                redraw()

    def count(self) -> int:
        return self._read(lambda store: store.count_events())

    def is_empty(self) -> bool:
        return not self.count()

    def events(self, game: str) -> list[Event]:
        """Return one game's events, oldest first."""
        if not game.isprintable():  # a key can come from a page's address, and SQLite refuses some text
            return []
        with self._lock:
            known = self._open_games.setdefault(game, {})
            if game != self._playing:
                known.update((event.id, event) for event in self._read(lambda store: store.events(game)))
            return oldest_first(known.values())

    def record(self, game: str) -> Record | None:
        return replay(events) if (events := self.events(game)) else None

    def verdict(self, game: str) -> str | None:
        """Return "begun", "solved" or "optimal", or None for a game that was never played."""
        (summary,) = self.summaries_of([game])
        return summary.verdict if summary else None

    def summaries_of(self, games: Sequence[str]) -> list[Summary | None]:
        """Return each game's summary, or None if it has none. A file is opened once for them all."""
        with self._lock:
            if self._playing in games or not self._opened:  # a board asks about other games at every move
                self.sync()
            return self.store.read(lambda store: [store.summary(game) for game in games])

    def summaries(
        self, prefix: str, status: str | None = None, limit: int | None = None, since: str = ""
    ) -> list[Summary]:
        """Return the games whose keys begin with a prefix, the latest first. "" gives every game."""
        return self._read(lambda store: store.summaries(prefix, status, limit, since))

    def recent_games(self, mode: str, name: str, length: int, count: int) -> list[PlayedGame]:
        """Return the latest games of a mode, list and length, the latest first."""
        return [game.played_game() for game in self.summaries(category(mode, name, length), limit=count)]

    def streak(self, category: str, today: date) -> int:
        current, _ = streaks(self._read(lambda store: store.streak_keys(category)), today)
        return current

    def statistics(self, category: str, today: date) -> Statistics:
        totals, streak_keys = self._read(lambda store: (store.totals(category), store.streak_keys(category)))
        return statistics_of(totals, streak_keys, today)

    def trend(self, category: str, today: date, weeks: int) -> list[Week]:
        """Return the latest weeks, this one last."""
        mondays = latest_mondays(today, weeks)
        return by_week(self.summaries(category, WON, since=mondays[0].isoformat()), mondays)

    def month(self, category: str, month: date) -> dict[date, str | None]:
        """Return the verdict of each daily in a month that has been played."""
        return {day_of(game.key): game.verdict for game in self.summaries(category + month.isoformat()[:7])}

    def latest_unfinished(self, category: str) -> str | None:
        """Return the key of the latest game that was neither won nor left for a new one."""
        now, tomorrow = time.time_ns() // 1000, (date.today() + timedelta(days=1)).isoformat()

        def recency(game: Summary) -> tuple[bool, int]:
            # A game saved by a clock that ran days ahead must not stay the latest until then.
            is_in_future = game.time > now and game.day > tomorrow
            return not is_in_future, game.time

        unfinished = self.summaries(category, OPEN)
        return max(unfinished, key=recency).key if unfinished else None

    def all_games(self) -> list[PlayedGame]:
        """Return every game, by its day and then by when it was begun."""
        begun_first = sorted(self.summaries(""), key=lambda game: game.first_time)
        return sorted((game.played_game() for game in begun_first), key=lambda game: game.day)

    def all_texts(self) -> list[str]:
        """Return every event in its stored form, oldest first."""
        return list(map(encode, oldest_first(self._read(lambda store: store.all_events()))))
