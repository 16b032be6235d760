"""The history file under crowding, crashes and damage, and the browser's storage."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import timedelta

import pytest

from weaver_widget import History, Weaver, WeaverError
from weaver_widget.history import history as history_module

from ..helpers import DAY, begin, daily, send, solve
from .years import sql

PLAYER = """
import sys
from datetime import date
from weaver_widget import History, Weaver
def open_daily(day): return Weaver.daily(day=day, history=History(sys.argv[1]), clock=lambda: day)
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / "history #1 %41æ.sqlite3"  # SQLite is given a URI


def python(program, *arguments, **options):
    return subprocess.Popen(
        [sys.executable, "-c", PLAYER + program, *map(str, arguments)], text=True, **options
    )


def set_aside(file):
    return [other for other in file.parent.iterdir() if ".damaged-" in other.name]


def test_the_file_needs_no_shared_memory(file):
    solve(daily(History(file)))
    assert sql(file, "PRAGMA journal_mode") != [("wal",)]


def test_kernels_playing_at_once_lose_nothing(file):
    program = """
for day in [date(2026, 1, 1), *(date(2026, int(sys.argv[2]), number) for number in range(1, 6))]:
    board = open_daily(day)
    while not board.solved:
        board.play(board.game.hint().hinted)
"""
    kernels = [python(program, file, month) for month in (2, 3, 4)]
    assert [kernel.wait() for kernel in kernels] == [0, 0, 0]
    numbers = History(file).statistics("daily")
    assert (numbers.played, numbers.over_optimal) == (16, {0: 16})


def test_a_kill_loses_nothing_already_shown(file):
    program = """
board = open_daily(date(2026, 6, 10))
while True:
    board.play(board.game.puzzle.solution[1 - board.moves % 2])
    print(board.moves, flush=True)
"""
    with python(program, file, stdout=subprocess.PIPE) as kernel:
        shown = [kernel.stdout.readline() for _ in range(25)]
        kernel.kill()
        shown += kernel.stdout.read().split()
    assert daily(History(file)).moves >= int(shown[-1])
    assert not set_aside(file)


@pytest.mark.parametrize(
    ("damage", "rescued"),
    [
        (lambda data: b"not a database at all" * 50, 0),
        (lambda data: b"\xff" * 100 + data[100:], 3),
        (lambda data: data[:-4096], 3),
        (lambda data: data.replace(b'"value"', b'"val\xffe"', 1), 2),
    ],
    ids=["overwritten", "header", "truncated", "one event"],
)
@pytest.mark.filterwarnings("ignore:The history was damaged")
def test_a_damaged_file_is_set_aside_and_what_is_whole_is_rescued(file, damage, rescued):
    for offset in range(3):
        daily(History(file), DAY - timedelta(offset + 1)).hint()
    damaged = damage(file.read_bytes())
    file.write_bytes(damaged)

    board = solve(daily(History(file), language="en"))
    assert [other.read_bytes() for other in set_aside(file)] == [damaged]
    assert set_aside(file)[0].name in board._snapshot["warning"]
    assert History(file).statistics("daily").played == rescued + 1


def test_damage_twice_overwrites_nothing_and_a_running_game_is_saved_again(file):
    board = begin(daily(History(file)))
    for junk in (b"first" * 99, b"second" * 99):
        file.write_bytes(junk)
        with pytest.warns(UserWarning, match="set aside"):
            History(file)
    solve(board)
    assert {other.read_bytes() for other in set_aside(file)} == {b"first" * 99, b"second" * 99}
    assert daily(History(file)).game == board.game


@pytest.mark.parametrize(
    ("statement", "message"),
    [("PRAGMA user_version = 2", "newer version"), ("PRAGMA application_id = 5", "another program")],
)
def test_a_file_that_is_not_ours_is_left_untouched(file, tmp_path, statement, message):
    begin(daily(History(file)))
    sql(file, statement)
    before = file.read_bytes()
    with pytest.raises(WeaverError, match=message):
        History(file).export(tmp_path / "export.json")

    history = History(file)
    board = solve(daily(history, language="en"))
    assert message in board._snapshot["warning"]
    with pytest.warns(UserWarning, match=message):
        assert [game.solved for game in history.games()] == [True]
    assert file.read_bytes() == before
    assert not set_aside(file)


