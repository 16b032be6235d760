"""One flipped bit changes no result without a word, and a backup mends it."""

import warnings
from base64 import b64encode
from random import Random

import pytest

from weaver_widget import History, Weaver

from ..helpers import DAY, daily, send
from .years import add_to_file, keen_player, sql, stored, write_export

EVENTS = keen_player(2, DAY)
FIRST = EVENTS[0]
SECOND = next(event for event in EVENTS[1:] if event["action"] == "play")
WINNING = [event for event in EVENTS if event["game"] == FIRST["game"]][-1]


@pytest.fixture
def backup(tmp_path):
    return write_export(tmp_path / "backup.json", EVENTS)


@pytest.fixture
def file(tmp_path):
    return add_to_file(tmp_path / "history.sqlite3", EVENTS)


def results(history):
    return history.games(), history.statistics(today=DAY)


def merged(history, file):
    history.merge(file)
    return history


def flip(file, event, before, bit=0):
    """Flip a bit of the character that follows some text in an event."""
    whole = stored([event])[event["id"]].encode()
    flipped = bytearray(whole)
    flipped[whole.index(before.encode()) + len(before)] ^= 1 << bit
    file.write_bytes(file.read_bytes().replace(whole, flipped))  # some builds of SQLite leave second copies


def check_that_a_backup_mends(file, backup):
    with warnings.catch_warnings(action="error", category=UserWarning):
        assert History(file).merge(backup) == 1
        assert results(History(file)) == results(merged(History(":memory:"), backup))


FLIPS = {
    "not JSON": (SECOND, '"time"'),
    "an illegal move": (WINNING, '"value":"'),
    "another parent": (WINNING, '"parent":"', 1),
    "another game": (WINNING, '"game":"daily/da/'),
}
# These leave a game that can be played, so only a checksum shows them.
SUBTLE_FLIPS = {"another day": (FIRST, '"day":"2026-06-0'), "an unknown action": (WINNING, '"action":"')}


@pytest.mark.parametrize("name", FLIPS | SUBTLE_FLIPS)
def test_a_flipped_bit_shows_in_the_statistics_and_in_a_move_and_a_backup_mends_it(file, backup, name):
    running = History(file)
    whole = results(running)
    flip(file, *(FLIPS | SUBTLE_FLIPS)[name])
    with pytest.warns(UserWarning, match="damaged") as said:
        History(":memory:").merge(file)
    assert "history.sqlite3 is damaged" in str(said[0].message)
    with pytest.warns(UserWarning, match="beskadiget"):
        assert running.statistics(today=DAY).solved == whole[1].solved - 1
    check_that_a_backup_mends(file, backup)


@pytest.mark.parametrize("name", FLIPS)
def test_so_does_one_in_a_file_that_has_no_checksums_yet(file, backup, name):
    flip(file, *FLIPS[name])
    with pytest.warns(UserWarning, match="damaged"):
        History(":memory:").merge(file)
    with pytest.warns(UserWarning, match="damaged"):
        History(file).games()
    check_that_a_backup_mends(file, backup)


@pytest.mark.parametrize("name", FLIPS)
@pytest.mark.parametrize("place", [":memory:", "mine.sqlite3"])
def test_a_damaged_copy_never_replaces_a_whole_event(file, backup, tmp_path, place, name):
    history = merged(History(place if place == ":memory:" else tmp_path / place), backup)
    whole = results(history)
    flip(file, *FLIPS[name])
    with warnings.catch_warnings(action="ignore"):
        assert history.merge(file) == 0
    assert results(history) == whole


def test_no_flipped_bit_anywhere_changes_a_result_in_silence(file):
    whole, data, random = results(History(file)), file.read_bytes(), Random(1)
    in_use = [at for at, byte in enumerate(data) if byte and at > 100]  # the header has its own tests
    for at in random.sample(in_use, 30):
        file.write_bytes(data[:at] + bytes([data[at] ^ 1 << random.randrange(8)]) + data[at + 1 :])
        for open_it in (lambda: merged(History(":memory:"), file), lambda: History(file)):
            with warnings.catch_warnings(record=True, action="always", category=UserWarning) as said:
                assert results(open_it()) == whole or said, at


@pytest.mark.parametrize("column", ["day", "key", "status", "first_day", "ladder", "solution", "events"])
def test_text_in_a_summary_that_has_become_a_blob_changes_no_result(file, column):
    """The two differ in one bit of the row's header."""
    whole = results(History(file))
    sql(file, f'UPDATE summaries_1 SET "{column}" = CAST("{column}" AS BLOB)')
    assert results(History(file)) == whole


def test_whatever_sets_off_a_repair_tells_of_it(file):
    results(History(file))
    flip(file, WINNING, '"value":"')
    damaged = file.read_bytes()
    with pytest.warns(UserWarning, match="was damaged"):
        repr(History(file))
    file.write_bytes(damaged)
    practice = Weaver("synd", "vagt", history=History(file), language="en")
    assert "was damaged" in send(practice, "panel", panel="statistics")["warning"]


def test_damage_that_comes_under_a_running_board_is_found_when_it_opens_that_game(file):
    board = daily(History(file), language="en")
    flip(file, WINNING, '"day":"2026-06-0')
    assert "was damaged" in send(board, "day", day=FIRST["day"], length=4)["warning"]


def test_the_panel_warns_of_a_damaged_game_until_it_is_mended(file, backup):
    sql(file, f"DELETE FROM events WHERE id = '{FIRST['id']}'")
    board = daily(history := History(file), language="en")
    assert "Load a backup" in send(board, "panel", panel="statistics")["panel"]["damage"]
    history.merge(backup)
    assert send(board, "hello")["panel"]["damage"] is None


def test_loading_half_a_file_gives_its_games_and_says_that_it_is_damaged(tmp_path):
    data = add_to_file(tmp_path / "long.sqlite3", keen_player(8, DAY)).read_bytes()
    half = data[: len(data) // 2]
    board = daily(History(":memory:"), language="en")
    send(board, "history", do="upload", at=0, data=b64encode(half).decode())
    message = send(board, "history", do="load", name="half.sqlite3", size=len(half))["message"]
    assert message["tone"] == "warn"
    assert "games were added. half.sqlite3 is damaged or cut short" in message["text"]
