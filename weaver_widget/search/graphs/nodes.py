"""What graphs and searches are made of, and what may pass for each."""

from collections.abc import Callable, Iterable
from math import inf
from numbers import Real
from typing import Any, Protocol, TypeGuard

from ...errors import WeaverError
from ...words.spelling import excerpt

Node = Any  # anything hashable but None
Ladder = tuple[Node, ...]
EdgeCost = Callable[[Node, Node], float]
Heuristic = Callable[[Node, Node], float]
Point = tuple[float, float]


class AnyGraph(Protocol):
    def neighbors(self, node: Node, /) -> Iterable[Node]: ...


def hamming(word: str, goal: str) -> int:
    """Count the letters that are not yet green."""
    return sum(a != b for a, b in zip(word, goal, strict=True))


def quoted(value: object) -> str:
    return excerpt(repr(value))


def can_be_node(value: object) -> bool:
    try:
        hash(value)  # a tuple may hold a list
    except TypeError:
        return False
    return value is not None


def is_number(value: object) -> TypeGuard[float]:
    is_real = type(value) in (int, float) or (isinstance(value, Real) and not isinstance(value, bool))
    return is_real and value == value


def checked_cost(cost: object, a: Node, b: Node) -> float:
    if is_number(cost) and 0 <= cost < inf:
        return cost
    fault = "cannot be negative" if is_number(cost) and cost < 0 else "must be a finite number"
    raise WeaverError(f"The edge from {quoted(a)} to {quoted(b)} costs {quoted(cost)}, but a cost {fault}.")


def checked_h(h: object, node: Node) -> float:
    if isinstance(h, bool) or is_number(h):
        return h
    raise WeaverError(f"The heuristic gives {quoted(node)} the value {quoted(h)}, which is no number.")


def ranking() -> Callable[[Node], tuple[str, Any]]:
    """Return a sort key for nodes of any kind: texts by alphabet, numbers by size, the rest as they come."""
    met: dict[Node, int] = {}

    def rank(node: Node) -> tuple[str, Any]:
        if isinstance(node, str):
            return "text", node
        return ("number", node) if is_number(node) else ("other", met.setdefault(node, len(met)))

    return rank
