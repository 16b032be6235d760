"""Which of the recorded containers were the frontier, where their items keep the word, and their rule."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..graphs.values import Node
from .fields import Path
from .order import Rule
from .recorder import Item, Moment, Sight
from .variables import Variable

_FEEDS = re.compile(r"frontier|next", re.IGNORECASE)  # the next level, or the other end


class Held(NamedTuple):
    indexes: Sequence[int]
    at: int | None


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
        takes = (here[0] for here in self.held if here)
        return all(at is None or key[held[at]] <= min(map(key.__getitem__, held)) for held, at in takes)


def find_frontier(
    moments: list[Moment], steps: int, items: list[Item], is_node: Callable[[Node], bool]
) -> Frontier:
    nothing = Frontier([[] for _ in moments], {})
    sources = _sources(moments[:steps])
    own = [s for s in range(steps) if not s or moments[s].word != moments[s - 1].word or s in sources]
    takes = sum(sight.how == "taken" for sight in sources.values())
    if not sources or (len(sources) < len(own) and 2 * takes <= len(own)):
        return nothing

    path = _word_path(moments, sources, items)
    serials = {sight.serial for sight in sources.values()}
    used = Counter(
        variable for moment in moments for sight in moment.sights if sight.how for variable in sight.variables
    )
    chosen = {
        v for moment in moments for sight in moment.sights if sight.serial in serials for v in sight.variables
    }
    looped = all(sight.how == "looped" for sight in sources.values())
    words: dict[int, Node] = {}
    names: dict[str, None] = {}
    held = []
    for s, moment in enumerate(moments):
        here: list[Held] = []
        for sight in sorted(
            moment.sights, key=lambda sight: sight is not sources.get(s) and not (s == steps and sight.how)
        ):
            feeds = any(_FEEDS.search(v.name) and 2 * used[v] < len(sources) for v in sight.variables)
            if not sight.indexes or not (feeds or chosen.intersection(sight.variables)):
                continue
            new = {index: items[index].fields.get(path) for index in set(sight.indexes).difference(words)}
            if not all(map(is_node, new.values())):
                if feeds and sight.serial not in serials:
                    continue
                return nothing
            words |= new
            names[sight.variables[0].name] = None
            at = (
                sight.at
                if sight.at is not None and not here and words[sight.indexes[sight.at]] == moment.word
                else None
            )
            done = _looped_past(moments, s, sight) if looped else 0
            here.append(
                Held(sight.indexes[done:] if done else sight.indexes, None if at is None else at - done)
            )
        held.append(here)
    rule = "first" if looped else _rule([*sources.values()], moments[steps:], chosen)
    return Frontier(held, words, path, rule, tuple(names))


def _sources(moments: list[Moment]) -> dict[int, Sight]:
    """Return the container that gave each step its word. A set that mirrors a heap loses to the heap."""
    given: dict[Variable, dict[int, Sight]] = {}
    for s, moment in enumerate(moments):
        for sight in moment.sights:
            for variable in sight.variables if sight.how else ():
                given.setdefault(variable, {})[s] = sight

    def is_frontier(variable: Variable) -> bool:
        sights = given[variable].values()
        if all(
            sight.how == "looped" for sight in sights
        ):  # but not a path, whose last word is always the one
            return variable.trusted or any(sight.at != len(sight.indexes) - 1 for sight in sights)
        return variable.trusted and variable.lets_go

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
        fields = items[sight.indexes[sight.at or 0]].fields
        votes.update(path for path, value in fields.items() if value == moments[s].word)
    best = [path for path, count in votes.items() if count == max(votes.values())]
    pushed = [(item.fields, moments[item.joined - 1].found) for item in items[:200] if item.joined]

    def newness(path: Path) -> tuple[int, bool]:
        return sum(fields.get(path) in found for fields, found in pushed), path[-1:] == (-1,)

    return max(best, key=newness)


def _looped_past(moments: list[Moment], s: int, sight: Sight) -> int:
    if sight.how == "looped":
        return sight.at or 0
    earlier = (
        old for old in moments[s - 1].sights if s and old.serial == sight.serial and old.how == "looped"
    )
    return next(((old.at or 0) + 1 for old in earlier), 0)


def _rule(sources: list[Sight], end: list[Moment], chosen: set[Variable]) -> Rule:
    """Return the rule that every take obeyed. "lowest" has yet to be tried against the numbers."""
    last = [sight for moment in end for sight in moment.sights if chosen.intersection(sight.variables)]
    takes = [sight for sight in sources + last if sight.how == "taken"]
    if not takes or all(isinstance(v.container, set | dict) for v in takes[0].variables):
        return "lowest"
    rules = frozenset.intersection(*(sight.rules for sight in takes))
    if takes[-1].spelled in rules:
        return takes[-1].spelled or "unknown"
    told = any(len(sight.indexes) > 1 for sight in takes)
    preferred: tuple[Rule, ...] = ("heap", "first", "last", "lowest")
    return next(rule for rule in preferred if rule in rules) if told else "unknown"
