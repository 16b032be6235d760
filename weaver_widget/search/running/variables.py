"""The containers that a running function can see."""

import dis
from collections import deque
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from .source import codes_within, is_ours

_CONTAINERS = (list, deque, set, frozenset, dict, tuple)
_STATELESS = (str, int, float, type(None), type, ModuleType, FunctionType, BuiltinFunctionType)


def containers_in(frame: FrameType) -> dict[str, Any]:
    """Return a frame's containers by name, such as ``seen`` and ``self.frontier.queue``."""
    global_values, local_values = frame.f_globals, frame.f_locals
    used = {name: global_values[name] for name in frame.f_code.co_names if name in global_values}
    return _containers(
        used | {name: local_values.get(name) for name in _safe_local_names(frame.f_code)}, "", 2
    )


def attributes(value: object) -> Mapping[str, object]:
    """Return the attributes of an object that a search may keep its state in; of any other, none."""
    kind: type = type(value)
    names = _attribute_names(kind)
    if names is None:
        return {}
    return {name: getattr(value, name, None) for name in names} if names else getattr(value, "__dict__", {})


def items_scanned(frame: FrameType) -> int:
    """Return the length of the lists that a function tests with ``in``, which goes through each of them."""
    tested = _names_tested_with_in(frame.f_code)
    lists = (each for name, each in containers_in(frame).items() if name.rpartition(".")[2] in tested)
    return sum(len(each) for each in lists if isinstance(each, list | deque | tuple))


@lru_cache(maxsize=256)
def _names_tested_with_in(code: CodeType) -> frozenset[object]:
    pairs = (pair for each in codes_within(code) for pair in pairwise(dis.get_instructions(each)))
    loaded = (a.argval for a, b in pairs if b.opname == "CONTAINS_OP")
    # From Python 3.13, one instruction can load two names.
    return frozenset(name[-1] if isinstance(name, tuple) and name else name for name in loaded)


@lru_cache(maxsize=256)
def _attribute_names(kind: type) -> tuple[str, ...] | None:
    """Return a class's fixed attributes, or None if it is nothing that a search keeps its state in."""
    if issubclass(kind, _STATELESS) or is_ours(kind):
        return None
    return tuple(getattr(kind, "_fields", ()) or getattr(kind, "__slots__", ()))


@lru_cache(maxsize=256)
def _safe_local_names(code: CodeType) -> tuple[str, ...]:
    """Python 3.13.0 crashes on reading a closure's variable while a comprehension has borrowed its name."""
    borrowed = {step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_FAST_AND_CLEAR"}
    cells = (*code.co_cellvars, *code.co_freevars)
    return tuple(name for name in (*code.co_varnames, *cells) if name not in cells or name not in borrowed)


def _containers(values: Mapping[str, object], prefix: str, depth: int) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in values.items():
        kind: type = type(value)
        if _attribute_names(kind) is None:  # most values are words, numbers or functions
            continue
        if isinstance(value, _CONTAINERS):
            found[f"{prefix}{name}"] = value
        elif depth:
            found |= _containers(attributes(value), f"{prefix}{name}.", depth - 1)
    return found
