"""What the releases wrote opens whole. The fixtures come from their own code: never regenerate them."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from weaver_widget import History, Weaver

from ..helpers import solve
from .years import sql

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

FIXTURES = Path(__file__).parents[1] / "fixtures"
VERSIONS = ["1.0", "1.1"]


def check_the_fixtures_games(history):
    """The figures are those that both releases gave."""
    daily = history.statistics("daily", today=date(2026, 3, 10))
    assert (daily.played, daily.solved, daily.streak, daily.best_streak) == (9, 8, 2, 3)
    assert (daily.over_optimal, daily.hinted) == ({0: 7, 2: 1}, {2: 1})
    unlimited = history.statistics("unlimited")
    assert (unlimited.played, unlimited.over_optimal) == (2, {0: 1})
    assert repr(history).startswith("<History of 59 events")
    resumed = Weaver.unlimited(history=history)
    assert (resumed.ladder, resumed.hints) == (("fest", "fedt"), 1)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_releases_file_opens_whole_and_loses_only_its_index(version, tmp_path):
    file = shutil.copy(FIXTURES / f"version-{version}.sqlite3", tmp_path / "history.sqlite3")
    events = sql(file, "SELECT * FROM events")
    check_the_fixtures_games(History(file))
    assert sql(file, "SELECT * FROM events") == events
    assert sql(file, "SELECT name FROM sqlite_master WHERE name LIKE 'index_1%'") == []
    assert sql(file, "PRAGMA user_version") == [(1,)]
    solve(Weaver.unlimited(history=History(file)))
    assert History(file).statistics("unlimited").solved == 2


@pytest.mark.parametrize("version", VERSIONS)
def test_a_releases_file_merges_whole(version):
    history = History(":memory:")
    history.merge(FIXTURES / f"version-{version}.sqlite3")
    check_the_fixtures_games(history)
