"""What can be told about a function without running it: its name, its code, and whether it is finished."""

import dis
import inspect
import linecache
import re
import textwrap
from collections.abc import Iterator
from functools import lru_cache, partial
from types import CodeType
from typing import Any, NamedTuple

from ...words.spelling import excerpt

_ANONYMOUS = "<string>"  # from exec or eval; Python 3.13 keeps another program's text under that name
_BLANK_LINE = re.compile(r"\s*(\.\.\.|(if|elif|while) \.\.\.:)\s*(#.*)?")


class Place(NamedTuple):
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
    return str(getattr(function, "__module__", "")).partition(".")[0] == __name__.partition(".")[0]


def name_of(function: object) -> str:
    if isinstance(function, partial):
        given = (f"{key}={_short(value)}" for key, value in function.keywords.items())
        return f"{name_of(function.func)}({excerpt(', '.join(given))})"
    return excerpt(str(getattr(function, "__name__", type(function).__name__)), 60)


def _short(value: object) -> object:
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
    return code is not None and (is_empty(code) or _has_dots(code))


def has_blank_lines(code: CodeType) -> bool:
    """Tell whether ``...`` stands as a statement or a condition, which leaves no trace in compiled code."""
    return any(_BLANK_LINE.fullmatch(line) for _, line in numbered_lines(code))


def is_awaited_blank(code: CodeType, caller: CodeType, offset: int) -> bool:
    """Tell whether a helper is unfinished. An empty one may be meant so, if its caller wants no result."""
    after = next((step.opname for step in _steps(caller) if step.offset > offset), "")
    wanted = after != "POP_TOP" and not code.co_name.startswith("__")
    return _has_dots(code) or (is_empty(code) and wanted)


@lru_cache(maxsize=256)
def jumps_to_itself(code: CodeType) -> bool:
    """``while True: pass`` on one line is a single instruction, and so never begins a new line."""
    return any(step.opname == "JUMP_BACKWARD" and step.argval == step.offset for step in _steps(code))


@lru_cache(maxsize=256)
def _steps(code: CodeType) -> list[dis.Instruction]:
    return [step for step in dis.get_instructions(code) if step.opname not in ("RESUME", "NOP")]


def is_empty(code: CodeType) -> bool:
    steps = _steps(code)
    return code.co_name != "<lambda>" and len(steps) <= 2 and all(step.argval is None for step in steps)


def _has_dots(code: CodeType) -> bool:
    steps = _steps(code)
    return any(
        step.argval is ... and not _ends_a_type(steps[index + 1 : index + 3])
        for index, step in enumerate(steps)
    )


def _ends_a_type(steps: list[dis.Instruction]) -> bool:
    """Tell whether the steps after a ``...`` make it part of a type such as ``tuple[str, ...]``."""
    return [step.opname for step in steps] in (["BUILD_TUPLE", "BINARY_SUBSCR"], ["BUILD_TUPLE", "BINARY_OP"])
