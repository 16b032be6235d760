"""What the solver has to say about a position, a move or a refusal."""

from typing import NamedTuple

from ..errors import IllegalMove, explain
from ..rules.puzzle import Puzzle
from ..texts import Phrase, joined, phrase
from ..words.spelling import capitals, differences
from .kinds import greening


class Feedback(NamedTuple):
    tone: str  # good, warn, bad or plain
    text: Phrase


def _to_go(moves: int) -> Phrase:
    return phrase("tutorial.feedback.to_go", n=moves)


def _straight_moves(puzzle: Puzzle, word: str) -> list[str]:
    """Return the moves that turn a tile green and begin a shortest ladder from the word."""
    graph, target = puzzle.graph, puzzle.target
    left = graph.distance(word, target)
    words = (other for other in greening(word, target) if other in graph)
    return [other for other in words if graph.distance(other, target) < left]


def advised_word(puzzle: Puzzle, word: str) -> str:
    """Return a move that does what ``advice`` asks for, a common word if possible."""
    graph = puzzle.graph
    moves = _straight_moves(puzzle, word) or [graph.shortest_ladder(word, puzzle.target)[1]]
    return min(moves, key=lambda move: move not in graph.common)


def advice(puzzle: Puzzle, word: str, worked: str | None = None) -> Phrase:
    """Say how far a word is from the target, and ask for a move without giving it away.

    ``worked`` is the worked ladder's next word, which the advice must not argue against.
    """
    wrong = len(differences(word, puzzle.target))
    left = puzzle.graph.distance(word, puzzle.target)
    straight = bool(_straight_moves(puzzle, word))
    if worked is not None:
        is_slow = puzzle.graph.distance(worked, puzzle.target) >= left
        if is_slow or straight != (worked in greening(word, puzzle.target)):  # the teacher has another plan
            position = differences(word, worked)[0] + 1
            return phrase("tutorial.advice.follow", word=capitals(word), position=position)
    if wrong == 1:
        return phrase("tutorial.advice.last", word=capitals(word))
    return joined(
        phrase("tutorial.advice.position", word=capitals(word), wrong=wrong, left=left),
        phrase("tutorial.advice.straight" if straight else "tutorial.advice.detour"),
    )


def judge_move(puzzle: Puzzle, before: str, word: str, worked: str | None) -> Feedback:
    """Judge a legal move by its cost. ``worked`` is the worked ladder's word from here, if it passes here."""
    graph, target = puzzle.graph, puzzle.target
    left = graph.distance(word, target)
    cost = 1 + left - graph.distance(before, target)
    shown = capitals(word)
    if word == target:
        return Feedback("good", phrase("tutorial.feedback.arrived", word=shown))
    if cost:
        key = "slow_but_worked" if word == worked else "slow"
        return Feedback("warn", phrase(f"tutorial.feedback.{key}", word=shown, n=cost, left=_to_go(left)))
    if worked not in (None, word):
        as_good = graph.distance(str(worked), target) == left
        return Feedback("good", phrase(f"tutorial.feedback.{'as_good' if as_good else 'better'}", word=shown))
    key = "green" if word in greening(before, target) else "opens"
    return Feedback("good", phrase(f"tutorial.feedback.{key}", word=shown))


def judge_refusal(puzzle: Puzzle, latest: str, word: str, error: IllegalMove) -> Feedback:
    if error.reason == "not_a_word" and word in greening(latest, puzzle.target):
        key = "wrong_order" if _straight_moves(puzzle, latest) else "why_detour"
        return Feedback("warn", phrase(f"tutorial.feedback.{key}", word=capitals(word)))
    return Feedback(
        "bad", joined(lambda language: explain(error, language), phrase("tutorial.feedback.free"))
    )
