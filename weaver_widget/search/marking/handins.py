"""Finding the students and their files in a folder or a zip file, and listing all that is left out."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from typing import NamedTuple
from unicodedata import normalize

from ...errors import WeaverError, explain
from ...texts import Phrase, phrase
from .archives import Unpacker
from .names import Owner, plain_owner, platform_name
from .reading import holds_code

_DEEPEST_ZIP = 3  # a class's, a student's inside it, and one more
_SYSTEM_NAMES = (".", "__MACOSX", "__pycache__")
_ENVIRONMENT_SIGNS = ("pyvenv.cfg", "conda-meta")


class File(NamedTuple):
    name: PurePosixPath  # from the class's folder, with a zip file as a folder
    path: Path
    own_name: PurePosixPath  # as it was on the student's machine, with macOS's a and ring as one å


@dataclass
class Student:
    name: str
    files: list[File] = field(default_factory=list)  # all of them, data too
    hand_ins: list[File] = field(default_factory=list)  # the notebooks and scripts among them
    left_out: list[tuple[PurePosixPath, Phrase]] = field(default_factory=list)


class Found(NamedTuple):
    students: list[Student]
    left_out: list[tuple[PurePosixPath, Phrase]]  # each with the reason


class _Entry(NamedTuple):
    name: PurePosixPath
    path: Path | None  # None for what cannot be used even as data
    reason: Phrase | None = None  # why it is not marked
    is_students: bool = True  # False for what a system or the teacher put there


def find(source: Path, scratch: Path, not_hand_ins: Mapping[Path, Phrase]) -> Found:
    """Return the class in a folder or a zip file. Zip files are unpacked into ``scratch``."""
    walker = _Walker(scratch, {path.resolve(): reason for path, reason in not_hand_ins.items()})
    if source.is_dir():
        entries = list(walker.folder(source, PurePosixPath(), None))
        wrappers = _platform_exports(entries)
    elif source.is_file() and source.suffix.lower() == ".zip":
        entries = walker.whole_class(source)
        wrappers = _wrapping_folder(entries)
    else:
        raise WeaverError(phrase("marking.no_folder", folder=source))
    left_out = [(entry.name, entry.reason) for entry in entries if entry.reason]
    return Found(_students([entry for entry in entries if entry.is_students], wrappers), left_out)


@dataclass
class _Walker:
    scratch: Path
    not_hand_ins: Mapping[Path, Phrase]

    def whole_class(self, path: Path) -> list[_Entry]:
        try:
            return self._unpacked(path, PurePosixPath(), Unpacker())
        except WeaverError as error:
            raise WeaverError(phrase("marking.about_file", file=path, text=partial(explain, error))) from None

    def folder(self, folder: Path, name: PurePosixPath, unpacker: Unpacker | None) -> Iterator[_Entry]:
        for path in sorted(folder.iterdir()):
            try:
                yield from self._entries(path, name / path.name, unpacker)
            except OSError as error:
                yield _Entry(
                    name / path.name, None, phrase("marking.left_out.unreadable", error=error.strerror)
                )
            except WeaverError as error:
                yield _Entry(name / path.name, None, partial(explain, error))

    def _entries(self, path: Path, name: PurePosixPath, unpacker: Unpacker | None) -> Iterator[_Entry]:
        if reason := self.not_hand_ins.get(path.resolve()) or _why_not_students(path):
            yield _Entry(name, None, reason, is_students=False)
        elif path.is_dir():
            yield from self.folder(path, name, unpacker)
        elif _is_zip(path.name):
            yield from self._unpacked(path, name, unpacker or Unpacker())
        else:
            yield _Entry(name, path, None if holds_code(path) else phrase("marking.left_out.no_code"))

    def _unpacked(self, path: Path, name: PurePosixPath, unpacker: Unpacker) -> list[_Entry]:
        if sum(map(_is_zip, name.parts)) > _DEEPEST_ZIP:
            raise WeaverError(phrase("marking.zip.too_deep"))
        folder = Path(mkdtemp(dir=self.scratch))
        unpacker.unpack(path, folder)
        if not (entries := list(self.folder(folder, name, unpacker))):
            raise WeaverError(phrase("marking.zip.empty"))
        return entries


def _why_not_students(path: Path) -> Phrase | None:
    if path.name.startswith(_SYSTEM_NAMES):
        return phrase("marking.left_out.hidden")
    if path.is_file():
        return None
    if path.is_symlink() or not path.is_dir():  # a link to a folder could lead in a circle
        return phrase("marking.left_out.link")
    if any((path / sign).exists() for sign in _ENVIRONMENT_SIGNS):
        return phrase("marking.left_out.environment")
    return None


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _platform_exports(entries: list[_Entry]) -> set[str]:
    """Return the zip files at the top that hold a platform's export, and so are no student's."""
    inside = [entry.name.parts for entry in entries if entry.is_students and len(entry.name.parts) > 1]
    zips = {top for top, *_ in inside if _is_zip(top) and not platform_name(top)}
    with_other_files = {top for top, name, *_ in inside if not platform_name(name)}
    return zips - with_other_files


def _wrapping_folder(entries: list[_Entry]) -> set[str]:
    """Return the one folder that a class's zip file holds, when it was made by zipping that folder."""
    names = [entry.name for entry in entries if entry.is_students]
    tops = {name.parts[0] for name in names}
    is_wrapped = len(tops) == 1 and all(len(name.parts) > 1 for name in names)
    return {top for top in tops if is_wrapped and not platform_name(top)}


def _students(entries: list[_Entry], wrappers: set[str]) -> list[Student]:
    """Group the entries by student. ``wrappers`` are folders and zip files that hold the whole class."""
    students: dict[Owner, Student] = {}
    for entry in entries:
        parts = entry.name.parts
        top, *below = parts[1:] if parts[0] in wrappers else parts
        is_folder = bool(below) and not _is_zip(top)
        owner, file_name = platform_name(top) or (plain_owner(top, is_folder), top)
        if entry.reason and not (below or owner.number or _is_zip(top)):
            continue  # a stray file, such as the teacher's notes
        student = students.setdefault(owner, Student(owner.name))
        if entry.reason:
            student.left_out.append((entry.name, entry.reason))
        if entry.path:
            own_name = "/".join(below) or file_name or top
            file = File(entry.name, entry.path, PurePosixPath(normalize("NFC", own_name)))
            student.files.append(file)
            if not entry.reason:
                student.hand_ins.append(file)
    return _with_distinct_names(students)


def _with_distinct_names(students: dict[Owner, Student]) -> list[Student]:
    counts = Counter(owner.name for owner in students)
    for owner, student in students.items():
        if counts[owner.name] > 1 and owner.number:
            student.name = f"{owner.name} ({owner.number})"
    return sorted(students.values(), key=lambda student: student.name.casefold())
