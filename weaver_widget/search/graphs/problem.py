"""All that Weaver needs to know about a graph. This is the one place that asks what kind of graph it is."""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ...errors import WeaverError, language_of
from ...texts import phrase
from ...words.graph import WordGraph
from ...words.spelling import capitals, normalise
from .access import find_one_way_edge, unwrapped
from .edges import Cells, is_networkx
from .graph import Graph, has_own_heuristic, own_cells, own_goals, own_positions, own_words, unknown
from .nodes import AnyGraph, EdgeCost, Heuristic, Node, Point, can_be_node, checked_cost, hamming, quoted

UNCOMMON_COST = 5


def unit_cost(a: Node, b: Node) -> float:
    return 1


def no_estimate(node: Node, goal: Node) -> float:
    return 0


@dataclass(frozen=True, eq=False)
class Problem:
    """A graph to search, with its costs, its heuristic and the way its nodes are written."""

    graph: Any  # the user's own object: asking it for neighbours counts as no expansion
    cost: EdgeCost
    dijkstra_cost: EdgeCost  # on a plain word list an uncommon word costs more, or Dijkstra would be BFS
    heuristic: Heuristic
    label: Callable[[Node], str]
    language: str  # of a call that names none
    words: WordGraph | None = None  # the list that the nodes are words of, if they are words
    is_word_list: bool = False  # whether the graph is that whole list, and so has its fast queries
    goals: tuple[Node, ...] | None = None  # the only goals that a table of h is for; None if any will do
    positions: Mapping[Node, Point] | None = None
    cells: Cells | None = None  # if the graph is a grid

    @property
    def has_heuristic(self) -> bool:
        return self.heuristic is not no_estimate

    def holds(self, node: object) -> bool:
        """Tell whether a node is in the graph. A graph that cannot say is taken to hold anything."""
        can_say = isinstance(self.graph, Container | Iterable)
        return can_be_node(node) and (not can_say or node in self.graph)

    def node(self, node: Node) -> Node:
        """Return a user's node as the graph spells it, or raise UnknownWord."""
        if self.words is not None:
            node = normalise(node)
        if not self.holds(node):
            raise unknown(node, self.words)
        return node

    def one_way_edge(self, *roots: Node) -> tuple[Node, Node] | None:
        """Return an edge with no way back, if there is one. A move between words always has one."""
        return None if self.words is not None else find_one_way_edge(self.graph, *roots)

    def with_cost(self, cost: EdgeCost | None) -> "Problem":
        """Return the problem with other costs, if any are given."""
        return self if cost is None else replace(self, cost=cost, dijkstra_cost=cost)


def problem_for(graph: AnyGraph) -> Problem:
    """Describe a WordGraph, a Graph, a networkx graph or any other object with ``neighbors``."""
    if isinstance(graph, type) or not callable(getattr(graph, "neighbors", None)):
        raise WeaverError(phrase("errors.not_a_graph", given=quoted(graph)))
    real = unwrapped(graph)
    if isinstance(real, Graph):
        return _graph_problem(real)
    # Not isinstance: users count expansions with a wrapper that passes everything on to a WordGraph.
    if callable(getattr(real, "count_shortest_ladders", None)):
        return _word_problem(real)
    # A Graph reads every weight at once: a search might end before it meets the negative one.
    cost = Graph(real).cost if is_networkx(real) and len(real) else _own_cost(real)
    heuristic = getattr(real, "heuristic", None)
    return Problem(real, cost, cost, heuristic if callable(heuristic) else no_estimate, str, "en")


def _graph_problem(graph: Graph) -> Problem:
    words = own_words(graph)
    cost = graph.cost if type(graph) is Graph else _own_cost(graph)  # a Graph checked its own when made
    return Problem(
        graph,
        cost,
        dijkstra_cost=cost,
        heuristic=graph.heuristic if has_own_heuristic(graph) else no_estimate,
        label=str if words is None else _word_label,
        language=language_of(graph),
        words=words,
        goals=own_goals(graph),
        positions=own_positions(graph),
        cells=own_cells(graph),
    )


def _word_problem(words: WordGraph) -> Problem:
    # WordGraph's own two methods check their arguments, which a search's inner loop can do without.
    has_costs = _overrides(words, "cost")
    cost = _own_cost(words) if has_costs else unit_cost
    return Problem(
        words,
        cost,
        dijkstra_cost=cost if has_costs else partial(_cost_by_commonness, words),
        heuristic=words.heuristic if _overrides(words, "heuristic") else hamming,
        label=_word_label,
        language=language_of(words),
        words=words,
        is_word_list=True,
    )


def _overrides(words: WordGraph, name: str) -> bool:
    method = getattr(words, name, None)
    return method is not None and getattr(method, "__func__", None) is not getattr(WordGraph, name)


def _own_cost(graph: Any) -> EdgeCost:
    if not callable(getattr(graph, "cost", None)):
        return unit_cost
    return lambda a, b: checked_cost(graph.cost(a, b), a, b)


def _cost_by_commonness(words: WordGraph, word: str, after: str) -> float:
    return 1 if after in words.common else UNCOMMON_COST


def _word_label(word: Node) -> str:
    return capitals(str(word))
