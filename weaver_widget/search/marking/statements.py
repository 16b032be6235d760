"""Cutting cells into top-level statements, so that each can fail by itself, and finding the names in them."""

import ast
import re
import symtable
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from IPython.core.inputtransformer2 import TransformerManager

from ...texts import Phrase, phrase
from .cells import SCRIPT, Cells

EVERY_NAME = "*"  # what ``from module import *`` sets

# These magics only measure or silence their code. They would hide its names, and run it as one piece.
_CELL_WRAPPER = re.compile(r"\A(\s*)%%(?:time|timeit|capture|prun)\b.*")
_LINE_WRAPPER = re.compile(r"(?m)^( *)%time(?:it)? +(?!-)")
_BEGINS_STATEMENT = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
_DEFINED_NAME = re.compile(r"(?m)(?:(?<=^def )|(?<=^class )|^(?=\w+\s*=))\w+")
_NOT_PYTHON = (SyntaxError, ValueError, RecursionError, MemoryError)


@dataclass(frozen=True, eq=False)
class Statement:
    cell: int
    line: int
    source: str
    node: ast.stmt | None  # None if it has a syntax error
    sets: frozenset[str]  # the global names that it binds
    changes: frozenset[str] = frozenset()  # those whose values it changes, as in ``table[key] = 1``
    uses: frozenset[str] = frozenset()  # those that it reads, also inside its functions
    sets_when_called: frozenset[str] = frozenset()  # those that its functions declare ``global``

    @property
    def place(self) -> Phrase:
        return phrase(
            f"marking.place.{'script' if self.cell == SCRIPT else 'cell'}", cell=self.cell, line=self.line
        )

    @property
    def is_definition(self) -> bool:
        match self.node:
            case ast.FunctionDef() | ast.ClassDef() | ast.Assign(value=ast.Lambda()):
                return True
            case ast.Assign(value=ast.Constant(value=value)):
                return value is ...
        return self.node is None and self.source.startswith(("def ", "class "))


def statements_of(cells: Cells) -> list[Statement]:
    with warnings.catch_warnings(action="ignore"):  # Python's remarks on the code, such as on "\d"
        return [statement for number, source in cells for statement in _in_cell(number, source)]


def reachable(names: Iterable[str], uses: Callable[[str], Iterable[str]]) -> list[str]:
    """Return the names, and then all that they use, directly or not."""
    found = list(dict.fromkeys(names))
    for name in found:
        found += sorted(set(uses(name)).difference(found))
    return found


def _in_cell(cell: int, source: str) -> Iterator[Statement]:
    """Yield a cell's statements. Where there is a syntax error, those around it are kept."""
    source = re.sub(r"\r\n?", "\n", source)
    lines = _LINE_WRAPPER.sub(r"\1", _CELL_WRAPPER.sub(r"\1", source)).split("\n")
    with suppress(*_NOT_PYTHON):
        yield from _parsed(cell, lines, 0, len(lines))
        return
    starts = sorted({0, *(at for at, line in enumerate(lines) if _BEGINS_STATEMENT.match(line)), len(lines)})
    done = 0
    for start, next_start in pairwise(starts):
        if start >= done:
            found, done = _shortest_parse(cell, lines, start, starts) or ([], next_start)
            yield from found or [_unparsed(cell, start + 1, "\n".join(lines[start:done]))]


def _shortest_parse(
    cell: int, lines: list[str], start: int, starts: list[int]
) -> tuple[list[Statement], int] | None:
    """A decorator, a bracket or a string may go on past lines that look as if they began a statement."""
    for end in starts[starts.index(start) + 1 :]:
        with suppress(*_NOT_PYTHON):
            return _parsed(cell, lines, start, end), end
    return None


def _parsed(cell: int, lines: list[str], start: int, end: int) -> list[Statement]:
    part = "\n".join(lines[start:end])
    python = TransformerManager().transform_cell(part)  # type: ignore[no-untyped-call]
    dropped = part[: len(part) - len(part.lstrip())].count("\n")  # IPython drops leading blank lines
    return [_statement(cell, start + dropped, python, node) for node in ast.parse(python).body]


def _statement(cell: int, lines_before: int, python: str, node: ast.stmt) -> Statement:
    first, source = node.lineno, ast.get_source_segment(python, node) or ""
    if decorators := getattr(node, "decorator_list", None):
        first = decorators[0].lineno
        source = "\n".join(python.split("\n")[first - 1 : node.end_lineno])
    try:
        table = symtable.symtable(source, "<statement>", "exec")
    except SyntaxError:  # of a kind that parsing lets through, such as two arguments with one name
        return _unparsed(cell, lines_before + first, source)
    sets = {name.get_name() for name in table.get_symbols() if name.is_assigned() or name.is_imported()}
    if isinstance(node, ast.ImportFrom) and node.names[0].name == EVERY_NAME:
        sets.add(EVERY_NAME)
    changes, uses = frozenset(_changed(node)), frozenset(_globals_read(table))
    declared = frozenset(
        name for each in ast.walk(node) if isinstance(each, ast.Global) for name in each.names
    )
    return Statement(cell, lines_before + first, source, node, frozenset(sets), changes, uses, declared)


def _unparsed(cell: int, line: int, source: str) -> Statement:
    return Statement(cell, line, source, None, frozenset(_DEFINED_NAME.findall(source)))


def _globals_read(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (name.get_name() for name in table.get_symbols() if name.is_global() and name.is_referenced())
    for inner in table.get_children():
        yield from _globals_read(inner)


def _changed(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.FunctionDef() | ast.ClassDef():
            return
        case (
            ast.Expr(value=ast.Call(func=ast.Attribute(value=target)))
            | ast.Subscript(value=target, ctx=ast.Store())
            | ast.Attribute(value=target, ctx=ast.Store())
            | ast.AugAssign(target=target)
        ):
            while isinstance(target, ast.Subscript | ast.Attribute):
                target = target.value
            if isinstance(target, ast.Name):
                yield target.id
    for child in ast.iter_child_nodes(node):
        yield from _changed(child)
