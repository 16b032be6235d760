"""What a board remembers, offers and takes back."""

import json
import sys
from datetime import date, timedelta

import pytest

from weaver_widget import History, Puzzle, Tutorial, Weaver, WeaverError, WordGraph

from ..helpers import DAY, begin, daily, on, said, send, solve

NEXT_DAY = DAY + timedelta(1)


def visit(day=DAY, hello=None, **options):
    board = Weaver(clock=on(day), **options)
    send(board, "hello", **hello or {})
    return board


def place(board):
    return board.language, board._snapshot["bar"]["mode"], len(board.start)


def step(board):
    return send(board, "play", word=board.game.puzzle.solution[1])


def take_offer(board):
    message = dict(board._snapshot["offer"]["message"])
    return send(board, message.pop("type"), **message)


def choose(board):
    send(board, "language", language="en")
    send(board, "mode", mode="unlimited", length=6)
    send(board, "difficulty", difficulty="hard")
    return board


class TestChoices:
    def test_they_come_back_the_next_day(self):
        choose(visit())
        board = Weaver(clock=on(NEXT_DAY))
        puzzle = board.game.puzzle
        assert place(board) == ("en", "unlimited", 6)
        assert puzzle.optimal >= 6
        send(board, "hello")
        assert board.game.puzzle == puzzle
        send(board, "mode", mode="daily", length=5)
        assert visit(NEXT_DAY + timedelta(1)).game.puzzle == Puzzle.daily(NEXT_DAY + timedelta(1), 5)

    def test_explicit_arguments_and_the_other_makers_mean_what_they_say(self):
        choose(visit())
        assert place(visit(language="da")) == ("da", "unlimited", 6)
        assert place(visit(words="en")) == ("en", "daily", 4)
        assert place(visit(words=WordGraph.load("da", 5)))[2] == 5
        board = Weaver.daily(clock=on(DAY))
        assert place(board) == ("da", "daily", 4)
        send(board, "hello")  # a player sees it, in their language
        assert (board.language, board.game.puzzle) == ("en", Puzzle.daily(DAY))
        assert len(Weaver.unlimited().start) == 4

    def test_they_belong_to_one_history(self, tmp_path, weaver_home):
        memory = History(":memory:")
        choose(visit(history=memory))
        choose(visit(history=History(tmp_path / "anna")))
        assert place(visit(history=History(tmp_path / "anna"))) == ("en", "unlimited", 6)
        for history in (memory, History(tmp_path / "bo"), None):
            assert place(visit(history=history)) == ("da", "daily", 4)
        assert not weaver_home.exists()

    def test_a_difficulty_also_replaces_the_unplayed_games_of_other_lengths(self):
        board = visit()
        medium = send(board, "mode", mode="unlimited", length=3)["gameId"]
        send(board, "mode", mode="unlimited", length=5)
        begun = step(board)["gameId"]
        send(board, "mode", mode="unlimited", length=4)
        send(board, "difficulty", difficulty="hard")
        assert send(board, "mode", mode="unlimited", length=3)["gameId"] != medium
        assert send(board, "mode", mode="unlimited", length=5)["gameId"] == begun

    def test_an_unfinished_linked_game_waits_until_a_later_day(self):
        board = visit(hello={"puzzle": "en-cold-warm"})
        step(board)
        assert visit(NEXT_DAY).ladder == board.ladder

    def test_a_program_that_plays_chooses_nothing(self):
        board = begin(Weaver.unlimited(5))
        board.language = "en"
        assert place(visit()) == ("da", "daily", 4)

    @pytest.mark.parametrize(
        "stored",
        [
            b"\xff{",
            b"[]",
            b'{"da": 5}',
            json.dumps({"da": {"language": "xx", "difficulty": [], "mode": {}, "length": 4}}).encode(),
            json.dumps({"da": {"mode": "daily", "length": 4.0, "link": 5, "day": str(DAY)}}).encode(),
            json.dumps({"da": {"mode": "daily", "length": 6}}).encode(),
        ],
    )
    def test_damaged_ones_are_as_if_never_made(self, weaver_home, stored):
        weaver_home.mkdir()
        (weaver_home / "history.sqlite3.choices.json").write_bytes(stored)
        board = visit()
        assert (place(board), board._snapshot["message"]) == (("da", "daily", 4), None)
        choose(board)
        assert place(visit()) == ("en", "unlimited", 6)


