"""Finding pairs of words that make good puzzles."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random

from ..errors import WeaverError
from ..texts import phrase
from ..words.graph import WordGraph
from ..words.spelling import BUNDLED_LISTS, read_bundled

OPTIMA = range(4, 8)
DIFFICULTIES = {"easy": range(3, 5), "medium": range(5, 7), "hard": range(7, 10)}  # the optima of each
_FRUITLESS_SEARCHES = 40  # a small, dense list has no long ladder, and trying every start would take long
_STARTS_FOR_A_FAIR_PAIR = 100


@cache
def _well_known(name: str, length: int) -> frozenset[str]:
    return frozenset(read_bundled(name, "ends", length))


def end_words(graph: WordGraph, length: int) -> frozenset[str]:
    """Return the words fit to be a start or a target."""
    ends = frozenset(word for word in graph.common if len(word) == length)
    return ends & _well_known(graph.name, length) if ends and graph.name in BUNDLED_LISTS else ends


def fair_layers(graph: WordGraph, start: str, most: int = OPTIMA[-1]) -> list[set[str]]:
    """Return, for each distance, the words that a shortest ladder of common words alone can reach."""
    seen, layer, fair = {start}, {start}, [{start}]
    while len(fair) <= most:
        layer = {other for word in layer for other in graph.neighbors(word)} - seen
        seen |= layer
        reached = {other for word in fair[-1] for other in graph.neighbors(word)} & layer & graph.common
        if not reached:
            break
        fair.append(reached)
    return fair


def fair_targets(
    graph: WordGraph, length: int, rng: Random, most: int = OPTIMA[-1]
) -> Iterator[tuple[str, dict[int, list[str]]]]:
    """Yield each possible start, in random order, with its fair targets by optimum."""
    ends = end_words(graph, length)
    starts = sorted(ends)
    rng.shuffle(starts)
    for start in starts:
        layers = enumerate(fair_layers(graph, start, most))
        if targets := {moves: sorted(layer & ends) for moves, layer in layers if moves and layer & ends}:
            yield start, targets


def random_pair(graph: WordGraph, length: int, rng: Random, wanted: range = OPTIMA) -> tuple[str, str]:
    """Return well-known words that many common moves apart; in a list without any, the farthest found."""
    farthest: tuple[int, str, list[str]] | None = None
    fruitless = 0
    for start, targets in fair_targets(graph, length, rng, wanted[-1]):
        if optima := [moves for moves in targets if moves in wanted]:
            return start, rng.choice(targets[rng.choice(optima)])
        if farthest is None or max(targets) > farthest[0]:
            farthest = (max(targets), start, targets[max(targets)])
        fruitless += sum(map(len, targets.values())) > _FRUITLESS_SEARCHES  # tiny islands cost nothing
        if fruitless > _FRUITLESS_SEARCHES:
            break
    if farthest is None:
        raise WeaverError(phrase("errors.no_puzzle", length=length))
    return farthest[1], rng.choice(farthest[2])


def exact_pair(graph: WordGraph, length: int, rng: Random, moves: int) -> tuple[str, str]:
    """Return words exactly that many moves apart: a fair pair if one turns up, else the best known."""
    for start, targets in islice(fair_targets(graph, length, rng, moves), _STARTS_FOR_A_FAIR_PAIR):
        if moves in targets:
            return start, rng.choice(targets[moves])
    ends = end_words(graph, length)
    starts = [word for word in graph if len(word) == length]
    rng.shuffle(starts)
    hopeless: set[str] = set()
    for start in sorted(starts, key=lambda word: word not in ends):
        if start not in hopeless:
            distances = graph.distances(start)
            if found := sorted(word for word, distance in distances.items() if distance == moves):
                return start, rng.choice([word for word in found if word in ends] or found)
            # A word d moves from here has nothing farther off than d plus the farthest from here.
            farthest = max(distances.values())
            hopeless.update(word for word, distance in distances.items() if distance + farthest < moves)
    raise WeaverError(f"The word list has no two words of {length} letters that are {moves} moves apart.")
