"""The order in which a container gives up its items."""

import re
from collections.abc import Iterable, Sequence
from heapq import heappop
from typing import Any, Literal, NamedTuple

Rule = Literal["first", "last", "heap", "lowest", "unknown"]

USUAL_NAME = re.compile(r"front|fringe|queue|stack|heap|open|todo|agenda|level|layer|^p?q$", re.IGNORECASE)


class Rank(int):
    """Stands in for an item: it compares as the item did."""

    index: int


class Order(NamedTuple):
    rule: Rule
    keys: dict[int, Rank]  # by entry

    def of(self, indexes: Sequence[int], taken: int | None) -> Iterable[int]:
        if self.rule == "first":
            return indexes
        if self.rule == "last":
            return reversed(indexes)
        if self.rule == "heap":  # popped for real, since the heap's shape settles ties
            heap = list(map(self.keys.__getitem__, indexes))
            return (heappop(heap).index for _ in indexes)
        rest = list(indexes)
        first = [] if taken is None else [rest.pop(taken)]
        return first + (sorted(rest, key=self.keys.__getitem__) if self.rule == "lowest" else rest)


def ranks(items: dict[int, Any]) -> dict[int, Rank]:
    """Rank items by their own ``<``. Those that tie get equal ranks."""
    ranked: dict[int, Rank] = {}
    value, previous = 0, None
    for index in sorted(items, key=items.__getitem__):
        value += previous is not None and bool(items[previous] < items[index])
        rank = ranked[index] = Rank(value)
        rank.index = previous = index
    return ranked
