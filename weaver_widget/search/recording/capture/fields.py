"""Taking a student's value apart, without yet asking what its parts mean."""

from collections import deque
from collections.abc import Container
from typing import Any

from ...graphs.nodes import can_be_node
from ...running.variables import attributes

Field = tuple[str | int, ...]  # the indexes and attribute names that lead to a part; () is the value itself
Fields = dict[Field, Any]

LONGEST_RECORD = 6  # a longer sequence is taken for a path, and only two nodes at each end are read


def fields_of(value: object, node_types: Container[type], field: Field = (), depth: int = 3) -> Fields:
    """Return the numbers and possible nodes in a value, such as ``{(0,): 4, (1, "word"): "sand"}``."""
    if value is None:
        return {}
    if isinstance(value, str | int | float):
        return {field: value}
    is_node_or_number = type(value) in node_types or hasattr(value, "__float__")
    fields: Fields = {field: value} if is_node_or_number and can_be_node(value) else {}
    if depth:
        for key, part in _parts(value):
            fields |= fields_of(part, node_types, (*field, key), depth - 1)
    return fields


def _parts(value: object) -> list[tuple[str | int, object]]:
    if isinstance(value, list | tuple | deque) and not hasattr(value, "_fields"):
        size = len(value)
        from_front = range(size if size <= LONGEST_RECORD else 2)
        from_back = (-1, -2)[:size]
        return [(index, value[index]) for index in (*from_front, *from_back)]
    if isinstance(value, dict) and len(value) <= 2 * LONGEST_RECORD:
        return list(value.items())
    return list(attributes(value).items())
