"""Reading any object with ``neighbors``, which may be endless and may not be able to list its nodes."""

from collections import deque
from collections.abc import Iterable, Iterator, Sized
from itertools import islice
from typing import Any

from .edges import is_networkx
from .nodes import AnyGraph, Node

MOST_NODES = 200_000  # a graph with more that cannot list them is taken to be endless
_MOST_TRIED_BOTH_WAYS = 2_000  # nodes searched for a one-way edge, in a graph of unknown size


def unwrapped(graph: AnyGraph) -> Any:
    """Return the user's own graph. A stand-in that counts expansions names it in ``__wrapped__``."""
    return getattr(graph, "__wrapped__", graph)


def nodes_of(graph: AnyGraph, *roots: Node, most: int = MOST_NODES) -> tuple[Node, ...] | None:
    """Return a graph's nodes, or None if there are more than ``most``.

    Of a graph that cannot list them, they are those that the roots lead to.
    """
    nodes = tuple(islice(_nodes(unwrapped(graph), roots), most + 1))
    return nodes if len(nodes) <= most else None


def _nodes(graph: AnyGraph, roots: Iterable[Node]) -> Iterator[Node]:
    if isinstance(graph, Iterable):
        yield from graph
        return
    waiting = deque(dict.fromkeys(roots))
    seen = set(waiting)
    while waiting:
        yield waiting[0]
        for neighbor in graph.neighbors(waiting.popleft()):
            if neighbor not in seen:
                seen.add(neighbor)
                waiting.append(neighbor)


def find_one_way_edge(graph: AnyGraph, *roots: Node) -> tuple[Node, Node] | None:
    """Return an edge with no way back. A graph that may be endless is tried near the roots only."""
    real = unwrapped(graph)
    if is_networkx(real) and not real.is_directed():
        return None
    nodes = islice(_nodes(real, roots), None if isinstance(real, Sized) else _MOST_TRIED_BOTH_WAYS)
    return next(((a, b) for a in nodes for b in tuple(real.neighbors(a)) if a not in real.neighbors(b)), None)
