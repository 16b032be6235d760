"""Putting the outcome of ``check_search`` into words."""

import dis
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from types import FunctionType

from ...texts import Phrase, joined, listing, phrase
from ..graphs.nodes import Node
from ..running.faults import node_text, unfinished_text
from ..running.run import size_of
from ..running.source import name_of
from .cases import Case
from .causes import find_cause
from .experiments import Experiment
from .frontier_facts import frontier_fact
from .judging import Judge, Verdict
from .patterns import find_pattern
from .replay import Caller, costs_by_commonness, replay_for
from .report import Report, fault_summary, not_done
from .wording import about, algorithm_name, number

_OWN_HEADLINES = ("departs", "delegates", "repeats", "over_limit")


def failed_report(judge: Judge, failed: Verdict, cases: Sequence[Case], caller: Caller) -> Report:
    case, language = failed.case, caller.language
    if failed.fault == "not_done":
        return not_done(unfinished_text(judge.search, failed.run.guard, language) or "", language)
    step, nodes, facts = _first_wrong_step(judge, failed)
    experiment = Experiment(judge, failed, cases)
    cause = find_cause(experiment)
    paragraphs = [
        phrase("checks.costs.small_graph") if case.kind == "costs" else None,
        *((facts, *failed.facts) if failed.order.departure else (*failed.facts, facts)),
        phrase("checks.likely", cause=cause) if cause else _unused_graph(judge) or find_pattern(experiment),
        phrase("checks.costs.by_commonness") if costs_by_commonness(judge, case.problem) else None,
    ]
    return Report(
        "failed",
        _headline(judge, failed)(language),
        tuple(paragraph(language) for paragraph in paragraphs if paragraph),
        None if failed.fault == "delegates" else replay_for(judge, case, caller, step, nodes),
        (case.start, case.goal),
        _first_sentence(cause(language)) if cause else _summary(failed, language),
    )


def _headline(judge: Judge, failed: Verdict) -> Phrase:
    case, algorithm = failed.case, judge.requirements.algorithm
    key = "failed" if case.moves is not None else "failed_without_path"
    return about(
        case.problem,
        f"headline.{failed.fault if failed.fault in _OWN_HEADLINES else key}",
        name=name_of(judge.search),
        start=node_text(case.problem, case.start),
        goal=node_text(case.problem, case.goal),
        algorithm=algorithm and algorithm_name(algorithm),
    )


def _first_wrong_step(judge: Judge, failed: Verdict) -> tuple[int | None, list[Node], Phrase | None]:
    """Return the step at which the run first goes wrong, the nodes in question, and what happened."""
    label = partial(node_text, failed.case.problem)
    if departure := failed.order.departure:
        nodes = [node for node in (departure.node, departure.expected) if node is not None]
        expanded = phrase("checks.step.expanded", step=number(departure.step), node=label(departure.node))
        held = frontier_fact(judge.search, failed, departure.step, nodes)
        return departure.step, nodes, joined(joined(expanded, departure.reason), held, between="\n")
    if failed.fault in ("repeats", "circles", "too_long", "recursion", "memory", "stack"):
        first_step: dict[Node, int] = {}
        for step, node in enumerate(failed.run.expanded, 1):
            if first_step.setdefault(node, step) < step:
                steps = {"step": number(step), "first": number(first_step[node])}
                return step, [node], phrase("checks.step.repeated", node=label(node), **steps)
    return None, [], None


def _summary(failed: Verdict, language: str) -> str:
    if failed.is_legal or failed.fault == "gave_up":
        return fault_summary(str(failed.fault), None, language)
    return fault_summary("illegal", failed.run.failure, language)


def _first_sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:].split('. ')[0].removesuffix('.')}."


