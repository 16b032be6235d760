"""The word graph: words are joined when they differ in exactly one position."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import TYPE_CHECKING

from .errors import NoLadder, UnknownWord, WeaverError
from .words import capitals, excerpt, normalise, read_bundled

if TYPE_CHECKING:
    import networkx


class WordGraph:
    """An immutable word list, with fast queries for ladders between its words."""

    def __init__(self, words: Iterable[str]) -> None:
        listed = sorted({word for word in map(normalise, words) if word.isalpha()})
        self._fill(listed, listed, hashlib.sha256("\n".join(listed).encode()).hexdigest()[:8])

    def _fill(self, words: list[str], common: Iterable[str], name: str) -> None:
        self._words = words
        self._ids = {word: number for number, word in enumerate(words)}
        self.common = frozenset(common)
        self.name = name

    @staticmethod
    def load(name: str = "da", length: int = 4) -> "WordGraph":
        """Return the bundled list "da" or "en" at one length."""
        return _load(name, length)

    def __len__(self) -> int:
        return len(self._words)

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and normalise(word) in self._ids

    @cached_property
    def _adjacency(self) -> list[list[int]]:
        buckets = defaultdict(list)
        for number, word in enumerate(self._words):
            for position in range(len(word)):
                buckets[word[:position], word[position + 1 :]].append(number)
        adjacency: list[list[int]] = [[] for _ in self._words]
        for bucket in buckets.values():
            for number in bucket:
                adjacency[number] += [other for other in bucket if other != number]
        return [sorted(row) for row in adjacency]

    @property
    def edge_count(self) -> int:
        return sum(map(len, self._adjacency)) // 2

    def _id(self, word: str) -> int:
        word = normalise(word)
        if word not in self._ids:
            raise UnknownWord._of("not_a_word", word=capitals(excerpt(word)))
        return self._ids[word]

    def neighbors(self, word: str) -> tuple[str, ...]:
        """Return the words one move away, in code-point order."""
        return tuple(self._words[other] for other in self._adjacency[self._id(word)])

    def distances(self, word: str) -> dict[str, int]:
        """Return the moves from a word to every word it can reach, nearest first."""
        queue = [self._id(word)]
        moves = {queue[0]: 0}
        for number in queue:
            for other in self._adjacency[number]:
                if other not in moves:
                    moves[other] = moves[number] + 1
                    queue.append(other)
        return {self._words[number]: count for number, count in moves.items()}

    def _onward(self, start: str, goal: str) -> dict[str, list[str]]:
        start, goal = self._words[self._id(start)], self._words[self._id(goal)]
        left = self.distances(goal)
        if start not in left:
            ends = {"start": capitals(start), "target": capitals(goal)}
            if len(start) != len(goal):
                raise NoLadder._of("unequal_lengths", **ends)
            for word in (start, goal):
                if not self.neighbors(word):
                    raise NoLadder._of("no_neighbour", word=capitals(word), **ends)
            raise NoLadder._of("no_ladder", **ends)
        onward: dict[str, list[str]] = {}
        queue = [start]
        for word in queue:
            if word not in onward:
                onward[word] = [other for other in self.neighbors(word) if left[other] < left[word]]
                queue += onward[word]
        return onward

    def distance(self, start: str, goal: str) -> int:
        """Return the moves in a shortest ladder."""
        return len(self.shortest_ladder(start, goal)) - 1

    def shortest_ladder(self, start: str, goal: str) -> tuple[str, ...]:
        """Return the shortest ladder with the fewest uncommon words; of those, the first in sort order."""
        best: dict[str, tuple[int, tuple[str, ...]]] = {}
        for word, onward in reversed(self._onward(start, goal).items()):
            uncommon, rest = min((best[other] for other in onward), default=(0, ()))
            best[word] = (uncommon + (word not in self.common), (word, *rest))
        return best[normalise(start)][1]

    def shortest_ladders(self, start: str, goal: str) -> Iterator[tuple[str, ...]]:
        """Yield every shortest ladder, one at a time."""
        onward = self._onward(start, goal)
        stack = [(normalise(start),)]
        while stack:
            ladder = stack.pop()
            if not onward[ladder[-1]]:
                yield ladder
            stack += [(*ladder, word) for word in reversed(onward[ladder[-1]])]

    def count_shortest_ladders(self, start: str, goal: str) -> int:
        """Return how many shortest ladders there are, without listing them."""
        count: dict[str, int] = {}
        for word, onward in reversed(self._onward(start, goal).items()):
            count[word] = sum(count[other] for other in onward) or 1
        return count[normalise(start)]

    def components(self) -> list[frozenset[str]]:
        """Return the groups of words that can reach each other, largest first."""
        seen: set[str] = set()
        groups = []
        for word in self:
            if word not in seen:
                groups.append(frozenset(self.distances(word)))
                seen |= groups[-1]
        return sorted(groups, key=len, reverse=True)

    def diameter(self) -> int:
        """Return the longest finite distance between two words."""
        return max(max(self.distances(word).values()) for word in self)

    def to_networkx(self) -> "networkx.Graph[str]":
        """Return a copy as a networkx graph."""
        import networkx

        return networkx.Graph({word: self.neighbors(word) for word in self})


@cache
def _load(name: str, length: int) -> WordGraph:
    graph = WordGraph.__new__(WordGraph)
    graph._fill(read_bundled(name, "words", length), read_bundled(name, "common", length), name)
    return graph


def graph_for(words: "str | WordGraph", length: int) -> WordGraph:
    """Return the graph that a ``words=`` argument means for words of one length."""
    if isinstance(words, WordGraph):
        return words
    if not isinstance(words, str):
        raise WeaverError(f"words= takes 'da', 'en' or a WordGraph, not {type(words).__name__}.")
    return WordGraph.load(words, length)


def including(graph: WordGraph, words: Iterable[str]) -> WordGraph:
    """Return the same list with some words put back, for a game saved before they left it."""
    missing = {word for word in words if word not in graph}
    if not missing:
        return graph
    wider = WordGraph.__new__(WordGraph)
    wider._fill(sorted({*graph, *missing}), graph.common, graph.name)
    return wider
