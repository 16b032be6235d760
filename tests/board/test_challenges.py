"""Playing against the game in a friend's link."""

import json
from itertools import pairwise

import pytest

from weaver_widget import Game, History, Weaver, WordGraph
from weaver_widget.rules.challenges import write_suffix

from ..helpers import DAY, daily, on, said, send, solve

SHORT = ("fest", "fedt", "født", "ført", "føre")
OTHER = ("fest", "fast", "fart", "fare", "føre")
LONG = ("fest", "felt", "fedt", "født", "ført", "føre")


def challenged(ladder, hints=0):
    code = "da-fest-føre" + write_suffix(ladder, hints)
    return Weaver.from_link(code, language="en", history=History(":memory:"))


def win(board, ladder, hints=0):
    for move, word in enumerate(ladder[1:]):
        if move < hints:
            board.hint()
        board.play(word)
    return board._snapshot


def own_pair(**options):
    board = Weaver(**options)
    send(board, "open", text="sans guld")
    return board


@pytest.mark.parametrize("base_url", [None, "https://school.example/"])
@pytest.mark.parametrize(
    ("deal", "mode"), [(Weaver, "daily"), (Weaver.unlimited, "unlimited"), (own_pair, "unlimited")]
)
def test_a_result_is_sent_played_against_and_answered(deal, mode, base_url):
    sender = deal(history=History(":memory:"), clock=on(DAY), base_url=base_url, language="en")
    sender.hint()
    text = solve(sender, detours=1).share_text
    assert ("://" in text) == bool(base_url)

    history = History(":memory:")
    friend = Weaver(history=history, clock=on(DAY), language="en")
    assert send(friend, "open", text=text)["challenge"] == {"moves": sender.moves, "hints": 1}
    comparison = solve(friend)._snapshot["result"]["comparison"]
    assert (comparison["verdict"], comparison["ladder"]) == (
        "You beat your friend by 2 moves!",
        sender.ladder,
    )
    assert history.statistics(mode).solved == 1

    assert Game.from_link(friend.share_text).ladder == friend.ladder
    answered = send(sender, "open", text=friend.share_text)["result"]["comparison"]
    assert (answered["verdict"], answered["ladder"]) == ("Your friend beat you by 2 moves.", friend.ladder)


def test_the_friends_words_reach_the_page_only_after_the_win():
    board = challenged(LONG)
    before = [board._snapshot, send(board, "play", word="fast"), send(board, "panel", panel="map")]
    assert [word for word in LONG[1:-1] if word in json.dumps(before, ensure_ascii=False).lower()] == []
    assert win(board, OTHER[1:])["challenge"] is None


@pytest.mark.parametrize(
    ("own", "friends", "verdict"),
    [
        ((SHORT, 0), (LONG, 0), "You beat your friend by 1 move!"),
        ((SHORT, 2), (LONG, 1), "You beat your friend by 1 move, but used more hints."),
        ((LONG, 0), (SHORT, 3), "Your friend beat you by 1 move, but used more hints."),
        ((SHORT, 0), (OTHER, 1), "You won! You made as many moves as your friend, but used fewer hints."),
        ((SHORT, 1), (SHORT, 0), "Your friend won. You made as many moves, but used more hints."),
        ((SHORT, 1), (OTHER, 1), "A draw! You each found your own way."),
        ((SHORT, 0), (SHORT, 0), "A draw! You took exactly the same way."),
    ],
)
def test_fewer_moves_win_and_then_fewer_hints(own, friends, verdict):
    assert win(challenged(*friends), *own)["result"]["comparison"]["verdict"] == verdict


def test_the_map_has_both_routes():
    board = challenged(LONG)
    win(board, OTHER)
    drawn = send(board, "panel", panel="map")["panel"]
    assert [line[:2] for line in drawn["route"]] == list(pairwise(OTHER))
    assert [line[:2] for line in drawn["friendsRoute"]] == list(pairwise(LONG))
    spots = [spot for level in drawn["levels"] for spot in level["words"]]
    assert {move: spot["word"] for spot in spots for move in spot["friendsMoves"]} == dict(
        enumerate(LONG[1:], 1)
    )
    assert "Your friend left the shortest way at move 2, with FEDT." in drawn["caption"]


def test_a_replay_cannot_win_the_challenge():
    board = challenged(SHORT)
    win(board, LONG)
    assert send(board, "retry", move=1)["challenge"] is None
    assert win(board, SHORT)["result"]["comparison"] is None
    assert "beat you" in send(board, "back")["result"]["comparison"]["verdict"]


def test_the_challenge_stays_with_its_puzzle():
    board = Weaver(clock=on(DAY))
    send(board, "open", text=solve(daily(History(":memory:"))).share_text)
    assert send(board, "mode", mode="daily", length=5)["challenge"] is None
    assert send(board, "mode", mode="daily", length=4)["challenge"]["moves"] == board.game.puzzle.optimal


@pytest.mark.parametrize(
    ("suffix", "reason"),
    [
        (write_suffix(SHORT, 0)[:-3], "damaged"),
        (write_suffix(("fest", "føst", "ført", "føre"), 0), "FØST is not in the word list"),
    ],
)
def test_a_bad_ladder_is_left_out_and_the_puzzle_opens(suffix, reason):
    board = Weaver(language="en")
    snapshot = send(board, "open", text=f"da-fest-føre{suffix}")
    assert (board.start, snapshot["challenge"]) == ("fest", None)
    assert reason in said(snapshot)


def test_a_challenge_on_an_own_list_opens_where_that_list_is():
    words = WordGraph(["cat", "cot", "cog", "dog"])
    text = solve(Weaver("cat", "dog", words=words)).share_text
    assert Weaver.from_link(text, words=words)._snapshot["challenge"] == {"moves": 3, "hints": 0}
