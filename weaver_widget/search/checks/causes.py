"""Why a search went wrong. A cause is given only when an experiment confirms it, on more than one puzzle.

Most experiments mend one thing, in the call, the graph or the result, and see whether the fault goes away.
"""

import inspect
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import groupby, permutations
from typing import Any

from ...texts import Phrase, listing, phrase
from ..arguments import Search
from ..graphs.access import is_word_list
from ..graphs.cheapest import cheapest
from ..graphs.nodes import Ladder, Node
from ..running.faults import as_ladder
from ..running.run import OnExpand, is_sequence
from .cases import Case
from .examiner import Examiner, Finding, best_ladder
from .leftovers import lasting_containers, put_back
from .resemblance import order_cause

_PROBES = 3
LEGAL = (None, "borrowed", "departs", "detour", "dear")  # what is found of a run with a legal answer
_ENDLESS = ("circles", "too_long", "memory", "recursion", "stack", "stuck")
_ARGUMENTS = ("graph", "start", "goal")

_Repair = Callable[[list[Node], Node, Node], list[Node]]
_REPAIRS: dict[str, _Repair] = {
    "backwards": lambda nodes, start, goal: nodes[::-1],
    "start_twice": lambda nodes, start, goal: nodes[1:] if nodes[:2] == [start, start] else nodes,
    "goal_twice": lambda nodes, start, goal: nodes[:-1] if nodes[-2:] == [goal, goal] else nodes,
    "doubled": lambda nodes, start, goal: [node for node, _ in groupby(nodes)],
    "no_start": lambda nodes, start, goal: [start, *nodes],
    "no_goal": lambda nodes, start, goal: [*nodes, goal],
    "backwards_no_start": lambda nodes, start, goal: [start, *nodes[::-1]],
}


class _Inquiry:
    """One fault, and other puzzles to try an explanation on."""

    def __init__(self, examiner: Examiner, finding: Finding, cases: Sequence[Case]) -> None:
        self.examiner, self.search, self.finding = examiner, examiner.search, finding
        self.case, self.kind = finding.case, finding.kind
        self.others = [case for case in cases if case.group == self.case.group and case != self.case]
        ordinary = sorted((case for case in self.others if case.moves), key=lambda case: case.smallness)
        self.probes = ([case for case in ordinary if case.moves != 1] or ordinary)[:_PROBES]

    def fails(self, case: Case, variant: Search | None = None, on_expand: OnExpand | None = None) -> bool:
        """A lesser fault, which this one hid, does not count."""
        kind = self.examiner.trial(case, variant, on_expand).kind
        return kind is not None if self.kind in LEGAL else kind not in LEGAL

    def is_cured_by(self, variant: Search) -> bool:
        return not any(self.fails(case, variant) for case in (self.case, *self.probes))


def likely_cause(examiner: Examiner, finding: Finding, cases: Sequence[Case]) -> Phrase | None:
    if finding.kind in ("borrowed", "input", "timeout"):
        return None
    inquiry = _Inquiry(examiner, finding, cases)
    experiments = (_arguments, _leftovers, _result, _memory, _alphabet, _order, _giving_up, _special_case)
    for experiment in experiments:
        with put_back([container for _, container in lasting_containers(examiner.search)]):
            if cause := experiment(inquiry):
                return cause
    return None


def _cause(key: str, **details: object) -> Phrase:
    return phrase(f"checks.cause.{key}", **details)


def _arguments(inquiry: _Inquiry) -> Phrase | None:
    if inquiry.kind in LEGAL or inquiry.kind in _ENDLESS:
        return None
    try:
        signature = inspect.signature(inquiry.search)
    except ValueError:  # written in C
        return None
    try:
        names = list(signature.bind(*_ARGUMENTS).arguments)
    except TypeError:
        return _cause("signature")
    for order in list(permutations(range(3)))[1:]:
        if order[0] == 0 and names[1:2] not in (["goal"], ["target"], ["end"]):
            continue  # swapping the ends would also mend a ladder that is backwards

        def reordered(*given: Any, order: tuple[int, ...] = order) -> object:
            return inquiry.search(*(given[index] for index in order))

        if inquiry.is_cured_by(reordered):
            return _cause("swapped", order=", ".join(_ARGUMENTS[index] for index in order))
    return None


def _leftovers(inquiry: _Inquiry) -> Phrase | None:
    filled = [(name, container) for name, container in lasting_containers(inquiry.search) if container]
    for suspects in [[one] for one in filled] + [filled] * (len(filled) > 1):
        containers = [container for _, container in suspects]

        def afresh(*given: Any, containers: list[Any] = containers) -> object:
            for container in containers:
                container.clear()
            return inquiry.search(*given)

        with put_back(containers):
            cured = inquiry.is_cured_by(afresh)
            names = [name for name, container in suspects if container]  # the search fills those itself
        if cured and names and inquiry.fails(inquiry.case):
            return _cause("leftovers", names=lambda language, names=names: listing(language, names))
    return None


