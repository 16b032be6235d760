"""Opening JupyterLab on the board, beside a working copy of the bundled notebooks."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from ..errors import WeaverError
from ..resources import copy_notebooks
from ..rules.links import make_link

# An editable install holds a copy of the extension from the day it was made. This one is always current.
EXTENSIONS = Path(__file__).parents[1] / "static" / "labextensions"


def lab_command(folder: Path, code: str | None, options: Sequence[str]) -> list[str]:
    # By this Python, not by the jupyter on PATH: the environment need not be activated.
    return [
        *(sys.executable, "-m", f"{__package__}.lab"),
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url={make_link('/lab', code) if code else '/lab'}",
        f"--LabApp.extra_labextensions_path={EXTENSIONS}",
        *options,
    ]


def run_until_exit(command: Sequence[str]) -> int:
    """Run a program that gets Ctrl+C from the console too. Were we interrupted, Python would kill it."""
    before = signal.signal(signal.SIGINT, lambda *_: None)  # SIG_IGN would be inherited
    try:
        return subprocess.call(command)
    finally:
        signal.signal(signal.SIGINT, before)


def launch(folder: Path, code: str | None, options: Sequence[str]) -> int:
    folder = folder.expanduser().absolute()
    try:
        copy_notebooks(folder)
    except WeaverError as error:
        raise WeaverError(f"{error} Choose another folder with --dir.") from None
    print(f"Opening the board in JupyterLab. Your notebooks are in {folder}.", flush=True)
    command = lab_command(folder, code, options)
    if os.name == "posix":  # become the server, so that Ctrl+C and other signals go straight to it
        os.execv(command[0], command)
    return run_until_exit(command)
