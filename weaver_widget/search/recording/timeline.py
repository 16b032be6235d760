"""When each word takes a new place in the search's tree, and from when each entry is stale."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache

from ..graphs.nodes import Node
from .frontier import Frontier
from .ways import Routes


def timeline(
    frontier: Frontier, routes: Routes, worth: Sequence[float]
) -> tuple[tuple[tuple[int, int], ...], dict[int, int]]:
    """Return (moment, way) pairs, and a moment by entry. Of a word's entries, the lowest worth is best."""
    placed: dict[tuple[int, Node], int] = {}
    stale_from: dict[int, int] = {}
    waiting: defaultdict[tuple[Node, bool], list[int]] = defaultdict(list)  # each end has its own
    done: dict[tuple[Node, bool], float] = {}  # the best worth that a word was expanded at
    # A list may be kept sorted.
    is_ranked = cache(lambda: frontier.rule in ("heap", "lowest") or frontier.takes_lowest(worth))
    held_at = lru_cache(1)(lambda s: set().union(*(indexes for indexes, _ in frontier.held[s])))

    for s in range(len(frontier.held)):
        for way in (*routes.first_found[s], *routes.in_tables[s]):
            placed[s, routes.ways[way].word] = way
        for index in filter(routes.of_item.__contains__, routes.joined[s]):
            word, _, moves, from_goal, inferred = routes.ways[routes.of_item[index]]
            if not moves and (word, from_goal) in done:  # it starts over, as iterative deepening does
                done.clear()
                waiting.clear()
            rivals = waiting[word, from_goal]
            while rivals and worth[rivals[0]] != worth[index] and rivals[0] not in held_at(s):
                del rivals[0]  # it has been changed where it lay
            is_spent = (word, from_goal) in done and worth[index] >= done[word, from_goal]
            if is_spent or (rivals and worth[index] > worth[rivals[0]] and is_ranked()):
                stale_from[index] = s
                continue
            if rivals and worth[index] < worth[rivals[0]] and is_ranked():
                stale_from |= dict.fromkeys(rivals, s)
                rivals.clear()
            # Where a dict holds the routes, it alone says where a word is.
            if (not rivals or frontier.rule == "last") and not (inferred and routes.has_tables):
                placed[s, word] = routes.of_item[index]
            rivals.append(index)
        if s < len(routes.of_step) and (step := routes.of_step[s]) is not None:
            word, _, _, from_goal, _ = routes.ways[step]
            placed[s + 1 if s else 0, word] = step
            if (taken := frontier.taken(s)) is not None:
                done[word, from_goal] = min(worth[taken], done.get((word, from_goal), worth[taken]))
            stale_from |= dict.fromkeys(waiting.pop((word, from_goal), ()), s + 1)
    return tuple(sorted(((s, way) for (s, _), way in placed.items()), key=lambda pair: pair[0])), stale_from
