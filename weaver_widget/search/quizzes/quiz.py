"""The public function ``quiz``, which checks its arguments and makes the widget."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ...errors import WeaverError, translates_errors
from ...texts import phrase
from ...words.lists import Words
from ..arguments import Search, language_for, question
from ..catalogue import ALGORITHMS, Algorithm, algorithm_for, as_seen_by
from ..graphs.nodes import AnyGraph, Node
from ..graphs.whole import draw, estimates
from ..whiteboards import whiteboard
from .attempt import Attempt

if TYPE_CHECKING:
    from .widget import Quiz


@translates_errors
def quiz(
    search: Search,
    start: Node = None,
    goal: Node = None,
    words: Words = "da",
    language: str | None = None,
    *,
    graph: AnyGraph | None = None,
    label: Callable[[Node], object] | None = None,
) -> "Quiz":
    """Return a widget in which the learner performs a search by hand, and each pick is judged.

    It follows the built-in search's variant of the algorithm, which it states. In a tie, any of the tied
    nodes is right.

    Args:
        search: bfs, dfs, greedy, astar, dijkstra, or ``partial(astar, heuristic=h)``.
        start: The node to begin at. With no start, goal or graph, the quiz makes a whiteboard graph,
            and a new one at each restart.
        goal: The node to reach.
        words: "da", "en" or a WordGraph. ``graph`` overrules it.
        language: "da" or "en". By default that of the words, or else English.
        graph: Any graph that is small enough to draw.
        label: A function that gives the text to show for a node. It may have several lines.

    Example:
        >>> game = quiz(bfs, "S", "G", graph=Graph({"S": ["A", "B"], "G": ["A"]}))
        >>> game.choose("S"), game.choose("G"), game.mistakes
        (True, False, 1)
    """
    from .widget import Quiz  # only a quiz pays for importing Jupyter

    algorithm = algorithm_for(search, "quiz", [each for each in ALGORITHMS.values() if each.quiz_columns])
    begin = partial(_begin, search, algorithm, words, language_for(language, words, graph), label)

    def on_new_whiteboard() -> Attempt:
        return begin(*whiteboard(words=words, costs=algorithm.needs_costs))

    if graph is None and start is None and goal is None:
        return Quiz(on_new_whiteboard(), on_new_whiteboard)
    if start is None or goal is None:
        raise WeaverError(phrase("quiz.error.ends"))
    return Quiz(begin(graph, start, goal), None)


def _begin(
    search: Search,
    algorithm: Algorithm,
    words: Words,
    language: str,
    label: object,
    graph: AnyGraph | None,
    start: Node,
    goal: Node,
) -> Attempt:
    problem, start, goal = question(words, start, goal, graph, label)
    problem = as_seen_by(search, problem)
    drawing = draw(problem, start, goal, language, show_h=algorithm.uses_h)
    h = estimates(problem, drawing.nodes, goal) if algorithm.uses_h else {}
    return Attempt(algorithm, problem, start, goal, language, drawing, h)
