"""The tables of a history file. docs/history.md describes them."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from ..texts import phrase
from .events import FORMAT, Event, decode, encode
from .recognise import APPLICATION_ID
from .stores import Binding, StoreError

_EVENT_COLUMNS = "(id TEXT NOT NULL UNIQUE, event TEXT NOT NULL)"


class Place(NamedTuple):
    """How far the file has been read. Rows are only ever added, by any version."""

    row: int = 0
    id: str = ""  # of that row, to notice when another file has taken this one's place
    unknown_row: int = 0


def connect(path: Path, wait: float, mode: str = "rwc") -> "closing[sqlite3.Connection]":
    # An empty authority keeps a Windows share's name in the path, where SQLite wants it.
    uri = path.as_uri() if path.as_uri().startswith("file:///") else path.as_uri().replace("//", "////", 1)
    connection = sqlite3.connect(f"{uri}?mode={mode}", uri=True, timeout=wait, isolation_level=None)
    connection.text_factory = bytes  # damaged text is for decode() to judge
    return closing(connection)


class Tables:
    """One transaction on the file. Damage raises sqlite3.Error or ValueError."""

    def __init__(self, connection: sqlite3.Connection, path: Path, *, writing: bool) -> None:
        self._execute, self._connection = connection.execute, connection
        self._execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        self._names = {name for (name,) in self._execute("SELECT name FROM sqlite_master")}
        (version,) = self._execute("PRAGMA user_version").fetchone()
        (application,) = self._execute("PRAGMA application_id").fetchone()
        self.exist: bool = application == APPLICATION_ID
        if self._names and not self.exist:
            raise StoreError(phrase("history.saving.foreign", file=path.name))
        if version > FORMAT:
            raise StoreError(phrase("history.saving.newer"))
        if writing and not self.exist:
            self._execute(f"CREATE TABLE events {_EVENT_COLUMNS}")
            self._execute(f"PRAGMA application_id = {APPLICATION_ID}")
            self._execute(f"PRAGMA user_version = {FORMAT}")
            self.exist = True

    def commit(self) -> None:
        self._execute("COMMIT")

    def holds(self, place: Place) -> bool:
        found = self._execute("SELECT id FROM events WHERE rowid = ?", (place.row,)).fetchone()
        return not place.row or found == (place.id.encode(),)

    def end(self) -> Place:
        row, name = self._execute("SELECT max(rowid), id FROM events").fetchone()
        has_unknown = b"unknown_events" in self._names
        unknown_row = has_unknown and self._execute("SELECT max(rowid) FROM unknown_events").fetchone()[0]
        return Place(row or 0, (name or b"").decode(), unknown_row or 0)

    def events_after(self, place: Place) -> list[Event]:
        newer = "SELECT event FROM {} WHERE rowid > ? ORDER BY rowid"
        rows = self._execute(newer.format("events"), (place.row,)).fetchall()
        if b"unknown_events" in self._names:
            rows += self._execute(newer.format("unknown_events"), (place.unknown_row,))
        return [decode(text) for (text,) in rows]

    def insert(self, events: Iterable[Event]) -> None:
        for event in events:
            # Version 1.0 takes a file for damaged if `events` holds anything that it does not know.
            if not event.known:
                self._execute(f"CREATE TABLE IF NOT EXISTS unknown_events {_EVENT_COLUMNS}")
                self._names.add(b"unknown_events")
            table = "events" if event.known else "unknown_events"
            self._execute(f"INSERT OR IGNORE INTO {table} VALUES (?, ?)", (event.id, encode(event)))

    def page(self, name: str) -> str:
        query = "SELECT CAST(text AS TEXT) FROM index_1 WHERE page = ?"
        found = self._execute(query, (name,)).fetchone() if b"index_1" in self._names else None
        return str(found[0].decode(errors="replace")) if found else ""

    def index(self) -> tuple[str, Place]:
        """Return the index's contents and how far it goes, if there is one that fits these events."""
        try:
            row, name, unknown_row = json.loads(self.page("place"))
            place = Place(int(row), str(name), int(unknown_row))
        except (ValueError, TypeError):
            return "", Place()
        contents = self.page("contents")
        return (contents, place) if contents and self.holds(place) else ("", Place())

    def write_index(self, binding: Binding, place: Place, *, afresh: bool) -> None:
        self._execute("CREATE TABLE IF NOT EXISTS index_1 (page TEXT PRIMARY KEY, text TEXT NOT NULL)")
        for change in ("UPDATE", "DELETE"):  # no version of Weaver does either, but its user might
            self._execute(
                f"CREATE TRIGGER IF NOT EXISTS index_1_after_{change.lower()} AFTER {change} ON events "
                "BEGIN DELETE FROM index_1; END"
            )
        if afresh:
            self._execute("DELETE FROM index_1")
        pages = binding.pages | {"contents": binding.contents, "place": json.dumps(place)}
        self._connection.executemany("INSERT OR REPLACE INTO index_1 VALUES (?, ?)", pages.items())
