"""Where the player is in the statistics panel."""

from typing import NamedTuple


class Download(NamedTuple):
    ticket: str  # names the request, so that only the view that made it saves the file
    name: str
    text: str


class Browsing(NamedTuple):
    category: tuple[str, int] | None = None  # the mode and length, if not the board's
    page: int = 0  # of past games
    download: Download | None = None  # until the page has it
    upload: bytes = b""  # the parts of a file that have arrived
