"""Where the nodes go, in a small graph without positions.

Nodes are placed so that their distances resemble those in the graph, and are then moved a little to undo
crossings. A point is a complex number, and neighbours lie about 1 apart.
"""

from cmath import rect
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import inf, pi, sqrt
from random import Random
from statistics import median

Pair = tuple[int, int]

# No two nodes are wanted further apart than this times the square root of their number, so that a long chain
# folds and separate components stay near. One layout is tried for each.
_FARTHEST = (1.3, 1.3, 1.3, 1.8)
_ROUNDS = 30
_TURNS = 36  # angles tried for the finished layout
_WORK = 400_000  # comparisons spent on untangling, so that a dense graph takes no longer than a sparse one
_WIDE = 1.35  # width to height: a screen's shape, once the nodes' own width has stretched it


@lru_cache(maxsize=64)
def arrange(count: int, pairs: tuple[Pair, ...], first: int) -> tuple[complex, ...]:
    """Return a point for each node, with ``first`` on the left. The same graph always gets the same."""
    if count == 1:
        return (0j,)
    random, hops = Random(0), _hops(count, pairs)
    limits = [farthest * sqrt(count) for farthest in _FARTHEST] * (1 if count > 20 else 3)
    tries = [_least_stress(hops, count, limit, random) for limit in limits]
    points = min(tries, key=lambda points: sum(_clutter(points, pairs, node) for node in range(count)))
    _untangle(points, pairs, random)
    _compact(points, pairs)
    return _rotated_to_fit(points, first)


def _gaps(points: Sequence[complex]) -> list[float]:
    """Return the distance from each point to the nearest other."""
    return [sorted(abs(p - q) for q in points)[1] for p in points]


def _hops(count: int, pairs: Sequence[Pair]) -> dict[Pair, float]:
    """Return the fewest edges between each two nodes (Floyd–Warshall)."""
    far = [[inf] * count for _ in range(count)]
    for a, b in pairs:
        far[a][b] = far[b][a] = 1
    for via in range(count):
        for a, b in combinations(range(count), 2):
            far[a][b] = far[b][a] = min(far[a][b], far[a][via] + far[via][b])
    return {(a, b): far[a][b] for a, b in combinations(range(count), 2)}


def _least_stress(hops: dict[Pair, float], count: int, limit: float, random: Random) -> list[complex]:
    """Minimise stress by stochastic gradient descent: move each pair towards its distance, ever less."""
    points = [complex(random.random(), random.random()) for _ in range(count)]
    wanted = list(hops.items())
    for done in range(_ROUNDS):
        step_size = limit**2 * (0.05 / limit**2) ** (done / (_ROUNDS - 1))
        random.shuffle(wanted)
        for (a, b), distance in wanted:
            gap = points[a] - points[b] or 1e-6
            if distance >= limit:  # only "far", so anything from half of that will do
                distance = min(limit, max(abs(gap), limit / 2))
            shift = min(1, step_size / distance**2) * (1 - distance / abs(gap)) * gap / 2
            points[a] -= shift
            points[b] += shift
    spacing = median(_gaps(points))
    return [point / spacing for point in points]


def _untangle(points: list[complex], pairs: Sequence[Pair], random: Random) -> None:
    """Try small random moves, and keep those that remove clutter without taking a node far."""
    homes, count = list(points), len(points)
    work = (1 + 2 * len(pairs) / count) * (len(pairs) + count)
    for move in range(min(150 * count, int(_WORK / work))):
        node = move % count
        here, clutter = points[node], _clutter(points, pairs, node)
        if clutter:
            points[node] += rect(1.5 * random.random() ** 2, 2 * pi * random.random())
            strain = abs(points[node] - homes[node]) ** 2 - abs(here - homes[node]) ** 2
            if _clutter(points, pairs, node) + strain / 2 >= clutter:
                points[node] = here


def _compact(points: list[complex], pairs: Sequence[Pair]) -> None:
    """Move nodes towards the centre while that adds no clutter: a smaller picture is shown larger."""
    centre = sum(points) / len(points)
    for node in list(range(len(points))) * 40:
        here = points[node]
        nearer = here + (centre - here) / max(abs(centre - here), 1) * 0.3
        if min(abs(nearer - point) for point in points if point is not here) > 1.15:
            clutter, points[node] = _clutter(points, pairs, node), nearer
            if _clutter(points, pairs, node) > clutter:
                points[node] = here


def _clutter(points: Sequence[complex], pairs: Sequence[Pair], node: int) -> float:
    """Weigh what is hard to read around one node: crossings, and nodes near each other or near an edge."""
    here = points[node]
    others = [(points[a], points[b]) for a, b in pairs if node not in (a, b)]
    rest = [point for other, point in enumerate(points) if other != node]
    clutter = sum(25 * max(0, 0.9 - abs(here - point)) for point in rest)
    clutter += sum(_nearness_to_edge(here, p, q) for p, q in others)
    for there in (points[a + b - node] for a, b in pairs if node in (a, b)):
        clutter += sum(_nearness_to_edge(point, here, there) for point in rest if point != there)
        clutter += sum(there not in (p, q) and _cross(here, there, p, q) for p, q in others)
    return clutter


def _nearness_to_edge(point: complex, p: complex, q: complex) -> float:
    along = (point - p) / (q - p)
    return 8 * max(0, 0.5 - abs(along.imag * (q - p))) if 0 < along.real < 1 else 0


def _cross(a: complex, b: complex, p: complex, q: complex) -> bool:
    p, q = (p - a) / (b - a), (q - a) / (b - a)
    return p.imag * q.imag < 0 and 0 < p.real + (q.real - p.real) * p.imag / (p.imag - q.imag) < 1


def _rotated_to_fit(points: Sequence[complex], first: int) -> tuple[complex, ...]:
    def room(turned: Sequence[complex]) -> float:
        xs, ys = [point.real for point in turned], [point.imag for point in turned]
        return (max(xs) - min(xs)) / _WIDE + max(ys) - min(ys)

    best = min(
        ([point * rect(1, pi * turn / _TURNS) for point in points] for turn in range(_TURNS)), key=room
    )
    on_the_left = best[first].real <= median(point.real for point in best)
    return tuple(point if on_the_left else -point for point in best)
