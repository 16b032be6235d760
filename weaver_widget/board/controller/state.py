"""Everything that a board shows, as one immutable value."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from ...errors import WeaverError
from ...history.history import History, log_of
from ...history.log import Log
from ...rules.game import Game
from ...rules.links import make_link
from ...rules.puzzle import Puzzle
from ...texts import phrase
from ...tutorials.advice import Feedback
from ...words.lists import Words, interface_language, is_bundled, list_name, playable_lengths
from ...words.spelling import BUNDLED_LENGTHS, BUNDLED_LISTS, STANDARD_LENGTHS
from .active_game import ActiveGame
from .browsing import Browsing
from .dates import Clock, Dates


class Options(NamedTuple):
    """What a board was made with, and which games it deals."""

    words: Words
    language: str
    lengths: tuple[int, ...]
    log: Log
    clock: Clock | None
    base_url: str
    unlimited_lengths: tuple[int, ...]
    any_list: bool  # no list was named, so a link may lead to either bundled one
    language_given: bool  # by the caller, so a remembered language is ignored
    difficulty: str = "medium"

    def lengths_for(self, mode: str) -> tuple[int, ...]:
        if mode == "unlimited":
            return self.unlimited_lengths
        return tuple(length for length in self.lengths if length in STANDARD_LENGTHS) or STANDARD_LENGTHS


def make_options(
    words: Words | None,
    language: str | None,
    history: History | None,
    clock: Clock | None,
    base_url: str | None,
) -> Options:
    """Check a board's keyword options."""
    if clock is not None and not callable(clock):
        raise WeaverError(phrase("widget.clock"))
    base_url = base_url or os.environ.get("WEAVER_BASE_URL", "")
    if not isinstance(base_url, str):
        raise WeaverError(phrase("widget.base_url", kind=type(base_url).__name__))
    make_link(base_url, "")  # a bad address should fail here, not after the game is won
    any_list, words = words is None, "da" if words is None else words
    lengths = tuple(playable_lengths(words))
    return Options(
        words=list_name(words) if is_bundled(words) else words,  # by name, so that the length can change
        language=interface_language(language, words),
        lengths=lengths,
        log=log_of(history),
        clock=clock,
        base_url=base_url,
        unlimited_lengths=BUNDLED_LENGTHS if isinstance(words, str) else lengths,
        any_list=any_list,
        language_given=language is not None,
    )


class Draft(NamedTuple):
    """A word for the input row. A refused one returns only to the view that sent it, if its row is empty."""

    word: str
    refused: bool = False


@dataclass(frozen=True)
class State:
    options: Options
    active: ActiveGame
    language: str
    dates: Dates
    back_stack: tuple[ActiveGame, ...] = ()  # what a tutorial or a replay returns to
    set_aside: Mapping[tuple[str, int], ActiveGame] = field(default_factory=dict)  # by mode and length
    challenges: Mapping[str, Game] = field(default_factory=dict)  # friends' games, by puzzle code
    panel: str | None = None
    month: date | None = None  # in the archive
    browsing: Browsing = Browsing()  # noqa: RUF009 (it is immutable)
    message: Feedback | None = None
    asked: str | None = None  # the word whose meaning is shown
    replaced: ActiveGame | None = None  # the game before New game; Undo returns to it until the first move
    dealt: tuple[Puzzle, ...] = ()  # what New game has replaced, played or not, latest first
    page_url: str = ""
    host: str | None = None  # "site" or "tab"; None in a notebook
    # "default" for Weaver() and "unlimited" for Weaver.unlimited(). Neither names a puzzle, so the link or
    # the history that the page brings may still change it.
    opened_by: str = ""
    greeted: bool = False  # a page has drawn the board
    touched: bool = False  # the player has acted on this board
    tutorial_opened: bool = False
    # These hold for one snapshot.
    draft: Draft | None = None
    chosen: Mapping[str, object] | None = None  # choices for the browser to remember
    used_link: bool = False  # the link in the page's address was opened, so the page should remove it

    @property
    def log(self) -> Log:
        return self.options.log

    @property
    def main(self) -> ActiveGame:
        """The game at the bottom, under any tutorial, replay or own pair that was opened on top of it."""
        return self.back_stack[0] if self.back_stack else self.active

    @property
    def words(self) -> Words:
        """The list that every panel shows. A link may have led to another than the board was made with."""
        name = self.main.game.puzzle.graph.name
        return name if name in BUNDLED_LISTS else self.options.words

    @property
    def can_take_back(self) -> bool:
        return self.replaced is not None and not self.back_stack and self.active.head is None

    def length_in(self, mode: str) -> int:
        """Return the length to carry into a mode: the board's, or the nearest that the mode has."""
        return min(self.options.lengths_for(mode), key=lambda length: abs(length - self.main.length))

    @property
    def link(self) -> str:
        return make_link(self.options.base_url or self.page_url, self.active.game.puzzle.code)


def first_state(options: Options, active: ActiveGame, opened_by: str = "") -> State:
    return State(options, active, options.language, Dates(options.clock), opened_by=opened_by)
