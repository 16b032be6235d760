"""Running a hand-in's statements, and remembering each version of the functions that are to be marked.

A later cell may rebind a function's name, or a name that it uses, as ``list = [1, 2]`` does. The function
worked when the student checked it, so the global names are saved before each such change, as a ``Version``.
"""

import ast
import builtins
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import ModuleType
from typing import Any, NamedTuple

from ... import search
from ..running.source import is_ours
from .exercises import CHECKS, DISPLAYS
from .statements import EVERY_NAME, Statement, reachable

_CHECKS = [getattr(search, name) for name in CHECKS]
_DISPLAYS = [getattr(search, name) for name in DISPLAYS]
_UNSET = object()


class Failure(NamedTuple):
    statement: Statement
    cause: str


@dataclass
class Version:
    """The student's global names at the last point before a function, or a name that it uses, was rebound."""

    names: dict[str, Any]
    used: list[str]  # the function's name, and the names that it depends on
    definitions: dict[str, Statement]
    failures: dict[str, Failure]
    is_tested: bool = False


class StudentRun:
    def __init__(self, names: dict[str, Any], exercises: dict[str, list[str]]) -> None:
        """``exercises`` maps each exercise to the blanks that its tests use. ``names`` is the globals."""
        self._exercises = exercises
        self.names = names
        self.versions: dict[str, list[Version]] = {name: [] for name in exercises}
        self.definitions: dict[str, Statement] = {}  # the statement that last set each name
        self.failures: dict[str, Failure] = {}  # for the names that a statement failed to set or change
        self._uses: dict[str, set[str]] = {}  # the names that each name's value was made from

    def note(self, statement: Statement, cause: str | None) -> None:
        """Take in a statement that has been run. ``cause`` is why it failed, if it did."""
        if cause:
            called = (self.definitions[name] for name in statement.uses if name in self.definitions)
            affected = statement.sets.union(statement.changes, *(each.sets_when_called for each in called))
            self.failures |= dict.fromkeys(affected, Failure(statement, cause))
        else:
            for name in statement.sets - statement.uses - {EVERY_NAME}:
                self._uses.pop(name, None)
            for name in statement.sets - {EVERY_NAME}:
                self.failures.pop(name, None)
                self.definitions[name] = statement
        for name in statement.sets | statement.changes:
            self._uses.setdefault(name, set()).update(statement.uses)
        for name in self.versions:
            if self.has_function(name):
                self._keep_version(name)

    def has_function(self, name: str) -> bool:
        """Tell whether the student has written it. ``my_bfs = bfs`` would pass, so it does not count."""
        return callable(self.names.get(name)) and not is_ours(self.names[name])

    def checked_by(self, statement: Statement) -> list[str]:
        """Return the exercises that the student checks in a statement."""
        nodes = ast.walk(statement.node) if statement.node and not statement.is_definition else ()
        if not any(self._calls(node, _CHECKS) for node in nodes):
            return []
        return [name for name in self.versions if name in statement.uses and self.has_function(name)]

    def only_displays(self, statement: Statement) -> bool:
        """Tell whether a statement just shows a report or a picture of Weaver's, which nobody would see."""
        if not isinstance(statement.node, ast.Expr) or statement.sets:
            return False
        value = statement.node.value
        parts = value.values if isinstance(value, ast.BoolOp) else [value]
        return all(self._calls(part, _DISPLAYS) for part in parts)

    @contextmanager
    def restored(self, version: Version) -> Iterator[None]:
        now = dict(self.names)
        self._replace_names(version.names)
        try:
            yield
        finally:
            self._replace_names(now)

    def _replace_names(self, names: dict[str, Any]) -> None:
        self.names.clear()  # in place, since it is the functions' globals
        self.names.update(names)

    def _keep_version(self, name: str) -> None:
        used = reachable([name, *self._exercises[name]], lambda each: self._uses.get(each, ()))
        version = Version(dict(self.names), used, dict(self.definitions), dict(self.failures))
        versions = self.versions[name]
        if versions:
            before = versions[-1].names
            changed = [each for each in used if before.get(each, _UNSET) is not self.names.get(each, _UNSET)]
            is_rebound = any(each in before or hasattr(builtins, each) for each in changed)
            if not is_rebound:  # at most a helper was added, so this replaces the last version
                version.is_tested = versions.pop().is_tested and not changed
        versions.append(version)

    def _calls(self, node: ast.AST, functions: list[object]) -> bool:
        """Compare values and not names, since a student may have a ``compare`` of their own."""
        return isinstance(node, ast.Call) and any(self._value(node.func) is each for each in functions)

    def _value(self, node: ast.expr) -> object:
        match node:
            case ast.Name(id=name):
                return self.names.get(name)
            case ast.Attribute(value=owner, attr=name) if isinstance(
                module := self._value(owner), ModuleType
            ):
                return vars(module).get(name)
        return None
