"""How a search reached each word: the tree that the explorer draws in layers."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from types import FrameType
from typing import NamedTuple

from ...words.graph import WordGraph
from .recorder import Entry

_PARENTS_NAME = re.compile(r"came_?from|parent|prev|pred", re.IGNORECASE)


class Node(NamedTuple):
    parent: str | None
    finder: str | None  # the parent it had at first, before any better way was found
    depth: int
    from_goal: bool


def own_parents(graph: WordGraph, frames: Iterable[FrameType]) -> dict[str, str]:
    """Return the search's own ``came_from``, if it has exactly one by a usual name."""
    tables = {
        id(value): value
        for frame in frames
        for name, value in frame.f_locals.items()
        if isinstance(value, dict) and _PARENTS_NAME.search(name)
    }
    if len(tables) != 1:
        return {}
    (table,) = tables.values()
    return {
        word: parent for word, parent in table.items() if word in graph and parent in graph.neighbors(word)
    }


def diving_parents(graph: WordGraph, expanded: Sequence[str]) -> dict[str, str]:
    """If a search mostly goes on from the word before, guess that each word came from its latest finder."""
    order = list(dict.fromkeys(expanded))
    onward = sum(after in graph.neighbors(word) for word, after in pairwise(order))
    if onward < max(10, 0.6 * len(order)):
        return {}
    # Breadth-first search does so too, among words that share a bucket, but it never turns back.
    moves = graph.distances(order[0])
    if all(moves.get(word, 0) <= moves.get(after, 0) for word, after in pairwise(order)):
        return {}
    parents: dict[str, str] = {}
    done = set()
    for word in order:
        done.add(word)
        parents |= {neighbor: word for neighbor in graph.neighbors(word) if neighbor not in done}
    return parents


def grow(
    start: str,
    goal: str,
    entries: Sequence[Entry],
    expanded: Sequence[str],
    known: Mapping[str, str],
    ladder: Sequence[str],
) -> dict[str, Node]:
    """Return every word the search met, in the order it met them. ``entries`` are in the order taken."""
    met = sorted(entries, key=lambda entry: entry.added)
    finders: dict[str, str | None] = {start: None}
    for entry in met:
        finders.setdefault(entry.word, entry.parent)
    two_ended = goal != start and finders.get(goal, start) is None
    for word in (*expanded, *ladder):
        finders.setdefault(word, None)

    parents = finders | {entry.word: entry.parent for entry in reversed(entries)}
    if two_ended:
        parents = {word: finders[word] for word in parents}  # a word both ends reach stays with the first
    else:
        parents |= {word: parent for word, parent in known.items() if word in parents and parent in parents}
    for word, after in reversed(list(pairwise(ladder))):
        if not two_ended or (parents[after] is None and after != goal):
            parents[after] = word
    parents[start] = None

    nodes: dict[str, Node] = {}
    for word in finders:
        chain: dict[str, None] = {}
        link: str | None = word
        while link in parents and link not in nodes and link not in chain:
            chain[link] = None
            link = parents[link]
        for link in reversed(chain):
            # A faulty came_from can run in a circle; the word that closes it becomes a root.
            parent = parents[link] if parents[link] in nodes else None
            if parent is None:
                nodes[link] = Node(None, None, 0, two_ended and link == goal)
            else:
                above = nodes[parent]
                nodes[link] = Node(parent, finders[link] or parent, above.depth + 1, above.from_goal)
    return {word: nodes[word] for word in finders}
