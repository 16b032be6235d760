"""Opening JupyterLab on a working copy of the bundled notebooks."""

import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from .errors import WeaverError
from .links import make_link
from .resources import bundled

PLAY_NOTEBOOK = "01-play.ipynb"


def copy_notebooks(folder: Path) -> None:
    """Copy the notebooks that the folder lacks. One that is there may hold the user's work."""
    source = bundled("notebooks")
    try:
        for notebook in source.rglob("*.ipynb"):
            if ".ipynb_checkpoints" not in notebook.parts:
                copy = folder / notebook.relative_to(source)
                copy.parent.mkdir(parents=True, exist_ok=True)
                with suppress(FileExistsError), copy.open("xb") as file:
                    file.write(notebook.read_bytes())
    except OSError as error:
        raise WeaverError(f"Cannot copy the notebooks to {folder}: {error.strerror}. Try --dir.") from None


def lab_command(folder: Path, code: str | None, options: Sequence[str]) -> list[str]:
    page = f"/lab/tree/{PLAY_NOTEBOOK}"
    # By this Python, not by the jupyter on PATH: the environment need not be activated.
    return [
        *(sys.executable, "-m", "weaver_widget.lab" if code else "jupyterlab"),
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url={make_link(page, code) if code else page}",
        *options,
    ]


def launch(folder: Path, code: str | None, options: Sequence[str]) -> int:
    folder = folder.expanduser().absolute()
    copy_notebooks(folder)
    print(f"Your notebooks are in {folder}. Run the first code cell with Shift+Enter to play.", flush=True)
    command = lab_command(folder, code, options)
    if os.name == "posix":  # become the server, so that Ctrl+C and other signals go straight to it
        os.execv(command[0], command)
    return subprocess.call(command)
