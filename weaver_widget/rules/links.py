"""Puzzle codes, and the links that carry them. A challenge may follow a code: see challenges.py."""

import re
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote, unquote_plus, urlencode, urlsplit, urlunsplit

from ..errors import WeaverError
from ..texts import long_date, phrase
from ..words.spelling import excerpt, normalise
from .daily import FIRST_DAY, puzzle_number, scheduled

MAX_LINK_TEXT = 20_000  # room for the share text of a 1,000-move game

_CODE = r"(da|en|[0-9a-f]{8})-([^\W\d_]+)-([^\W\d_]+)"
_PARAMETER = re.compile(r"[?&]puzzle=([^\s&#]*)")
_BARE_CODE = re.compile(rf"(?<![\w/.-]){_CODE}(?![\w/-])")
_DAILY_TAG = re.compile(r"Weaver (DA|EN)([45]) #([0-9]{1,5})\b")
_DAILY_CODE = re.compile(r"(?<![\w/.-])(da|en)-([45])-([0-9]{4}-[0-9]{2}-[0-9]{2})(?![\w-])", re.IGNORECASE)
_PAIR = re.compile(r"\W*([^\W\d_]+)(?:\s+(?:til|to)\s+|[^\w=/.]+)([^\W\d_]+)\W*")
_CUT_CODE = re.compile(r"\W*(da|en)-")
_MAX_PAIR_TEXT = 100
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
        raise WeaverError(phrase("rules.link_not_text", kind=type(text).__name__))
    if len(text) > MAX_LINK_TEXT:
        raise WeaverError(phrase("errors.link_too_long"))
    if not text.strip():
        raise WeaverError(phrase("rules.empty_link"))
    if daily := find_daily(text):
        return Code(daily[0], *scheduled(*daily))
    if parameter := _PARAMETER.search(text):
        shown = unquote(parameter[1]).partition("~")[0].rstrip(_PUNCTUATION)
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
    except ValueError:
        raise WeaverError(phrase("rules.base_url")) from None
    kept = [(key, value) for key, value in parse_qsl(base.query) if key not in ("token", "puzzle")]
    query = urlencode([*kept, ("puzzle", code)], quote_via=quote)
    return urlunsplit((base.scheme, base.netloc.rpartition("@")[2], base.path, query, ""))


def daily_tag(name: str, length: int, day: date) -> str:
    """Return how a share text names a daily puzzle. It has no code, which would give the words away."""
    return f"Weaver {name.upper()}{length} #{puzzle_number(day)}"


def daily_code(name: str, length: int, day: date) -> str:
    """Return how a link names a daily puzzle, without its words."""
    return f"{name}-{length}-{day.isoformat()}"


def find_daily(text: str) -> tuple[str, int, date] | None:
    """Return the list, length and date of the daily puzzle that a code, a link or a share text names."""
    if not isinstance(text, str) or len(text) > MAX_LINK_TEXT:
        return None
    text = unquote_plus(text)
    if found := _DAILY_TAG.search(text):
        day = FIRST_DAY + timedelta(days=int(found[3]) - 1)
    elif found := _DAILY_CODE.search(text):
        try:
            day = date.fromisoformat(found[3])
        except ValueError:
            raise WeaverError(phrase("errors.bad_link", text=found[0])) from None
    else:
        return None
    if day < FIRST_DAY:
        raise WeaverError(phrase("errors.before_archive", day=partial(long_date, day=FIRST_DAY)))
    return found[1].lower(), int(found[2]), day


def find_pair(text: str) -> tuple[str, str] | None:
    """Return the start and the target in a text such as "sans guld", "sans-guld" or "sans til guld"."""
    text = normalise(text)
    if len(text) > _MAX_PAIR_TEXT or _CUT_CODE.match(text):
        return None
    found = _PAIR.fullmatch(text)
    return (found[1], found[2]) if found else None
