"""Telling whether a search hands its work to Weaver."""

from collections.abc import Sequence

from ...words.graph import WordGraph
from ..running.guard import Guard
from ..running.source import Place, code_of
from .order import Order
from .rule import BUILT_INS, Rule

_GIVE_LADDERS = (*BUILT_INS, WordGraph.shortest_ladder, WordGraph.shortest_ladders)
_GIVE_DISTANCES = (WordGraph.distance, WordGraph.distances, WordGraph.count_shortest_ladders)


def borrowed(
    guard: Guard, rule: Rule, order: Order, helpers: Sequence[object]
) -> tuple[str, Place | None] | None:
    """Return the name of a solver that a run called other than through its helpers, and from where.

    A search that is seen to do its own work may ask for distances, to test itself or to place landmarks.
    But walking down the distances passes for a depth-first search with luck.
    """
    own_work = order.remark != "hidden" and not order.departure and rule.algorithm != "dfs"
    solvers = _GIVE_LADDERS if own_work else _GIVE_LADDERS + _GIVE_DISTANCES
    calls = (guard.first_calls.get(id(code_of(solver))) for solver in solvers)
    excused = {id(code_of(helper)) for helper in (*helpers, rule.heuristic) if helper}
    for call in filter(None, calls):
        if excused.isdisjoint(map(id, (call.code, *call.within))):
            return call.code.co_name, call.place
    return None
