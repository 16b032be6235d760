"""Graphs of ten words, for doing a search by hand.

Each has a shortest ladder of four moves, whose first move leads to a word three letters from the goal, and
a longer ladder whose words are all nearer than that. So greedy search takes the longer one, however it
breaks its ties.
"""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import NamedTuple

from ..errors import WeaverError, translates_errors
from ..texts import phrase
from ..words.graph import WordGraph, graph_for
from ..words.lists import Words
from ..words.spelling import normalise
from .algorithms import astar, bfs, dfs, greedy, hamming
from .graphs.cheapest import cheapest
from .graphs.graph import Graph, in_language, whiteboard_graph
from .graphs.nodes import quoted

# Homework must be equally hard for everyone, so all of these hold for every seed.
_WORDS = 10
_MOVES = 4
_EDGES = range(11, 14)
_EXPANDED = {bfs: range(8, 10), dfs: range(5, 8), greedy: range(5, 7), astar: range(6, 8)}
_EXPANDED_IN_ALL = range(25, 28)
_HIGHEST_COST = 9
_EXPANDED_WITH_COSTS = range(6, 10)

_LENGTH = 4
_GOAL_LENGTHS = range(3, 7)  # longer words have few neighbours
_GRAPHS_TRIED = 20_000
_COSTS_TRIED = 2_000  # on each graph

# Random.random is the one method whose numbers Python keeps from version to version, so nothing else is used.
_Random = Callable[[], float]
_Costs = dict[str, dict[str, int]]


class _Question(NamedTuple):
    graph: Graph
    start: str
    goal: str


@translates_errors
def whiteboard(
    seed: int | str | None = None, words: Words = "da", *, costs: bool = False, language: str | None = None
) -> tuple[Graph, str, str]:
    """Make a question to solve by hand: a graph of ten common words, a start and a goal.

    Without costs, the shortest ladder has four moves, greedy search misses it, and bfs, dfs, greedy and
    astar each expand the words in a different order.

    Args:
        seed: A whole number or a text, such as a student's name. The same seed and word list give the
            same graph on every machine. With no seed, each call gives a new graph.
        words: "da", "en" or a WordGraph to take the words from.
        costs: Give each edge a cost from 1 to 9, for A* and Dijkstra. Neither meets a tie, so each has
            just one right answer, and each finds a cheaper route to a word that is already in its frontier.
        language: "da" or "en", for the picture. By default that of the words.

    Returns:
        The graph, the start and the goal. The graph displays as a picture, and ``graph.svg`` is that picture.

    Example:
        >>> from weaver_widget.search import astar, dijkstra
        >>> graph, start, goal = whiteboard("Elev 1", costs=True)
        >>> len(graph)
        10
        >>> astar(graph, start, goal) == dijkstra(graph, start, goal)
        True
    """
    if isinstance(seed, bool) or not isinstance(seed, int | str | None):
        raise WeaverError(phrase("whiteboard.bad_seed", seed=quoted(seed)))
    if not isinstance(costs, bool):
        raise WeaverError(phrase("whiteboard.bad_costs", costs=quoted(costs)))
    word_list = graph_for(words, _LENGTH)
    random = Random(None if seed is None else normalise(str(seed))).random
    for question in filter(_is_fair, _candidates(word_list, random)):
        found = _with_costs(word_list, question, random) if costs else question
        if found:
            return in_language(found.graph, language), found.start, found.goal
    raise WeaverError(phrase("whiteboard.none_found"))


def _candidates(words: WordGraph, random: _Random) -> Iterator[_Question]:
    """Yield random graphs that hold both a short ladder and one that tempts greedy search."""
    goals = sorted(word for word in words.common if len(word) in _GOAL_LENGTHS) or list(words)
    for _ in range(_GRAPHS_TRIED):
        goal = goals[int(random() * len(goals))]
        short = next(_walks(words, random, [goal], goal, [{1}, {2}, {3}, {2, 3}]), None)
        if not short:
            continue
        start = short[-1]
        tempting = next(_walks(words, random, [start], goal, [{1, 2}, {1, 2}, {1, 2}, {1}, {0}]), None)
        if not tempting:
            continue
        chosen = {*short, *tempting}
        while len(chosen) < _WORDS and (more := _shuffled_neighbors(words, random, chosen, chosen)):
            chosen.add(more[0])
        yield _Question(whiteboard_graph(words, chosen, start, goal), start, goal)


