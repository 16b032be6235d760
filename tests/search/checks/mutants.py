"""Every one-token slip in the lessons' model answers, and in a few other styles of search."""

import ast
import io
import linecache
import re
import tokenize
from functools import cache
from pathlib import Path
from typing import NamedTuple

LESSONS = Path(__file__).parents[3] / "notebooks" / "source"

OPERATORS = {
    "==": ["!=", "is", "<", ">"],
    "!=": ["==", "is not"],
    "<": ["<=", ">", ">=", "==", "!="],
    ">": [">=", "<", "<=", "==", "!="],
    ">=": [">", "<", "<="],
    "+": ["-", "*"],
    "-": ["+"],
    "and": ["or"],
    "or": ["and"],
    "not": [""],
    "in": ["not in"],
    "continue": ["break", "pass"],
    "while": ["if"],
    "return": [""],
    "0": ["1"],
    "1": ["0", "2"],
    "None": ["[]"],
    "True": ["False"],
    "popleft": ["pop"],
    "pop": ["popleft"],
    "append": ["appendleft", "extend"],
    "heappush": ["list.append"],
    "heappop": ["list.pop"],
    "min": ["max"],
    "max": ["min"],
    "abs": ["int"],
    "sum": ["any"],
    "cost": ["heuristic"],
    "heuristic": ["cost"],
}

OTHER_STYLES = """
def bfs_with_paths(graph, start, goal):
    todo, seen = deque([[start]]), {start}
    while todo:
        path = todo.popleft()
        if path[-1] == goal:
            return path
        for other in graph.neighbors(path[-1]):
            if other not in seen:
                seen.add(other)
                todo.append(path + [other])

check_search(bfs_with_paths, like=bfs, **OPTIONS)

def astar_with_closed_set(graph, start, goal):
    heap, closed = [(0, 0, [start])], set()
    while heap:
        f, g, path = heappop(heap)
        node = path[-1]
        if node == goal:
            return path
        if node in closed:
            continue
        closed.add(node)
        for other in graph.neighbors(node):
            new = g + graph.cost(node, other)
            heappush(heap, (new + graph.heuristic(other, goal), new, path + [other]))

check_search(astar_with_closed_set, like=astar, **OPTIONS)

def astar_on_roads(graph, start, goal):
    heap, best, parent = [(0, 0, start)], {start: 0}, {start: None}
    while heap:
        f, g, node = heappop(heap)
        if node == goal:
            return ladder_to(goal, parent)
        if g > best[node]:
            continue
        for other in graph.neighbors(node):
            new = g + graph.cost(node, other)
            if new < best.get(other, inf):
                best[other] = new
                parent[other] = node
                heappush(heap, (new + graph.heuristic(other, goal), new, other))

check_search(astar_on_roads, like=astar, graph=roads)

def dijkstra_without_heap(graph, start, goal):
    waiting, best, parent = {start}, {start: 0}, {start: None}
    while waiting:
        node = min(sorted(waiting), key=best.get)
        waiting.remove(node)
        if node == goal:
            return ladder_to(goal, parent)
        for other in graph.neighbors(node):
            new = best[node] + graph.cost(node, other)
            if other not in best or new < best[other]:
                best[other] = new
                parent[other] = node
                waiting.add(other)

check_search(dijkstra_without_heap, like=dijkstra, graph=roads)
"""

OTHER_SETUP = """
from math import inf
from random import Random

chance = Random(1)
towns = {name: (chance.uniform(0, 100), chance.uniform(0, 100)) for name in "ABCDEFGHIJKLMN"}
nearest = {a: sorted(towns, key=lambda b: dist(towns[a], towns[b]))[1:5] for a in towns}
roads = Graph(
    {**nearest, "X": ["Y"]},
    cost=lambda a, b: round(dist(towns[a], towns[b])) + 1 + ord(a) * ord(b) % 40 if a in towns else 1,
    heuristic=lambda a, b: int(dist(towns[a], towns[b])) if a in towns and b in towns else 0,
)
"""


class Exercise(NamedTuple):
    name: str
    setup: str
    source: str  # of the function
    check: str  # statements that end in its report


class Mutant(NamedTuple):
    exercise: Exercise
    line: str  # as it reads after the slip
    source: str

    def __repr__(self):
        return f"{self.exercise.name}: {self.line}"


def _split(cell, setup):
    function, *check = ast.parse(cell).body
    return Exercise(function.name, setup, ast.unparse(function), "\n".join(map(ast.unparse, check)))


@cache
def exercises():
    found = []
    for path in sorted(LESSONS.glob("lesson-*.txt")):
        text = re.sub(r"«(.*?)\|(.*?)»", r"\1", path.read_text(encoding="utf-8"))
        setup = ""
        for kind, cell in re.findall(r"(?ms)^%% (setup|exercise)\n(.*?)(?=^%% |\Z)", text):
            cell = cell.replace("<<", "").replace(">>", "")
            if kind == "exercise":
                found.append(_split(cell, setup))
            setup += f"\n{cell if kind == 'setup' else found[-1].source}\n"
    other = setup + OTHER_SETUP
    found += [_split(f"def {cell}", other) for cell in OTHER_STYLES.split("\ndef ")[1:]]
    return {exercise.name: exercise for exercise in found}


@cache
def _scope(setup):
    exec(setup, scope := {"__name__": "lesson"})
    return scope


def defined(exercise, source):
    """Return the notebook's variables after a cell with this source has run."""
    name = f"<cell {hash(source)}>"
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    exec(compile(source, name, "exec"), scope := dict(_scope(exercise.setup)))
    return scope


def checked(exercise, source):
    """Return the report that the exercise's own check gives."""
    scope = defined(exercise, source)
    *steps, last = exercise.check.splitlines()
    exec("\n".join(steps), scope)
    return eval(last, scope)


def mutants_of(exercise):
    """Replace each operator, method and number by its look-alikes, and each variable by every other one."""
    tree = ast.parse(exercise.source)
    variables = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)} | {
        node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    lines = exercise.source.splitlines()
    for token in tokenize.generate_tokens(io.StringIO(exercise.source).readline):
        (row, first), (_, last), text = token.start, token.end, token.string
        if row == 1 or not text.strip():
            continue
        line = lines[row - 1]
        is_variable = text in variables and line[first - 1] != "."
        for other in sorted(variables - {text}) if is_variable else OPERATORS.get(text, ()):
            changed = line[:first] + other + line[last + (not other) :]
            source = "\n".join([*lines[: row - 1], changed, *lines[row:]])
            try:
                compile(source, "", "exec")
            except SyntaxError:
                continue
            yield Mutant(exercise, changed.strip(), source)