def _result(inquiry: _Inquiry) -> Phrase | None:
    if inquiry.kind in ("jump", "no_edge"):
        runs = [inquiry.finding.run, *map(inquiry.examiner.run, inquiry.probes)]
        ladders = [as_ladder(run.result, inquiry.case.graph) or () for run in runs]
        visited = all(
            set() < set(run.expanded) <= set(nodes) for run, nodes in zip(runs, ladders, strict=True)
        )
        return _cause("visited") if visited and any(len(run.expanded) > 3 for run in runs) else None
    if inquiry.kind not in ("backwards", "doubled", "no_start", "no_goal"):
        return None
    for key, repair in _REPAIRS.items():

        def repaired(graph: Any, start: Node, goal: Node, repair: _Repair = repair) -> object:
            result: Any = inquiry.search(graph, start, goal)
            return repair(list(result), start, goal) if is_sequence(result) else result

        if inquiry.case.moves and inquiry.is_cured_by(repaired):
            return _cause(key)
    return None


def _memory(inquiry: _Inquiry) -> Phrase | None:
    """Let the graph do the remembering: it offers no node twice, or just never the start."""
    if inquiry.kind not in _ENDLESS:
        return None

    def offering_once(case: Case, everything: bool) -> OnExpand:
        offered = {case.start}

        def unseen(node: Node, found: Ladder, frame: object) -> Ladder:
            fresh = tuple(other for other in found if other not in offered)
            offered.update(fresh if everything else ())
            return fresh

        return unseen

    key = "start_again" if inquiry.kind == "stuck" else "no_memory"
    cases = (inquiry.case, *inquiry.probes)
    if any(inquiry.fails(case, None, offering_once(case, key == "no_memory")) for case in cases):
        return None
    return _cause(key)


def _alphabet(inquiry: _Inquiry) -> Phrase | None:
    """Does it give just the answers that are right where a move can write only A–Z?"""
    if inquiry.kind not in ("gave_up", "detour") or not is_word_list(inquiry.case.graph):
        return None

    def barred(word: str, after: str) -> float:
        return 1 if all(new.isascii() for old, new in zip(word, after, strict=True) if old != new) else 1e6

    letters = [case for case in inquiry.others if case.kind == "letters"][:_PROBES]
    for case in (inquiry.case, *letters, *inquiry.probes):
        ladder = as_ladder(inquiry.examiner.run(case).result, case.graph)
        moves = cheapest(case.graph, case.start, barred, until=case.goal)[case.goal]
        if (len(ladder) - 1 if ladder else None) != (moves if moves < 1e6 else None):
            return None
    return _cause("alphabet")


def _order(inquiry: _Inquiry) -> Phrase | None:
    if inquiry.kind not in ("departs", "detour", "dear"):
        return None
    return order_cause(inquiry.examiner, inquiry.finding, inquiry.others)


def _giving_up(inquiry: _Inquiry) -> Phrase | None:
    case, examiner = inquiry.case, inquiry.examiner
    if inquiry.kind != "gave_up" or not case.moves:
        return None
    trials = [inquiry.finding, *map(examiner.trial, inquiry.probes)]
    if all(trial.kind == "gave_up" and set(trial.run.expanded) == {trial.case.start} for trial in trials):
        return _cause("one_step") if len(trials) > 1 else None
    ladder = best_ladder(case)

    def gives_up(moves: int) -> bool:
        return examiner.trial(case._replace(start=ladder[-1 - moves], moves=moves)).kind == "gave_up"

    limit = bisect_left(range(1, case.moves + 1), True, key=gives_up)
    longer = [other for other in inquiry.others if (other.moves or 0) > limit][:_PROBES]
    confirmed = all((other.moves or 0) <= limit for other in examiner.passed) and all(
        examiner.trial(other).kind == "gave_up" for other in longer
    )
    return _cause("depth_limit", n=limit) if limit > 1 and confirmed else None


def _special_case(inquiry: _Inquiry) -> Phrase | None:
    """Is it only this kind of puzzle that goes wrong?"""
    case, passed = inquiry.case, inquiry.examiner.passed
    alike = [other for other in inquiry.others if other.moves == case.moves]
    if not case.moves:
        sound = inquiry.probes and not any(other.moves == case.moves for other in passed)
        if sound and all(map(inquiry.fails, alike[:1])) and not any(map(inquiry.fails, inquiry.probes)):
            return _cause("same" if case.moves == 0 else "no_ladder")
        return None
    elsewhere = [other for other in passed if other.group != case.group and not other.is_basic]
    if case.is_basic and elsewhere and any(map(inquiry.fails, alike + inquiry.probes)):
        return _cause("other_length", n=elsewhere[0].group, other=case.group)
    return None
