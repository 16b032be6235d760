"""Checking a search against puzzles chosen to expose the usual mistakes."""

from collections.abc import Iterator
from math import inf, isclose
from typing import NamedTuple

from ...errors import WeaverError
from ...texts import listing, number_text, say
from ...words.graph import WordGraph
from ...words.lists import Words, interface_language
from ...words.spelling import capitals
from ..algorithms import best_first
from ..arguments import Cost, Ladder, Search, require_function
from ..recording.containers import is_number
from ..running.faults import as_ladder, failure_text, is_unfinished, ladder_text, result_fault
from ..running.guard import Failure, Guard
from ..running.printing import printing_at_most
from ..running.run import MOST_PATIENCE, Run, WatchedGraph, run_search
from ..running.source import name_of
from . import causes
from .budget import Budget
from .cases import Case, cases_for, word_groups
from .report import Report, not_done

# Three-letter words come first: they give the smallest counterexamples, and a slow search gets through them.
_LENGTHS = (3, 4, 5)
_EXPANSIONS_PER_WORD = 10
_PROBES = 6


class _Finding(NamedTuple):
    case: Case
    text: str
    cause: str
    failure: Failure | None = None


class _Examiner:
    """Runs one search on case after case, and keeps count of what that costs."""

    def __init__(self, search: Search, language: str, optimal: bool, cost: Cost | None) -> None:
        self.search, self.language, self.optimal, self.cost = search, language, optimal, cost
        self.passed: list[Case] = []
        self.budget = Budget()
        self._graphs: dict[int, WatchedGraph] = {}

    def run(self, case: Case) -> tuple[Run, Guard]:
        if id(case.graph) not in self._graphs:
            self._graphs[id(case.graph)] = WatchedGraph(case.graph)
        guard = Guard(self.search, self.budget.patience)
        most = _EXPANSIONS_PER_WORD * len(case.graph) + 10_000
        return run_search(
            self.search, self._graphs[id(case.graph)], (case.start, case.goal), guard, most
        ), guard

    def examine(self, case: Case) -> _Finding | None:
        run, guard = self.run(case)
        if run.failure is None:
            self.budget.spend(case, guard)
        elif not case.is_basic and (run.failure.reason == "too_long" or guard.lines >= MOST_PATIENCE):
            # It ended on the islands, where an endless search does not. Wasteful is not wrong.
            self.budget.give_up(case)
            return None
        finding = self._judge(case, run)
        if finding is None:
            self.passed.append(case)
        return finding

    def _judge(self, case: Case, run: Run) -> _Finding | None:
        if run.failure:
            cause = causes.of_failure(case, run.failure)
            return _Finding(case, failure_text(run.failure, self.language), cause, run.failure)
        if fault := result_fault(case.graph, case.start, case.goal, run.result):
            about_ladder = "ladder" in fault.details
            cause = "same" if case.moves == 0 and fault.kind in ("empty", "doubled") else fault.kind
            cause = "invented" if case.moves is None and about_ladder else cause
            return _Finding(case, fault.text(self.language), cause)
        if case.moves is None:
            return None
        ladder = as_ladder(run.result)
        if ladder is None:
            text = self._say("gave_up", best=ladder_text(case.graph.shortest_ladder(case.start, case.goal)))
            return _Finding(case, text, causes.of_giving_up(case, run.expanded))
        if not self.optimal:
            return None
        if self.cost:
            return self._judge_cost(case, ladder, self.cost)
        if len(ladder) - 1 == case.moves:
            return None
        best = ladder_text(case.graph.shortest_ladder(case.start, case.goal))
        text = self._say(
            "detour", ladder=ladder_text(ladder), n=len(ladder) - 1, best=best, fewest=case.moves
        )
        return _Finding(case, text, "detour")

    def _judge_cost(self, case: Case, ladder: Ladder, cost: Cost) -> _Finding | None:
        def price(word: str) -> float:
            if not is_number(amount := cost(word)) or not 0 <= amount < inf:
                raise WeaverError(f"cost= must give a number from 0 up, but gave {amount!r} for {word!r}.")
            return amount

        best = best_first(case.graph, case.start, case.goal, price, lambda word, goal: 0) or ladder
        paid, least = (sum(map(price, words[1:])) for words in (ladder, best))
        if isclose(paid, least):
            return None
        amounts = {"paid": number_text(paid, self.language), "least": number_text(least, self.language)}
        return _Finding(
            case, self._say("dear", ladder=ladder_text(ladder), best=ladder_text(best), **amounts), "dear"
        )

    def _say(self, fault: str, **details: object) -> str:
        return say(self.language, f"checks.fault.{fault}", **details)


