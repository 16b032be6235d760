"""Pictures of the word graph that need no widget."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...errors import WeaverError, translates_errors
from ...rules.game import Game, check_move
from ...texts import phrase
from ...words.graph import WordGraph
from ...words.lists import Words, interface_language
from ...words.spelling import normalise
from ..arguments import Ladder, listed, question


@dataclass(frozen=True, repr=False)
class Picture:
    """A picture of words, as ``draw_neighborhood`` and ``draw_ladders`` return it. It displays itself.

    Attributes:
        svg: A whole SVG file, for a slide or a hand-out.
        caption: What the picture shows, in words.

    Example:
        >>> draw_neighborhood("synd").svg[:4]
        '<svg'
    """

    svg: str
    caption: str

    def __repr__(self) -> str:
        return self.caption

    def _repr_html_(self) -> str:
        from ...rules.pictures.svg import figure

        return figure(self.svg, self.caption)


@translates_errors
def draw_neighborhood(word: str, words: Words = "da", language: str | None = None) -> Picture:
    """Draw a word and its neighbours, grouped by the position that changes.

    Args:
        word: A word of the list.
        words: "da", "en" or a WordGraph.
        language: The caption's, "da" or "en". By default the word list's.

    Returns:
        A picture that displays itself. Its ``svg`` is a whole file, and its ``caption`` explains it.

    Example:
        >>> draw_neighborhood("cord", WordGraph(["cold", "cord", "card"]))
        CORD has 2 neighbours.
    """
    from .neighborhood import neighborhood

    language = interface_language(language, words)
    return Picture(*neighborhood(*listed(words, word), language))


@translates_errors
def draw_ladders(
    start: str | Game | Iterable[Game],
    goal: str | None = None,
    words: Words = "da",
    language: str | None = None,
    *,
    played: Iterable[str] = (),
) -> Picture:
    """Draw every shortest ladder between two words, with one game or a whole class's games over them.

    Args:
        start: The start word. Or a game, such as ``board.game``; or a list of games of one puzzle, whose
            lines are thicker where more went. Games bring their own goal and word list.
        goal: The goal word.
        words: "da", "en" or a WordGraph.
        language: The caption's, "da" or "en". By default the word list's.
        played: The words of a ladder to draw over the others.

    Returns:
        A picture that displays itself. Its ``svg`` is a whole file, and its ``caption`` explains it.

    Example:
        >>> from weaver_widget import Game, Puzzle
        >>> game = Game(Puzzle("fest", "føre"))
        >>> picture = draw_ladders([game.play("fedt"), game.play("fast"), game.play("fedt")])
        >>> picture.svg[:4]
        '<svg'
    """
    from ...rules.pictures.ladder_svg import ladders_svg

    if isinstance(start, str) and goal is not None:
        problem, first, last = question(words, start, goal)
        graph = problem.graph
        ladders = [_legal(graph, first, played)]
    else:
        games = _games_of_one_puzzle([start] if isinstance(start, Game) else start)
        puzzle = games[0].puzzle
        graph, first, last = puzzle.graph, puzzle.start, puzzle.target
        ladders = [game.ladder for game in games]
    return Picture(*ladders_svg(graph, first, last, ladders, interface_language(language, graph)))


def _games_of_one_puzzle(given: object) -> list[Game]:
    games = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else []
    if not games:
        raise WeaverError(phrase("rules.nothing_to_draw"))
    for number, game in enumerate(games, 1):
        if not isinstance(game, Game):
            raise WeaverError(phrase("rules.not_a_game", number=number, kind=type(game).__name__))
        if game.puzzle != games[0].puzzle:
            codes = {"other": game.puzzle.code, "first": games[0].puzzle.code}
            raise WeaverError(phrase("rules.other_puzzle", number=number, **codes))
    return games


def _legal(graph: WordGraph, start: str, played: Iterable[str]) -> Ladder:
    if isinstance(played, str) or not isinstance(played, Iterable):
        raise WeaverError(phrase("rules.played"))
    words = list(map(normalise, played))
    ladder = [start]
    for word in words[words[:1] == ladder :]:
        check_move(graph, ladder[-1], word)
        ladder.append(word)
    return tuple(ladder)
