"""Filling the scratch folder that a hand-in runs in, so that it finds its files and changes no original."""

import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from .assignments import Assignment
from .cells import Cells, code_of
from .handins import File, Student

_IMPORT = re.compile(r"(?m)^\s*(?:from +(\w+)|import +(.*))")
_IN_QUOTES = re.compile(r"""["'](?:\./)?([^"'/\\\n]+)(?=["'/\\])""")
_FILE_ENDING = re.compile(r"""\.\w+(?=["'])""")
# What Canvas and browsers add to the name of a file that comes a second time.
_COPY_NUMBER = re.compile(r"(-\d+| ?\(\d+\))(?=\.\w+$)")
# A classmate's heapq.py must not replace Python's.
_INSTALLED_MODULES = {*sys.stdlib_module_names, "weaver_widget"}


def copy_teachers_files(assignment: Assignment, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    if assignment.notebook:
        _copy_named_files(assignment.notebook.parent, code_of(assignment.cells), folder)
    return folder


def copy_all_files(assignment: Assignment, student: Student, file: File, cells: Cells, root: Path) -> Path:
    """Copy all that a hand-in may read, and return the folder to run it in.

    Where names clash, the teacher's file replaces the student's, and that replaces one that the class shares.
    """
    folder = root / file.own_name.parent
    _copy_named_files(file.path.parent, code_of(cells), folder)
    for own in student.files:  # "helper (1).py" is imported as helper, unless there is a helper.py too
        _copy(own.path, root / own.own_name.with_name(_COPY_NUMBER.sub("", own.own_name.name)))
    # Of the two helper.py in "bo.zip" and "bo (1).zip", the one that came with the hand-in is copied last.
    came_with_it = [own for own in student.files if own.path.is_relative_to(file.path.parent)]
    for own in [*student.files, *came_with_it, file]:
        _copy(own.path, root / own.own_name)
    return copy_teachers_files(assignment, folder)


def _copy_named_files(source: Path, code: str, folder: Path) -> None:
    """Copy what the code imports or names. The rest of the folder could be anything, and of any size."""
    found = list(_named(source, code))
    for path in found:  # it grows with what the modules name in their turn
        _copy(path, folder / normalize("NFC", path.name))
        if path.suffix == ".py":
            with suppress(OSError):
                found += set(_named(source, path.read_text("utf-8", "replace"))).difference(found)


def _named(source: Path, code: str) -> Iterator[Path]:
    modules = set(re.findall(r"\w+", " ".join(map(" ".join, _IMPORT.findall(code))))) - _INSTALLED_MODULES
    names = {*modules, *(f"{module}.py" for module in modules), *_IN_QUOTES.findall(code)}
    # A name that the code puts together, as in f"{town}.csv", could be that of any file with this ending.
    data_endings = set(_FILE_ENDING.findall(code)) - {".py", ".ipynb", ".zip"}
    for path in source.iterdir():
        name = normalize("NFC", path.name)  # macOS stores å as a and a ring, and code has one letter
        is_mentioned = path.suffix and name in code and path.stem not in _INSTALLED_MODULES
        if name in names or is_mentioned or path.suffix in data_endings:
            yield path


def _copy(path: Path, copy: Path) -> None:
    # A file that cannot be read is then missing, and the code that needs it says so.
    with suppress(PermissionError, FileNotFoundError, FileExistsError, IsADirectoryError, shutil.Error):
        copy.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            shutil.copytree(path, copy, copy_function=shutil.copyfile, dirs_exist_ok=True)
        else:
            shutil.copyfile(path, copy)
