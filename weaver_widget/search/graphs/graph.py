"""A graph of any nodes, with a cost on each edge and a heuristic."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from html import escape
from typing import Any

from ...errors import UnknownWord, WeaverError, language_of, translated, translates_errors
from ...rules.pictures.svg import image
from ...texts import phrase, say
from ...words.graph import WordGraph, unknown_word
from ...words.lists import interface_language
from ...words.spelling import capitals, normalise
from .content import Content
from .edges import Cells, read_edges, read_heuristic, read_positions
from .nodes import EdgeCost, Heuristic, Node, Point, can_be_node, checked_cost, checked_h, hamming, quoted
from .pictures import picture_of


class Graph:
    """A graph of your own, such as a road map, for the searches to run on. It displays as its picture.

    A node is anything hashable but None. The graph is a copy of what it was made from, and never changes.

    Args:
        edges: ``{"S": {"A": 2}}`` with costs, ``{"S": ["A"]}`` where each edge costs 1, a networkx graph or
            a WordGraph.
        directed: Whether a dict's edges go one way only.
        cost: A function ``(a, b)`` that replaces the edges' own costs.
        heuristic: A function ``(node, goal)``, or ``{node: number}`` for one goal.
        positions: ``{node: (x, y)}``, in any unit and with y upwards. The graph is drawn at them.
        language: "da" or "en", for its picture and its errors, and for calls on it that name no language.
            By default that of its words, or else English.

    Example:
        >>> from weaver_widget.search import astar
        >>> graph = Graph({"S": {"A": 1, "G": 5}, "A": {"G": 2}}, heuristic={"S": 3, "A": 2, "G": 0})
        >>> astar(graph, "S", "G")
        ('S', 'A', 'G')
    """

    @translates_errors
    def __init__(
        self,
        edges: Any,
        *,
        directed: bool = False,
        cost: EdgeCost | None = None,
        heuristic: Heuristic | Mapping[Node, float] | None = None,
        positions: Mapping[Node, Iterable[float]] | None = None,
        language: str | None = None,
    ) -> None:
        self._chosen_language = None if language is None else interface_language(language, "en")
        self._words = edges if isinstance(edges, WordGraph) else None
        self._edges = read_edges(edges, directed)
        if not self._edges:
            raise WeaverError(phrase("graphs.edges.empty"))
        if cost is not None:
            if not callable(cost):
                raise WeaverError(phrase("graphs.option.cost", value=quoted(cost)))
            for a, row in self._edges.items():
                row.update({b: checked_cost(cost(a, b), a, b) for b in row})
        self._positions = None if positions is None else read_positions(positions, self._edges, self._node)
        self._ends: tuple[Node, Node] | None = None  # the start and goal of a whiteboard or a grid
        self._cells: Cells | None = None
        self._goals: tuple[Node, ...] | None = None  # those that a table of h can be for: where it is 0
        self._h_table: dict[Node, float] = {}
        self._heuristic: Heuristic | None = None
        if callable(heuristic):
            self._heuristic = heuristic
        elif heuristic is not None:
            table = self._h_table = read_heuristic(heuristic, self._edges, self._node)
            self._heuristic = lambda node, goal: table[node]
            self._goals = tuple(node for node in self if table[node] == 0) or None
        elif self._words:
            # A letter to change takes a move, so this never overestimates, however cheap a move is.
            least = min([1, *(price for row in self._edges.values() for price in row.values())])
            self._heuristic = lambda word, goal: least * hamming(word, goal) if len(word) == len(goal) else 0

    def neighbors(self, node: Node) -> tuple[Node, ...]:
        """Return the nodes one edge away, in the order they were given.

        Args:
            node: A node of the graph.

        Example:
            >>> Graph({"S": ["B", "A"]}).neighbors("S")
            ('B', 'A')
        """
        return tuple(self._edges[self._node(node)])

    def cost(self, a: Node, b: Node) -> float:
        """Return the cost of the edge from a to b.

        Args:
            a: The node that the edge leaves.
            b: One of its neighbours.

        Example:
            >>> Graph({"S": {"A": 2}}).cost("S", "A")
            2
        """
        row, b = self._edges[self._node(a)], self._node(b)
        if b not in row:
            raise self._error(WeaverError(phrase("graphs.no_edge", a=quoted(a), b=quoted(b))))
        return row[b]

    def heuristic(self, node: Node, goal: Node) -> float:
        """Return the estimated cost from a node to the goal, or 0 if the graph has no heuristic.

        Args:
            node: Where the path would begin.
            goal: Where it would end.

        Example:
            >>> Graph({"S": ["G"]}, heuristic={"S": 1, "G": 0}).heuristic("S", "G")
            1
        """
        node, goal = self._node(node), self._node(goal)
        if self._goals and goal not in self._goals:
            reason = phrase("graphs.other_goal", own=quoted(self._goals[-1]), goal=quoted(goal))
            raise self._error(WeaverError(reason))
        return checked_h(self._heuristic(node, goal), node) if self._heuristic else 0

    @property
    @translates_errors
    def svg(self) -> str:
        """The whole graph as an SVG file, with its costs, and each node's h where the goal is known.

        Example:
            >>> Graph({"S": ["G"]}).svg[:4]
            '<svg'
        """
        labels = {node: capitals(node) if self._words else str(node) for node in self}
        h, roles = self._h_table, {}
        if self._ends:
            start, goal = self._ends
            h, roles = {node: self.heuristic(node, goal) for node in self}, {start: "start", goal: "goal"}
        content = Content(self._edges, labels, h, roles, self._language, self._positions, self._cells)
        says_costs = self._ends and not self._cells and content.all_cost_one
        return picture_of(content).svg(caption=say(self._language, "graphs.unit_costs") if says_costs else "")

    @property
    def _language(self) -> str:
        return self._chosen_language or language_of(self._words)

    def _repr_html_(self) -> str:
        try:
            return image(self.svg, repr(self))
        except WeaverError as error:
            return f"<div>{escape(f'{self!r} {error}')}</div>"

    def __len__(self) -> int:
        return len(self._edges)

    def __iter__(self) -> Iterator[Node]:
        return iter(self._edges)

    def __contains__(self, node: object) -> bool:
        return can_be_node(node) and (node in self._edges or self._spelled(node) in self._edges)

    def __repr__(self) -> str:
        return f"<Graph of {len(self):,} node{'s' * (len(self) != 1)}>"

    def _error(self, error: WeaverError) -> WeaverError:
        # Not translates_errors: its extra call would slow every search's inner loop.
        return translated(error, self._language)

    def _spelled(self, node: Node) -> Node:
        return normalise(node) if self._words and isinstance(node, str) else node

    def _node(self, node: Node) -> Node:
        """Return a node as the graph spells it, or raise UnknownWord."""
        if type(node) is str and node in self._edges:  # searches ask this millions of times
            return node
        if node not in self:
            raise self._error(unknown(node, self._words))
        return node if node in self._edges else self._spelled(node)


def unknown(node: object, words: WordGraph | None) -> UnknownWord:
    if words is not None and isinstance(node, str):
        return unknown_word(words, node)
    return UnknownWord(phrase("graphs.not_a_node", node=quoted(node)))


def whiteboard_graph(
    words: WordGraph, chosen: Iterable[str], start: str, goal: str, cost: EdgeCost | None = None
) -> Graph:
    """Return a part of a word list as a graph whose picture shows a start, a goal and each word's h."""
    inside = {start: None, **dict.fromkeys(sorted(chosen))}
    edges = {word: [other for other in words.neighbors(word) if other in inside] for word in inside}
    graph = Graph(edges, cost=cost, heuristic=hamming)
    graph._words, graph._ends = words, (start, goal)
    return graph


def in_language(graph: Graph, language: str | None) -> Graph:
    """Return the same graph with its picture and errors in a language, if one is given."""
    same = copy(graph)
    same._chosen_language = None if language is None else interface_language(language, "en")
    return same


# For problem.py. These are not methods, so that users see only neighbors, cost, heuristic and svg on a Graph.
def own_positions(graph: Graph) -> dict[Node, Point] | None:
    return graph._positions


def own_cells(graph: Graph) -> Cells | None:
    return graph._cells


def own_words(graph: Graph) -> WordGraph | None:
    return graph._words


def own_goals(graph: Graph) -> tuple[Node, ...] | None:
    return graph._goals


def has_own_heuristic(graph: Graph) -> bool:
    return graph._heuristic is not None
