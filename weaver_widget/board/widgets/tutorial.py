"""The walkthroughs' widget."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from ...errors import translates_errors
from ...history.history import History
from ...tutorials.lessons import Lesson, Note, numbered_lesson, own_lesson
from ...tutorials.walkthrough import go_to
from ...words.lists import Words
from ..controller.active_game import tutorial_game
from ..controller.state import first_state, make_options
from .base import Board


class Tutorial(Board):
    """A walkthrough of one of the four tutorial ladders, on the game's own board. Nothing is recorded.

    Args:
        number: Which walkthrough, from 1 to 4.
        words: The word list: "da", "en" or a ``WordGraph``. Any but "da" gets a ladder of the same kind.
        language: The language of the board and of errors, "da" or "en". By default it is the word list's.
        **widget: Options for ipywidgets, such as ``layout``.

    Example:
        >>> board = Tutorial(2)
        >>> board.start, board.target
        ('fest', 'føre')
    """

    @translates_errors
    def __init__(
        self,
        number: int = 1,
        *,
        words: Words = "da",
        language: str | None = None,
        _lesson: Lesson | None = None,
        **widget: Any,
    ) -> None:
        options = make_options(words, language, History(":memory:"), clock=None, base_url=None)
        active = tutorial_game(go_to(_lesson or numbered_lesson(number, words), 0))
        super().__init__(first_state(options, active), **widget)

    @classmethod
    @translates_errors
    def from_ladder(
        cls,
        ladder: Iterable[str],
        notes: Mapping[str | int, Note] | None = None,
        *,
        words: Words = "da",
        language: str | None = None,
        **widget: Any,
    ) -> Self:
        """Make a walkthrough of any legal ladder.

        Args:
            ladder: The words from the start to the target. It need not be a shortest ladder.
            notes: Maps a word of the ladder, or its index, to plain text shown while that word is the latest.
            words: The word list: "da", "en" or a ``WordGraph``.
            language: The language of the board and of errors, "da" or "en". By default it is the word list's.
            **widget: Options for ipywidgets, such as ``layout``.

        Example:
            >>> board = Tutorial.from_ladder(["kold", "bold", "bolt"], {"bold": "Nu mangler kun T."})
            >>> board.start, board.target
            ('kold', 'bolt')
        """
        return cls(words=words, language=language, _lesson=own_lesson(ladder, notes, words), **widget)
