"""Statistics and streaks, counted from the summaries of one mode, list and length."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from .events import day_of
from .summaries import WON, Summary, Total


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


def streaks(streak_keys: Iterable[str], today: date) -> tuple[int, int]:
    """Return the current streak and the best one, from the keys of the dailies that count."""
    run_until: dict[int, int] = {}  # the length of the streak that ends on a day, by the day's ordinal
    for day in sorted(day_of(key).toordinal() for key in streak_keys):
        run_until[day] = run_until.get(day - 1, 0) + 1
    # A streak up to yesterday is alive until today ends. A player who flew west may have solved tomorrow's.
    current = max(run_until.get(today.toordinal() + offset, 0) for offset in (-1, 0, 1))
    return current, max(run_until.values(), default=0)


def _count_by_moves_over(totals: Iterable[Total]) -> dict[int, int]:
    counts: Counter[int] = Counter()
    for total in totals:
        counts[total.over] += total.games
    return dict(sorted(counts.items()))


def statistics_of(totals: Sequence[Total], streak_keys: Iterable[str], today: date) -> Statistics:
    won = [total for total in totals if total.status == WON]
    streak, best_streak = streaks(streak_keys, today)
    return Statistics(
        played=sum(total.games for total in totals),
        solved=sum(total.games for total in won),
        streak=streak,
        best_streak=best_streak,
        over_optimal=_count_by_moves_over(won),
        hinted=_count_by_moves_over(total for total in won if total.has_hints),
    )


def latest_mondays(today: date, weeks: int) -> list[date]:
    return [today - timedelta(days=today.weekday(), weeks=ago) for ago in reversed(range(weeks))]


def by_week(won_games: Iterable[Summary], mondays: Sequence[date]) -> list[Week]:
    """Return the weeks that begin on the given Mondays. A game belongs to the week in which it was won."""
    overs: dict[date, list[int]] = {monday: [] for monday in mondays}
    for game in won_games:
        day = date.fromisoformat(game.day)
        if (monday := day - timedelta(days=day.weekday())) in overs:
            overs[monday].append(game.over)
    return [Week(monday, len(week), sum(week)) for monday, week in overs.items()]
