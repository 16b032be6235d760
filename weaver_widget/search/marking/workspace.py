"""Filling the scratch folder that a hand-in runs in, so that it finds its files and changes no original."""

import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .assignments import Assignment
from .cells import Cells, code_of
from .handins import File, Student

_IMPORT = re.compile(r"(?m)^\s*(?:from +(\w+)|import +(.*))")
_IN_QUOTES = re.compile(r"""["'](?:\./)?([^"'/\\\n]+)(?=["'/\\])""")
# What Canvas and browsers add to the name of a file that comes a second time.
_COPY_NUMBER = re.compile(r"(-\d+| ?\(\d+\))(?=\.\w+$)")
# A classmate's heapq.py must not replace Python's.
_NEVER_BESIDE = {*sys.stdlib_module_names, "weaver_widget"}


def fill_for_trial(assignment: Assignment, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    if assignment.notebook:
        _copy_named_files(assignment.notebook.parent, code_of(assignment.cells), folder)
    return folder


def fill_for_hand_in(assignment: Assignment, student: Student, file: File, cells: Cells, root: Path) -> Path:
    """Where names clash, the teacher's file replaces the student's, and that replaces a classmate's."""
    folder = root / file.own_name.parent
    _copy_named_files(file.path.parent, code_of(cells), folder)
    for own in student.files:
        _copy(own.path, root / own.own_name.with_name(_COPY_NUMBER.sub("", own.own_name.name)))
    for own in [*student.files, file]:
        _copy(own.path, root / own.own_name)
    return fill_for_trial(assignment, folder)


def _copy_named_files(source: Path, code: str, folder: Path) -> None:
    """Copy what the code imports or names. The rest of the folder could be anything, and of any size."""
    found = list(_named(source, code))
    for path in found:
        _copy(path, folder / path.name)
        if path.suffix == ".py":
            with suppress(OSError):
                found += set(_named(source, path.read_text("utf-8", "replace"))).difference(found)


def _named(source: Path, code: str) -> Iterator[Path]:
    modules = set(re.findall(r"\w+", " ".join(map(" ".join, _IMPORT.findall(code))))) - _NEVER_BESIDE
    names = {*modules, *(f"{module}.py" for module in modules), *_IN_QUOTES.findall(code)}
    for path in source.iterdir():
        if path.name in names or (path.suffix and path.name in code and path.stem not in _NEVER_BESIDE):
            yield path


def _copy(path: Path, copy: Path) -> None:
    # A file that cannot be read is then missing, and the code that needs it says so.
    with suppress(PermissionError, FileNotFoundError, FileExistsError, IsADirectoryError, shutil.Error):
        copy.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            shutil.copytree(path, copy, copy_function=shutil.copyfile, dirs_exist_ok=True)
        else:
            shutil.copyfile(path, copy)
