"""Puzzle codes, and the links that carry them."""

import re
from datetime import date, timedelta
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit, urlunsplit

from ..errors import WeaverError
from ..texts import phrase
from ..words.spelling import excerpt, normalise
from .daily import FIRST_DAY, puzzle_number, scheduled

MAX_LINK_TEXT = 20_000  # room for the share text of a 1,000-move game

_CODE = r"(da|en|[0-9a-f]{8})-([^\W\d_]+)-([^\W\d_]+)"
_PARAMETER = re.compile(r"[?&]puzzle=([^\s&#]*)")
_BARE_CODE = re.compile(rf"(?<![\w/.-]){_CODE}(?![\w/-])")
_DAILY_TAG = re.compile(r"Weaver (DA|EN)([45]) #([0-9]{1,5})\b")
_PUNCTUATION = ".,;:!?)]>\"'”»«"  # what a sentence or a chat program puts right after a link


class Code(NamedTuple):
    """A puzzle described in full, so that it outlives changes to lists and schedules."""

    name: str
    start: str
    target: str

    def __str__(self) -> str:
        return "-".join(self)


def find_code(text: str) -> Code:
    """Return the code in a code, a link or a share text."""
    if not isinstance(text, str):
        raise WeaverError(f"A link must be text, not {type(text).__name__}.")
    if len(text) > MAX_LINK_TEXT:
        raise WeaverError(phrase("errors.link_too_long"))
    if daily := find_daily(text):
        return Code(daily[0], *scheduled(*daily))
    if parameter := _PARAMETER.search(text):
        shown = unquote(parameter[1]).rstrip(_PUNCTUATION)
        found = re.fullmatch(_CODE, normalise(shown))
    else:
        shown = text.partition("?")[0].strip()  # the rest of an address can hold a server's token
        found = _BARE_CODE.search(normalise(unquote(text)))
    if not found:
        raise WeaverError(phrase("errors.bad_link", text=excerpt(shown)))
    return Code(*found.groups())


def make_link(base_url: str, code: str) -> str:
    """Return a link to a puzzle. Without a base it is relative; a token in the base never goes along."""
    try:
        base = urlsplit(base_url)
    except ValueError as error:
        raise WeaverError(f"The base URL is not a valid address: {error}.") from None
    kept = [(key, value) for key, value in parse_qsl(base.query) if key not in ("token", "puzzle")]
    query = urlencode([*kept, ("puzzle", code)], quote_via=quote)
    return urlunsplit((base.scheme, base.netloc.rpartition("@")[2], base.path, query, ""))


def daily_tag(name: str, length: int, day: date) -> str:
    """Return how a share text names a daily puzzle. It has no code, which would give the words away."""
    return f"Weaver {name.upper()}{length} #{puzzle_number(day)}"


def find_daily(text: str) -> tuple[str, int, date] | None:
    """Return the list, length and date of the daily puzzle that a share text names."""
    if not isinstance(text, str) or len(text) > MAX_LINK_TEXT or not (found := _DAILY_TAG.search(text)):
        return None
    return found[1].lower(), int(found[2]), FIRST_DAY + timedelta(days=int(found[3]) - 1)
