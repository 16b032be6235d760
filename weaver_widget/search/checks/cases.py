"""Choosing the puzzles that a search is checked on.

They are worked out from the list itself, so they are real words that a student can trace, and they suit a
teacher's own list too. Random pairs rarely expose a subtle fault; pairs with only one shortest ladder do.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, pairwise
from random import Random
from typing import NamedTuple

from ...errors import WeaverError
from ...words.graph import WordGraph, graph_for
from ...words.lists import Words, lengths_with_moves
from ..graphs.access import is_word_list, require_graph
from ..graphs.nodes import AnyGraph, Ladder, Node
from ..running.run import size_of

_WORDS_TO_SURVEY = 16_000  # per list, summed over the starts
_MOST_STARTS = 40
_FARTHEST = 10  # moves; beyond that, only the longest puzzle is tried
SMALL = 20  # nodes in a graph of which every pair is tried
_TINY = 4  # words in an island that even a wasteful search gets through


class Case(NamedTuple):
    graph: AnyGraph
    start: Node
    goal: Node
    moves: int | None
    size: int  # about how many words a breadth-first search has to expand
    kind: str

    @property
    def group(self) -> int:
        """The length of its words. Any other graph is one group."""
        return len(self.start) if isinstance(self.graph, WordGraph) else 0

    @property
    def is_on_small_graph(self) -> bool:
        return not self.group and size_of(self.graph, self.start) <= SMALL

    @property
    def is_basic(self) -> bool:
        """Whether any search that can be called working, however wasteful, gets through it."""
        return self.size <= _TINY if self.moves is None else self.moves <= 2

    @property
    def smallness(self) -> tuple[int, int, int]:
        return (min(self.size, 100) if self.moves is None else self.moves, self.group, self.size)


def chosen_words(words: Words, graph: AnyGraph | None) -> Words | None:
    """Return the word list that a check is to use, or None if it is given another kind of graph."""
    if graph is not None:
        require_graph(graph)
        return graph if isinstance(graph, WordGraph) else None
    if hasattr(words, "neighbors") and not is_word_list(words):
        raise WeaverError("words= takes a word list. Pass any other graph as graph=.")
    return words


def word_groups(words: Words, lengths: tuple[int, ...]) -> list[tuple[WordGraph, int]]:
    """Return the graphs and word lengths to check on, the smallest first."""
    if not isinstance(words, WordGraph):
        return [(graph_for(words, length), length) for length in lengths]
    sizes = Counter(map(len, words))
    joined = lengths_with_moves(words)
    chosen = sorted(joined, key=lambda length: length not in lengths)[: len(lengths)] or [min(sizes)]
    return [(words, length) for length in sorted(chosen, key=sizes.__getitem__)]


def shuffled_words(graph: WordGraph, length: int) -> list[str]:
    """Return the words of one length in a fixed random order, the common ones first."""
    words = [word for word in graph if len(word) == length]
    Random(length).shuffle(words)
    return sorted(words, key=lambda word: word not in graph.common)


@lru_cache(maxsize=12)
def cases_for(graph: WordGraph, length: int) -> tuple[Case, ...]:
    """Return the cases for one word length: first the basic ones, then one of each kind, then more."""
    words = shuffled_words(graph, length)
    islands = [island for island in graph.components() if len(next(iter(island))) == length]
    found = [Case(graph, words[0], words[0], 0, 0, "same"), *_without_ladder(graph, words, islands)]
    if len(islands[-1]) == 1:
        found.append(Case(graph, min(islands[-1]), min(islands[-1]), 0, 1, "same"))

    starts = [word for word in words if word in islands[0]]
    count = max(2, min(_MOST_STARTS, _WORDS_TO_SURVEY // len(starts)))
    far_out = list(graph.distances(starts[0]))[-1]
    pools: defaultdict[tuple[str, int], list[Case]] = defaultdict(list)
    for start in dict.fromkeys((*starts[:count], far_out)):
        for case in _with_ladder(graph, start, starts):
            pools[case.kind, case.moves or 0].append(case)

    longest = max((moves for _, moves in pools), default=0)
    for (kind, moves), pool in sorted(pools.items(), key=lambda pool: pool[0][1]):
        if kind == "any" and moves == longest:
            found.append(pool[0]._replace(kind="long"))
        else:
            found += pool[: _wanted(kind, moves)]
    return in_order_of_urgency(found)


def in_order_of_urgency(cases: Iterable[Case]) -> tuple[Case, ...]:
    turns: Counter[tuple[str, int | None]] = Counter()

    def urgency(case: Case) -> tuple[bool, int]:
        kind = (case.kind, case.moves if case.kind == "only" else None)
        turns[kind] += 1
        return (False, 3 if case.moves == 0 else case.moves or 0) if case.is_basic else (True, turns[kind])

    return tuple(sorted(cases, key=urgency))


def _wanted(kind: str, moves: int) -> int:
    """Short cases are cheap to run and easy to understand, so there are more of them."""
    if kind == "trap":
        return 3 if moves <= 6 else int(moves <= 8)
    if kind == "only":
        return {1: 0, 2: 3, 3: 12, 4: 8, 5: 4, 6: 2, 7: 1}.get(moves, 0)
    if kind == "letters":
        return 3 if moves <= 2 else int(moves <= 4)
    return 3 if moves <= 3 else int(moves <= 6 or moves == _FARTHEST)


def _without_ladder(graph: WordGraph, words: list[str], islands: list[frozenset[str]]) -> Iterator[Case]:
    """From a lone word, a pair, a ring and the mainland. Each catches its own way of never ending."""
    if len(islands) < 2:
        return

    def has_ring(island: frozenset[str]) -> bool:
        return sum(len(graph.neighbors(word)) for word in island) >= 2 * len(island)

    rising = islands[::-1]
    chosen = [
        rising[0],
        *islice((island for island in rising if len(island) > 1), 1),
        *islice(filter(has_ring, rising), 1),
        islands[0],
    ]
    for island in dict.fromkeys(chosen):
        # The goal's island is small too where that can be, for a search that begins at that end.
        others = [other for other in (*chosen[1:-1], *rising) if other is not island]
        start, goal = (next(word for word in words if word in part) for part in (island, others[0]))
        yield Case(graph, start, goal, None, max(len(island), len(others[0])), "none")


def _with_ladder(graph: WordGraph, start: str, goals: list[str]) -> Iterator[Case]:
    """Yield, from one start, a case of each kind at each distance."""
    moves = graph.distances(start)
    only: dict[str, Ladder | None] = {start: (start,)}  # a word's shortest ladder, if it has just one
    for word, distance in moves.items():
        ladder = only[word] if distance < _FARTHEST else None
        for neighbor in graph.neighbors(word):
            if moves[neighbor] > distance:
                only[neighbor] = (*ladder, neighbor) if ladder and neighbor not in only else None
    size = {word: position for position, word in enumerate(moves)}
    given = {("any", 0)}
    turn = size[goals[len(goals) // 2]] % 200  # so that the starts do not all pick the same goals
    farthest = max(moves.values())
    for goal in goals[turn:] + goals[:turn]:
        if _FARTHEST < moves[goal] < farthest:
            continue
        kinds = ["any"]
        if (ladder := only[goal]) and goal != start:
            kinds.append("only")
            if not set("".join(ladder[1:])) - set(start) <= set("abcdefghijklmnopqrstuvwxyz"):
                kinds.append("letters")
            if _traps_astar(ladder, moves):
                kinds.append("trap")
        for kind in reversed(kinds):
            if (kind, moves[goal]) not in given:
                given.add((kind, moves[goal]))
                yield Case(graph, start, goal, moves[goal], size[goal], kind)
                break


def _traps_astar(ladder: Ladder, moves: dict[str, int]) -> bool:
    """Tell whether A* meets a word of this ladder by a detour first, whatever its tie-breaks.

    That happens when the ladder's move to the word turns a tile green, and the word has a neighbour just as
    far from the start with one more green tile still. That neighbour has a lower f than the word's true
    parent, so it is expanded first, and queues the word with a g that is one too high.
    """
    goal = ladder[-1]
    for before, word in pairwise(ladder[1:-1]):
        if any(old != new == wanted for old, new, wanted in zip(before, word, goal, strict=True)):
            for position, wanted in enumerate(goal):
                greener = word[:position] + wanted + word[position + 1 :]
                if greener != word and moves.get(greener) == moves[word]:
                    return True
    return False
