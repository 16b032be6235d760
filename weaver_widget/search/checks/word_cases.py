"""Choosing the cases on a word list.

They are worked out from the list itself, so they are real words that a student can trace, and they suit a
teacher's own list too. Random pairs rarely expose a subtle fault; pairs with only one shortest ladder do.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise
from random import Random
from string import ascii_lowercase

from ...words.graph import WordGraph
from ..graphs.nodes import Ladder
from ..graphs.problem import Problem, problem_for
from .cases import Case, in_testing_order

_WORDS_TO_EXPLORE = 16_000  # for each list, summed over the starts
_MAX_STARTS = 40
_MAX_MOVES = 10  # beyond that, only the longest ladder is tried


def shuffled_words(graph: WordGraph, length: int) -> list[str]:
    """Return the words of one length in a fixed random order, the common ones first."""
    words = [word for word in graph if len(word) == length]
    Random(length).shuffle(words)
    return sorted(words, key=lambda word: word not in graph.common)


def word_cases(problem: Problem, length: int) -> list[Case]:
    """Return the cases for one word length."""
    return [case._replace(problem=problem) for case in _cases(problem.graph, length)]


@lru_cache(maxsize=12)
def _cases(graph: WordGraph, length: int) -> list[Case]:
    problem, words = problem_for(graph), shuffled_words(graph, length)
    components = [each for each in graph.components() if len(next(iter(each))) == length]
    largest, smallest = components[0], components[-1]
    found = [Case(problem, words[0], words[0], 0, 0, "same"), *_without_ladder(problem, words, components)]
    if len(smallest) == 1:
        found.append(Case(problem, min(smallest), min(smallest), 0, 1, "same"))

    starts = [word for word in words if word in largest]
    count = max(2, min(_MAX_STARTS, _WORDS_TO_EXPLORE // len(starts)))
    remote = list(graph.distances(starts[0]))[-1]
    pools: defaultdict[tuple[str, int], list[Case]] = defaultdict(list)
    for start in dict.fromkeys((*starts[:count], remote)):
        for case in _with_ladder(problem, start, starts):
            pools[case.kind, case.moves or 0].append(case)

    longest = max((moves for _, moves in pools), default=0)
    for (kind, moves), pool in sorted(pools.items(), key=lambda pool: pool[0][1]):
        if kind == "any" and moves == longest:
            found.append(pool[0]._replace(kind="long"))
        else:
            found += pool[: _how_many(kind, moves)]
    return in_testing_order(found)


def _how_many(kind: str, moves: int) -> int:
    """Short cases are cheap to run and easy to understand, so there are more of them."""
    if kind == "improves":
        return 3 if moves <= 6 else int(moves <= 8)
    if kind == "unique":
        return {1: 0, 2: 3, 3: 12, 4: 8, 5: 4, 6: 2, 7: 1}.get(moves, 0)
    if kind == "letters":
        return 3 if moves <= 2 else int(moves <= 4)
    return 3 if moves <= 3 else int(moves <= 6 or moves == _MAX_MOVES)


def _without_ladder(problem: Problem, words: list[str], components: list[frozenset[str]]) -> Iterator[Case]:
    """Start from a lone word, a pair, a cycle and the largest component. Each can make a search hang."""
    if len(components) < 2:
        return

    def has_cycle(component: frozenset[str]) -> bool:
        return sum(len(problem.graph.neighbors(word)) for word in component) >= 2 * len(component)

    smallest_first = components[::-1]
    chosen = [
        smallest_first[0],
        *islice((component for component in smallest_first if len(component) > 1), 1),
        *islice(filter(has_cycle, smallest_first), 1),
        components[0],
    ]
    for component in dict.fromkeys(chosen):
        # The goal's component is small too where that can be, for a search that begins at that end.
        others = [other for other in (*chosen[1:-1], *smallest_first) if other is not component]
        start, goal = (next(word for word in words if word in part) for part in (component, others[0]))
        yield Case(problem, start, goal, None, max(len(component), len(others[0])), "none")


def _with_ladder(problem: Problem, start: str, goals: list[str]) -> Iterator[Case]:
    """Yield, from one start, a case of each kind at each distance."""
    moves = problem.graph.distances(start)
    unique = _unique_ladders(problem.graph, moves)
    size = {word: position for position, word in enumerate(moves)}
    yielded = {("any", 0)}
    offset = size[goals[len(goals) // 2]] % 200  # so that the starts do not all pick the same goals
    farthest = max(moves.values())
    for goal in goals[offset:] + goals[:offset]:
        if _MAX_MOVES < moves[goal] < farthest:
            continue
        for kind in _kinds(unique[goal], moves):
            if (kind, moves[goal]) not in yielded:
                yielded.add((kind, moves[goal]))
                yield Case(problem, start, goal, moves[goal], size[goal], kind)
                break


def _unique_ladders(graph: WordGraph, moves: dict[str, int]) -> dict[str, Ladder | None]:
    """Return each word's shortest ladder from the start, or None if it has several."""
    start = next(iter(moves))
    unique: dict[str, Ladder | None] = {start: (start,)}
    for word, distance in moves.items():
        ladder = unique[word] if distance < _MAX_MOVES else None
        for neighbor in graph.neighbors(word):
            if moves[neighbor] > distance:
                unique[neighbor] = (*ladder, neighbor) if ladder and neighbor not in unique else None
    return unique


def _kinds(unique: Ladder | None, moves: dict[str, int]) -> Iterator[str]:
    """Yield the kinds of case that a goal can serve as, the rarest first."""
    if unique and len(unique) > 1:
        if _misleads_astar(unique, moves):
            yield "improves"
        if set("".join(unique[1:])) - set(unique[0]) - set(ascii_lowercase):
            yield "letters"
        yield "unique"
    yield "any"


def _misleads_astar(ladder: Ladder, moves: dict[str, int]) -> bool:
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
