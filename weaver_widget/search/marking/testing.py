"""Running the teacher's program for one exercise, with a student's functions in place of the blanks.

The program is run afresh each time, so no student's code can have changed the graphs that it is tested on.
"""

import inspect
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial, update_wrapper
from typing import Any

from ... import search
from ..checks.report import Report
from .exercises import CHECKS, Exercises
from .shell import Shell
from .statements import Statement

_REAL_CHECKS = {name: getattr(search, name) for name in CHECKS}
_SKIPPED = Report("passed", "")


@dataclass
class TestRun:
    """One run of an exercise's program, and the reports and errors that came of it."""

    exercises: Exercises
    name: str
    language: str | None  # of the reports; with None, the notebook's calls decide
    on_step: Callable[[], None]  # each statement and each check has its own time limit
    is_trial: bool = False  # with the blanks still in, to see whether the notebook itself works
    reports: list[Report] = field(default_factory=list)
    errors: list[tuple[Statement, BaseException]] = field(default_factory=list)
    _others: list[object] | None = None  # during a test, the other exercises' functions

    def run(self, shell: Shell, functions: Mapping[str, object]) -> None:
        exercise = self.exercises.by_name[self.name]
        with shell.new_namespace() as names, self._checks_watched():
            for statement in exercise.program:
                names.update(functions)
                if statement.is_definition and not statement.sets.isdisjoint(functions):
                    continue
                self._others = self._other_functions(names) if statement in exercise.tests else None
                self.on_step()
                error = shell.run(statement)
                # ``.require()`` and ``assert`` only repeat what a report says.
                if error and not (isinstance(error, AssertionError) and not all(self.reports)):
                    self.errors.append((statement, error))

    def _other_functions(self, names: Mapping[str, object]) -> list[object]:
        others = (names[name] for name in self.exercises.by_name if name in names)
        return [function for function in others if function is not names.get(self.name)]

    @contextmanager
    def _checks_watched(self) -> Iterator[None]:
        for name, check in _REAL_CHECKS.items():
            setattr(search, name, update_wrapper(partial(self._check, check), check))
        try:
            yield
        finally:
            vars(search).update(_REAL_CHECKS)

    def _check(self, check: Callable[..., Report], /, *arguments: Any, **options: Any) -> Report:
        if self._others is None:
            return check(*arguments, **options)
        call = inspect.signature(check).bind(*arguments, **options)
        if any(call.args[0] is other for other in self._others):  # one statement may test several exercises
            return _SKIPPED
        self.language = call.arguments["language"] = self.language or call.arguments.get("language")
        self.on_step()
        self.reports.append(check(*call.args, **call.kwargs))
        return _SKIPPED if self.is_trial else self.reports[-1]  # a trial must get past every ``and``
