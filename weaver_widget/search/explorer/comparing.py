"""Several searches on one puzzle."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ...errors import WeaverError, translates_errors
from ...texts import phrase
from ...words.lists import Words
from ..arguments import Search, language_for, question, require_function
from ..graphs.nodes import AnyGraph, Node
from ..recording.record import record
from ..recording.result import Result
from ..running.source import name_of
from .saving import save_page
from .scene import race_scene
from .slides import checked_step, race_svg
from .static import comparison_html
from .text import comparison_text, puzzle_text
from .tracing import Trace, trace_of


@dataclass(frozen=True, repr=False)
class Comparison:
    """Several runs on one puzzle, as ``compare`` returns them. It displays as a table, a chart and a race.

    Attributes:
        traces: A trace of each search, in the order that they were given.

    Example:
        >>> [run.name for run in compare([bfs, astar], "synd", "vagt").traces]
        ['bfs', 'astar']
    """

    traces: tuple[Trace, ...]
    _results: tuple[Result, ...] = field(compare=False)

    @property
    def _language(self) -> str:
        return self._results[0].language

    @translates_errors
    def svg_at(self, step: int) -> str:
        """Return every search's picture just before a step, in one SVG file.

        Args:
            step: Counted from 1. A search that has ended by then shows its result.

        Example:
            >>> compare([bfs, astar], "cold", "warm", "en").svg_at(3).count("before step 3")
            2
        """
        return race_svg(self._results, checked_step(step, self._results))

    @translates_errors
    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the race to one HTML file, which plays without Python or a network.

        Args:
            path: The file to write. One that is there already is replaced.

        Example:
            >>> compare([bfs, astar], "synd", "vagt").save("race.html")
        """
        save_page(path, puzzle_text(self._results[0]), race_scene(self._results), self._repr_html_())

    def __repr__(self) -> str:
        return comparison_text(self._results)

    def _repr_html_(self) -> str:
        return comparison_html(self._results)

    def _display_(self) -> Any:  # marimo's hook
        from .widget import Explorer  # anywidget is slow to import, and a script needs none

        return Explorer(scene=race_scene(self._results))

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return self._display_().bundle(repr(self), self._repr_html_())


@translates_errors
def compare(
    searches: Iterable[Search] | Mapping[str, Search],
    start: Node,
    goal: Node,
    words: Words = "da",
    language: str | None = None,
    *,
    graph: AnyGraph | None = None,
    label: Callable[[Node], object] | None = None,
) -> Comparison:
    """Run several searches on one puzzle. In a notebook, the result displays as a table and a race.

    Args:
        searches: A list of functions ``(graph, start, goal)``, or a dict that gives each its name.
        start: The node to begin at.
        goal: The node to reach.
        words: The word list to search: "da", "en" or a list of your own.
        language: "da" or "en", for the texts. By default it is the word list's, or else English.
        graph: Any other graph to search, in place of a word list.
        label: A function that gives the text to show for a node. The text may have several lines.

    Example:
        >>> wide, aimed = compare([bfs, astar], "synd", "vagt").traces
        >>> len(aimed.expanded) < len(wide.expanded)
        True
    """
    named = _named(searches)
    language = language_for(language, words, graph)
    problem, start, goal = question(words, start, goal, graph, label)
    runs = tuple(replace(record(search, problem, start, goal, language), name=name) for name, search in named)
    return Comparison(tuple(map(trace_of, runs)), runs)


def _named(searches: Iterable[Search] | Mapping[str, Search]) -> list[tuple[str, Search]]:
    named = []
    if isinstance(searches, Mapping):
        named = [(str(name), search) for name, search in searches.items()]
    elif isinstance(searches, Iterable) and not isinstance(searches, str):
        named = [(name_of(search), search) for search in searches]
    if not named:
        raise WeaverError(phrase("recording.errors.not_searches"))
    for _, search in named:
        require_function(search, "compare")
    return named
