"""Telling when a function's calls of ``neighbors`` only copy the graph, to search the copy afterwards."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from types import FrameType
from typing import Any

from ..graphs.nodes import Ladder, Node
from .variables import containers_in


class CopyDetector:
    """Made at the first call of ``neighbors``, when it notes the tables that were there before the run."""

    def __init__(self, frames: Sequence[FrameType], node: Node, found: Ladder) -> None:
        self._frames = frames
        self._earlier_tables = [table for table in self._dicts() if _has_row(table, node, found)]

    def found_a_copy(self, asked: Collection[Node], answers: Mapping[Node, Ladder]) -> bool:
        """Tell whether the run asked about every node that it met, and a new dict holds every answer."""
        if len(asked) < 2 or not all(other in asked for node in asked for other in answers[node]):
            return False
        new = (
            table for table in self._dicts() if not any(table is earlier for earlier in self._earlier_tables)
        )
        return any(all(_has_row(table, node, answers[node]) for node in asked) for table in new)

    def _dicts(self) -> list[dict[Any, Any]]:
        with suppress(Exception):  # from an object's own attributes
            seen = (each for frame in self._frames for each in containers_in(frame).values())
            return [each for each in seen if isinstance(each, dict)]
        return []


def _has_row(table: dict[Any, Any], node: Node, found: Ladder) -> bool:
    """Tell whether a node's row names all its neighbours, each alone or paired with its cost."""
    with suppress(Exception):  # a row may be anything
        row = table.get(node, ())
        if not isinstance(row, Collection):  # an iterator would be used up
            return False
        named = [part for item in row for part in (item, *(item if type(item) in (tuple, list) else ()))]
        return all(other in named for other in found)
    return False
