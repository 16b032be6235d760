"""Where the player is in the statistics panel."""

from typing import NamedTuple


class Browsing(NamedTuple):
    shelf: tuple[str, int] | None = None  # the mode and length, if not the board's
