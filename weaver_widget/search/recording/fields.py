"""Looking inside a student's value, without yet asking what its parts mean."""

from collections import deque
from collections.abc import Container
from typing import Any

from ..graphs.nodes import can_be_node
from ..running.variables import attributes

Path = tuple[str | int, ...]  # the indexes and attribute names that lead to a part
Fields = dict[Path, Any]

LONGEST_RECORD = 6  # a longer sequence is a ladder, of which the ends are enough


def fields_of(value: object, node_types: Container[type], path: Path = (), depth: int = 3) -> Fields:
    """Return the numbers and possible nodes in a value, such as ``{(0,): 4, (1, "word"): "sand"}``."""
    if value is None or isinstance(value, str | int | float):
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
