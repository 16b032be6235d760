"""Noting what a running search's variables hold at each call of ``neighbors``, without its help."""

import re
import sys
from array import array
from collections import defaultdict
from copy import copy
from inspect import CO_GENERATOR
from itertools import compress, count, repeat
from time import process_time
from types import CodeType, FrameType
from typing import Any, NamedTuple

from ..graphs.nodes import Node, is_number
from .fields import LONGEST_RECORD, Fields, attributes, containers_in, fields_of
from .notes import Item, Moment, Sight
from .variables import Variable, copied, is_same

HEURISTIC_NAME = re.compile(r"_?h|h_\w+|\w*(heur|hamming|estimat)\w*", re.IGNORECASE)
_MOST_WATCHED = 4  # items of one word: a search that improves items where they lie keeps just one
_MOST_ITEMS = 40_000  # an index takes two bytes
_MOST_KEPT = 16_000_000  # indexes
_MOST_COPIED = 400_000_000  # items: a couple of seconds
_MOST_SECONDS = 15  # so that being recorded never makes a search time out


class _Last(NamedTuple):
    container: Any
    items: list[Any]
    sight: Sight


class Recorder:
    """The guard's observer. It follows every container until it proves to be no frontier."""

    def __init__(self, start: Node, goal: Node) -> None:
        self.moments: list[Moment] = []
        self.items: list[Item] = []
        self.estimates: defaultdict[CodeType, dict[Node, float]] = defaultdict(dict)  # from heuristics
        self.codes: set[CodeType] = set()
        self.gave_up = False
        self._ends = (start, goal)
        self._types = {type(start), type(goal)}
        self._known = {start, goal}
        self._expanded: set[Node] = set()
        self._variables: dict[tuple[int, str], Variable] = {}
        self._running: dict[int, FrameType] = {}  # the innermost call of each function
        self._searching: list[FrameType] = []
        self._callers: dict[FrameType, int] = {}
        self._last: list[_Last] = []
        self._rows: dict[Node, Fields] = {}
        self._may_change: defaultdict[Node, list[tuple[int, Any]]] = defaultdict(list)
        self._pairs: dict[tuple[int, int], tuple[Any, Any]] = {}
        self._tables: list[tuple[str, dict[Node, Any]]] = []
        self._deadline = process_time() + _MOST_SECONDS
        self._copied = self._kept = self._serial = 0

    def follows(self, frame: FrameType) -> bool:
        name = frame.f_code.co_name
        return not (self.gave_up or name.endswith(("comp>", "expr>", "__lt__", "__eq__", "__hash__")))

    def see(self, frame: FrameType, event: str, argument: object) -> None:
        if self.gave_up:
            self._let_go()
            return
        code = frame.f_code
        try:
            self._look(frame)
            if event != "return":
                self._running[id(code)] = frame
                return
            self._running.pop(id(code), None)
            if not code.co_flags & CO_GENERATOR:
                self._release(frame)
            self.codes.add(code)
            if is_number(argument):
                self._note_estimate(frame, argument)
        except Exception:  # a value's own __eq__ or property may raise, which is no fault of the search
            self.gave_up = True

    def expand(self, word: Node, found: tuple[Node, ...], caller: FrameType) -> None:
        if self.gave_up:
            self._let_go()
            return
        outer = caller.f_back
        while outer and outer not in self._callers:
            outer = outer.f_back
        self._callers[caller] = len(self.moments)
        self._searching = list(self._running.values())
        self._note(Moment(word, found, self._callers[outer] if outer else None))
        self._expanded.add(word)
        self._known.update(found)
        self._types.update(map(type, found))

    def finish(self) -> None:
        if not self.gave_up:
            self._note(Moment(self._ends[1], (), None))

    def _let_go(self) -> None:
        self._callers, self._running, self._searching = {}, {}, []
        for variable in self._variables.values():
            variable.frame = None

    def _release(self, frame: FrameType) -> None:
        """A finished call keeps its callers alive, and in a recursion each of those has a ladder."""
        self._callers.pop(frame, None)
        if (caller := frame.f_back) and caller.f_code is frame.f_code:
            self._searching = [caller if one is frame else one for one in self._searching]
            for variable in self._variables.values():
                variable.frame = None if variable.frame is frame else variable.frame

    def _look(self, frame: FrameType) -> list[tuple[Variable, Any]]:
        seen, code = [], frame.f_code
        for name, container in containers_in(frame):
            variable = self._variables.get((id(code), name))
            variable = variable or self._variables.setdefault((id(code), name), Variable(name))
            if not variable.ruled_out and (variable.trusted or not isinstance(container, tuple)):
                self._copied += variable.see(container, frame)
            seen.append((variable, container))
        self.gave_up |= self._copied > _MOST_COPIED
        return seen

    def _note_estimate(self, frame: FrameType, value: float) -> None:
        code = frame.f_code
        given = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
        nodes = [node for node in given if type(node) in self._types]
        if nodes and (HEURISTIC_NAME.fullmatch(code.co_name) or nodes[1:] == [self._ends[1]]):
            self.estimates[code].setdefault(nodes[0], value)

    def _note(self, moment: Moment) -> None:
        tracing = sys.gettrace()
        sys.settrace(None)  # this is not the search's work
        try:
            self._read(moment)
            self.moments.append(moment)
        except Exception:
            self.gave_up = True
        finally:
            sys.settrace(tracing)
        is_full = len(self.items) > _MOST_ITEMS or self._kept > _MOST_KEPT
        self.gave_up |= is_full or process_time() > self._deadline

    def _read(self, moment: Moment) -> None:
        seen = [pair for frame in self._searching for pair in self._look(frame)]
        self._tables = [(variable.name, table) for variable, table in seen if isinstance(table, dict)]
        fresh = self.moments[-1].found if self.moments else self._ends
        changed = [node for node in (*fresh, moment.word) if self._read_row(node, moment)]
        renewed = self._renewed(fresh, changed, moment)
        self._may_change.pop(moment.word, None)

        aliases = defaultdict(list)
        for variable, container in seen:
            if not variable.ruled_out and variable.container is container:
                aliases[id(container)].append(variable)
        now = [self._sight(variables, moment, renewed) for variables in aliases.values()]
        is_taken = any(last.sight.how for last in now)
        for last in now:
            self._judge(last, moment.word, is_taken)
        moment.sights = [last.sight for last in now if not last.sight.variables[0].ruled_out]
        self._kept += sum(len(sight.indexes) for sight in moment.sights)
        self._last = now
        for variable in self._variables.values():
            variable.take = None

    def _read_row(self, node: Node, moment: Moment) -> bool:
        """Note what the dicts hold for a node, and tell whether that is news."""
        row: Fields = {}
        for name, table in self._tables:
            if node in table:
                row |= fields_of(table[node], self._types, (name,), 2)
        changed = row != self._rows.get(node)
        moment.rows[node] = self._rows[node] = row if changed else self._rows[node]
        return changed

    def _renewed(self, fresh: tuple[Node, ...], changed: list[Node], moment: Moment) -> dict[int, int]:
        """Read again the items that were improved where they lay: in themselves, or in a dict."""
        renewed = {}
        for node in fresh:
            for index, value in self._may_change.pop(node, [])[-_MOST_WATCHED:]:
                old = self.items[index].fields
                new = old if () in old else fields_of(value, self._types)
                if (node in changed and () in old) or (new != old and node in new.values()):
                    renewed[index] = self._add(value, moment)
                else:
                    self._may_change[node].append((index, value))
        return renewed

    def _add(self, value: Any, moment: Moment) -> int:
        index, fields = len(self.items), fields_of(value, self._types)
        if () in fields and value not in self._known and not self._known.isdisjoint(fields.values()):
            del fields[()]  # nodes are tuples, and this tuple holds one
        if () in fields and value not in moment.rows:
            self._read_row(value, moment)
        if () in fields or not isinstance(value, tuple):
            for node in set(fields.values()) - self._expanded:
                if () in fields or node in self._known:
                    self._may_change[node].append((index, value))
        is_record = len(value) <= LONGEST_RECORD if type(value) is list else bool(attributes(value))
        self.items.append(Item(copy(value) if is_record else value, fields, len(self.moments)))
        return index

    def _sight(self, variables: list[Variable], moment: Moment, renewed: dict[int, int]) -> _Last:
        container = variables[0].container
        same = next((last for last in self._last if last.container is container), None)
        base = same or next((last for last in self._last if variables[0] in last.sight.variables), None)
        self._serial += 1
        sight = Sight(variables, same.sight.serial if same else self._serial, array("H"))
        items = None
        for take in filter(None, (variable.take for variable in variables)):
            before = self._listed(take.before)
            if items is None and moment.word in fields_of(before[take.at], self._types).values():
                items, sight.how = before, "taken"
                _, sight.at, sight.rules, sight.spelled = take
        items = items or self._listed(copied(container))
        sight.indexes = self._indexes(items, base, moment)
        for old, new in renewed.items():
            if old in sight.indexes:
                sight.indexes[sight.indexes.index(old)] = new
        return _Last(container, items, sight)

    def _listed(self, contents: Any) -> list[Any]:
        if isinstance(contents, list):
            return contents
        # A dict's pairs are made anew at each look, but must be one object to be recognised.
        return [self._pairs.setdefault((id(pair[0]), id(pair[1])), pair) for pair in contents.items()]

    def _indexes(self, items: list[Any], base: _Last | None, moment: Moment) -> "array[int]":
        """Return an index for each item: the one that it had, if it was there at the last moment."""
        old, indexes = (base.items.copy(), base.sight.indexes[:]) if base else ([], array("H"))
        if base and base.sight.how == "taken":
            del old[base.sight.at], indexes[base.sight.at]
        kept = len(old) if is_same(old, items[: len(old)]) else 0  # as in a queue or a stack
        earlier = dict(zip(map(id, reversed(old[kept:])), reversed(indexes[kept:]), strict=True))
        known = list(map(earlier.pop, map(id, items[kept:]), repeat(-1)))
        for at in list(compress(count(), map((-1).__eq__, known))):
            known[at] = self._add(items[kept + at], moment)
        return indexes[:kept] + array("H", known)

    def _judge(self, now: _Last, word: Node, is_taken: bool) -> None:
        """Note how a container has to do with the word, and rule it out if it only remembers words."""
        sight = now.sight
        last = next((last.sight for last in self._last if last.container is now.container), None)
        if not is_taken:
            begin = last.at + 1 if last and last.how == "looped" else 0
            for at in (*range(begin, len(now.items)), *range(begin)):
                if word in self.items[sight.indexes[at]].fields.values():
                    passed = (self.items[i].fields.values() for i in sight.indexes[max(0, begin - 1) : at])
                    in_turn = at >= begin and not any(map(self._expanded.isdisjoint, passed))
                    sight.at, sight.how = at, "looped" if in_turn else "held"
                    break
        if sight.how == "taken" or (sight.how == "looped" and last and not last.how):
            for variable in (*sight.variables, *(last.variables if last else ())):
                variable.trusted = True
        if sight.how != "looped" and not any(variable.trusted for variable in sight.variables):
            done = {word, self.moments[-1].word} if self.moments else {word}
            path = (0,) if isinstance(now.container, dict) else ()
            if any(self.items[index].fields.get(path) in done for index in sight.indexes):
                for variable in sight.variables:
                    variable.ruled_out = True
