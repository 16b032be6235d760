"""What the page shows of an attempt, and the picture that stands in where widgets cannot run."""

from itertools import pairwise
from typing import Any

from ...rules.pictures.svg import figure
from ...texts import labels, say
from ..checks.claims import Claim
from ..checks.rule import claims_after, waiting
from ..graphs.access import cost_of, label
from ..graphs.nodes import Ladder, Node
from ..graphs.sketch import figure_text
from .quiz_state import Attempt

_COLUMNS = {"bfs": ["layer"], "dfs": ["step"], "greedy": ["h"], "astar": ["g", "h", "f"], "dijkstra": ["g"]}


def quiz_scene(attempt: Attempt) -> dict[str, Any]:
    language, drawing, taken = attempt.language, attempt.drawing, attempt.taken
    progress = attempt.rule, attempt.start, attempt.goal, taken
    claims, frontier = claims_after(*progress), waiting(*progress)
    ladder = _ladder(attempt, claims)
    index = {node: number for number, node in enumerate(drawing.nodes)}
    states = dict.fromkeys(taken, "expanded") | dict.fromkeys(frontier, "frontier")
    states |= dict.fromkeys(ladder, "ladder") if attempt.done else dict.fromkeys(taken[-1:], "current")
    edges = [(claim.parent, node, "tree") for node, claim in claims.items() if claim.parent is not None]
    edges += [(a, b, "ladder") for a, b in pairwise(ladder)]
    steps = [[str(step) for step, each in enumerate(taken, 1) if each == node] for node in drawing.nodes]
    return {
        "language": language,
        "labels": labels(language, "quiz.page"),
        "title": _title(attempt),
        "task": _task(attempt),
        "svg": drawing.svg(),
        "names": drawing.names,
        "marks": {
            "states": [states.get(node) for node in drawing.nodes],
            "edges": [(index[a], index[b], state) for a, b, state in edges],
            "badges": [",".join(own) for own in steps],
        },
        "table": _table(attempt, frontier),
        "refused": index[attempt.refused[0]] if attempt.refused else None,
        "message": _message(attempt, ladder),
        "mistakes": say(language, "quiz.mistakes", n=attempt.mistakes),
        "done": attempt.done,
    }


def quiz_text(attempt: Attempt) -> str:
    return f"{_title(attempt)}. {_task(attempt)}"


def quiz_html(attempt: Attempt) -> str:
    caption = f"{quiz_text(attempt)} {say(attempt.language, 'quiz.static')}"
    return figure(attempt.drawing.svg(), caption)


def _title(attempt: Attempt) -> str:
    start, goal = (label(attempt.rule.graph, end) for end in (attempt.start, attempt.goal))
    name = say(attempt.language, f"quiz.name.{attempt.rule.algorithm}")
    return say(attempt.language, "quiz.title", name=name, start=start, goal=goal)


def _task(attempt: Attempt) -> str:
    rule = say(attempt.language, f"quiz.rule.{attempt.rule.algorithm}")
    unseen_costs = attempt.rule.algorithm in ("astar", "dijkstra") and not attempt.drawing.shows_costs
    return " ".join([rule, *[say(attempt.language, "graphs.unit_costs")] * unseen_costs])


def _ladder(attempt: Attempt, claims: dict[Node, Claim]) -> Ladder:
    ladder = [attempt.goal] if attempt.goal in attempt.taken else []
    while ladder and ladder[-1] != attempt.start:
        ladder.append(claims[ladder[-1]].parent)
    return tuple(reversed(ladder))


def _table(attempt: Attempt, frontier: dict[Node, Claim]) -> list[list[str]]:
    """Return a heading and a row for each waiting node, in the order found, which gives nothing away."""
    graph, language, columns = attempt.rule.graph, attempt.language, _COLUMNS[attempt.rule.algorithm]
    rows = [[say(language, f"quiz.column.{column}") for column in ("node", "parent", *columns)]]
    for node, claim in frontier.items():
        numbers = (getattr(claim, "g" if column == "layer" else column) for column in columns)
        parent = "–" if claim.parent is None else label(graph, claim.parent)
        rows.append([label(graph, node), parent, *(figure_text(number, language) for number in numbers)])
    return rows


def _message(attempt: Attempt, ladder: Ladder) -> dict[str, str]:
    graph, language, taken = attempt.rule.graph, attempt.language, attempt.taken
    if attempt.refused:
        text = say(language, "quiz.wrong", node=label(graph, attempt.refused[0]))
        return {"mood": "bad", "text": f"{text} {attempt.refused[1](language)}"}
    if ladder:
        cost = cost_of(graph)
        total = figure_text(sum(cost(a, b) for a, b in pairwise(ladder)), language)
        route = " → ".join(label(graph, node) for node in ladder)
        text = say(language, "quiz.found", n=len(taken), ladder=route, cost=total)
    elif attempt.done:
        text = say(language, "quiz.no_ladder", goal=label(graph, attempt.goal))
    elif taken:
        text = say(language, "quiz.right", node=label(graph, taken[-1]), step=len(taken))
    else:
        text = say(language, "quiz.begin")
    return {"mood": "good" if attempt.done else "plain", "text": text}
