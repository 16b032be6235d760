"""The word graph: words are joined when they differ in exactly one position."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, partial
from itertools import groupby
from math import comb
from os import PathLike
from typing import TYPE_CHECKING

from ..errors import NoLadder, UnknownWord, WeaverError, language_of, translated, translates_errors
from ..texts import listing, phrase
from . import paths
from .adjacency import Adjacency, buckets
from .entries import CleanWords, clean_and_warn
from .spelling import BUNDLED_LENGTHS, capitals, differences, excerpt, normalise, read_bundled

if TYPE_CHECKING:
    import networkx


class WordGraph:
    """An immutable word list, with fast queries for ladders between its words.

    Entries are trimmed, lower-cased and normalised. Those with anything but letters end up in ``skipped``,
    with a warning. The words may be of several lengths; a ladder keeps to one. A question about a ladder
    raises UnknownWord or NoLadder if there is none.

    Args:
        words: The words of your own list. ``WordGraph.load`` gives a bundled one.

    Example:
        >>> WordGraph(["cold", "cord", "card"]).neighbors("cord")
        ('card', 'cold')
    """

    def __init__(self, words: Iterable[str]) -> None:
        cleaned = words if isinstance(words, CleanWords) else clean_and_warn(words)
        self._words, self._skipped = cleaned.words, cleaned.skipped
        self._common, self._name = cleaned.common, cleaned.name
        self._by_length = {length: list(same) for length, same in groupby(sorted(cleaned, key=len), len)}
        self._adjacencies: dict[int, Adjacency] = {}
        self._neighbors: dict[str, tuple[str, ...]] = {}

    @staticmethod
    def load(name: str = "da", length: int = 4) -> "WordGraph":
        """Return a bundled list.

        Args:
            name: "da" or "en".
            length: The number of letters, from 3 to 6.

        Example:
            >>> "synd" in WordGraph.load("da", 4)
            True
        """
        if not isinstance(name, str):
            raise WeaverError(phrase("errors.no_such_list", name=excerpt(repr(name))))
        if type(length) is not int or length not in BUNDLED_LENGTHS:
            error = WeaverError(phrase("errors.no_such_length", length=excerpt(repr(length))))
            raise translated(error, language_of(name))
        return _load(name, length)

    @staticmethod
    def from_file(
        path: str | PathLike[str],
        length: int | None = None,
        *,
        column: str | int | None = None,
        encoding: str | None = None,
        header: bool | None = None,
    ) -> "WordGraph":
        """Read a list with one word a line, words between commas, or a column of a CSV or TSV table.

        The form is worked out from the file. Where it is ambiguous, the error asks for one of the options.

        Args:
            path: The file.
            length: Keep only the words with this many letters.
            column: The column that holds the words: its heading, its number from 1, or "all".
            encoding: Such as "utf-8" or "cp1252".
            header: Whether the first row is a heading.

        Example:
            >>> from pathlib import Path
            >>> _ = Path("words.txt").write_text("cat\\ncot\\nhorse\\n", encoding="utf-8")
            >>> list(WordGraph.from_file("words.txt", length=3))
            ['cat', 'cot']
        """
        from .files import Options, read_words  # only own lists pay for importing it

        return WordGraph(read_words(path, Options(length, column, encoding, header)))

    @property
    def name(self) -> str:
        """What keys the list's links and saves: "da", "en", or 8 hex digits made from the words alone."""
        if self._name is None:
            from hashlib import sha256  # slow to import, and bundled lists never need it

            self._name = sha256("\n".join(self._words).encode()).hexdigest()[:8]
        return self._name

    @property
    def common(self) -> frozenset[str]:
        """The words that an ordinary adult knows. In a user's own list, all of them."""
        if self._common is None:
            self._common = frozenset(self._words)
        return self._common

    @property
    def skipped(self) -> tuple[str, ...]:
        """The entries left out for holding something other than letters, as they were written."""
        return self._skipped

    @property
    def edge_count(self) -> int:
        """The number of pairs of neighbours."""
        return self._edge_count

    @cached_property
    def _edge_count(self) -> int:
        return sum(comb(len(bucket), 2) for words in self._by_length.values() for bucket in buckets(words))

    def __len__(self) -> int:
        return len(self._words)

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._holds(normalise(word))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, WordGraph) and (self.name, self._words) == (other.name, other._words)

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        shortest, longest = min(self._by_length), max(self._by_length)
        letters = _counted(longest, "letter") if shortest == longest else f"{shortest} to {longest} letters"
        size = _counted(len(self), "word")
        return f"<WordGraph {self.name}: {size} of {letters}, {len(self._skipped):,} skipped>"

    def neighbors(self, word: str) -> tuple[str, ...]:
        """Return the words one move away, in code-point order.

        Args:
            word: A word of the list.

        Example:
            >>> WordGraph(["cold", "cord", "card"]).neighbors("cold")
            ('cord',)
        """
        try:
            return self._neighbors[word]  # searches ask for the same words again and again
        except (KeyError, TypeError):
            pass
        rows, number = self._find(word)
        found = self._neighbors[rows.words[number]] = _spelled(rows, rows[number])
        return found

    @translates_errors
    def cost(self, a: str, b: str) -> int:
        """Return the cost of a move, which is 1, so that a search written for any graph runs here too.

        Args:
            a: The word to move from.
            b: One of its neighbours.

        Example:
            >>> WordGraph.load("en", 4).cost("cold", "cord")
            1
        """
        neighbors = self.neighbors(a)
        if b not in neighbors and self._spelling(b) not in neighbors:
            raise WeaverError(phrase("errors.not_neighbours", a=capitals(a), b=capitals(b)))
        return 1

    def heuristic(self, word: str, goal: str) -> int:
        """Return the number of tiles that are not yet green: no ladder to the goal has fewer moves.

        Args:
            word: A word of the list.
            goal: The word to reach. If its length differs, there is no ladder, and the estimate is 0.

        Example:
            >>> WordGraph.load("en", 4).heuristic("cold", "warm")
            4
        """
        word, goal = self._spelling(word), self._spelling(goal)
        return len(differences(word, goal)) if len(word) == len(goal) else 0

    def distance(self, start: str, goal: str) -> int:
        """Return the number of moves in a shortest ladder.

        Args:
            start: A word of the list.
            goal: Another word of the same length.

        Example:
            >>> WordGraph.load("da", 4).distance("synd", "vagt")
            4
        """
        moves = paths.distance(*self._find_pair(start, goal))
        if moves is None:
            raise self._no_ladder(start, goal)
        return moves

    def distances(self, word: str) -> dict[str, int]:
        """Return the moves from a word to every word it can reach, nearest first.

        Args:
            word: A word of the list.

        Example:
            >>> WordGraph(["cold", "cord", "card", "quiz"]).distances("cold")
            {'cold': 0, 'cord': 1, 'card': 2}
        """
        rows, start = self._find(word)
        words, layers = rows.words, paths.bfs_layers(rows, start)
        return {words[number]: moves for moves, layer in enumerate(layers) for number in layer}

    def shortest_ladder(self, start: str, goal: str) -> tuple[str, ...]:
        """Return the shortest ladder with the fewest uncommon words; of those, the first in sort order.

        Args:
            start: A word of the list.
            goal: Another word of the same length.

        Example:
            >>> WordGraph.load("da", 4).shortest_ladder("synd", "vagt")
            ('synd', 'sand', 'vand', 'vant', 'vagt')
        """
        rows, layers = self._path_layers(start, goal)
        words, common = rows.words, self.common
        return _spelled(rows, paths.cheapest_path(rows, layers, lambda number: words[number] not in common))

    def shortest_ladders(self, start: str, goal: str) -> Iterator[tuple[str, ...]]:
        """Return an iterator over every shortest ladder, in sort order. Each is made when it is asked for.

        Args:
            start: A word of the list.
            goal: Another word of the same length.

        Example:
            >>> list(WordGraph(["cat", "cot", "hat", "hot"]).shortest_ladders("cat", "hot"))
            [('cat', 'cot', 'hot'), ('cat', 'hat', 'hot')]
        """
        rows, layers = self._path_layers(start, goal)
        return (_spelled(rows, path) for path in paths.all_paths(rows, layers))

    def count_shortest_ladders(self, start: str, goal: str) -> int:
        """Return how many shortest ladders there are, without listing them.

        Args:
            start: A word of the list.
            goal: Another word of the same length.

        Example:
            >>> WordGraph(["cat", "cot", "hat", "hot"]).count_shortest_ladders("cat", "hot")
            2
        """
        return paths.count_paths(*self._path_layers(start, goal))

    def components(self) -> list[frozenset[str]]:
        """Return the groups of words that can reach each other, largest first.

        Example:
            >>> [sorted(group) for group in WordGraph(["cold", "cord", "quiz"]).components()]
            [['cold', 'cord'], ['quiz']]
        """
        groups = [
            frozenset(_spelled(rows, group))
            for rows in map(self._adjacency, self._by_length)
            for group in paths.components(rows)
        ]
        return sorted(groups, key=len, reverse=True)

    def diameter(self) -> int:
        """Return the longest finite distance between two words.

        Example:
            >>> WordGraph(["cold", "cord", "card", "quiz"]).diameter()
            2
        """
        return max(paths.diameter(rows) for rows in map(self._adjacency, self._by_length))

    @translates_errors
    def to_networkx(self) -> "networkx.Graph[str]":
        """Return a copy as a networkx graph.

        Example:
            >>> list(WordGraph(["cold", "cord", "quiz"]).to_networkx().edges)
            [('cold', 'cord')]
        """
        try:
            import networkx
        except ImportError:
            raise WeaverError(phrase("errors.needs_networkx")) from None
        neighbours: dict[str, Iterable[str]] = {word: self.neighbors(word) for word in self}
        return networkx.Graph(neighbours)

    @property
    def _language(self) -> str:
        return language_of(self._name)

    def _adjacency(self, length: int) -> Adjacency:
        """Each length is a graph of its own, so a whole dictionary costs only the lengths in use."""
        if length not in self._adjacencies:
            self._adjacencies[length] = Adjacency(self._by_length[length])
        return self._adjacencies[length]

    def _holds(self, word: str) -> bool:
        return len(word) in self._by_length and word in self._adjacency(len(word)).numbers

    @translates_errors
    def _find(self, word: str) -> tuple[Adjacency, int]:
        word = normalise(word)
        if not self._holds(word):
            raise unknown_word(self, word)
        rows = self._adjacencies[len(word)]
        return rows, rows.numbers[word]

    def _spelling(self, word: str) -> str:
        rows, number = self._find(word)
        return rows.words[number]

    def _find_pair(self, start: str, goal: str) -> tuple[Adjacency, int, int]:
        (rows, first), (other_rows, last) = self._find(start), self._find(goal)
        if len(rows.words[0]) != len(other_rows.words[0]):
            raise self._no_ladder(start, goal)
        return rows, first, last

    def _path_layers(self, start: str, goal: str) -> tuple[Adjacency, paths.PathLayers]:
        rows, first, last = self._find_pair(start, goal)
        layers = paths.path_layers(rows, first, last)
        if layers is None:
            raise self._no_ladder(start, goal)
        return rows, layers

    def _no_ladder(self, start: str, goal: str) -> NoLadder:
        start, goal = normalise(start), normalise(goal)
        ends = {"start": capitals(start), "target": capitals(goal)}
        if len(start) != len(goal):
            reason = phrase("errors.unequal_lengths", **ends)
        elif alone := [word for word in (start, goal) if not self.neighbors(word)]:
            reason = phrase("errors.no_neighbour", word=capitals(alone[0]), **ends)
        else:
            reason = phrase("errors.no_ladder", **ends)
        return translated(NoLadder(reason), self._language)


