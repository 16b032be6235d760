"""The board from Python, and its answers to the page's messages."""

import re
from datetime import date, timedelta
from threading import Thread

import pytest

from weaver_widget import History, IllegalMove, Puzzle, Weaver, WeaverError, WordGraph

from ..helpers import DAY, begin, daily, on, said, send, solve

TODAY, ONE_DAY = date.today, timedelta(1)


@pytest.fixture
def board():
    return Weaver("synd", "vagt", language="en")


def test_traits_follow_the_game_and_agree_with_each_other(board):
    seen = []
    board.observe(lambda change: seen.append((board.ladder[-1], board.moves, board.hints)), "solved")
    board.play(board.hint())
    solve(board)
    assert seen == [("vagt", 4, 1)]


def test_python_raises_where_the_page_gets_a_message(board):
    with pytest.raises(IllegalMove):
        board.play("vynd")
    first = send(board, "play", word="vynd")
    assert said(first) == "VYND is not in the word list."
    assert first["draft"] == {"word": "vynd", "refused": True}
    assert send(board, "play", word="vynd")["revision"] > first["revision"]
    in_danish = send(board, "language", language="da")
    assert (said(in_danish), in_danish["draft"]) == ("VYND står ikke i ordlisten.", None)
    assert "vundet" in said(send(solve(board), "undo"))


def test_the_page_cannot_write_game_state(board):
    board.set_state({"solved": True, "moves": 9, "ladder": ["synd", "vagt"], "_snapshot": {}})
    assert (board.solved, board.moves, board.ladder) == (False, 0, ("synd",))
    assert board._snapshot["target"] == "vagt"


@pytest.mark.parametrize(
    "message",
    [
        {"kind": "play", "word": 5},
        {"kind": "dance"},
        {"kind": "language", "language": "fr"},
        {"kind": "mode", "mode": "daily", "length": 99},
        {"kind": "day", "day": "soon", "length": 4},
        {"kind": "tutorial", "number": 9},
        {"kind": "remove", "index": 0, "word": "synd"},
    ],
)
def test_a_bad_message_is_shown_and_changes_nothing(board, message):
    game = begin(board).game
    assert send(board, **message)["message"]["tone"] == "bad"
    assert board.game == game


def test_a_removal_from_a_view_that_lags_behind_is_ignored(board):
    send(begin(board), "remove", index=1, word="sund")
    assert board.moves == 1


def test_a_failing_observer_is_shown_and_the_move_stands(board):
    board.observe(lambda change: 1 / 0, "moves")
    assert "ZeroDivisionError" in said(send(board, "play", word="sand"))
    assert board.moves == 1


def test_moves_from_several_threads_are_all_kept():
    board = Weaver("aaa", "abb", words=WordGraph(["abb", "aab", *(f"{letter}aa" for letter in "abcdefghi")]))
    threads = [Thread(target=send, args=(board, "play"), kwargs={"word": f"{c}aa"}) for c in "bcdefghi"]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert board.moves == 8


def test_the_page_learns_nothing_of_the_solution_before_the_win():
    board = Weaver.from_link("da-sans-guld")
    assert board._snapshot["result"] is None
    assert not any(f"'{word}'" in str(board._snapshot) for word in board.game.puzzle.solution[1:-1])
    assert board.share_text == ""


def test_the_static_picture_shows_the_ladder(board):
    data, _ = begin(board)._repr_mimebundle_()
    assert re.findall(r'title="(\w+)"', data["text/html"]) == ["SYND", "SAND", "VAGT"]
    assert "<style" not in data["text/html"]
    assert "application/vnd.jupyter.widget-view+json" in data


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Weaver("synd"), "både et startord og et målord"),
        (lambda: Weaver(words="sv"), "no bundled word list"),
        (lambda: Weaver(words=["cat"]), "takes 'da', 'en' or a WordGraph"),
        (lambda: Weaver(language="sv"), "takes 'da' or 'en'"),
        (lambda: Weaver(clock=DAY), "skal være en funktion"),
        (lambda: Weaver(base_url="http://["), "ikke en gyldig adresse"),
        (lambda: Weaver.daily(length=6), "4 eller 5 bogstaver"),
        (lambda: Weaver.unlimited(length=9), "3 til 6 bogstaver"),
        (lambda: Weaver.daily(words=WordGraph(["cold", "cord"])), "no daily"),
        (lambda: Weaver(words=WordGraph(["cat", "dog"])), "no possible puzzle"),
        (lambda: Weaver.from_link("en-cold-warm", words="da"), "en anden ordliste"),
        (lambda: Weaver.from_link("0123abcd-cat-dog"), "egen ordliste"),
    ],
)
def test_bad_options_say_what_is_wrong(make, message):
    with pytest.raises(WeaverError, match=message):
        make()


