"""Finding the mistake inside a search's loop, by watching it on several cases and simulating each mistake."""

from dataclasses import replace
from functools import cache, partial

from ...errors import WeaverError
from ..catalogue import ALGORITHMS, Algorithm
from ..graphs.problem import Problem, no_estimate
from ..running.faults import as_ladder, result_fault
from ..running.run import Run
from .cases import Case, best_path, path_cost
from .experiments import Experiment
from .judging import heuristic_hides
from .known_faults import fitting_mistake, is_right
from .order import is_visible
from .requirements import using_heuristic
from .simulation import Observed
from .two_ended import meets_too_early

# On a small case different faults look alike, so the search is also watched on cases of about five moves.
_TYPICAL_MOVES = 5
_CASES_OF_A_KIND = 4
_CASES_ON_A_SMALL_GRAPH = 60
_MAX_EXPANSIONS = 300
_MAX_IDLE_LINES = 200_000


def loop_cause(experiment: Experiment) -> str | None:
    """Return the key of the one mistake that explains every run, if there is one."""
    runs = _observe(experiment)
    if runs is None:
        return None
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
    if experiment.failed.fault == "too_many_moves" and meets_too_early(problem, runs):
        return "early_meeting"
    return fitting_mistake(algorithms, problem, runs)


def _wanted_algorithms(experiment: Experiment) -> list[Algorithm]:
    """Return the algorithms that the student may have meant to write, and that would have passed."""
    requirements, failed = experiment.judge.requirements, experiment.failed
    if requirements.algorithm:
        return [requirements.algorithm]
    if failed.run.failure:  # any of them would at least have ended
        return list(ALGORITHMS.values())
    aim = requirements.aim(failed.case.problem)
    return [each for each in ALGORITHMS.values() if aim == "any" or each.guarantee in (aim, "cheapest")]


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
