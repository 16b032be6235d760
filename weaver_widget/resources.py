"""Where the bundled word lists and notebooks are, and copying the notebooks for a user."""

from contextlib import suppress
from pathlib import Path

from .errors import WeaverError, explain
from .texts import LANGUAGES, phrase

_PACKAGE = Path(__file__).parent
_SOLUTION_FOLDERS = ("solutions", "loesninger")


def bundled(folder: str) -> Path:
    """Return a folder that a wheel holds inside the package and a checkout holds beside it."""
    installed = _PACKAGE / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder


def _is_as_released(content: bytes) -> bool:
    from hashlib import sha256  # not at the top: solving a ladder imports this module too

    return sha256(content).hexdigest() in (_PACKAGE / "released-notebooks.sha256").read_text("utf-8")


def _copy(content: bytes, copy: Path) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    try:
        with copy.open("xb") as file:
            file.write(content)
    except FileExistsError:
        with suppress(OSError):  # a copy that the user has locked is theirs to keep
            if (old := copy.read_bytes()) != content and _is_as_released(old):
                copy.write_bytes(content)


def copy_notebooks(folder: Path, *, solutions: bool = True) -> None:
    """Copy the notebooks that the folder lacks, and renew untouched ones. Others hold the user's work."""
    source = bundled("notebooks")
    left_out = {".ipynb_checkpoints", *(() if solutions else _SOLUTION_FOLDERS)}
    try:
        for notebook in source.rglob("*.ipynb"):
            name = notebook.relative_to(source)
            if left_out.isdisjoint(name.parts):
                _copy(notebook.read_bytes(), folder / name)
    except OSError as error:
        raise WeaverError(phrase("errors.cannot_copy", folder=folder, reason=error.strerror)) from None


def copy_for_launcher(folder: Path) -> None:
    """Copy the notebooks for JupyterLab's Launcher card, which speaks every language at once."""
    try:
        copy_notebooks(folder, solutions=False)
    except WeaverError as error:
        raise WeaverError(" · ".join(explain(error, language) for language in LANGUAGES)) from None
