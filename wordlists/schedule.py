"""Make the daily schedules from the committed word lists.

A published schedule is a promise about dates, so an existing file is replaced only with --overwrite.
"""

import argparse
import random
import sys
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

from listfiles import LANGUAGES, ROOT, ListError, read_list, render

DAILY_LENGTHS = (4, 5)
FIRST_DAY = date(2026, 1, 1)
DAYS = 522 * 7  # ten years, rounded up to whole weeks so that the weekdays survive the wrap
REST_DAYS = 28  # an end word stays away for this many days after each use
MIN_DIFFERENCES = 3
SHORTLIST = 40  # how many eligible puzzles compete for a day; the one with the least used words wins
SEED = "weaver"
# The tutorials give these answers away.
TAUGHT = [{"synd", "vagt"}, {"fest", "føre"}, {"sans", "guld"}, {"penge", "vilje"}, {"head", "tail"}]

Graph = dict[str, list[str]]


class Puzzle(NamedTuple):
    start: str
    target: str
    optimum: int

    @property
    def differences(self) -> int:
        return sum(a != b for a, b in zip(self.start, self.target, strict=True))


class Difficulty(NamedTuple):
    optimums: tuple[int, ...]
    detours: tuple[int, ...]  # moves beyond the number of letters that differ

    def fits(self, puzzle: Puzzle) -> bool:
        return puzzle.optimum in self.optimums and puzzle.optimum - puzzle.differences in self.detours


WEEK = (
    Difficulty(optimums=(4, 5), detours=(0,)),  # Monday
    Difficulty(optimums=(4, 5), detours=(0, 1)),
    Difficulty(optimums=(5,), detours=(1,)),
    Difficulty(optimums=(5, 6), detours=(1, 2)),
    Difficulty(optimums=(6,), detours=(2,)),
    Difficulty(optimums=(6, 7), detours=(2, 3)),
    Difficulty(optimums=(7,), detours=(3, 4)),  # Sunday
)
MAX_OPTIMUM = max(max(day.optimums) for day in WEEK)


def word_graph(words: Iterable[str]) -> Graph:
    patterns: dict[str, list[str]] = defaultdict(list)
    graph: Graph = {}
    for word in words:
        graph[word] = []
        for i in range(len(word)):
            alike = patterns[f"{word[:i]}_{word[i + 1 :]}"]
            for other in alike:
                graph[word].append(other)
                graph[other].append(word)
            alike.append(word)
    return graph


def distances(graph: Graph, start: str) -> dict[str, int]:
    """Return the moves to each word that lies within the longest optimum."""
    found = {start: 0}
    queue = deque([start])
    while queue and found[queue[0]] < MAX_OPTIMUM:
        word = queue.popleft()
        for neighbor in graph[word]:
            if neighbor not in found:
                found[neighbor] = found[word] + 1
                queue.append(neighbor)
    return found


def fair_puzzles(language: str, length: int) -> Iterator[Puzzle]:
    """Yield, in one direction, each pair of end words that common words join in the fewest moves."""
    full = word_graph(read_list(language, "words", length))
    common = word_graph(read_list(language, "common", length))
    ends = read_list(language, "ends", length)
    for index, start in enumerate(ends):
        by_any, by_common = distances(full, start), distances(common, start)
        for target in ends[index + 1 :]:
            if target in by_common and by_common[target] == by_any[target] and {start, target} not in TAUGHT:
                puzzle = Puzzle(start, target, by_any[target])
                if puzzle.differences >= MIN_DIFFERENCES:
                    yield puzzle


class Calendar:
    """The puzzles chosen so far, and what they rule out for the next day."""

    def __init__(self) -> None:
        self.puzzles: list[Puzzle] = []
        self.pairs: set[frozenset[str]] = set()
        self.uses: Counter[str] = Counter()

    def eligible(self, pool: Iterable[Puzzle]) -> Iterator[Puzzle]:
        after_the_wrap = self.puzzles[: max(0, len(self.puzzles) + REST_DAYS + 1 - DAYS)]
        nearby = self.puzzles[-REST_DAYS:] + after_the_wrap
        resting = {word for puzzle in nearby for word in (puzzle.start, puzzle.target)}
        for puzzle in pool:
            pair = frozenset((puzzle.start, puzzle.target))
            if resting.isdisjoint(pair) and pair not in self.pairs:
                yield puzzle

    def wear(self, puzzle: Puzzle) -> int:
        return self.uses[puzzle.start] + self.uses[puzzle.target]

    def add(self, puzzle: Puzzle) -> None:
        self.puzzles.append(puzzle)
        self.pairs.add(frozenset((puzzle.start, puzzle.target)))
        self.uses.update((puzzle.start, puzzle.target))


def make_schedule(language: str, length: int) -> list[Puzzle]:
    rng = random.Random(f"{SEED}-{language}-{length}")
    puzzles = list(fair_puzzles(language, length))
    rng.shuffle(puzzles)
    pools = [[puzzle for puzzle in puzzles if difficulty.fits(puzzle)] for difficulty in WEEK]
    calendar = Calendar()
    for day in range(DAYS):
        pool = pools[(FIRST_DAY.weekday() + day) % 7]
        cut = int(rng.random() * len(pool))
        shortlist = list(islice(calendar.eligible(pool[cut:] + pool[:cut]), SHORTLIST))
        if not shortlist:
            raise ListError(
                f"{language}/ends-{length}.txt has too few words: no pair is left for day {day + 1}"
            )
        start, target, optimum = min(shortlist, key=calendar.wear)
        if rng.random() < 0.5:
            start, target = target, start
        calendar.add(Puzzle(start, target, optimum))
    return calendar.puzzles


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--overwrite", action="store_true", help="replace schedules, moving every date's puzzle"
    )
    options = parser.parse_args()
    for language in LANGUAGES:
        for length in DAILY_LENGTHS:
            path = ROOT / language / f"daily-{length}.txt"
            if path.exists() and not options.overwrite:
                print(f"error: {path.relative_to(ROOT)} exists; --overwrite replaces it", file=sys.stderr)
                return 1
    try:
        schedules = {
            (language, n): make_schedule(language, n) for language in LANGUAGES for n in DAILY_LENGTHS
        }
    except (ListError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    for (language, length), puzzles in schedules.items():
        path = ROOT / language / f"daily-{length}.txt"
        path.write_bytes(render(f"{start} {target} {optimum}" for start, target, optimum in puzzles))
        print(f"wrote: {path.relative_to(ROOT)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
