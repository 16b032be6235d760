"""The call of ``trace`` that shows a fault, in the names that the student's notebook has for things."""

from collections.abc import Mapping
from functools import partial
from traceback import walk_stack
from typing import Any, NamedTuple

from ...words.graph import WordGraph
from ...words.lists import is_bundled, list_name
from ..graphs.graph import Graph
from ..graphs.nodes import Node
from ..graphs.problem import UNCOMMON_COST, Problem
from ..running.faults import safe_text
from .cases import Case
from .judging import Judge
from .report import Replay


class Caller(NamedTuple):
    """What is known about the call of the check."""

    variables: Mapping[str, object]
    keyword: str  # "words" or "graph": how the graph was given
    language: str


def callers_variables() -> Mapping[str, object]:
    """Return the global variables of the nearest code on the stack that is not Weaver's own."""
    package = __name__.partition(".")[0]
    scopes = (frame.f_globals for frame, _ in walk_stack(None))
    return next((each for each in scopes if str(each.get("__name__")).partition(".")[0] != package), {})


def replay_for(judge: Judge, case: Case, caller: Caller, step: int | None, nodes: list[Node]) -> Replay:
    """Return a replay that opens at a step, if there is one to open at, with these nodes in view."""
    problem, cost = case.problem, judge.requirements.cost
    options: dict[str, Any] = {"graph": problem.graph}
    imports: dict[str, object] = {}
    if case.kind == "costs":
        code = [f"graph={_graph_code(problem, case.goal, judge.graphs[problem].heuristic_was_read)}"]
        imports["from weaver_widget.search import Graph"] = Graph
    elif problem.is_word_list and is_bundled(problem.graph):
        code = [f"words={list_name(problem.graph)!r}"]
    else:
        code = [f"{caller.keyword}={_variable(problem.graph, 'graph', caller.variables) or '...'}"]

    if case.kind != "costs" and cost is not None:
        options["cost"] = cost
        code.append(f"cost={_expression(cost, 'cost', caller.variables)}")
    elif costs_by_commonness(judge, problem) and judge.graphs[problem].cost_was_read:
        options["cost"] = partial(problem.cost, None)
        words = _variable(problem.graph, "graph", caller.variables)
        if words is None and is_bundled(problem.graph):
            words = f"WordGraph.load({list_name(problem.graph)!r}, {case.word_length})"
            imports["from weaver_widget import WordGraph"] = WordGraph
        code.append(f"cost=lambda word: 1 if word in {words or 'graph'}.common else {UNCOMMON_COST}")

    plain = {"language": caller.language} | ({"step": step, "highlight": nodes} if step else {})
    code += [f"{name}={value!r}" for name, value in plain.items()]
    search = _expression(judge.search, "search", caller.variables)
    missing = [line for line, value in imports.items() if caller.variables.get(line.split()[-1]) is not value]
    call = f"trace({search}, {case.start!r}, {case.goal!r}, {', '.join(code)})"
    return Replay(judge.search, case.start, case.goal, options | plain, "\n".join([*missing, call]))


def costs_by_commonness(judge: Judge, problem: Problem) -> bool:
    """Tell whether the costs are those that ``like=dijkstra`` gives a plain word list."""
    return judge.requirements.cost is None and problem.is_word_list and isinstance(problem.cost, partial)


def _graph_code(problem: Problem, goal: Node, with_heuristic: bool) -> str:
    """Write a small graph out in full. An edge that goes both ways is written once."""
    graph, nodes = problem.graph, list(problem.graph)
    directed = problem.one_way_edge() is not None
    edges = {
        a: {b: graph.cost(a, b) for b in graph.neighbors(a) if directed or nodes.index(a) < nodes.index(b)}
        for a in nodes
    }
    arguments = [repr({a: row for a, row in edges.items() if row}), *["directed=True"] * directed]
    if with_heuristic and problem.has_heuristic:
        arguments.append(f"heuristic={ {node: graph.heuristic(node, goal) for node in nodes}!r}")
    return f"Graph({', '.join(arguments)})"


def _variable(value: object, usual: str, variables: Mapping[str, object]) -> str | None:
    names = [name for name, each in variables.items() if each is value and not name.startswith("_")]
    return usual if usual in names else next(iter(names), None)


def _expression(value: object, otherwise: str, variables: Mapping[str, object]) -> str:
    if value is None or type(value) in (str, int, float, bool):
        return safe_text(value, repr)
    own = str(getattr(value, "__name__", ""))
    if name := _variable(value, own, variables):
        return name
    if isinstance(value, partial) and not value.args:
        options = (f", {key}={_expression(each, key, variables)}" for key, each in value.keywords.items())
        return f"partial({_expression(value.func, otherwise, variables)}{''.join(options)})"
    return own if own.isidentifier() else otherwise
