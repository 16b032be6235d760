"""Looking inside a student's values, without yet asking what their parts mean."""

import dis
from collections import deque
from collections.abc import Container, Mapping
from functools import lru_cache
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from ..graphs.nodes import can_be_node

Path = tuple[str | int, ...]  # the indexes and attribute names that lead to a part
Fields = dict[Path, Any]

LONGEST_RECORD = 6  # a longer sequence is a ladder, of which the ends are enough
_ATOMS = (str, int, float, type(None))
_CONTAINERS = (list, deque, set, frozenset, dict, tuple)
_OURS = __name__.partition(".")[0]


def fields_of(value: object, node_types: Container[type], path: Path = (), depth: int = 3) -> Fields:
    """Return the numbers and possible nodes in a value, such as ``{(0,): 4, (1, "word"): "sand"}``."""
    if isinstance(value, _ATOMS):
        return {} if value is None else {path: value}
    is_scalar = type(value) in node_types or hasattr(value, "__float__")
    fields: Fields = {path: value} if is_scalar and can_be_node(value) else {}
    for key, part in _parts(value) if depth else ():
        fields |= fields_of(part, node_types, (*path, key), depth - 1)
    return fields


def _parts(value: object) -> list[tuple[str | int, object]]:
    if not isinstance(value, list | tuple | deque) or hasattr(value, "_fields"):
        named = value if isinstance(value, dict) and len(value) <= 2 * LONGEST_RECORD else attributes(value)
        return list(named.items())
    size = len(value)
    indexes = (*range(size if size <= LONGEST_RECORD else 2), *(-1, -2)[:size])
    return [(index, value[index]) for index in indexes]


def attributes(value: object) -> Mapping[str, object]:
    kind: type = type(value)
    names = _attribute_names(kind)
    if names is None:
        return {}
    return {name: getattr(value, name, None) for name in names} if names else getattr(value, "__dict__", {})


@lru_cache(maxsize=256)
def _attribute_names(kind: type) -> tuple[str, ...] | None:
    """Return a class's fixed attributes, or None if it is nothing that a search keeps its state in."""
    if (
        issubclass(kind, (*_ATOMS, type, ModuleType, FunctionType, BuiltinFunctionType))
        or kind.__module__.partition(".")[0] == _OURS
    ):
        return None
    return tuple(getattr(kind, "_fields", ()) or getattr(kind, "__slots__", ()))


def containers_in(frame: FrameType) -> list[tuple[str, Any]]:
    """Return the containers that a function can see, under names such as ``self.frontier.queue``."""
    shared, own = frame.f_globals, frame.f_locals
    used = {name: shared[name] for name in frame.f_code.co_names if name in shared}
    return _containers(used | {name: own.get(name) for name in _readable(frame.f_code)}, "", 2)


@lru_cache(maxsize=256)
def _readable(code: CodeType) -> tuple[str, ...]:
    """Python 3.13.0 crashes on reading a closure's variable while a comprehension has borrowed its name."""
    borrowed = {step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_FAST_AND_CLEAR"}
    cells = (*code.co_cellvars, *code.co_freevars)
    return tuple(name for name in (*code.co_varnames, *cells) if name not in cells or name not in borrowed)


def _containers(values: Mapping[str, object], prefix: str, depth: int) -> list[tuple[str, Any]]:
    found = []
    for name, value in values.items():
        kind: type = type(value)
        if _attribute_names(kind) is None:  # most values are words, numbers or functions
            continue
        if isinstance(value, _CONTAINERS):
            found.append((f"{prefix}{name}", value))
        elif depth:
            found += _containers(attributes(value), f"{prefix}{name}.", depth - 1)
    return found
