"""The mark for a function that was tested, or for one that is not there."""

import ast
from collections.abc import Iterator
from difflib import get_close_matches

from ...texts import say
from ..checks.report import Report, fault_of
from ..running.source import has_blanks, is_ours
from .exercises import Exercises
from .marks import Mark, error_text
from .statements import EVERY_NAME
from .student_run import Failure, StudentRun, Version
from .testing import TestRun


def _worst_report(run: TestRun) -> Report | None:
    order = ("failed", "not_done", "passed")
    return min(run.reports, key=lambda report: order.index(report.status), default=None)


def tested_mark(run: TestRun, version: Version, language: str) -> Mark:
    """Every check of the exercise must pass. The message begins with the report that decides."""
    worst = _worst_report(run)
    if worst is not None and not (worst.passed and run.errors):
        messages = dict.fromkeys(report.message for report in [worst, *run.reports])
        mark = Mark(worst.status, "\n\n".join(messages), fault_of(worst))
    elif has_blanks(version.names[run.name]):
        mark = Mark("not_done", say(language, "running.not_done", name=run.name))
    else:
        cause = error_text(run.errors[0][1]) if run.errors else ""
        mark = Mark("failed", say(language, "marking.test_broke", cause=cause), cause.partition(": ")[0])
    if mark.status == "failed":
        mark = mark._replace(message="\n\n".join([mark.message, *_failed_before(version, mark, language)]))
    return with_code(mark, run.name, version)


def trial_mark(run: TestRun, language: str) -> Mark:
    """Return "failed" if the teacher's own code is at fault, and else "not_done"."""
    set_up = run.exercises.by_name[run.name].set_up
    met_a_blank = False  # after which only the set-up can be expected to work
    for statement, error in run.errors:
        met_a_blank |= isinstance(error.__cause__ or error, NotImplementedError)
        if statement in set_up or not met_a_blank:
            place, cause = statement.place(language), error_text(error)
            return Mark("failed", say(language, "marking.statement_failed", place=place, cause=cause))
    if not run.reports and not met_a_blank:
        return Mark("failed", say(language, "marking.assignment.never_checked", name=run.name))
    return Mark("not_done", "")


def with_code(mark: Mark, name: str, version: Version) -> Mark:
    definition = version.definitions.get(name)
    return mark._replace(code=definition.source, line=definition.line) if definition else mark


def untested_mark(name: str, student: StudentRun, exercises: Exercises, language: str) -> Mark:
    """Say why a name does not stand for a function of the student's."""
    if failure := student.failures.get(name):
        message = _about(failure, "marking.undefined", name, language)
        statement = failure.statement
        return Mark("failed", message, failure.cause.partition(": ")[0], statement.source, statement.line)
    if name in student.names and not student.has_function(name):
        key = "marking.borrowed" if is_ours(student.names[name]) else "marking.not_a_function"
        return Mark("failed", say(language, key, name=name), say(language, key, name=name))
    sentences = [say(language, "marking.missing", name=name)]
    if similar := _similar_name(name, student, exercises):
        sentences.append(say(language, "marking.similar", name=name, similar=similar))
    if failure := student.failures.get(EVERY_NAME):
        sentences.append(_about(failure, "marking.import_failed", name, language))
    return Mark("not_done", " ".join(sentences))


def shared_classes(version: Version, run: TestRun) -> dict[str, object]:
    """Return the student's unchanged copies of the teacher's classes, for the tests to use too.

    Otherwise there would be two ``State`` classes, and no answer of the student's would equal the teacher's.
    """
    program = run.exercises.by_name[run.name].program
    teachers = {ast.dump(each.node) for each in program if isinstance(each.node, ast.ClassDef)}
    nodes = {name: version.definitions[name].node for name in version.used if name in version.definitions}
    return {
        name: version.names[name]
        for name, node in nodes.items()
        if node and name in version.names and ast.dump(node) in teachers
    }


def _failed_before(version: Version, mark: Mark, language: str) -> Iterator[str]:
    """Yield a sentence for each failed statement that the function depends on, the earliest first."""
    _, *used = version.used
    needed = {version.failures[name]: name for name in reversed(used) if name in version.failures}
    for failure in sorted(needed, key=lambda each: (each.statement.cell, each.statement.line)):
        yield _about(failure, "marking.depends_on", needed[failure], language)
    if EVERY_NAME in version.failures and "NameError" in mark.message:
        yield _about(version.failures[EVERY_NAME], "marking.import_failed", "", language)


def _about(failure: Failure, key: str, name: str, language: str) -> str:
    return say(language, key, name=name, place=failure.statement.place(language), cause=failure.cause)


def _similar_name(name: str, student: StudentRun, exercises: Exercises) -> str | None:
    own = {
        other.casefold(): other
        for other, statement in student.definitions.items()
        if student.has_function(other) and other not in exercises.blanks and statement.is_definition
    }
    return next((own[match] for match in get_close_matches(name.casefold(), own)), None)
