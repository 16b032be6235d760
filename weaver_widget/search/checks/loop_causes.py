"""Finding the mistake inside a search's loop, by watching it on several cases and simulating each mistake."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from ...errors import WeaverError
from ...texts import phrase
from ..catalogue import ALGORITHMS, Algorithm
from ..graphs.problem import Problem, no_estimate, unit_cost
from ..running.faults import as_ladder, result_fault
from ..running.run import Run
from .cases import Case, best_path, path_cost
from .experiments import Experiment
from .judging import Judge, Verdict, overestimate_explains
from .known_faults import fits_a_right_design, fitting_mistake
from .order import is_visible
from .requirements import using_heuristic
from .simulation import Observed
from .two_ended import meets_within_a_layer
from .wording import number

# On one small case different faults look alike, so the search is also watched on several varied cases.
_TYPICAL_MOVES = 4
_VARIED_CASES = 6
_CASES_WITH_BETTER_ROUTES = 3
_CASES_ON_A_SMALL_GRAPH = 60
_MAX_EXPANSIONS = 200
_MAX_IDLE_LINES = 100_000


def loop_cause(experiment: Experiment) -> str | None:
    """Return the key of the one mistake that explains every run, if there is one."""
    runs = _observe(experiment)
    return _cause_in(experiment, runs) if runs else None


def needless_repeats(judge: Judge, cases: Sequence[Case]) -> Verdict | None:
    """Return a failure for a Dijkstra or A* that has passed, but compares with <= where it should use <.

    Its paths are right, but it expands a node once for every best route to it. That number grows
    exponentially, so it would hang on the first long search that the student tries.
    """
    algorithm, verdict = judge.requirements.algorithm, judge.most_repeats
    if not (algorithm and algorithm.uses_g and verdict):
        return None
    case, expanded = verdict.case, verdict.run.expanded
    counts = {"count": number(len(expanded)), "different": number(len(set(expanded)))}
    failed = verdict._replace(fault="repeats", facts=(phrase("checks.fault.repeats", **counts),))
    experiment = Experiment(judge, failed, cases)
    beginning = Observed(
        _problem(judge, case), case.start, case.goal, expanded[:_MAX_EXPANSIONS], "cut_short"
    )
    # The first test is the quick one, and clears the usual search whose repeats are stale heap entries.
    is_loose = _cause_in(experiment, [beginning]) and loop_cause(experiment) == "loose_comparison"
    return failed if is_loose else None


def _cause_in(experiment: Experiment, runs: list[Observed]) -> str | None:
    try:
        return using_heuristic(runs[0].problem.heuristic, lambda: _diagnose(experiment, runs))
    except WeaverError:  # the heuristic fails on nodes that the search never asked it about
        return None


def _diagnose(experiment: Experiment, runs: list[Observed]) -> str | None:
    algorithms, fault = _wanted_algorithms(experiment), experiment.failed.fault
    if fits_a_right_design(algorithms, runs):
        is_not_best = fault in ("too_many_moves", "too_costly")
        return "overestimates" if is_not_best and _heuristic_explains(runs[0]) else None
    if fault == "too_many_moves" and meets_within_a_layer(runs):
        return "early_meeting"
    return fitting_mistake(algorithms, runs)


def _heuristic_explains(run: Observed) -> bool:
    problem = run.problem
    best = best_path(problem, run.start, run.goal, problem.cost)
    return problem.has_heuristic and overestimate_explains(
        problem, best, path_cost(run.path or (), problem.cost)
    )


def _wanted_algorithms(experiment: Experiment) -> list[Algorithm]:
    """Return the algorithms that the student may have meant to write, and that would have passed."""
    requirements, problem = experiment.judge.requirements, experiment.case.problem
    if requirements.algorithm:
        return [requirements.algorithm]
    # A run that did not end gives no hint of its algorithm, so all are candidates.
    aim = "any" if experiment.failed.run.failure else requirements.aim(problem)
    return [
        each
        for each in ALGORITHMS.values()
        if (aim == "any" or each.guarantee in (aim, "cheapest"))
        and not (each.needs_costs and problem.cost is unit_cost)
    ]


def _problem(judge: Judge, case: Case) -> Problem:
    """Return the problem to simulate on, without its heuristic if that is a table for another goal."""
    problem = judge.requirements.for_reference(case.problem)
    if not problem.has_heuristic or (problem.goals and case.goal not in problem.goals):
        return replace(problem, heuristic=no_estimate, goals=None)
    return replace(problem, heuristic=cache(problem.heuristic))


def _observe(experiment: Experiment) -> list[Observed] | None:
    """Return the failed run and some more, or None if one of them cannot be simulated, as when it raised."""
    judge = experiment.judge
    first = _observed(judge, experiment.case, experiment.failed.run)
    if first is None:
        return None
    runs = [first]
    for case in _more_cases(experiment, first.problem):
        run = judge.run(case, limits=(_MAX_EXPANSIONS, _MAX_IDLE_LINES))
        if case.moves == 1 and not run.expanded:
            continue  # it may look for the goal among the neighbours in some other way
        if (observed := _observed(judge, case, run)) is None:
            return None
        runs.append(observed)
    return runs


def _more_cases(experiment: Experiment, problem: Problem) -> list[Case]:
    cases = [case for case in experiment.cases if case.moves and case != experiment.case]
    cases = [case for case in cases if not problem.goals or case.goal in problem.goals]
    cases.sort(key=lambda case: abs((case.moves or 0) - _TYPICAL_MOVES))
    if experiment.case.is_compulsory:
        return cases[:_CASES_ON_A_SMALL_GRAPH]
    varied = {(case.word_length, case.moves): case for case in cases}
    improving = [case for case in cases if case.kind == "improves"]
    return [*list(varied.values())[:_VARIED_CASES], *improving[:_CASES_WITH_BETTER_ROUTES]]


def _observed(judge: Judge, case: Case, run: Run) -> Observed | None:
    if not is_visible(case, run):
        return None
    seen = Observed(_problem(judge, case), case.start, case.goal, run.expanded, "returned")
    if run.failure is None:
        is_legal = result_fault(case.problem, case.start, case.goal, run.result) is None
        return seen._replace(path=as_ladder(run.result, case.problem)) if is_legal else None
    if run.failure.reason == "stuck":
        return seen._replace(ending="stuck")
    if run.failure.ran_away or run.failure.reason == "recursion":
        return seen._replace(expanded=run.expanded[:_MAX_EXPANSIONS], ending="cut_short")
    return None
