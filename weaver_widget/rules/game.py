"""The rules of play."""

from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple, SupportsIndex

from ..errors import IllegalMove, WeaverError, explain, translated, translates_errors
from ..texts import phrase
from ..words.adjacency import move_fault
from ..words.graph import WordGraph
from ..words.lists import Words
from ..words.spelling import capitals, differences, excerpt, normalise
from .challenges import find_suffix, read_suffix
from .pictures.tiles import game_html
from .puzzle import Puzzle
from .review import Review, review

Ladder = tuple[str, ...]


def check_move(graph: WordGraph, latest: str, word: str) -> None:
    """Raise IllegalMove with the first reason that applies, if any does."""
    reason = move_fault(latest, word) or (None if word in graph else "not_a_word")
    if reason is None:
        return
    count = len(latest) if reason == "length" else len(differences(word, latest))
    error = IllegalMove(
        phrase(f"errors.{reason}", word=capitals(excerpt(word)), latest=capitals(latest), n=count)
    )
    error.reason = reason
    raise error


@dataclass(frozen=True, repr=False)
class Game:
    """A puzzle and what has been played on it. A game never changes: every action returns a new one.

    Errors are in the language of the puzzle's word list.

    Args:
        puzzle: The puzzle to play.

    Example:
        >>> game = Game(Puzzle("cold", "warm", "en"))
        >>> game = game.play("cord").play("card")
        >>> game.ladder, game.moves, game.solved
        (('cold', 'cord', 'card'), 2, False)
    """

    puzzle: Puzzle
    _: KW_ONLY
    _ladders: tuple[Ladder, ...] = ()  # the ladder after each change that undo has not taken back
    _hints: int = 0
    _hinted: str | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.puzzle, Puzzle):
            raise WeaverError(phrase("rules.not_a_puzzle", kind=type(self.puzzle).__name__))

    @classmethod
    def from_link(cls, text: str, words: Words | None = None) -> "Game":
        """Return the sender's finished game from a shared result.

        Args:
            text: The text from *Share result*, or just its link or code.
            words: The word list, needed only if the puzzle is on a list of the sender's own.

        Returns:
            The won game, with the sender's ladder and number of hints.

        Raises:
            WeaverError: If the text holds no ladder, or one that is damaged or breaks the rules.

        Example:
            >>> Game.from_link("da-fest-føre~ga5dgzbsyo4dg4rumu5dcn3dgm").ladder
            ('fest', 'fedt', 'født', 'ført', 'føre')
        """
        puzzle = Puzzle.from_link(text, words)
        try:
            return senders_game(puzzle, find_suffix(text))
        except WeaverError as error:
            raise translated(error, puzzle.graph._language) from None

    @property
    def _language(self) -> str:
        return self.puzzle.graph._language

    def _changed_to(self, ladder: Ladder) -> "Game":
        return replace(self, _ladders=(*self._ladders, ladder), _hinted=None)

    def _check_unsolved(self) -> None:
        if self.solved:
            raise WeaverError(phrase("errors.won"))

    @property
    def ladder(self) -> Ladder:
        """The start word, followed by the played words."""
        return self._ladders[-1] if self._ladders else (self.puzzle.start,)

    @property
    def hints(self) -> int:
        """How many hints have been shown."""
        return self._hints

    @property
    def hinted(self) -> str | None:
        """The hint that is showing, until the ladder changes."""
        return self._hinted

    @property
    def moves(self) -> int:
        """How many words have been played. Removed words do not count."""
        return len(self.ladder) - 1

    @property
    def solved(self) -> bool:
        """Whether the target has been played."""
        return self.ladder[-1] == self.puzzle.target

    @property
    def over_optimal(self) -> int | None:
        """The moves over the optimum; None until the game is won."""
        # A saved game can beat its optimum by a word that has joined the list since.
        return max(0, self.moves - self.puzzle.optimal) if self.solved else None

    @translates_errors
    def play(self, word: str) -> "Game":
        """Return the game with one more word played.

        Args:
            word: A word of the list that differs from the latest word in one position.

        Raises:
            IllegalMove: If the word is refused. Its ``reason`` says why.
            WeaverError: If the game is already won.

        Example:
            >>> Game(Puzzle("cold", "warm", "en")).play("CORD").ladder
            ('cold', 'cord')
        """
        self._check_unsolved()
        word = normalise(word)
        check_move(self.puzzle.graph, self.ladder[-1], word)
        return self._changed_to((*self.ladder, word))

    @translates_errors
    def remove_from(self, index: SupportsIndex) -> "Game":
        """Return the game without a played word and the words after it.

        Args:
            index: The word's index in ``ladder``. The first played word has index 1.

        Example:
            >>> game = Game(Puzzle("cold", "warm", "en")).play("cord").play("card").play("ward")
            >>> game.remove_from(2).ladder
            ('cold', 'cord')
        """
        self._check_unsolved()
        if not isinstance(index, SupportsIndex) or not 1 <= index.__index__() <= self.moves:
            raise WeaverError(phrase("errors.not_played", index=excerpt(repr(index)), moves=self.moves))
        return self._changed_to(self.ladder[:index])

    @translates_errors
    def undo(self) -> "Game":
        """Return the game as it was before the latest move or removal. Hints stay counted.

        Example:
            >>> game = Game(Puzzle("cold", "warm", "en")).play("cord").play("card")
            >>> game.undo().ladder
            ('cold', 'cord')
            >>> game.remove_from(1).undo().ladder
            ('cold', 'cord', 'card')
        """
        self._check_unsolved()
        if not self._ladders:
            return self
        return replace(self, _ladders=self._ladders[:-1], _hinted=None)

    @translates_errors
    def hint(self) -> "Game":
        """Return the game with a hint in ``hinted``: the next word of a shortest ladder from the latest word.

        Asking again before the ladder has changed gives the same word, and counts once.

        Example:
            >>> game = Game(Puzzle("synd", "vagt")).hint()
            >>> game.hinted, game.hints
            ('sand', 1)
        """
        self._check_unsolved()
        if self.hinted is not None:
            return self
        return with_hinted(self, best_word(self))

    @translates_errors
    def review(self, *, language: str | None = None) -> Review:
        """Return what each move cost. In a notebook the review draws itself.

        Args:
            language: The drawing's, "da" or "en". By default the word list's.

        Returns:
            A ``(word, cost, best)`` for each move. The cost is 0 if the move came nearer to the target, 1 if
            it came no nearer and 2 if it led away. ``best`` is a word that would have cost 0.

        Example:
            >>> Game(Puzzle("synd", "vagt")).play("sand").play("synd").review()
            (Move(word='sand', cost=0, best='sand'), Move(word='synd', cost=2, best='vand'))
        """
        return review(self.puzzle, self.ladder, language)

    def __repr__(self) -> str:
        state = "solved" if self.solved else f"target {self.puzzle.target}"
        return f"<Game {' -> '.join(self.ladder)}; {state}; hints {self.hints}>"

    def _repr_html_(self) -> str:
        return game_html(self.puzzle, self.ladder, self.hints)


