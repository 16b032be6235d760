"""Finding the exercises in a teacher's notebook, and the statements that test each of them.

A blank is a function that the student is to finish, and an exercise is a blank that a check is called on.
Each exercise gets a program, made of three kinds of the notebook's statements:

- its tests, which call the checks;
- the set-up before them: whatever neither uses a blank nor shows a report or a picture;
- any other statement that sets a name which the tests need, such as a graph with the student's heuristic.

Nothing is run here.
"""

import ast
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ... import search
from .cells import Cells
from .statements import Statement, reachable, statements_of

CHECKS = ("check_search", "check_answers", "check_heuristic")
# Weaver's functions that only make a report or a picture, so a call whose result is unused can be skipped.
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
        teachers_code = [each for each in program if not each.sets & self.blanks]
        return sorted({used for each in teachers_code for used in each.uses} & self.blanks)


class _Context:
    """What the names stand for at one point of the notebook."""

    def __init__(self) -> None:
        self.assignments: dict[str, list[Statement]] = {}  # the statements that gave each name its value
        self.checks = set(CHECKS)  # with the teacher's aliases for them, and functions that call them

    def note(self, statement: Statement) -> None:
        """Move on past a statement."""
        for name in statement.sets | statement.changes:
            keeps_old_value = name in statement.uses | statement.changes
            earlier = self.assignments.get(name, []) if keeps_old_value else []
            self.assignments[name] = [*earlier, statement]
        if isinstance(statement.node, ast.ImportFrom):
            self.checks |= {
                each.asname for each in statement.node.names if each.asname and each.name in CHECKS
            }
        elif not self.check_calls(statement) and self.checks.intersection(_names_read(statement)):
            self.checks |= statement.sets

    def check_calls(self, statement: Statement) -> list[ast.Call]:
        nodes = ast.walk(statement.node) if statement.node and not statement.is_definition else ()
        return [node for node in nodes if isinstance(node, ast.Call) and _last_name(node.func) in self.checks]

    def statements_setting(self, names: Iterable[str]) -> list[Statement]:
        return [statement for name in names for statement in self.assignments.get(name, ())]

    def dependencies(self, names: Iterable[str], blanks: set[str]) -> list[str]:
        """Return the names and all that they depend on. A blank's own body does not count."""
        return reachable(
            names,
            lambda name: (used for each in self.statements_setting({name} - blanks) for used in each.uses),
        )

    def blanks_needed_by(self, names: Iterable[str], blanks: set[str]) -> list[str]:
        return [name for name in self.dependencies(names, blanks) if name in blanks]


def exercises_of(cells: Cells) -> Exercises:
    statements = statements_of(cells)
    checked = list(_checked_names(statements))
    defined = {name: each for each in statements if each.is_definition for name in each.sets}
    known = set(search.__all__).union(*(each.sets for each in statements))
    to_write_from_scratch = set(checked) - known
    blanks = {name for name, each in defined.items() if _has_blank(each.node)} | to_write_from_scratch
    found = _exercises(statements, blanks)
    if not found:  # the teacher's solved copy has no blanks, so each checked function counts as one
        blanks = defined.keys() & checked
        found = _exercises(statements, blanks)
    examples = [name for name in dict.fromkeys(checked) if name in defined and name not in blanks]
    return Exercises(found, blanks, examples)


def _checked_names(statements: list[Statement]) -> Iterator[str]:
    context = _Context()
    for statement in statements:
        for call in context.check_calls(statement):
            if isinstance(function := _first_argument(call), ast.Name) and function.id in statement.uses:
                yield function.id
        context.note(statement)


def _exercises(statements: list[Statement], blanks: set[str]) -> dict[str, Exercise]:
    context = _Context()
    set_up: set[Statement] = set()
    not_set_up: set[Statement] = set()  # these are run only where a test needs a name that they set
    tests: dict[str, set[Statement]] = {}
    needed: dict[str, set[Statement]] = {}
    for statement in statements:
        names = context.dependencies(sorted(statement.uses), blanks)
        earlier = context.statements_setting(names)
        for name in _exercises_tested_by(statement, context, blanks):
            tests.setdefault(name, set()).add(statement)
            needed.setdefault(name, set()).update(set_up, earlier, [statement])
        involves_blank = not blanks.isdisjoint([*names, *statement.sets])
        if involves_blank or _displays(statement) or not_set_up.intersection(earlier):
            not_set_up.add(statement)
        else:
            set_up.add(statement)
        context.note(statement)
    return {
        name: Exercise(name, [each for each in statements if each in needed[name]], set_up, tests[name])
        for name in tests
    }


def _exercises_tested_by(statement: Statement, context: _Context, blanks: set[str]) -> Iterator[str]:
    """Yield the exercises that a statement's checks are about."""
    for call in context.check_calls(statement):
        checked = [name for name in _names_in(_first_argument(call)) if name not in statement.sets]
        if own := context.blanks_needed_by(checked, blanks):
            yield own[0]  # partial(my_astar, heuristic=my_h) is a test of my_astar
        else:  # a loop over functions, or a built-in search on a graph with a student's heuristic
            yield from context.blanks_needed_by(_names_in(statement.node), blanks)


def _displays(statement: Statement) -> bool:
    return not set(DISPLAYS).isdisjoint(_names_read(statement))


def _names_read(statement: Statement) -> set[str]:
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
    """Tell whether a statement is ``pass``, a docstring, or the return of a constant or of ``[]``."""
    match node:
        case ast.Pass() | ast.Expr(value=ast.Constant()):
            return True
        case ast.Return(value=None | ast.Constant() | ast.List(elts=[])):
            return True
    return False
