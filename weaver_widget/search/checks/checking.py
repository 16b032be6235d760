"""Checking a search on cases that are chosen to expose the usual mistakes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ...errors import WeaverError, translates_errors
from ...texts import phrase
from ...words.lists import Words
from ..arguments import Cost, Search, language_for, question, require_function, require_two_way
from ..graphs.nodes import Node, quoted
from ..graphs.problem import Problem
from ..running.printing import printing_at_most
from .cases import Case, problems_to_check
from .cost_cases import cost_cases
from .graph_cases import given_case, goals_of_heuristic, graph_cases
from .judging import Judge, Verdict
from .loop_causes import needless_repeats
from .replay import Caller, callers_variables
from .report import Report
from .requirements import Requirements, requirements_for
from .search_reports import failed_report, passed_report
from .word_cases import word_cases

# Three-letter words come first: they give the smallest counterexamples, and a slow search gets through them.
_WORD_LENGTHS = (3, 4, 5)


@translates_errors
def check_search(
    search: Search,
    words: Words = "da",
    language: str | None = None,
    *,
    optimal: bool = True,
    cost: Cost | None = None,
    like: Search | None = None,
    graph: Any = None,
    cases: Iterable[tuple[Node, Node]] | None = None,
    max_expanded: int | None = None,
) -> Report:
    """Check that a search returns a best path, or None where there is no path.

    Args:
        search: A function ``(graph, start, goal)`` that returns a path with both ends included, or None.
        words: The word list to check on: "da", "en" or a WordGraph.
        language: The report's language, "da" or "en". By default it is that of the words.
        optimal: Whether the path must be a shortest one, or a cheapest one where edges have costs.
        cost: A function that gives the cost of moving to a node. It replaces the graph's own costs.
        like: A built-in search, such as ``bfs``. Every step must then be one that it could have taken.
        graph: Another graph to check on: a Graph, a networkx graph, or any object with ``neighbors``.
        cases: The ``(start, goal)`` pairs to try. Without them the check picks its own, and the graph must be
            able to list its nodes.
        max_expanded: The most calls of ``graph.neighbors`` that the search may make in one case.

    Returns:
        A report, which is true if the search passed. If not, it says what went wrong, and how to watch it.

    Example:
        >>> roads = Graph({"S": {"A": 1, "G": 5}, "A": {"G": 1}})
        >>> check_search(dijkstra, graph=roads, like=dijkstra).passed
        True
        >>> check_search(bfs, graph=roads, cases=[("S", "G")])
        bfs goes wrong from S to G.
        Its path costs 5: S -> G.
        The cheapest costs 2: S -> A -> G.
        ...
    """
    require_function(search, "check_search")
    requirements = requirements_for(like, optimal, cost, max_expanded)
    if cases is None:
        chosen = _chosen_cases(problems_to_check(words, graph, _WORD_LENGTHS), requirements)
    else:
        chosen = _given_cases(cases, words, graph, requirements)
    caller = Caller(
        callers_variables(), "words" if graph is None else "graph", language_for(language, words, graph)
    )
    judge = Judge(search, requirements)
    with printing_at_most(0):
        if failed := _first_failure(judge, chosen):
            return failed_report(judge, _simplest_failure(judge, failed, chosen), chosen, caller)
        if failed := needless_repeats(judge, chosen):
            return failed_report(judge, failed, chosen, caller)
        with_costs = _cases_with_costs(judge)
        if failed := _first_costly_path(judge, with_costs):
            return failed_report(judge, failed, with_costs, caller)
    return passed_report(judge, caller.language)


def _chosen_cases(problems: Sequence[tuple[Problem, int]], requirements: Requirements) -> list[Case]:
    algorithm = requirements.algorithm
    groups = []
    for given, word_length in problems:
        if algorithm and algorithm.two_ended:
            require_two_way(given, None, None)
        problem = requirements.for_search(given)
        if word_length:
            groups.append(word_cases(problem, word_length))
        else:
            goals = goals_of_heuristic(given) if algorithm is None or algorithm.uses_h else None
            groups.append(graph_cases(problem, goals, requirements.measure(problem)))
    return list(_interleaved(groups))


def _interleaved(groups: Sequence[Sequence[Case]]) -> Iterator[Case]:
    """Go through the word lengths in turn, but try the second one's tiny components early.

    Even a slow search gets through those, so one that is stopped there never ends.
    """
    first, *rest = groups
    tiny = [case for group in rest[:1] for case in group if case.is_basic and case.moves is None]
    yield from (case for case in first if case.is_basic)
    yield from tiny
    yield from (case for case in first if not case.is_basic)
    yield from (case for group in rest for case in group if case not in tiny)


def _given_cases(cases: Any, words: Words, graph: Any, requirements: Requirements) -> list[Case]:
    pairs = list(cases) if isinstance(cases, Iterable) else []
    if not pairs or not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in pairs):
        raise WeaverError(phrase("checks.error.cases", given=quoted(cases)))
    algorithm, chosen = requirements.algorithm, []
    problems: dict[int, Problem] = {}  # one for each graph, so that a search's own cache keeps working
    for first, last in pairs:
        given, start, goal = question(words, first, last, graph)
        if algorithm and algorithm.two_ended:
            require_two_way(given, start, goal)
        if algorithm and algorithm.uses_h and requirements.for_reference(given).goals:
            given.heuristic(start, goal)  # a table for another goal is the teacher's error, not the student's
        if id(given.graph) not in problems:
            problems[id(given.graph)] = requirements.for_search(given)
        chosen.append(given_case(problems[id(given.graph)], start, goal))
    return chosen


def _first_failure(judge: Judge, cases: Iterable[Case]) -> Verdict | None:
    return next(filter(None, map(judge.test, cases)), None)


def _simplest_failure(judge: Judge, failed: Verdict, cases: Sequence[Case]) -> Verdict:
    """Return the easiest ordinary case that goes wrong: a special one would suggest a special cause."""
    case = failed.case
    if failed.fault in ("circles", "timeout", "not_done") or (case.moves and case.is_basic):
        return failed
    passed = {verdict.case for verdict in judge.passed}
    easier = [
        other
        for other in cases
        if other.moves
        and other not in passed
        and (other.difficulty < case.difficulty or (other.is_basic and other.word_length == case.word_length))
    ]
    return _first_failure(judge, sorted(easier, key=lambda other: other.difficulty)) or failed


def _cases_with_costs(judge: Judge) -> list[Case]:
    if judge.requirements.counts_costs and any(graph.cost_was_read for graph in judge.graphs.values()):
        return cost_cases([verdict.case for verdict in judge.passed])
    return []


def _first_costly_path(judge: Judge, cases: Sequence[Case]) -> Verdict | None:
    """Return the first case on which the path is not a cheapest one.

    Any other failure may only show that the search is written for the user's own graph. It is not held
    against the search, and the report says that costs were not tested.
    """
    passed = []
    for case in cases:
        verdict = judge.verdict(case)
        if verdict.fault:
            return verdict if verdict.fault == "too_costly" else None
        passed.append(verdict)
    judge.passed += passed
    return None
