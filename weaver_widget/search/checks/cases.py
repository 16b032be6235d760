"""A test case: one start and one goal on one graph."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...errors import WeaverError
from ...texts import phrase
from ...words.graph import WordGraph, graph_for
from ...words.lists import Words, lengths_with_moves
from ..graphs.cheapest import cheapest_ladder
from ..graphs.graph import Graph
from ..graphs.nodes import AnyGraph, EdgeCost, Ladder, Node
from ..graphs.problem import Problem, problem_for, unit_cost
from ..running.run import size_of

SMALL_GRAPH = 20  # nodes; on such a graph every pair is tried
_TINY_COMPONENT = 4  # nodes, which even a wasteful search gets through
_BASIC_ORDER = (None, 1, 2, 0)  # by moves: no path first, and the start as the goal last


class Case(NamedTuple):
    """A start and a goal to run a search on. ``kind`` says why they were chosen:

    - same: the start is the goal.
    - none: no path leads to the goal.
    - long: the longest path that was found.
    - unique: there is only one shortest path.
    - letters: that path needs a letter beyond A–Z.
    - improves: a node on the best path is first found by a worse one.
    - given: the teacher asked for it.
    - costs: it is on a small graph that the check has made, whose edges differ in cost.
    - any: for no special reason.
    """

    problem: Problem
    start: Node
    goal: Node
    moves: int | None  # in a shortest path, if there is one
    size: int  # about how many nodes a search without a heuristic has to expand
    kind: str

    @property
    def word_length(self) -> int:
        """It is 0 on a graph that is not a word list."""
        return len(self.start) if self.problem.is_word_list else 0

    @property
    def is_basic(self) -> bool:
        """Whether it is so small that even a very slow search must solve it."""
        return self.size <= _TINY_COMPONENT if self.moves is None else self.moves <= 2

    @property
    def is_compulsory(self) -> bool:
        """Whether it is tried however slow the search is."""
        if self.kind == "given":
            return True
        return not self.problem.is_word_list and size_of(self.problem, self.start) <= SMALL_GRAPH

    @property
    def difficulty(self) -> tuple[int, int, int]:
        """A sort key that puts first the case that is easiest to follow by hand."""
        return (min(self.size, 100) if self.moves is None else self.moves, self.word_length, self.size)


def in_testing_order(cases: Iterable[Case]) -> list[Case]:
    """Put the basic cases first, then one of each kind, then a second of each, and so on."""
    seen: Counter[tuple[str, int | None]] = Counter()

    def position(case: Case) -> tuple[bool, int]:
        kind = (case.kind, case.moves if case.kind == "unique" else None)
        seen[kind] += 1
        return (False, _BASIC_ORDER.index(case.moves)) if case.is_basic else (True, seen[kind])

    return sorted(cases, key=position)


def problems_to_check(
    words: Words, graph: AnyGraph | None, lengths: tuple[int, ...]
) -> list[tuple[Problem, int]]:
    """Return the problems to check on, the smallest first, each with its word length or 0."""
    if graph is None and not isinstance(words, WordGraph):
        if hasattr(words, "neighbors"):
            raise WeaverError(phrase("errors.graph_as_words"))
        return [(problem_for(graph_for(words, length)), length) for length in lengths]
    problem = problem_for(graph_for(words, 0) if graph is None else graph)
    if not problem.is_word_list:
        return [(problem, 0)]
    sizes = Counter(map(len, problem.graph))
    playable = sorted(lengths_with_moves(problem.graph), key=lambda length: length not in lengths)
    chosen = playable[: len(lengths)] or [min(sizes)]
    return [(problem, length) for length in sorted(chosen, key=sizes.__getitem__)]


def ring_case(case: Case, nodes: Sequence[Node]) -> Case:
    """Return a case with the same ends and no path: the nodes form a ring, and the goal has no edges."""
    problem = case.problem
    edges = {a: [b] for a, b in pairwise([*nodes, nodes[0]])}
    edges[case.goal] = []
    graph = Graph(edges, heuristic=problem.heuristic if problem.has_heuristic else None)
    return Case(problem_for(graph), case.start, case.goal, None, len(nodes), "none")


def path_cost(path: Ladder, cost: EdgeCost) -> float:
    return sum(cost(a, b) for a, b in pairwise(path))


def best_path(problem: Problem, start: Node, goal: Node, cost: EdgeCost = unit_cost) -> Ladder:
    """Return a cheapest path between two nodes that are known to have one."""
    if cost is unit_cost and problem.is_word_list:
        return tuple(problem.graph.shortest_ladder(start, goal))  # it prefers common words
    return cheapest_ladder(problem.graph, start, goal, cost) or ()
