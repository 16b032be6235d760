"""What each move of a ladder cost."""

from itertools import pairwise
from typing import NamedTuple

from ..words.lists import interface_language
from .pictures.tiles import review_html
from .puzzle import Puzzle


class Move(NamedTuple):
    """A played word, the moves it lost (0, 1 or 2), and a word that loses none: itself, when it lost none."""

    word: str
    cost: int
    best: str


class Review(tuple[Move, ...]):
    """One entry for each move. The costs add up to the moves over the optimum."""

    _puzzle: Puzzle
    _language: str

    def _repr_html_(self) -> str:
        return review_html(self._puzzle, self, self._language)


def review(puzzle: Puzzle, ladder: tuple[str, ...], language: str | None) -> Review:
    """Give each move a cost: 1 for the move itself, plus the change in the distance to the target."""
    graph = puzzle.graph
    left = {word: graph.distance(word, puzzle.target) for word in set(ladder)}
    costs = [1 + left[after] - left[before] for before, after in pairwise(ladder)]
    slips = {before for before, cost in zip(ladder, costs, strict=False) if cost}
    better = {word: graph.shortest_ladder(word, puzzle.target)[1] for word in slips}
    moves = Review(
        Move(after, cost, better[before] if cost else after)
        for (before, after), cost in zip(pairwise(ladder), costs, strict=True)
    )
    moves._puzzle, moves._language = puzzle, interface_language(language, graph)
    return moves
