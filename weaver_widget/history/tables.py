"""The SQL of a history file. docs/history.md describes its tables."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any
from zlib import crc32

from ..texts import Phrase, phrase
from .events import FORMAT, Event, decode, encode, oldest_first
from .file_bytes import APPLICATION_ID
from .summaries import ROW_FIELDS, UNPLAYED, Checksums, Row, Summary, Total, from_row, summarise, to_row

# Version 1.0 takes a file for damaged if `events` holds anything that it does not know.
_EVENT_TABLES = ("events", "unknown_events")
_EVENT_COLUMNS = "(id TEXT NOT NULL UNIQUE, event TEXT NOT NULL)"
_EVENT_BYTES = "CAST(event AS BLOB)"  # a damaged event need not be valid UTF-8

_ROW_COLUMNS = [f'"{name}"' for name in ROW_FIELDS]  # "over" and "key" are words of SQL
_SUMMARY_COLUMNS = ", ".join(_ROW_COLUMNS[: len(Summary._fields)])
_ROW_CHECKSUM = f"crc32(CAST({' || '.join(_ROW_COLUMNS[:-1])} AS BLOB))"
# One flipped bit turns text into a blob of the same bytes, which has the same checksum but equals no text.
_HAS_BLOB = " OR ".join(f"typeof({column}) = 'blob'" for column in _ROW_COLUMNS)
_ROW_IS_DAMAGED = f"checksum IS NOT {_ROW_CHECKSUM} OR {_HAS_BLOB}"
_HAS_PREFIX = "key BETWEEN :prefix AND :prefix || char(0x10ffff)"  # unlike LIKE, this uses the primary key

# Version 1.1's cache, which it makes again if it opens the file.
_DROP_OLD_INDEX = (
    "DROP TRIGGER IF EXISTS index_1_after_update",
    "DROP TRIGGER IF EXISTS index_1_after_delete",
    "DROP TABLE IF EXISTS index_1",
)


class DamagedError(Exception):
    """The file does not hold what was written to it."""


class UnusableError(Exception):
    """The file is not this version's to change."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason("en"))
        self.reason = reason


def _is_damage(error: sqlite3.Error) -> bool:
    # The statements here are fixed, so a plain SQLITE_ERROR means that the schema is no longer ours.
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


@contextmanager
def transaction(path: Path, wait: float, *, writing: bool = False) -> Iterator["Tables"]:
    """Open a file, waiting so many seconds for a lock. Only writing creates it."""
    uri = path.as_uri()
    if not uri.startswith("file:///"):  # a Windows share: SQLite wants the server in the path, not as a host
        uri = uri.replace("//", "////", 1)
    uri += "?mode=rwc" if writing else "?mode=rw"
    try:
        with closing(sqlite3.connect(uri, uri=True, timeout=wait, isolation_level=None)) as connection:
            # Damaged text must not raise here: the checksums find it.
            connection.text_factory = partial(str, encoding="utf-8", errors="replace")
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield Tables(connection, path)
            connection.execute("COMMIT")
    except (sqlite3.Error, ValueError) as error:  # the latter from an event or a summary that does not parse
        if isinstance(error, ValueError) or _is_damage(error):
            raise DamagedError(error) from error
        raise


