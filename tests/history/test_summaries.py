"""Summaries are only a cache: whatever happens to them, the answers are those of the events."""

import json
import sqlite3
import tracemalloc
from collections import Counter, defaultdict
from datetime import timedelta

import pytest

from weaver_widget import History, Weaver
from weaver_widget.history import events as events_module
from weaver_widget.history import tables

from ..helpers import DAY, begin, daily, on, send, solve
from .years import add_to_file, keen_player, sql, write_export

EVENTS = keen_player(24, DAY)


def expected(events):
    """Each game's ladder, hints and optimum, read straight off events that hold no undo and no branch."""
    games = defaultdict(list)
    for event in events:
        games[event["game"]].append(event)
    return [
        (
            (own[0]["solution"][0], *(event["value"] for event in own if event["action"] == "play")),
            sum(event["action"] == "hint" for event in own),
            len(own[0]["solution"]) - 1,
        )
        for own in games.values()
    ]


def rows(history):
    return [(game.ladder, game.hints, game.optimal) for game in history.games()]


def check(history, events):
    assert rows(history) == expected(events)
    for mode, length in [("daily", 4), ("daily", 5), ("unlimited", 4)]:
        games = [game for game in history.games() if (game.mode, game.length) == (mode, length)]
        numbers = history.statistics(mode, length, today=DAY)
        assert numbers.played == len(games)
        assert numbers.over_optimal == Counter(game.moves - game.optimal for game in games if game.solved)
        hinted = (game for game in games if game.solved and game.hints)
        assert numbers.hinted == Counter(game.moves - game.optimal for game in hinted)
        if mode == "daily":
            runs = "".join("x" if game.solved else " " for game in games).split()
            assert numbers.best_streak == max(map(len, runs))
    assert repr(history).startswith(f"<History of {len(events)} events")


@pytest.fixture
def file(tmp_path):
    file = add_to_file(tmp_path / "history.sqlite3", EVENTS)
    History(file).statistics()
    return file


@pytest.fixture
def decoded(monkeypatch):
    texts = []
    monkeypatch.setattr(tables, "decode", lambda text: texts.append(text) or events_module.decode(text))
    return texts


def test_events_that_another_version_adds_are_noticed_wherever_they_cut_a_game(tmp_path):
    file = tmp_path / "history.sqlite3"
    running = History(file)
    for start in range(0, len(EVENTS), 131):
        add_to_file(file, EVENTS[start : start + 131])
        for history in [running, History(file)][:: 1 if start % 2 else -1]:
            assert rows(history) == expected(EVENTS[: start + 131])
    check(running, EVENTS)
    check(History(file), EVENTS)


@pytest.mark.filterwarnings("ignore:Some saved moves are damaged or missing")
def test_events_may_arrive_in_any_order(tmp_path):
    history = History(":memory:")
    for part in (2, 0, 1):
        assert history.merge(write_export(tmp_path / "part.json", EVENTS[part::3])) == len(EVENTS[part::3])
    check(history, EVENTS)


@pytest.mark.parametrize(
    "harm",
    [
        "DROP TABLE summaries_1",
        "DROP TABLE summarised_1",
        "DELETE FROM summaries_1",
        "DELETE FROM summaries_1 WHERE key LIKE 'daily/da/4/%'",
        "UPDATE summaries_1 SET status = 'open' WHERE key LIKE 'daily%'",
        "UPDATE summaries_1 SET events = replace(events, '1', '2')",
        "UPDATE summaries_1 SET ladder = CAST(x'ff00' AS TEXT)",
        "UPDATE summaries_1 SET hints = NULL",
        "UPDATE summarised_1 SET last_row = 7",
    ],
)
def test_damaged_summaries_are_written_afresh(file, harm, decoded):
    sql(file, harm)
    check(History(file), EVENTS)
    assert list(file.parent.iterdir()) == [file]
    decoded.clear()
    History(file).statistics()
    assert not decoded


def test_events_deleted_by_hand_leave_the_summaries_too(file):
    running = History(file)
    running.games()
    sql(file, f"""DELETE FROM events WHERE event LIKE '%"game":"{EVENTS[0]["game"]}"%'""")
    for history in (History(file), running):
        assert rows(history) == expected(EVENTS)[1:]


@pytest.mark.filterwarnings("error::UserWarning")
def test_a_file_that_cannot_be_written_is_read_whole_but_not_at_every_move(tmp_path, monkeypatch, decoded):
    file = add_to_file(tmp_path / "history.sqlite3", EVENTS)
    before, connect = file.read_bytes(), sqlite3.connect
    read_only = lambda name, **options: connect(f"{name.partition('?')[0]}?mode=ro", **options)  # noqa: E731
    monkeypatch.setattr(sqlite3, "connect", read_only)
    check(History(file), EVENTS)
    board = daily(History(file))
    decoded.clear()
    assert solve(board).solved
    assert not decoded
    assert file.read_bytes() == before


def test_a_board_decodes_only_the_games_that_it_shows(file, decoded):
    board = solve(daily(History(file)))
    for panel in ("statistics", "archive"):
        send(board, "panel", panel=panel)
    assert {json.loads(text)["game"] for text in decoded} == {f"daily/da/4/{DAY}"}
    yesterday = daily(History(file), DAY - timedelta(1), today=DAY)
    assert yesterday.ladder == expected(EVENTS)[-5][0]


def test_a_practice_board_reads_nothing(file, monkeypatch):
    monkeypatch.setenv("WEAVER_HOME", str(file.parent))
    opened = []
    monkeypatch.setattr(sqlite3, "connect", lambda *arguments, **_: opened.append(arguments))
    for history in (None, History(file)):
        board = Weaver("synd", "vagt", history=history)
        send(board, "hello", today=str(DAY))
        assert solve(board).solved
    assert not opened


def test_a_further_board_keeps_no_copy_of_the_history(file):
    boards = [begin(daily(History(file)))]
    tracemalloc.start()
    boards.append(Weaver(history=History(file), clock=on(DAY)))
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert kept < file.stat().st_size / 2


def test_a_running_game_is_saved_again_when_the_file_is_lost(file):
    board = begin(daily(History(file)))
    file.unlink()
    solve(board)
    assert daily(History(file)).game == board.game