def passed_report(judge: Judge, language: str) -> Report:
    cases = [verdict.case for verdict in judge.passed if verdict.case.kind != "costs"]
    problem, requirements = cases[0].problem, judge.requirements
    aim = (
        "heuristic_misled"
        if any(verdict.heuristic_misled for verdict in judge.passed)
        else requirements.aim(problem)
    )
    limit, left_out = requirements.max_expanded, judge.budget.why_left_out
    paragraphs = [
        joined(
            _order_remark(judge),
            about(problem, f"aim.{aim}"),
            phrase("checks.within_limit", n=limit, limit=number(limit)) if limit else None,
        ),
        joined(_tried_on(cases), *_cost_remarks(judge, cases[0])),
        joined(phrase(f"checks.left_out.{left_out}"), _repeats_remark(judge)) if left_out else None,
        _unused_graph(judge),
        *_missing_methods(judge, cases[0]),
    ]
    headline = phrase("checks.passed", name=name_of(judge.search), n=len(judge.passed))
    return Report("passed", headline(language), tuple(each(language) for each in paragraphs if each))


def _order_remark(judge: Judge) -> Phrase | None:
    algorithm = judge.requirements.algorithm
    tests = Counter(verdict.order.visibility for verdict in judge.passed)
    if algorithm is None or not (tests["visible"] or tests["hidden"]):
        return None
    key = "visible" if not tests["hidden"] else "partly" if tests["visible"] > tests["hidden"] else "hidden"
    return phrase(f"checks.order.{key}", algorithm=algorithm_name(algorithm), n=tests["hidden"])


def _tried_on(cases: Sequence[Case]) -> Phrase:
    first, kinds = cases[0], {case.kind for case in cases}
    if "given" in kinds:
        return phrase("checks.tried.given", n=len(cases))
    included = [
        about(first.problem, f"included.{kind}", n=max(case.moves or 0 for case in cases))
        for kind in ("same", "none", "letters", "long")
        if kind == "long" or kind in kinds
    ]
    return phrase(
        "checks.tried.words" if first.word_length else "checks.tried.graph",
        lengths=partial(listing, items=sorted({case.word_length for case in cases})),
        nodes=number(size_of(first.problem, first.start)),
        included=lambda language: listing(language, [each(language) for each in included]),
    )


def _cost_remarks(judge: Judge, case: Case) -> Iterator[Phrase]:
    if costs_by_commonness(judge, case.problem):
        yield phrase("checks.costs.by_commonness")
    if any(verdict.case.kind == "costs" for verdict in judge.passed):
        yield phrase("checks.costs.tested")
    elif judge.requirements.aim(case.problem) == "cheapest":
        yield phrase("checks.costs.no_others")
    else:
        yield phrase("checks.costs.not_tested")


def _repeats_remark(judge: Judge) -> Phrase | None:
    """Say why a search is slow, if most of a run's steps were repeats and its algorithm needs none."""
    algorithm, verdict = judge.requirements.algorithm, judge.most_repeats
    if algorithm is None or algorithm.starts_over or verdict is None:
        return None
    case, expanded = verdict.case, verdict.run.expanded
    if len(expanded) <= 2 * len(set(expanded)):
        return None
    return phrase(
        "checks.left_out.repeating",
        start=node_text(case.problem, case.start),
        goal=node_text(case.problem, case.goal),
        count=number(len(expanded)),
        different=number(len(set(expanded))),
    )


def _unused_graph(judge: Judge) -> Phrase | None:
    """Point out a search that never reads its first parameter, as when it uses a global graph instead.

    The code is read, not the runs: a search with a cache of its own may rightly ask the graph nothing.
    """
    search = judge.search
    if not isinstance(search, FunctionType) or search.__code__.co_argcount < 3:
        return None
    parameter = search.__code__.co_varnames[0]
    for instruction in dis.get_instructions(search):
        names = instruction.argval if isinstance(instruction.argval, tuple) else (instruction.argval,)
        if instruction.opcode in dis.haslocal + dis.hasfree and parameter in names:
            return None
    return phrase("checks.ignores_graph", parameter=parameter)


def _missing_methods(judge: Judge, case: Case) -> Iterator[Phrase]:
    """During a check every graph has ``cost`` and ``heuristic``. In a direct call it may lack them."""
    watched = judge.graphs[case.problem]
    for name, was_read in (("cost", watched.cost_was_read), ("heuristic", watched.heuristic_was_read)):
        if was_read and not hasattr(case.problem.graph, name):
            yield phrase("checks.missing_method", method=name)
