"""Backups, moves and repairs never destroy events."""

import json
import shutil
import sqlite3
import sys
import tarfile
import time
from contextlib import suppress
from datetime import timedelta

import pytest

from weaver_widget import History, Weaver, WeaverError
from weaver_widget.history import history as history_module

from ..helpers import DAY, begin, daily, on, send, solve
from .years import add_to_file, keen_player, sql, stored, write_export

EVENTS = keen_player(4, DAY)
GAMES = 20


@pytest.fixture
def file(tmp_path):
    return add_to_file(tmp_path / "mine.db", EVENTS)


def exported(history, folder):
    path = folder / "check.json"
    path.unlink(missing_ok=True)
    history.export(path)
    return {event["id"]: event for event in json.loads(path.read_bytes())["events"]}


def test_an_export_replaces_an_earlier_one_of_the_same_history_in_silence(file, tmp_path, recwarn):
    history, backup = History(file), tmp_path / "backup.json"
    history.export(backup)
    begin(daily(history))
    history.export(backup)
    assert sorted(tmp_path.iterdir()) == [backup, file]
    assert History(":memory:").merge(backup) == len(EVENTS) + 1
    assert not recwarn


@pytest.mark.parametrize(
    "change",
    [bytes, lambda data: data[:-9], lambda data: data.replace(b": 1,", b": 2,", 1), lambda _: b"my notes"],
    ids=["whole", "cut short", "newer", "something else"],
)
def test_an_export_keeps_a_file_that_holds_more(tmp_path, change):
    backup = write_export(tmp_path / "backup.json", EVENTS)
    backup.write_bytes(before := change(backup.read_bytes()))
    with pytest.warns(UserWarning, match="kept as backup.kept-"):
        History(":memory:").export(backup)
    assert [kept.read_bytes() for kept in tmp_path.glob("backup.kept-*.json")] == [before]
    assert json.loads(backup.read_bytes())["events"] == []


@pytest.mark.parametrize("header", [b"", b"\0" * 100], ids=["healthy", "damaged"])
def test_an_export_never_overwrites_a_database(file, tmp_path, header):
    file.write_bytes(before := header + file.read_bytes()[len(header) :])
    with pytest.raises(WeaverError, match="is a database"):
        History(":memory:").export(file)
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (before, [file])


def test_only_a_file_that_was_a_history_is_set_aside(file, tmp_path):
    (tmp_path / "words.txt").write_text("sand\nvand\n")
    write_export(tmp_path / "indented.json", EVENTS, indent=2)
    write_export(tmp_path / "history.sqlite3", EVENTS, indent=2, sort_keys=True)
    (tmp_path / "wide.json").write_text(
        (tmp_path / "indented.json").read_text(encoding="utf-8"), encoding="utf-16"
    )
    (tmp_path / "lines.txt").write_text("\n".join(stored(EVENTS).values()), encoding="utf-8")
    with tarfile.open(tmp_path / "backup.tar", "w") as archive:
        archive.add(file, "mine.db")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for path in before.keys() - {file}:
        with pytest.raises(WeaverError, match=r"is an export|is not a Weaver history"):
            History(path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before

    file.write_bytes(b"\0" * 4096 + before[file][4096:])
    with pytest.warns(UserWarning, match="set aside as mine.db.damaged-"):
        assert len(History(file).games()) == GAMES


def test_a_file_that_becomes_something_else_under_a_board_is_left_alone(file):
    board = daily(History(file), language="en")
    file.write_text("my notes, " * 50)
    assert "not a Weaver history" in solve(board)._snapshot["warning"]
    assert (list(file.parent.iterdir()), file.read_text(encoding="utf-8")) == ([file], "my notes, " * 50)


def erase_three_events(data):
    """Some builds of SQLite leave second copies of rows in the file, so erase every copy."""
    for text in stored(EVENTS[:3]).values():
        data = data.replace(text.encode(), text.encode().replace(b'"day"', bytes(5)))
    return data


@pytest.mark.parametrize(
    ("damage", "lost"),
    [
        (bytes, 0),
        (lambda data: b"?" * 200 + data[200:], 0),
        (erase_three_events, 3),
    ],
    ids=["healthy", "header", "three events"],
)
def test_merge_takes_a_history_file_and_leaves_it_as_it_is(file, damage, lost, recwarn):
    file.write_bytes(before := damage(file.read_bytes()))
    assert History(":memory:").merge(file) == len(EVENTS) - lost
    assert any("mine.db is damaged" in str(each.message) for each in recwarn) == (damage is not bytes)
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], before)


