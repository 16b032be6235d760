"""The four kinds of puzzle that the tutorials teach, and fresh ones of each."""

from itertools import islice, pairwise
from random import Random

from ..errors import WeaverError
from ..rules.generate import fair_targets
from ..rules.puzzle import Puzzle
from ..texts import phrase
from ..words.graph import WordGraph
from ..words.spelling import differences

KINDS = ("straight", "sidestep", "twice", "two_detours")
_STARTS_TO_TRY = 300


def greening(word: str, target: str) -> list[str]:
    """Return the spellings, words or not, that turn one more tile green."""
    return [word[:at] + target[at] + word[at + 1 :] for at in differences(word, target)]


def repeated_positions(ladder: tuple[str, ...]) -> tuple[int, ...]:
    """Return the positions that a ladder changes more than once."""
    changed = [differences(before, after)[0] for before, after in pairwise(ladder)]
    return tuple(position for position in sorted(set(changed)) if changed.count(position) > 1)


def kind_of(graph: WordGraph, start: str, target: str, optimum: int) -> str | None:
    match optimum - len(differences(start, target)):
        case 0:
            return "straight"
        case 1:
            return "twice" if any(word in graph for word in greening(start, target)) else "sidestep"
        case 2:
            return "two_detours"
    return None


def puzzle_of_kind(
    graph: WordGraph, length: int, kind: str | None, rng: Random, avoid: Puzzle | None
) -> Puzzle:
    """Return a puzzle of that kind, as near as the list allows to the size of the worked one."""
    wanted = min(4, length) + {"straight": 0, "sidestep": 0, "twice": 1, "two_detours": 2, None: 3}[kind]
    nearest: tuple[int, str, str] | None = None
    for start, targets in islice(fair_targets(graph, length, rng), _STARTS_TO_TRY):
        found = [
            (abs(optimum - wanted), start, target)
            for optimum, words in targets.items()
            for target in words
            if kind_of(graph, start, target, optimum) == kind
            and (avoid is None or {start, target} != {avoid.start, avoid.target})
        ]
        rng.shuffle(found)
        nearest = min(filter(None, [nearest, *found]), key=lambda pair: pair[0], default=None)
        if nearest and nearest[0] == 0:
            break
    if nearest is None:
        raise WeaverError(phrase("errors.no_tutorial"))
    return Puzzle(*nearest[1:], words=graph)
