"""Opening JupyterLab on a working copy of the bundled notebooks."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from ..resources import PLAY_NOTEBOOK, copy_notebooks
from ..rules.links import make_link


def lab_command(folder: Path, code: str | None, options: Sequence[str]) -> list[str]:
    page = f"/lab/tree/{PLAY_NOTEBOOK}"
    # By this Python, not by the jupyter on PATH: the environment need not be activated.
    return [
        *(sys.executable, "-m", f"{__package__}.lab" if code else "jupyterlab"),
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
