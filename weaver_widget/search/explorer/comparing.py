"""Several searches on one puzzle."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ...errors import WeaverError
from ...words.lists import Words
from ..arguments import Search, ends, language_for, require_function
from ..graphs.nodes import AnyGraph, Node
from ..recording.outcome import Result, record
from .saving import save_page
from .scene import race_scene
from .static import comparison_html
from .text import comparison_text, puzzle_text
from .tracing import Trace, trace_of


@dataclass(frozen=True, repr=False)
class Comparison:
    """A trace of each search. It displays as a table, a chart and a race."""

    traces: tuple[Trace, ...]
    _results: tuple[Result, ...] = field(compare=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the race to one HTML file, which plays without Python or a network."""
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


def compare(
    searches: Iterable[Search] | Mapping[str, Search],
    start: Node,
    goal: Node,
    words: Words = "da",
    language: str | None = None,
    *,
    graph: AnyGraph | None = None,
) -> Comparison:
    """Run each search from start to goal. Give a list of searches, or a dict to name them yourself."""
    named: list[tuple[object, Search]] = []
    if isinstance(searches, Mapping):
        named = list(searches.items())
    elif isinstance(searches, Iterable):
        named = [(None, search) for search in searches]
    if not named:
        raise WeaverError("compare takes a list of searches, such as [bfs, astar].")
    puzzle = ends(words, start, goal, graph)
    runs = []
    for name, search in named:
        require_function(search, "compare")
        run = record(search, *puzzle, language_for(language, words, graph))
        runs.append(run if name is None else replace(run, name=str(name)))
    return Comparison(tuple(map(trace_of, runs)), tuple(runs))
