"""Running the programs that a build needs."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..errors import WeaverError


def run_module(
    arguments: Sequence[str], folder: Path, failure: str, environment: Mapping[str, str] | None = None
) -> None:
    """Run ``python -m`` quietly. It is this Python, not one on PATH: the environment need not be active."""
    done = subprocess.run(
        [sys.executable, "-m", *arguments],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        last_lines = (done.stderr.strip() or done.stdout.strip()).splitlines()[-2:]
        raise WeaverError(" ".join([failure, *last_lines]))
