"""What the recorder notes, before anything is made of it."""

from array import array
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ..graphs.nodes import Node
from .containers import Rule
from .fields import Fields
from .variables import Variable


class Item(NamedTuple):
    value: Any
    fields: Fields
    joined: int  # a moment


@dataclass
class Sight:
    """One container at one moment."""

    variables: list[Variable]
    serial: int  # the same for the same object
    indexes: "array[int]"  # of its items
    at: int = 0  # where the word to expand is, if at all: taken from there, looped up to, or just held
    how: Literal["taken", "looped", "held"] | None = None
    rules: frozenset[Rule] = frozenset()
    spelled: Rule | None = None


@dataclass
class Moment:
    """The variables just before a word is expanded; or at the end, with the goal as that word."""

    word: Node
    found: tuple[Node, ...]
    called_from: int | None  # the moment whose word the enclosing call expanded, in a recursive search
    sights: list[Sight] = field(default_factory=list)
    rows: dict[Node, Fields] = field(default_factory=dict)  # what the search's dicts say of the nodes at hand