class Tables:
    """One transaction on a history file. The queries are those of ``stores.Queries``."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._connection, self._execute = connection, connection.execute
        self._names = {name for (name,) in self._execute("SELECT name FROM sqlite_master")}
        if self._names and self._value("PRAGMA application_id") != APPLICATION_ID:
            raise UnusableError(phrase("history.saving.foreign", file=path.name))
        if self._value("PRAGMA user_version") > FORMAT:
            raise UnusableError(phrase("history.saving.newer"))
        self._event_tables = _EVENT_TABLES if "unknown_events" in self._names else _EVENT_TABLES[:1]

    def _value(self, query: str, *parameters: object) -> Any:
        """Return the first column of the first row, or None."""
        rows = self._execute(query, parameters).fetchall()
        return rows[0][0] if rows else None

    @property
    def is_new(self) -> bool:
        return not self._names

    # Events

    def _stored(self, event_id: str) -> bytes | None:
        for table in self._event_tables:
            if stored := self._value(f"SELECT {_EVENT_BYTES} FROM {table} WHERE id = ?", event_id):
                return bytes(stored)
        return None

    def _rows_after(self, last_rows: dict[str, int]) -> Iterator[tuple[bytes, bytes]]:
        """Yield the id and the text of each event after a given row of each table. {} gives them all."""
        for table in self._event_tables:
            query = f"SELECT CAST(id AS BLOB), {_EVENT_BYTES} FROM {table} WHERE rowid > ?"
            # An unfinished cursor would keep the file open, and Windows could not set it aside.
            yield from self._execute(query, (last_rows.get(table, 0),)).fetchall()

    def _events_after(self, last_rows: dict[str, int]) -> Iterator[tuple[Event, int]]:
        """Yield each event with its checksum."""
        for stored_id, stored in self._rows_after(last_rows):
            event = decode(stored)
            if event.id.encode() != stored_id:
                raise DamagedError("an event is stored under another's id")
            yield event, crc32(stored)

    def all_events(self) -> list[Event]:
        return [event for event, _ in self._events_after({})]

    def all_texts(self) -> list[str]:
        return [stored.decode() for _, stored in self._rows_after({})]

    def count_events(self) -> int:
        return sum(self._value(f"SELECT count(*) FROM {table}") for table in self._event_tables)

    def last_id(self) -> str | None:
        """Return the id of the event that was added last."""
        return None if self.is_new else self._value("SELECT id FROM events ORDER BY rowid DESC LIMIT 1")

    def _checked_events(self, checksums: Checksums) -> list[Event]:
        stored = {event_id: self._stored(event_id) or b"" for event_id in checksums}
        if {event_id: crc32(text) for event_id, text in stored.items()} != checksums:
            raise DamagedError("an event has changed or is missing")
        return list(map(decode, stored.values()))

    def _checksums_of(self, key: str) -> Checksums:
        row = self._execute("SELECT * FROM summaries_1 WHERE key = ?", (key,)).fetchone()
        return from_row(row)[1] if row else {}

    def events(self, key: str) -> list[Event]:
        return self._checked_events(self._checksums_of(key))

    def insert(self, events: Iterable[Event]) -> None:
        """Add events. One that differs from the stored event with its id replaces that."""
        if self.is_new:
            self._execute(f"CREATE TABLE events {_EVENT_COLUMNS}")
            self._execute(f"PRAGMA application_id = {APPLICATION_ID}")
            self._execute(f"PRAGMA user_version = {FORMAT}")
        self._execute(f"CREATE TABLE IF NOT EXISTS unknown_events {_EVENT_COLUMNS}")
        self._names, self._event_tables = self._names.union(_EVENT_TABLES), _EVENT_TABLES
        for event in events:
            if stored := self._stored(event.id):
                if event.same_as(decode(stored)):
                    continue
                for table in _EVENT_TABLES:
                    self._execute(f"DELETE FROM {table} WHERE id = ?", (event.id,))
            table = "events" if event.known else "unknown_events"
            self._execute(f"INSERT INTO {table} VALUES (?, ?)", (event.id, encode(event)))

    # Summaries

    def summary(self, key: str) -> Summary | None:
        row = self._execute(f"SELECT {_SUMMARY_COLUMNS} FROM summaries_1 WHERE key = ?", (key,)).fetchone()
        return Summary(*row) if row else None

    def summaries(
        self, prefix: str, status: str | None = None, limit: int | None = None, since: str = ""
    ) -> list[Summary]:
        query = f"""
            SELECT {_SUMMARY_COLUMNS} FROM summaries_1
            WHERE {_HAS_PREFIX} AND status != '{UNPLAYED}' AND status = ifnull(:status, status)
                AND day >= :since
            ORDER BY day DESC, time DESC, key DESC LIMIT ifnull(:limit, -1)
        """
        rows = self._execute(query, {"prefix": prefix, "status": status, "limit": limit, "since": since})
        return list(map(Summary._make, rows.fetchall()))

    def totals(self, prefix: str) -> list[Total]:
        query = f"""
            SELECT status, "over", hints > 0, count(*) FROM summaries_1
            WHERE {_HAS_PREFIX} AND status != '{UNPLAYED}' GROUP BY 1, 2, 3
        """
        return list(map(Total._make, self._execute(query, {"prefix": prefix}).fetchall()))

    def streak_keys(self, prefix: str) -> list[str]:
        query = f"SELECT key FROM summaries_1 WHERE {_HAS_PREFIX} AND on_the_day"
        return [key for (key,) in self._execute(query, {"prefix": prefix}).fetchall()]

    def latest_time(self, prefix: str) -> int:
        query = f"SELECT max(time) FROM summaries_1 WHERE {_HAS_PREFIX}"
        return self._execute(query, {"prefix": prefix}).fetchone()[0] or 0

    def has_damaged_games(self) -> bool:
        return bool(self._value("SELECT 1 FROM summaries_1 WHERE damaged LIMIT 1"))

    def summary_rows(self) -> list[Row]:
        return self._execute("SELECT * FROM summaries_1").fetchall() if self._last_summarised() else []

    def _last_rows(self) -> dict[str, int]:
        return {table: self._value(f"SELECT max(rowid) FROM {table}") or 0 for table in self._event_tables}

    def _last_summarised(self) -> dict[str, int]:
        """Return the last row of each table that the summaries cover, or nothing if there are no summaries.

        Every version of Weaver adds its events at the end, so the rest are easy to find.
        """
        exist = {"summaries_1", "summarised_1"} <= self._names
        return dict(self._execute("SELECT event_table, last_row FROM summarised_1")) if exist else {}

    def summaries_are_current(self) -> bool:
        return self._last_summarised() == self._last_rows()

    def update_summaries(self, *, afresh: bool) -> None:
        """Summarise each game that has new events, or every game."""
        last_rows = self._last_summarised()
        if afresh or not last_rows:
            self._create_summary_tables()
            last_rows = {}
        new: dict[str, list[tuple[Event, int]]] = defaultdict(list)
        for event, checksum in self._events_after(last_rows):
            new[event.game].append((event, checksum))
        for key, added in new.items():
            checksums = self._checksums_of(key)
            events = [*self._checked_events(checksums), *(event for event, _ in added)]
            checksums = {**checksums, **{event.id: checksum for event, checksum in added}}
            row = to_row(summarise(key, oldest_first(events)), checksums)
            self._execute(f"REPLACE INTO summaries_1 VALUES ({', '.join('?' * len(row))})", row)
        self._connection.executemany("REPLACE INTO summarised_1 VALUES (?, ?)", self._last_rows().items())

    def _create_summary_tables(self) -> None:
        for statement in _DROP_OLD_INDEX:
            self._execute(statement)
        self._execute("DROP TABLE IF EXISTS summaries_1")
        self._execute("DROP TABLE IF EXISTS summarised_1")
        self._execute(
            f"CREATE TABLE summaries_1 ({', '.join(_ROW_COLUMNS)}, PRIMARY KEY (key)) WITHOUT ROWID"
        )
        self._execute("CREATE TABLE summarised_1 (event_table PRIMARY KEY, last_row) WITHOUT ROWID")
        # An UPDATE or DELETE is deliberate, so it has the summaries made again instead of failing a checksum.
        for table in _EVENT_TABLES:
            for change in ("update", "delete"):
                self._execute(
                    f"CREATE TRIGGER IF NOT EXISTS summaries_1_after_{table}_{change} "
                    f"AFTER {change} ON {table} BEGIN DELETE FROM summarised_1; END"
                )
        self._names |= {"summaries_1", "summarised_1"}

    # Damage

    def checksums_add_up(self) -> bool:
        """Whether there are summaries, and they and their events are all as they were written.

        Comparing two sums is quick enough for every opening. If they differ, ``look_for_damage`` finds why.
        """
        last_rows = self._last_summarised()
        if last_rows.keys() != set(_EVENT_TABLES):
            return False
        self._connection.create_function("crc32", 1, crc32)
        actual = sum(
            self._value(f"SELECT sum(crc32({_EVENT_BYTES})) FROM {table} WHERE rowid <= ?", last_row) or 0
            for table, last_row in last_rows.items()
        )
        query = f"SELECT sum(events_checksum), max({_ROW_IS_DAMAGED}) FROM summaries_1"
        expected, has_damaged_row = self._execute(query).fetchone()
        return actual == (expected or 0) and not has_damaged_row

    def recorded_checksums(self) -> Checksums:
        """Return the checksum that each event should have, as far as undamaged summaries tell."""
        checksums: dict[str, int] = {}
        for row in self.summary_rows():
            with suppress(ValueError):
                checksums |= from_row(row)[1]
        return checksums

    def look_for_damage(self) -> None:
        """Raise DamagedError if SQLite finds a fault, or an event is not as it was written. This is slow."""
        if (verdict := self._value("PRAGMA integrity_check")) != "ok":
            raise DamagedError(verdict)
        actual = {event.id: checksum for event, checksum in self._events_after({})}
        if not self.recorded_checksums().items() <= actual.items():
            raise DamagedError("an event has changed or is missing")
