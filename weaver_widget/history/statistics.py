"""Statistics and streaks, derived from records."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from .events import day_of
from .records import Record


@dataclass(frozen=True)
class Statistics:
    """``over_optimal`` maps moves over the optimum to games; ``hinted`` does so for the games with hints."""

    played: int
    solved: int
    streak: int
    best_streak: int
    over_optimal: dict[int, int]
    hinted: dict[int, int]


def streaks(days: Collection[date], today: date) -> tuple[int, int]:
    """Return the living streak and the best one."""
    run: dict[int, int] = {}
    for day in sorted(day.toordinal() for day in days):
        run[day] = run.get(day - 1, 0) + 1
    # Yesterday's run lives until today is missed; a player who flew west has solved tomorrow's already.
    living = max(run.get(today.toordinal() + offset, 0) for offset in (-1, 0, 1))
    return living, max(run.values(), default=0)


def _distribution(records: Iterable[Record]) -> dict[int, int]:
    return dict(sorted(Counter(record.game.over_optimal or 0 for record in records).items()))


def summarise(records: Mapping[str, Record], today: date) -> Statistics:
    """Summarise the games of one mode, list and length, given by key."""
    solved = [record for record in records.values() if record.won]
    dailies = {day_of(key): record for key, record in records.items() if key.startswith("daily/")}
    streak, best = streaks([day for day, record in dailies.items() if record.solved_on(day)], today)
    return Statistics(
        played=len(records),
        solved=len(solved),
        streak=streak,
        best_streak=best,
        over_optimal=_distribution(solved),
        hinted=_distribution(record for record in solved if record.game.hints),
    )
