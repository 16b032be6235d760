"""Taking a snapshot of a running search's variables at each call of ``neighbors``."""

from collections import defaultdict
from inspect import CO_GENERATOR
from itertools import islice
from time import process_time
from traceback import walk_stack
from types import FrameType
from typing import Any

from ...graphs.nodes import Node, is_number
from ...running.variables import containers_in
from .containers import ContainerReader
from .fields import Fields, fields_of
from .items import ItemStore
from .pops import PopDetector
from .snapshots import HEURISTIC_CALL, Capture, Snapshot

_NEAREST_FRAMES = 30
_TOO_SMALL_TO_FOLLOW = ("comp>", "expr>", "__lt__", "__eq__", "__hash__")  # comprehensions and comparisons

# The recording is cut short at any of these limits, and when the guard finds that memory is short.
_MAX_STEPS = 20_000
_MAX_ITEMS = 40_000  # so that an index fits in two bytes
_MAX_INDEXES = 16_000_000  # in all the snapshots together
_MAX_SECONDS = 15  # so that being recorded never makes a search time out


class Recorder:
    """The guard's observer. Tell it of each expansion, and call ``finish`` when the run has ended."""

    def __init__(self, start: Node, goal: Node, frontier: str | None = None) -> None:
        self._start, self._goal = start, goal
        self._snapshots: list[Snapshot] = []
        self._store = ItemStore(start, goal)
        self._pops = PopDetector()
        self._containers = ContainerReader(self._store, frontier)
        self._followed_codes: set[int] = set()
        self._last_step_of: dict[FrameType, int] = {}  # for each call that still runs
        # Where the last snapshot's variables were: a running call, or what one held when it returned.
        self._scopes: list[FrameType | dict[str, Any]] = []
        self._returned: defaultdict[Node, Fields] = defaultdict(dict)
        self._stopped = False
        self._deadline = process_time() + _MAX_SECONDS
        self._indexes_kept = 0

    def follows(self, frame: FrameType) -> bool:
        return not (self._stopped or frame.f_code.co_name.endswith(_TOO_SMALL_TO_FOLLOW))

    def see(self, frame: FrameType, event: str, argument: object) -> None:
        if self._stopped:
            return
        self._followed_codes.add(id(frame.f_code))
        try:
            self._pops.see(frame, event)
            if event == "return":
                self._release(frame)
                self._note_number(frame, argument)
        except Exception:  # a value's own __eq__ or property may raise, which is no fault of the search
            self.stop()

    def stop(self) -> None:
        """Cut the recording short. The search runs on."""
        self._stopped, self._last_step_of, self._scopes = True, {}, []

    def expand(self, node: Node, neighbors: tuple[Node, ...], frame: FrameType) -> None:
        if self._stopped:
            return
        nearest = (each for each, _ in islice(walk_stack(frame), _NEAREST_FRAMES))
        stack = [each for each in nearest if id(each.f_code) in self._followed_codes]
        # Of a function that has called itself, the variables are read from the innermost call.
        innermost = list({id(each.f_code): each for each in reversed(stack)}.values())
        # The outer calls are the recursion. The nearest one that made a step is this step's caller.
        enclosing = (each for each in stack if each not in innermost and each in self._last_step_of)
        caller = next(map(self._last_step_of.get, enclosing), None)
        self._last_step_of |= dict.fromkeys(innermost, len(self._snapshots))
        self._scopes = [*innermost]
        self._take_snapshot(node, neighbors, caller)

    def finish(self) -> Capture:
        if not self._stopped:
            self._take_snapshot(self._goal, (), None)
        for snapshot in self._snapshots:
            kept = [each for each in snapshot.containers if not self._containers.is_dropped(each.names)]
            snapshot.containers[:] = kept
        return Capture(self._snapshots, self._store.items)

    def _release(self, frame: FrameType) -> None:
        """Let go of a finished call: it keeps its callers alive, and in a recursion each may hold a path."""
        if frame.f_code.co_flags & CO_GENERATOR:  # it also "returns" at each yield, and may then go on
            return
        if self._last_step_of.pop(frame, None) is not None and frame in self._scopes:
            self._scopes[self._scopes.index(frame)] = containers_in(frame)

    def _note_number(self, frame: FrameType, returned: Any) -> None:
        """Keep the number that a heuristic or a sort key returned for a node or an item."""
        number = returned[0] if type(returned) is tuple and returned else returned
        if not is_number(number):
            return
        code, local_values = frame.f_code, frame.f_locals
        arguments = [local_values.get(name) for name in code.co_varnames[: code.co_argcount]]
        nodes = [each for each in arguments if type(each) in self._store.node_types]
        kind = HEURISTIC_CALL if nodes[1:] == [self._goal] else "()"
        fields: Fields = {(f"line {code.co_firstlineno}", kind): number}
        if nodes and self._store.has_met(nodes[0]):
            self._returned[nodes[0]] |= fields
        elif arguments:
            self._store.note_sort_key(arguments[0], fields)

    def _take_snapshot(self, node: Node, neighbors: tuple[Node, ...], caller: int | None) -> None:
        snapshot = Snapshot(node, neighbors, caller, [], {})
        try:
            self._fill(snapshot)
        except Exception:  # from a value's own __eq__ or property
            self.stop()
            return
        self._snapshots.append(snapshot)
        self._indexes_kept += sum(len(each.indexes) for each in snapshot.containers)
        is_full = len(self._store.items) > _MAX_ITEMS or self._indexes_kept > _MAX_INDEXES
        if is_full or len(self._snapshots) > _MAX_STEPS or process_time() > self._deadline:
            self.stop()

    def _fill(self, snapshot: Snapshot) -> None:
        """Read the containers, and what the dicts say of this node and of those that the last step found."""
        scopes = (each if isinstance(each, dict) else containers_in(each) for each in self._scopes)
        variables = [pair for scope in scopes for pair in scope.items()]
        pops = self._pops.collect()
        # A dict that is the frontier has just lost this step's node, so it is read as it was before.
        dicts = [
            (name, pops[id(each)].before if id(each) in pops else each)
            for name, each in variables
            if isinstance(each, dict)
        ]

        def tables_of(node: Node) -> Fields:
            if node not in snapshot.tables:
                snapshot.tables[node] = self._look_up(node, dicts)
            return snapshot.tables[node]

        found = self._snapshots[-1].neighbors if self._snapshots else (self._start, self._goal)
        for node in (*found, snapshot.node):
            tables_of(node)
        self._store.begin_moment(len(self._snapshots), found, tables_of)
        snapshot.containers.extend(self._containers.read(variables, pops, snapshot.node))
        self._store.end_moment(snapshot.node, snapshot.neighbors)

    def _look_up(self, node: Node, dicts: list[tuple[str, dict[Any, Any]]]) -> Fields:
        fields = self._returned.get(node, {}).copy()
        for name, table in dicts:
            if node in table:
                fields |= fields_of(table[node], self._store.node_types, (name,), depth=2)
        return fields