class TestLinks:
    def test_the_addresss_link_is_used_once_by_a_board_that_may(self, request):
        hello = {"puzzle": "da-fest-føre", "visit": request.node.name}
        english, first, second = visit(hello=hello, words="en"), visit(hello=hello), visit(hello=hello)
        assert [board._snapshot["usedLink"] for board in (english, first, second)] == [False, True, False]
        assert first.game.puzzle == Puzzle("fest", "føre")
        assert english.game.puzzle == Puzzle.daily(DAY, words="en")
        assert second.game.puzzle == Puzzle.daily(DAY)

    @pytest.mark.parametrize("link", ["en-cold-warm", "en-5-2026-03-01", "Weaver DA4 #12"])
    def test_a_new_board_opens_a_linked_game_that_was_left_unfinished(self, link):
        board = visit(hello={"puzzle": link})
        step(board)
        assert board.game.puzzle == Puzzle.from_link(link)
        assert visit().ladder == board.ladder
        assert visit(words="da").game.puzzle.graph.name == "da"

    def test_a_dailys_link_needs_an_address_that_others_can_open_and_holds_no_word(self):
        own = solve(visit(hello={"page": "http://localhost:8888/lab"}))
        assert "localhost" not in own.share_text
        board = solve(Weaver.daily(5, DAY, words="en", base_url="https://school.example/w/"))
        link = board.share_text.splitlines()[-1]
        assert link.startswith("https://school.example/w/?puzzle=en-5-2026-06-10~")
        friend = Weaver.from_link(f"Try this ({link}).", clock=on(NEXT_DAY), history=History(":memory:"))
        assert (friend.game.puzzle, place(friend)[1]) == (board.game.puzzle, "daily")

    @pytest.mark.parametrize(
        ("text", "message"),
        [
            ("Weaver DA4 #0", "The first is from 1 January 2026."),
            ("?puzzle=Weaver+EN5+%230", "The first is from 1 January 2026."),
            ("da-4-2025-12-31", "The first is from 1 January 2026."),
            ("da-4-2026-02-30", "no puzzle in “da-4-2026-02-30”"),
            ("da-4-2026-06-11", "11 June 2026 has not opened yet"),
            ("0123abcd-cat-dog", "the sender's own"),
            ("sans gulde", "not the same length"),
            ("sans qqqq", "QQQQ is not in the word list"),
            ("to de", "3 to 6 letters"),
        ],
    )
    def test_a_bad_one_is_explained_to_a_visitor(self, text, message):
        board = visit(language="en")
        assert message in said(send(board, "open", text=text))
        assert "=" not in said(board._snapshot)
        assert board.game.puzzle == Puzzle.daily(DAY)

    def test_a_program_can_open_a_date_before_the_archive_and_share_it(self):
        board = solve(Weaver.daily(day=date(2025, 12, 31)))
        assert Puzzle.from_link(board.share_text) == board.game.puzzle
        with pytest.raises(WeaverError, match="no such puzzle"):
            Puzzle.from_link("Weaver DA4 #0")

    @pytest.mark.parametrize(
        "text", ["sans guld", "sans-guld", "sans til guld", " SANS, Guld.\n", "sans → guld", "»sans -> guld«"]
    )
    def test_two_words_are_a_challenge_that_is_shared_and_not_recorded(self, text):
        board = visit(base_url="https://school.example/")
        assert send(board, "open", text=text)["link"] == "https://school.example/?puzzle=da-sans-guld"
        assert "?puzzle=da-sans-guld~" in solve(board).share_text
        assert History().statistics("unlimited").played == 0

    def test_a_colab_frames_address_is_never_shared(self, monkeypatch):
        frame = "https://x1y2-0-colab.googleusercontent.com/outputframe.html"
        assert visit(hello={"page": frame}).link.startswith("?puzzle=")
        monkeypatch.setitem(sys.modules, "google.colab", object())
        board = visit(hello={"page": "https://frames.example/"}, history=History(":memory:"))
        assert board.link.startswith("?puzzle=")


