"""Finding the mistake inside a search's loop, by watching it on several cases and simulating each mistake."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from ...errors import WeaverError
from ...texts import phrase
from ..catalogue import ALGORITHMS, Algorithm
from ..graphs.problem import Problem, no_estimate, unit_cost
from ..running.faults import as_ladder, result_fault
from ..running.run import Run
from .cases import Case, best_path, path_cost
from .experiments import Experiment
from .judging import Judge, Verdict, heuristic_hides
from .known_faults import fitting_mistake, is_right
from .order import is_visible
from .requirements import using_heuristic
from .simulation import Observed
from .two_ended import stops_at_first_meeting
from .wording import number

# On a small case different faults look alike, so the search is also watched on cases of about five moves.
_TYPICAL_MOVES = 5
_CASES_OF_A_KIND = 4
_CASES_ON_A_SMALL_GRAPH = 60
_MAX_EXPANSIONS = 300
_MAX_IDLE_LINES = 200_000


def needless_repeats(judge: Judge, cases: Sequence[Case]) -> Verdict | None:
    """Return a failure for a Dijkstra or A* that has passed, but compares with <= where it should use <.

    Its paths are right, but it expands a node once for every best route to it. That number grows
    exponentially, so it would hang on the first long search that the student tries.
    """
    algorithm, verdict = judge.requirements.algorithm, judge.most_repeats
    if not (algorithm and algorithm.uses_g and verdict):
        return None
    expanded = verdict.run.expanded
    counts = {"count": number(len(expanded)), "different": number(len(set(expanded)))}
    failed = verdict._replace(fault="repeats", facts=(phrase("checks.fault.repeats", **counts),))
    experiment = Experiment(judge, failed, cases)
    beginning = Observed(failed.case.start, failed.case.goal, expanded[:_MAX_EXPANSIONS], "cut_short")
    # The first test is the quick one, and clears the usual search whose repeats are stale heap entries.
    is_loose = _cause_in(experiment, [beginning]) and loop_cause(experiment) == "loose_comparison"
    return failed if is_loose else None


def loop_cause(experiment: Experiment) -> str | None:
    """Return the key of the one mistake that explains every run, if there is one."""
    runs = _observe(experiment)
    return _cause_in(experiment, runs) if runs else None


def _cause_in(experiment: Experiment, runs: list[Observed]) -> str | None:
    problem = _problem(experiment)
    cached = replace(problem, heuristic=cache(problem.heuristic))
    try:
        return using_heuristic(
            problem.heuristic,
            partial(_diagnose, experiment, cached if problem.has_heuristic else problem, runs),
        )
    except WeaverError:  # the heuristic fails on nodes that the search never asked it about
        return None


def _diagnose(experiment: Experiment, problem: Problem, runs: list[Observed]) -> str | None:
    algorithms, first = _wanted_algorithms(experiment), runs[0]
    is_not_best = experiment.failed.fault in ("too_many_moves", "too_costly")
    if is_right(algorithms, problem, runs):
        if not (is_not_best and first.path and problem.has_heuristic):
            return None
        best = best_path(problem, first.start, first.goal, problem.cost)
        return (
            "overestimates" if heuristic_hides(problem, best, path_cost(first.path, problem.cost)) else None
        )
    if experiment.failed.fault == "too_many_moves" and _is_two_ended(problem, runs):
        return "early_meeting"
    return fitting_mistake(algorithms, problem, runs)


def _is_two_ended(problem: Problem, runs: list[Observed]) -> bool:
    uses_both_ends = runs[0].goal in runs[0].expanded[:-1]
    return uses_both_ends and all(stops_at_first_meeting(problem, run) for run in runs)


def _wanted_algorithms(experiment: Experiment) -> list[Algorithm]:
    """Return the algorithms that the student may have meant to write, and that would have passed."""
    requirements, failed = experiment.judge.requirements, experiment.failed
    if requirements.algorithm:
        return [requirements.algorithm]
    problem = failed.case.problem
    aim = "any" if failed.run.failure else requirements.aim(problem)  # any of them would at least have ended
    return [
        each
        for each in ALGORITHMS.values()
        if (aim == "any" or each.guarantee in (aim, "cheapest"))
        and not (each.needs_costs and problem.cost is unit_cost)
    ]


def _problem(experiment: Experiment) -> Problem:
    """Return the problem to simulate on, without its heuristic if that is a table for another goal."""
    problem = experiment.judge.requirements.for_reference(experiment.case.problem)
    if problem.goals and experiment.case.goal not in problem.goals:
        return replace(problem, heuristic=no_estimate, goals=None)
    return problem


def _observe(experiment: Experiment) -> list[Observed] | None:
    """Return the failed run and some more, or None if one of them is nothing that a design could make."""
    first = _observed(experiment.case, experiment.failed.run)
    if first is None:
        return None
    runs = [first]
    for case in _more_cases(experiment):
        run = experiment.judge.run(case, limits=(_MAX_EXPANSIONS, _MAX_IDLE_LINES))
        if case.moves == 1 and not run.expanded:
            continue  # it may look for the goal among the neighbours in some other way
        if (observed := _observed(case, run)) is None:
            return None
        runs.append(observed)
    return runs


def _more_cases(experiment: Experiment) -> list[Case]:
    goals = _problem(experiment).goals
    cases = [case for case in experiment.others if case.moves and (not goals or case.goal in goals)]
    cases.sort(key=lambda case: abs((case.moves or 0) - _TYPICAL_MOVES))
    if experiment.case.is_compulsory:
        return cases[:_CASES_ON_A_SMALL_GRAPH]
    improving = [case for case in cases if case.kind == "improves"]
    return (
        improving[:_CASES_OF_A_KIND] + [case for case in cases if case.kind != "improves"][:_CASES_OF_A_KIND]
    )


def _observed(case: Case, run: Run) -> Observed | None:
    if not is_visible(case, run):
        return None
    if run.failure is None:
        if result_fault(case.problem, case.start, case.goal, run.result):
            return None
        return Observed(case.start, case.goal, run.expanded, "returned", as_ladder(run.result, case.problem))
    if run.failure.reason == "stuck":
        return Observed(case.start, case.goal, run.expanded, "stuck")
    if run.failure.ran_away or run.failure.reason == "recursion":
        return Observed(case.start, case.goal, run.expanded[:_MAX_EXPANSIONS], "cut_short")
    return None
