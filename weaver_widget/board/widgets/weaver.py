"""The game's widget."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any, Self

from ...errors import WeaverError, language_of, translated, translates_errors
from ...history.history import History
from ...rules.daily import as_date
from ...rules.game import Game
from ...rules.links import find_code
from ...rules.puzzle import Puzzle
from ...texts import phrase
from ...words.lists import Words, linked_list, playable_lengths
from ..controller.active_game import ActiveGame
from ..controller.challenges import accept_challenge
from ..controller.dates import Clock, Dates
from ..controller.opening import open_daily, open_link, open_puzzle, open_unlimited
from ..controller.startup import default_state
from ..controller.state import State, first_state, make_options
from ..views.share import share_text
from .base import Board


@contextmanager
def _errors_in(*sources: object) -> Iterator[None]:
    """Raise errors in the language of the first language or word list that is not None, or else Danish."""
    try:
        yield
    except WeaverError as error:
        translated(error, language_of(next((source for source in sources if source is not None), "da")))
        raise


def _named_puzzle(start: str | Puzzle | None, target: str | None, words: Words | None) -> Puzzle | None:
    if isinstance(start, Puzzle) and target is None:
        linked_list(start.graph.name, start.graph if words is None else words)
        return start
    if start is None and target is None:
        return None
    if start is None or target is None or isinstance(start, Puzzle):
        raise WeaverError(phrase("widget.start_and_target"))
    return Puzzle(start, target, "da" if words is None else words)


class Weaver(Board):
    """A word-ladder board. ``Weaver()`` opens what the player last played, and at first today's puzzle.

    ``Weaver("synd", "vagt")`` and ``Weaver(puzzle)`` are practice, which is not recorded.

    Args:
        start: The start word, or a whole ``Puzzle``.
        target: The target word, if ``start`` is a word.
        words: The word list: "da" (the default), "en" or a ``WordGraph``.
        language: The language of the board and of errors, "da" or "en". By default it is the player's last
            choice, or else the word list's.
        history: Where games are saved. By default it is the player's own history.
        clock: A function that returns the player's date, in place of the browser's.
        base_url: The address that links begin with. By default it is ``$WEAVER_BASE_URL``.
        **widget: Options for ipywidgets, such as ``layout``.

    Attributes:
        start, target, ladder, moves, hints, solved: The game on the board, as read-only traits that
            ``observe`` can watch.
        language: The language of the board. It can be set.

    Example:
        >>> board = Weaver("synd", "vagt")
        >>> for word in ["sand", "vand", "vant", "vagt"]:
        ...     board.play(word)
        >>> board.solved, board.moves
        (True, 4)
    """

    def __init__(
        self,
        start: str | Puzzle | None = None,
        target: str | None = None,
        *,
        words: Words | None = None,
        language: str | None = None,
        history: History | None = None,
        clock: Clock | None = None,
        base_url: str | None = None,
        _state: State | None = None,  # from daily, unlimited and from_link
        **widget: Any,
    ) -> None:
        if _state is None:
            with _errors_in(language, start.graph if isinstance(start, Puzzle) else words):
                puzzle = _named_puzzle(start, target, words)
                options = make_options(puzzle.graph if puzzle else words, language, history, clock, base_url)
                practice = puzzle and ActiveGame("practice", Game(puzzle))
                _state = first_state(options, practice) if practice else default_state(options)
        super().__init__(_state, **widget)

    @classmethod
    @translates_errors
    def daily(
        cls,
        length: int = 4,
        day: date | None = None,
        *,
        words: Words = "da",
        language: str | None = None,
        history: History | None = None,
        clock: Clock | None = None,
        base_url: str | None = None,
        **widget: Any,
    ) -> Self:
        """Open today's puzzle, or an earlier date's. A begun game is resumed.

        Args:
            length: The number of letters, 4 or 5.
            day: The puzzle's date. By default it is today, where the player is.
            words: The word list, "da" or "en".
            language: The language of the board and of errors, "da" or "en". By default it is the
                player's last choice, or else the word list's.
            history: Where games are saved. By default it is the player's own history.
            clock: A function that returns the player's date, in place of the browser's.
            base_url: The address that links begin with. By default it is ``$WEAVER_BASE_URL``.
            **widget: Options for ipywidgets, such as ``layout``.

        Example:
            >>> from datetime import date
            >>> board = Weaver.daily(5, date(2026, 6, 10))
            >>> board.game.puzzle == Puzzle.daily(date(2026, 6, 10), 5)
            True
        """
        options = make_options(words, language, history, clock, base_url)
        active = open_daily(options, Dates(clock), length, None if day is None else as_date(day))
        return cls(_state=first_state(options, active), **widget)

    @classmethod
    @translates_errors
    def unlimited(
        cls,
        length: int | None = None,
        seed: int | str | None = None,
        *,
        words: Words = "da",
        language: str | None = None,
        history: History | None = None,
        clock: Clock | None = None,
        base_url: str | None = None,
        **widget: Any,
    ) -> Self:
        """Open an unlimited game: the unfinished one, or else a new one.

        Args:
            length: The number of letters, from 3 to 6. By default it is 4, if the list has such words.
            seed: Picks the puzzle, so that a whole class gets the same one.
            words: The word list: "da", "en" or a ``WordGraph``.
            language: The language of the board and of errors, "da" or "en". By default it is the
                player's last choice, or else the word list's.
            history: Where games are saved. By default it is the player's own history.
            clock: A function that returns the player's date, in place of the browser's.
            base_url: The address that links begin with. By default it is ``$WEAVER_BASE_URL``.
            **widget: Options for ipywidgets, such as ``layout``.

        Example:
            >>> board = Weaver.unlimited(5, seed="week 2")
            >>> board.game.puzzle == Puzzle.random(5, seed="week 2")
            True
        """
        options = make_options(words, language, history, clock, base_url)
        if seed is not None:
            active = open_puzzle(options, Puzzle.random(length, words, seed))
            return cls(_state=first_state(options, active), **widget)
        active = open_unlimited(options, playable_lengths(words)[0] if length is None else length)
        return cls(_state=first_state(options, active, "unlimited"), **widget)

    @classmethod
    def from_link(
        cls,
        text: str,
        *,
        words: Words | None = None,
        language: str | None = None,
        history: History | None = None,
        clock: Clock | None = None,
        base_url: str | None = None,
        **widget: Any,
    ) -> Self:
        """Open a shared puzzle. If the link holds the sender's game, the player plays against it.

        Args:
            text: A code, a link or a whole share text.
            words: The word list, needed only if the puzzle is on a list of the sender's own.
            language: The language of the board and of errors, "da" or "en". By default it is the
                player's last choice, or else the word list's.
            history: Where games are saved. By default it is the player's own history.
            clock: A function that returns the player's date, in place of the browser's.
            base_url: The address that links begin with. By default it is ``$WEAVER_BASE_URL``.
            **widget: Options for ipywidgets, such as ``layout``.

        Example:
            >>> board = Weaver.from_link("https://example.org/?puzzle=da-sans-guld")
            >>> board.start, board.target
            ('sans', 'guld')
        """
        with _errors_in(language, words):
            words = linked_list(find_code(text).name, words)
        with _errors_in(language, words):  # which the link has now named
            options = make_options(words, language, history, clock, base_url)
            state = first_state(options, open_link(options, Dates(clock), text))
        return cls(_state=accept_challenge(state, text), **widget)

    @property
    def share_text(self) -> str:
        """The result, to paste into a chat. Empty until the game is won."""
        return share_text(self._state)

    @property
    def link(self) -> str:
        """A link to the puzzle. It is relative while there is no base URL and no page."""
        return self._state.link
