"""A puzzle: two words and the list that joins them."""

from dataclasses import dataclass, field
from datetime import date
from operator import index
from random import Random
from typing import SupportsIndex

from ..errors import WeaverError, translates_errors
from ..texts import phrase
from ..words.graph import WordGraph, graph_for
from ..words.lists import Words, linked_list, list_name, playable_lengths
from ..words.spelling import capitals, excerpt, normalise
from .daily import as_date, scheduled
from .generate import exact_pair, random_pair
from .links import Code, find_code


@dataclass(frozen=True, init=False, repr=False)
class Puzzle:
    """A start and a target that a ladder joins. Puzzles with the same code are equal.

    Args:
        start: The word to start from.
        target: The word to reach, of the same length.
        words: "da", "en" or a WordGraph.

    Attributes:
        code: The list's name and the two words, as a link holds them.
        solution: A shortest ladder, with as few uncommon words as possible.
        graph: The WordGraph that the puzzle is played on.

    Raises:
        UnknownWord: If a word is not in the list.
        NoLadder: If no ladder joins the words.

    Example:
        >>> puzzle = Puzzle("synd", "vagt")
        >>> puzzle.code, puzzle.optimal
        ('da-synd-vagt', 4)
        >>> puzzle.solution
        ('synd', 'sand', 'vand', 'vant', 'vagt')
    """

    code: str
    solution: tuple[str, ...] = field(compare=False)
    graph: WordGraph = field(compare=False)

    @translates_errors
    def __init__(
        self, start: str, target: str, words: Words = "da", *, _solution: tuple[str, ...] = ()
    ) -> None:
        start, target = normalise(start), normalise(target)
        if len(start) != len(target):
            raise WeaverError(
                phrase(
                    "errors.unequal_lengths", start=capitals(excerpt(start)), target=capitals(excerpt(target))
                )
            )
        graph = graph_for(words, len(start))
        solution = _solution or graph.shortest_ladder(start, target)
        if start == target:
            raise WeaverError(phrase("errors.same_word", word=capitals(start)))
        code = str(Code(graph.name, start, target))
        vars(self).update(code=code, solution=solution, graph=graph)

    @property
    def start(self) -> str:
        """The word to start from."""
        return self.solution[0]

    @property
    def target(self) -> str:
        """The word to reach."""
        return self.solution[-1]

    @property
    def optimal(self) -> int:
        """The moves in a shortest ladder."""
        return len(self.solution) - 1

    @classmethod
    @translates_errors
    def daily(cls, day: date, length: int = 4, words: Words = "da") -> "Puzzle":
        """Return a date's daily puzzle.

        Args:
            day: The date.
            length: The number of letters, 4 or 5.
            words: "da" or "en". A list of your own has no daily puzzle.

        Example:
            >>> from datetime import date
            >>> Puzzle.daily(date(2026, 12, 29))
            Puzzle('sans', 'fest', words='da')
        """
        name = list_name(words)
        return cls(*scheduled(name, length, as_date(day)), words=name)

    @classmethod
    @translates_errors
    def random(
        cls,
        length: int | None = None,
        words: Words = "da",
        seed: int | str | None = None,
        *,
        moves: int | None = None,
    ) -> "Puzzle":
        """Return a random puzzle between well-known words.

        Args:
            length: The number of letters. By default 4, or a length that a list of your own has.
            words: "da", "en" or a WordGraph.
            seed: A number or a text. On the same list, the same seed gives the same puzzle.
            moves: The length of a shortest ladder. By default 4 to 7, by common words.

        Example:
            >>> puzzle = Puzzle.random(5, "en", seed=1, moves=6)
            >>> len(puzzle.start), puzzle.optimal
            (5, 6)
        """
        if not isinstance(seed, int | float | str | bytes | None):
            raise WeaverError(phrase("rules.seed", kind=type(seed).__name__))
        if moves is not None and (
            isinstance(moves, bool) or not isinstance(moves, SupportsIndex) or index(moves) < 1
        ):
            raise WeaverError(phrase("rules.moves", value=excerpt(repr(moves))))
        length = playable_lengths(words)[0] if length is None else length
        graph = graph_for(words, length)
        if moves is None:
            return cls(*random_pair(graph, length, Random(seed)), words=graph)
        return cls(*exact_pair(graph, length, Random(seed), index(moves)), words=graph)

    @classmethod
    def from_link(cls, text: str, words: Words | None = None) -> "Puzzle":
        """Return the puzzle in a code, a link or a shared result.

        Args:
            text: The code or the link, or a text that holds one.
            words: The word list, needed only if the puzzle is on a list of the sender's own.

        Example:
            >>> Puzzle.from_link("Try https://school.example/?puzzle=en-cold-warm")
            Puzzle('cold', 'warm', words='en')
        """
        return cls(*_read_link(text, words))

    def __repr__(self) -> str:
        return f"Puzzle({self.start!r}, {self.target!r}, words={self.graph.name!r})"


@translates_errors
def _read_link(text: str, words: Words | None) -> tuple[str, str, Words]:
    """Return a link's start, target and list. Until the list is known, errors follow ``words``."""
    code = find_code(text)
    return code.start, code.target, linked_list(code.name, words)


def as_played(graph: WordGraph, solution: tuple[str, ...]) -> Puzzle:
    """Return a saved puzzle with the optimum it was played against, whatever the list says today."""
    return Puzzle(solution[0], solution[-1], graph, _solution=solution)
