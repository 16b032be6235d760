"""Difficulties, the map of shortest ladders, and the meanings of words."""

from itertools import pairwise
from random import Random

import networkx
import pytest

from weaver_widget import Puzzle, Weaver, WeaverError, WordGraph
from weaver_widget.rules.puzzle import as_played

from ..helpers import said, send, solve


@pytest.fixture(scope="module")
def oracle():
    return WordGraph.load("da", 4).to_networkx()


@pytest.mark.parametrize("words", ["da", "en"])
@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_unlimited_deals_what_each_difficulty_promises(words, length):
    board = Weaver(words=words, language="en")
    assert length in send(board, "mode", mode="unlimited", length=length)["bar"]["lengthsByMode"]["unlimited"]
    for level in send(board, "panel", panel="difficulty")["panel"]["levels"]:
        promised = [int(number) for number in level["text"].split()[1].split("–")]
        send(board, "difficulty", difficulty=level["name"])
        send(board, "new-game")
        assert len(board.start) == length
        assert promised[0] <= board.game.puzzle.optimal <= promised[-1]
    assert board._snapshot["bar"]["nextLength"]["daily"] == min(max(length, 4), 5)


def test_a_list_without_the_difficulty_says_so():
    board = Weaver(words=WordGraph(["cat", "cot", "cog"]))
    assert "No puzzle of that difficulty" in said(send(board, "difficulty", difficulty="hard"))


@pytest.mark.parametrize("moves", [1, 2, 6, 14])
def test_a_random_puzzle_has_exactly_the_moves_asked_for(oracle, moves):
    puzzle = Puzzle.random(4, seed=moves, moves=moves)
    assert networkx.shortest_path_length(oracle, puzzle.start, puzzle.target) == moves
    assert puzzle == Puzzle.random(4, seed=moves, moves=moves)
    assert moves > 7 or puzzle.graph.common.issuperset(puzzle.solution)


@pytest.mark.parametrize("moves", [0, -1, 2.5, "6", True, 4])
def test_moves_that_no_puzzle_has_are_refused(moves):
    words = WordGraph(["cat", "cot", "cog", "dog"])
    assert Puzzle.random(words=words, moves=3).optimal == 3
    with pytest.raises(WeaverError, match="moves"):
        Puzzle.random(words=words, moves=moves)


@pytest.mark.parametrize("seed", range(8))
def test_the_map_holds_every_shortest_ladder_and_says_where_the_player_left_them(oracle, seed):
    board, rng = Weaver(Puzzle.random(4, seed=seed), language="en"), Random(seed)
    assert send(board, "panel", panel="map")["panel"] is None
    for _ in range(seed % 4):
        board.play(rng.choice(sorted(oracle[board.ladder[-1]])))
    drawn, played = send(solve(board), "panel", panel="map")["panel"], board.ladder

    ladders = [tuple(ladder) for ladder in networkx.all_shortest_paths(oracle, board.start, board.target)]
    assert set(drawn["links"]) == {move for ladder in ladders for move in pairwise(ladder)}
    assert [move[:2] for move in drawn["route"]] == list(pairwise(played))
    detours = {spot["word"] for level in drawn["levels"] for spot in level["words"] if spot["detour"]}
    assert detours == set(played).difference(*ladders)
    off = [n for n in range(len(played)) if all(ladder[: n + 1] != played[: n + 1] for ladder in ladders)]
    assert (f"at move {off[0]}," if off else "all the way") in drawn["caption"]


def test_a_word_is_explained_only_when_asked_about_and_only_in_a_hint_or_result():
    board = Weaver("hunde", "runde", language="en")
    assert send(board, "ask", word="hunde")["meaning"] is None
    assert send(board, "ask", word=board.hint())["meaning"]["word"] == "runde"
    assert send(board, "play", word="runde")["meaning"] is None
    meaning = send(board, "ask", word="hunde")["meaning"]
    assert "form of HUND" in meaning["grammar"]
    assert "dogs" in meaning["gloss"]
    assert meaning["noGloss"] is None
    rare = send(board, "ask", word=min(set(board.game.puzzle.graph) - board.game.puzzle.graph.common))
    assert rare["meaning"]["noGloss"] == "Weaver has no definition of this word."
    assert not Weaver(words=WordGraph(["cat", "cot"]))._snapshot["canAsk"]


def test_a_result_says_when_the_list_has_gained_a_shorter_ladder():
    saved = as_played(WordGraph(["cat", "hat", "hot", "cot"]), ("cat", "hat", "hot", "cot"))
    assert "when you played" in solve(Weaver(saved))._snapshot["result"]["solutionTitle"]
