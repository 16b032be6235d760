"""Updating a schedule, on a list small enough to work out by hand."""

import importlib
from pathlib import Path

import pytest

from weaver_widget import WordGraph

# One chain, in which every move fixes a letter. Any two words four moves apart make a Monday's puzzle.
CHAIN = ["aaaa", "baaa", "bbaa", "bbba", "bbbb", "cbbb", "ccbb", "cccb", "cccc"]
ISLAND = ["xxxx", "yxxx"]
DAYS_TO_MONDAY = 4


@pytest.fixture
def update(monkeypatch):
    """Update a schedule of four fixed days and a Monday, and return the last fixed day and the Monday."""
    monkeypatch.syspath_prepend(Path(__file__).resolve().parents[2] / "wordlists")
    schedule = importlib.import_module("schedule")

    def run(monday, fixed=("xxxx", "yxxx", 1), ends=("aaaa", "bbbb", "cccc")):
        monkeypatch.setattr(schedule, "end_words", lambda graph, length: frozenset(ends))
        days = [schedule.Daily(*fixed)] * DAYS_TO_MONDAY + [schedule.Daily(*monday)]
        return schedule.updated(WordGraph(CHAIN + ISLAND), days, DAYS_TO_MONDAY)[-2:]

    return run


def test_a_fair_puzzle_stays_and_every_date_gets_its_true_optimum(update):
    assert update(("cccc", "bbbb", 5), fixed=("xxxx", "yxxx", 9)) == [
        ("xxxx", "yxxx", 1),
        ("cccc", "bbbb", 4),
    ]


def test_a_puzzle_with_an_unfit_end_word_is_replaced(update):
    assert update(("bbbb", "cccc", 4), ends=["aaaa", "bbbb"])[1].ends == {"aaaa", "bbbb"}


def test_a_puzzle_that_is_too_hard_for_its_weekday_is_replaced(update):
    assert update(("aaaa", "cccc", 8))[1].optimum == 4


def test_a_puzzle_that_repeats_a_recent_run_of_three_words_is_replaced(update):
    assert update(("aaaa", "bbbb", 4), fixed=("bbba", "baaa", 2))[1].ends == {"bbbb", "cccc"}


def test_a_day_that_nothing_fits_is_an_error(update):
    with pytest.raises(Exception, match="no pair is left for puzzle 5"):
        update(("aaaa", "bbbb", 4), ends=["aaaa"])
