"""The committed schedule of daily puzzles."""

from datetime import date, datetime
from functools import cache

from ..errors import WeaverError
from ..texts import phrase
from ..words.spelling import BUNDLED_LISTS, STANDARD_LENGTHS, excerpt, read_bundled

FIRST_DAY = date(2026, 1, 1)


def as_date(day: object) -> date:
    """Return a date, a datetime's date, or the date in an ISO text."""
    if isinstance(day, datetime):
        return day.date()
    if isinstance(day, date):
        return day
    try:
        return date.fromisoformat(str(day))
    except ValueError:
        raise WeaverError(phrase("words.not_a_date", given=excerpt(repr(day)))) from None


def puzzle_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


@cache
def _schedule(name: str, length: int) -> list[str]:
    return read_bundled(name, "daily", length)


def scheduled(name: str, length: int, day: date) -> tuple[str, str]:
    """Return a date's start and target. The schedule wraps, in both directions."""
    if name not in BUNDLED_LISTS:
        raise WeaverError(phrase("errors.no_daily"))
    if length not in STANDARD_LENGTHS:
        raise WeaverError(phrase("words.daily_length", given=excerpt(repr(length))))
    lines = _schedule(name, length)
    start, target, _optimum = lines[(puzzle_number(day) - 1) % len(lines)].split()
    return start, target
