"""History as a JSON file, to move between machines."""

import json
import uuid
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..errors import WeaverError
from .events import FORMAT, Event, encode, from_json


def write_export(path: Path, events: Iterable[Event]) -> None:
    """Write by way of a second file, so that a failure leaves an earlier export whole."""
    lines = ",\n".join(map(encode, events))
    draft = path.parent / f".weaver-export-{uuid.uuid4().hex}"
    try:
        draft.write_text(f'{{"format": {FORMAT}, "events": [\n{lines}\n]}}\n', encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise WeaverError(f"Cannot write {path}: {error.strerror}.") from None


def is_export(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.read(10) == b'{"format":'
    return False


def read_export(path: Path) -> list[Event]:
    """Return all of a file's events, or raise: half a merge would be hard to notice."""
    try:
        export = json.loads(path.read_bytes())
        if export["format"] > FORMAT:
            raise WeaverError(f"{path} is from a newer version of Weaver. Upgrade to merge it.")
        if export["format"] != FORMAT or not isinstance(export["events"], list):
            raise ValueError
        return [from_json(fields) for fields in export["events"]]
    except OSError as error:
        raise WeaverError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, KeyError, TypeError, RecursionError):
        raise WeaverError(
            f"{path} is damaged, or was not made by History.export. Nothing was merged."
        ) from None
