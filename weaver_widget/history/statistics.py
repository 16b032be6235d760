"""Statistics and streaks, counted from the summaries of one mode, list and length."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from .events import day_of
from .summaries import WON, Summary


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


def streaks(games: Iterable[Summary], today: date) -> tuple[int, int]:
    """Return the current streak and the best one."""
    run_until: dict[int, int] = {}  # the length of the streak that ends on a day, by the day's ordinal
    for day in sorted(day_of(game.key).toordinal() for game in games if game.on_the_day):
        run_until[day] = run_until.get(day - 1, 0) + 1
    # A streak up to yesterday is alive until today ends. A player who flew west may have solved tomorrow's.
    current = max(run_until.get(today.toordinal() + offset, 0) for offset in (-1, 0, 1))
    return current, max(run_until.values(), default=0)


def _count_by_moves_over(games: Iterable[Summary]) -> dict[int, int]:
    return dict(sorted(Counter(game.over for game in games).items()))


def statistics_of(games: Sequence[Summary], today: date) -> Statistics:
    won = [game for game in games if game.status == WON]
    hinted = [game for game in won if game.hints]
    return Statistics(
        len(games), len(won), *streaks(won, today), _count_by_moves_over(won), _count_by_moves_over(hinted)
    )


def trend(games: Sequence[Summary], today: date, weeks: int) -> list[Week]:
    """Return the latest weeks, this one last. A game belongs to the week in which it was won."""
    mondays = [today - timedelta(days=today.weekday(), weeks=ago) for ago in reversed(range(weeks))]
    first_day = mondays[0].isoformat()
    overs: dict[date, list[int]] = {monday: [] for monday in mondays}
    for game in games:
        if game.day >= first_day and game.won:
            day = date.fromisoformat(game.day)
            if (monday := day - timedelta(days=day.weekday())) in overs:
                overs[monday].append(game.over)
    return [Week(monday, len(week), sum(week)) for monday, week in overs.items()]
