"""The call of ``trace`` that shows a fault, in the names that the student's notebook has for things."""

from collections.abc import Mapping
from functools import partial

from ...words.lists import is_bundled, list_name
from ..graphs.access import is_word_list
from ..running.faults import shown
from .cases import Case


def replay_line(
    search: object, case: Case, option: str, language: str, cost: object, names: Mapping[str, object]
) -> str:
    """``option`` is the keyword that the graph was given by, and ``names`` are the caller's variables."""
    graph = case.graph
    if is_word_list(graph) and is_bundled(graph):  # type: ignore[arg-type]
        where = f"words={list_name(graph)!r}"  # type: ignore[arg-type]
    else:
        where = f"{option}={_bound(graph, 'graph', names) or 'graph'}"
    if cost is not None:
        where += f", cost={_written(cost, 'cost', names)}"
    ends = f"{case.start!r}, {case.goal!r}"
    return f"trace({_written(search, 'search', names)}, {ends}, {where}, language={language!r})"


def _bound(value: object, usual: str, names: Mapping[str, object]) -> str | None:
    bound = [name for name, each in names.items() if each is value and not name.startswith("_")]
    return usual if usual in bound else next(iter(bound), None)


def _written(value: object, otherwise: str, names: Mapping[str, object]) -> str:
    if value is None or type(value) in (str, int, float, bool):
        return shown(value, repr)
    own = str(getattr(value, "__name__", ""))
    if name := _bound(value, own, names):
        return name
    if isinstance(value, partial) and not value.args:
        options = (f", {key}={_written(each, key, names)}" for key, each in value.keywords.items())
        return f"partial({_written(value.func, otherwise, names)}{''.join(options)})"
    return own if own.isidentifier() else otherwise
