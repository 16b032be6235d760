"""What a still picture shows of a search at one moment. The widget's is in js/explorer/replay.js."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..graphs.nodes import Node
from ..recording.result import Result
from .tree import Tree, result_moment, round_starts


class Marks(NamedTuple):
    states: dict[Node, str]
    edges: dict[tuple[Node, Node], str]
    badges: dict[Node, str]  # the steps that expanded each node


def marks_at(run: Result, tree: Tree, moment: int) -> Marks:
    recording, finished = run.recording, moment == result_moment(run)
    # A deepening search shows only its present round.
    round_start = 0 if finished else max(start for start in round_starts(run) if start < max(moment, 1))
    expanded = [entry.word for entry in recording.taken[round_start:moment]]
    placed = tree.at(moment)

    states = {} if finished and run.is_cut else _waiting(run, min(moment, len(recording.taken)))
    for node in run.expanded if finished and run.is_cut else expanded:
        states[node] = "far-expanded" if node in placed and placed[node].layer.from_goal else "expanded"
    edges = {(tree.parent(placed[node]), node): "tree" for node in states if node in placed}
    edges = {(parent, node): kind for (parent, node), kind in edges.items() if parent is not None}
    path = path_at(run, moment)
    edges |= dict.fromkeys(pairwise(path), "ladder" if finished else "route")
    if finished:
        states |= dict.fromkeys(path, "ladder")
    elif moment:
        states[expanded[-1]] = "current"
    return Marks(states, edges, _badges(expanded, round_start + 1))


def path_at(run: Result, moment: int) -> Sequence[Node]:
    """Return the path to the node that has just been expanded, or in the end the result."""
    if moment == result_moment(run):
        return run.ladder or ()
    return run.recording.path(moment - 1) if moment else ()


def _waiting(run: Result, moment: int) -> dict[Node, str]:
    frontiers = run.recording.frontiers
    return {
        frontiers.entries[index].word: "far-frontier" if index in frontiers.from_goal else "frontier"
        for index in frontiers.indexes(moment)
    }


def _badges(expanded: list[Node], first_step: int) -> dict[Node, str]:
    steps = defaultdict(list)
    for step, node in enumerate(expanded, first_step):
        steps[node].append(str(step))
    return {node: ",".join(own if len(own) < 3 else [own[0], "…"]) for node, own in steps.items()}
