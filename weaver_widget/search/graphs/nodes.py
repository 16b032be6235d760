"""The types of nodes, costs and heuristics, and checks of the values that users give for them."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from math import inf
from numbers import Real
from typing import Any, Protocol, TypeGuard

from ...errors import WeaverError
from ...texts import phrase
from ...words.spelling import excerpt

Node = Any  # anything hashable but None and NaN
Ladder = tuple[Node, ...]
EdgeCost = Callable[[Node, Node], float]
Heuristic = Callable[[Node, Node], float]
Point = tuple[float, float]


class AnyGraph(Protocol):
    def neighbors(self, node: Node, /) -> Iterable[Node]: ...


def hamming(word: str, goal: str) -> int:
    """Count the positions at which two words differ: the tiles that are not yet green.

    Args:
        word: A word.
        goal: A word of the same length.

    Example:
        >>> hamming("cold", "cord")
        1
    """
    return sum(a != b for a, b in zip(word, goal, strict=True))


def quoted(value: object) -> str:
    """Return a value as an error message shows it."""
    return excerpt(repr(value))


def can_be_node(value: object) -> bool:
    try:
        hash(value)  # a tuple may hold a list
    except TypeError:
        return False
    return value is not None and value == value  # NaN equals nothing, so no search could find it


def is_number(value: object) -> TypeGuard[float]:
    is_real = type(value) in (int, float) or (isinstance(value, Real) and not isinstance(value, bool))
    return is_real and value == value


def as_number(value: object) -> float | None:
    """Return a number to compute with, or None. A Decimal becomes a float, as it cannot be added to one."""
    if isinstance(value, Decimal) and not value.is_nan():
        return float(value)
    return value if is_number(value) else None


def checked_cost(cost: object, a: Node, b: Node) -> float:
    amount = as_number(cost)
    if amount is not None and 0 <= amount < inf:
        return amount
    key = "negative_cost" if amount is not None and amount < 0 else "bad_cost"
    raise WeaverError(phrase(f"errors.{key}", a=quoted(a), b=quoted(b), cost=quoted(cost)))


def checked_h(h: object, node: Node) -> float:
    amount = h if isinstance(h, bool) else as_number(h)
    if amount is None:
        raise WeaverError(phrase("errors.bad_h", node=quoted(node), h=quoted(h)))
    return amount


def tie_breaker() -> Callable[[Node], tuple[str, Any]]:
    """Return a sort key for nodes of any kind: texts by alphabet, numbers by size, the rest as they come."""
    met: dict[Node, int] = {}

    def key(node: Node) -> tuple[str, Any]:
        if isinstance(node, str):
            return "text", node
        return ("number", node) if is_number(node) else ("other", met.setdefault(node, len(met)))

    return key
