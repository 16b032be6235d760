"""Reading the code in a notebook or a script, as Jupyter or Python would."""

import codecs
import json
from importlib.util import decode_source
from pathlib import Path

from nbformat import reader, v3, v4

from ...errors import WeaverError
from ...texts import phrase
from .cells import SCRIPT, Cells
from .marks import error_text


def holds_code(path: Path) -> bool:
    """Tell whether a file is a script or a notebook. Browsers give a notebook all kinds of names."""
    return path.suffix.lower() in (".py", ".ipynb") or _holds_notebook(path)


def read_cells(path: Path) -> Cells:
    """Return a file's code, or raise WeaverError with the reason why it cannot be read."""
    try:
        if path.suffix.lower() == ".py" and not _holds_notebook(path):
            return [(SCRIPT, decode_source(path.read_bytes()))]
        return _notebook_cells(path.read_text(encoding="utf-8-sig"))
    except (UnicodeError, SyntaxError):  # the second is how Python refuses a script's encoding
        raise WeaverError(phrase("marking.file.not_utf8")) from None
    except Exception as error:  # nbformat raises many kinds
        raise WeaverError(phrase("marking.file.unreadable", error=error_text(error))) from None


def _holds_notebook(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            if not file.read(100).removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{"):
                return False
        return "nbformat" in json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return False


def _notebook_cells(text: str) -> Cells:
    # Not nbformat.reads, which complains of flaws that change no code, such as two cells with one id.
    notebook = reader.reads(text)  # type: ignore[no-untyped-call]
    if notebook.nbformat == v3.nbformat:
        notebook = v4.upgrade(notebook)  # type: ignore[no-untyped-call]
    numbered = enumerate(notebook.cells, 1)
    return [(number, "".join(cell.source)) for number, cell in numbered if cell.cell_type == "code"]
