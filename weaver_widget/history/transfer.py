"""History as a file, to keep as a backup or to move between machines."""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..errors import WeaverError
from ..texts import Phrase, joined, phrase
from .events import FORMAT, Event, from_json
from .file_bytes import format_of, is_database, is_export, unused_name, was_history


class Contents(NamedTuple):
    events: list[Event]
    warning: Phrase | None = None  # that the file is damaged, so some events may be missing


def export_text(texts: Iterable[str]) -> str:
    lines = ",\n".join(texts)
    return f'{{"format": {FORMAT}, "events": [\n{lines}\n]}}\n'


def _refusal(cause: str, file: str, **where: int) -> WeaverError:
    why = phrase(f"history.refused.{cause}", file=file, **where)
    return WeaverError(joined(why, phrase("history.refused.nothing_merged")))


def read_events(data: bytes, name: str) -> Contents:
    """Return the events of a history file or an export. An export is read whole or not at all."""
    if format_of(data) > FORMAT:
        raise _refusal("newer", name)
    if not is_export(data) and was_history(data):
        return _read_history_file(data, name)
    return _read_export(data, name)


def _read_history_file(data: bytes, name: str) -> Contents:
    from .sqlite import read_database  # a hosted page has no other use for SQLite

    try:
        events, is_damaged = read_database(data)
    except OSError as error:  # SQLite reads it from a temporary copy
        raise WeaverError(phrase("history.errors.cannot_read", file=name, cause=error.strerror)) from None
    return Contents(events, phrase("history.loading.damaged", file=name) if is_damaged else None)


def _read_export(data: bytes, name: str) -> Contents:
    try:
        export = json.loads(data)
    except json.JSONDecodeError as error:
        raise _refusal("bad_line" if is_export(data) else "no_history", name, line=error.lineno) from None
    except (ValueError, RecursionError):
        raise _refusal("no_history", name) from None
    match export:
        case {"format": int(number)} if number > FORMAT:
            raise _refusal("newer", name)
        case {"format": number, "events": list(listed)} if number == FORMAT:
            return Contents([_event(fields, name, at) for at, fields in enumerate(listed, 1)])
    raise _refusal("no_history", name)


def _event(fields: object, file: str, number: int) -> Event:
    try:
        return from_json(fields)
    except ValueError:
        raise _refusal("bad_event", file, number=number) from None


def read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise WeaverError(phrase("history.errors.cannot_read", file=path, cause=error.strerror)) from None


def _is_worth_keeping(path: Path, missing: Callable[[Sequence[Event]], list[Event]]) -> bool:
    if not path.is_file() or not (data := path.read_bytes()):
        return False
    if is_database(data) or (was_history(data) and not is_export(data)):
        raise WeaverError(phrase("history.errors.is_database", file=path))
    try:
        return bool(missing(read_events(data, path.name).events))
    except WeaverError:
        return True  # there is no telling what it holds


def write_export(path: Path, text: str, missing: Callable[[Sequence[Event]], list[Event]]) -> Path | None:
    """Write an export, and return where the file in its place went, if that held anything more.

    ``missing`` tells which of some events the history lacks. The export is written under another name
    first, so that a failure leaves an earlier one whole.
    """
    draft, kept = path.parent / unused_name(path, "new"), None
    try:
        if _is_worth_keeping(path, missing):
            kept = path.with_stem(unused_name(Path(path.stem), "kept"))
        draft.write_text(text, encoding="utf-8")
        if kept:
            path.rename(kept)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise WeaverError(phrase("history.errors.cannot_write", file=path, cause=error.strerror)) from None
    return kept
