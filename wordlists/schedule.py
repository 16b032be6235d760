"""Mend the daily schedules after the word lists have changed.

A published schedule is a promise about dates, so a puzzle is replaced only when it is no longer fair.
"""

import argparse
import random
import sys
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache, partial
from itertools import combinations, islice, product
from typing import NamedTuple

from listfiles import LANGUAGES, ROOT, ListError, read_list, render

DAILY_LENGTHS = (4, 5)
FIRST_DAY = date(2026, 1, 1)
REST_DAYS = 28  # an end word stays away for this many days after each use
MIN_DIFFERENCES = 3
SHORTLIST = 40  # how many eligible puzzles compete for a day; the one with the least used words wins
# The tutorials give these answers away.
TAUGHT = [{"synd", "vagt"}, {"fest", "føre"}, {"sans", "guld"}, {"penge", "vilje"}, {"head", "tail"}]

Graph = dict[str, list[str]]


class Puzzle(NamedTuple):
    start: str
    target: str
    optimum: int

    @property
    def ends(self) -> frozenset[str]:
        return frozenset((self.start, self.target))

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


class Ladders:
    """The distances between one list's words, by any words and by common words alone."""

    def __init__(self, language: str, length: int) -> None:
        self.ends = set(read_list(language, "ends", length))
        self.by_any = cache(partial(distances, word_graph(read_list(language, "words", length))))
        self.by_common = cache(partial(distances, word_graph(read_list(language, "common", length))))

    def fair(self, start: str, target: str) -> Puzzle | None:
        """Return the puzzle between two end words, if common words join them in the fewest moves."""
        if not {start, target} <= self.ends or (moves := self.by_common(start).get(target)) is None:
            return None
        return Puzzle(start, target, moves) if moves == self.by_any(start)[target] else None

    def candidates(self) -> Iterator[Puzzle]:
        """Yield, in one direction, each puzzle that is fit for some day."""
        for start, target in combinations(sorted(self.ends), 2):
            puzzle = self.fair(start, target)
            if puzzle and puzzle.differences >= MIN_DIFFERENCES and {start, target} not in TAUGHT:
                yield puzzle


def replacement(calendar: list[Puzzle | None], day: int, pool: list[Puzzle], rng: random.Random) -> Puzzle:
    """Return a puzzle for an empty day: a pair that is new, of words that are rested and little used."""
    nearby = (calendar[(day + offset) % len(calendar)] for offset in range(-REST_DAYS, REST_DAYS + 1))
    resting = {word for puzzle in nearby if puzzle for word in puzzle.ends}
    taken = {puzzle.ends for puzzle in calendar if puzzle}
    uses = Counter(word for pair in taken for word in pair)
    eligible = (
        puzzle
        for puzzle in rng.sample(pool, len(pool))
        if resting.isdisjoint(puzzle.ends) and puzzle.ends not in taken
    )
    if not (shortlist := list(islice(eligible, SHORTLIST))):
        raise ListError(f"too few end words: no pair is left for puzzle {day + 1}")
    start, target, optimum = min(shortlist, key=lambda puzzle: uses[puzzle.start] + uses[puzzle.target])
    return Puzzle(start, target, optimum) if rng.random() < 0.5 else Puzzle(target, start, optimum)


def mend(puzzles: list[Puzzle], fixed: int, ladders: Ladders) -> list[Puzzle]:
    """Return a schedule in which every puzzle after the first ``fixed`` is fair and has its true optimum."""
    calendar = [*puzzles[:fixed], *(ladders.fair(start, target) for start, target, _ in puzzles[fixed:])]
    candidates = list(ladders.candidates())
    pools = [[puzzle for puzzle in candidates if difficulty.fits(puzzle)] for difficulty in WEEK]
    for day, puzzle in enumerate(calendar):
        if puzzle is None:
            pool = pools[(FIRST_DAY.weekday() + day) % 7]
            calendar[day] = replacement(calendar, day, pool, random.Random(day))
    return [puzzle for puzzle in calendar if puzzle]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("after", type=date.fromisoformat, help="the last date to leave alone, as YYYY-MM-DD")
    fixed = max(0, (parser.parse_args().after - FIRST_DAY).days + 1)
    for language, length in product(LANGUAGES, DAILY_LENGTHS):
        path = ROOT / language / f"daily-{length}.txt"
        lines = map(str.split, path.read_text(encoding="utf-8").splitlines())
        before = [Puzzle(start, target, int(optimum)) for start, target, optimum in lines]
        try:
            after = mend(before, fixed, Ladders(language, length))
        except ListError as error:
            print(f"error: {path.relative_to(ROOT)}: {error}", file=sys.stderr)
            return 2
        path.write_bytes(render(f"{start} {target} {optimum}" for start, target, optimum in after))
        changed = Counter(old.ends == new.ends for old, new in zip(before, after, strict=True) if old != new)
        print(
            f"{path.relative_to(ROOT)}: {changed[True]} optima corrected, {changed[False]} puzzles replaced"
        )
    return 0


if __name__ == "__main__":
    sys.exit(main())