def test_a_folder_that_cannot_be_written_leaves_the_game_playable_and_is_tried_again(tmp_path):
    obstacle = tmp_path / "folder"
    obstacle.touch()  # blocks root too, unlike permissions
    board = begin(daily(History(obstacle / "history.sqlite3"), language="en"))
    assert "not saving" in board._snapshot["warning"]
    obstacle.unlink()
    solve(board)
    assert board._snapshot["warning"] is None
    assert daily(History(obstacle / "history.sqlite3")).game == board.game


@pytest.mark.parametrize("pragma", ["query_only = 1", "max_page_count = 3"], ids=["read-only", "full"])
def test_a_disk_that_refuses_leaves_the_game_playable(file, monkeypatch, pragma):
    board = begin(daily(History(file), language="en"))
    connect = sqlite3.connect

    def refusing(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute(f"PRAGMA {pragma}")
        return connection

    monkeypatch.setattr(sqlite3, "connect", refusing)
    assert solve(board, detours=20).solved
    assert "not saving" in board._snapshot["warning"]
    assert daily(History(file)).moves >= 1
    assert not set_aside(file)


def test_moves_made_while_the_file_is_locked_are_saved_afterwards(file, monkeypatch):
    monkeypatch.setattr("weaver_widget.history.sqlite.LOCK_WAIT_SECONDS", 0.01)
    board = begin(daily(History(file), language="en"))
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        board.hint()
        assert "not saving" in board._snapshot["warning"]
    assert daily(History(file)).hints == 0
    solve(board)
    assert daily(History(file)).hints == 1


def test_a_hosted_page_keeps_the_events_and_the_disk_none(monkeypatch, weaver_home):
    def new_kernel():
        history_module._shared_page_log.cache_clear()
        return Weaver.unlimited(language="en")

    monkeypatch.setenv("VOILA_KERNEL_ID", "visitor")
    board = begin(new_kernel())
    stored = board._snapshot["unsaved"]
    assert [json.loads(text)["action"] for text in stored.values()] == ["play"]
    assert "not saving" in send(board, "saved", failed=True)["warning"]
    saved = send(board, "saved", ids=list(stored))
    assert (saved["unsaved"], saved["warning"]) == ({}, None)

    returning = new_kernel()
    assert returning.moves == 0
    send(returning, "hello", today="2026-06-10", stored=["junk", *stored.values()])
    assert returning.game == board.game
    assert not weaver_home.exists()
    history_module._shared_page_log.cache_clear()


def step_back_and_forth(board, times):
    start, first = board.game.puzzle.solution[:2]
    for word in [first, start] * times:
        board.play(word)
    return board


def test_a_run_of_moves_is_saved_without_a_replay_and_any_reader_sees_it(file, monkeypatch):
    history = History(file)
    board = step_back_and_forth(daily(history), 1)
    with monkeypatch.context() as patch:
        patch.setattr("weaver_widget.history.tables.summarise", lambda *_: pytest.fail("replayed"))
        step_back_and_forth(board, 3)
    assert sql(file, "SELECT count(*) FROM events") == [(8,)]
    assert [game.moves for game in History(file).games()] == [8]
    step_back_and_forth(board, 2)
    assert [game.moves for game in history.games()] == [12]


def test_a_run_of_moves_notices_that_another_kernel_has_won_the_game(file):
    slow = step_back_and_forth(daily(History(file)), 2)
    winner = solve(daily(History(file)))
    slow.play(slow.game.puzzle.solution[1])
    assert send(slow, "hello")["solved"]
    assert [game.ladder for game in History(file).games()] == [winner.ladder]


def test_a_move_that_is_damaged_during_its_game_is_saved_again_by_the_win(file):
    board = step_back_and_forth(daily(History(file)), 2)
    ((third,),) = sql(file, "SELECT event FROM events WHERE rowid = 3")
    file.write_bytes(file.read_bytes().replace(third.encode(), third.replace('"time":', '"time";').encode()))
    solve(board)
    assert [(game.ladder, game.solved) for game in History(file).games()] == [(board.ladder, True)]
