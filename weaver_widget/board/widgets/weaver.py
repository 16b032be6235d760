"""The game's widget."""

from datetime import date
from typing import Any, Self

from ...errors import WeaverError
from ...history.history import History
from ...rules.daily import as_date
from ...rules.game import Game
from ...rules.links import find_code
from ...rules.puzzle import Puzzle
from ...words.lists import Words, linked_list, playable_lengths
from ..controller.active_game import ActiveGame
from ..controller.challenges import accept_challenge
from ..controller.dates import Clock, Dates
from ..controller.opening import open_daily, open_link, open_puzzle, open_unlimited
from ..controller.startup import plain_state
from ..controller.state import State, first_state, make_options
from ..views.share import share_text
from .base import Board


def _named_puzzle(start: str | Puzzle | None, target: str | None, words: Words | None) -> Puzzle | None:
    if isinstance(start, Puzzle) and target is None:
        linked_list(start.graph.name, start.graph if words is None else words)
        return start
    if start is None and target is None:
        return None
    if start is None or target is None or isinstance(start, Puzzle):
        raise WeaverError(
            "Give both a start and a target, a Puzzle, or neither. Weaver.from_link opens a code."
        )
    return Puzzle(start, target, "da" if words is None else words)


class Weaver(Board):
    """A word-ladder board. ``Weaver()`` opens what the player last played, and at first today's puzzle.
    ``Weaver("synd", "vagt")`` and ``Weaver(puzzle)`` are unrecorded practice.

    ``words`` is "da" (the default), "en" or a WordGraph. ``language`` is the interface's. ``history`` is
    where games are saved. ``clock`` returns the player's date, in place of the browser's. Links begin with
    ``base_url``. Other keywords, such as ``layout``, go to ipywidgets.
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
        _state: State | None = None,  # from the other makers
        **widget: Any,
    ) -> None:
        if _state is None:
            puzzle = _named_puzzle(start, target, words)
            options = make_options(puzzle.graph if puzzle else words, language, history, clock, base_url)
            _state = (
                first_state(options, ActiveGame("practice", Game(puzzle))) if puzzle else plain_state(options)
            )
        super().__init__(_state, **widget)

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
        **widget: Any,
    ) -> Self:
        """Open today's puzzle, or an earlier date's."""
        options = make_options(words, language, history, clock, base_url)
        active = open_daily(options, Dates(clock), length, None if day is None else as_date(day))
        return cls(_state=first_state(options, active), **widget)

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
        **widget: Any,
    ) -> Self:
        """Open a seed's puzzle; without a seed, the unfinished game or else a new one."""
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
        """Open a code, a link or a share text as an unlimited game. A link to an own list needs that list."""
        words = linked_list(find_code(text).name, words)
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
