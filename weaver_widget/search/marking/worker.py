"""Run in a process of its own for each hand-in: the student's statements, and the teacher's tests.

It writes a line to its log as each step begins. So when it has to be stopped, the supervisor knows where,
and starts it again without that step.
"""

import os
import sys
from contextlib import chdir
from functools import partial
from pathlib import Path

from ...texts import say
from ..checks.report import replay_of
from ..explorer.tracing import trace
from .cells import SCRIPT, Cells, code_of
from .exercises import Exercises, exercises_of
from .jobs import Job, Log, open_log
from .marks import Mark, best, error_text
from .processes import end_with_parent
from .shell import Shell, start_shell
from .statements import Statement, statements_of
from .student_run import StudentRun, Version
from .testing import TestRun
from .verdicts import shared_classes, tested_mark, trial_mark, untested_mark, with_code


class _Marker:
    """Marks one hand-in. A function is tested where the student checks it, and else after the last statement.

    The first test that passes makes the mark final.
    """

    def __init__(self, job: Job, exercises: dict[str, Exercises], shell: Shell, log: Log) -> None:
        self.job, self.exercises, self.shell, self.log = job, exercises, shell, log
        self.language = job.language or "en"
        self.home = Path.cwd()
        self.student = StudentRun(
            shell.user_ns, {name: found.used_by(name) for name, found in exercises.items()}
        )
        self.attempts: dict[str, list[Mark]] = {
            name: [] for name in exercises
        }  # among equals, the first is shown
        self.unmarked = list(exercises)

    def mark(self, hand_in: Cells) -> None:
        if hand_in and hand_in[0][0] == SCRIPT:
            self.student.names["__file__"] = sys.argv[0] = str(self.home / self.job.file)
        self._run_statements(statements_of(hand_in))
        for name in list(self.unmarked):
            self._test_remaining_versions(name)

    def _run_statements(self, statements: list[Statement]) -> None:
        """Run them in order. Where the student checks a function, the teacher's tests are run too."""
        just_tested: set[str] = set()  # several checks in a row need only one test
        for number, statement in enumerate(statements):
            for name in self.student.checked_by(statement):
                if name in self.unmarked and name not in just_tested:
                    mark = self._test(name, self.student.versions[name][-1], f"{name} at statement {number}")
                    self.attempts[name].insert(0, mark)
                    just_tested.add(name)
            if not self.unmarked:
                return
            if not self.student.only_displays(statement):
                self.student.note(statement, self._run(statement, f"statement {number}"))
                just_tested.clear()

    def _run(self, statement: Statement, step: str) -> str | None:
        """Run a statement, and return why it failed, if it did."""
        if step in self.job.skipped_steps:
            return self.job.skipped_steps[step].message
        self.log.write(step=step)
        error = self.shell.run(statement)
        if isinstance(error, SyntaxError) and statement.node is None and error.lineno:
            return say(self.language, "marking.syntax_error", error=error_text(error), line=error.lineno)
        return error_text(error) if error else None

    def _test_remaining_versions(self, name: str) -> None:
        """Test the versions that are left, the latest first, and give the best mark."""
        attempts = self.attempts[name]
        for number, version in reversed(list(enumerate(self.student.versions[name]))):
            if name in self.unmarked and not version.is_tested:
                with self.student.restored(version):
                    attempts.append(self._test(name, version, f"{name} in version {number}"))
        if name in self.unmarked:
            if not attempts or name in self.student.failures:
                attempts.append(untested_mark(name, self.student, self.exercises[name], self.language))
            self._give_mark(name, best(attempts))

    def _give_mark(self, name: str, mark: Mark) -> None:
        self.unmarked.remove(name)
        self.log.write(exercise=name, mark=mark)

    def _test(self, name: str, version: Version, step: str) -> Mark:
        version.is_tested = True
        earlier = self.job.skipped_steps.get(step)
        mark = with_code(earlier, name, version) if earlier else self._run_tests(name, version, step)
        if mark.status == "passed":
            self._give_mark(name, mark)
        return mark

    def _run_tests(self, name: str, version: Version, step: str) -> Mark:
        exercises = self.exercises[name]
        run = TestRun(exercises, name, self.language, partial(self.log.write, step=step))
        functions = {each: version.names[each] for each in exercises.blanks if each in version.names}
        with chdir(self.home):
            run.run(self.shell, shared_classes(version, run) | functions)
        mark = tested_mark(run, version, self.language)
        self.log.write(tested=step, mark=mark)
        if self.job.with_replays and mark.status == "failed":
            self.log.write(step=f"replay of {step}")  # a step of its own: the mark stands if it is stopped
            mark = mark._replace(replay=_replay_page(run, self.home))
            self.log.write(tested=step, mark=mark)
        return mark


def _replay_page(run: TestRun, folder: Path) -> str:
    """Return the saved explorer for the first search that failed; nothing if it was no search."""
    replay = next(filter(None, map(replay_of, run.reports)), None)
    if replay is None:
        return ""
    path = folder / ".replay.html"
    trace(replay.search, replay.start, replay.goal, **replay.options).save(path)
    return path.read_text(encoding="utf-8")


def _try_assignment(job: Job, exercises: dict[str, Exercises], shell: Shell, log: Log) -> None:
    """Run each exercise's program with the blanks still in, to see whether the notebook itself works."""
    for name, found in exercises.items():
        run = TestRun(found, name, job.language, partial(log.write, step=name), is_trial=True)
        run.run(shell, dict.fromkeys(found.blanks, _unwritten))
        log.write(exercise=name, mark=trial_mark(run, job.language or "en"), language=run.language)


def _unwritten(*arguments: object, **options: object) -> object:
    raise NotImplementedError


def main(scratch: str, parent: str) -> None:
    end_with_parent(int(parent))
    job = Job.load(Path(scratch))
    notebooks = {code_of(cells): cells for cells in job.tests.values()}  # one, but for an old lesson 4
    found = {code: exercises_of(cells) for code, cells in notebooks.items()}
    exercises = {name: found[code_of(cells)] for name, cells in job.tests.items()}
    shell = start_shell()
    sys.argv[1:] = []
    sys.path.insert(0, str(Path.cwd()))  # not before our imports, which a student's random.py could break
    with open_log(Path(scratch)) as log:
        if job.hand_in is None:
            _try_assignment(job, exercises, shell, log)
        else:
            _Marker(job, exercises, shell, log).mark(job.hand_in)
    os._exit(0)  # without waiting for a student's threads


if __name__ == "__main__":
    main(*sys.argv[1:])
