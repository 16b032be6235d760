"""A run of a search, as users hold it."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from numbers import Integral
from typing import Any

from ...errors import WeaverError, translates_errors
from ...texts import phrase
from ...words.lists import Words
from ..arguments import Cost, Search, edge_cost, language_for, question, require_function
from ..graphs.nodes import AnyGraph, Ladder, Node, quoted
from ..graphs.problem import Problem
from ..recording.record import record
from ..recording.result import Result
from .saving import save_page
from .scene import trace_scene
from .slides import checked_step, trace_svg
from .static import trace_html
from .steps import Steps
from .text import summary, trace_text


@dataclass(frozen=True, repr=False)
class Trace:
    """One run of a search, as ``trace`` returns it. It displays as the explorer.

    Attributes:
        name: The search's name.
        start: The node that it began at.
        goal: The node that it looked for.
        ladder: The path that it returned, as a tuple; None if no legal path came back.
        expanded: The nodes that it gave to ``graph.neighbors``, in order.
        error: None, or a text that says what went wrong, and on which line.

    Example:
        >>> trace(bfs, "synd", "vagt").ladder
        ('synd', 'sand', 'vand', 'vant', 'vagt')
    """

    name: str
    start: Node
    goal: Node
    ladder: Ladder | None
    expanded: tuple[Node, ...]
    error: str | None
    _result: Result = field(compare=False)

    @property
    def moves(self) -> int | None:
        """The number of moves in the path, or None if there is no path."""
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

    @property
    def _language(self) -> str:
        return self._result.language

    @translates_errors
    def svg_at(self, step: int) -> str:
        """Return the picture just before a step as an SVG file, for a slide.

        Args:
            step: Counted from 1, as in the table of ``steps``. One more than the last gives the result.

        Example:
            >>> "before step 3" in trace(bfs, "cold", "warm", "en").svg_at(3)
            True
        """
        return trace_svg(self._result, checked_step(step, [self._result]))

    @translates_errors
    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the explorer to one HTML file, which plays without Python or a network.

        Args:
            path: The file to write. One that is there already is replaced.

        Example:
            >>> trace(astar, "synd", "vagt").save("search.html")
        """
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


@translates_errors
def trace(
    search: Search,
    start: Node,
    goal: Node,
    words: Words = "da",
    language: str | None = None,
    *,
    graph: AnyGraph | None = None,
    cost: Cost | None = None,
    label: Callable[[Node], object] | None = None,
    frontier: str | None = None,
    step: int | None = None,
    highlight: Iterable[Node] = (),
) -> Trace:
    """Run a search and return what it did. In a notebook, that displays as the explorer.

    Whatever goes wrong in the search, an endless loop too, ends up in the trace's ``error``.

    Args:
        search: A function ``(graph, start, goal)``: a built-in search, or your own.
        start: The node to begin at.
        goal: The node to reach.
        words: The word list to search: "da", "en" or a list of your own.
        language: "da" or "en", for the texts. By default it is the word list's, or else English.
        graph: Any other graph to search, in place of a word list.
        cost: A function that gives the cost of a move to a node, in place of the graph's costs.
        label: A function that gives the text to show for a node. The text may have several lines.
        frontier: The name of the variable that is the frontier, if Weaver cannot tell by itself.
        step: Open the explorer just before this step, counted from 1, rather than on the result.
        highlight: Nodes to mark in the explorer, and to bring into view.

    Example:
        >>> run = trace(astar, "synd", "vagt")
        >>> run.moves, run.optimal, run.expanded[0]
        (4, True, 'synd')
    """
    require_function(search, "trace")
    language = language_for(language, words, graph)
    problem, start, goal = question(words, start, goal, graph, label)
    if frontier is not None and not (isinstance(frontier, str) and frontier):
        raise WeaverError(phrase("recording.errors.bad_frontier", given=quoted(frontier)))
    if step is not None and (not isinstance(step, Integral) or step < 1):
        raise WeaverError(phrase("recording.errors.bad_step", given=quoted(step)))
    highlighted = _nodes(highlight, problem)
    run = record(search, problem.with_cost(edge_cost(cost)), start, goal, language, frontier)
    opening_step = None if step is None or step > len(run.recording.taken) else int(step)
    return trace_of(replace(run, opening_step=opening_step, highlighted=highlighted))


def _nodes(highlight: Iterable[Node], problem: Problem) -> tuple[Node, ...]:
    if isinstance(highlight, str) or not isinstance(highlight, Iterable):
        raise WeaverError(phrase("recording.errors.bad_highlight", given=quoted(highlight)))
    return tuple(map(problem.node, highlight))
