"""One summary for each game, so that statistics and lists of games need no replay.

Summaries are a cache: a store can make them all again from the events. A cache must not hide damage, so a
stored summary names the events that it was made from, with a checksum of each, and has a checksum of its own.
"""

import json
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple
from zlib import crc32

from .events import Event, day_of
from .records import PlayedGame, has_actions, known_events, replay

# A game's status.
OPEN = "open"
LEFT = "left"  # unfinished, and left for a new game
WON = "won"
UNPLAYED = "unplayed"  # none of its events is an action that can be played

Checksums = Mapping[str, int]  # of a game's stored events, by id
Row = Sequence[Any]  # a summary as it is stored: see ROW_FIELDS


class Summary(NamedTuple):
    """Where one game stands. Its fields are text and integers, which a database returns fastest.

    Summaries sort by when their games were last played.
    """

    day: str  # of the win, or else of the latest action
    time: int  # of the latest event
    key: str
    status: str
    over: int = 0  # moves over the optimum, once it is won
    hints: int = 0
    on_the_day: int = 0  # 1 for a daily that counts for the streak
    damaged: int = 0  # 1 if it has actions that cannot be played
    first_day: str = ""
    first_time: int = 0
    ladder: str = ""  # with spaces between the words
    solution: str = ""  # likewise

    @property
    def won(self) -> bool:
        return self.status == WON

    @property
    def verdict(self) -> str | None:
        """One of "begun", "solved" and "optimal", or None for a game that was never played."""
        if self.won:
            return "solved" if self.over else "optimal"
        return None if self.status == UNPLAYED else "begun"

    def played_game(self) -> PlayedGame:
        mode, words, _, _ = self.key.split("/")
        ladder, solution = tuple(self.ladder.split()), self.solution.split()
        return PlayedGame(
            mode=mode,
            words=words,
            length=len(solution[0]),
            day=day_of(self.key) if mode == "daily" else date.fromisoformat(self.first_day),
            start=solution[0],
            target=solution[-1],
            ladder=ladder,
            moves=len(ladder) - 1,
            optimal=len(solution) - 1,
            hints=self.hints,
            solved=self.won,
        )


class Total(NamedTuple):
    """The number of games with the same status, moves over the optimum and use of hints."""

    status: str
    over: int
    has_hints: int  # 1 or 0
    games: int


def _fit_64_bits(time: int) -> int:
    """JSON's integers have no limit, and SQLite's have."""
    return max(-(2**62), min(time, 2**62))


def summarise(key: str, events: Sequence[Event]) -> Summary:
    """Replay one game's events, oldest first, and return its summary."""
    record = replay(events)
    if record is None:
        return Summary("", 0, key, UNPLAYED, damaged=int(has_actions(events)))
    known, game = known_events(events), record.game
    unfinished = LEFT if known[-1].action == "leave" else OPEN
    return Summary(
        day=(record.won or known[-1].day).isoformat(),
        time=_fit_64_bits(known[-1].time),
        key=key,
        status=WON if record.won else unfinished,
        over=game.over_optimal or 0,
        hints=game.hints,
        on_the_day=int(key.startswith("daily/") and record.solved_on(day_of(key))),
        damaged=int(record.damaged),
        first_day=record.begun.isoformat(),
        first_time=_fit_64_bits(known[0].time),
        ladder=" ".join(game.ladder),
        solution=" ".join(game.puzzle.solution),
    )


# After the summary come its events' checksums as JSON, their sum for SQL to add up, and the row's checksum.
ROW_FIELDS = (*Summary._fields, "events", "events_checksum", "checksum")


def checksum(text: str) -> int:
    return crc32(text.encode("utf-8", "replace"))


def _row_checksum(fields: Sequence[object]) -> int:
    return checksum("".join(map(str, fields)))


def to_row(summary: Summary, events: Checksums) -> Row:
    fields = (*summary, json.dumps(events, separators=(",", ":")), sum(events.values()))
    return (*fields, _row_checksum(fields))


def from_row(row: Row) -> tuple[Summary, Checksums]:
    """Return a stored summary and its events' checksums, or raise ValueError if the row is damaged."""
    if len(row) != len(ROW_FIELDS) or row[-1] != _row_checksum(row[:-1]):
        raise ValueError("damaged summary")
    *summary, events, _, _ = row
    return Summary(*summary), json.loads(events)
