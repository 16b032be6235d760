"""By which route the search reached each word, as its items, its dicts or its calls say."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ..graphs.nodes import Node
from .fields import Fields, Path
from .frontier import Frontier
from .notes import Item, Moment
from .values import Way


class Routes:
    """Goes through the moments once. Ways go by their index."""

    def __init__(self, moments: list[Moment], items: list[Item], frontier: Frontier, goal: Node) -> None:
        self.ways: list[Way] = []
        self.of_item: dict[int, int] = {}
        self.of_step: list[int | None] = []  # None for a word that nothing led to
        self.in_tables: defaultdict[int, list[int]] = defaultdict(list)  # by moment
        self.first_found: defaultdict[int, list[int]] = defaultdict(list)
        self.joined: defaultdict[int, list[int]] = defaultdict(list)  # items
        self._goal = goal
        self._made: dict[tuple[Node, int, bool], int] = {}
        self._expanded: dict[Node, int] = {}
        self._tabled: dict[Node, int] = {}
        self._found: dict[Node, int] = {}
        self._finders: defaultdict[Node, dict[Node, int]] = defaultdict(dict)
        for s, moment in enumerate(moments[:-1]):
            for node in moment.found:
                self._finders[node].setdefault(moment.word, s)
        for index in sorted(frontier.words):
            self.joined[items[index].joined].append(index)
        first = {frontier.words[index] for index in self.joined[0]}
        self._roots = {moments[0].word} | (first if len(first) == 2 else set())
        own = self._parent_paths((n, items[i].fields, items[i].joined) for i, n in frontier.words.items())
        tables = self._parent_paths((n, row, s) for s, m in enumerate(moments) for n, row in m.rows.items())
        self.has_tables = bool(tables)

        for s, moment in enumerate(moments):
            for node, row in moment.rows.items():
                self._read_table(s, node, [row[path] for path in tables if path in row], moments[s - 1].word)
            for index in self.joined[s]:
                fields, word = items[index].fields, frontier.words[index]
                parent = self._parent(word, map(fields.get, own))
                is_alone = len(frontier.held[s][0][0]) == 1
                is_seed = not s or own or is_alone or word not in moments[s - 1].found
                way: int | None
                if parent is not None:
                    way = self._extend(word, self._expanded[parent])
                elif word in self._roots and is_seed:
                    way = self._root(word)
                else:
                    way = self._pushed(word, moments[s - 1] if s else None, is_bare=not frontier.path)
                if way is not None:
                    self.of_item[index] = way
            if moment is not moments[-1]:
                self._expand(s, moments, frontier.taken(s), carries_route=bool(own))

    def to(self, way: int | None) -> Iterator[Node]:
        """Yield a route's words, from its last."""
        while way is not None:
            word, way, *_ = self.ways[way]
            yield word

    def _parent_paths(self, rows: Iterable[tuple[Node, Fields, int]]) -> list[Path]:
        """Return the parts that always name a word which had led to this one."""
        fits: dict[Path, bool] = {}
        for node, fields, moment in rows:
            for path, value in fields.items():
                if self._finders[node].get(value, moment) < moment:
                    fits.setdefault(path, True)
                elif node not in self._roots and node != self._goal:
                    fits[path] = False
        return [path for path, fit in fits.items() if fit]

    def _parent(self, word: Node, named: Iterable[Node]) -> Node:
        """Of the words named that led to this one, return the last on the route: a ladder names several."""
        finders = [node for node in named if node in self._expanded and node in self._finders[word]]
        return max(finders, key=self._expanded.__getitem__, default=None)

    def _root(self, word: Node) -> int:
        self.ways.append(Way(word, None, 0, word == self._goal, False))
        return len(self.ways) - 1

    def _extend(self, word: Node, before: int, inferred: bool = False) -> int:
        key = word, before, inferred
        if key not in self._made:
            self._made[key], above = len(self.ways), self.ways[before]
            self.ways.append(Way(word, before, above.moves + 1, above.from_goal, inferred or above.inferred))
        return self._made[key]

    def _read_table(self, s: int, node: Node, parents: list[Node], latest: Node) -> None:
        parent = self._parent(node, [latest] if latest in parents else parents)
        if node in self._roots or parent is None:
            return
        before = self.ways[self._tabled[node]].before if node in self._tabled else None
        if parent == latest or before is None or self.ways[before].word != parent:
            way = self._extend(node, self._expanded[parent])
            if way != self._tabled.get(node):
                self._tabled[node] = way
                self.in_tables[s].append(way)

    def _pushed(self, word: Node, before: Moment | None, is_bare: bool) -> int | None:
        """Return the route of an item that does not carry one."""
        tabled = self._tabled.get(word)
        latest = self._expanded.get(before.word) if before and word in before.found else None
        if latest is None or (tabled is not None and (is_bare or self.ways[tabled].before == latest)):
            return self._found.get(word) if tabled is None else tabled
        return self._extend(word, latest, inferred=True)

    def _expand(self, s: int, moments: list[Moment], taken: int | None, carries_route: bool) -> None:
        word, caller = moments[s].word, moments[s].called_from
        above = None if caller is None or word not in moments[caller].found else self.of_step[caller]
        way: int | None
        if taken is not None and taken in self.of_item and (carries_route or above is None):
            way = self.of_item[taken] if carries_route else self._tabled.get(word, self.of_item[taken])
        elif above is not None:
            way = self._extend(word, above)
        elif s and word == moments[s - 1].word and word not in self._roots:
            way = self.of_step[-1]
        elif word in self._roots or (word == self._goal and word not in self._found and taken is None):
            self._roots.add(word)
            way = self._root(word)
        else:
            way = self._tabled.get(word, self._found.get(word))
        self.of_step.append(way)
        if way is not None:
            self._expanded[word] = way
            self._found.setdefault(word, way)
            for node in moments[s].found:
                if node not in self._found and node not in self._roots:
                    self._found[node] = self._extend(node, way, inferred=True)
                    self.first_found[s + 1].append(self._found[node])
