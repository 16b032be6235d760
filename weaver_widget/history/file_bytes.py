"""Recognising a history file by its bytes, and finding events in them: SQLite may refuse a damaged file."""

import json
import re
import time
import uuid
from contextlib import suppress
from pathlib import Path

from .events import Event, decode

APPLICATION_ID = 0x57565231  # "WVR1"
HEADER_BYTES = 100

# From SQLite's file format.
_USER_VERSION_AT, _APPLICATION_ID_AT = slice(60, 64), slice(68, 72)
_PAGE_BYTES = 4096
_TABLE_LEAF = 0x0D  # the first byte of a page that holds rows

_ROW = re.compile(rb'([0-9a-f]{32})\{"id":"\1"')  # an event after its own id, as only our table has it


def is_database(data: bytes) -> bool:
    return data.startswith(b"SQLite format 3\0")


def _has_application_id(data: bytes) -> bool:
    return data[_APPLICATION_ID_AT] == APPLICATION_ID.to_bytes(4)


def format_of(data: bytes) -> int:
    """Return a history file's format number, or 0 for any other file."""
    return int.from_bytes(data[_USER_VERSION_AT]) if is_database(data) and _has_application_id(data) else 0


def was_history(data: bytes) -> bool:
    """Whether these are the bytes of a history file, however damaged.

    If the header is gone, a row of ours must lie in a page of rows. An archive with a history in it has the
    rows too, but its pages begin elsewhere.
    """
    page_starts = (row.start() - row.start() % _PAGE_BYTES for row in _ROW.finditer(data))
    return _has_application_id(data) or any(data[start] == _TABLE_LEAF for start in page_starts)


def is_export(data: bytes) -> bool:
    """Whether a file begins as an export does, whole or not, and however an editor has saved it."""
    start = data[:HEADER_BYTES].replace(b"\0", b"")  # as UTF-16 pads it
    return re.match(rb'[^\w{]*\{\s*"(format|events)"', start) is not None


def may_set_aside(path: Path, data: bytes) -> bool:
    """Whether a file is a damaged history, which may be renamed to make room for a new one.

    If damage has left nothing to recognise, the file's name decides.
    """
    return was_history(data) or (
        path.match("history*.sqlite3") and not (is_export(data) or is_database(data))
    )


def events_in(data: bytes) -> list[Event]:
    """Return the events that can be parsed anywhere in a file. SQLite may have left several copies of one."""
    events, decoder = [], json.JSONDecoder()
    text = data.decode(errors="surrogateescape")
    # An event has no control characters. The lookahead lets the next match begin inside this one's text.
    for found in re.finditer(r'\{"id":(?=([^\x00-\x1f]*))', text):
        candidate = found[0] + found[1]
        with suppress(ValueError, RecursionError):
            _, end = decoder.raw_decode(candidate)
            events.append(decode(candidate[:end].encode()))
    return events


def unused_name(path: Path, why: str) -> str:
    """Return a new name for a file beside this one, such as "history.sqlite3.damaged-20260610-…"."""
    return f"{path.name}.{why}-{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:6]}"