def _walks(
    words: WordGraph, random: _Random, walk: list[str], goal: str, distances: list[set[int]]
) -> Iterator[list[str]]:
    """Yield the ways to continue a walk with no short cuts.

    ``distances`` says, for each word to add, by how many letters it may differ from the goal.
    """
    if not distances:
        yield walk
        return
    for word in _shuffled_neighbors(words, random, walk[-1:], walk):
        if hamming(word, goal) in distances[0] and all(hamming(word, past) > 1 for past in walk[:-1]):
            yield from _walks(words, random, [*walk, word], goal, distances[1:])


def _shuffled_neighbors(
    words: WordGraph, random: _Random, around: Iterable[str], taken: Iterable[str]
) -> list[str]:
    near = {other for word in around for other in words.neighbors(word)}.difference(taken)
    return sorted(sorted(near & words.common), key=lambda word: random())


def _is_fair(question: _Question) -> bool:
    """Tell whether a question is as hard as the others, and tells the four searches apart."""
    graph, start, goal = question
    if len(graph) != _WORDS or sum(len(graph.neighbors(word)) for word in graph) // 2 not in _EDGES:
        return False
    # Greedy search keeps within two letters of the goal, so no shortest ladder may. To find out, make any
    # other word cost more than a whole ladder.
    keeping_near = cheapest(graph, start, lambda word, after: 1 if hamming(after, goal) <= 2 else _WORDS)
    if cheapest(graph, start, graph.cost)[goal] != _MOVES or keeping_near[goal] == _MOVES:
        return False
    orders = {search: _expansion_order(search, question) for search in _EXPANDED}
    return (
        len(set(orders.values())) == len(orders)
        and all(len(order) in _EXPANDED[search] for search, order in orders.items())
        and sum(map(len, orders.values())) in _EXPANDED_IN_ALL
    )


class _LoggingGraph:
    """A graph that lists the words whose neighbours are asked for."""

    def __init__(self, graph: Graph) -> None:
        self.__wrapped__ = graph
        self.expanded: list[str] = []

    def neighbors(self, word: str) -> tuple[str, ...]:
        self.expanded.append(word)
        return self.__wrapped__.neighbors(word)


def _expansion_order(search: Callable[..., object], question: _Question) -> tuple[str, ...]:
    graph = _LoggingGraph(question.graph)
    search(graph, question.start, question.goal)
    return tuple(graph.expanded)


def _with_costs(words: WordGraph, question: _Question, random: _Random) -> _Question | None:
    """Try random costs until they make a good question for both Dijkstra and A*, in different orders."""
    graph, start, goal = question
    edges = [(a, b) for a in graph for b in graph.neighbors(a) if a < b]
    heuristics = dict.fromkeys(graph, 0), {word: hamming(word, goal) for word in graph}
    costs: _Costs = {word: {} for word in graph}
    for _ in range(_COSTS_TRIED):
        for a, b in edges:
            costs[a][b] = costs[b][a] = 1 + int(random() * _HIGHEST_COST)
        by_dijkstra, by_astar = (_order_without_ties(costs, start, goal, h) for h in heuristics)
        if by_dijkstra and by_astar and by_dijkstra != by_astar:
            return _Question(
                whiteboard_graph(words, graph, start, goal, lambda a, b: costs[a][b]), start, goal
            )
    return None


def _order_without_ties(costs: _Costs, start: str, goal: str, h: dict[str, int]) -> list[str] | None:
    """Return the order in which the lowest g + h expands words, or None if that makes a poor question.

    It is poor if no route improves, or if there is a tie: between two words in the frontier, or between
    two routes to one word.
    """
    frontier, expanded, improved = {start: 0}, list[str](), False
    while len({g + h[word] for word, g in frontier.items()}) == len(frontier):  # no two have the same f
        word = min(frontier, key=lambda word: frontier[word] + h[word])
        if word == goal:
            return expanded if improved and len(expanded) in _EXPANDED_WITH_COSTS else None
        so_far = frontier.pop(word)
        expanded.append(word)
        new_routes = {other: so_far + cost for other, cost in costs[word].items() if other not in expanded}
        if new_routes.items() & frontier.items():  # two routes of equal cost
            return None
        improved = improved or any(g < frontier.get(other, 0) for other, g in new_routes.items())
        frontier |= {other: min(g, frontier.get(other, g)) for other, g in new_routes.items()}
    return None
