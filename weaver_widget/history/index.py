"""A history that is quick to open: pages that were written earlier, and the loose events that came since.

A store keeps the pages beside its events. They are a cache, and can always be written afresh from the events.
"""

import json
import zlib
from bisect import insort
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from .events import Event, decode, shelf_of
from .records import PlayedGame, Record, replay
from .shelves import Outcome, Shelf, ShelfPage, outcome_of, shelf_page
from .stores import Binding
from .volumes import GAMES_IN_A_VOLUME, Packed, packed, read_volume, write_volume


class PageError(Exception):
    """A page is missing, damaged, or newer than the contents that name it."""


class _Contents(NamedTuple):
    games: int
    events: int
    checksums: dict[str, str]  # by page: a shelf's name or a volume's number


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def _in_order(event: Event) -> tuple[int, str]:
    return event.time, event.id


class Index:
    """Reads a page only when a question needs it. Any question may raise PageError."""

    def __init__(self, contents: str, read_page: Callable[[str], str]) -> None:
        self._contents_text, self._read_page = contents, read_page
        self.loose: dict[str, dict[str, Event]] = {}  # by game and id; a page may have some of them too
        self._latest_loose: dict[str, int] = {}  # by shelf
        self._shelves: dict[str, ShelfPage] = {}
        self._open_volume: dict[int, Mapping[str, Packed]] = {}
        self._bound: dict[str, Outcome | None] = {}
        self._events: dict[str, list[Event]] = {}
        self._records: dict[str, Record | None] = {}

    @cached_property
    def _contents(self) -> _Contents:
        if not self._contents_text:
            return _Contents(0, 0, {})
        checksum, _, text = self._contents_text.partition(" ")
        if checksum != _checksum(text):
            raise PageError
        return _Contents(*json.loads(text))

    def _page(self, name: str) -> str:
        if name not in self._contents.checksums:
            return ""
        text = self._read_page(name)
        if _checksum(text) != self._contents.checksums[name]:
            raise PageError
        return text

    def _shelf_page(self, name: str) -> ShelfPage:
        if name not in self._shelves:
            self._shelves[name] = shelf_page(name, self._page(name))
        return self._shelves[name]

    def _bound_outcome(self, key: str) -> Outcome | None:
        if key not in self._bound:
            self._bound[key] = self._shelf_page(shelf_of(key)).find(key)
        return self._bound[key]

    def _volume(self, number: int) -> Mapping[str, Packed]:
        if number not in self._open_volume:
            self._open_volume = {number: read_volume(self._page(str(number)))}
        return self._open_volume[number]

    def _bound_events(self, key: str) -> dict[str, Event]:
        outcome = self._bound_outcome(key)
        texts = self._volume(outcome.volume)[key].texts() if outcome else []
        return {event.id: event for event in map(decode, texts)}

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            key, name, loose = event.game, shelf_of(event.game), self.loose.setdefault(event.game, {})
            if event.id not in loose:
                loose[event.id] = event
                self._latest_loose[name] = max(event.time, self._latest_loose.get(name, 0))
                self._records.pop(key, None)
                if key in self._events and all(event.id != other.id for other in self._events[key]):
                    insort(self._events[key], event, key=_in_order)

    def lacking(self, events: Iterable[Event]) -> list[Event]:
        """Return those of some events that are not here."""
        games: dict[str, dict[str, Event]] = defaultdict(dict)
        for event in events:
            games[event.game].setdefault(event.id, event)
        new: list[Event] = []
        for key, offered in games.items():
            here = self._bound_events(key) | self.loose.get(key, {})
            new += (event for event in offered.values() if event.id not in here)
        return new

    def in_memory(self) -> list[Event]:
        """Return the events that need no page: the loose ones, and those of games that have been opened."""
        loose = [event for events in self.loose.values() for event in events.values()]
        return loose + [event for events in self._events.values() for event in events]

    def events(self, key: str) -> list[Event]:
        if key not in self._events:
            events = self._bound_events(key) | self.loose.get(key, {})
            self._events[key] = sorted(events.values(), key=_in_order)
        return self._events[key]

    def record(self, key: str) -> Record | None:
        if key not in self._records:
            self._records[key] = replay(events) if (events := self.events(key)) else None
        return self._records[key]

    def outcome(self, key: str) -> Outcome | None:
        if key in self.loose:
            return outcome_of(key, self.events(key), self.record(key))
        return self._bound_outcome(key)

    def shelf(self, name: str) -> Shelf:
        keys = [key for key in self.loose if key.startswith(name)]
        outdated = [outcome for key in keys if (outcome := self._bound_outcome(key))]
        changed = {key: outcome for key in keys if (outcome := self.outcome(key))}
        return Shelf(self._shelf_page(name), outdated, changed)

    def latest_time(self, name: str) -> int:
        """Return the latest time of any event on a shelf."""
        return int(max(self._shelf_page(name).latest_time, self._latest_loose.get(name, 0)))

    def is_empty(self) -> bool:
        return not (self.loose or self._contents.events)

    def count(self) -> int:
        return self._contents.events + len(self._unbound_ids())

    def _unbound_ids(self) -> list[str]:
        return [
            name
            for key, loose in self.loose.items()
            for name in sorted(loose.keys() - self._bound_events(key))
        ]

    def _loose_in_order(self) -> list[str]:
        return sorted(self.loose, key=lambda key: _in_order(self.events(key)[0]))

    def _packed(self, key: str) -> Packed:
        return packed(self.record(key), self.events(key))

    def played(self, key: str) -> PlayedGame | None:
        bound = None if key in self.loose else self._bound_outcome(key)
        game = self._volume(bound.volume)[key] if bound else self._packed(key)
        return game.played(key)[1] if game.summary else None

    def everything(self) -> Iterator[tuple[str, Packed]]:
        for name in self._contents.checksums:
            if name.isdecimal():
                yield from (game for game in self._volume(int(name)).items() if game[0] not in self.loose)
        yield from ((key, self._packed(key)) for key in self._loose_in_order())

    def binding(self) -> Binding:
        """Return the pages that change when the loose events are written in. A game keeps its volume."""
        games, events, checksums = self._contents
        volumes: dict[int, dict[str, Packed]] = {}
        shelves: dict[str, list[Outcome]] = defaultdict(list)
        for key in self._loose_in_order():
            bound = self._bound_outcome(key)
            number = bound.volume if bound else games // GAMES_IN_A_VOLUME
            games += bound is None
            if number not in volumes:
                volumes[number] = dict(self._volume(number))
            volumes[number][key] = self._packed(key)
            outcome = outcome_of(key, self.events(key), self.record(key))
            shelves[shelf_of(key)].append(outcome._replace(volume=number))
            del self._records[key]  # each holds a small word graph, and there may be years of them
        pages = {str(number): write_volume(volume) for number, volume in volumes.items()}
        for name, new in shelves.items():
            old = [bound for outcome in new if (bound := self._bound_outcome(outcome.key))]
            pages[name] = self._shelf_page(name).replacing(old, new)
        ids = self._unbound_ids()
        checksums = checksums | {name: _checksum(text) for name, text in pages.items()}
        contents = json.dumps(_Contents(games, events + len(ids), checksums))
        return Binding(f"{_checksum(contents)} {contents}", pages, ids)