class TestDates:
    def test_the_kernels_date_has_a_days_slack_and_a_clock_has_none(self):
        assert Weaver.daily(day=TODAY() + ONE_DAY).moves == 0
        with pytest.raises(WeaverError, match="ikke åbnet endnu"):
            Weaver.daily(day=TODAY() + 3 * ONE_DAY)
        with pytest.raises(WeaverError, match="ikke åbnet endnu"):
            Weaver.daily(day=DAY + ONE_DAY, clock=on(DAY))

    def test_an_untouched_board_follows_the_browser_but_not_against_a_clock(self):
        plain, clocked = Weaver(), Weaver(clock=on(DAY))
        for board in (plain, clocked):
            send(board, "hello", today="2026-02-02")
        assert plain.game.puzzle == Puzzle.daily(date(2026, 2, 2))
        assert clocked.game.puzzle == Puzzle.daily(DAY)

    def test_a_begun_board_stays_and_offers_the_new_puzzle(self):
        board = Weaver()
        send(board, "hello", today="2026-02-02")
        offer = send(begin(board), "hello", today="2026-02-03")["offer"]
        assert board.game.puzzle == Puzzle.daily(date(2026, 2, 2))
        back = send(board, offer["message"].pop("type"), **offer["message"])["offer"]
        assert (board.game.puzzle, board.moves) == (Puzzle.daily(date(2026, 2, 3)), 0)
        assert back["message"]["day"] == "2026-02-02"

    def test_a_puzzle_solved_on_the_kernels_today_gives_way_to_the_players(self):
        solve(Weaver())
        board = Weaver()
        send(board, "hello", today=str(TODAY() + ONE_DAY))
        assert not board.solved

    def test_the_browsers_date_ends_the_slack(self):
        board = Weaver.daily(day=TODAY(), language="en")
        assert "not opened yet" in said(send(board, "hello", today="2026-02-02"))
        assert "not opened yet" in said(send(board, "day", day="2026-02-03", length=4))
        assert board.game.puzzle == Puzzle.daily(date(2026, 2, 2))


class TestModes:
    def test_switching_loses_no_game(self):
        board = Weaver(clock=on(DAY))
        places = [(mode, length) for mode in ("daily", "unlimited") for length in (4, 5)]
        games = {}
        for mode, length in places:
            send(board, "mode", mode=mode, length=length)
            games[mode, length] = begin(board).game
        send(board, "tutorial", number=2)
        send(board, "back")
        assert board.game == games["unlimited", 5]
        for mode, length in places:
            send(board, "mode", mode=mode, length=length)
            assert board.game == games[mode, length]

    def test_changing_length_keeps_an_archive_date(self):
        board = Weaver.daily(day=DAY)
        send(board, "mode", mode="daily", length=5)
        assert board.game.puzzle == Puzzle.daily(DAY, 5)

    def test_a_bundled_graph_keeps_its_length(self):
        assert [len(Weaver(words=WordGraph.load("da", n)).ladder[0]) for n in (3, 5)] == [3, 5]

    def test_a_new_game_is_never_the_current_puzzle_even_on_a_tiny_list(self):
        board = Weaver(words=WordGraph(["cat", "cot"]))
        for _ in range(5):
            before = board.game.puzzle
            send(board, "new-game")
            assert board.game.puzzle != before

    def test_the_archive_shows_each_days_status(self):
        history = History(":memory:")
        begin(daily(history, date(2026, 6, 2)))
        solve(daily(history, date(2026, 6, 3)), detours=1)
        solve(daily(history, date(2026, 6, 4)))
        board = Weaver(history=history, clock=on(date(2026, 6, 5)))
        june = send(board, "panel", panel="archive")["panel"]
        statuses = [day["status"] for day in june["days"][:6]]
        assert statuses == ["unplayed", "begun", "solved", "optimal", "unplayed", "locked"]
        assert (june["blanks"], june["later"]) == (0, None)
        january = send(board, "month", month="2025-03-01")["panel"]
        assert (january["month"], january["blanks"], january["earlier"]) == ("Januar 2026", 3, None)

    def test_the_last_bar_gathers_the_long_games(self):
        board = daily(History(":memory:"))
        board.hint()
        bars = send(solve(board, detours=4), "panel", panel="statistics")["panel"]["bars"]
        assert [(bar["games"], bar["hinted"]) for bar in bars] == [(0, 0)] * 5 + [(1, 1)]

    def test_trying_again_from_a_move_is_not_recorded(self):
        history = History(":memory:")
        board = solve(Weaver.from_link("da-synd-vagt", history=history, language="en"), detours=1)
        result = board._snapshot["result"]
        assert result["slips"] == [{"move": 2, "cost": 2, "text": "VAND was better than SYND"}]
        assert result["solutionTitle"] == "The only optimal ladder"
        send(board, "retry", move=2)
        assert board.ladder == ("synd", "sand")
        assert solve(board).moves == 4
        assert history.statistics("unlimited").over_optimal == {2: 1}
        send(board, "back")
        assert board.moves == 6

    def test_only_a_first_time_player_is_offered_the_tutorials(self):
        newcomer = Weaver(clock=on(DAY))
        assert newcomer._snapshot["offer"]["message"]["type"] == "tutorial"
        solve(newcomer)
        assert Weaver(clock=on(DAY + ONE_DAY))._snapshot["offer"] is None


