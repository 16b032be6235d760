"""One learner's way through a search. A pick returns a new attempt."""

from dataclasses import dataclass, replace

from ...errors import WeaverError
from ...texts import Phrase
from ..arguments import Search
from ..checks.rule import Rule, next_nodes, objection, rule_for
from ..graphs.drawing import Drawing
from ..graphs.nodes import AnyGraph, Node
from ..graphs.whole import draw, guesses


@dataclass(frozen=True)
class Attempt:
    rule: Rule
    start: Node
    goal: Node
    language: str
    drawing: Drawing
    taken: tuple[Node, ...] = ()
    mistakes: int = 0
    refused: tuple[Node, Phrase] | None = None  # the latest pick, if it was wrong, and why

    @property
    def done(self) -> bool:
        """Whether the goal is taken, or nothing is left to take."""
        return self.goal in self.taken or not next_nodes(self.rule, self.start, self.goal, self.taken)

    def pick(self, node: Node) -> "Attempt":
        if self.done:
            return self
        if reason := objection(self.rule, self.start, self.goal, self.taken, node):
            return replace(self, mistakes=self.mistakes + 1, refused=(node, reason))
        return replace(self, taken=(*self.taken, node), refused=None)

    def again(self) -> "Attempt":
        return replace(self, taken=(), mistakes=0, refused=None)


def begin(search: Search, graph: AnyGraph, start: Node, goal: Node, language: str) -> Attempt:
    rule = rule_for(search, graph, taker="quiz")
    if rule.algorithm == "bidirectional_bfs":
        raise WeaverError(
            "A quiz goes from the start until the goal is taken, which bidirectional_bfs does not. "
            "Use bfs, dfs, greedy, astar or dijkstra."
        )
    h = guesses(graph, start, goal, rule.heuristic) if rule.heuristic else {}
    return Attempt(rule, start, goal, language, draw(graph, start, goal, language, h))
