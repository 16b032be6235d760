"""Running any search, and keeping what it did."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from math import isclose, nan
from types import CodeType, FrameType

from ...texts import say
from ..arguments import Search
from ..catalogue import find_algorithm
from ..graphs.cheapest import cheapest
from ..graphs.nodes import EdgeCost, Ladder, Node, hamming
from ..graphs.problem import Problem
from ..running.faults import outcome
from ..running.guard import Guard
from ..running.printing import printing_at_most
from ..running.run import Run, WatchedGraph, run_search, size_of
from ..running.source import SourceLine, code_of, name_of
from .assemble.entries import assemble, with_unrecorded_nodes
from .capture.recorder import Recorder
from .capture.snapshots import Capture
from .identify.findings import identify
from .model import Recording

_MAX_PRINTED = 20_000  # characters
_EXPANSIONS_PER_NODE = 10
_SPARE_EXPANSIONS = 10_000
_SPARE_EXPANSIONS_FOR_DEEPENING = 200_000  # it takes 9,000 to cross an open grid of 200 cells
_STEPS_OF_A_RUNAWAY = 3_000
_NODES_SAMPLED_FOR_COSTS = 100


@dataclass(frozen=True)
class Result:
    name: str
    problem: Problem  # its cost is what the run is judged by
    start: Node
    goal: Node
    language: str
    ladder: Ladder | None
    expanded: tuple[Node, ...]  # in the whole run, recorded or not
    error: str | None
    unfinished: bool  # whether the search is an exercise with blanks left in it
    recording: Recording
    least_cost: float | None  # None if there is no ladder; NaN if the graph is too large to say
    weighted: bool  # whether cost is more than a count of moves
    lines: tuple[SourceLine | None, ...]  # the line that made each step
    last_line: SourceLine | None
    functions: tuple[CodeType, ...]  # whose source is shown
    named_frontier: str | None = None  # the user's ``frontier=``
    opening_step: int | None = None  # the explorer opens just before this step, counted from 1
    highlighted: tuple[Node, ...] = ()

    @property
    def moves(self) -> int | None:
        return None if self.ladder is None else len(self.ladder) - 1

    @property
    def cost(self) -> float | None:
        return ladder_cost(self.ladder, self.problem.cost)

    @property
    def optimal(self) -> bool:
        cost = self.cost
        if self.error or cost is None or self.least_cost is None:
            return not self.error and cost is self.least_cost
        return isclose(cost, self.least_cost)

    @property
    def counts(self) -> tuple[int, int]:
        """How many different nodes the whole run expanded, and how many expansions were repeats."""
        if self.recording.is_not_a_search:
            return 0, 0
        different = len(set(self.expanded))
        return different, len(self.expanded) - different

    @property
    def is_cut(self) -> bool:
        """Whether the search made more steps than were recorded."""
        return not self.recording.is_not_a_search and len(self.recording.taken) < len(self.expanded)


def ladder_cost(ladder: Ladder | None, cost: EdgeCost) -> float | None:
    return None if ladder is None else sum(cost(a, b) for a, b in pairwise(ladder))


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
        least_cost=_least_cost(problem, start, goal),
        weighted=recording.priced or _meets_costs(problem, run.expanded, ladder),
        lines=tuple(source.lines[: len(recording.taken)]),
        last_line=last_line,
        functions=tuple(filter(None, dict.fromkeys(functions))),
        named_frontier=frontier,
    )


class _SourceLog:
    """Which of the student's lines made each expansion, and which functions were running then."""

    def __init__(self, guard: Guard) -> None:
        self.lines: list[SourceLine | None] = []
        self.frames: dict[CodeType, FrameType] = {}  # the first call of each function
        self._guard = guard

    def expand(self, caller: FrameType) -> None:
        stack = [caller] if caller.f_code in self.frames else self._guard.students_frames(caller)
        for frame in reversed(stack):
            self.frames.setdefault(frame.f_code, frame)
        self.lines.append(SourceLine(stack[0].f_code, stack[0].f_lineno) if stack else None)

    def last_line(self) -> SourceLine | None:
        """Return the line that the search's longest function returned from."""
        frame = max(self.frames.values(), key=lambda frame: len(frame.f_code.co_code), default=None)
        return SourceLine(frame.f_code, frame.f_lineno) if frame and frame.f_lineno else None


def capture_run(
    search: Search, problem: Problem, start: Node, goal: Node, frontier: str | None = None
) -> tuple[Run, Capture, _SourceLog]:
    """Run a search, and take its snapshots. This is all of the first stage."""
    recorder = Recorder(start, goal, frontier)
    guard = Guard(search, observer=recorder)
    source = _SourceLog(guard)

    def on_expand(node: Node, neighbors: Ladder, caller: FrameType) -> None:
        with guard.paused():
            recorder.expand(node, neighbors, caller)
            source.expand(caller)

    algorithm = find_algorithm(search)
    spare = _SPARE_EXPANSIONS_FOR_DEEPENING if algorithm and algorithm.starts_over else _SPARE_EXPANSIONS
    max_expansions = _EXPANSIONS_PER_NODE * size_of(problem, start) + spare
    run = run_search(search, WatchedGraph(problem), (start, goal), guard, max_expansions, on_expand)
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
    # A short run may meet no uncommon word and make just one round, but of a built-in search we know.
    is_priced = algorithm.needs_costs and problem.dijkstra_cost is not problem.cost
    return replace(recording, priced=is_priced, starts_over=algorithm.starts_over)


def _least_cost(problem: Problem, start: Node, goal: Node) -> float | None:
    with suppress(Exception):  # the graph may be endless, or be what made the search fail
        return cheapest(problem.graph, start, problem.cost, until=goal).get(goal)
    return nan


def _meets_costs(problem: Problem, expanded: tuple[Node, ...], ladder: Ladder | None) -> bool:
    """Tell whether some edge near the start, or along the ladder, costs something other than 1."""
    nodes = (*islice(dict.fromkeys(expanded), _NODES_SAMPLED_FOR_COSTS), *(ladder or ())[:-1])
    return any(problem.cost(node, other) != 1 for node in nodes for other in problem.graph.neighbors(node))
