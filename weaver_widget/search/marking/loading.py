"""Running a hand-in one statement at a time, so that each can fail by itself."""

import ast
import linecache
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from ...words.spelling import excerpt

# What a student runs to look at their work. The marker has its own checks, and nobody sees the pictures.
_FOR_SHOW = {"check_search", "check_answers", "check_heuristic", "trace", "compare", "quiz"}
_DEFINED = re.compile(r"(?m)(?:(?<=^def )|(?<=^class )|^(?=\w+\s*=))\w+")


class Piece(NamedTuple):
    """A cell or a .py file, or a part of one."""

    name: str
    python: str
    whole: str  # as the student wrote it, for messages that quote a line


def described(error: BaseException) -> str:
    return excerpt(f"{type(error).__name__}: {error}", 200)


def load(
    pieces: Iterable[Piece], names: dict[str, Any], begin: Callable[[str], str | None]
) -> dict[str, str]:
    """Fill ``names`` with what the pieces define, and return why each name that is missing failed.

    ``begin`` is told of each statement, and returns a reason if that one must not be run.
    """
    lost: dict[str, str] = {}
    for step, (name, text, statement) in enumerate(_statements(pieces)):
        if cause := begin(str(step)) or _run(statement, name, names):
            lost |= dict.fromkeys(_DEFINED.findall(text), cause)
    return {name: cause for name, cause in lost.items() if name not in names}


def _statements(pieces: Iterable[Piece]) -> Iterator[tuple[str, str, ast.stmt | SyntaxError]]:
    for name, python, whole in pieces:
        linecache.cache[name] = (0, None, whole.splitlines(keepends=True), name)
        try:
            body = ast.parse(python, name).body
        except SyntaxError as error:
            yield name, python, error
        else:
            yield from ((name, ast.unparse(node), node) for node in body if not _is_for_show(node))


def _is_for_show(statement: ast.stmt) -> bool:
    nodes = list(ast.walk(statement))
    defines = any(
        isinstance(node, ast.FunctionDef | ast.Lambda | ast.Import | ast.ImportFrom) for node in nodes
    )
    called = {ast.unparse(node.func).rpartition(".")[2] for node in nodes if isinstance(node, ast.Call)}
    return not defines and not called.isdisjoint(_FOR_SHOW)


def _run(statement: ast.stmt | SyntaxError, name: str, names: dict[str, Any]) -> str | None:
    try:
        if isinstance(statement, SyntaxError):
            raise statement
        exec(compile(ast.Module([statement], []), name, "exec", dont_inherit=True), names)
    except BaseException as error:  # a student's sys.exit() too
        return described(error)
    return None
