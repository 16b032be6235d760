"""What the quiz says: the task, the answer to a pick, and the graph in words."""

from itertools import pairwise

from ...texts import listing, number_text, say
from ..graphs.display import rounded
from ..graphs.nodes import Node
from .attempt import Attempt


def name_of(attempt: Attempt, node: Node) -> str:
    return attempt.drawing.names[attempt.drawing.nodes.index(node)]


def title(attempt: Attempt) -> str:
    name = say(attempt.language, f"algorithms.name.{attempt.algorithm.name}")
    start, goal = name_of(attempt, attempt.start), name_of(attempt, attempt.goal)
    return say(attempt.language, "quiz.title", name=name, start=start, goal=goal)


def task(attempt: Attempt) -> str:
    keys = [f"quiz.rule.{attempt.algorithm.name}"]
    if attempt.algorithm.uses_g and not attempt.drawing.shows_costs:
        keys.append("quiz.unit_costs")
    if _picture_rounds(attempt):
        keys.append("quiz.rounded")
    return " ".join(say(attempt.language, key) for key in keys)


def _picture_rounds(attempt: Attempt) -> bool:
    """Tell whether the picture drops digits from a number that the learner picks by."""
    problem, used = attempt.problem, list(attempt.h.values())
    if attempt.algorithm.uses_g:
        used += [problem.cost(a, b) for a in attempt.drawing.nodes for b in problem.graph.neighbors(a)]
    return any(rounded(number, "en") != number_text(number, "en") for number in used)


def numbers(attempt: Attempt, node: Node) -> dict[str, str]:
    """Return the numbers that the learner picks a found node by, under their columns' keys."""
    found = attempt.frontier.found[node]
    values = {"layer": found.g, "step": found.step, "g": found.g, "h": found.h, "f": found.f}
    return {key: number_text(values[key] or 0, attempt.language) for key in attempt.algorithm.quiz_columns}


def feedback(attempt: Attempt) -> dict[str, str]:
    """Return the answer to the latest pick, as a text and its mood."""
    language, taken = attempt.language, attempt.taken
    if attempt.refused is not None:
        return {"mood": "bad", "text": _why_not(attempt, attempt.refused)}
    if attempt.done:
        return {"mood": "good", "text": _result(attempt)}
    if not taken:
        return {"mood": "plain", "text": say(language, "quiz.begin")}
    right = say(language, "quiz.right", node=name_of(attempt, taken[-1]), step=len(taken))
    return {"mood": "plain", "text": right}


def _why_not(attempt: Attempt, node: Node) -> str:
    language, frontier = attempt.language, attempt.frontier
    if not frontier.waits(node):
        key = "start_first" if not attempt.taken else "taken" if node in frontier.taken else "unfound"
        return say(language, f"quiz.wrong.{key}", node=name_of(attempt, node))
    name = attempt.algorithm.name
    own, better = (
        say(language, f"quiz.numbers.{name}", node=name_of(attempt, each), **numbers(attempt, each))
        for each in (node, frontier.best())
    )
    return say(language, f"quiz.wrong.{name}", node=name_of(attempt, node), own=own, better=better)


def _result(attempt: Attempt) -> str:
    language, path = attempt.language, attempt.path
    kind = "path" if attempt.problem.words is None else "ladder"
    if not path:
        return say(language, f"quiz.no_{kind}", goal=name_of(attempt, attempt.goal))
    cost = number_text(sum(attempt.problem.cost(a, b) for a, b in pairwise(path)), language)
    route = " → ".join(name_of(attempt, node) for node in path)
    return say(language, f"quiz.found_{kind}", n=len(attempt.taken), route=route, cost=cost)


def description(attempt: Attempt, node: Node) -> str:
    """Say all that the picture shows of a node, for a screen reader."""
    language = attempt.language
    roles = {"start": attempt.start, "goal": attempt.goal}
    facts = [say(language, f"quiz.spoken.{role}") for role, end in roles.items() if end == node]
    if node in attempt.h:
        facts.append(f"h = {number_text(attempt.h[node], language)}")
    facts += _states(attempt, node)
    edges = [_edge(attempt, node, other) for other in attempt.problem.graph.neighbors(node)]
    key = "quiz.spoken.node" if edges else "quiz.spoken.dead_end"
    return say(language, key, node=name_of(attempt, node), facts=", ".join(facts), edges="; ".join(edges))


def _states(attempt: Attempt, node: Node) -> list[str]:
    language, found = attempt.language, attempt.frontier.found.get(node)
    if found is None:
        return [say(language, "quiz.spoken.unfound")]
    states = []
    if steps := attempt.steps_of(node):
        states.append(say(language, "quiz.spoken.taken", steps=listing(language, steps)))
    if attempt.frontier.waits(node):
        states.append(say(language, "quiz.page.frontier"))
    if found.parent is not None:
        states.append(say(language, "quiz.spoken.parent", parent=name_of(attempt, found.parent)))
    return states


def _edge(attempt: Attempt, node: Node, other: Node) -> str:
    if not attempt.drawing.shows_costs:
        return name_of(attempt, other)
    cost = number_text(attempt.problem.cost(node, other), attempt.language)
    return say(attempt.language, "quiz.spoken.edge", node=name_of(attempt, other), cost=cost)
