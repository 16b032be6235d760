"""Statistics and streaks, derived from a shelf."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import takewhile
from typing import NamedTuple

from .shelves import Shelf, earliest


@dataclass(frozen=True)
class Statistics:
    """``over_optimal`` maps moves over the optimum to games; ``hinted`` does so for the games with hints."""

    played: int
    solved: int
    streak: int
    best_streak: int
    over_optimal: dict[int, int]
    hinted: dict[int, int]


class Week(NamedTuple):
    monday: date
    solved: int
    over: int  # the moves over the optimum in those games, together


def streaks(days: int, today: date) -> tuple[int, int]:
    """Return the living streak and the best one, given the days that count as bits."""
    first = earliest(days)
    calendar = f"{days >> first:b}"[::-1]

    def run_until(day: int) -> int:
        so_far = calendar[: day - first + 1] if 0 <= day - first < len(calendar) else ""
        return len(so_far) - len(so_far.rstrip("1"))

    # Yesterday's run lives until today is missed; a player who flew west has solved tomorrow's already.
    living = max(run_until(today.toordinal() + offset) for offset in (-1, 0, 1))
    return living, max(map(len, calendar.split("0")))


def summarise(shelf: Shelf, today: date) -> Statistics:
    played, wins, streak_days = shelf.tally()
    over_optimal: Counter[int] = Counter()
    for (over, _), games in sorted(wins.items()):
        over_optimal[over] += games
    hinted = {over: games for (over, with_hints), games in sorted(wins.items()) if with_hints}
    return Statistics(played, wins.total(), *streaks(streak_days, today), dict(over_optimal), hinted)


def trend(shelf: Shelf, today: date, weeks: int) -> list[Week]:
    """Return the latest weeks, this one last. A game belongs to the week in which it was won."""
    first = today - timedelta(days=today.weekday(), weeks=weeks - 1)
    start = first.toordinal()
    overs: list[list[int]] = [[] for _ in range(weeks)]
    for outcome in takewhile(lambda outcome: outcome.day >= start, shelf.latest_first()):
        if outcome.won and (week := (outcome.day - start) // 7) < weeks:
            overs[week].append(outcome.over)
    return [Week(first + timedelta(weeks=n), len(week), sum(week)) for n, week in enumerate(overs)]
