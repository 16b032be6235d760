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

_PAGE_BYTES = 4096
_TABLE_LEAF = 0x0D
_ROW = re.compile(rb'([0-9a-f]{32})\{"id":"\1"')  # an event after its own id, as only our table has it


def is_database(data: bytes) -> bool:
    return data.startswith(b"SQLite format 3\0")


def has_application_id(data: bytes) -> bool:
    return data[68:72] == APPLICATION_ID.to_bytes(4)


def format_of(data: bytes) -> int:
    return int.from_bytes(data[60:64]) if is_database(data) and has_application_id(data) else 0


def was_history(data: bytes) -> bool:
    """Whether these are the bytes of a history file, however damaged, and not of a file that holds one."""
    rows = (row.start() for row in _ROW.finditer(data))
    return has_application_id(data) or any(data[at - at % _PAGE_BYTES] == _TABLE_LEAF for at in rows)


def is_export(data: bytes) -> bool:
    """Whether a file begins as an export does, whole or not, and however an editor has saved it."""
    start = data[:HEADER_BYTES].replace(b"\0", b"")  # as UTF-16 pads it
    return re.match(rb'[^\w{]*\{\s*"(format|events)"', start) is not None


def may_set_aside(path: Path, data: bytes) -> bool:
    """Whether a file was a history. Of one that is wholly overwritten, only our name for it can tell."""
    return was_history(data) or (
        path.match("history*.sqlite3") and not (is_export(data) or is_database(data))
    )


def events_in(data: bytes) -> list[Event]:
    """Return the events that can be parsed anywhere in a file. SQLite may have left several copies of one."""
    events, decoder = [], json.JSONDecoder()
    text = data.decode(errors="surrogateescape")
    for found in re.finditer(r'\{"id":(?=([^\x00-\x1f]*))', text):
        with suppress(ValueError, RecursionError):
            rest = found[0] + found[1]
            events.append(decode(rest[: decoder.raw_decode(rest)[1]].encode()))
    return events


def unused_name(path: Path, why: str) -> str:
    """Return a name for keeping a file beside the one that takes its place."""
    return f"{path.name}.{why}-{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:6]}"
