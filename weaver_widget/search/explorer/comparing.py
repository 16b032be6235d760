"""Several searches on one puzzle."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ...errors import WeaverError
from ...words.lists import Words
from ..arguments import Search, require_function
from .tracing import Trace, trace


@dataclass(frozen=True, repr=False)
class Comparison:
    """A trace of each search. It displays as a table, a chart and a race."""

    traces: tuple[Trace, ...]

    def __repr__(self) -> str:
        from .text import comparison_text

        return comparison_text(self.traces)

    def _repr_html_(self) -> str:
        from .static import comparison_html

        return comparison_html(self.traces)

    def _display_(self) -> Any:  # marimo's hook
        from .scene import race_scene
        from .widget import Explorer

        return Explorer(scene=race_scene(self.traces))

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return self._display_().bundle(repr(self), self._repr_html_())


def compare(
    searches: Iterable[Search] | Mapping[str, Search],
    start: str,
    goal: str,
    words: Words = "da",
    language: str | None = None,
) -> Comparison:
    """Run each search from start to goal. Give a list of searches, or a dict to name them yourself."""
    named: list[tuple[object, Search]] = []
    if isinstance(searches, Mapping):
        named = list(searches.items())
    elif isinstance(searches, Iterable):
        named = [(None, search) for search in searches]
    if not named:
        raise WeaverError("compare takes a list of searches, such as [bfs, astar].")
    traces = []
    for name, search in named:
        require_function(search, "compare")
        run = trace(search, start, goal, words, language)
        traces.append(run if name is None else replace(run, name=str(name)))
    return Comparison(tuple(traces))
