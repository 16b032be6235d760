"""Which of the recorded containers were the frontier, where their items keep the word, and their rule."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..graphs.nodes import Node
from .containers import Rule
from .fields import Path
from .notes import Item, Moment, Sight
from .variables import Variable

_FEEDS = re.compile(r"frontier|next", re.IGNORECASE)  # the next level, or the other end


class Held(NamedTuple):
    indexes: Sequence[int]
    at: int | None


@dataclass(frozen=True)
class Frontier:
    held: list[list[Held]]  # for each moment; the container that gives the next word comes first
    words: dict[int, Node]  # by item
    path: Path = ()
    rule: Rule = "unknown"
    variables: dict[str, None] = field(default_factory=dict)

    def taken(self, moment: int) -> int | None:
        indexes, at = self.held[moment][0] if self.held[moment] else ((), None)
        return None if at is None else indexes[at]

    def takes_lowest(self, key: Mapping[int, float] | Sequence[float]) -> bool:
        top = 32 if self.rule == "heap" else None  # a heap's lowest are at its top
        takes = (here[0] for here in self.held if here)
        return all(at is None or key[held[at]] <= min(map(key.__getitem__, held[:top])) for held, at in takes)


def find_frontier(
    moments: list[Moment], steps: int, items: list[Item], is_node: Callable[[Node], bool]
) -> Frontier:
    nothing = Frontier([[] for _ in moments], {})
    sources = _sources(moments)
    repeats = sum(s not in sources and moments[s].word == moments[s - 1].word for s in range(1, steps))
    hows = Counter(sight.how for sight in sources.values())
    if len(sources) < steps - repeats and 2 * hows["taken"] <= steps - repeats:
        return nothing

    path, looped = _word_path(moments, sources, items), hows["looped"] == len(sources)
    serials = {sight.serial for sight in sources.values()}
    sights = [sight for moment in moments for sight in moment.sights]
    chosen = {variable for sight in sights if sight.serial in serials for variable in sight.variables}
    used = Counter(variable for sight in sights if sight.how for variable in sight.variables)
    feeders = {
        v for sight in sights for v in sight.variables if _FEEDS.search(v.name) and 2 * used[v] < steps
    }
    for sight in moments[steps].sights:  # the goal is taken, but not expanded
        if sight.how == "taken" and chosen.intersection(sight.variables):
            sources.setdefault(steps, sight)

    frontier = Frontier([], {}, path, "first" if looped else _rule(list(sources.values())))
    passed: dict[int, int] = {}  # by container: how many of its items a loop has been through
    for s, moment in enumerate(moments):
        here = []
        source = sources.get(s)
        for sight in sorted(moment.sights, key=lambda one: (one is not source, one.serial not in passed)):
            if not sight.indexes or not any(v in chosen or v in feeders for v in sight.variables):
                continue
            new = {i: items[i].fields.get(path) for i in set(sight.indexes).difference(frontier.words)}
            if not all(map(is_node, new.values())):
                if chosen.isdisjoint(sight.variables):
                    continue
                return nothing
            frontier.words.update(new)
            frontier.variables[sight.variables[0].name] = None
            if sight is not source:
                here.append(Held(_after(sight.indexes, passed.get(sight.serial, 0)), None))
            elif looped:
                here.append(Held(_after(sight.indexes, sight.at), 0))
                passed[sight.serial] = sight.at + 1
            else:
                is_word = frontier.words[sight.indexes[sight.at]] == moment.word
                here.append(Held(sight.indexes, sight.at if is_word else None))
        frontier.held.append(here)
    return frontier


def _after(indexes: Sequence[int], passed: int) -> Sequence[int]:
    return indexes[passed:] if passed else indexes  # a slice is a copy, and there are millions of indexes


def _sources(moments: list[Moment]) -> dict[int, Sight]:
    """Return the container that gave each step its word. A set that mirrors a heap loses to the heap."""
    given: dict[Variable, dict[int, Sight]] = {}
    for s, moment in enumerate(moments[:-1]):
        for sight in moment.sights:
            for variable in sight.variables if sight.how else ():
                given.setdefault(variable, {})[s] = sight

    def is_frontier(variable: Variable) -> bool:
        sights = given[variable].values()
        if all(sight.how == "looped" for sight in sights):
            # In a path, the word is always the last.
            return variable.trusted or any(sight.at != len(sight.indexes) - 1 for sight in sights)
        # A word that is not taken out before its expansion must be gone after it.
        kept = [(s, sight.indexes[sight.at]) for s, sight in given[variable].items() if sight.how != "taken"]
        later = ((index, sight) for s, index in kept for sight in moments[s + 1].sights)
        return variable.trusted and not any(variable in o.variables and i in o.indexes for i, o in later)

    def merit(variable: Variable) -> tuple[int, ...]:
        hows = Counter(sight.how for sight in given[variable].values())
        return hows["taken"], hows.total(), not isinstance(variable.container, set | dict), variable.trusted

    sources: dict[int, Sight] = {}
    for variable in sorted((v for v in given if not v.ruled_out and is_frontier(v)), key=merit, reverse=True):
        sources = given[variable] | sources
    return sources


def _word_path(moments: list[Moment], sources: dict[int, Sight], items: list[Item]) -> Path:
    """Return the part of an item that held the expanded word; of several, the one that new words went to."""
    votes: Counter[Path] = Counter()
    for s, sight in sources.items():
        fields = items[sight.indexes[sight.at]].fields
        votes.update(path for path, value in fields.items() if value == moments[s].word)
    best = [path for path, count in votes.items() if count == max(votes.values())]
    pushed = [(item.fields, moments[item.joined - 1].found) for item in items[:200] if item.joined]

    def newness(path: Path) -> tuple[int, bool]:
        return sum(fields.get(path) in found for fields, found in pushed), path[-1:] == (-1,)

    return max(best, key=newness)


def _rule(sources: list[Sight]) -> Rule:
    """Return the rule that every take obeyed. "lowest" has yet to be tried against the numbers."""
    takes = [sight for sight in sources if sight.how == "taken"]
    if not takes or all(isinstance(v.container, set | dict) for v in takes[0].variables):
        return "lowest"
    rules = frozenset.intersection(*(sight.rules for sight in takes))
    if takes[-1].spelled in rules:
        return takes[-1].spelled or "unknown"
    told = any(len(sight.indexes) > 1 for sight in takes)
    preferred: tuple[Rule, ...] = ("heap", "first", "last", "lowest")
    return next(rule for rule in preferred if rule in rules) if told else "unknown"
