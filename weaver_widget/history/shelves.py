"""How the games of one mode, list and length have gone, in a form that answers without reading them all."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from heapq import merge
from typing import NamedTuple

from .events import Event, day_of
from .records import Record, known_events

# One character each that is in no key, so that a search for it is fast.
UNREADABLE, OPEN, LEFT, WON, WON_ON_THE_DAY = "~", "?", "<", "!", "*"


class Outcome(NamedTuple):
    """Where one game stands. Outcomes sort by when they were played."""

    day: int  # the ordinal of the day of the win, or else of the latest action
    time: int
    key: str
    status: str
    over: int = 0  # moves over the optimum
    hints: int = 0
    volume: int = -1  # which page of the index has its events, once one has

    @property
    def won(self) -> bool:
        return self.status in (WON, WON_ON_THE_DAY)


def outcome_of(key: str, events: Sequence[Event], record: Record | None) -> Outcome:
    if record is None:
        return Outcome(0, 0, key, UNREADABLE)
    last, game = known_events(events)[-1], record.game
    if record.won is None:
        status = LEFT if last.action == "leave" else OPEN
    else:
        status = WON_ON_THE_DAY if key.startswith("daily/") and record.solved_on(day_of(key)) else WON
    day = (record.won or last.day).toordinal()
    return Outcome(day, last.time, key, status, game.over_optimal or 0, game.hints)


class Tally(NamedTuple):
    played: int
    wins: Counter[tuple[int, bool]]  # by moves over the optimum, and whether there were hints
    streak_days: int  # one bit a day, by its ordinal

    def replacing(self, old: Sequence[Outcome], new: Sequence[Outcome]) -> "Tally":
        less, more = _tally(old), _tally(new)
        return Tally(
            self.played - less.played + more.played,
            self.wins - less.wins + more.wins,
            (self.streak_days & ~less.streak_days) | more.streak_days,
        )


def earliest(days: int) -> int:
    """Return the ordinal of the first of some days that are given as bits."""
    return max(0, (days & -days).bit_length() - 1)


def _tally(outcomes: Sequence[Outcome]) -> Tally:
    return Tally(
        sum(outcome.status != UNREADABLE for outcome in outcomes),
        Counter((outcome.over, outcome.hints > 0) for outcome in outcomes if outcome.won),
        sum(1 << day_of(each.key).toordinal() for each in outcomes if each.status == WON_ON_THE_DAY),
    )


class ShelfPage:
    """A shelf as text: a line of totals, then one line a game, the latest first. Lines are read on demand."""

    def __init__(self, name: str, text: str) -> None:
        self._name, self._text = name, text or '[0, [], "0", 0, 0]\n'
        self._first = self._text.index("\n")
        played, wins, days, first_day, self.latest_time = json.loads(self._text[: self._first])
        kinds = Counter({(over, hinted): count for over, hinted, count in wins})
        self.tally = Tally(played, kinds, int(days, 16) << first_day)

    def containing(self, part: str) -> Iterator[Outcome]:
        """Yield the outcomes whose lines hold some text. A line begins with the end of its key."""
        text, end = self._text, self._first
        while 0 <= (found := text.find(part, end)) < len(text) - 1:
            start, end = text.rindex("\n", 0, found + 1) + 1, text.index("\n", found + 1)
            name, day, time, status, over, hints, volume = text[start:end].split(" ")
            yield Outcome(
                int(day), int(time, 16), self._name + name, status, int(over), int(hints), int(volume)
            )

    def find(self, key: str) -> Outcome | None:
        return next(self.containing(f"\n{key.removeprefix(self._name)} "), None)

    def _line(self, outcome: Outcome) -> str:
        day, time, key, status, over, hints, volume = outcome
        return f"{key.removeprefix(self._name)} {day:07} {time:014x} {status} {over} {hints} {volume}"

    def replacing(self, old: Sequence[Outcome], new: Sequence[Outcome]) -> str:
        """Return the page's text with some games' outcomes replaced or added."""
        outdated = set(map(self._line, old))
        lines = [line for line in self._text.split("\n")[1:-1] if line not in outdated]
        lines += map(self._line, new)
        lines.sort(key=lambda line: line.partition(" ")[2], reverse=True)
        played, wins, days = self.tally.replacing(old, new)
        latest = max(self.latest_time, *(outcome.time for outcome in new))
        kinds = sorted([*kind, count] for kind, count in wins.items())
        totals = [played, kinds, f"{days >> earliest(days):x}", earliest(days), latest]
        return "\n".join([json.dumps(totals), *lines, ""])


shelf_page = lru_cache(maxsize=8)(ShelfPage)  # so that boards on one history share a copy


class Shelf(NamedTuple):
    """A shelf's page, and the games that have changed since it was written."""

    page: ShelfPage
    outdated: Sequence[Outcome]
    changed: Mapping[str, Outcome]

    def tally(self) -> Tally:
        return self.page.tally.replacing(self.outdated, list(self.changed.values()))

    def _with_changes(self, written: Iterator[Outcome]) -> Iterator[Outcome]:
        current = (outcome for outcome in written if outcome.key not in self.changed)
        outcomes = merge(current, sorted(self.changed.values(), reverse=True), reverse=True)
        return (outcome for outcome in outcomes if outcome.status != UNREADABLE)

    def latest_first(self) -> Iterator[Outcome]:
        return self._with_changes(self.page.containing("\n"))

    def unfinished(self) -> list[Outcome]:
        return [each for each in self._with_changes(self.page.containing(OPEN)) if each.status == OPEN]

    def in_month(self, month: str) -> list[Outcome]:
        """Return the dailies of a month such as "2026-06"."""
        return [
            each
            for each in self._with_changes(self.page.containing(f"\n{month}-"))
            if f"/{month}-" in each.key
        ]
