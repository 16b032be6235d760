"""Cutting a graph for the whiteboard out of a word list.

Every one holds a shortest ladder of four moves, whose first word is three letters from the goal, and a longer
one whose words are all nearer than that. So greedy search takes the longer, however it breaks its ties.
"""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from ..errors import WeaverError
from ..texts import phrase
from ..words.graph import WordGraph, graph_for
from ..words.lists import Words
from ..words.spelling import normalise
from .algorithms import astar, bfs, dfs, greedy, hamming
from .graphs.cheapest import cheapest
from .graphs.graph import Graph, posed
from .graphs.nodes import quoted

# Homework must be equally hard for everyone, so all of these hold for every seed.
_WORDS = 10
_MOVES = 4
_EDGES = range(11, 14)
_EXPANDED = {bfs: range(8, 10), dfs: range(5, 8), greedy: range(5, 7), astar: range(6, 8)}
_EXPANDED_IN_ALL = range(25, 28)

_LENGTH = 4
_GOAL_LENGTHS = range(3, 7)  # longer words have few neighbours
_TRIES = 20_000


def whiteboard(seed: int | str | None = None, words: Words = "da") -> tuple[Graph, str, str]:
    """Return a graph of ten common words, a start and a goal, on which the searches all behave differently.

    A seed, such as a student's name, gives the same graph from the same list on every machine.
    """
    if isinstance(seed, bool) or not isinstance(seed, int | str | None):
        raise WeaverError(f"seed= takes a whole number or a text, not {quoted(seed)}.")
    cutter = _Cutter(graph_for(words, _LENGTH), Random(None if seed is None else normalise(str(seed))))
    for _ in range(_TRIES):
        if (question := cutter.cut()) and _is_fair(*question):
            return question
    raise WeaverError(phrase("graphs.no_whiteboard"))


def priced_whiteboard(words: Words) -> tuple[Graph, str, str]:
    """Return a fresh one with costs, on which Dijkstra finds a cheaper way to a word that is waiting."""
    plain, start, goal = whiteboard(words=words)
    chance, edges = Random(), {frozenset((a, b)) for a in plain for b in plain.neighbors(a)}

    def priced(costs: dict[frozenset[str], int]) -> Graph:
        return posed(graph_for(words, _LENGTH), plain, start, goal, lambda a, b: costs[frozenset((a, b))])

    while True:  # there are two ways to the goal, so some costs will do
        graph = priced({edge: chance.randint(1, 9) for edge in edges})
        least = cheapest(graph, start, until=goal)
        for word in least.keys() - {start}:
            finder = min(least.keys() & graph.neighbors(word), key=least.__getitem__)
            if least[finder] + graph.cost(finder, word) > least[word]:
                return graph, start, goal


class _Cutter:
    def __init__(self, words: WordGraph, chance: Random) -> None:
        self.words = words
        self.random = chance.random  # the one method whose numbers Python keeps from version to version
        self.goals = sorted(word for word in words.common if len(word) in _GOAL_LENGTHS) or list(words)

    def cut(self) -> tuple[Graph, str, str] | None:
        goal = self.goals[int(self.random() * len(self.goals))]
        short = next(self.walks([goal], goal, [{1}, {2}, {3}, {2, 3}]), None)
        lure = short and next(self.walks(short[-1:], goal, [{1, 2}, {1, 2}, {1, 2}, {1}, {0}]), None)
        if not short or not lure:
            return None
        chosen = {*short, *lure}
        while len(chosen) < _WORDS and (more := self.around(sorted(chosen), chosen)):
            chosen.add(more[0])
        return posed(self.words, chosen, short[-1], goal), short[-1], goal

    def walks(self, walk: list[str], goal: str, steps: list[set[int]]) -> Iterator[list[str]]:
        """Yield the ways on, with no short cuts, whose words differ from the goal as ``steps`` allows."""
        if not steps:
            yield walk
            return
        for word in self.around(walk[-1:], walk):
            if hamming(word, goal) in steps[0] and all(hamming(word, past) > 1 for past in walk[:-1]):
                yield from self.walks([*walk, word], goal, steps[1:])

    def around(self, words: Iterable[str], taken: Iterable[str]) -> list[str]:
        """Return the common words next to some words, shuffled."""
        near = {other for word in words for other in self.words.neighbors(word)}.difference(taken)
        return sorted(sorted(near & self.words.common), key=lambda word: self.random())


def _is_fair(graph: Graph, start: str, goal: str) -> bool:
    if len(graph) != _WORDS or sum(len(graph.neighbors(word)) for word in graph) // 2 not in _EDGES:
        return False
    # No way of four moves may keep within two letters of the goal, where greedy search stays.
    near = cheapest(graph, start, lambda word, after: 1 if hamming(after, goal) <= 2 else _WORDS)
    if cheapest(graph, start)[goal] != _MOVES or near[goal] == _MOVES:
        return False
    orders = {search: _Spy(graph).order(search, start, goal) for search in _EXPANDED}
    return (
        len(set(orders.values())) == len(orders)
        and all(len(order) in _EXPANDED[search] for search, order in orders.items())
        and sum(map(len, orders.values())) in _EXPANDED_IN_ALL
    )


class _Spy:
    def __init__(self, graph: Graph) -> None:
        self.__wrapped__ = graph
        self.expanded: list[str] = []

    def neighbors(self, word: str) -> tuple[str, ...]:
        self.expanded.append(word)
        return self.__wrapped__.neighbors(word)

    def order(self, search: Callable[..., object], start: str, goal: str) -> tuple[str, ...]:
        search(self, start, goal)
        return tuple(self.expanded)
