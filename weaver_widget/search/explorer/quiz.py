"""Be the search: the learner picks the node to take next, and each pick is judged."""

from functools import partial
from typing import TYPE_CHECKING

from ...errors import WeaverError
from ...words.lists import Words
from ..algorithms import dijkstra
from ..arguments import Search, ends, language_for
from ..graphs.nodes import AnyGraph, Node
from ..whiteboards import whiteboard
from .quiz_state import Attempt, begin

if TYPE_CHECKING:
    from .quiz_widget import Quiz


def quiz(
    search: Search,
    start: Node = None,
    goal: Node = None,
    words: Words = "da",
    language: str | None = None,
    *,
    graph: AnyGraph | None = None,
) -> "Quiz":
    """Return a widget in which the learner performs bfs, dfs, greedy, astar or dijkstra by hand.

    With no graph, start or goal, it cuts a whiteboard graph from ``words``, and a new one at each restart.
    """
    from .quiz_widget import Quiz  # only a quiz pays for importing Jupyter

    if graph is None and start is None and goal is None:
        deal = partial(_deal, search, words, language_for(language, words))
        return Quiz(deal(), deal)
    if start is None or goal is None:
        raise WeaverError("quiz takes a start and a goal, as in quiz(astar, 'S', 'G', graph=graph).")
    question = ends(words, start, goal, graph)
    return Quiz(begin(search, *question, language_for(language, words, graph)), None)


def _deal(search: Search, words: Words, language: str) -> Attempt:
    # With equal costs, Dijkstra's algorithm would be breadth-first search.
    question = whiteboard(words=words, costs=search is dijkstra)
    return begin(search, *question, language)
