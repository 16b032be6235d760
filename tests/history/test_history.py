"""What is recorded, and what is derived from it."""

import json
import shutil
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest

from weaver_widget import History, Puzzle, Weaver, WeaverError, WordGraph
from weaver_widget.words import graph
from weaver_widget.words.entries import CleanWords

from ..helpers import DAY, begin, daily, on, send, solve
from .years import game_events, keen_player, write_export

FIXTURES = Path(__file__).parents[1] / "fixtures"


def day(offset):
    return DAY + timedelta(offset)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "history.sqlite3"


@pytest.fixture
def history():
    return History(":memory:")


def test_a_game_resumes_with_its_undo_steps_and_hints(file):
    board = daily(History(file))
    first, second = board.game.puzzle.solution[1:3]
    board.play(board.hint())
    board.play(second)
    board.remove_from(1)
    board.hint()

    resumed = daily(History(file))
    assert resumed.game == board.game
    assert (resumed.hint(), resumed.hints) == (first, 2)
    resumed.undo()
    assert resumed.ladder[1:] == (first, second)


def test_the_default_history_is_in_weaver_home_and_practice_never_reaches_it(weaver_home):
    solve(Weaver("synd", "vagt"))
    assert not weaver_home.exists()
    solve(Weaver())
    assert History(weaver_home / "history.sqlite3").statistics("daily").solved == 1


def test_statistics_count_from_the_first_move_or_hint(history):
    daily(history, day(0)).undo()
    daily(history, day(1)).hint()
    solve(daily(history, day(2)))
    hinted = daily(history, day(3))
    hinted.hint()
    solve(hinted, detours=1)
    solve(daily(history, day(4)), detours=1)
    solve(daily(history, day(4), length=5))
    solve(daily(history, day(4), words="en"))
    solve(Weaver.unlimited(seed=1, history=history))

    numbers = history.statistics("daily", today=day(4))
    assert (numbers.played, numbers.solved, numbers.streak) == (4, 3, 3)
    assert (numbers.over_optimal, numbers.hinted) == ({0: 1, 2: 2}, {2: 1})
    unlimited = history.statistics("unlimited", today=day(4))
    assert (unlimited.solved, unlimited.streak, unlimited.best_streak) == (1, 0, 0)


def test_a_streak_lives_until_a_whole_day_is_missed_and_the_archive_cannot_mend_it(history):
    for offset in (0, 1, 2, 4):
        solve(daily(history, day(offset)))
    solve(daily(history, day(3), today=day(4)))
    numbers = [history.statistics("daily", today=day(offset)) for offset in (4, 5, 6)]
    assert [(n.streak, n.best_streak, n.solved) for n in numbers] == [(1, 3, 5), (1, 3, 5), (0, 3, 5)]


@pytest.mark.parametrize(("won", "best"), [(-1, 1), (0, 1), (1, 1), (2, 0)])
def test_a_daily_begun_on_its_day_may_be_won_until_the_next_one_ends(history, won, best):
    begin(daily(history))
    solve(daily(history, today=day(won)))
    assert history.statistics("daily", today=day(won)).streak == best
    assert Weaver(history=history, clock=on(day(1))).moves == 0


def test_two_boards_record_one_result_and_keep_each_others_hints(file):
    first, second, third = (daily(History(file)) for _ in range(3))
    first.hint()
    solve(second, detours=1)
    assert second.hints == 1
    solve(third)
    assert third.game == second.game  # the first result stands
    first.play(first.game.hinted)
    first.hint()  # too late to count
    numbers = History(file).statistics("daily", today=DAY)
    assert (numbers.played, numbers.over_optimal, numbers.hinted) == (1, {2: 1}, {2: 1})
    assert daily(History(file)).hints == 1


def test_a_hint_on_a_board_that_lags_behind_loses_no_move(file):
    lagging, ahead = daily(History(file)), daily(History(file))
    begin(ahead)
    lagging.hint()
    resumed = daily(History(file))
    assert (resumed.moves, resumed.hints) == (1, 1)
    assert len(send(lagging, "hello")["rows"]) == 2


def test_unlimited_resumes_the_unfinished_game_but_not_one_that_was_left(history):
    board = begin(Weaver.unlimited(history=history))
    assert Weaver.unlimited(history=history).game == board.game
    assert Weaver.unlimited(length=5, history=history).moves == 0
    left = board.game
    send(board, "new-game")
    assert Weaver.unlimited(history=history).moves == 0
    assert Weaver.from_link(left.puzzle.code, history=history).game == left


def test_a_saved_game_opens_after_its_words_have_left_the_list(history, monkeypatch):
    unfinished = Weaver.from_link("da-fest-føre", history=history)
    unfinished.play("fedt")
    solve(Weaver.from_link("da-synd-vagt", history=history), detours=1)

    full = WordGraph.load("da", 4)
    kept = [word for word in full if word not in ("fedt", "føre", "sand")]
    shrunk = WordGraph(CleanWords(kept, name="da"))
    monkeypatch.setattr(graph, "_load", lambda name, length: shrunk)
    with pytest.raises(WeaverError, match="FØRE står ikke i ordlisten"):
        Puzzle("fest", "føre")

    resumed = Weaver.unlimited(history=history)
    assert resumed.ladder == ("fest", "fedt")
    assert solve(resumed).game.over_optimal == 0
    finished = Weaver.from_link("da-synd-vagt", history=history)
    assert (finished.game.puzzle.optimal, finished.game.over_optimal) == (4, 2)


