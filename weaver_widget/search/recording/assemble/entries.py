"""From Findings to a Recording."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from ...graphs.nodes import Node
from ..capture.snapshots import Capture
from ..identify.findings import Findings, without_gaps
from ..model import Entry, Frontiers, Recording, Route
from .timeline import Timeline


def assemble(capture: Capture, findings: Findings) -> Recording:
    frontier, tree = findings.frontier, findings.tree
    first_step_row = len(capture.items)
    entries = {
        index: _entry(findings, index, node, tree.of_item.get(index))
        for index, node in frontier.nodes.items()
    }
    starts_over = _starts_over(findings)
    timeline = Timeline(frontier, tree, _priorities(findings, entries, first_step_row, starts_over))
    from_goal = frozenset(index for index, route in tree.of_item.items() if tree.routes[route].from_goal)
    return Recording(
        taken=tuple(
            _entry(findings, first_step_row + step, snapshot.node, tree.of_step[step])
            for step, snapshot in enumerate(capture.steps)
        ),
        frontiers=Frontiers(
            frontier.variables, entries, timeline.stale_from, findings.order, frontier.held, from_goal
        ),
        routes=tuple(tree.routes),
        step_routes=tuple(tree.of_step),
        placed=timeline.placed,
        inferred=any(route is not None and tree.routes[route].inferred for route in tree.of_step),
        is_recursive=tree.is_recursive,
        starts_over=starts_over,
        priced=findings.priced,
        own_costs=findings.own_costs,
    )


def with_unrecorded_nodes(
    recording: Recording, expanded: Sequence[Node], neighbors: Callable[[Node], Iterable[Node]]
) -> Recording:
    """Add to the tree, at the very end, the nodes that were expanded after the recording was cut short.

    The last picture then counts the same nodes as the summary does.
    """
    routes, placed, end = list(recording.routes), list(recording.placed), len(recording.taken) + 1
    place = {routes[route].word: route for _, route in placed}
    missing = set(expanded).difference(place)
    for node in dict.fromkeys(expanded):
        if node not in place:
            continue
        above = routes[place[node]]
        for neighbor in filter(missing.__contains__, neighbors(node)):
            missing.remove(neighbor)
            place[neighbor] = len(routes)
            placed.append((end, len(routes)))
            routes.append(Route(neighbor, place[node], above.moves + 1, above.from_goal, inferred=True))
    return replace(recording, routes=tuple(routes), placed=tuple(placed))


def _entry(findings: Findings, row: int, node: Node, route: int | None) -> Entry:
    """Return the entry for a row of the scores. An inferred route gives neither a parent nor g."""
    scores, routes = findings.scores, findings.tree.routes
    g, h, f, priority = (
        column[row] if column else None for column in (scores.g, scores.h, scores.f, scores.priority)
    )
    if route is None or routes[route].inferred:
        return Entry(node, g if scores.holds_g else None, h, f, priority)
    previous = routes[route].previous
    return Entry(node, g, h, f, priority, parent=None if previous is None else routes[previous].word)


def _starts_over(findings: Findings) -> bool:
    """Tell whether a root is taken from the frontier more than once."""
    tree = findings.tree
    routes = (tree.routes[tree.of_item[index]] for index in findings.frontier.taken if index in tree.of_item)
    roots = [route.word for route in routes if not route.moves]
    return len(set(roots)) < len(roots)


def _priorities(findings: Findings, entries: dict[int, Entry], count: int, starts_over: bool) -> list[float]:
    """Return a number for each item. Of two entries for one node, the one with the lower is the better."""
    tree = findings.tree
    if findings.scores.keys:
        return without_gaps(findings.scores.keys[0])
    if starts_over:  # deepening goes by moves
        moves = {index: tree.routes[route].moves for index, route in tree.of_item.items()}
        return without_gaps([moves.get(index) for index in range(count)])
    return without_gaps([entries[index].g if index in entries else None for index in range(count)])
