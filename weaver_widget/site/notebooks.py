"""The notebooks on the site: Weaver's, and a teacher's own with the files beside them."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from ..errors import WeaverError
from ..resources import copy_notebooks
from ..words.spelling import normalise
from .output import MANIFEST

_SOLUTIONS = ("solutions", "løsninger", "loesninger")  # the folders that hold them, at any depth
_TOOL_FOLDERS = ("__pycache__", "node_modules")
_TOOL_FILES = ("pyvenv.cfg", MANIFEST)  # they mark a virtual environment, and a site built earlier


def _is_published(folder: Path, solutions: bool) -> bool:
    if folder.name.startswith(".") or folder.name in _TOOL_FOLDERS:
        return False
    if any((folder / name).exists() for name in _TOOL_FILES):
        return False
    return solutions or normalise(folder.name) not in _SOLUTIONS


def _check_notebook(file: Path) -> None:
    import nbformat  # the front page's Python has none

    try:
        nbformat.read(file, as_version=4)  # type: ignore[no-untyped-call]
    except (ValueError, TypeError, AttributeError, nbformat.ValidationError):
        raise WeaverError(f"{file} is not a notebook that Jupyter can open.") from None


def own_files(folder: Path, solutions: bool) -> dict[str, Path]:
    """Return the files to publish from a teacher's folder, by path: a notebook may need those beside it."""
    if not folder.is_dir():
        raise WeaverError(f"--notebooks takes a folder, and {folder} is not one.")
    files = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if _is_published(Path(parent, name), solutions)]
        files += [Path(parent, name) for name in names if not name.startswith(".")]
    notebooks = [file for file in files if file.suffix == ".ipynb"]
    if not notebooks:
        raise WeaverError(f"{folder} holds no notebook (.ipynb) to put on the site.")
    for notebook in notebooks:
        _check_notebook(notebook)
    return {file.relative_to(folder).as_posix(): file for file in sorted(files)}


def collect(target: Path, own: Mapping[str, Path], solutions: bool) -> None:
    """Copy all the site's notebooks to a folder. A teacher's replaces Weaver's of the same name."""
    copy_notebooks(target, solutions=solutions)
    for name, file in own.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target / name)
