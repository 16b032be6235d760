"""Finding the lists, sets and dicts in which a function can keep something from one call to the next."""

import inspect
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from functools import partial
from types import FunctionType
from typing import Any

from ..running.source import codes_within, innermost


def kept_containers(search: object) -> list[tuple[str, Any]]:
    """Return those that a search and its helpers name: defaults, globals, closures and attributes."""
    found: dict[int, tuple[str, Any]] = {}
    home = getattr(innermost(search), "__module__", None)
    named, met = [("", search)], set()
    for name, value in named:
        if isinstance(value, list | set | dict | deque):
            found.setdefault(id(value), (name, value))
        elif id(value) not in met and (value is search or getattr(value, "__module__", None) == home):
            met.add(id(value))
            named += [pair for pair in _named_by(value) if not pair[0].startswith("__") or callable(pair[1])]
    return list(found.values())


def _named_by(value: Any) -> Iterator[tuple[str, object]]:
    yield from getattr(value, "__dict__", {}).items()
    if isinstance(value, partial):
        yield from [("", value.func), *value.keywords.items()]
    elif inspect.ismethod(value):
        yield "", value.__self__
    elif isinstance(value, FunctionType):
        yield from ((name, each.default) for name, each in inspect.signature(value).parameters.items())
        for code in codes_within(value.__code__):
            yield from ((name, value.__globals__.get(name)) for name in code.co_names)
        for name, cell in zip(value.__code__.co_freevars, value.__closure__ or (), strict=True):
            with suppress(ValueError):  # not yet assigned
                yield name, cell.cell_contents
    else:
        yield "", type(value)


@contextmanager
def restored(containers: Sequence[Any]) -> Iterator[None]:
    """Let an experiment empty a student's containers, and leave them as they were."""
    copies = [copy(container) for container in containers]
    try:
        yield
    finally:
        for container, contents in zip(containers, copies, strict=True):
            container.clear()
            (container.extend if isinstance(container, list | deque) else container.update)(contents)
