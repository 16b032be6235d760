"""Unpacking a zip file, or refusing it."""

import re
import shutil
from functools import partial
from pathlib import Path, PurePosixPath
from zipfile import ZipFile, ZipInfo

from ...errors import WeaverError
from ...texts import number_text, phrase
from ...words.spelling import excerpt
from .marks import error_text

MOST_MEGABYTES = 500
MOST_FILES = 50_000


class Unpacker:
    """Unpacks one zip file and those inside it. They share the limits, or nesting would multiply them."""

    def __init__(self) -> None:
        self._bytes = self._files = 0

    def unpack(self, path: Path, folder: Path) -> None:
        try:
            with _open(path) as archive:
                members = {member: _path_of(member) for member in archive.infolist()}
                self._count(list(members))
                for member, name in members.items():
                    _extract(archive, member, folder / name)
        except WeaverError:
            raise
        except Exception as error:  # zipfile passes on the errors of each kind of compression
            raise WeaverError(phrase("marking.zip.unreadable", error=error_text(error))) from None

    def _count(self, members: list[ZipInfo]) -> None:
        # zipfile never reads more of a member than its stated size.
        size, files = self._bytes + sum(member.file_size for member in members), self._files + len(members)
        if size > MOST_MEGABYTES * 10**6 or files > MOST_FILES:
            most_files = partial(number_text, MOST_FILES)
            raise WeaverError(phrase("marking.zip.too_large", megabytes=MOST_MEGABYTES, files=most_files))
        self._bytes, self._files = size, files


def _open(path: Path) -> ZipFile:
    """Few zip files say how their names are encoded: macOS uses UTF-8, and a Danish Windows code page 850."""
    try:
        return ZipFile(path, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(path, metadata_encoding="cp850")


def _path_of(member: ZipInfo) -> PurePosixPath:
    path = PurePosixPath(member.filename.replace("\\", "/"))
    if path.is_absolute() or any(part == ".." or re.match(r"[A-Za-z]:", part) for part in path.parts):
        raise WeaverError(phrase("marking.zip.outside", path=excerpt(member.filename, 80)))
    return path


def _extract(archive: ZipFile, member: ZipInfo, path: Path) -> None:
    # Not ZipFile.extract, which outside Windows takes PowerShell's backslashes for part of a name.
    if not member.filename.endswith(("/", "\\")):
        path.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as source, path.open("wb") as copy:
            shutil.copyfileobj(source, copy)
