"""Running any search, and keeping what it did."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, pairwise
from math import isclose, nan
from types import CodeType, FrameType

from ...texts import say
from ..arguments import Search
from ..graphs.access import cost_of, dijkstra_cost_of, heuristic_of
from ..graphs.cheapest import cheapest
from ..graphs.nodes import AnyGraph, EdgeCost, Ladder, Node, hamming
from ..running.faults import outcome
from ..running.guard import Guard
from ..running.printing import printing_at_most
from ..running.run import WatchedGraph, run_search, size_of
from ..running.source import Place, code_of, name_of
from .reading import read
from .recorder import Recorder
from .values import Recording

_MOST_PRINTED = 20_000
_SPARE_EXPANSIONS = 10_000
_STEPS_OF_A_RUNAWAY = 3_000


@dataclass(frozen=True)
class Result:
    name: str
    graph: AnyGraph
    start: Node
    goal: Node
    language: str
    ladder: Ladder | None
    expanded: tuple[Node, ...]
    error: str | None
    unfinished: bool
    recording: Recording
    edge_cost: EdgeCost  # what it is judged by
    cost: float | None
    least_cost: float | None  # None if there is no ladder; NaN if the graph has no end to say so
    weighted: bool  # whether cost is more than a count of moves
    places: tuple[Place | None, ...]  # the line that made each step
    last_place: Place | None
    functions: tuple[CodeType, ...]

    @property
    def moves(self) -> int | None:
        return None if self.ladder is None else len(self.ladder) - 1

    @property
    def optimal(self) -> bool:
        if self.error or self.cost is None or self.least_cost is None:
            return not self.error and self.cost is self.least_cost
        return isclose(self.cost, self.least_cost)


def ladder_cost(ladder: Ladder | None, cost: EdgeCost) -> float | None:
    return None if ladder is None else sum(cost(a, b) for a, b in pairwise(ladder))


def record(
    search: Search, graph: AnyGraph, start: Node, goal: Node, language: str, cost: EdgeCost | None = None
) -> Result:
    """``cost`` replaces the graph's own."""
    recorder = Recorder(start, goal)
    guard = Guard(search, observer=recorder)
    places: list[Place | None] = []
    frames: dict[CodeType, FrameType] = {}

    def on_expand(word: Node, found: Ladder, caller: FrameType) -> None:
        with guard.paused():
            recorder.expand(word, found, caller)
        stack = [caller] if caller.f_code in frames else guard.students_frames(caller)
        for frame in reversed(stack):
            frames.setdefault(frame.f_code, frame)
        places.append(Place(stack[0].f_code, stack[0].f_lineno) if stack else None)

    cost = cost or cost_of(graph)
    with printing_at_most(_MOST_PRINTED, say(language, "search.printing_cut")):
        most = 2 * size_of(graph, start) + _SPARE_EXPANSIONS
        run = run_search(search, WatchedGraph(graph, cost), (start, goal), guard, most, on_expand)
    recorder.finish()
    ladder, error, unfinished = outcome(search, graph, start, goal, run, language)
    ran_away = run.failure is not None and run.failure.ran_away
    moments = recorder.moments[: _STEPS_OF_A_RUNAWAY + 1 if ran_away else None]
    asks_for_h = any(id(code_of(h)) in guard.first_calls for h in (hamming, heuristic_of(graph)))
    recording = Recording(unsearched=True)
    if not run.fills_a_table:
        recording = read(moments, recorder.items.all, graph, (start, goal), cost, asks_for_h)

    cost = dijkstra_cost_of(graph) if recording.priced else cost
    least_cost: float | None = nan
    with suppress(Exception):  # the graph may be endless, or be what made the search fail
        least_cost = cheapest(graph, start, cost, until=goal).get(goal)
    met = (*islice(dict.fromkeys(run.expanded), 100), *(ladder or ())[:-1])
    last_place = run.failure.line if run.failure else _last_place(frames.values())
    functions = (code_of(search), *frames, last_place.code if last_place else None)
    return Result(
        name=name_of(search),
        graph=graph,
        start=start,
        goal=goal,
        language=language,
        ladder=ladder,
        expanded=run.expanded,
        error=error,
        unfinished=unfinished,
        recording=recording,
        edge_cost=cost,
        cost=ladder_cost(ladder, cost),
        least_cost=least_cost,
        weighted=recording.priced or any(cost(a, b) != 1 for a in met for b in graph.neighbors(a)),
        places=tuple(places[: len(recording.taken)]),
        last_place=last_place,
        functions=tuple(filter(None, dict.fromkeys(functions))),
    )


def _last_place(frames: Iterable[FrameType]) -> Place | None:
    """Return the line that the search's longest function returned from."""
    frame = max(frames, key=lambda frame: len(frame.f_code.co_code), default=None)
    return Place(frame.f_code, frame.f_lineno) if frame and frame.f_lineno else None
