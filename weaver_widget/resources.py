"""Where the bundled word lists and notebooks are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def bundled(folder: str) -> Path:
    """Return a folder that a wheel holds inside the package and a checkout holds beside it."""
    installed = _PACKAGE / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder
