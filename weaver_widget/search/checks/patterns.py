"""Saying what the cases that a search fails on have in common, for when no cause is known."""

from bisect import bisect_left

from ...texts import Phrase
from .cases import best_path
from .experiments import Experiment
from .wording import about


def find_pattern(experiment: Experiment) -> Phrase | None:
    """Return what the failures have in common. It says what was seen, and nothing about why."""
    if experiment.failed.fault in ("delegates", "input", "timeout", "repeats", "over_limit", "uncounted"):
        return None
    if not experiment.case.moves:
        return _special_case(experiment)
    if experiment.failed.fault == "gave_up":
        return _first_step_only(experiment) or _long_paths(experiment) or _one_length(experiment)
    return _one_length(experiment)


def _special_case(experiment: Experiment) -> Phrase | None:
    case = experiment.case
    if not experiment.easy or any(map(experiment.fails, experiment.easy)):
        return None
    return about(case.problem, "pattern.same" if case.moves == 0 else "pattern.no_path")


def _first_step_only(experiment: Experiment) -> Phrase | None:
    verdicts = [experiment.failed, *map(experiment.judge.verdict, experiment.easy)]
    if all(each.fault == "gave_up" and set(each.run.expanded) == {each.case.start} for each in verdicts):
        return about(experiment.case.problem, "pattern.first_step_only")
    return None


def _long_paths(experiment: Experiment) -> Phrase | None:
    """Does it give up beyond some number of moves? Start ever nearer to the goal to find that number."""
    case, judge = experiment.case, experiment.judge
    path = best_path(case.problem, case.start, case.goal)

    def gives_up(moves: int) -> bool:
        return judge.verdict(case._replace(start=path[-1 - moves], moves=moves)).fault == "gave_up"

    limit = bisect_left(range(1, len(path)), True, key=gives_up)
    if limit < 2 or any((verdict.case.moves or 0) > limit for verdict in judge.passed):
        return None
    longer = [other for other in experiment.others if (other.moves or 0) > limit][:3]
    if all(judge.verdict(other).fault == "gave_up" for other in longer):
        return about(case.problem, "pattern.long_paths", n=limit)
    return None


def _one_length(experiment: Experiment) -> Phrase | None:
    case = experiment.case
    passed = (verdict.case for verdict in experiment.judge.passed)
    other = next(
        (each for each in passed if each.word_length != case.word_length and not each.is_basic), None
    )
    if other and case.word_length and case.is_basic and any(map(experiment.fails, experiment.easy)):
        return about(case.problem, "pattern.one_length", n=other.word_length, other=case.word_length)
    return None
