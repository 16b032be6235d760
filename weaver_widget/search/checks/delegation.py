"""Telling whether a search hands its work to Weaver's own searches."""

from collections.abc import Sequence

from ...words.graph import WordGraph
from ..catalogue import ALGORITHMS, Algorithm
from ..running.guard import Call, Guard
from ..running.source import code_of
from .order import OrderVerdict

_GIVE_PATHS = (
    *(algorithm.search for algorithm in ALGORITHMS.values()),
    WordGraph.shortest_ladder,
    WordGraph.shortest_ladders,
)
_GIVE_DISTANCES = (WordGraph.distance, WordGraph.distances, WordGraph.count_shortest_ladders)


def delegated_call(
    guard: Guard, algorithm: Algorithm, order: OrderVerdict, allowed_callers: Sequence[object]
) -> Call | None:
    """Return a call that a run made to one of Weaver's searches, other than through the allowed functions.

    A search whose steps follow the algorithm may ask for distances, to test itself or to place landmarks.
    A depth-first search may not: any neighbour is a legal step, so it could simply follow them to the goal.
    """
    may_pick_any_neighbor = algorithm.guarantee == "any" and not algorithm.uses_h
    does_own_work = order.visibility != "hidden" and not order.departure and not may_pick_any_neighbor
    solvers = _GIVE_PATHS if does_own_work else _GIVE_PATHS + _GIVE_DISTANCES
    allowed = {id(code_of(function)) for function in allowed_callers if function}
    calls = filter(None, (guard.first_calls.get(id(code_of(solver))) for solver in solvers))
    return next((call for call in calls if allowed.isdisjoint(map(id, (call.code, *call.callers)))), None)
