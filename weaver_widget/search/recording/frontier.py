"""From recorded entries to the frontier as it is shown: in order, with g, h and f."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from math import inf, isclose

from ...words.graph import WordGraph
from ..algorithms import hamming
from .recorder import Entry


def inferred_entries(graph: WordGraph, start: str, goal: str, expanded: Sequence[str]) -> list[Entry]:
    """Guess a frontier from the calls alone: the words found but not yet expanded."""
    entries = {start: Entry(start, 0, None)}
    for step, word in enumerate(expanded, 1):
        entry = entries.setdefault(word, Entry(word, 0 if word == goal else step, None))
        entry.removed = entry.removed or step
        for neighbor in graph.neighbors(word):
            if neighbor not in entries:
                entries[neighbor] = Entry(neighbor, step, word)
    return sorted(entries.values(), key=lambda entry: entry.added)


def in_order(entries: Sequence[Entry], expanded: Sequence[str]) -> list[Entry]:
    """Sort entries so that those on the frontier at any one step are in the order they will be taken.

    Hindsight settles most of it. Entries never taken follow the habit that the others show.
    """
    steps_of = defaultdict(list)
    for step, word in enumerate(expanded, 1):
        steps_of[word].append(step)

    def taken(entry: Entry) -> float:
        steps = steps_of[entry.word]
        later = bisect_right(steps, entry.added)
        return min(entry.removed or inf, steps[later] if later < len(steps) else inf)

    times = list(map(taken, entries))
    batches = [
        [times[i] for i in batch] for _, batch in groupby(range(len(times)), lambda i: entries[i].added)
    ]
    oldest_first = sum(1 if max(old) <= min(new) else -1 for old, new in pairwise(batches[1:])) >= 0
    left_first = sum((batch[0] < batch[-1]) - (batch[0] > batch[-1]) for batch in batches) >= 0

    def rank(index: int) -> tuple[object, ...]:
        entry = entries[index]
        # Of the entries taken in one step, the expanded one came last: the others were skipped.
        last = entry.removed is not None and expanded[entry.removed - 1 : entry.removed] == (entry.word,)
        if entry.priority:
            return times[index], last, entry.priority, entry.word, index
        age = entry.added if oldest_first else -entry.added
        return times[index], last, (age,), "", index if left_first else -index

    return [entries[index] for index in sorted(range(len(entries)), key=rank)]


def scores(entries: Sequence[Entry], depth: Mapping[str, int], goal: str) -> dict[str, list[float]]:
    """Return the columns that apply, out of g, h, f and an unexplained priority, with a value per entry."""

    def g_of(entry: Entry) -> float:
        if entry.cost is not None:
            return entry.cost
        if entry.moves is not None:
            return entry.moves
        return 0 if entry.parent is None else depth.get(entry.parent, 0) + 1

    g = list(map(g_of, entries))
    if not entries or not all(entry.priority for entry in entries):
        return {"g": g}
    f = [entry.priority[0] for entry in entries]
    green = [float(hamming(entry.word, goal)) if len(entry.word) == len(goal) else inf for entry in entries]
    rest = [total - so_far for total, so_far in zip(f, g, strict=True)]
    # The start is often queued with a priority of 0, whatever the formula.
    telling = [index for index, entry in enumerate(entries) if entry.added] or range(len(entries))

    def same(these: Sequence[float], those: Sequence[float]) -> bool:
        return all(isclose(these[index], those[index]) for index in telling)

    if same(f, g):
        return {"g": g}
    if same(f, green) or not any(g):
        return {"h": f}
    own_costs = all(entries[index].cost is not None for index in telling)
    if same(rest, green) or (own_costs and min(rest) >= 0):
        return {"g": g, "h": rest, "f": f}
    return {"g": g, "priority": f}
