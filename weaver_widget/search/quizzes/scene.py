"""What the page shows of an attempt, and the picture that stands in where widgets cannot run."""

from itertools import pairwise
from typing import Any

from ...rules.pictures.svg import figure
from ...texts import labels, say
from .attempt import Attempt
from .messages import description, feedback, name_of, numbers, task, title


def quiz_scene(attempt: Attempt) -> dict[str, Any]:
    language, drawing = attempt.language, attempt.drawing
    return {
        "language": language,
        "labels": labels(language, "quiz.page") | labels(language, "graphs.viewer"),
        "title": title(attempt),
        "task": task(attempt),
        "svg": drawing.svg(),
        "names": drawing.names,
        "marks": _marks(attempt),
        "descriptions": [description(attempt, node) for node in drawing.nodes],
        "table": _table(attempt),
        "refused": None if attempt.refused is None else drawing.nodes.index(attempt.refused),
        "message": feedback(attempt),
        "mistakes": say(language, "quiz.mistakes", n=attempt.mistakes),
        "done": attempt.done,
    }


def quiz_text(attempt: Attempt) -> str:
    return f"{title(attempt)}. {task(attempt)}"


def quiz_html(attempt: Attempt) -> str:
    caption = f"{quiz_text(attempt)} {say(attempt.language, 'quiz.static')}"
    return f'<div translate="no">{figure(attempt.drawing.svg(), caption)}</div>'


def _marks(attempt: Attempt) -> dict[str, Any]:
    nodes, taken, path = attempt.drawing.nodes, attempt.taken, attempt.path
    states = dict.fromkeys(taken, "expanded") | dict.fromkeys(attempt.waiting, "frontier")
    states |= dict.fromkeys(path, "ladder") if attempt.done else dict.fromkeys(taken[-1:], "current")
    parents = {node: found.parent for node, found in attempt.frontier.found.items() if node != attempt.start}
    edges = [(parent, node, "tree") for node, parent in parents.items()]
    edges += [(a, b, "ladder") for a, b in pairwise(path)]
    return {
        "states": [states.get(node) for node in nodes],
        "edges": [(nodes.index(a), nodes.index(b), state) for a, b, state in edges],
        "badges": [",".join(map(str, attempt.steps_of(node))) for node in nodes],
    }


def _table(attempt: Attempt) -> list[list[str]]:
    """Return a row of headings, and a row for each node in the frontier."""
    columns = ("node", "parent", *attempt.algorithm.quiz_columns)
    rows = [[say(attempt.language, f"quiz.column.{column}") for column in columns]]
    for node, found in attempt.waiting.items():
        parent = "–" if found.parent is None else name_of(attempt, found.parent)
        rows.append([name_of(attempt, node), parent, *numbers(attempt, node).values()])
    return rows
