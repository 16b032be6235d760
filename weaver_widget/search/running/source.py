"""What can be told about a function without running it: its name, its code, and whether it is finished."""

import ast
import dis
import inspect
import linecache
import textwrap
from collections.abc import Iterator
from functools import lru_cache, partial
from types import CodeType
from typing import Any, NamedTuple

from ...words.spelling import excerpt

_ANONYMOUS = "<string>"  # from exec or eval; Python 3.13 keeps another program's text under that name


class SourceLine(NamedTuple):
    """A line of a user's code."""

    code: CodeType
    number: int

    @property
    def function(self) -> str:
        """The name that the user gave: a comprehension or a lambda goes by the function around it."""
        names = self.code.co_qualname.split(".")
        return next(filter(str.isidentifier, reversed(names)), self.code.co_name)

    @property
    def text(self) -> str:
        if self.code.co_filename == _ANONYMOUS:
            return ""
        return excerpt(linecache.getline(self.code.co_filename, self.number).strip(), 160)


def innermost(function: Any) -> Any:
    """Return the plain function inside partials, decorators, methods and callable objects."""
    while isinstance(function, partial):
        function = function.func
    function = inspect.unwrap(function)
    return function if hasattr(function, "__code__") else type(function).__call__


def code_of(function: object) -> CodeType | None:
    return getattr(innermost(function), "__code__", None)


def codes_within(code: CodeType) -> Iterator[CodeType]:
    """Yield a function's code, and that of the functions and comprehensions inside it."""
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from codes_within(inner)


def is_ours(function: object) -> bool:
    """Tell whether a function or a class is Weaver's own."""
    return str(getattr(function, "__module__", "")).partition(".")[0] == __name__.partition(".")[0]


def name_of(function: object) -> str:
    """Return the name to show, such as ``bfs`` or ``astar(heuristic=mine)``."""
    if isinstance(function, partial):
        given = (f"{key}={_argument_text(value)}" for key, value in function.keywords.items())
        return f"{name_of(function.func)}({excerpt(', '.join(given))})"
    return excerpt(str(getattr(function, "__name__", type(function).__name__)), 60)


def _argument_text(value: object) -> object:
    plain = value is None or type(value) in (str, int, float, bool)
    return value if plain else name_of(value) if callable(value) else "…"


def numbered_lines(code: CodeType) -> list[tuple[int, str]]:
    """Return a function's lines, without its decorators; none if Python did not keep them."""
    if code.co_filename == _ANONYMOUS:
        return []
    try:
        lines, first = inspect.getsourcelines(code)
    except Exception:  # besides OSError, inspect lets its tokenizer's errors through
        return []
    numbered = list(enumerate(textwrap.dedent("".join(lines)).rstrip().split("\n"), first))
    while numbered and numbered[0][1].startswith("@"):
        del numbered[0]
    return numbered


def has_blanks(function: object) -> bool:
    """Tell whether a function's body is empty, or still uses ``...`` as a value."""
    code = code_of(function)
    return code is not None and (is_empty(code) or _uses_ellipsis(code))


def has_blank_lines(code: CodeType) -> bool:
    """Tell whether ``...`` stands as a statement or in a condition, where the compiler drops it."""
    try:
        tree = ast.parse("\n".join(line for _, line in numbered_lines(code)))
    except SyntaxError:  # a lambda's lines can be a part of a larger statement
        return False
    holders = (ast.Expr, ast.If, ast.IfExp, ast.While, ast.BoolOp, ast.UnaryOp, ast.comprehension)
    parts = (
        part for node in ast.walk(tree) if isinstance(node, holders) for part in ast.iter_child_nodes(node)
    )
    return any(isinstance(part, ast.Constant) and part.value is ... for part in parts)


def is_unfinished_helper(code: CodeType, caller: CodeType, offset: int) -> bool:
    """Tell whether a helper still has blanks. It may be empty on purpose, if its caller uses no result.

    ``offset`` is that of the call, among the caller's instructions.
    """
    after = next(
        (instruction.opname for instruction in _instructions(caller) if instruction.offset > offset), ""
    )
    result_is_used = after != "POP_TOP" and not code.co_name.startswith("__")
    return _uses_ellipsis(code) or (is_empty(code) and result_is_used)


@lru_cache(maxsize=256)
def jumps_to_itself(code: CodeType) -> bool:
    """``while True: pass`` on one line is a single instruction, and so never begins a new line."""
    return any(
        instruction.opname == "JUMP_BACKWARD" and instruction.argval == instruction.offset
        for instruction in _instructions(code)
    )


@lru_cache(maxsize=256)
def _instructions(code: CodeType) -> list[dis.Instruction]:
    return [
        instruction
        for instruction in dis.get_instructions(code)
        if instruction.opname not in ("RESUME", "NOP")
    ]


def is_empty(code: CodeType) -> bool:
    """Tell whether a function only returns None, as a body of ``pass`` or ``...`` does."""
    instructions = _instructions(code)
    return (
        code.co_name != "<lambda>"
        and len(instructions) <= 2
        and all(instruction.argval is None for instruction in instructions)
    )


def _uses_ellipsis(code: CodeType) -> bool:
    instructions = _instructions(code)
    return any(
        instruction.argval is ... and not _ends_a_type(instructions[index + 1 : index + 3])
        for index, instruction in enumerate(instructions)
    )


def _ends_a_type(instructions: list[dis.Instruction]) -> bool:
    """Tell whether the instructions after a ``...`` make it part of a type such as ``tuple[str, ...]``."""
    return [instruction.opname for instruction in instructions] in (
        ["BUILD_TUPLE", "BINARY_SUBSCR"],
        ["BUILD_TUPLE", "BINARY_OP"],
    )
