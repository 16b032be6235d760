"""The store on disk.

It uses SQLite's rollback journal, because WAL needs shared memory that network folders lack. Each call
opens the file afresh, which is what makes NFS show another machine's writes, and lets any thread call.
While the file cannot be written, queries go to a copy in memory, so that the game stays playable.
A damaged file is renamed, and a new one takes its place with the events that could be rescued.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar

from ..texts import Phrase, phrase
from .events import FORMAT, Event, encode
from .file_bytes import events_in, format_of, may_set_aside, unused_name
from .stores import MemoryStore, Queries
from .summaries import Checksums, checksum
from .tables import DamagedError, Tables, UnusableError, transaction

LOCK_WAIT_SECONDS = 10
WAIT_AFTER_FAILURE_SECONDS = 0.1  # a lock that outlasted the long wait must not stall every move

_FAILURES = (OSError, sqlite3.Error, DamagedError, UnusableError)

T = TypeVar("T")


class _Health(Enum):
    """What is known of the file. Finding out reads all of it, which is too slow for every move."""

    UNKNOWN = auto()
    SUSPECT = auto()  # a query has met damage, which the checksums need not show
    NEEDS_SUMMARIES = auto()  # the events are whole, but the summaries are missing or damaged
    WHOLE = auto()


class _Rescue(NamedTuple):
    data: bytes  # of a damaged file
    events: list[Event]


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
    """Return a damaged file's events, without those that still parse but have the wrong checksum."""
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
    """A ``Store`` in an SQLite file. The file is not created until there is an event to save."""

    def __init__(self, path: Path) -> None:
        self.failure: Phrase | None = None
        self.warning: Phrase | None = None
        self._path = path
        self._wait: float = LOCK_WAIT_SECONDS
        self._unsaved: dict[str, Event] = {}  # by id
        self._health = _Health.UNKNOWN
        self._copy: MemoryStore | None = None  # answers queries while the file is missing or failing
        self._copy_is_whole = False  # it holds all that the file does
        self._rescued: _Rescue | None = None  # from a damaged file that could not be replaced yet

    def read(self, query: Callable[[Queries], T]) -> T:
        if self._copy is None:
            try:
                return self._read_file(query)
            except _FAILURES as error:
                self._health = _Health.SUSPECT if isinstance(error, DamagedError) else _Health.UNKNOWN
                self._wait = WAIT_AFTER_FAILURE_SECONDS
                self.save([])  # which repairs the file, or makes the copy
        try:
            return self._read_file(query) if self._copy is None else query(self._copy)
        except _FAILURES as error:
            return query(self._fall_back(error))

    def _read_file(self, query: Callable[[Queries], T]) -> T:
        with transaction(self._path, self._wait) as tables:
            return query(tables)

    def save(self, events: Sequence[Event], *, verify: bool = False) -> None:
        self._unsaved.update((event.id, event) for event in events)
        if verify:
            self._health, self._copy = _Health.UNKNOWN, None
        try:
            exists = self._write_or_repair()
        except _FAILURES as error:
            self._fall_back(error).save(events)
            return
        self.failure = None
        self._unsaved = {}
        self._rescued = None
        self._wait = LOCK_WAIT_SECONDS
        if exists:
            self._health, self._copy = _Health.WHOLE, None
        else:
            self._health, self._copy, self._copy_is_whole = _Health.UNKNOWN, MemoryStore(), True

    def append(self, event: Event, after: Event) -> bool:
        if self._copy is not None:
            return False
        try:
            with transaction(self._path, self._wait, writing=True) as tables:
                if is_next := tables.last_id() == after.id:
                    tables.insert([event])
        except _FAILURES:
            self._wait = WAIT_AFTER_FAILURE_SECONDS
            return False
        return is_next

    def _write_or_repair(self) -> bool:
        """Do as ``_write``, and repair the file first if it is damaged."""
        with suppress(DamagedError):
            return self._write()
        self._health = _Health.SUSPECT
        data = self._path.read_bytes()
        with suppress(DamagedError):  # another kernel may have repaired it before it was read
            return self._write()
        self._repair(data)
        return self._write()

    def _write(self) -> bool:
        """Save what is unsaved and update the summaries. Return whether there is a history file."""
        exists, is_outdated = False, False
        if self._path.exists():  # look without the write lock, as there may be nothing to write
            with transaction(self._path, self._wait) as tables:
                if exists := not tables.is_new:
                    self._check(tables)
                    is_outdated = self._health is not _Health.WHOLE or not tables.summaries_are_current()
        if not (self._unsaved or is_outdated):
            return exists
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with transaction(self._path, self._wait, writing=True) as tables:
            tables.insert(self._unsaved.values())
            tables.update_summaries(afresh=self._health is _Health.NEEDS_SUMMARIES)
        return True

    def _check(self, tables: Tables) -> None:
        """Find out the file's health, unless it is known. Damaged events raise DamagedError."""
        if self._health is _Health.UNKNOWN and tables.checksums_add_up():
            self._health = _Health.WHOLE
        elif self._health in (_Health.UNKNOWN, _Health.SUSPECT):
            tables.look_for_damage()
            self._health = _Health.NEEDS_SUMMARIES

    def _fall_back(self, error: Exception) -> MemoryStore:
        """Return the copy in memory, which holds whatever can be read of the file and all that is unsaved."""
        self._wait = WAIT_AFTER_FAILURE_SECONDS
        if self._copy is None:
            self._copy, self._copy_is_whole = MemoryStore(), False
            if self._rescued:
                self._copy.load(map(encode, self._rescued.events), [])
            else:
                with suppress(*_FAILURES), transaction(self._path, self._wait) as tables:
                    self._copy.load(tables.all_texts(), tables.summary_rows())
                    self._copy_is_whole = True
            self._copy.save(list(self._unsaved.values()))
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
        if self._rescued is None or data != self._rescued.data:  # too slow to repeat at every move
            self._rescued = _Rescue(data, _rescue(path, data))
        draft, aside = (path.with_name(unused_name(path, why)) for why in ("new", "damaged"))
        try:
            with transaction(draft, self._wait, writing=True) as tables:
                tables.insert(self._rescued.events)
            if path.read_bytes() == data:  # or another kernel got there first
                path.rename(aside)
                draft.replace(path)
                self.warning = phrase("history.saving.damaged", file=aside.name)
        finally:
            draft.unlink(missing_ok=True)
