"""Running a search under the guard, and taking what it did through the three stages."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice, pairwise
from math import nan
from types import FrameType

from ...texts import say
from ..arguments import Search
from ..catalogue import find_algorithm
from ..graphs.cheapest import cheapest_ladder
from ..graphs.nodes import Ladder, Node, hamming
from ..graphs.problem import Problem
from ..running.faults import outcome
from ..running.guard import Guard
from ..running.printing import printing_at_most
from ..running.run import Run, WatchedGraph, run_search, size_of
from ..running.source import code_of, name_of
from .assemble.entries import assemble, with_unrecorded_nodes
from .capture.recorder import Recorder
from .capture.snapshots import Capture
from .capture.source_log import SourceLog
from .identify.findings import identify
from .model import Recording
from .result import Result

_MAX_PRINTED = 20_000  # characters
_EXPANSIONS_PER_NODE = 10
_SPARE_EXPANSIONS = 10_000
_STEPS_OF_A_RUNAWAY = 3_000  # are kept: the later steps of an endless search show nothing new
_NODES_SAMPLED_FOR_COSTS = 100


def record(
    search: Search, problem: Problem, start: Node, goal: Node, language: str, frontier: str | None = None
) -> Result:
    """Run a search under the guard and the recorder. ``frontier`` names the variable that is its frontier."""
    with printing_at_most(_MAX_PRINTED, say(language, "recording.printing_cut")):
        run, capture, source = capture_run(search, problem, start, goal, frontier)
    ladder, error, unfinished = outcome(search, problem, start, goal, run, language)
    recording = _recording(search, run, capture, problem, (start, goal), frontier)
    if 0 < len(recording.taken) < len(run.expanded):
        recording = with_unrecorded_nodes(recording, run.expanded, problem.graph.neighbors)
    if recording.priced:
        problem = problem.with_cost(problem.dijkstra_cost)
    best, least_cost = _cheapest(problem, start, goal)
    last_line = run.failure.line if run.failure else source.last_line()
    functions = (code_of(search), *source.frames, last_line.code if last_line else None)
    return Result(
        name=name_of(search),
        problem=problem,
        start=start,
        goal=goal,
        language=language,
        ladder=ladder,
        expanded=run.expanded,
        error=error,
        unfinished=unfinished,
        recording=recording,
        least_cost=least_cost,
        weighted=recording.priced or _meets_costs(problem, run.expanded, (*(ladder or ())[:-1], *best[:-1])),
        lines=tuple(source.lines[: len(recording.taken)]),
        last_line=last_line,
        functions=tuple(filter(None, dict.fromkeys(functions))),
        named_frontier=frontier,
    )


def capture_run(
    search: Search, problem: Problem, start: Node, goal: Node, frontier: str | None = None
) -> tuple[Run, Capture, SourceLog]:
    """Run a search, and take its snapshots. This is all of the first stage."""
    recorder = Recorder(start, goal, frontier)
    guard = Guard(search, observer=recorder)
    source = SourceLog(guard)

    def on_expand(node: Node, neighbors: Ladder, caller: FrameType) -> None:
        with guard.paused():
            recorder.expand(node, neighbors, caller)
            source.expand(caller)

    max_expansions = _EXPANSIONS_PER_NODE * size_of(problem, start) + _SPARE_EXPANSIONS
    graph = WatchedGraph(problem)
    run = run_search(search, graph, (start, goal), guard, max_expansions, on_expand, allows_deepening=True)
    capture = recorder.finish()
    if run.failure and run.failure.ran_away:
        del capture.snapshots[_STEPS_OF_A_RUNAWAY + 1 :]
    return run, capture, source


def _recording(
    search: Search,
    run: Run,
    capture: Capture,
    problem: Problem,
    ends: tuple[Node, Node],
    frontier: str | None,
) -> Recording:
    if not capture.steps:
        return Recording(is_not_a_search=run.copies_graph)
    uses_h = any(id(code_of(each)) in run.guard.first_calls for each in (hamming, problem.heuristic))
    findings = None if run.copies_graph else identify(capture, problem, *ends, uses_h, frontier)
    if findings is None:
        return Recording(is_not_a_search=True)
    recording = assemble(capture, findings)
    algorithm = find_algorithm(search)
    if algorithm is None:
        return recording
    # A short run may not reveal that Dijkstra prices words, or that deepening starts over.
    is_priced = algorithm.needs_costs and problem.dijkstra_cost is not problem.cost
    return replace(recording, priced=is_priced, starts_over=algorithm.starts_over)


def _cheapest(problem: Problem, start: Node, goal: Node) -> tuple[Ladder, float | None]:
    """Return a cheapest path and its cost. The cost is None if there is no path, and NaN if unknown."""
    with suppress(Exception):  # the graph may be endless, or be what made the search fail
        best = cheapest_ladder(problem.graph, start, goal, problem.cost)
        return (best, sum(problem.cost(a, b) for a, b in pairwise(best))) if best else ((), None)
    return (), nan


def _meets_costs(problem: Problem, expanded: tuple[Node, ...], on_paths: tuple[Node, ...]) -> bool:
    """Tell whether some edge near the start, or on the paths that a verdict compares, does not cost 1."""
    nodes = (*islice(dict.fromkeys(expanded), _NODES_SAMPLED_FOR_COSTS), *on_paths)
    return any(problem.cost(node, other) != 1 for node in nodes for other in problem.graph.neighbors(node))
