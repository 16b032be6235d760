"""Which containers are the frontier: those that the expanded nodes come from."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise

from ...graphs.nodes import Node
from ..capture.fields import Field
from ..capture.snapshots import Capture, Contents, Snapshot, is_named
from ..model import PopRule, Waiting

_SAMPLE = 200  # items
_TOP_OF_A_HEAP = 32  # items: a number that orders a heap is lowest among these

_Sources = dict[int, Contents]  # for each moment its source: the container that the node came from


@dataclass(frozen=True)
class Frontier:
    """The containers that are the frontier, and the node in each of their items."""

    held: list[list[Waiting]]  # at each moment; the container that supplies the next node comes first
    nodes: dict[int, Node] = field(default_factory=dict)  # by the item's index
    joined: dict[int, list[int]] = field(default_factory=dict)  # by moment: the items that are new
    node_field: Field = ()  # where an item keeps its node
    rule: PopRule = "unknown"
    variables: tuple[str, ...] = ()

    @cached_property
    def taken(self) -> list[int | None]:
        """The item that was taken at each moment, if one was."""
        in_use = (containers[0] if containers else Waiting((), None) for containers in self.held)
        return [None if position is None else indexes[position] for indexes, position in in_use]

    def takes_lowest(self, number: Mapping[int, float] | Sequence[float]) -> bool:
        """Tell whether every item that was taken had the lowest number in its container."""
        top = _TOP_OF_A_HEAP if self.rule == "heap" else None
        return all(
            number[taken] <= min(map(number.__getitem__, containers[0].indexes[:top]))
            for taken, containers in zip(self.taken, self.held, strict=True)
            if taken is not None
        )


def find_frontier(capture: Capture, is_node: Callable[[Node], bool], named: str | None = None) -> Frontier:
    """Return the frontier, which is empty if none is found. ``named`` is the user's ``frontier=``."""
    snapshots = capture.snapshots
    nothing = Frontier([[] for _ in snapshots])
    sources = _sources(snapshots, named)
    if named is None and not _supply_enough_steps(sources, capture.steps):
        return nothing
    snapshots = [_without_other_pops(each, sources.get(moment)) for moment, each in enumerate(snapshots)]
    names = _variables(snapshots, sources, named)
    node_field = _node_field(capture, sources, names)

    def node_of(index: int) -> Node:
        return capture.items[index].fields.get(node_field)

    names |= _copied_levels(snapshots, names, node_of)
    containers = [
        _frontier_containers(snapshot, names, sources.get(moment))
        for moment, snapshot in enumerate(snapshots)
    ]
    indexes = set[int]().union(*(each.indexes for here in containers for each in here))
    nodes = {index: node_of(index) for index in sorted(indexes)}
    if not nodes or not all(map(is_node, nodes.values())):
        return nothing

    held = [
        [_waiting(each, each is sources.get(moment), nodes, snapshots[moment].node) for each in here]
        for moment, here in enumerate(containers)
    ]
    joined = defaultdict(list)
    for index in nodes:
        joined[capture.items[index].joined].append(index)
    variables = tuple(dict.fromkeys(each.names[0] for here in containers for each in here))
    return Frontier(held, nodes, dict(joined), node_field, _pop_rule(list(sources.values())), variables)


def _sources(snapshots: list[Snapshot], named: str | None) -> _Sources:
    """Return the container that each moment's node came from. Several may hold it."""
    holders = [[each for each in snapshot.containers if each.position is not None] for snapshot in snapshots]
    holders[-1] = [each for each in holders[-1] if each.was_popped]  # at the end, only a pop counts
    all_holders = [each for here in holders for each in here]
    if named is None:
        # Something must have waited in it. That rules out a recursion's path, and a list of expanded nodes.
        eligible = {
            name for each in all_holders if each.was_popped or len(each.indexes) > 1 for name in each.names
        }
    else:
        eligible = {name for each in all_holders if is_named(each.names, named) for name in each.names}
    times_held = Counter(each.names[0] for each in all_holders)
    times_taken = Counter(each.names[0] for each in all_holders if each.was_popped or "first" in each.rules)

    def preference(contents: Contents) -> tuple[int, ...]:
        """Prefer a heap to a set of the same nodes, and a level to the set of all nodes seen."""
        name = contents.names[0]
        return times_taken[name], contents.was_popped, times_held[name], contents.is_ordered

    candidates = ([each for each in here if eligible.intersection(each.names)] for here in holders)
    return {moment: max(here, key=preference) for moment, here in enumerate(candidates) if here}


def _without_other_pops(snapshot: Snapshot, source: Contents | None) -> Snapshot:
    """Leave out the other containers that lost the same node, or it would be shown twice."""
    return snapshot._replace(
        containers=[each for each in snapshot.containers if each is source or not each.was_popped]
    )


