"""The store on disk.

It uses SQLite's rollback journal, because WAL needs shared memory that network folders lack. Each exchange
opens the file afresh, which is what makes NFS show another machine's writes, and lets any thread call.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from ..texts import Phrase, phrase
from .events import FORMAT, Event
from .recognise import events_in, format_of, may_set_aside, unused_name
from .stores import Binding, Exchange, StoreError
from .tables import Place, Tables, connect

LOCK_WAIT_SECONDS = 10
WAIT_AFTER_FAILURE_SECONDS = 0.1  # a lock that outlasted the long wait must not stall every move


class _DamagedError(Exception):
    pass


_FAILURES = (OSError, sqlite3.Error, _DamagedError)


def _is_damage(error: sqlite3.Error) -> bool:
    # The statements here are fixed, so a plain SQLITE_ERROR means that the schema is no longer ours.
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._place = Place()  # of the latest event handed over
        self._contents: str | None = None  # of the file's index, as last seen; None to start again
        self._faulty = False  # that index is not to be used
        self._damaged = False  # found while writing the index
        self._unwritten: dict[str, str] = {}  # pages that the file would not take
        self._rescued: tuple[bytes, list[Event]] = b"", []  # from a damaged file that is still in place
        self._warning: Phrase | None = None
        self._wait: float = LOCK_WAIT_SECONDS

    @contextmanager
    def _tables(self, path: Path, *, writing: bool, mode: str = "rw") -> Iterator[Tables]:
        try:
            with connect(path, self._wait, mode) as connection:
                tables = Tables(connection, path, writing=writing)
                yield tables
                tables.commit()
        except (sqlite3.Error, ValueError) as error:
            if isinstance(error, ValueError) or _is_damage(error):
                raise _DamagedError(error) from error
            raise

    def exchange(self, events: Sequence[Event]) -> Exchange:
        try:
            if not self._damaged:
                with suppress(_DamagedError):
                    return self._exchange(events)
            data = self._path.read_bytes()
            if not self._damaged:
                with suppress(_DamagedError):  # another kernel may have repaired it before it was read
                    return self._exchange(events)
            self._repair(data)
            return self._exchange(events)
        except _FAILURES as error:
            self._wait = WAIT_AFTER_FAILURE_SECONDS
            raise StoreError(phrase("history.saving.disk", cause=_cause(error)), self._rescued[1]) from error

    def _exchange(self, events: Sequence[Event]) -> Exchange:
        if not events and not self._path.exists():
            return self._handed_over([], "", Place(), forgot=self._place.row > 0)
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._tables(self._path, writing=bool(events), mode="rwc") as tables:
            if not tables.exist:
                return self._handed_over([], "", Place(), forgot=self._place.row > 0)
            forgot = not tables.holds(self._place)
            contents, start = tables.index()
            if not forgot and contents == self._contents:
                start = self._place
            elif self._faulty:
                start = Place()
            news = tables.events_after(start)  # before writing, so that damage is found first
            tables.insert(events)
            end = tables.end()
        return self._handed_over([*news, *events], contents, end, forgot=forgot)

    def _handed_over(self, events: list[Event], contents: str, end: Place, *, forgot: bool) -> Exchange:
        start_from = None
        if forgot or contents != self._contents:
            start_from, self._unwritten = "" if self._faulty else contents, {}
        self._contents, self._place, self._wait, self._rescued = contents, end, LOCK_WAIT_SECONDS, (b"", [])
        return Exchange(events, start_from, forgot, self._warning)

    def page(self, name: str) -> str:
        if name in self._unwritten:
            return self._unwritten[name]
        with suppress(StoreError, *_FAILURES), self._tables(self._path, writing=False) as tables:
            return tables.page(name)
        return ""

    def bind(self, binding: Binding) -> None:
        self._unwritten |= binding.pages
        try:
            with self._tables(self._path, writing=True) as tables:
                if tables.index()[0] != self._contents or not tables.holds(self._place):
                    return  # another kernel got there first, and the next exchange starts from its index
                afresh = self._faulty or not self._contents
                tables.write_index(binding._replace(pages=self._unwritten), self._place, afresh=afresh)
        except (StoreError, *_FAILURES) as error:
            self._damaged = isinstance(error, _DamagedError)
        else:
            self._contents, self._unwritten, self._faulty = binding.contents, {}, False

    def drop_index(self) -> None:
        self._contents, self._faulty = None, True

    def _repair(self, data: bytes) -> None:
        """Put a new file in a damaged one's place, but only once it holds all that could be rescued."""
        path, self._damaged = self._path.resolve(), False
        if format_of(data) > FORMAT:
            raise StoreError(phrase("history.saving.newer"))
        if not may_set_aside(path, data):
            raise StoreError(phrase("history.saving.no_history", file=path.name))
        if data != self._rescued[0]:
            self._rescued = data, events_in(data)
        draft, aside = (path.with_name(unused_name(path, why)) for why in ("new", "damaged"))
        try:
            with self._tables(draft, writing=True, mode="rwc") as tables:
                tables.insert(self._rescued[1])
            if path.read_bytes() == data:  # or another kernel got there first
                path.rename(aside)
                draft.replace(path)
                self._warning = phrase("history.saving.damaged", file=aside.name)
        finally:
            draft.unlink(missing_ok=True)
        self._contents = None
