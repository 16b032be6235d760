"""Finding the exercises in a teacher's notebook, and the statements that test each of them.

An exercise is a function with a blank that a check is about. Its program is the notebook down to its last
check, less the examples and the other exercises' checks. Nothing is run here.
"""

import ast
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ... import search
from .cells import Cells
from .statements import Statement, reachable, statements_of

CHECKS = ("check_search", "check_answers", "check_heuristic")
# Weaver's functions that change nothing: their result is all that they give.
DISPLAYS = (*CHECKS, "trace", "compare", "quiz", "draw_ladders", "draw_neighborhood")


class Exercise(NamedTuple):
    name: str
    program: list[Statement]
    set_up: set[Statement]  # the part of the program that must work while the blanks are still there
    tests: set[Statement]  # the part that calls the checks


class Exercises(NamedTuple):
    by_name: dict[str, Exercise]
    blanks: set[str]  # every name that the student fills in, the helpers without a check too
    examples: list[str]  # functions that are checked, but have no blank

    def used_by(self, name: str) -> list[str]:
        """Return the blanks that an exercise's tests use, such as a heuristic that a search is given."""
        program = self.by_name[name].program
        return sorted(
            self.blanks & {used for each in program if not each.sets & self.blanks for used in each.uses}
        )


class _Context:
    """What the names stand for at one point of the notebook."""

    def __init__(self) -> None:
        self.makers: dict[str, list[Statement]] = {}  # the statements that gave each name its value
        self.checks = set(CHECKS)  # and the teacher's own names for them

    def note(self, statement: Statement) -> None:
        for name in statement.sets | statement.changes:
            earlier = self.makers.get(name, []) if name in statement.uses | statement.changes else []
            self.makers[name] = [*earlier, statement]
        if isinstance(statement.node, ast.ImportFrom):
            self.checks |= {
                each.asname for each in statement.node.names if each.asname and each.name in CHECKS
            }
        elif not self.check_calls(statement) and self.checks.intersection(_words(statement)):
            self.checks |= statement.sets

    def check_calls(self, statement: Statement) -> list[ast.Call]:
        nodes = ast.walk(statement.node) if statement.node and not statement.is_definition else ()
        return [node for node in nodes if isinstance(node, ast.Call) and _last_name(node.func) in self.checks]

    def makers_of(self, names: Iterable[str]) -> list[Statement]:
        return [statement for name in names for statement in self.makers.get(name, ())]

    def behind(self, names: Iterable[str], blanks: set[str]) -> list[str]:
        """Return the names and all that their values were made from. A blank will be replaced whole."""
        return reachable(
            names, lambda name: (used for each in self.makers_of({name} - blanks) for used in each.uses)
        )

    def blanks_behind(self, names: Iterable[str], blanks: set[str]) -> list[str]:
        return [name for name in self.behind(names, blanks) if name in blanks]


def exercises_of(cells: Cells) -> Exercises:
    statements = statements_of(cells)
    checked = list(_checked_names(statements))
    defined = {name: each for each in statements if each.is_definition for name in each.sets}
    known = set(search.__all__).union(*(each.sets for each in statements))
    blanks = {name for name, each in defined.items() if _has_blank(each.node)} | (set(checked) - known)
    if not (found := _exercises(statements, blanks)):  # so it is the teacher's solved copy
        blanks = defined.keys() & checked
        found = _exercises(statements, blanks)
    return Exercises(
        found, blanks, list(dict.fromkeys(name for name in checked if name in defined.keys() - blanks))
    )


def _checked_names(statements: list[Statement]) -> Iterator[str]:
    context = _Context()
    for statement in statements:
        for call in context.check_calls(statement):
            if isinstance(function := _first_argument(call), ast.Name) and function.id in statement.uses:
                yield function.id
        context.note(statement)


def _exercises(statements: list[Statement], blanks: set[str]) -> dict[str, Exercise]:
    context, set_up, examples = _Context(), set[Statement](), set[Statement]()
    tests: dict[str, set[Statement]] = {}
    needed: dict[str, set[Statement]] = {}
    for statement in statements:
        behind = context.behind(sorted(statement.uses), blanks)
        makers = context.makers_of(behind)
        for name in _subjects(statement, context, blanks):
            tests.setdefault(name, set()).add(statement)
            needed.setdefault(name, set()).update(set_up, makers, [statement])
        # What shows a search or runs a student's function is run only if a test needs what it sets.
        if (
            blanks.intersection([*behind, *statement.sets])
            or _displays(statement)
            or examples.intersection(makers)
        ):
            examples.add(statement)
        else:
            set_up.add(statement)
        context.note(statement)
    return {
        name: Exercise(name, [each for each in statements if each in needed[name]], set_up, tests[name])
        for name in tests
    }


def _subjects(statement: Statement, context: _Context, blanks: set[str]) -> Iterator[str]:
    """Yield the exercises that a statement's checks are about."""
    for call in context.check_calls(statement):
        checked = [name for name in _names_in(_first_argument(call)) if name not in statement.sets]
        if own := context.blanks_behind(checked, blanks):
            yield own[0]  # partial(my_astar, heuristic=my_h) is a test of my_astar
        else:  # a loop over functions, or a built-in search on a graph with a student's heuristic
            yield from context.blanks_behind(_names_in(statement.node), blanks)


def _displays(statement: Statement) -> bool:
    return not set(DISPLAYS).isdisjoint(_words(statement))


def _words(statement: Statement) -> set[str]:
    """Return the names that a statement reads, with ``trace`` for ``search.trace`` too."""
    nodes = ast.walk(statement.node) if statement.node else ()
    return {*statement.uses, *(node.attr for node in nodes if isinstance(node, ast.Attribute))}


def _names_in(node: ast.AST | None) -> list[str]:
    names = [each for each in ast.walk(node) if isinstance(each, ast.Name)] if node else []
    return [each.id for each in sorted(names, key=lambda each: (each.lineno, each.col_offset))]


def _last_name(node: ast.expr) -> str:
    return ast.unparse(node).rpartition(".")[2]


def _first_argument(call: ast.Call) -> ast.expr | None:
    by_name = (each.value for each in call.keywords if each.arg in ("search", "function", "heuristic"))
    return next(iter(call.args), None) or next(by_name, None)


def _has_blank(node: ast.AST | None) -> bool:
    """Tell whether code is left for the student to write. A skeleton need not even be valid Python."""
    match node:
        case None:
            return True
        case ast.Constant(value=value):
            return value is ...
        case ast.Subscript():  # as in tuple[str, ...]
            return _has_blank(node.value) or (isinstance(node.slice, ast.Constant) and _has_blank(node.slice))
        case ast.Raise():
            return "NotImplementedError" in _names_in(node)
        case ast.FunctionDef() if node.col_offset == 0 and all(map(_is_placeholder, node.body)):
            return True
    return any(map(_has_blank, ast.iter_child_nodes(node)))


def _is_placeholder(node: ast.stmt) -> bool:
    match node:
        case ast.Pass() | ast.Expr(value=ast.Constant()):
            return True
        case ast.Return(value=None | ast.Constant() | ast.List(elts=[])):
            return True
    return False
