"""Where the bundled word lists and notebooks are."""

from contextlib import suppress
from pathlib import Path

from .errors import WeaverError

_PACKAGE = Path(__file__).parent


def bundled(folder: str) -> Path:
    """Return a folder that a wheel holds inside the package and a checkout holds beside it."""
    installed = _PACKAGE / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder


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