def test_merge_refuses_a_newer_history_and_another_programs_database(file, tmp_path):
    sql(file, "PRAGMA user_version = 2")
    sql(tmp_path / "other.db", "CREATE TABLE notes (text)")
    for path, message in [(file, "newer version"), (tmp_path / "other.db", "not a Weaver history")]:
        with pytest.raises(WeaverError, match=message):
            History(":memory:").merge(path)


def test_a_damaged_file_on_a_full_disk_stays_until_its_events_are_safe(file, weaver_home, monkeypatch):
    weaver_home.mkdir()
    own = weaver_home / "history.sqlite3"
    own.write_bytes(damaged := b"\xff" * 100 + file.read_bytes()[100:])
    connect = sqlite3.connect

    def on_a_full_disk(*arguments, **options):
        connection = connect(*arguments, **options)
        with suppress(sqlite3.DatabaseError):  # the damaged file refuses this too
            connection.execute("PRAGMA max_page_count = 4")
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", on_a_full_disk)
        board = begin(daily(history := History(), language="en"))
        assert "not saving" in board._snapshot["warning"]
        with pytest.warns(UserWarning, match="not saving"):
            assert len(history.games()) == GAMES + 1
        assert own.read_bytes() == damaged
        assert not list(weaver_home.glob("history.sqlite3.[nd]*"))
    assert "rescued" in solve(board)._snapshot["warning"]
    assert len(exported(History(), file.parent)) == len(EVENTS) + board.moves


UNKNOWN = [
    EVENTS[1] | {"id": "odd", "action": "ponder", "value": {"on": ["}", "\ud800\n"]}},
    EVENTS[0] | {"id": "weekly", "game": "weekly/da/4/2026-23"},
    {"id": "bare", "action": "theme"},
]
# The game's second event follows an unknown one, and has a field of its own.
WITH_UNKNOWN = [EVENTS[0], *UNKNOWN, EVENTS[1] | {"parent": "odd", "mood": "fine"}, *EVENTS[2:]]


def test_unknown_events_are_kept_and_passed_over(file, tmp_path):
    newer = add_to_file(tmp_path / "newer.db", [event for event in WITH_UNKNOWN if event["id"] != "odd"])
    add_to_file(newer, [UNKNOWN[0] | {"value": {"on": "}"}}])
    merged = tmp_path / "merged.db"
    assert History(merged).merge(write_export(tmp_path / "newer.json", WITH_UNKNOWN)) == len(WITH_UNKNOWN)
    assert History(":memory:").merge(newer) == len(WITH_UNKNOWN)
    assert History(newer).games() == History(merged).games() == History(file).games()
    assert exported(History(merged), tmp_path) == json.loads(json.dumps({e["id"]: e for e in WITH_UNKNOWN}))
    assert not list(tmp_path.glob("*damaged*"))
    # Version 1.0 reads this table, and would take the file for damaged.
    assert {name for (name,) in sql(merged, "SELECT id FROM events")} == {event["id"] for event in EVENTS}


@pytest.mark.parametrize("solution", [[{}], [["sand"]], "sand", 7, None, ["sand", "guld"]])
def test_a_bad_solution_on_a_later_event_is_refused_by_merge_but_harmless_if_stored(file, tmp_path, solution):
    events = [EVENTS[0], EVENTS[1] | {"solution": solution}, *EVENTS[2:]]
    with pytest.raises(WeaverError, match="Nothing was merged"):
        History(":memory:").merge(write_export(tmp_path / "bad.json", events))
    history = History(add_to_file(tmp_path / "bad.db", events))
    assert history.games() == History(file).games()
    assert exported(history, tmp_path) == exported(History(file), tmp_path)


