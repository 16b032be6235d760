"""Which of a search's numbers are g, h and f.

g is the cost of an entry's route. Numbers are labelled g, h and f together only where f = g + h holds for
every entry. A number that orders the frontier and fits no formula is a plain priority.
"""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from .numbers import Column, Numbers, is_close


class Scores(NamedTuple):
    g: Column | None
    h: Column | None = None
    f: Column | None = None
    priority: Column | None = None
    keys: tuple[Column, ...] = ()  # the numbers that the frontier may be ordered by
    holds_g: bool = False  # whether the search has g too, so that it is true even of an inferred route


def name_scores(numbers: Numbers, is_lowest: Callable[[Column], bool]) -> Scores:
    """Label the columns. ``is_lowest`` tells whether the search always took a column's lowest entry."""
    keys = list(filter(is_lowest, numbers.held))
    # Only the first can be the priority, since a tuple's later numbers break ties.
    key = keys[0] if numbers.nonzero(keys[:1]) else None
    found = next(_sums(numbers, key), None)
    if found is None:
        return _without_f(numbers, keys, key, is_lowest)
    g, h, f = found
    # A start that was queued with 0 has no h.
    fitting_h = [h[row] if is_close(total, f[row]) else None for row, total in enumerate(_sum(g, h))]
    keys = [f] if f in keys or not keys else keys
    return Scores(_as_held(numbers, g), fitting_h, f, keys=tuple(keys), holds_g=True)


def _without_f(
    numbers: Numbers, keys: list[Column], key: Column | None, is_lowest: Callable[[Column], bool]
) -> Scores:
    """Label the columns of a search that holds no f. ``key`` is the number that it pops by, if any."""
    g, h = _as_held(numbers, _g(numbers, key)), _h(numbers, key)
    holds_g = numbers.find(g, numbers.held) is not None
    if key and not numbers.find(key, [g, h or g]):
        # A search that goes by a number of its own may have costs of its own, and then g is not known.
        knows_g = holds_g or numbers.find(key, _sums_with_length(numbers, g))
        return Scores(g if knows_g else None, h, priority=key, keys=(key,), holds_g=holds_g)
    # A number that is only worked out inside a comparison is not shown, but it may order the frontier.
    heuristics = _possible_heuristics(numbers)
    unheld = filter(is_lowest, [*(_sum(g, each) for each in heuristics), *heuristics])
    return Scores(g, h, keys=_distinct(numbers, [*keys, *unheld]), holds_g=holds_g)


def _sums(numbers: Numbers, key: Column | None) -> Iterator[tuple[Column, Column, Column]]:
    """Yield each g, h and f that add up: first those whose h came from a heuristic."""
    costs = [*_route_costs(numbers), *_own_costs(numbers)]
    heuristics = numbers.nonzero(numbers.heuristics)
    for g, h in product(costs, heuristics):
        if f := numbers.find(_sum(g, h), numbers.held):
            yield g, h, f
    # Small numbers add up by chance. So any other h counts only if f is the number that the search pops by.
    if key and not numbers.find(key, [*_route_costs(numbers), *heuristics]):
        for g, h in product(costs, numbers.nonzero([numbers.estimate, *numbers.held])):
            if not numbers.same(g, h) and numbers.same(key, _sum(g, h)):
                yield g, h, key


def _route_costs(numbers: Numbers) -> list[Column]:
    """Return the ways to count a route's cost.

    Moves count only if the tree branches. Along a single path they equal a counter that breaks ties.
    """
    moves = [numbers.moves[row] for row in numbers.compared]
    branches = len(set(moves)) < len(moves)
    return [numbers.cost, numbers.dijkstra_cost, *([numbers.moves] if branches else [])]


def _own_costs(numbers: Numbers) -> list[Column]:
    """Return the held numbers that could be g by the search's own costs: 0 at the start, and only there."""
    return [
        column
        for column in numbers.held
        if all(column[row] == 0 for row in numbers.roots) and all(column[row] for row in numbers.compared)
    ]


def _g(numbers: Numbers, key: Column | None) -> Column:
    """Return the graph's cost of each route, unless the search goes by another way to count it."""
    if key and (g := numbers.find(key, _route_costs(numbers))):
        return g
    holds_prices = numbers.find(numbers.dijkstra_cost, numbers.held)
    holds_costs = numbers.find(numbers.cost, numbers.held)
    return numbers.dijkstra_cost if holds_prices and not holds_costs else numbers.cost


def _as_held(numbers: Numbers, g: Column) -> Column:
    """Where the search keeps g itself, show its own number if that is not the route's cost.

    A node may wait with infinity before any route reaches it, or get a lower g but keep its old parent.
    """
    copies = [column for column in numbers.held if numbers.same(column, g)]

    def in_row(row: int, by_route: float | None) -> float | None:
        own = [column[row] for column in copies if column[row] is not None]
        is_root = by_route == 0  # which may be queued with any number
        return by_route if is_root or not own or any(is_close(by_route, each) for each in own) else own[0]

    return [in_row(row, by_route) for row, by_route in enumerate(g)]


def _h(numbers: Numbers, key: Column | None) -> Column | None:
    """Return the held number that a heuristic gave. A start that was queued with 0 has none."""
    matches = (numbers.find(h, numbers.held) for h in numbers.nonzero(numbers.heuristics))
    h = next(filter(None, matches), None)
    pops_by_estimate = key and numbers.same(key, numbers.estimate)
    if h is None and key and pops_by_estimate and not numbers.find(key, _route_costs(numbers)):
        h = key  # it works out the graph's heuristic by itself
    return h and [None if row in numbers.roots and not value else value for row, value in enumerate(h)]


def _possible_heuristics(numbers: Numbers) -> list[Column]:
    return numbers.nonzero([*numbers.heuristics, numbers.estimate])


def _sums_with_length(numbers: Numbers, g: Column) -> list[Column]:
    """Return what the priority would be if the search used ``len(path)``, which is one more than g."""
    length = _sum(g, [1] * len(g))
    return [length, *(_sum(length, h) for h in _possible_heuristics(numbers))]


def _distinct(numbers: Numbers, columns: list[Column]) -> tuple[Column, ...]:
    return tuple(each for at, each in enumerate(columns) if not numbers.find(each, columns[:at]))


def _sum(these: Column, those: Column) -> Column:
    return [None if a is None or b is None else a + b for a, b in zip(these, those, strict=True)]
