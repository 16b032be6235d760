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
    is_trial: bool = False  # a run with no student's code, to see whether the notebook itself works
    reports: list[Report] = field(default_factory=list)
    errors: list[tuple[Statement, BaseException]] = field(default_factory=list)
    _is_in_test: bool = False  # a check in any other statement is no part of the mark
    _others: list[object] = field(default_factory=list)  # the other exercises' functions

    def run(self, shell: Shell, functions: Mapping[str, object]) -> None:
        exercise = self.exercises.by_name[self.name]
        with shell.new_namespace() as names, self._collecting_reports():
            for statement in exercise.program:
                names.update(functions)
                if statement.is_definition and not statement.sets.isdisjoint(functions):
                    continue
                self._is_in_test = statement in exercise.tests
                self._others = self._other_functions(names)
                self.on_step()
                error = shell.run(statement)
                # ``.require()`` and ``assert`` raise what a failed report already says.
                repeats_report = isinstance(error, AssertionError) and not all(self.reports)
                if error and not repeats_report:
                    self.errors.append((statement, error))

    def _other_functions(self, names: Mapping[str, object]) -> list[object]:
        others = (names[name] for name in self.exercises.by_name if name in names)
        return [function for function in others if function is not names.get(self.name)]

    @contextmanager
    def _collecting_reports(self) -> Iterator[None]:
        for name, check in _REAL_CHECKS.items():
            setattr(search, name, update_wrapper(partial(self._check, check), check))
        try:
            yield
        finally:
            vars(search).update(_REAL_CHECKS)

    def _check(self, check: Callable[..., Report], /, *arguments: Any, **options: Any) -> Report:
        if not self._is_in_test:
            return check(*arguments, **options)
        call = inspect.signature(check).bind(*arguments, **options)
        if any(call.args[0] is other for other in self._others):  # one statement may test several exercises
            return _SKIPPED
        self.language = call.arguments["language"] = self.language or call.arguments.get("language")
        self.on_step()
        self.reports.append(check(*call.args, **call.kwargs))
        # In a trial every check fails, which would skip the second in ``check(…) and check(…)``.
        return _SKIPPED if self.is_trial else self.reports[-1]