def test_the_game_last_played_is_resumed_after_a_clock_is_corrected(file, monkeypatch):
    now = time.time_ns()
    with monkeypatch.context() as patch:
        patch.setattr(time, "time_ns", lambda: now + 10**17)
        ahead = begin(Weaver.from_link("da-synd-vagt", history=History(file)))
    later = begin(Weaver.from_link("da-fest-føre", history=History(file)))
    assert Weaver.unlimited(history=History(file)).game == later.game
    ahead.play("vand")
    assert Weaver.unlimited(history=History(file)).game == ahead.game


def test_a_game_that_version_1_0_stamped_in_the_future_gives_way(tmp_path):
    def first_move(name, solution, **stamp):
        game = f"unlimited/da/4/{solution[0]}-{solution[-1]}"
        return EVENTS[0] | {"id": name, "game": game, "solution": solution, "value": solution[1]} | stamp

    ahead = first_move("a", ["synd", "sand", "vand"], time=2**52, day="2112-09-17")
    file = add_to_file(tmp_path / "old.db", [ahead, first_move("b", ["fest", "fedt", "født"], time=10**15)])
    assert Weaver.unlimited(history=History(file)).ladder == ("fest", "fedt")


def test_games_are_flat_rows_oldest_first():
    history = History(":memory:")
    assert history.games() == []
    linked = Weaver.from_link("da-synd-vagt", history=history, clock=on(DAY))
    linked.play(linked.hint())
    yesterday = DAY - timedelta(1)
    won = solve(daily(history, yesterday, today=DAY, words="en", length=5), detours=1).game
    solve(Weaver("fest", "føre", history=history))
    first, second = history.games()
    columns = "mode words length day start target ladder moves optimal hints solved"
    assert first._fields == tuple(columns.split())
    ends, optimal = (won.ladder[0], won.ladder[-1]), won.puzzle.optimal
    assert first == ("daily", "en", 5, yesterday, *ends, won.ladder, optimal + 2, optimal, 0, True)
    assert second == ("unlimited", "da", 4, DAY, "synd", "vagt", ("synd", "sand"), 1, 4, 1, False)


@pytest.fixture
def hosted(monkeypatch):
    monkeypatch.setitem(sys.modules, "google.colab", sys)
    history_module._shared_page_log.cache_clear()
    yield
    history_module._shared_page_log.cache_clear()


def test_a_hosted_history_refuses_to_move_until_a_board_has_brought_it(hosted, file, tmp_path, weaver_home):
    backup = tmp_path / "backup.json"
    practice = Weaver("synd", "vagt")
    assert not practice._snapshot["storage"]["wanted"]
    for attempt in (lambda: History().export(backup), lambda: History().merge(file)):
        with pytest.raises(WeaverError, match="Show a board"):
            attempt()
    with pytest.warns(UserWarning, match="Show a board"):
        History().games()
    assert not backup.exists()
    assert practice._snapshot["storage"]["wanted"]

    send(practice, "hello", stored=list(stored(EVENTS[:30]).values()))
    assert History().merge(shutil.copy(file, tmp_path / "copy")) == len(EVENTS) - 30
    assert practice._snapshot["unsaved"] == stored(EVENTS[30:])  # with no further message from the page
    assert len(exported(History(), tmp_path)) == len(EVENTS)
    assert not weaver_home.exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"day"', '"day" "', "damaged at line 8"),
        (EVENTS[2]["id"], "", "event 3 has a missing or wrong field"),
        ('"format": 1', '"format": Infinity', "not a Weaver history"),
    ],
)
def test_a_refused_export_says_where_it_is_damaged(tmp_path, old, new, message):
    export = write_export(tmp_path / "export.json", EVENTS, indent=1)
    export.write_text(export.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(WeaverError, match=message):
        History(":memory:").merge(export)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_that_an_editor_has_saved_merges_whole(tmp_path, encoding):
    text = json.dumps({"events": EVENTS, "format": 1}, indent="\t", sort_keys=True, ensure_ascii=False)
    (tmp_path / "export.json").write_text(text, encoding=encoding, newline="\r\n")
    assert History(":memory:").merge(tmp_path / "export.json") == len(EVENTS)
