"""Finding hand-ins, and turning one into plain Python."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

import nbformat
from IPython.core.inputtransformer2 import TransformerManager

from ...words.files import decoded
from .loading import Piece

_SUFFIXES = (".ipynb", ".py")
_WRAPPING_MAGIC = re.compile(r"\A\s*%%(time|timeit|capture|prun)\b.*")
_DEFINITION = re.compile(r"(?m)^(?=(?:def|class|import|from)\s)")


def find(folder: Path) -> tuple[list[Path], list[Path]]:
    """Return the hand-ins in a folder and those below it, and the other files."""
    files = sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and not any(
            part.startswith((".", "__MACOSX", "__pycache__")) for part in path.relative_to(folder).parts
        )
    )
    return [path for path in files if path.suffix.lower() in _SUFFIXES], [
        path for path in files if path.suffix.lower() not in _SUFFIXES
    ]


def read(path: Path) -> list[Piece]:
    text = decoded(path.read_bytes()).lstrip("\ufeff")
    if path.suffix.lower() == ".py":
        return list(_pieces(path.name, "\n".join(text.splitlines())))
    cells = nbformat.reads(text, as_version=4).cells  # type: ignore[no-untyped-call]
    code = {f"cell {at}": cell.source for at, cell in enumerate(cells, 1) if cell.cell_type == "code"}
    return [piece for name, source in code.items() for piece in _pieces(name, source)]


def _pieces(name: str, source: str) -> Iterator[Piece]:
    """Yield a cell whole or, so that a syntax error costs only its own definition, cut at each of them."""
    source = _WRAPPING_MAGIC.sub("", source)
    try:
        ast.parse(_python(source))
        starts = [0]
    except SyntaxError:
        starts = sorted({0, *(found.start() for found in _DEFINITION.finditer(source))})
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        yield Piece(name, "\n" * source.count("\n", 0, start) + _python(source[start:end]), source)


def _python(source: str) -> str:
    """A magic or a shell command becomes a call of get_ipython, which is not there, so it fails by itself."""
    body = source.lstrip("\n")  # blank lines are put back, to keep the numbers of the lines
    try:
        python: str = TransformerManager().transform_cell(body)  # type: ignore[no-untyped-call]
    except SyntaxError:
        return source
    return "\n" * (len(source) - len(body)) + python