class TestSharing:
    def test_a_dailys_share_text_shows_no_word_and_opens_that_daily(self):
        board = daily(History(":memory:"), language="en")
        board.hint()
        name, figures, *grid, code = solve(board, detours=1).share_text.splitlines()
        optimum = board.game.puzzle.optimal
        assert name == "Weaver DA4 #161 · 10 June 2026"
        assert figures == f"{optimum + 2} moves · optimum {optimum} · 1 hint"
        assert re.fullmatch("da-4-2026-06-10~[a-z2-7]+", code)
        assert len(grid) == board.moves
        assert set("".join(grid)) == {"🟩", "⬜"}
        friend = Weaver(clock=on(DAY + ONE_DAY))
        send(friend, "open", text=board.share_text)
        assert friend.game.puzzle == board.game.puzzle == Puzzle.from_link(board.share_text)
        assert solve(Weaver.from_link(board.share_text, clock=on(DAY))).share_text.startswith(
            "Weaver DA4 #161"
        )
        with pytest.raises(WeaverError, match="ikke åbnet endnu"):
            Weaver.from_link(board.share_text, clock=on(DAY - ONE_DAY), history=History(":memory:"))

    def test_an_unlimited_share_text_carries_the_link(self):
        board = solve(Weaver.from_link("da-synd-vagt", base_url="https://school.example/w/"))
        assert board.share_text.partition("~")[0].splitlines()[2:] == [
            *("⬜🟩⬜⬜", "🟩🟩⬜⬜", "🟩🟩⬜🟩", "🟩🟩🟩🟩"),
            "https://school.example/w/?puzzle=da-synd-vagt",
        ]

    def test_the_base_is_the_option_then_the_variable_then_the_page(self, monkeypatch):
        def link(**options):
            board = Weaver("fest", "føre", **options)
            send(board, "hello", page="http://page.example/lab?token=secret")
            return board.link.removesuffix("?puzzle=da-fest-f%C3%B8re")

        assert Weaver("synd", "vagt").link == "?puzzle=da-synd-vagt"
        assert link() == "http://page.example/lab"
        monkeypatch.setenv("WEAVER_BASE_URL", "http://variable.example/")
        assert link() == "http://variable.example/"
        assert link(base_url="http://option.example/") == "http://option.example/"

    def test_only_a_plain_board_opens_the_pages_puzzle_and_only_once(self):
        plain, named = Weaver(), Weaver.daily()
        hello = {"today": str(TODAY()), "puzzle": "en-cold-warm"}
        for board in (plain, named):
            send(board, "hello", **hello)
        assert plain.game.puzzle == Puzzle("cold", "warm", "en") != named.game.puzzle
        send(plain, "mode", mode="daily", length=4)
        send(plain, "hello", **hello)
        assert plain.game.puzzle == named.game.puzzle


class TestOwnLists:
    @pytest.mark.parametrize(
        ("words", "keyboard"),
        [
            (["cat", "cot"], ("qwertyuiop", "asdfghjkl", "zxcvbnm")),
            (["bål", "mål"], ("qwertyuiopå", "asdfghjklæø", "zxcvbnm")),
            (["maß", "naß", "für"], ("ßü", "qwertyuiop", "asdfghjkl", "zxcvbnm")),
            (["кот", "кит"], ("икот",)),
        ],
    )
    def test_the_keyboard_follows_the_alphabet(self, words, keyboard):
        assert Weaver(words=WordGraph(words))._snapshot["keyboard"] == keyboard

    def test_an_own_list_has_unlimited_games_and_its_own_statistics_and_links(self):
        words, history = WordGraph(["cat", "cot", "cog", "dog", "dig", "horse"]), History(":memory:")
        board = solve(Weaver(words=words, history=history))
        assert (board._snapshot["language"], board._snapshot["bar"]["modes"]) == ("en", ("unlimited",))
        assert history.statistics("unlimited", words=words).solved == 1
        assert history.statistics("unlimited", length=3).played == 0
        assert Weaver.from_link(board.share_text, words=words, history=history).solved
        assert "egen ordliste" in said(send(Weaver(), "open", text=board.link))
        assert "another word list" in said(send(board, "open", text="0123abcd-cat-dog"))
