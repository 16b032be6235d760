"""The mistakes that students make in a search's loop, each as a change to a right ``Design``.

A mistake is named only if its design fits every observed run, and neither a right design nor any other
mistake does. Its text under ``checks.cause`` must be true of every search that behaves that way.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from operator import ge, gt, le, lt
from typing import Any, NamedTuple

from ..catalogue import ALGORITHMS, Algorithm
from ..graphs.problem import Problem, unit_cost
from .simulation import Design, Observed, fits


def _never(new: float, old: float) -> bool:
    return False


def _always(new: float, old: float) -> bool:
    return True


class _Mistake(NamedTuple):
    name: str
    applies_to: Callable[[Design], bool]
    changes: Sequence[dict[str, Any]]  # each is one way to make it
    needs_costs: bool = False  # whether it can be told from other mistakes only where edges have costs


def _any(design: Design) -> bool:
    return True


def _has_heap(design: Design) -> bool:
    """Breadth-first search also takes the lowest, but of moves, and needs only a queue."""
    return design.takes == "lowest" and design.next_g == "g + cost"


def _has_g(design: Design) -> bool:
    return _has_heap(design) and design.g_weight > 0


def _has_h(design: Design) -> bool:
    return design.h_weight > 0


def _has_g_and_h(design: Design) -> bool:
    return _has_g(design) and _has_h(design)


def _compares_g(design: Design) -> bool:
    return _has_g(design) and design.adds_again is lt


def _expands_every_entry(design: Design) -> bool:
    return design.outdated in ("uses_new_g", "uses_own_g")


def _on_the_heap(list_method: str) -> list[dict[str, Any]]:
    return [{"list_method": list_method, "tie_break": item} for item in ("node", "g", "h", "counter")]


_MISTAKES = (
    _Mistake("no_h", _has_g_and_h, [{"h_weight": 0}]),
    _Mistake("greedy", _has_g_and_h, [{"g_weight": 0}]),
    _Mistake("heavy_h", _has_g_and_h, [{"h_weight": weight} for weight in (1.5, 2, 3, 4, 5, 10)]),
    _Mistake("minus_h", _has_g_and_h, [{"h_weight": -1}]),
    _Mistake("h_of_current", _has_h, [{"h_from": "current"}]),
    _Mistake("h_to_start", _has_h, [{"h_to": "start"}]),
    _Mistake("g_from_f", _has_g_and_h, [{"next_g": "priority + cost"}]),
    _Mistake("minus_cost", _has_g, [{"next_g": "g - cost"}]),
    _Mistake("counts_moves", _has_g, [{"next_g": "g + 1"}], needs_costs=True),
    _Mistake("last_edge_only", _has_g, [{"next_g": "cost"}], needs_costs=True),
    _Mistake("highest_first", _has_heap, [{"takes": "highest"}]),
    _Mistake("node_first", _has_heap, [{"takes": "first_node"}]),
    _Mistake("appends", _has_heap, _on_the_heap("append")),
    _Mistake("pops", _has_heap, _on_the_heap("pop()") + _on_the_heap("pop(0)")),
    _Mistake("never_improves", _compares_g, [{"adds_again": _never}]),
    _Mistake("flipped_comparison", _compares_g, [{"adds_again": gt}, {"adds_again": ge}]),
    _Mistake("loose_comparison", _compares_g, [{"adds_again": le}]),
    _Mistake("early_goal", _has_g, [{"stops_when_found": True}]),
    _Mistake("wrong_parent", _any, [{"parent": "first"}, {"parent": "latest"}]),
    _Mistake("no_memory", _expands_every_entry, [{"adds_again": _always}]),
    _Mistake("start_not_marked", _any, [{"marks_start": False}]),
)

# Writing one algorithm when another was asked for. Dijkstra for A* is no_h.
_OTHER_ALGORITHMS = {"breadth_first": "bfs", "depth_first": "dfs", "greedy": "greedy", "astar": "astar"}

# Two names for what can be the same behaviour. The first one's text is true of both.
_PREFERRED_NAMES = (
    ("no_h", "breadth_first"),
    ("counts_moves", "breadth_first"),
    ("greedy", "heavy_h"),
    ("depth_first", "highest_first"),
    ("never_improves", "flipped_comparison"),  # the worse entries that it adds may all be skipped
)


def fits_a_right_design(algorithms: Sequence[Algorithm], runs: Sequence[Observed]) -> bool:
    """Tell whether a faultless version of one of these algorithms could have made all the runs."""
    return any(_fits_all(design, runs) for each in algorithms for design in _designs(each, runs[0].problem))


def fitting_mistake(algorithms: Sequence[Algorithm], runs: Sequence[Observed]) -> str | None:
    """Return the one mistake in one of these algorithms that explains all the runs, if there is just one."""
    fitting: set[str] = set()
    for name, design in _faulty_designs(algorithms, runs[0].problem):
        if name not in fitting and _fits_all(design, runs):
            fitting.add(name)
    fitting -= {covered for name, covered in _PREFERRED_NAMES if name in fitting}
    return fitting.pop() if len(fitting) == 1 else None


def _fits_all(design: Design, runs: Sequence[Observed]) -> bool:
    needs_other_goal = design.h_to == "start" and runs[0].problem.goals is not None
    return not needs_other_goal and all(fits(design, run) for run in runs)


def _faulty_designs(algorithms: Sequence[Algorithm], problem: Problem) -> Iterator[tuple[str, Design]]:
    designs = [design for algorithm in algorithms for design in _designs(algorithm, problem)]
    for mistake in _MISTAKES:
        if mistake.needs_costs and problem.cost is unit_cost:
            continue
        for design in filter(mistake.applies_to, designs):
            yield from ((mistake.name, replace(design, **change)) for change in mistake.changes)
    for name, other in _OTHER_ALGORITHMS.items():
        yield from ((name, design) for design in _designs(ALGORITHMS[other], problem))


def _designs(algorithm: Algorithm, problem: Problem) -> list[Design]:
    """Return the usual right ways to write an algorithm; none if it has more than one frontier or round."""
    if algorithm.two_ended or algorithm.starts_over or (algorithm.uses_h and not problem.has_heuristic):
        return []
    if algorithm.uses_g or algorithm.uses_h:
        plain = Design(g_weight=int(algorithm.uses_g), h_weight=int(algorithm.uses_h))
    else:
        plain = Design(takes="newest" if algorithm.guarantee == "any" else "lowest", next_g="g + 1")
    designs = [replace(plain, adds_again=_always, outdated="skips_expanded")]  # with a closed set
    if not algorithm.uses_g:
        designs.append(replace(plain, adds_again=_never, outdated="uses_own_g"))
    if _has_heap(plain):
        ways: list[Any] = ["uses_new_g", "uses_own_g", "skips_stale", "skips_expanded", "replaced"]
        designs += [replace(plain, outdated=way) for way in ways]
    if not algorithm.uses_g or problem.cost is unit_cost:
        designs += [replace(design, stops_when_found=True) for design in designs]
    return designs