class TestOffers:
    @pytest.mark.parametrize("today", [DAY, NEXT_DAY])
    @pytest.mark.parametrize(("mode", "length"), [("daily", 4), ("unlimited", 5)])
    def test_an_unfinished_daily_of_the_other_length(self, today, mode, length):
        begun = begin(daily(History(), length=5))
        board = visit(today)
        send(board, "mode", mode=mode, length=length)
        take_offer(board)
        assert board.ladder == begun.ladder

    def test_after_midnight_the_next_puzzle_is_ready_until_it_is_solved(self):
        board = Weaver()
        send(board, "hello", today=str(DAY))
        assert not solve(board)._snapshot["result"]["nextIsReady"]
        assert send(board, "hello", today=str(NEXT_DAY))["result"]["nextIsReady"]
        solve(daily(History(), NEXT_DAY))
        assert not send(board, "hello")["result"]["nextIsReady"]

    @pytest.mark.parametrize("last_action", ["hint", "undo", "back"])
    def test_a_new_game_can_be_taken_back_and_the_old_one_is_resumed_again(self, last_action):
        board = Weaver.unlimited()
        step(board)
        send(board, last_action)
        game = board.game
        send(board, "new-game")
        send(board, "new-game")
        assert Weaver.unlimited().game.puzzle != game.puzzle
        take_offer(board)
        assert board.game == game == Weaver.unlimited().game

    def test_undo_never_leaves_a_new_game_that_is_begun(self):
        board = begin(Weaver.unlimited())
        send(board, "new-game")
        puzzle = begin(board).game.puzzle
        for _ in range(3):
            send(board, "undo")
        assert (board.game.puzzle, board._snapshot["offer"]) == (puzzle, None)


@pytest.mark.parametrize("action", [{"kind": "hint"}, {"kind": "undo"}, {"kind": "play"}])
def test_a_board_that_lags_behind_a_win_shows_that_result_at_its_next_action(action):
    lagging = begin(daily(History(), language="en"))
    ahead = solve(daily(History()), detours=1)
    assert "that result stands" in said(send(lagging, **action, word=lagging.start))
    assert (lagging.ladder, lagging.hints) == (ahead.ladder, 0)


def test_the_panels_name_the_list_on_the_board_and_agree():
    board = visit(hello={"puzzle": "en-4-2026-06-09"})
    solve(board)
    panels = {name: send(board, "panel", panel=name)["panel"] for name in ("statistics", "map", "archive")}
    assert all(panel["about"].startswith("engelske ord") for panel in panels.values())
    assert panels["archive"]["days"][8]["status"] == "optimal"
    assert ("solved", "Løst", 1) in panels["statistics"]["figures"]
    send(board, "day", day="2026-06-01", length=4)
    send(board, "mode", mode="daily", length=5)
    assert board.game.puzzle == Puzzle.daily(date(2026, 6, 1), 5, "en")


@pytest.mark.parametrize("kind", ["play", "hint", "undo"])
def test_nothing_is_played_on_a_puzzle_that_the_page_did_not_show(kind):
    board = begin(visit(language="en"))
    game, shown = board.game, send(board, "mode", mode="daily", length=5)["gameId"]
    send(board, "mode", mode="daily", length=4)
    assert "nothing was played" in said(send(board, kind, word=game.puzzle.solution[2], gameId=shown))
    assert board.game == game


@pytest.mark.parametrize("language", ["da", "en"])
def test_the_tab_is_never_told_of_cells(language):
    labels = visit(language=language, hello={"host": "tab"})._snapshot["labels"]
    for name in ["busy", "silent", "starting", "stopped", "no_server"]:
        assert "cell" not in labels[name]
        assert "■" not in labels[name]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Weaver("synd", "xxxx"), "XXXX står ikke"),
        (lambda: Weaver("synd", "xxxx", language="en"), "XXXX is not"),
        (lambda: Weaver("cold", "xxxx", words="en"), "XXXX is not"),
        (lambda: Weaver(Puzzle("cold", "warm", "en"), clock=3), "takes a function"),
        (lambda: Weaver("synd"), "Giv både"),
        (lambda: Weaver.daily(base_url=3), "skal være en adresse"),
        (lambda: Weaver.from_link("en-cold-w"), "The link is broken"),
        (lambda: Weaver.from_link("da-fest-f"), "Linket er i stykker"),
        (lambda: Weaver("synd", "vagt").play("vynd"), "VYND står ikke"),
        (lambda: Weaver("synd", "vagt", language="en").play("vynd"), "VYND is not"),
        (lambda: Tutorial().open("synd"), "skal have et Puzzle"),
    ],
)
def test_errors_are_in_the_language_of_the_call(call, message):
    with pytest.raises(WeaverError, match=message):
        call()


def test_a_fault_of_ours_is_logged_and_the_player_gets_plain_words(caplog):
    assert said(send(visit(language="en"), "dance")) == "Something went wrong. Please try again."
    assert "unknown message" in caplog.text
