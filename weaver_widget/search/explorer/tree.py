"""The search tree over time: which route each node has at each moment, and which layer it is drawn in."""

from typing import NamedTuple

from ..graphs.nodes import Node
from ..recording.model import Route
from ..recording.result import Result


class LayerKey(NamedTuple):
    from_goal: bool
    depth: int


class Placement(NamedTuple):
    """From ``moment`` on, a route is its node's place in the tree."""

    moment: int
    node: Node
    route: int
    layer: LayerKey


class Tree(NamedTuple):
    routes: list[Route]
    placements: list[Placement]  # in order of time

    def at(self, moment: int) -> dict[Node, Placement]:
        return {placement.node: placement for placement in self.placements if placement.moment <= moment}

    def parent(self, placement: Placement) -> Node:
        previous = self.routes[placement.route].previous
        return None if previous is None else self.routes[previous].word


def result_moment(run: Result) -> int:
    """Moment k is just after the k-th expansion, and one more moment shows the result."""
    return len(run.recording.taken) + 1


def tree_of(run: Result) -> Tree:
    routes, placed = _with_the_result(run)
    first_expanded: dict[Node, int] = {}
    for step, entry in enumerate(run.recording.taken, 1):
        first_expanded.setdefault(entry.word, step)
    layers: dict[Node, LayerKey] = {}
    placements = []
    for moment, index in placed:
        route = routes[index]
        node, layer = route.word, LayerKey(route.from_goal, route.moves)
        # A search that forgets what it has seen would push even the start ever deeper, and empty the layers.
        if node in layers and moment > first_expanded.get(node, moment):
            layer = min(layer, layers[node])
        layers[node] = layer
        placements.append(Placement(moment, node, index, layer))
    return Tree(routes, placements)


def _with_the_result(run: Result) -> tuple[list[Route], list[tuple[int, int]]]:
    """Return the recorded routes and their moments. Nodes of the result that no step showed come last."""
    routes, placed = list(run.recording.routes), list(run.recording.placed)
    latest = {routes[index].word: index for _, index in placed}
    previous = None
    for node in run.ladder or (run.start,):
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
    routes = enumerate(recording.step_routes if recording.follows_a_path else ())
    return [
        0,
        *(at for at, route in routes if at and route is not None and not recording.routes[route].moves),
    ]
