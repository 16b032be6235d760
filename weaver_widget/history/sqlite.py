"""The store on disk.

It uses SQLite's rollback journal, because WAL needs shared memory that network folders lack. Each call
opens the file afresh, which is what makes NFS show another machine's writes, and lets any thread call.
While the file cannot be written, questions go to a copy in memory, so that the game stays playable.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from ..texts import Phrase, phrase
from .events import FORMAT, Event, encode
from .file_bytes import events_in, format_of, may_set_aside, unused_name
from .stores import MemoryStore, Queries
from .summaries import Checksums, checksum
from .tables import DamagedError, UnusableError, transaction

LOCK_WAIT_SECONDS = 10
WAIT_AFTER_FAILURE_SECONDS = 0.1  # a lock that outlasted the long wait must not stall every move

_FAILURES = (OSError, sqlite3.Error, DamagedError, UnusableError)

T = TypeVar("T")


class _Found(Enum):
    NOTHING = auto()  # no file, or an empty one
    CURRENT_SUMMARIES = auto()
    NEWER_EVENTS = auto()  # than the summaries: an earlier version has played
    UNUSABLE_SUMMARIES = auto()  # missing or damaged


def read_database(data: bytes) -> tuple[list[Event], bool]:
    """Return the undamaged events in the bytes of a history file, and whether the file is damaged."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, "history.sqlite3")
        copy.write_bytes(data)
        try:
            with transaction(copy, 0) as tables:
                tables.look_for_damage()
                return tables.all_events(), False
        except _FAILURES:
            return _rescue(copy, data), True


def _rescue(path: Path, data: bytes) -> list[Event]:
    """Find a damaged file's events. A flipped bit often leaves a valid one, but with a wrong checksum."""
    expected: Checksums = {}
    with suppress(*_FAILURES), transaction(path, WAIT_AFTER_FAILURE_SECONDS) as tables:
        expected = tables.recorded_checksums()
    whole = {
        event.id: event
        for event in events_in(data)
        if event.id not in expected or expected[event.id] == checksum(event.text)
    }
    return list(whole.values())


def _reason(error: Exception) -> Phrase:
    if isinstance(error, UnusableError):
        return error.reason
    return phrase("history.saving.disk", cause=getattr(error, "strerror", None) or str(error))


class FileStore:
    def __init__(self, path: Path) -> None:
        self.failure: Phrase | None = None
        self.warning: Phrase | None = None
        self._path = path
        self._wait: float = LOCK_WAIT_SECONDS
        self._unsaved: list[Event] = []
        self._verified = False  # the checksums have been found to add up
        self._suspect = False  # a query has met damage, which the checksums need not show
        self._copy: MemoryStore | None = None  # answers in the file's place
        self._copy_is_whole = False
        self._rescued: tuple[bytes, list[Event]] = b"", []  # from a damaged file that is still in place

    def read(self, query: Callable[[Queries], T]) -> T:
        if self._copy is None:
            try:
                return self._read_file(query)
            except _FAILURES as error:
                self._suspect, self._wait = isinstance(error, DamagedError), WAIT_AFTER_FAILURE_SECONDS
                self.save([], verify=True)
        try:
            return self._read_file(query) if self._copy is None else query(self._copy)
        except _FAILURES as error:
            return query(self._fall_back(error))

    def _read_file(self, query: Callable[[Queries], T]) -> T:
        with transaction(self._path, self._wait) as tables:
            return query(tables)

    def save(self, events: Sequence[Event], *, verify: bool = False) -> None:
        self._unsaved += events
        if verify:
            self._verified, self._copy = False, None
        try:
            exists = self._write_or_repair()
        except _FAILURES as error:
            self._fall_back(error).save(events)
            return
        self._copy, self._copy_is_whole = (None if exists else MemoryStore()), True
        self.failure, self._unsaved, self._rescued, self._wait = None, [], (b"", []), LOCK_WAIT_SECONDS
        self._verified, self._suspect = exists, False

    def _write_or_repair(self) -> bool:
        with suppress(DamagedError):
            return self._write()
        self._suspect = True
        data = self._path.read_bytes()
        with suppress(DamagedError):  # another kernel may have repaired it before it was read
            return self._write()
        self._repair(data)
        return self._write()

    def _write(self) -> bool:
        """Save what is unsaved and update the summaries. Return whether there is a history file."""
        found = self._inspect()
        if not self._unsaved and found in (_Found.NOTHING, _Found.CURRENT_SUMMARIES):
            return found is not _Found.NOTHING
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with transaction(self._path, self._wait, writing=True) as tables:
            tables.insert(self._unsaved)
            tables.update_summaries(afresh=found is _Found.UNUSABLE_SUMMARIES)
        return True

    def _inspect(self) -> _Found:
        """Look at the file without taking the write lock. Damaged events raise DamagedError."""
        if not self._path.exists():
            return _Found.NOTHING
        with transaction(self._path, self._wait) as tables:
            if tables.is_new:
                return _Found.NOTHING
            if self._suspect or not (self._verified or tables.checksums_add_up()):
                tables.look_for_damage()  # or else it is only the summaries that are wrong
                return _Found.UNUSABLE_SUMMARIES
            return _Found.CURRENT_SUMMARIES if tables.summaries_are_current() else _Found.NEWER_EVENTS

    def _fall_back(self, error: Exception) -> MemoryStore:
        """Return the copy in memory, which holds whatever can be read of the file and all that is unsaved."""
        self._wait = WAIT_AFTER_FAILURE_SECONDS
        if self._copy is None:
            self._copy, self._copy_is_whole = MemoryStore(), False
            if self._rescued[0]:
                self._copy.load(map(encode, self._rescued[1]), [])
            else:
                with suppress(*_FAILURES), transaction(self._path, self._wait) as tables:
                    self._copy.load(tables.all_texts(), tables.summary_rows())
                    self._copy_is_whole = True
            self._copy.save(self._unsaved)
        # A read-only file is no trouble to someone who only reads it.
        is_harmless = self._copy_is_whole and not self._unsaved and isinstance(error, sqlite3.Error)
        self.failure = None if is_harmless else _reason(error)
        return self._copy

    def _repair(self, data: bytes) -> None:
        """Put a new file in a damaged one's place, but only once it holds all that could be rescued."""
        path = self._path.resolve()
        if format_of(data) > FORMAT:
            raise UnusableError(phrase("history.saving.newer"))
        if not may_set_aside(path, data):
            raise UnusableError(phrase("history.saving.no_history", file=path.name))
        if data != self._rescued[0]:
            self._rescued = data, _rescue(path, data)
        draft, aside = (path.with_name(unused_name(path, why)) for why in ("new", "damaged"))
        try:
            with transaction(draft, self._wait, writing=True) as tables:
                tables.insert(self._rescued[1])
            if path.read_bytes() == data:  # or another kernel got there first
                path.rename(aside)
                draft.replace(path)
                self.warning = phrase("history.saving.damaged", file=aside.name)
        finally:
            draft.unlink(missing_ok=True)
