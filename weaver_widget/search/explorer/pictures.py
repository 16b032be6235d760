"""Pictures of the word graph that need no widget."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...errors import WeaverError
from ...rules.game import Game, check_move
from ...words.graph import WordGraph
from ...words.lists import Words, interface_language
from ...words.spelling import normalise
from ..arguments import Ladder, ends, listed


@dataclass(frozen=True, repr=False)
class Picture:
    """It displays itself; ``svg`` is a whole file, for a slide or a hand-out."""

    svg: str
    caption: str

    def __repr__(self) -> str:
        return self.caption

    def _repr_html_(self) -> str:
        from ...rules.pictures.svg import figure

        return figure(self.svg, self.caption)


def draw_neighborhood(word: str, words: Words = "da", language: str | None = None) -> Picture:
    """Draw a word and its neighbours, grouped by the position that changes."""
    from .neighborhood import neighborhood

    language = interface_language(language, words)
    return Picture(*neighborhood(*listed(words, word), language))


def draw_ladders(
    start: str | Game,
    goal: str | None = None,
    words: Words = "da",
    language: str | None = None,
    *,
    played: Iterable[str] = (),
) -> Picture:
    """Draw every shortest ladder from start to goal, with the ``played`` ladder over them.

    ``draw_ladders(board.game)`` takes all of that from a game.
    """
    from ...rules.pictures.ladder_map import ladders

    if isinstance(start, Game):
        puzzle = start.puzzle
        return draw_ladders(puzzle.start, puzzle.target, puzzle.graph, language, played=start.ladder)
    if goal is None:
        raise WeaverError("draw_ladders takes a start and a goal, or a game such as board.game.")
    language = interface_language(language, words)
    graph, start, goal = ends(words, start, goal)
    return Picture(*ladders(graph, start, goal, _legal(graph, start, played), language))


def _legal(graph: WordGraph, start: str, played: Iterable[str]) -> Ladder:
    if isinstance(played, str) or not isinstance(played, Iterable):
        raise WeaverError("played= takes a list of words, such as board.ladder.")
    words = list(map(normalise, played))
    ladder = [start]
    for word in words[words[:1] == ladder :]:
        check_move(graph, ladder[-1], word)
        ladder.append(word)
    return tuple(ladder)
