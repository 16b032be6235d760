"""The store on disk.

It uses SQLite's rollback journal, because WAL needs shared memory that network folders lack. Each exchange
opens the file afresh, which is what makes NFS show another machine's writes, and lets any thread call.
"""

import sqlite3
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

from ..texts import Phrase, phrase
from .events import FORMAT, Event, decode, encode
from .stores import Exchange, StoreError

APPLICATION_ID = 0x57565231  # "WVR1"
LOCK_WAIT_SECONDS = 10
WAIT_AFTER_FAILURE_SECONDS = 0.1  # a lock that outlasted the long wait must not stall every move


class _DamagedError(Exception):
    pass


def _connect(path: Path, wait: float) -> "closing[sqlite3.Connection]":
    # An empty authority keeps a Windows share's name in the path, where SQLite wants it.
    uri = path.as_uri() if path.as_uri().startswith("file:///") else path.as_uri().replace("//", "////", 1)
    connection = sqlite3.connect(f"{uri}?mode=rwc", uri=True, timeout=wait, isolation_level=None)
    connection.text_factory = bytes  # damaged text is for decode() to judge
    return closing(connection)


def _is_damage(error: sqlite3.Error) -> bool:
    # The statements here are fixed, so a plain SQLITE_ERROR means that the schema is no longer ours.
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def _salvage(path: Path) -> Iterator[Event]:
    """Yield the events that a damaged file still holds whole, by reading its bytes: SQLite may refuse it."""
    for piece in path.read_bytes().split(b'{"id":')[1:]:
        with suppress(ValueError):
            yield decode(b'{"id":' + piece.partition(b"}")[0] + b"}")


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._last: tuple[int, bytes] | None = None  # the latest row handed over
        self._warning: Phrase | None = None
        self._wait: float = LOCK_WAIT_SECONDS

    def exchange(self, events: Sequence[Event]) -> Exchange:
        try:
            try:
                return self._exchange(events)
            except _DamagedError:
                return self._exchange([*self._set_aside(), *events])
        except (OSError, sqlite3.Error, _DamagedError) as error:
            self._wait = WAIT_AFTER_FAILURE_SECONDS
            cause = getattr(error, "strerror", None) or str(error)
            raise StoreError(phrase("board.saving.disk", cause=cause)) from error

    def _exchange(self, events: Sequence[Event]) -> Exchange:
        if not events and not self.path.exists():
            return self._nothing()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with _connect(self.path, self._wait) as connection:
                connection.execute("BEGIN IMMEDIATE" if events else "BEGIN")
                if not self._has_table(connection):
                    if not events:
                        return self._nothing()
                    connection.execute("CREATE TABLE events (id TEXT NOT NULL UNIQUE, event TEXT NOT NULL)")
                    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                    connection.execute(f"PRAGMA user_version = {FORMAT}")
                news, last = self._read(connection)  # before writing, so that damage is found first
                rows = [(event.id, encode(event)) for event in events]
                connection.executemany("INSERT OR IGNORE INTO events VALUES (?, ?)", rows)
                if events:
                    last = connection.execute("SELECT max(rowid), id FROM events").fetchone()
                connection.execute("COMMIT")
        except sqlite3.Error as error:
            if _is_damage(error):
                raise _DamagedError(error) from error
            raise
        except ValueError as error:
            raise _DamagedError(error) from error
        self._last, self._wait = last, LOCK_WAIT_SECONDS
        return news._replace(events=[*news.events, *events])

    def _nothing(self) -> Exchange:
        forgot, self._last = self._last is not None, None
        return Exchange((), forgot, self._warning)

    def _has_table(self, connection: sqlite3.Connection) -> bool:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        if version > FORMAT:
            raise StoreError(phrase("board.saving.newer"))
        if application == APPLICATION_ID:
            return True
        if connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StoreError(phrase("board.saving.foreign", file=self.path.name))
        return False

    def _read(self, connection: sqlite3.Connection) -> tuple[Exchange, tuple[int, bytes] | None]:
        same_row = "SELECT rowid, id FROM events WHERE rowid = ?"
        last = self._last
        forgot = last is not None and connection.execute(same_row, last[:1]).fetchone() != last
        if forgot:
            last = None
        newer = "SELECT rowid, id, event FROM events WHERE rowid > ? ORDER BY rowid"
        rows = connection.execute(newer, (last[0] if last else 0,)).fetchall()
        news = Exchange([decode(text) for _, _, text in rows], forgot, self._warning)
        return news, rows[-1][:2] if rows else last

    def _set_aside(self) -> list[Event]:
        """Move the file to a name of its own, and return what can still be read from it."""
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:6]}"
        aside = self.path.with_name(f"{self.path.name}.damaged-{stamp}")
        try:
            self.path.rename(aside)
        except FileNotFoundError:
            return []  # another kernel got there first
        self._warning = phrase("board.saving.damaged", file=aside.name)
        return list(_salvage(aside))
