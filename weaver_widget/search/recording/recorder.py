"""Noting what a running search's variables hold at each call of ``neighbors``, without its help."""

from collections import defaultdict
from itertools import filterfalse, islice
from time import process_time
from traceback import walk_stack
from types import FrameType
from typing import Any

from ..graphs.nodes import Node, is_number
from ..running.variables import containers_in
from .fields import Fields, fields_of
from .items import Items
from .notes import Moment
from .takes import Takes
from .views import Viewer

_NEAREST_FRAMES = 30
_MOST_ITEMS = 40_000  # an index takes two bytes
_MOST_KEPT = 16_000_000  # indexes
_MOST_SECONDS = 15  # so that being recorded never makes a search time out


class Recorder:
    """The guard's observer."""

    def __init__(self, start: Node, goal: Node) -> None:
        self.moments: list[Moment] = []
        self.items = Items(start, goal)
        self.gave_up = False
        self._start, self._goal = start, goal
        self._takes, self._viewer = Takes(), Viewer(self.items)
        self._followed: set[int] = set()  # codes
        self._expanded_in: dict[FrameType, int] = {}  # the last moment of each call that still runs
        self._scopes: list[FrameType | dict[str, Any]] = []  # of the last moment; once returned, as it ended
        self._returned: defaultdict[Node, Fields] = defaultdict(dict)
        self._deadline, self._kept = process_time() + _MOST_SECONDS, 0

    def follows(self, frame: FrameType) -> bool:
        name = frame.f_code.co_name
        return not (self.gave_up or name.endswith(("comp>", "expr>", "__lt__", "__eq__", "__hash__")))

    def see(self, frame: FrameType, event: str, argument: object) -> None:
        if self.gave_up:
            return
        self._followed.add(id(frame.f_code))
        try:
            self._takes.see(frame, event)
            if event == "return":
                self._note_return(frame, argument)
        except Exception:  # a value's own __eq__ or property may raise, which is no fault of the search
            self._give_up()

    def expand(self, word: Node, found: tuple[Node, ...], caller: FrameType) -> None:
        if self.gave_up:
            return
        stack = [frame for frame, _ in islice(walk_stack(caller), _NEAREST_FRAMES)]
        stack = [frame for frame in stack if id(frame.f_code) in self._followed]
        innermost = {id(frame.f_code): frame for frame in reversed(stack)}.values()
        outer = (self._expanded_in.get(frame) for frame in stack if frame not in innermost)
        called_from = next((moment for moment in outer if moment is not None), None)
        self._expanded_in |= dict.fromkeys(innermost, len(self.moments))
        self._scopes = [*innermost]
        self._note(Moment(word, found, called_from, [], {}))

    def finish(self) -> None:
        if not self.gave_up:
            self._note(Moment(self._goal, (), None, [], {}))
        for moment in self.moments:
            moment.views[:] = filterfalse(self._viewer.is_memory, moment.views)

    def stop(self) -> None:
        self._give_up()

    def _give_up(self) -> None:
        self.gave_up, self._expanded_in, self._scopes = True, {}, []

    def _note_return(self, frame: FrameType, value: Any) -> None:
        """Keep the number that a heuristic or a sort key gave for a node or an item."""
        # A finished call must be let go: it keeps its callers alive, and in a recursion each has a ladder.
        if self._expanded_in.pop(frame, None) is not None and frame in self._scopes:
            self._scopes[self._scopes.index(frame)] = containers_in(frame)
        number = value[0] if type(value) is tuple and value else value
        if is_number(number):
            code, own = frame.f_code, frame.f_locals
            given = [own.get(name) for name in code.co_varnames[: code.co_argcount]]
            nodes = [each for each in given if type(each) in self.items.node_types]
            name = "h" if nodes[1:] == [self._goal] else code.co_name
            column: Fields = {(f"line {code.co_firstlineno}", name): number}
            if nodes and nodes[0] in self.items:
                self._returned[nodes[0]] |= column
            elif given:
                self.items.label(given[0], column)

    def _note(self, moment: Moment) -> None:
        try:
            self._read(moment)
            self.moments.append(moment)
        except Exception:
            self._give_up()
        self._kept += sum(len(view.indexes) for view in moment.views)
        if len(self.items.all) > _MOST_ITEMS or self._kept > _MOST_KEPT or process_time() > self._deadline:
            self._give_up()

    def _read(self, moment: Moment) -> None:
        scopes = (each if isinstance(each, dict) else containers_in(each) for each in self._scopes)
        variables = [pair for scope in scopes for pair in scope.items()]
        takes = self._takes.collect()
        # A dict that is the frontier has just lost the row of the word at hand.
        tables = [(name, takes[id(t)].before if id(t) in takes else t) for name, t in variables]

        def read_row(node: Node) -> Fields:
            if node not in moment.rows:
                row = moment.rows[node] = self._returned.get(node, {}).copy()
                for name, table in tables:
                    if isinstance(table, dict) and node in table:
                        row |= fields_of(table[node], self.items.node_types, (name,), 2)
            return moment.rows[node]

        fresh = self.moments[-1].found if self.moments else (self._start, self._goal)
        self.items.begin(len(self.moments), fresh, read_row)
        read_row(moment.word)
        moment.views.extend(self._viewer.views(variables, takes, moment.word))
        self.items.end(moment.word, moment.found)
