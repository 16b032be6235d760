"""The statistics panel: the trend, past games, mistakes, and moving the history."""

import json
from base64 import b64encode
from datetime import timedelta

import pytest

from weaver_widget import History, Weaver, WordGraph

from ..helpers import DAY, begin, daily, on, said, send, solve
from ..history.years import add_to_file, keen_player, write_export


@pytest.fixture
def history():
    return History(":memory:")


def panel(board):
    return send(board, "panel", panel="statistics")["panel"]


def do(board, action, **fields):
    return send(board, "history", do=action, **fields)


def load(board, file):
    data = file.read_bytes()
    for at in range(0, len(data), 5000):
        do(board, "upload", at=at, data=b64encode(data[at : at + 5000]).decode())
    return do(board, "load", name=file.name, size=len(data))


def linked(history, code, *words):
    board = Weaver.from_link(code, history=history, clock=on(DAY), language="en")
    for word in words:
        board.play(word)
    return board


def test_the_trend_is_the_mean_of_each_weeks_solved_games(history):
    assert panel(daily(history))["weeks"] == []
    for days_ago, detours in [(0, 1), (1, 0), (2, 0), (3, 2), (65, 0), (66, 3)]:  # DAY is a Wednesday
        solve(daily(history, DAY - timedelta(days_ago)), detours)
    solve(daily(history, DAY - timedelta(300), today=DAY - timedelta(4)), 1)  # from the archive, last week
    begin(daily(history, DAY - timedelta(14)))
    weeks = panel(daily(history))["weeks"]
    assert [week["number"] for week in weeks] == list(range(15, 25))
    assert [week["text"] for week in weeks] == ["0,0", *[""] * 7, "3,0", "0,7"]


def test_past_games_are_listed_latest_first_and_reopen_with_their_review(history):
    days = [DAY - timedelta(number) for number in range(1, 12)]
    games = [solve(daily(history, day), detours=1).game for day in days]
    board = begin(daily(history, language="en"))
    pages = [panel(board)["past"], *(do(board, "turn", page=page)["panel"]["past"] for page in (1, 2))]
    assert [(page["newer"], page["older"]) for page in pages] == [(None, 1), (0, 2), (1, None)]
    begun, *listed = [game for page in pages for game in page["games"]]
    assert begun["verdict"] == "unfinished"
    assert [row["puzzle"] for row in listed] == [f"{g.ladder[0]} → {g.ladder[-1]}".upper() for g in games]
    assert (listed[-1]["day"], listed[-1]["verdict"]) == ("30 May 2026", f"{games[-1].moves} moves, +2")

    reopened = do(board, "reopen", game=listed[-1]["key"])
    assert board.ladder == games[-1].ladder
    assert [(slip["move"], slip["cost"]) for slip in reopened["result"]["slips"]] == [(2, 2)]
    send(board, "back")
    assert (board.moves, board.solved) == (1, False)


def test_an_unfinished_game_reopens_to_be_played_on(history):
    linked(history, "da-synd-vagt", "sand")
    board = linked(history, "da-fest-føre")
    do(board, "reopen", game=panel(board)["past"]["games"][0]["key"])
    assert solve(board).ladder[:2] == ("synd", "sand")
    assert history.statistics("unlimited").solved == 1


def test_mistakes_are_dealt_in_turn_and_never_recorded(history):
    board = solve(linked(history, "da-sans-guld"))
    assert not panel(board)["canPractise"]
    solve(linked(history, "da-synd-vagt", "sand", "vand", "sand"))
    solve(linked(history, "da-fest-føre", "fedt", "fest"))
    before = history.games()
    assert panel(board)["canPractise"]

    assert "wrote FEST and lost 2 moves" in said(do(board, "practise"))
    dealt = []
    for _ in range(3):
        dealt.append((*board.ladder, board.game.puzzle.target))
        solve(board)
        panel(board)
        send(board, "new-game")
    assert dealt == [("fedt", "føre"), ("vand", "vagt"), ("fedt", "føre")]
    assert history.games() == before
    send(board, "back")
    assert board.game.puzzle.code == "da-sans-guld"


def test_the_panel_counts_the_list_that_it_names(history):
    solve(daily(history, words="en"))
    board = Weaver(history=history, clock=on(DAY), language="en")
    assert panel(board)["figures"][0][2] == 0
    send(board, "open", text="en-head-tail")
    panel(board)
    shown = send(board, "category", mode="daily", length=6)["panel"]
    assert (shown["about"], shown["length"]) == ("English words", 5)
    assert send(board, "category", mode="daily", length=4)["panel"]["figures"][0][2] == 1


def test_an_own_list_has_past_games_and_mistakes_too(history):
    words = WordGraph(["cat", "cot", "cog", "dog", "dot", "bat"])
    board = solve(Weaver.unlimited(words=words, history=history), detours=1)
    ladder = board.ladder
    send(board, "new-game")
    do(board, "reopen", game=panel(board)["past"]["games"][0]["key"])
    assert board.ladder == ladder
    do(board, "practise")
    assert board.ladder == ladder[1:2]


def test_loading_a_file_merges_it_and_says_how_many_games_it_added(history, tmp_path):
    events = keen_player(3, DAY)
    board = daily(history, DAY - timedelta(3), today=DAY, language="en")
    assert "in memory only" in panel(board)["whereSaved"]
    assert said(load(board, write_export(tmp_path / "a.json", events[:1]))) == "1 game was added."
    loaded = load(board, add_to_file(tmp_path / "b.db", events))
    assert said(loaded) == "14 games were added. 1 that you had was brought up to date."
    assert (loaded["panel"]["figures"][0][2], board.ladder) == (3, history.games()[0].ladder)
    assert said(load(board, tmp_path / "b.db")) == "No games were added."
    (tmp_path / "words.txt").write_text("sand")
    assert "words.txt is damaged, or is not a Weaver history" in said(load(board, tmp_path / "words.txt"))
    assert len(history.games()) == 15


def test_saving_hands_the_page_an_export_until_it_has_it(tmp_path):
    board = daily(History(tmp_path / "mine.db"), language="en")
    assert str(tmp_path / "mine.db") in panel(board)["whereSaved"]
    assert "no games to save" in said(do(board, "save", ticket="t"))
    solve(board)
    download = do(board, "save", ticket="t")["download"]
    assert download["name"] == "weaver-history-2026-06-10.json"
    assert [event["value"] for event in json.loads(download["text"])["events"]] == list(board.ladder[1:])
    assert do(board, "delivered")["download"] is None
