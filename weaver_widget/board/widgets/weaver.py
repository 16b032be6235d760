"""The game's widget."""

from datetime import date
from typing import Self

from ...errors import WeaverError
from ...history.history import History
from ...rules.daily import as_date
from ...rules.game import Game
from ...rules.links import find_code
from ...rules.puzzle import Puzzle
from ...words.lists import Words, is_bundled, linked_list, playable_lengths
from ...words.spelling import STANDARD_LENGTHS
from ..controller.dates import Clock, Dates
from ..controller.opening import open_daily, open_link, open_puzzle, open_unlimited
from ..controller.state import State, first_state, setting
from ..controller.table import Table
from ..views.share import share_text
from .base import Board


class Weaver(Board):
    """A word-ladder board. ``Weaver()`` is today's puzzle; ``Weaver("synd", "vagt")`` is unrecorded practice.

    ``words`` is "da", "en" or a WordGraph. ``language`` is the interface's. ``history`` is where games are
    saved. ``clock`` returns the player's date, in place of the browser's. Links begin with ``base_url``.
    """

    def __init__(
        self,
        start: str | None = None,
        target: str | None = None,
        *,
        words: Words = "da",
        language: str | None = None,
        history: History | None = None,
        clock: Clock | None = None,
        base_url: str | None = None,
    ) -> None:
        options = setting(words, language, history, clock, base_url)
        length = playable_lengths(words)[0]
        if start is not None and target is not None:
            state = first_state(options, Table("practice", Game(Puzzle(start, target, words))))
        elif start is not None or target is not None:
            raise WeaverError("Give both a start and a target, or neither. Weaver.from_link opens a code.")
        elif is_bundled(words) and length in STANDARD_LENGTHS:
            state = first_state(options, open_daily(options, Dates(clock), length), "default")
        else:
            state = first_state(options, open_unlimited(options, length), "default")
        super().__init__(state)

    @classmethod
    def _showing(cls, state: State) -> Self:
        board = cls.__new__(cls)
        Board.__init__(board, state)
        return board

    @classmethod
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
    ) -> Self:
        """Open today's puzzle, or an earlier date's."""
        options = setting(words, language, history, clock, base_url)
        table = open_daily(options, Dates(clock), length, None if day is None else as_date(day))
        return cls._showing(first_state(options, table))

    @classmethod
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
    ) -> Self:
        """Open a seed's puzzle; without a seed, the unfinished game or else a new one."""
        options = setting(words, language, history, clock, base_url)
        if seed is not None:
            return cls._showing(
                first_state(options, open_puzzle(options, Puzzle.random(length, words, seed)))
            )
        table = open_unlimited(options, playable_lengths(words)[0] if length is None else length)
        return cls._showing(first_state(options, table, "unlimited"))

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
    ) -> Self:
        """Open a code, a link or a share text as an unlimited game. A link to an own list needs that list."""
        words = linked_list(find_code(text).name, words)
        options = setting(words, language, history, clock, base_url)
        return cls._showing(first_state(options, open_link(options, Dates(clock), text)))

    @property
    def share_text(self) -> str:
        """The result, to paste into a chat. Empty until the game is won."""
        return share_text(self._state)

    @property
    def link(self) -> str:
        """A link to the puzzle. It is relative while there is no base URL and no page."""
        return self._state.link
