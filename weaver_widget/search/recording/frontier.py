"""Which of the containers were the frontier, where their items keep the word, and their rule."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..graphs.nodes import Node
from .containers import USUAL_NAME, Rule
from .fields import Path
from .notes import Item, Moment, View

_FEEDS = re.compile(r"frontier|next|næste", re.IGNORECASE)  # the next level, or the other end

Held = tuple[Sequence[int], int | None]  # a container's items, and where among them the next word is


class Frontier(NamedTuple):
    held: list[list[Held]]  # for each moment; the container that gives the next word comes first
    words: dict[int, Node]  # by item
    path: Path = ()
    rule: Rule = "unknown"
    variables: tuple[str, ...] = ()

    def taken(self, moment: int) -> int | None:
        indexes, at = self.held[moment][0] if self.held[moment] else ((), None)
        return None if at is None else indexes[at]

    def takes_lowest(self, key: Mapping[int, float] | Sequence[float]) -> bool:
        top = 32 if self.rule == "heap" else None  # a heap's lowest are at its top
        takes = (here[0] for here in self.held if here)
        return all(at is None or key[held[at]] <= min(map(key.__getitem__, held[:top])) for held, at in takes)


def find_frontier(moments: list[Moment], items: list[Item], is_node: Callable[[Node], bool]) -> Frontier:
    nothing, steps = Frontier([[] for _ in moments], {}), len(moments) - 1
    sources = _sources(moments)
    giving = {s: view for s, view in sources.items() if s < steps}
    new_steps = [s for s in range(steps) if s in sources or not s or moments[s].word != moments[s - 1].word]
    if len(giving) < len(new_steps) and 2 * sum(view.was_taken for view in giving.values()) <= len(new_steps):
        return nothing

    views = [view for moment in moments for view in moment.views]
    serials = {view.serial for view in giving.values()}
    chosen = {name for view in views if view.serial in serials for name in view.names}
    gifts = Counter(name for view in views if view.at is not None for name in view.names)
    feeders = {
        name for view in views for name in view.names if _FEEDS.search(name) and 2 * gifts[name] < steps
    }

    path = _word_path(moments, giving, items)
    words: dict[int, Node] = {}
    held: list[list[Held]] = []
    variables: dict[str, None] = {}
    for s, moment in enumerate(moments):
        held.append([])
        source = sources.get(s)
        for view in sorted(moment.views, key=lambda view: (view is not source, view.serial)):
            is_chosen = not chosen.isdisjoint(view.names)
            if not view.indexes or not (is_chosen or feeders.intersection(view.names)):
                continue
            new = {index: items[index].fields.get(path) for index in set(view.indexes).difference(words)}
            if all(map(is_node, new.values())):
                words |= new
                variables[view.names[0]] = None
                gives = view is source and view.at is not None and words[view.indexes[view.at]] == moment.word
                held[s].append((view.indexes, view.at if gives else None))
            elif is_chosen:
                return nothing
    return Frontier(held, words, path, _rule(list(sources.values())), tuple(variables))


def _sources(moments: list[Moment]) -> dict[int, View]:
    """Return the container that gave each moment its word. A set that mirrors a heap loses to the heap."""
    giving = [[view for view in moment.views if view.at is not None] for moment in moments]
    giving[-1] = [view for view in giving[-1] if view.was_taken]  # the goal may only have been found
    views = [view for here in giving for view in here]
    gifts = Counter(view.names[0] for view in views)
    # Nothing ever waits in the path that a recursion keeps.
    waiting = {name for view in views if view.was_taken or len(view.indexes) > 1 for name in view.names}
    waiting.update(filter(_FEEDS.search, gifts))

    def merit(view: View) -> tuple[int, ...]:
        return view.was_taken, gifts[view.names[0]], view.is_ordered, any(map(USUAL_NAME.search, view.names))

    candidates = ([view for view in here if waiting.intersection(view.names)] for here in giving)
    return {s: max(here, key=merit) for s, here in enumerate(candidates) if here}


def _word_path(moments: list[Moment], sources: dict[int, View], items: list[Item]) -> Path:
    """Return the part of an item that held the expanded word; of several, the one that new words went to."""
    votes: Counter[Path] = Counter()
    for s, view in sources.items():
        fields = items[view.indexes[view.at or 0]].fields
        votes.update(path for path, value in fields.items() if value == moments[s].word)
    pushed = [(item.fields, moments[item.joined - 1].found) for item in items[:200] if item.joined]

    def merit(path: Path) -> tuple[int, int, bool]:
        return votes[path], sum(fields.get(path) in found for fields, found in pushed), path[-1:] == (-1,)

    return max(votes, key=merit)


def _rule(sources: list[View]) -> Rule:
    """Return the rule that every take obeyed. "lowest" has yet to be tried against the numbers."""
    rules = frozenset.intersection(*(view.rules for view in sources))
    if (spelled := sources[-1].spelled) and spelled in rules:
        return spelled
    preferred: tuple[Rule, ...] = ("heap", "first", "last", "lowest")
    is_told = len(rules) == 1 or any(len(view.indexes) > 1 for view in sources)
    return next(rule for rule in preferred if rule in rules) if is_told else "unknown"