class Action(NamedTuple):
    """Something a player does: play (a word), remove (from an index), undo or hint."""

    name: str
    value: Any = None


def apply(game: Game, action: Action) -> Game:
    """Return the game after an action. Raises as the game's own methods do."""
    match action.name:
        case "play":
            return game.play(action.value)
        case "remove":
            return game.remove_from(action.value)
        case "undo":
            return game.undo()
        case "hint":
            return game.hint()
    raise ValueError(f"Unknown action {action.name!r}")


def can_undo(game: Game) -> bool:
    return bool(game._ladders) and not game.solved


def changes(game: Game) -> list[Action]:
    """Return the moves and removals that undo has not taken back. Applied in order, they give the ladder."""
    return [
        Action("play", ladder[-1]) if len(ladder) > len(before) else Action("remove", len(ladder))
        for before, ladder in pairwise([(game.puzzle.start,), *game._ladders])
    ]


def best_word(game: Game) -> str:
    """Return the next word of a shortest ladder from the latest word."""
    return game.puzzle.graph.shortest_ladder(game.ladder[-1], game.puzzle.target)[1]


def with_hinted(game: Game, word: str) -> Game:
    """Return the game with one more hint shown."""
    game._check_unsolved()
    return replace(game, _hinted=word, _hints=game.hints + 1)


def with_hints(game: Game, hints: int) -> Game:
    """Return the game counting hints that were shown on another board too."""
    return replace(game, _hints=max(game.hints, hints))


def played_through(puzzle: Puzzle, ladder: Ladder) -> Game:
    """Return a game with a ladder's moves made. The ladder begins with the start word."""
    game = Game(puzzle)
    for word in ladder[1:]:
        game = game.play(word)
    return game


def senders_game(puzzle: Puzzle, suffix: str) -> Game:
    """Return the won game in a challenge's suffix, played move by move so that the rules check it."""
    if not suffix:
        raise WeaverError(phrase("rules.no_ladder_in_link"))
    ladder, hints = read_suffix(suffix, puzzle.start)
    try:
        game = played_through(puzzle, ladder)
    except WeaverError as error:
        raise WeaverError(phrase("rules.illegal_ladder", reason=partial(explain, error))) from None
    if not game.solved:
        raise WeaverError(phrase("rules.unfinished_ladder", target=capitals(puzzle.target)))
    return with_hints(game, hints)
