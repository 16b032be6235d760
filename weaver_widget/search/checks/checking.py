"""Checking a search against puzzles chosen to expose the usual mistakes."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from ...errors import WeaverError
from ...texts import listing, say
from ...words.lists import Words
from ..arguments import Cost, Search, edge_cost, language_for, require_function, require_two_way
from ..graphs.access import cost_of, is_word_list
from ..graphs.nodes import AnyGraph, EdgeCost
from ..running.faults import node_text
from ..running.printing import printing_at_most
from ..running.source import name_of
from .cases import Case, cases_for, chosen_words, word_groups
from .causes import LEGAL, likely_cause
from .examiner import Demand, Examiner, Finding
from .graph_cases import cases_on, is_weighted, own_goals
from .replay import replay_line
from .report import Report, gist, not_done
from .rule import BUILT_INS, rule_for

# Three-letter words come first: they give the smallest counterexamples, and a slow search gets through them.
_LENGTHS = (3, 4, 5)


def check_search(
    search: Search,
    words: Words = "da",
    language: str | None = None,
    *,
    optimal: bool = True,
    cost: Cost | None = None,
    like: Search | None = None,
    graph: Any = None,
) -> Report:
    """Check that ``search(graph, start, goal)`` returns a shortest ladder, or None where there is none.

    With ``like``, one of the built-in searches, every expansion must be one that it could have made, and the
    ladder as good as it promises. With ``optimal=False`` any ladder will do. With ``cost``, a function giving
    the price of playing a word, or on a ``graph`` with costs, the ladder must be a cheapest one.
    """
    require_function(search, "check_search")
    word_list, language = chosen_words(words, graph), language_for(language, words, graph)
    demand_on = partial(_demand, optimal=optimal, price=edge_cost(cost), like=like)
    itself = search is like or any(search is built_in for built_in in BUILT_INS)
    examiner = Examiner(search, language, demand_on, [cost, search if itself else None])
    with printing_at_most(0):
        groups = _on_words(word_list) if word_list is not None else _on_graph(graph, demand_on(graph))
        finding = next(filter(None, map(examiner.examine, _in_turn(groups))), None)
        if finding is None:
            return _passed(examiner, groups[0][0])
        if finding.kind == "not_done":
            return not_done(finding.texts[0], language)
        cases = [case for group in groups for case in group]
        finding = _clearest(examiner, finding, cases)
        cause = likely_cause(examiner, finding, cases)
    case, names = finding.case, sys._getframe(1).f_globals
    kind = finding.kind if finding.kind in LEGAL or finding.kind == "gave_up" else "no_ladder"
    likely = [say(language, "checks.likely", cause=cause(language))] if cause else []
    replay = replay_line(search, case, "words" if graph is None else "graph", language, cost, names)
    return Report(
        "failed",
        _headline(examiner, finding),
        (*finding.texts, *likely, *_prices(examiner, case, cost)),
        None if finding.kind == "borrowed" else replay,
        (case.start, case.goal),
        _first_sentence(cause(language)) if cause else gist(str(kind), finding.run.failure, language),
    )


def _first_sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:].split('. ')[0].removesuffix('.')}."


def _demand(graph: AnyGraph, optimal: bool, price: EdgeCost | None, like: Search | None) -> Demand:
    rule = None if like is None else rule_for(like, graph, price)
    algorithm = rule.algorithm if rule else None
    if algorithm in (None, "astar", "dijkstra"):
        if price is None and not is_word_list(graph):
            price = cost_of(graph) if is_weighted(graph) else None
        elif rule and algorithm == "dijkstra":
            price = rule.cost
    elif price:
        raise WeaverError(
            f"{algorithm} pays no heed to costs, so cost= goes only with like=dijkstra or astar."
        )
    if algorithm == "bidirectional_bfs":
        require_two_way(graph, None, None)
    aim = "any" if not optimal or algorithm in ("dfs", "greedy") else "cheapest" if price else "shortest"
    return Demand(aim, price, rule)


def _on_words(words: Words) -> list[Sequence[Case]]:
    return [cases_for(*group) for group in word_groups(words, _LENGTHS)]


def _on_graph(graph: AnyGraph, demand: Demand) -> list[Sequence[Case]]:
    may_guess = demand.rule is None or demand.rule.heuristic is not None
    return [cases_on(graph, own_goals(graph) if may_guess else None, demand.cost)]


def _in_turn(groups: Sequence[Sequence[Case]]) -> Iterator[Case]:
    """Yield the cases length by length, but islands early: they tell an endless search from a slow one."""
    first, *rest = groups
    islands = [case for group in rest[:1] for case in group if case.is_basic and case.moves is None]
    yield from (case for case in first if case.is_basic)
    yield from islands
    yield from (case for case in first if not case.is_basic)
    yield from (case for group in rest for case in group if case not in islands)


def _clearest(examiner: Examiner, finding: Finding, cases: Sequence[Case]) -> Finding:
    """Return the smallest ordinary puzzle that goes wrong: a special one would suggest a special cause."""
    case = finding.case
    if finding.kind in ("circles", "timeout") or (case.moves and case.is_basic):
        return finding
    smaller = [
        other
        for other in cases
        if other.moves
        and (other.smallness < case.smallness or (other.is_basic and other.group == case.group))
    ]
    untried = (
        other for other in sorted(smaller, key=lambda other: other.smallness) if other not in examiner.passed
    )
    found = next(filter(None, map(examiner.examine, untried)), finding)
    return finding if found.kind == "not_done" else found


def _headline(examiner: Examiner, finding: Finding) -> str:
    language, case, rule = examiner.language, finding.case, examiner.demand(finding.case).rule
    key = "failed" if case.moves is not None else "failed_without_ladder"
    return say(
        language,
        f"checks.headline.{finding.kind if finding.kind in ('departs', 'borrowed') else key}",
        name=name_of(examiner.search),
        start=node_text(case.graph, case.start),
        goal=node_text(case.graph, case.goal),
        algorithm=rule and say(language, f"checks.algorithm.{rule.algorithm}"),
    )


def _prices(examiner: Examiner, case: Case, cost: Cost | None) -> list[str]:
    """A student cannot know what ``like=dijkstra`` charges on a word list."""
    by_default = cost is None and is_word_list(case.graph) and examiner.demand(case).cost is not None
    return [say(examiner.language, "checks.prices")] if by_default else []


def _passed(examiner: Examiner, any_case: Case) -> Report:
    language, cases, remarks = examiner.language, examiner.passed, examiner.remarks
    aim, _, rule = examiner.demand(any_case)
    covered = [
        say(language, f"checks.covered.{kind}", n=max(case.moves or 0 for case in cases))
        for kind in ("same", "none", "letters", "long")
        if kind == "long" or any(case.kind == kind for case in cases)
    ]
    paragraphs = [
        say(language, f"checks.aim.{'excused' if 'excused' in remarks else aim}"),
        say(language, "checks.covers", covered=listing(language, covered)),
    ]
    if rule:
        hidden, judged = remarks.count("hidden"), remarks.count("judged") + remarks.count("excused")
        key = "judged" if not hidden else "partly" if judged > hidden else "hidden"
        algorithm = say(language, f"checks.algorithm.{rule.algorithm}")
        paragraphs.insert(0, say(language, f"checks.order.{key}", algorithm=algorithm, n=hidden))
    spared = [say(language, f"checks.spared.{examiner.budget.spared}")] if examiner.budget.spared else []
    headline = say(language, "checks.passed", name=name_of(examiner.search), n=len(cases))
    return Report("passed", headline, (" ".join(paragraphs), *spared))
