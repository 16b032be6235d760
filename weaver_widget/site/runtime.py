"""The site's own copy of Pyodide, the Python that runs in a browser."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

from ..errors import WeaverError

ENTRY = "pyodide/pyodide.mjs"

_LOCK = "pyodide-lock.json"
_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")


def find(folder: Path, python: str) -> Path:
    """Return the folder of a Pyodide with this version of Python: the one given, or npm's below it."""
    if (installed := folder / "node_modules" / "pyodide").is_dir():
        folder = installed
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


def copy(folder: Path, site: Path, micropip: str) -> None:
    """Copy what a browser loads. ``micropip`` is the path of that wheel within the site."""
    target = (site / ENTRY).parent
    target.mkdir()
    for name in _FILES:
        shutil.copyfile(folder / name, target / name)
    # The lock lists hundreds of packages that npm does not ship. The kernel asks it for micropip alone.
    lock = json.loads((folder / _LOCK).read_bytes())
    entry = lock["packages"]["micropip"] | {
        "file_name": f"../{micropip}",
        "version": Path(micropip).name.split("-")[1],
        "sha256": sha256((site / micropip).read_bytes()).hexdigest(),
    }
    (target / _LOCK).write_text(json.dumps(lock | {"packages": {"micropip": entry}}), encoding="utf-8")