def test_a_saved_daily_keeps_its_optimum_when_the_list_gains_a_shorter_ladder(tmp_path, history):
    shortest = Puzzle.daily(DAY).solution
    words = WordGraph.load("da", 4)
    detour = next(w for w in words.neighbors(shortest[0]) if w in words.neighbors(shortest[1]))
    longer = [shortest[0], detour, *shortest[1:]]
    events = list(game_events(f"daily/da/4/{DAY}", DAY, longer, Random(1), 0))
    history.merge(write_export(tmp_path / "older.json", events))
    (game,) = history.games()
    assert game.optimal == daily(history).game.puzzle.optimal == len(longer) - 1


def test_a_clock_beyond_sqlites_integers_is_no_damage(tmp_path, file):
    events = [event | {"time": event["time"] + 2**70} for event in keen_player(1, DAY)]
    History(file).merge(write_export(tmp_path / "far.json", events))
    begin(Weaver.from_link("da-synd-vagt", history=History(file)))
    assert len(History(file).games()) == 6


def test_merging_joins_two_machines_and_merging_twice_adds_nothing(tmp_path, file, history):
    laptop = History(file)
    solve(daily(laptop, day(0)))
    solve(daily(history, day(0)), detours=1)
    solve(daily(history, day(1)))
    begin(daily(history, day(2)))
    history.export(tmp_path / "desktop.json")
    laptop.export(tmp_path / "laptop.json")

    assert laptop.merge(tmp_path / "desktop.json") > 0
    assert laptop.merge(tmp_path / "desktop.json") == 0
    history.merge(tmp_path / "laptop.json")
    numbers = History(file).statistics("daily", today=day(2))
    assert numbers == history.statistics("daily", today=day(2))
    assert (numbers.played, numbers.streak, numbers.over_optimal) == (3, 2, {0: 2})


def spoil(**changes):
    def spoiled(export):
        export["events"][-1] |= changes
        return json.dumps(export)

    return spoiled


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda export: json.dumps(export)[:-30], "damaged"),
        (lambda export: "[]", "damaged"),
        (lambda export: "[" * 100_000, "damaged"),
        (lambda export: json.dumps(export | {"format": 2}), "newer version"),
        (spoil(day="yesterday"), "damaged"),
        (spoil(game="daily/da/4/2026-13-45"), "damaged"),
        (spoil(value="<b>"), "damaged"),
        (spoil(time="1"), "damaged"),
        (spoil(action=["play"]), "damaged"),
        (spoil(parent=None), "damaged"),
    ],
)
def test_a_bad_export_is_refused_whole(tmp_path, history, damage, message):
    path = tmp_path / "export.json"
    solve(daily(history))
    history.export(path)
    path.write_text(damage(json.loads(path.read_bytes())), encoding="utf-8")
    other = History(":memory:")
    with pytest.raises(WeaverError, match=message):
        other.merge(path)
    assert other.statistics("daily").played == 0


def test_bad_paths_and_arguments_say_what_is_wrong(tmp_path, file):
    history = History(file)
    solve(daily(history))
    history.export(tmp_path / "export.json")
    for attempt, message in [
        (lambda: History(tmp_path / "export.json"), "is an export"),
        (lambda: history.export(file), "the history itself"),
        (lambda: history.export(tmp_path / "no" / "folder.json"), "Cannot write"),
        (lambda: history.merge(tmp_path / "missing.json"), "Cannot read"),
        (lambda: history.statistics("weekly", words="en"), "'daily' or 'unlimited'"),
        (lambda: history.statistics("weekly"), "'daily' eller 'unlimited'"),
        (lambda: History(tmp_path), "is a folder"),
        (lambda: History(7), "path of a file"),
        (lambda: Weaver(history=str(file), language="en"), "takes a History"),
    ]:
        with pytest.raises(WeaverError, match=message):
            attempt()
    assert History(file).statistics("daily").solved == 1


@pytest.mark.parametrize("name", ["history-1.sqlite3", "history-1.json"])
def test_a_format_1_history_opens_whole(name, file):
    """The fixtures are what users have on disk. Never regenerate them."""
    if name.endswith(".json"):
        History(file).merge(FIXTURES / name)
    else:
        shutil.copy(FIXTURES / name, file)
    history = History(file)
    numbers = history.statistics("daily", today=date(2026, 3, 3))
    assert (numbers.played, numbers.solved, numbers.streak, numbers.best_streak) == (3, 2, 2, 2)
    assert (numbers.over_optimal, numbers.hinted) == ({0: 1, 2: 1}, {2: 1})
    assert history.statistics("unlimited").played == 2
    board = Weaver.unlimited(history=history)
    assert (board.ladder, board.hints) == (("fest", "fedt"), 1)
    board.undo()
    assert board.ladder == ("fest", "fedt", "født", "ført")
