"""The same questions for every graph: a WordGraph, a Graph, a networkx graph or any object with neighbors.

A stand-in that counts expansions names the real graph in ``__wrapped__``, so nothing asked here is counted.
"""

from collections import deque
from collections.abc import Container, Iterable, Iterator
from itertools import islice
from typing import Any

from ...errors import WeaverError
from ...words.graph import WordGraph
from ...words.spelling import capitals, normalise
from .edges import is_networkx
from .graph import Graph, has_own_heuristic, own_goals, own_words, unknown
from .nodes import AnyGraph, EdgeCost, Heuristic, Node, can_be_node, checked_cost, hamming, quoted

MOST_NODES = 200_000  # a graph that only has neighbors may be endless
_MOST_TRIED_BOTH_WAYS = 2_000
_UNCOMMON_PRICE = 5


def unwrapped(graph: AnyGraph) -> Any:
    return getattr(graph, "__wrapped__", graph)


def require_graph(graph: object, taker: str = "graph= takes a graph") -> None:
    if isinstance(graph, type) or not callable(getattr(graph, "neighbors", None)):
        such_as = "WordGraph.load('da', 4) or Graph({'S': ['A', 'B']})"
        raise WeaverError(f"{taker}, such as {such_as}, not {quoted(graph)}.")


def is_word_list(graph: AnyGraph) -> bool:
    """Tell whether this is a plain WordGraph, or a user's wrapper that passes everything on to one."""
    return hasattr(graph, "count_shortest_ladders")


def words_of(graph: AnyGraph) -> WordGraph | None:
    """Return the list whose spelling rules apply to a graph's nodes, if there is one."""
    real = unwrapped(graph)
    if isinstance(real, Graph):
        return own_words(real)
    return real if is_word_list(real) else None


def holds(graph: AnyGraph, node: object) -> bool:
    """Tell whether a node is in a graph. One that cannot say is taken to hold anything."""
    real = unwrapped(graph)
    return can_be_node(node) and (not isinstance(real, Container | Iterable) or node in real)


def node_in(graph: AnyGraph, node: Node) -> Node:
    """Return a node as the graph spells it."""
    words = words_of(graph)
    node = node if words is None else normalise(node)
    if not holds(graph, node):
        raise unknown(node, words)
    return node


def label(graph: AnyGraph, node: Node) -> str:
    return str(node) if words_of(graph) is None else capitals(str(node))


def cost_of(graph: AnyGraph) -> EdgeCost:
    """Return the graph's own cost of an edge, which is 1 if it has none."""
    real = unwrapped(graph)
    if is_networkx(real):
        return Graph(real).cost  # reads every weight: a search may end before it meets the negative one
    if type(real) is Graph:
        return real.cost  # checked when it was made
    if callable(getattr(real, "cost", None)) and type(real) is not WordGraph:
        return lambda a, b: checked_cost(real.cost(a, b), a, b)
    return lambda a, b: 1


def dijkstra_cost_of(graph: AnyGraph) -> EdgeCost:
    """Return the graph's own cost. A word list has none, so there an uncommon word costs more."""
    real = unwrapped(graph)
    if is_word_list(real) and real.cost.__func__ is WordGraph.cost:
        return lambda word, after: 1 if after in real.common else _UNCOMMON_PRICE
    return cost_of(graph)


def has_heuristic(graph: AnyGraph) -> bool:
    real = unwrapped(graph)
    if isinstance(real, Graph):
        return has_own_heuristic(real)
    return is_word_list(real) or callable(getattr(real, "heuristic", None))


def heuristic_of(graph: AnyGraph) -> Heuristic:
    """Return the graph's own heuristic: hamming on a word list, and 0 if it has none."""
    real = unwrapped(graph)
    if type(real) is WordGraph:
        return hamming
    return getattr(real, "heuristic", hamming) if has_heuristic(real) else lambda node, goal: 0


def goals_of(graph: AnyGraph) -> tuple[Node, ...] | None:
    """Return the only goals that the graph's table of h can be for, or None if any goal will do."""
    real = unwrapped(graph)
    return own_goals(real) if isinstance(real, Graph) else None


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


def one_way_edge(graph: AnyGraph, *roots: Node) -> tuple[Node, Node] | None:
    """Return an edge with no way back. A graph that may be endless is tried near the roots only."""
    real = unwrapped(graph)
    if words_of(real) is not None or (is_networkx(real) and not real.is_directed()):
        return None
    nodes = islice(_nodes(real, roots), None if hasattr(real, "__len__") else _MOST_TRIED_BOTH_WAYS)
    return next(((a, b) for a in nodes for b in tuple(real.neighbors(a)) if a not in real.neighbors(b)), None)
