"""What is captured of a run, before anything is made of it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...graphs.nodes import Node
from ..model import PopRule
from .fields import Fields

# The last part of a number's field, if a function returned the number when called as ``h(node, goal)``.
HEURISTIC_CALL = "(node, goal)"


class Item(NamedTuple):
    """Something in a container. If its numbers are changed in place, it becomes another Item."""

    value: Any
    fields: Fields
    joined: int  # the moment at which it was first seen
    replaces: int | None = None  # the item that it was before such a change


class Contents(NamedTuple):
    """What waits in one container at one moment."""

    names: list[str]  # of the variables that hold it, the innermost function's first
    serial: int  # numbers the container objects in the order that they were first seen
    is_ordered: bool  # unlike a set or a dict
    indexes: Sequence[int]  # of its items, leaving out those that a loop over it has passed
    position: int | None = None  # where among them the node to expand is, if it is there
    was_popped: bool = False  # whether that item has just been taken out; ``indexes`` still has it
    rules: frozenset[PopRule] = frozenset({"lowest"})  # the rules that would have chosen that item
    written_rule: PopRule | None = None  # the one that the source line asks for, such as popleft


class Snapshot(NamedTuple):
    """The variables just before a node is expanded."""

    node: Node
    neighbors: tuple[Node, ...]
    caller: int | None  # in a recursion, the step that the enclosing call made
    containers: list[Contents]
    # What the search's dicts and functions give for a node, such as {"A": {("cost",): 4}}.
    tables: dict[Node, Fields]


class Capture(NamedTuple):
    """One snapshot for each moment. The last is no step: at the end of a run, its node is the goal."""

    snapshots: list[Snapshot]
    items: list[Item]

    @property
    def steps(self) -> list[Snapshot]:
        return self.snapshots[:-1]


def is_named(names: Sequence[str], wanted: str | None) -> bool:
    """Tell whether the user's ``frontier=`` means one of these: "todo" also means ``self.todo.queue``."""
    return wanted is not None and any(f".{wanted}." in f".{name}." for name in names)
