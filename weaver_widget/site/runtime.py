"""The site's own copy of Pyodide, the Python that runs in a browser."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

from ..errors import WeaverError
from .output import fingerprint

_LOCK = "pyodide-lock.json"
_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")


def find(folder: Path, python: str) -> Path:
    """Return the folder of a Pyodide with this version of Python: the one given, npm's or a site's."""
    places = [folder / "node_modules" / "pyodide" / _LOCK, folder / _LOCK, *folder.glob(f"*/{_LOCK}")]
    folder = next((lock.parent for lock in places if lock.is_file()), folder)
    series = python.replace(".", "")
    advice = f"Run `npm install pyodide@{series}`, and give --pyodide node_modules/pyodide."
    try:
        found = str(json.loads((folder / _LOCK).read_bytes())["info"]["python"])
    except (OSError, ValueError, LookupError, TypeError):
        raise WeaverError(f"{folder} is not Pyodide: it has no readable {_LOCK}. {advice}") from None
    if not found.startswith(f"{python}."):
        raise WeaverError(f"The Pyodide in {folder} is Python {found}; JupyterLite needs {python}. {advice}")
    if missing := [name for name in _FILES if not (folder / name).is_file()]:
        raise WeaverError(f"The Pyodide in {folder} lacks {', '.join(missing)}. {advice}")
    return folder


def entry(folder: Path, micropip: str) -> str:
    """Return where in the site Pyodide's script goes. ``micropip`` is the path of that wheel there."""
    contents = [(folder / name).read_bytes() for name in _FILES]
    return f"pyodide/{fingerprint([*contents, micropip.encode()])}/{_FILES[0]}"


def loaded_files(url: str) -> list[str]:
    """Return the addresses of all that Pyodide loads, given that of its script."""
    return [f"{url.rpartition('/')[0]}/{name}" for name in (*_FILES, _LOCK)]


def copy(folder: Path, site: Path, micropip: str) -> None:
    """Copy what a browser loads."""
    target = (site / entry(folder, micropip)).parent
    target.mkdir(parents=True)
    for name in _FILES:
        shutil.copyfile(folder / name, target / name)
    # The lock lists hundreds of packages that npm does not ship. The kernel asks it for micropip alone.
    lock = json.loads((folder / _LOCK).read_bytes())
    listed = lock["packages"]["micropip"] | {
        "file_name": f"../../{micropip}",
        "version": Path(micropip).name.split("-")[1],
        "sha256": sha256((site / micropip).read_bytes()).hexdigest(),
    }
    (target / _LOCK).write_text(json.dumps(lock | {"packages": {"micropip": listed}}), encoding="utf-8")
