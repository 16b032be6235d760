"""Unlimited games do not repeat the pairs and the moves of recent ones."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from weaver_widget import Weaver, WordGraph
from weaver_widget.board.controller import opening

from ..helpers import send, solve


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    rng = Random(0)
    monkeypatch.setattr(opening, "Random", lambda: rng)


def hard_deals(length, count):
    board = Weaver.unlimited(length=length)
    solutions = []
    for _ in range(count):
        send(board, "difficulty", difficulty="hard")
        solutions.append(board.game.puzzle.solution)
    return solutions


def test_no_move_dominates_hard_games_of_three_letters():
    moves = Counter(frozenset(move) for solution in hard_deals(3, 30) for move in pairwise(solution))
    assert max(moves.values()) <= 5


def test_a_new_board_avoids_the_moves_in_the_history():
    ladders = [solve(Weaver.unlimited(length=6)).ladder for _ in range(11)]
    moves = Counter(frozenset(move) for ladder in ladders for move in pairwise(ladder))
    assert max(moves.values()) == 1


def test_hard_games_of_six_letters_repeat_no_pair():
    assert len({frozenset((solution[0], solution[-1])) for solution in hard_deals(6, 40)}) == 40


def test_a_list_with_one_pair_deals_it_in_turning_directions():
    board = Weaver(words=WordGraph(["cat", "cot"]))
    starts = [board.start]
    for _ in range(3):
        send(board, "new-game")
        starts.append(board.start)
    assert all(before != after for before, after in pairwise(starts))
