"""Bring the daily schedules up to date with the word lists.

Every date gets its true optimum. After the given date, a puzzle is replaced if it breaks one of the
schedule's rules. The others stay, so that players with different versions of Weaver get the same puzzle.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cache
from itertools import islice, product
from pathlib import Path
from random import Random
from typing import NamedTuple

from listfiles import LANGUAGES, ROOT, ListError, render

from weaver_widget import WeaverError, WordGraph
from weaver_widget.rules.daily import FIRST_DAY, puzzle_number
from weaver_widget.rules.generate import end_words, fair_layers
from weaver_widget.words.spelling import STANDARD_LENGTHS, differences

END_WORD_GAP = 28  # days before and after a puzzle on which its start and target are not used again
RUN_GAP = 30  # the same for each run of three words in its solution
# The share of puzzles that may start with the last tile green. Most five-letter pairs share their last
# letter, usually -e, so puzzles chosen freely feel alike.
GREEN_LAST_TILE_SHARE = 0.22
MIN_DIFFERENCES = 3
SHORTLIST = 40  # how many puzzles compete for a day; the one with the least used end words wins
# The tutorials give these answers away.
TAUGHT = [{"synd", "vagt"}, {"fest", "føre"}, {"sans", "guld"}, {"penge", "vilje"}, {"head", "tail"}]


class Daily(NamedTuple):
    """One line of a schedule."""

    start: str
    target: str
    optimum: int

    @property
    def ends(self) -> frozenset[str]:
        return frozenset((self.start, self.target))

    @property
    def differences(self) -> int:
        return len(differences(self.start, self.target))

    @property
    def last_tile_is_green(self) -> bool:
        return self.start[-1] == self.target[-1]


class Difficulty(NamedTuple):
    optima: tuple[int, ...]
    detours: tuple[int, ...]  # moves beyond the number of letters that differ

    def fits(self, puzzle: Daily) -> bool:
        return puzzle.optimum in self.optima and puzzle.optimum - puzzle.differences in self.detours


WEEK = (
    Difficulty(optima=(4, 5), detours=(0,)),  # Monday
    Difficulty(optima=(4, 5), detours=(0, 1)),
    Difficulty(optima=(5,), detours=(1,)),
    Difficulty(optima=(5, 6), detours=(1, 2)),
    Difficulty(optima=(6,), detours=(2,)),
    Difficulty(optima=(6, 7), detours=(2, 3)),
    Difficulty(optima=(7,), detours=(3, 4)),  # Sunday
)
MAX_OPTIMUM = max(max(day.optima) for day in WEEK)

Calendar = Sequence[Daily | None]  # by day from FIRST_DAY; None where a puzzle is still to be chosen


def fair_puzzles(graph: WordGraph, length: int) -> Iterator[Daily]:
    """Yield, in both directions, the pairs of end words that have a shortest ladder of common words."""
    ends = end_words(graph, length)
    for start in sorted(ends):
        for moves, layer in enumerate(fair_layers(graph, start, MAX_OPTIMUM)):
            yield from (Daily(start, target, moves) for target in sorted(layer & ends))


def weekday_pools(graph: WordGraph, length: int) -> list[list[Daily]]:
    """Return the puzzles that suit each weekday, from Monday, shuffled the same way on every run."""
    puzzles = [
        puzzle
        for puzzle in fair_puzzles(graph, length)
        if puzzle.differences >= MIN_DIFFERENCES and puzzle.ends not in TAUGHT
    ]
    Random(0).shuffle(puzzles)
    return [[puzzle for puzzle in puzzles if difficulty.fits(puzzle)] for difficulty in WEEK]


def weekday(day: int) -> int:
    return (FIRST_DAY.weekday() + day) % 7


@cache
def solution_runs(graph: WordGraph, puzzle: Daily) -> frozenset[tuple[str, ...]]:
    """Return the runs of three words in the solution that the game shows, the same in either direction."""
    ladder = graph.shortest_ladder(puzzle.start, puzzle.target)
    runs = (ladder[first : first + 3] for first in range(len(ladder) - 2))
    return frozenset(min(run, run[::-1]) for run in runs)


def nearby(calendar: Calendar, day: int, gap: int) -> list[Daily]:
    """Return the other puzzles within some days of a day. The schedule wraps, so its two ends are near."""
    days = {other % len(calendar) for other in range(day - gap, day + gap + 1)} - {day}
    return [puzzle for other in days if (puzzle := calendar[other])]


def without_repeats(
    graph: WordGraph, calendar: Calendar, day: int, puzzles: Iterable[Daily]
) -> Iterator[Daily]:
    """Yield the puzzles that repeat no end word and no run of three words from the days around a day."""
    words = {word for other in nearby(calendar, day, END_WORD_GAP) for word in other.ends}
    runs = {run for other in nearby(calendar, day, RUN_GAP) for run in solution_runs(graph, other)}
    for puzzle in puzzles:
        if words.isdisjoint(puzzle.ends) and runs.isdisjoint(solution_runs(graph, puzzle)):
            yield puzzle


def choose(graph: WordGraph, calendar: Calendar, day: int, pool: list[Daily]) -> Daily:
    """Return a puzzle for an empty day, of a pair that the schedule does not have yet."""
    used_pairs = {puzzle.ends for puzzle in calendar if puzzle}
    uses = Counter(word for pair in used_pairs for word in pair)
    around = nearby(calendar, day, RUN_GAP)
    enough_green = sum(puzzle.last_tile_is_green for puzzle in around) >= GREEN_LAST_TILE_SHARE * len(around)
    first = Random(day).randrange(len(pool) or 1)
    for allow_green in (not enough_green, True):  # the share is exceeded only if no other pair is left
        unused = (
            puzzle
            for puzzle in pool[first:] + pool[:first]
            if puzzle.ends not in used_pairs and (allow_green or not puzzle.last_tile_is_green)
        )
        if shortlist := list(islice(without_repeats(graph, calendar, day, unused), SHORTLIST)):
            return min(shortlist, key=lambda puzzle: uses[puzzle.start] + uses[puzzle.target])
    raise ListError(f"too few end words: no pair is left for puzzle {day + 1}")


def updated(graph: WordGraph, puzzles: Calendar, fixed: int) -> list[Daily]:
    """Return a schedule with true optima, in which each day after the first ``fixed`` keeps the rules."""
    calendar = [
        puzzle and puzzle._replace(optimum=graph.distance(puzzle.start, puzzle.target)) for puzzle in puzzles
    ]
    pools = weekday_pools(graph, len(next(iter(graph))))
    suitable = [set(pool) for pool in pools]
    for day in range(fixed, len(calendar)):
        puzzle = calendar[day]
        if not (puzzle in suitable[weekday(day)] and any(without_repeats(graph, calendar, day, [puzzle]))):
            calendar[day] = None
            calendar[day] = choose(graph, calendar, day, pools[weekday(day)])
    return [puzzle for puzzle in calendar if puzzle]


def update_file(path: Path, graph: WordGraph, fixed: int, replace_all: bool) -> str:
    """Rewrite one schedule, and return what changed."""
    lines = map(str.split, path.read_text(encoding="utf-8").splitlines())
    before = [Daily(start, target, int(optimum)) for start, target, optimum in lines]
    kept = [None if replace_all and day >= fixed else puzzle for day, puzzle in enumerate(before)]
    after = updated(graph, kept, fixed)
    path.write_bytes(render(f"{start} {target} {optimum}" for start, target, optimum in after))
    changes = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
    corrected = sum(old[:2] == new[:2] for old, new in changes)
    return f"{corrected} optima corrected, {len(changes) - corrected} puzzles replaced"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("after", type=date.fromisoformat, help="the last date to keep, as YYYY-MM-DD")
    parser.add_argument("--replace-all", action="store_true", help="choose every later puzzle anew")
    options = parser.parse_args()
    fixed = max(0, puzzle_number(options.after))
    for language, length in product(LANGUAGES, STANDARD_LENGTHS):
        name = f"{language}/daily-{length}.txt"
        try:
            changes = update_file(ROOT / name, WordGraph.load(language, length), fixed, options.replace_all)
        except (ListError, WeaverError) as error:
            print(f"error: {name}: {error}", file=sys.stderr)
            return 2
        print(f"{name}: {changes}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
