"""What the recorder notes, before anything is made of it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..graphs.nodes import Node
from .containers import Rule
from .fields import Fields


class Item(NamedTuple):
    """Something in a container. If it is improved where it lies, it becomes another Item."""

    value: Any
    fields: Fields
    joined: int  # a moment


class View(NamedTuple):
    """One container at one moment."""

    names: list[str]  # of the variables that hold it
    serial: int  # the same for the same object
    is_ordered: bool  # unlike a set or a dict
    indexes: Sequence[int]  # of the items that wait in it
    at: int | None = None  # where the word to expand is among them
    rules: frozenset[Rule] = frozenset({"lowest"})  # those that would have given that word
    spelled: Rule | None = None
    was_taken: bool = False  # or else the word is still there, as in a loop over a list


class Moment(NamedTuple):
    """The variables just before a word is expanded; or at the end, with the goal as that word."""

    word: Node
    found: tuple[Node, ...]
    called_from: int | None  # the moment whose word the enclosing call expanded, in a recursive search
    views: list[View]
    rows: dict[Node, Fields]  # what the search's dicts and functions say of the nodes at hand
