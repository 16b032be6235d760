"""The walkthroughs' widget."""

from collections.abc import Iterable, Mapping
from typing import Self

from ...history.history import History
from ...tutorials.lessons import Lesson, Note, numbered_lesson, own_lesson
from ...tutorials.walkthrough import go_to
from ...words.lists import Words
from ..controller.state import State, first_state, setting
from ..controller.table import tutorial_table
from .base import Board


def _beginning(lesson: Lesson, words: Words, language: str | None) -> State:
    options = setting(words, language, History(":memory:"), clock=None, base_url=None)
    return first_state(options, tutorial_table(go_to(lesson, 0)))


class Tutorial(Board):
    """A walkthrough of one of the four tutorial ladders, on the game's own board. Nothing is recorded."""

    def __init__(self, number: int = 1, *, words: Words = "da", language: str | None = None) -> None:
        super().__init__(_beginning(numbered_lesson(number, words), words, language))

    @classmethod
    def from_ladder(
        cls,
        ladder: Iterable[str],
        notes: Mapping[str | int, Note] | None = None,
        *,
        words: Words = "da",
        language: str | None = None,
    ) -> Self:
        """Make a walkthrough of any legal ladder.

        ``notes`` maps a word of the ladder, or its index, to plain text shown while that word is the latest.
        """
        tutorial = cls.__new__(cls)
        Board.__init__(tutorial, _beginning(own_lesson(ladder, notes, words), words, language))
        return tutorial
