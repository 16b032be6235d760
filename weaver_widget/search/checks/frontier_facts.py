"""Saying what the student's own frontier held at a step, as the replay will show it."""

from collections.abc import Sequence

from ...texts import Phrase, joined, phrase
from ..arguments import Search
from ..graphs.nodes import Node
from ..graphs.problem import Problem
from ..recording.model import Entry
from ..recording.record import record
from ..running.faults import node_text
from .judging import Verdict
from .wording import number

_FIRST_ENTRIES = 3


def frontier_fact(search: Search, failed: Verdict, step: int, nodes: Sequence[Node]) -> Phrase | None:
    """Return None if the frontier cannot be read, or the search does something else when it is recorded."""
    case = failed.case
    again = record(search, case.problem, case.start, case.goal, "en")
    if again.expanded[:step] != failed.run.expanded[:step] or step > len(again.recording.taken):
        return None
    frontier = again.recording.step(step - 1).frontier
    if not frontier:
        return None
    shown = [entry for index, entry in enumerate(frontier) if index < _FIRST_ENTRIES or entry.word in nodes]
    entries = joined(
        *(_entry_text(case.problem, entry) for entry in shown[: 2 * _FIRST_ENTRIES]), between=", "
    )
    more = len(frontier) - len(shown[: 2 * _FIRST_ENTRIES])
    held = phrase(f"checks.frontier.{'some' if more else 'all'}", entries=entries, more=number(more))
    absent = [node for node in nodes[1:] if all(entry.word != node for entry in frontier)]
    return joined(
        held, *(phrase("checks.frontier.lacks", node=node_text(case.problem, node)) for node in absent)
    )


def _entry_text(problem: Problem, entry: Entry) -> Phrase:
    """Give the number that the frontier is sorted by, where the recording has found one."""
    node = node_text(problem, entry.word)
    for name in ("priority", "f", "h", "g"):
        if (value := getattr(entry, name)) is not None:
            return phrase(f"checks.frontier.{name}", node=node, value=number(value))
    return lambda language: node