def check_search(
    search: Search,
    words: Words = "da",
    language: str | None = None,
    *,
    optimal: bool = True,
    cost: Cost | None = None,
) -> Report:
    """Check that ``search(graph, start, goal)`` returns a shortest ladder, or None where there is none.

    With ``optimal=False`` any ladder will do. With ``cost``, a function giving the price of playing a word,
    the ladder must be a cheapest one.
    """
    require_function(search, "check_search")
    if cost is not None:
        require_function(cost, "cost=")
    language = interface_language(language, words)
    examiner = _Examiner(search, language, optimal, cost)
    groups = word_groups(words, _LENGTHS)
    with printing_at_most(0):
        for case in _in_turn(groups):
            if examiner.budget.allows(case) and (finding := examiner.examine(case)):
                if is_unfinished(search, finding.failure):
                    return not_done(name_of(search), language)
                return _failed(
                    examiner, _diagnosed(examiner, _smallest(examiner, finding, groups[:2])), words
                )
    return _passed(examiner)


def _in_turn(groups: list[tuple[WordGraph, int]]) -> Iterator[Case]:
    """Yield the cases length by length, but islands early: they tell an endless search from a slow one."""
    first = cases_for(*groups[0])
    yield from (case for case in first if case.is_basic)
    islands = [
        case for group in groups[1:2] for case in cases_for(*group) if case.is_basic and case.moves is None
    ]
    yield from islands
    yield from (case for case in first if not case.is_basic)
    for group in groups[1:]:
        yield from (case for case in cases_for(*group) if case not in islands)


def _smallest(examiner: _Examiner, finding: _Finding, groups: list[tuple[WordGraph, int]]) -> _Finding:
    lengths = [len(case.start) for case in examiner.passed if case.moves]
    if lengths and finding.case.moves in (0, 1, 2) and len(finding.case.start) != lengths[0]:
        return finding._replace(cause="other_length")  # the same easy cases went well on another length
    groups = [*groups, (finding.case.graph, len(finding.case.start))]
    cases = dict.fromkeys(case for group in groups for case in cases_for(*group))
    smaller = [case for case in cases if case.smallness < finding.case.smallness]
    for case in sorted(smaller, key=lambda case: case.smallness):
        if case not in examiner.passed and examiner.budget.allows(case) and (found := examiner.examine(case)):
            return found
    return finding


def _diagnosed(examiner: _Examiner, finding: _Finding) -> _Finding:
    """On a small case different faults look alike, so watch a search that detours on some larger ones."""
    if finding.cause != "detour":
        return finding
    case = finding.case
    probes = [other for other in cases_for(case.graph, len(case.start)) if other.moves in (4, 5, 6)]
    probes = [case, *filter(examiner.budget.allows, probes[:_PROBES])]
    runs = [(probe, examiner.run(probe)[0].expanded) for probe in probes]
    return finding._replace(cause=causes.of_detour(case, runs))


def _passed(examiner: _Examiner) -> Report:
    language, cases = examiner.language, examiner.passed
    covered = [
        say(language, f"checks.covered.{kind}", n=max(case.moves or 0 for case in cases))
        for kind in ("same", "none", "letters", "long")
        if kind == "long" or any(case.kind == kind for case in cases)
    ]
    aim = "any" if not examiner.optimal else "cheapest" if examiner.cost else "shortest"
    paragraphs = [say(language, f"checks.aim.{aim}", covered=listing(language, covered))]
    if examiner.budget.wasteful:
        paragraphs.append(say(language, "checks.wasteful"))
    headline = say(language, "checks.passed", name=name_of(examiner.search), n=len(cases))
    return Report("passed", headline, tuple(paragraphs))


def _failed(examiner: _Examiner, finding: _Finding, words: Words) -> Report:
    language, case, name = examiner.language, finding.case, name_of(examiner.search)
    cause = finding.cause
    key = "checks.failed" if case.moves is not None else "checks.failed_without_ladder"
    argument = repr(words) if isinstance(words, str) else "graph"
    variable = name if name.isidentifier() else "search"
    return Report(
        "failed",
        say(language, key, name=name, start=capitals(case.start), goal=capitals(case.goal)),
        (finding.text, say(language, "checks.likely", cause=say(language, f"checks.cause.{cause}"))),
        f"trace({variable}, {case.start!r}, {case.goal!r}, words={argument})",
        (case.start, case.goal),
    )
