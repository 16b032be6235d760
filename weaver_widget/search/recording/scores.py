"""Which of the numbers that a search keeps are g, h and f. A number gets a name only if it bears it out."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import compress
from math import isclose
from typing import NamedTuple

from .fields import Path
from .recorder import HEURISTIC_NAME

Column = Sequence[float | None]  # a number for each entry

_G_NAME = re.compile(r"g|gs|g_?(score|cost|val)\w*|best_g|(path_?)?costs?|cost_so_far|dist(ance)?s?", re.I)


class Scores(NamedTuple):
    g: Column | None = None
    h: Column | None = None
    f: Column | None = None
    priority: Column | None = None
    key: Column | None = None  # whichever the frontier is ordered by
    is_held: bool = False  # whether g is a number of the search's own, rather than the cost of its route


class Evidence(NamedTuple):
    columns: dict[Path, Column]  # in the items, then in the dicts
    routes: list[Column]  # what each entry's route costs, by each way of counting
    estimates: list[Column]  # by each heuristic that it may use
    # The entries to go by. The start is not one, being often queued with a 0 whatever the formula.
    telling: list[int]
    roots: list[int]
    is_lowest: Callable[[Column], bool] | None  # at every take; None for a queue or a stack
    names_h: bool  # whether the code speaks of a heuristic

    def same(self, these: Column, those: Column) -> bool:
        return all(_close(these[row], those[row]) for row in self.telling)

    def named(self, name: re.Pattern[str]) -> list[Column]:
        names = (str(path[-1]).rpartition(".")[2] for path in self.columns)
        return list(compress(self.columns.values(), map(name.fullmatch, names)))

    def held(self, wanted: Column) -> Column | None:
        return next((column for column in self.columns.values() if self.same(column, wanted)), None)

    def useful(self, columns: Iterable[Column]) -> list[Column]:
        rows = self.telling
        return [c for c in columns if all(c[row] is not None for row in rows) and any(c[row] for row in rows)]


def name_scores(seen: Evidence) -> Scores:
    named = [g for g in seen.useful(seen.named(_G_NAME)) if not any(g[row] for row in seen.roots)]
    held = [*named, *filter(None, map(seen.held, seen.useful(seen.routes)))]
    gs = [*held, *seen.routes]
    hs = seen.useful([*seen.named(HEURISTIC_NAME), *seen.estimates])
    sums = [(g, h, _sum(g, h)) for g in gs for h in hs]

    without_f = gs[0], next(filter(None, map(seen.held, hs)), None), None
    g: Column | None
    g, h, f = next(((g, h, f) for g, h, total in sums if (f := seen.held(total))), without_f)
    key = priority = None
    if seen.is_lowest:
        worked_out = [total for _, _, total in sums]
        likeliest = [f] if f else worked_out[:1] if held and seen.names_h else []
        keys = seen.useful([*likeliest, *seen.columns.values(), *worked_out, *hs, *gs])
        key = next(filter(seen.is_lowest, keys), None)
    if key and f is None and not any(seen.same(key, other) for other in held):
        # A sum that it only works out in passing may count the ladder's words for g, or its moves.
        parts = [
            (g, h)
            for g in (gs if seen.held(key) else held)
            for h in [*hs, *seen.useful(seen.columns.values())]
        ]
        if estimate := next((h for h in hs if seen.same(key, h)), None):
            h = key if seen.held(key) else estimate
        elif pair := next((pair for pair in parts if seen.same(key, _sum(*pair))), None):
            (g, h), f = pair, key
        elif seen.held(key) and not any(seen.same(key, other) for other in gs):
            # It may count costs of its own, and then the cost of its route is not its g.
            g, priority = named[0] if named else None, key
    if g and h and f:  # a start that was queued with 0 has no h
        h = [h[row] if _close(total, f[row]) else None for row, total in enumerate(_sum(g, h))]
    elif h:
        h = [None if row in seen.roots and not value else value for row, value in enumerate(h)]
    return Scores(g, h, f, priority, key, is_held=bool(h and f) or any(g is column for column in held))


def _sum(these: Column, those: Column) -> Column:
    return [None if a is None or b is None else a + b for a, b in zip(these, those, strict=True)]


def _close(a: float | None, b: float | None) -> bool:
    return a is not None and b is not None and isclose(a, b, abs_tol=1e-9)
