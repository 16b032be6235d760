"""Finding pairs of words that make good puzzles.

*End words* are the well-known words that may be a start or a target. A pair of them is *fair* when some
shortest ladder between them has only common words.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, pairwise
from random import Random

from ..errors import WeaverError
from ..texts import phrase
from ..words.graph import WordGraph
from ..words.spelling import BUNDLED_LISTS, read_bundled

Pair = tuple[str, str]  # a start and a target

OPTIMA = range(4, 8)  # of a random puzzle when no difficulty is asked for
DIFFICULTIES = ("easy", "medium", "hard")

# The optima of each difficulty. Nearly every long ladder of three letters crosses the same few words,
# and six-letter words have so few neighbours that a narrow range would hold too few pairs.
_THREE_LETTER_OPTIMA = (range(2, 4), range(4, 5), range(5, 8))
_STANDARD_OPTIMA = (range(3, 5), range(5, 7), range(7, 10))
_SIX_LETTER_OPTIMA = (range(2, 4), range(4, 6), range(6, 10))

_MAX_FAILED_STARTS = 40  # a small, dense list has no long ladder, and trying every start would take long
_FEW_TARGETS = 40  # a start with no more targets than this is quick to try, so it does not count as failed
_STARTS_FOR_A_FAIR_PAIR = 100
_CANDIDATES = 60  # how many pairs most_varied compares


def optima_for(difficulty: str, length: int) -> range:
    """Return the optima that a difficulty stands for at a word length."""
    optima = _THREE_LETTER_OPTIMA if length <= 3 else _SIX_LETTER_OPTIMA if length >= 6 else _STANDARD_OPTIMA
    return optima[DIFFICULTIES.index(difficulty)]


@cache
def _bundled_ends(name: str, length: int) -> frozenset[str]:
    return frozenset(read_bundled(name, "ends", length))


def end_words(graph: WordGraph, length: int) -> frozenset[str]:
    """Return the words fit to be a start or a target."""
    ends = frozenset(word for word in graph.common if len(word) == length)
    return ends & _bundled_ends(graph.name, length) if ends and graph.name in BUNDLED_LISTS else ends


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


def random_pairs(graph: WordGraph, length: int, rng: Random, wanted: range = OPTIMA) -> Iterator[Pair]:
    """Yield fair pairs with a wanted optimum, one for each start. Failing that, yield the farthest."""
    too_near: list[tuple[str, dict[int, list[str]]]] = []
    found, failed = False, 0
    for start, targets in fair_targets(graph, length, rng, wanted[-1]):
        if optima := [moves for moves in targets if moves in wanted]:
            found = True
            yield start, rng.choice(targets[rng.choice(optima)])
            continue
        too_near.append((start, targets))
        failed += sum(map(len, targets.values())) > _FEW_TARGETS
        if failed > _MAX_FAILED_STARTS:
            break
    if found:
        return
    if not too_near:
        raise WeaverError(phrase("errors.no_puzzle", length=length))
    farthest = max(max(targets) for _, targets in too_near)
    yield from ((start, rng.choice(targets[farthest])) for start, targets in too_near if farthest in targets)


def random_pair(graph: WordGraph, length: int, rng: Random) -> Pair:
    return next(random_pairs(graph, length, rng))


def _moves(ladder: Sequence[str]) -> set[frozenset[str]]:
    """Return a ladder's moves, each without its direction."""
    return set(map(frozenset, pairwise(ladder)))


def most_varied(
    graph: WordGraph, pairs: Iterable[Pair], recent: Iterable[Sequence[str]], is_used: Callable[[Pair], bool]
) -> Pair:
    """Return an unused pair if one turns up, whose solution shares the fewest moves with recent ladders."""
    uses = Counter(move for ladder in recent for move in _moves(ladder))
    repetition = {}
    for pair in islice(pairs, _CANDIDATES):
        repetition[pair] = (is_used(pair), sum(uses[move] for move in _moves(graph.shortest_ladder(*pair))))
        if repetition[pair] == (False, 0):
            break
    return min(repetition, key=repetition.__getitem__)


def exact_pair(graph: WordGraph, length: int, rng: Random, moves: int) -> Pair:
    """Return words exactly that many moves apart: a fair pair if one turns up, or else any pair."""
    for start, targets in islice(fair_targets(graph, length, rng, moves), _STARTS_FOR_A_FAIR_PAIR):
        if moves in targets:
            return start, rng.choice(targets[moves])
    ends = end_words(graph, length)
    starts = [word for word in graph if len(word) == length]
    rng.shuffle(starts)
    ruled_out: set[str] = set()
    for start in sorted(starts, key=lambda word: word not in ends):
        if start not in ruled_out:
            distances = graph.distances(start)
            if found := sorted(word for word, distance in distances.items() if distance == moves):
                return start, rng.choice([word for word in found if word in ends] or found)
            # A word d moves from here has nothing farther off than d plus the farthest from here.
            farthest = max(distances.values())
            ruled_out.update(word for word, distance in distances.items() if distance + farthest < moves)
    raise WeaverError(phrase("words.no_such_distance", length=length, n=moves))