def _supply_enough_steps(sources: _Sources, steps: list[Snapshot]) -> bool:
    """Tell whether every step's node came from a container, or most of them were popped from one."""
    supplied = [sources[step] for step in range(len(steps)) if step in sources]
    # To ask twice in a row for the same neighbours takes no new node.
    repeats = sum(a.node == b.node and step not in sources for step, (a, b) in enumerate(pairwise(steps), 1))
    needed = len(steps) - repeats
    return len(supplied) == needed or sum(each.was_popped for each in supplied) > needed / 2


def _variables(snapshots: list[Snapshot], sources: _Sources, named: str | None) -> set[str]:
    """Return every name that a source has had, so that a next level counts while it is still being filled."""
    serials = {each.serial for moment, each in sources.items() if moment < len(snapshots) - 1}
    return {
        name
        for snapshot in snapshots
        for each in snapshot.containers
        if each.serial in serials or is_named(each.names, named)
        for name in each.names
    }


def _copied_levels(snapshots: list[Snapshot], names: set[str], node_of: Callable[[int], Node]) -> set[str]:
    """Return the variables that hold a next level which is then copied, as by ``level = sorted(new)``.

    Such a variable loses items only at the steps where all its nodes turn up in the frontier.
    """

    def nodes_in(*containers: Contents) -> set[Node]:
        return {node_of(index) for each in containers for index in each.indexes}

    handing_over: set[str] = set()
    ruled_out = set(names)
    for snapshot, following in pairwise(snapshots[:-1]):
        others = [each for each in snapshot.containers if ruled_out.isdisjoint(each.names)]
        emptied = [each for each in others if _loses_items(each, following)]
        if not emptied:
            continue
        largest = max(emptied, key=lambda each: len(each.indexes))
        before, after = (nodes_in(*_frontier_containers(each, names, None)) for each in (snapshot, following))
        if nodes_in(largest) <= after and not nodes_in(largest) <= before:
            handing_over.update(largest.names)
            emptied.remove(largest)
        ruled_out.update(name for each in emptied for name in each.names)
    return handing_over - ruled_out


def _loses_items(contents: Contents, following: Snapshot) -> bool:
    later = next((each.indexes for each in following.containers if contents.names[0] in each.names), ())
    return contents.indexes != later and not set(contents.indexes) <= set(later)


def _node_field(capture: Capture, sources: _Sources, names: set[str]) -> Field:
    """Return the field that is an item's node.

    It is the one that most often held the node being expanded. If several did, as in ``(node, path)``, it is
    the one where new items hold a neighbour that has just been found.
    """
    snapshots, items = capture
    held_the_node: Counter[Field] = Counter()
    for moment, source in sources.items():
        fields = items[source.indexes[source.position or 0]].fields
        held_the_node.update(field for field, value in fields.items() if value == snapshots[moment].node)
    got_a_neighbor: Counter[Field] = Counter()
    waiting = (
        i
        for snapshot in snapshots
        for each in _frontier_containers(snapshot, names, None)
        for i in each.indexes
    )
    for index in set(islice(waiting, _SAMPLE)):
        found = snapshots[items[index].joined - 1].neighbors
        got_a_neighbor.update(field for field, value in items[index].fields.items() if value in found)

    def preference(field: Field) -> tuple[int, int, bool]:
        is_end_of_a_path = field[-1:] == (-1,)
        return held_the_node[field], got_a_neighbor[field], is_end_of_a_path

    return max(held_the_node or got_a_neighbor, key=preference, default=())


def _frontier_containers(snapshot: Snapshot, names: set[str], source: Contents | None) -> list[Contents]:
    """Return the frontier's containers that hold something: the one in use, and then the oldest first."""
    containers = (each for each in snapshot.containers if each.indexes and not names.isdisjoint(each.names))
    return sorted(containers, key=lambda each: (each is not source, each.serial))


def _waiting(contents: Contents, is_source: bool, nodes: dict[int, Node], expanded: Node) -> Waiting:
    """Return a container's entries. An item that holds the expanded node only as a parent was not taken."""
    indexes, position = contents.indexes, contents.position
    is_taken = is_source and position is not None and nodes[indexes[position]] == expanded
    return Waiting(indexes, position if is_taken else None)


def _pop_rule(sources: list[Contents]) -> PopRule:
    """Return the rule that every pop obeyed. For "lowest", ``order`` then looks for the number."""
    if not sources:
        return "unknown"
    rules = frozenset.intersection(*(each.rules for each in sources))
    written = sources[-1].written_rule
    if written is not None and written in rules:
        return written
    never_had_a_choice = all(len(each.indexes) == 1 for each in sources)
    if never_had_a_choice and len(rules) > 1:
        return "unknown"
    most_specific_first: tuple[PopRule, ...] = ("heap", "first", "last", "lowest")
    return next(rule for rule in most_specific_first if rule in rules)
