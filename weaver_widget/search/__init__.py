"""Search in word ladders and any other graph: readable algorithms, and tools to watch and check your own.

A search is a function ``(graph, start, goal)`` that returns a ladder, both ends included, or None.
A heuristic is a function ``(node, goal)`` that returns a number.
"""

from .algorithms import astar, bfs, bidirectional_bfs, dfs, dijkstra, greedy, hamming, iterative_deepening
from .checks.answers import check_answers
from .checks.checking import check_search
from .checks.heuristics import check_heuristic
from .explorer.comparing import compare
from .explorer.pictures import draw_ladders, draw_neighborhood
from .explorer.tracing import trace
from .graphs.graph import Graph
from .graphs.grids import grid
from .quizzes.quiz import quiz
from .whiteboards import whiteboard

__all__ = [
    "Graph",
    "astar",
    "bfs",
    "bidirectional_bfs",
    "check_answers",
    "check_heuristic",
    "check_search",
    "compare",
    "dfs",
    "dijkstra",
    "draw_ladders",
    "draw_neighborhood",
    "greedy",
    "grid",
    "hamming",
    "iterative_deepening",
    "quiz",
    "trace",
    "whiteboard",
]
