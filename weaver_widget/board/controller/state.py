"""Everything that a board shows, as one immutable value."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from ...errors import WeaverError
from ...history.history import History, log_of
from ...history.log import Log
from ...rules.links import make_link
from ...tutorials.advice import Feedback
from ...words.lists import Words, interface_language, is_bundled, list_name, playable_lengths
from .dates import Clock, Dates
from .table import Table


class Setting(NamedTuple):
    """What a board was made with."""

    words: Words
    language: str
    lengths: tuple[int, ...]
    log: Log
    clock: Clock | None
    base_url: str


def setting(
    words: Words, language: str | None, history: History | None, clock: Clock | None, base_url: str | None
) -> Setting:
    """Check a board's keyword options."""
    if clock is not None and not callable(clock):
        raise WeaverError("clock= takes a function that returns the player's date.")
    base_url = base_url or os.environ.get("WEAVER_BASE_URL", "")
    if not isinstance(base_url, str):
        raise WeaverError(f"base_url= takes an address as text, not {type(base_url).__name__}.")
    make_link(base_url, "")  # a bad address should fail here, not after the game is won
    if is_bundled(words):
        words = list_name(words)  # by name, so that the board can change length
    language = interface_language(language, words)
    return Setting(words, language, tuple(playable_lengths(words)), log_of(history), clock, base_url)


class Draft(NamedTuple):
    """A word for the input row. A refused one goes back only to where it came from, if that row is empty."""

    word: str
    refused: bool = False


@dataclass(frozen=True)
class State:
    setting: Setting
    table: Table
    language: str
    dates: Dates
    behind: tuple[Table, ...] = ()  # what a tutorial or a replay returns to
    parked: Mapping[tuple[str, int], Table] = field(default_factory=dict)  # by mode and length
    panel: str | None = None
    month: date | None = None  # in the archive
    shelf: tuple[str, int] | None = None  # the mode and length in the statistics
    message: Feedback | None = None
    draft: Draft | None = None  # holds for one snapshot
    page_url: str = ""
    opened_by: str = ""  # "default" or "unlimited" when no puzzle was named, so that the page has a say
    touched: bool = False  # the player has acted on this board
    taught: bool = False  # the tutorials have been opened

    @property
    def log(self) -> Log:
        return self.setting.log

    @property
    def home(self) -> Table:
        return self.behind[0] if self.behind else self.table

    @property
    def link(self) -> str:
        return make_link(self.setting.base_url or self.page_url, self.table.game.puzzle.code)


def first_state(setting: Setting, table: Table, opened_by: str = "") -> State:
    return State(setting, table, setting.language, Dates(setting.clock), opened_by=opened_by)
