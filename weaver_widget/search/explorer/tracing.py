"""Running any search and keeping what it did."""

from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any

from ...texts import say
from ...words.graph import WordGraph
from ...words.lists import Words, interface_language
from ..arguments import Ladder, Search, ends, require_function
from ..recording.frontier import in_order, inferred_entries, scores
from ..recording.recorder import Entry, Recorder
from ..recording.tree import Node, diving_parents, grow, own_parents
from ..running.faults import as_ladder, failure_text, is_unfinished, result_fault
from ..running.guard import Guard
from ..running.printing import printing_at_most
from ..running.run import Run, WatchedGraph, run_search
from ..running.source import Place, code_of, name_of

_MOST_PRINTED = 20_000
_SPARE_EXPANSIONS = 10_000
_STEPS_OF_A_RUNAWAY = 3_000


@dataclass(frozen=True)
class Recording:
    """What the explorer draws. A search that ran away has only its first steps here."""

    graph: WordGraph
    language: str
    steps: tuple[str, ...]
    places: tuple[Place | None, ...]  # the line that made each step
    last_place: Place | None
    functions: tuple[CodeType, ...]
    entries: tuple[Entry, ...]
    scores: dict[str, list[float]]
    variables: tuple[str, ...]  # those that the frontier was read from; none if it is inferred
    ordered: bool
    nodes: dict[str, Node]
    unfinished: bool


@dataclass(frozen=True, repr=False)
class Trace:
    """One run of a search. It displays as the explorer."""

    name: str
    start: str
    goal: str
    ladder: Ladder | None
    expanded: tuple[str, ...]
    error: str | None
    _recording: Recording = field(compare=False)

    @property
    def moves(self) -> int | None:
        return None if self.ladder is None else len(self.ladder) - 1

    @property
    def optimal(self) -> bool:
        """Whether the answer is right: a shortest ladder, or None where there is no ladder."""
        return self.error is None and self.moves == fewest_moves(self)

    def __repr__(self) -> str:
        from .text import trace_text

        return trace_text(self)

    def _repr_html_(self) -> str:
        from .static import trace_html

        return trace_html(self)

    def _display_(self) -> Any:  # marimo's hook
        from .scene import trace_scene
        from .widget import Explorer

        return Explorer(scene=trace_scene(self))

    def _repr_mimebundle_(self, **options: Any) -> Any:
        if self._recording.unfinished:
            return {"text/plain": repr(self), "text/html": self._repr_html_()}
        return self._display_().bundle(repr(self), self._repr_html_())


def fewest_moves(run: Trace) -> int | None:
    return run._recording.graph.distances(run.start).get(run.goal)


def trace(search: Search, start: str, goal: str, words: Words = "da", language: str | None = None) -> Trace:
    """Run ``search(graph, start, goal)`` and return what it did, to be shown as the explorer.

    Whatever goes wrong in the search, an endless loop too, ends up in the trace's ``error``.
    """
    require_function(search, "trace")
    language = interface_language(language, words)
    graph, start, goal = ends(words, start, goal)
    recorder = Recorder(graph)
    guard = Guard(search, observer=recorder)
    places: list[Place | None] = []
    frames: dict[CodeType, FrameType] = {}

    def on_expand(word: str, found: tuple[str, ...], caller: FrameType) -> None:
        recorder.expand(word, found)
        stack = [caller] if caller.f_code in frames else guard.students_frames(caller)
        for frame in reversed(stack):
            frames.setdefault(frame.f_code, frame)
        places.append(Place(stack[0].f_code, stack[0].f_lineno) if stack else None)

    with printing_at_most(_MOST_PRINTED, say(language, "search.printing_cut")):
        most = 2 * len(graph) + _SPARE_EXPANSIONS
        run = run_search(search, WatchedGraph(graph), (start, goal), guard, most, on_expand)
    recorder.finish_step()

    fault = result_fault(graph, start, goal, run.result)
    ladder = None if fault else as_ladder(run.result)
    unfinished = ladder is None and is_unfinished(search, run.failure)
    error: str | None
    if unfinished:
        error = say(language, "checks.not_done", name=name_of(search))
    elif run.failure:
        error = failure_text(run.failure, language)
    else:
        error = fault.text(language) if fault else None

    steps, entries, real = _frontier(graph, start, goal, run, recorder)
    known = own_parents(graph, frames.values()) or ({} if real else diving_parents(graph, steps))
    nodes = grow(start, goal, entries, steps, known, ladder or ())
    last_place = run.failure.place if run.failure else _last_place(frames)
    functions = (code_of(search), *frames, last_place.code if last_place else None)
    recording = Recording(
        graph=graph,
        language=language,
        steps=steps,
        places=tuple(places[: len(steps)]),
        last_place=last_place,
        functions=tuple(filter(None, dict.fromkeys(functions))),
        entries=tuple(entries),
        scores=scores(entries, {word: node.depth for word, node in nodes.items()}, goal),
        variables=tuple(recorder.names) if real else (),
        ordered=recorder.ordered or not real,
        nodes=nodes,
        unfinished=unfinished,
    )
    return Trace(name_of(search), start, goal, ladder, run.expanded, error, recording)


def _frontier(
    graph: WordGraph, start: str, goal: str, run: Run, recorder: Recorder
) -> tuple[tuple[str, ...], list[Entry], bool]:
    """Return the steps to show, their frontier entries in order, and whether those are the search's own."""
    ran_away = run.failure is not None and run.failure.reason in ("circles", "too_long")
    steps = run.expanded
    if ran_away:
        steps = steps[: min(recorder.gave_up_at or _STEPS_OF_A_RUNAWAY, _STEPS_OF_A_RUNAWAY)]
    real = bool(recorder.entries) and (recorder.gave_up_at is None or recorder.gave_up_at >= len(steps))
    entries = recorder.entries if real else inferred_entries(graph, start, goal, steps)
    return steps, in_order([entry for entry in entries if entry.added <= len(steps)], steps), real


def _last_place(frames: dict[CodeType, FrameType]) -> Place | None:
    """Return the line that the search's longest function returned from."""
    frame = max(frames.values(), key=lambda frame: len(frame.f_code.co_code), default=None)
    return Place(frame.f_code, frame.f_lineno) if frame and frame.f_lineno else None
