"""Which of the numbers that a search keeps are g, h and f. A number gets a name only if it bears it out."""

import re
from collections.abc import Callable, Iterable, Sequence
from math import isclose
from typing import NamedTuple

from .fields import Path

Column = Sequence[float | None]  # a number for each entry

_G_NAME = re.compile(r"g|gs|g_?(score|cost|val)\w*|best_g|(path_?)?costs?|cost_so_far|dist(ance)?s?", re.I)
_H_NAME = re.compile(r"_?h|h_\w+|\w*(heur|hamming|estimat)\w*", re.I)


class Scores(NamedTuple):
    g: Column | None
    h: Column | None
    f: Column | None
    priority: Column | None
    keys: list[Column]  # those that the frontier may be ordered by
    is_held: bool  # whether g is a number of the search's own, rather than the cost of its route


class Evidence(NamedTuple):
    columns: dict[Path, Column]  # in the items, from the search's functions, and in its dicts
    routes: list[Column]  # what each entry's route costs: by the graph, and by other ways of counting
    estimate: Column  # by the graph's heuristic
    # The entries to go by. The start is not one, being often queued with a 0 whatever the formula.
    telling: list[int]
    roots: list[int]
    is_lowest: Callable[[Column], bool]  # at every take; never in a queue or a stack
    asks_for_h: bool  # whether the search calls the graph's heuristic

    def same(self, these: Column, those: Column) -> bool:
        return all(_close(these[row], those[row]) for row in self.telling)

    def is_among(self, column: Column, others: Iterable[Column]) -> bool:
        return any(self.same(column, other) for other in others)

    def named(self, name: re.Pattern[str]) -> list[Column]:
        return [c for path, c in self.columns.items() if name.fullmatch(str(path[-1]).rpartition(".")[2])]

    def held(self, wanted: Column) -> Column | None:
        return next((column for column in self.columns.values() if self.same(column, wanted)), None)

    def nonzero(self, columns: Iterable[Column]) -> list[Column]:
        return [column for column in columns if any(column[row] for row in self.telling)]


def name_scores(seen: Evidence) -> Scores:
    named = [g for g in seen.nonzero(seen.named(_G_NAME)) if not any(g[row] for row in seen.roots)]
    held = [*named, *filter(seen.held, seen.nonzero(seen.routes))]
    g = (held or seen.routes)[0]
    hs = seen.nonzero([*seen.named(_H_NAME), *[seen.estimate] * seen.asks_for_h])
    keys = list(filter(seen.is_lowest, seen.columns.values()))
    key = next(iter(seen.nonzero(keys[:1])), None)

    # With a heuristic at hand, f is any number that equals the sum. Without one, only the key can be.
    sums = [(h, seen.held(_sum(g, h))) for h in hs]
    if key and not seen.is_among(key, hs):
        others = (h for h in seen.nonzero([seen.estimate, *seen.columns.values()]) if not seen.same(h, g))
        sums += [(h, key) for h in others if seen.same(key, _sum(g, h))]
    for h, f in sums:
        if f:  # a start that was queued with 0 has no h
            fitting = [h[row] if _close(total, f[row]) else None for row, total in enumerate(_sum(g, h))]
            return Scores(g, fitting, f, None, [f] if f in keys or not keys else keys, is_held=True)

    guess = next(filter(None, map(seen.held, hs)), None)
    guess = guess and [None if row in seen.roots and not value else value for row, value in enumerate(guess)]
    hs = seen.nonzero([*hs, seen.estimate])
    totals = [_sum(g, h) for h in hs]
    if key and not seen.is_among(key, [g, guess or g]):
        # Unless it goes by h, or counts the ladder's words for its moves, it may have costs of its own.
        is_route = named or seen.is_among(key, [*hs, *(_sum(each, [1] * len(g)) for each in (g, *totals))])
        return Scores(g if is_route else None, guess, None, key, [key], is_held=bool(held))
    # A number that is only worked out in passing is not shown, but it may be what orders the frontier.
    keys += filter(seen.is_lowest, (*totals, *hs))
    distinct = [each for at, each in enumerate(keys) if not seen.is_among(each, keys[:at])]
    return Scores(g, guess, None, None, distinct, is_held=bool(held))


def _sum(these: Column, those: Column) -> Column:
    return [None if a is None or b is None else a + b for a, b in zip(these, those, strict=True)]


def _close(a: float | None, b: float | None) -> bool:
    return a is not None and b is not None and isclose(a, b, abs_tol=1e-9)
