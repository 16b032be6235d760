"""The search tree over time: which route each node has at each moment, and which layer it is drawn in."""

from typing import NamedTuple

from ..graphs.nodes import Node
from ..recording.model import Route
from ..recording.result import Result


class LayerKey(NamedTuple):
    from_goal: bool
    depth: int


class Placement(NamedTuple):
    """From ``moment`` on, a node has this route, and is drawn in this layer."""

    moment: int
    node: Node
    route: int
    layer: LayerKey
    layer_parent: Node  # the node that it is joined to in the layers; None for the start


class Tree(NamedTuple):
    routes: list[Route]
    placements: list[Placement]  # in order of time

    def at(self, moment: int) -> dict[Node, Placement]:
        return {placement.node: placement for placement in self.placements if placement.moment <= moment}

    def parent(self, placement: Placement) -> Node:
        return _parent(self.routes, placement.route)


def _parent(routes: list[Route], index: int) -> Node:
    previous = routes[index].previous
    return None if previous is None else routes[previous].word


def result_moment(run: Result) -> int:
    """Moment k is just after the k-th expansion, and one more moment shows the result."""
    return len(run.recording.taken) + 1


def tree_of(run: Result) -> Tree:
    routes, placed = _with_the_result(run)
    first_expanded: dict[Node, int] = {}
    for step, entry in enumerate(run.recording.taken, 1):
        first_expanded.setdefault(entry.word, step)
    latest: dict[Node, Placement] = {}
    placements = []
    for moment, index in placed:
        route = routes[index]
        node, layer = route.word, LayerKey(route.from_goal, route.moves)
        parent = _parent(routes, index)
        # An expanded node never moves deeper, or a search that forgets what it has seen would empty layer 0.
        was_expanded = moment > first_expanded.get(node, moment)
        if was_expanded and node in latest and latest[node].layer < layer:
            layer, parent = latest[node].layer, latest[node].layer_parent
        latest[node] = Placement(moment, node, index, layer, parent)
        placements.append(latest[node])
    return Tree(routes, placements)


def _with_the_result(run: Result) -> tuple[list[Route], list[tuple[int, int]]]:
    """Return the recorded routes and their moments, and last those that only the result shows.

    A node of the result gets a route if no step showed it. So does the goal if it was seen from one node and
    reached from another, as happens in a recursive search.
    """
    routes, placed = list(run.recording.routes), list(run.recording.placed)
    latest = {routes[index].word: index for _, index in placed}
    path = run.ladder or (run.start,)
    if len(path) > 1 and path[-1] in latest:
        last = latest[path[-1]]
        if not routes[last].from_goal and _parent(routes, last) != path[-2]:
            del latest[path[-1]]
    previous = None
    for node in path:
        if node not in latest:
            above = None if previous is None else routes[previous]
            moves, from_goal = (above.moves + 1, above.from_goal) if above else (0, False)
            latest[node] = len(routes)
            routes.append(Route(node, previous, moves, from_goal, False))
            placed.append((result_moment(run), latest[node]))
        previous = latest[node]
    return routes, placed


def round_starts(run: Result) -> list[int]:
    """Return the moments at which the search is about to begin from the start: once, unless it deepens."""
    recording = run.recording
    starts = [0]
    for moment, route in enumerate(recording.step_routes if recording.follows_a_path else ()):
        if moment > 0 and route is not None and recording.routes[route].moves == 0:
            starts.append(moment)
    return starts
