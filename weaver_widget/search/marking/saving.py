"""Writing a file whole or not at all, and under another name rather than losing it."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from tempfile import mkdtemp
from uuid import uuid4

from ...errors import WeaverError
from ...texts import phrase

_NAMES_TRIED = 3  # in one folder; more would not help if the disk is full

IsOurs = Callable[[bytes], bool]  # whether a file's content is an earlier run's, and so may be replaced


def save(path: Path, content: bytes, is_ours: IsOurs) -> Path:
    """Write a file, and return where it went. Whatever fails, the old file stays as it was."""
    reason = None
    try:
        for place in _places(path, is_ours):
            try:
                _replace(place, content)
            except OSError as error:  # a full disk, or on Windows a file that Excel has open
                reason = reason or error.strerror
            else:
                return place
    except OSError as error:
        reason = reason or error.strerror
    raise WeaverError(phrase("marking.output.failed", file=path, error=reason))


def holds_something_else(path: Path, is_ours: IsOurs) -> bool:
    try:
        return path.exists() and not (path.is_file() and (not (old := path.read_bytes()) or is_ours(old)))
    except OSError:  # Excel may not even let it be read; writing will tell
        return False


def _places(path: Path, is_ours: IsOurs) -> Iterator[Path]:
    is_protected = path.exists() and not os.access(path, os.R_OK | os.W_OK)
    if not is_protected and not holds_something_else(path, is_ours):
        yield path
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    yield from islice((other for other in numbered if not os.path.lexists(other)), _NAMES_TRIED)
    yield Path(mkdtemp(prefix="weaver-marks-")) / path.name


def _replace(path: Path, content: bytes) -> None:
    path = path.resolve()  # so that a link keeps leading to the file
    draft = path.with_name(f".weaver-{uuid4().hex}.tmp")
    try:
        with draft.open("xb") as file:
            with suppress(OSError):
                shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
