"""A puzzle: two words and the list that joins them."""

from dataclasses import dataclass, field
from datetime import date
from operator import index
from random import Random
from typing import SupportsIndex

from ..errors import WeaverError
from ..texts import phrase
from ..words.graph import WordGraph, graph_for
from ..words.lists import Words, linked_list, list_name, playable_lengths
from ..words.spelling import capitals, excerpt, normalise
from .daily import as_date, scheduled
from .generate import exact_pair, random_pair
from .links import Code, find_code


@dataclass(frozen=True, init=False, repr=False)
class Puzzle:
    """A start and a target that a ladder joins. Puzzles with the same code are equal."""

    code: str
    solution: tuple[str, ...] = field(compare=False)
    graph: WordGraph = field(compare=False)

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
        return self.solution[0]

    @property
    def target(self) -> str:
        return self.solution[-1]

    @property
    def optimal(self) -> int:
        """The moves in a shortest ladder."""
        return len(self.solution) - 1

    @classmethod
    def daily(cls, day: date, length: int = 4, words: Words = "da") -> "Puzzle":
        """Return the puzzle scheduled for a date."""
        name = list_name(words)
        return cls(*scheduled(name, length, as_date(day)), words=name)

    @classmethod
    def random(
        cls,
        length: int | None = None,
        words: Words = "da",
        seed: int | str | None = None,
        *,
        moves: int | None = None,
    ) -> "Puzzle":
        """Return a puzzle between well-known words, 4 to 7 moves apart by common words, or ``moves``."""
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
        """Return the puzzle in a code, a link or a share text. A puzzle on an own list needs that list."""
        code = find_code(text)
        return cls(code.start, code.target, linked_list(code.name, words))

    def __repr__(self) -> str:
        return f"Puzzle({self.start!r}, {self.target!r}, words={self.graph.name!r})"


def as_played(graph: WordGraph, solution: tuple[str, ...]) -> Puzzle:
    """Return a saved puzzle with the optimum it was played against, whatever the list says today."""
    return Puzzle(solution[0], solution[-1], graph, _solution=solution)
