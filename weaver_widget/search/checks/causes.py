"""Why a search went wrong.

A cause is named only if a search with exactly that fault behaves as the student's does, and no other known
fault fits. A fault in the call or the result is shown by undoing it, which must fix the search. A fault
inside the loop cannot be undone from outside, so it is shown by simulation: see ``loop_causes``.
"""

import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import permutations
from math import inf
from typing import Any

from ...texts import Phrase, listing
from ..graphs.cheapest import cheapest
from ..graphs.nodes import Node
from ..running.faults import as_ladder, safe_text
from ..running.run import is_sequence
from .experiments import Experiment
from .kept_state import kept_containers, restored
from .loop_causes import loop_cause
from .wording import about

Cause = tuple[str, dict[str, object]]  # a key of checks.cause, and its values

_ARGUMENTS = ("graph", "start", "goal")

_Repair = Callable[[list[Node], Node, Node], list[Node]]
_REPAIRS: dict[str, _Repair] = {
    "backwards": lambda nodes, start, goal: nodes[::-1],
    "start_twice": lambda nodes, start, goal: nodes[1:] if nodes[:2] == [start, start] else nodes,
    "goal_twice": lambda nodes, start, goal: nodes[:-1] if nodes[-2:] == [goal, goal] else nodes,
    "no_start": lambda nodes, start, goal: [start, *nodes],
    "no_goal": lambda nodes, start, goal: [*nodes, goal],
    "backwards_no_start": lambda nodes, start, goal: [start, *nodes[::-1]],
}


def find_cause(experiment: Experiment) -> Phrase | None:
    if experiment.failed.fault in ("delegates", "input", "uncounted"):
        return None
    found: list[Cause] = []
    for test in (_signature, _indexing, _identity, _kept_state, _result, _all_expanded, _alphabet, _loop):
        with restored([container for _, container in kept_containers(experiment.judge.search)]):
            found += test(experiment)
    if len(found) != 1:
        return None
    key, values = found[0]
    return about(experiment.case.problem, f"cause.{key}", **values)


def _signature(experiment: Experiment) -> Iterator[Cause]:
    search, failure = experiment.judge.search, experiment.failed.run.failure
    if experiment.failed.is_legal or (failure and failure.reason != "raised"):
        return
    try:
        inspect.signature(search).bind(*_ARGUMENTS)
    except ValueError:  # written in C
        return
    except TypeError:
        yield "signature", {}
        return
    for order in list(permutations(range(3)))[1:]:
        if order[0] == 0 and not _takes_goal_first(search):
            continue
        if experiment.is_fixed_by(partial(_reordered, search, order)):
            yield "swapped", {"order": ", ".join(_ARGUMENTS[index] for index in order)}


def _takes_goal_first(search: Any) -> bool:
    """Swapped ends and a path that is backwards behave alike, so the parameter's name has to decide."""
    with suppress(ValueError):  # written in C
        return list(inspect.signature(search).parameters)[1:2] in (["goal"], ["target"], ["end"], ["mål"])
    return False


def _reordered(search: Any, order: tuple[int, ...], *arguments: object) -> object:
    return search(*(arguments[index] for index in order))


def _indexing(experiment: Experiment) -> Iterator[Cause]:
    failure, graph = experiment.failed.run.failure, experiment.case.problem.graph
    if (
        failure
        and safe_text(failure.exception, str) == f"'{type(graph).__name__}' object is not subscriptable"
    ):
        yield "indexes_graph", {}


def _identity(experiment: Experiment) -> Iterator[Cause]:
    """Does it work when equal nodes are also one and the same object?"""
    if experiment.failed.fault != "gave_up" and experiment.case.moves != 0:
        return
    is_fixed = experiment.is_fixed_by(partial(_with_shared_nodes, experiment.judge.search))
    if is_fixed and experiment.fails(experiment.case):
        yield "identity", {}


def _with_shared_nodes(search: Any, graph: Any, start: Node, goal: Node) -> object:
    return search(_SharedNodes(graph, start, goal), start, start if start == goal else goal)


class _SharedNodes:
    """A graph that hands out the caller's own start and goal in place of its equal nodes."""

    def __init__(self, graph: Any, *ends: Node) -> None:
        self.__wrapped__, self._graph, self._ends = graph.__wrapped__, graph, {end: end for end in ends}

    def neighbors(self, node: Node) -> list[Node]:
        return [self._ends.get(other, other) for other in self._graph.neighbors(node)]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._graph, name)


def _kept_state(experiment: Experiment) -> Iterator[Cause]:
    search = experiment.judge.search
    filled = [(name, container) for name, container in kept_containers(search) if container]
    each_alone = [[one] for one in filled]
    for suspects in [*each_alone, filled] if len(filled) > 1 else each_alone:
        containers = [container for _, container in suspects]
        with restored(containers):
            is_fixed = experiment.is_fixed_by(partial(_after_emptying, containers, search))
            names = [name for name, container in suspects if container]  # the search fills those itself
        if is_fixed and names and experiment.fails(experiment.case):
            yield "kept_state", {"names": partial(listing, items=names)}
            return


def _after_emptying(containers: list[Any], search: Any, *arguments: object) -> object:
    for container in containers:
        container.clear()
    return search(*arguments)


def _result(experiment: Experiment) -> Iterator[Cause]:
    has_wrong_ends = experiment.failed.fault in ("backwards", "doubled", "no_start", "no_goal")
    if has_wrong_ends and experiment.case.moves and not _takes_goal_first(experiment.judge.search):
        for key, repair in _REPAIRS.items():
            if experiment.is_fixed_by(partial(_repaired, experiment.judge.search, repair)):
                yield key, {}


def _repaired(search: Any, repair: _Repair, graph: Any, start: Node, goal: Node) -> object:
    result = search(graph, start, goal)
    return repair(list(result), start, goal) if is_sequence(result) else result


def _all_expanded(experiment: Experiment) -> Iterator[Cause]:
    """Is the result simply the nodes in the order that they were expanded?"""
    if experiment.failed.fault not in ("jump", "no_edge"):
        return
    runs = [experiment.failed.run, *map(experiment.judge.run, experiment.easy)]
    results = [as_ladder(run.result, experiment.case.problem) or () for run in runs]
    alike = all(run.expanded in (result, result[:-1]) for run, result in zip(runs, results, strict=True))
    if alike and any(len(run.expanded) > 3 for run in runs):
        yield "all_expanded", {}


def _alphabet(experiment: Experiment) -> Iterator[Cause]:
    """Does it give just the answers that are right where a move can write only A–Z?"""
    problem = experiment.case.problem
    if experiment.failed.fault not in ("gave_up", "too_many_moves") or not problem.is_word_list:
        return
    with_letters = [case for case in experiment.others if case.kind == "letters"][:3]
    for case in (experiment.case, *with_letters, *experiment.easy):
        path = as_ladder(experiment.judge.run(case).result, problem)
        moves = cheapest(problem.graph, case.start, _cost_in_a_to_z, until=case.goal)[case.goal]
        if (len(path) - 1 if path else inf) != moves:
            return
    yield "alphabet", {}


def _cost_in_a_to_z(word: str, after: str) -> float:
    return 1 if all(new.isascii() for old, new in zip(word, after, strict=True) if old != new) else inf


def _loop(experiment: Experiment) -> Iterator[Cause]:
    if key := loop_cause(experiment):
        yield key, {}
