"""Mending a schedule, on a list small enough to work out by hand."""

import importlib
from pathlib import Path

import pytest

# One chain, in which every move fixes a letter. AAAA to BBBB is a Monday's puzzle.
CHAIN = ["aaaa", "baaa", "bbaa", "bbba", "bbbb", "cbbb", "ccbb", "cccb", "cccc"]
DAYS_TO_MONDAY = 4


@pytest.fixture
def mend(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).resolve().parents[2] / "wordlists")
    schedule = importlib.import_module("schedule")

    def run(last, common=CHAIN, ends=("aaaa", "bbbb", "cccc")):
        tiers = {"words": CHAIN, "common": common, "ends": ends}
        monkeypatch.setattr(schedule, "read_list", lambda language, tier, length: tiers[tier])
        played = [schedule.Puzzle("gone", "lost", 9)] * DAYS_TO_MONDAY
        mended = schedule.mend([*played, schedule.Puzzle(*last)], len(played), schedule.Ladders("da", 4))
        assert mended[:-1] == played
        return mended[-1]

    return run


def test_a_fair_puzzle_stays_and_gets_its_true_optimum(mend):
    assert mend(("cccc", "bbbb", 5)) == ("cccc", "bbbb", 4)


def test_a_puzzle_without_a_common_ladder_is_replaced(mend):
    puzzle = mend(("aaaa", "bbbb", 4), common=[word for word in CHAIN if word != "bbaa"])
    assert (puzzle.ends, puzzle.optimum) == ({"bbbb", "cccc"}, 4)


def test_a_puzzle_with_an_unfit_end_word_is_replaced(mend):
    assert mend(("bbbb", "cccc", 4), ends=["aaaa", "bbbb"]).ends == {"aaaa", "bbbb"}


def test_a_day_that_nothing_fits_is_an_error(mend):
    with pytest.raises(Exception, match="no pair is left for puzzle 5"):
        mend(("aaaa", "bbbb", 4), ends=["aaaa"])
