"""No wrong mutant passes, no right one fails, and no stated cause is false.

The suite tries a seeded sample. ``python -m tests.search.checks.test_mutants [NAME ...]`` tries them all.
"""

import re
import warnings
from argparse import ArgumentParser
from collections import Counter
from random import Random

import pytest

from weaver_widget.search.checks import answers, budget, checking
from weaver_widget.search.graphs.problem import unit_cost

from .mutants import checked, exercises, mutants_of
from .oracle import is_right
from .test_check_search import cause_in
from .true_causes import TRUE_CAUSES

pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning")


def shorten_endless_loops(monkeypatch):
    monkeypatch.setattr(budget, "MAX_IDLE_LINES", 200_000)
    monkeypatch.setattr(answers, "MAX_IDLE_LINES", 100_000)


def is_true(cause, line):
    return any(re.search(pattern, line) for pattern in TRUE_CAUSES.get(cause, ()))


def outcome(mutant):
    report = checked(mutant.exercise, mutant.source)
    if is_right(mutant, report.counterexample):
        return "right pass" if report.passed else "wrong failure"
    if report.passed:
        return "wrong pass"
    cause = cause_in(report)
    return "no cause" if cause is None else "true cause" if is_true(cause, mutant.line) else "false cause"


FINE = ("right pass", "no cause", "true cause")


@pytest.mark.parametrize("name", ["my_bfs", "astar_on_roads", "dijkstra_without_heap"])
def test_a_sample_of_mutants(name, monkeypatch):
    """Most slips raise at once, so half of the sample is taken from those that a cause can be true of."""
    shorten_endless_loops(monkeypatch)
    mutants, chance = list(mutants_of(exercises()[name])), Random(0)
    known = [mutant for mutant in mutants if any(is_true(cause, mutant.line) for cause in TRUE_CAUSES)]
    outcomes = {mutant: outcome(mutant) for mutant in chance.sample(mutants, 4) + chance.sample(known, 4)}
    assert {mutant: each for mutant, each in outcomes.items() if each not in FINE} == {}
    assert "true cause" in outcomes.values()


def reuse_cases(monkeypatch):
    """Choosing the cases on a large graph takes longer than checking most mutants, so do it once."""
    choose, chosen = checking.graph_cases, {}

    def graph_cases(problem, goals, cost):
        key = (problem.graph, tuple(goals or ()), cost is unit_cost)
        if key not in chosen:
            chosen[key] = choose(problem, goals, cost)
        return [case._replace(problem=problem) for case in chosen[key]]

    monkeypatch.setattr(checking, "graph_cases", graph_cases)


def try_all(names):
    """Print each mutant that is misjudged, and the totals. Return whether all were judged rightly."""
    totals = Counter()
    for name in names:
        for mutant in mutants_of(exercises()[name]):
            totals[result := outcome(mutant)] += 1
            if result not in FINE:
                print(f"{result} in {name}: {mutant.line}", flush=True)
    print(f"{totals.total()} mutants: {dict(totals)}")
    return set(totals) <= set(FINE)


if __name__ == "__main__":
    parser = ArgumentParser(description="Check every one-token slip in the model answers.")
    parser.add_argument("names", nargs="*", help=f"by default all of: {', '.join(exercises())}")
    names = parser.parse_args().names or list(exercises())
    if unknown := set(names) - set(exercises()):
        parser.error(f"no such exercise: {', '.join(sorted(unknown))}")
    warnings.simplefilter("ignore", SyntaxWarning)
    shorten_endless_loops(pytest.MonkeyPatch())
    reuse_cases(pytest.MonkeyPatch())
    raise SystemExit(0 if try_all(names) else 1)
