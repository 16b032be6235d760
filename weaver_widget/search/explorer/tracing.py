"""A run of a search, as users hold it."""

import os
from dataclasses import dataclass, field
from typing import Any

from ...words.lists import Words
from ..arguments import Cost, Search, edge_cost, ends, language_for, require_function
from ..graphs.nodes import AnyGraph, Ladder, Node
from ..recording.outcome import Result, record
from .saving import save_page
from .scene import trace_scene
from .static import trace_html, trace_svg
from .steps import Steps
from .text import summary, trace_text


@dataclass(frozen=True, repr=False)
class Trace:
    """One run of a search. It displays as the explorer."""

    name: str
    start: Node
    goal: Node
    ladder: Ladder | None
    expanded: tuple[Node, ...]
    error: str | None
    _result: Result = field(compare=False)

    @property
    def moves(self) -> int | None:
        return self._result.moves

    @property
    def cost(self) -> float | None:
        """What the ladder costs: by ``cost=`` or the graph, or Dijkstra's prices if it counts those."""
        return self._result.cost

    @property
    def optimal(self) -> bool:
        """Whether the answer is right: a cheapest ladder, or None where there is no ladder."""
        return self._result.optimal

    @property
    def steps(self) -> Steps:
        """One step for each expansion, with the frontier that it was taken from. It displays as a table."""
        return Steps(self._result)

    @property
    def svg(self) -> str:
        """The finished search as an SVG file, for a slide."""
        return trace_svg(self._result)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the explorer to one HTML file, which plays without Python or a network."""
        save_page(path, summary(self._result), trace_scene(self._result), self._repr_html_())

    def __repr__(self) -> str:
        return trace_text(self._result)

    def _repr_html_(self) -> str:
        return trace_html(self._result)

    def _display_(self) -> Any:  # marimo's hook
        from .widget import Explorer  # anywidget is slow to import, and a script needs none

        return Explorer(scene=trace_scene(self._result))

    def _repr_mimebundle_(self, **options: Any) -> Any:
        if self._result.unfinished:
            return {"text/plain": repr(self), "text/html": self._repr_html_()}
        return self._display_().bundle(repr(self), self._repr_html_())


def trace_of(run: Result) -> Trace:
    return Trace(run.name, run.start, run.goal, run.ladder, run.expanded, run.error, run)


def trace(
    search: Search,
    start: Node,
    goal: Node,
    words: Words = "da",
    language: str | None = None,
    *,
    graph: AnyGraph | None = None,
    cost: Cost | None = None,
) -> Trace:
    """Run ``search(graph, start, goal)`` and return what it did, to be shown as the explorer.

    Whatever goes wrong in the search, an endless loop too, ends up in the trace's ``error``. With ``cost``,
    a function giving the price of playing a word, its ladder is judged by that.
    """
    require_function(search, "trace")
    puzzle = ends(words, start, goal, graph)
    return trace_of(record(search, *puzzle, language_for(language, words, graph), edge_cost(cost)))
