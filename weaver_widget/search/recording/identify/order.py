"""The order in which the frontier would give up its entries."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from ..capture.snapshots import Item
from ..model import FrontierOrder, Rank
from .frontier import Frontier


def find_order(frontier: Frontier, items: list[Item], keys: Sequence[Sequence[float]]) -> FrontierOrder:
    """Order by the items themselves if that explains every pop, or else by a number that does.

    ``keys`` are the numbers that were lowest at every pop. If several were, none is trusted.
    """
    if frontier.rule in ("first", "last", "unknown"):
        return FrontierOrder(frontier.rule, {})
    with suppress(Exception):  # this compares items that the search never did, which may have no order
        ranks = _ranks({index: items[index].value for index in frontier.nodes})
        is_bare_node = not frontier.node_field  # those may be taken in alphabetical order by chance
        if frontier.rule == "heap" or (not is_bare_node and frontier.takes_lowest(ranks)):
            return FrontierOrder(frontier.rule, ranks)
    if len(keys) == 1:
        ranks = _ranks({index: keys[0][index] for index in frontier.nodes})
        if frontier.rule == "heap" or frontier.takes_lowest(ranks):
            return FrontierOrder(frontier.rule, ranks)
    return FrontierOrder("unknown", {})


def _ranks(values: Mapping[int, Any]) -> dict[int, Rank]:
    """Rank values by their own ``<``. Those that tie get equal ranks."""
    ranks: dict[int, Rank] = {}
    rank, previous = 0, None
    for index in sorted(values, key=values.__getitem__):
        if previous is not None and values[previous] < values[index]:
            rank += 1
        ranks[index] = Rank(rank)
        ranks[index].index = previous = index
    return ranks