def unknown_word(graph: WordGraph, word: str) -> UnknownWord:
    """Return the error for a word that a graph lacks. It may be a fine word, only of another length."""
    shown, lengths = capitals(excerpt(word)), sorted(graph._by_length)
    if word.isalpha() and len(word) not in lengths:
        length = partial(listing, items=lengths)
        return UnknownWord(phrase("errors.other_length", word=shown, n=len(word), length=length))
    return UnknownWord(phrase("errors.not_a_word", word=shown))


def _spelled(rows: Adjacency, numbers: Iterable[int]) -> tuple[str, ...]:
    return tuple(map(rows.words.__getitem__, numbers))


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


@cache
def _load(name: str, length: int) -> WordGraph:
    words, common = (read_bundled(name, tier, length) for tier in ("words", "common"))
    return WordGraph(CleanWords(sorted(words), common=frozenset(common), name=name))


def graph_for(words: "str | WordGraph", length: int) -> WordGraph:
    """Return the graph that a ``words=`` argument means for words of one length."""
    if isinstance(words, WordGraph):
        return words
    if not isinstance(words, str):
        raise WeaverError(phrase("errors.not_words", given=excerpt(repr(words))))
    return WordGraph.load(words, length)


def including(graph: WordGraph, words: Iterable[str]) -> WordGraph:
    """Return the same list with some words put back, for a game saved before they left it."""
    missing = {word for word in words if word not in graph}
    if not missing:
        return graph
    return WordGraph(CleanWords(sorted([*graph, *missing]), graph.skipped, graph.common, graph.name))
