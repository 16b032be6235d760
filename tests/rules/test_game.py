import dataclasses
import subprocess
import sys
from itertools import pairwise

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from weaver_widget import Game, IllegalMove, NoLadder, Puzzle, UnknownWord, WeaverError, WordGraph

PUZZLE = Puzzle("synd", "vagt")


def played(*words, puzzle=PUZZLE):
    game = Game(puzzle)
    for word in words:
        game = game.play(word)
    return game


@pytest.mark.parametrize(
    ("start", "target", "kind", "message"),
    [
        ("synd", "xyzq", UnknownWord, "XYZQ står ikke i ordlisten"),
        ("xyzq", "xyzq", UnknownWord, "XYZQ står ikke i ordlisten"),
        ("synd", "penge", WeaverError, "ikke lige lange"),
        ("synd", "SYND", WeaverError, "det samme ord"),
        ("synd", "også", NoLadder, "OGSÅ har ingen naboord"),
        ("på", "gå", WeaverError, "3 til 6 bogstaver, ikke 2"),
        (None, "vagt", WeaverError, "skal være en tekststreng"),
    ],
)
def test_an_impossible_puzzle_says_why(start, target, kind, message):
    with pytest.raises(kind, match=message):
        Puzzle(start, target)


def test_a_puzzle_is_a_value():
    assert Puzzle("SYND", " Vagt ") == PUZZLE != Puzzle("vagt", "synd")
    assert len({PUZZLE, Puzzle("synd", "vagt")}) == 1
    assert (PUZZLE.code, PUZZLE.optimal) == ("da-synd-vagt", 4)
    with pytest.raises(dataclasses.FrozenInstanceError):
        PUZZLE.solution = ()


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("", "length"),
        ("san", "length"),
        ("sande", "length"),
        ("SYND", "unchanged"),
        ("vand", "too_many_changes"),
        ("qqqq", "too_many_changes"),
        ("vynd", "not_a_word"),
    ],
)
def test_a_refusal_gives_the_first_reason_that_applies(word, reason):
    with pytest.raises(IllegalMove) as refusal:
        played(word)
    assert refusal.value.reason == reason


def test_danish_letters_are_their_own_in_any_case_or_composition():
    puzzle = Puzzle("bade", "guld")
    assert played("BA\u030aDE", puzzle=puzzle).ladder == ("bade", "både")
    with pytest.raises(IllegalMove, match="skal have 4 bogstaver"):
        played("baade", puzzle=puzzle)


def test_words_may_be_played_again_and_cost_a_move():
    game = played("sand", "synd", "sand", "vand", "vant", "vagt")
    assert (game.solved, game.moves, game.over_optimal) == (True, 6, 2)


def test_undo_takes_back_changes_not_words():
    removed = played("sand", "vand", "vant").remove_from(2)
    assert removed.ladder == ("synd", "sand")
    assert removed.undo().ladder == ("synd", "sand", "vand", "vant")
    assert removed.undo().undo().ladder == ("synd", "sand", "vand")
    assert Game(PUZZLE).undo() == Game(PUZZLE)


@pytest.mark.parametrize("index", [0, 2, -1, "1", 1.0, None])
def test_only_played_words_can_be_removed(index):
    with pytest.raises(WeaverError, match="ikke skrevet noget ord"):
        played("sand").remove_from(index)


def test_a_hint_counts_once_until_the_ladder_changes():
    game = played("sand").hint().hint()
    assert (game.hinted, game.hints, game.moves) == ("vand", 1, 1)
    assert (game.undo().hinted, game.undo().hints) == (None, 1)
    assert game.undo().play("sand").hint().hints == 2


@pytest.mark.parametrize(
    "action", [Game.undo, Game.hint, lambda g: g.remove_from(1), lambda g: g.play("vant")]
)
def test_a_won_game_is_final(action):
    with pytest.raises(WeaverError, match="er vundet"):
        action(played(*PUZZLE.solution[1:]))


def test_the_optimum_is_hidden_until_the_win():
    assert played("sand").over_optimal is None
    assert "færrest" not in played("sand")._repr_html_()
    assert "optimalt 4" in played(*PUZZLE.solution[1:])._repr_html_()


def test_the_review_names_the_better_word_and_draws_itself():
    review = played("sand", "synd", "sand").review()
    assert [tuple(move) for move in review] == [("sand", 0, "sand"), ("synd", 2, "vand"), ("sand", 0, "sand")]
    assert "+2 · VAND var bedre" in review._repr_html_()
    assert "2 moves lost" in played("sand", "synd").review(language="en")._repr_html_()


ORACLE = WordGraph.load("da", 4).to_networkx()
ACTIONS = st.lists(st.tuples(st.sampled_from(["play", "play", "remove", "undo", "hint"]), st.integers(0, 99)))


@given(seed=st.integers(0, 20), actions=ACTIONS)
def test_any_sequence_of_actions_follows_a_simple_model(seed, actions):
    puzzle = Puzzle.random(seed=seed)
    left = networkx.single_source_shortest_path_length(ORACLE, puzzle.target)
    game, ladders, hints, shown = Game(puzzle), [(puzzle.start,)], 0, False
    for name, pick in actions:
        if game.solved:
            break
        before, ladder, depth = game, ladders[-1], len(ladders)
        if name == "play":
            word = sorted(ORACLE[ladder[-1]])[pick % len(ORACLE[ladder[-1]])]
            game = game.play(word)
            ladders.append((*ladder, word))
        elif name == "remove" and game.moves:
            index = 1 + pick % game.moves
            game = game.remove_from(index)
            ladders.append(ladder[:index])
        elif name == "undo":
            game, ladders = game.undo(), ladders[:-1] or ladders
        elif name == "hint":
            game, hints, shown = game.hint(), hints + (not shown), True
            assert game.hinted in ORACLE[ladder[-1]]
            assert left[game.hinted] == left[ladder[-1]] - 1
        shown = shown and len(ladders) == depth
        assert (game.ladder, game.hints, game.hinted is not None) == (ladders[-1], hints, shown)
        assert before.ladder == ladder

    while not game.solved:
        game = game.play(game.hint().hinted)
    review = game.review()
    assert sum(move.cost for move in review) == game.over_optimal == game.moves - left[puzzle.start]
    for (before, after), move in zip(pairwise(game.ladder), review, strict=True):
        assert (move.word, move.cost) == (after, 1 + left[after] - left[before])
        assert move.best in ORACLE[before]
        assert left[move.best] == left[before] - 1


def test_playing_needs_no_jupyter():
    program = """
import sys
from weaver_widget import Game, History, Puzzle
Game(Puzzle("synd", "vagt")).play("sand").hint().review()._repr_html_()
History().statistics("daily")
print(sorted({"anywidget", "ipywidgets", "traitlets", "IPython", "networkx"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Game(Puzzle("cold", "warm", "en")).play("xold"), "XOLD is not in the word list"),
        (lambda: Game(PUZZLE).play("xynd"), "XYND står ikke"),
        (lambda: Puzzle.random(moves=0), "skal være et helt tal"),
        (lambda: Puzzle.random(words="en", moves=0), "takes a whole number"),
        (lambda: Puzzle.from_link("da-fest-xxxx"), "XXXX står ikke"),
        (lambda: Puzzle.from_link("hej", "da"), "ingen opgave"),
        (lambda: Game.from_link("da-fest-føre"), "ikke nogen stige"),
    ],
)
def test_errors_are_in_the_language_of_the_word_list(call, message):
    with pytest.raises(WeaverError, match=message):
        call()
