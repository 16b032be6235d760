"""``weaver mark``."""

import argparse
import os
import signal
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import current_thread, main_thread

from ..errors import WeaverError, translated
from ..search.marking import assignments, feedback, handins, sheets
from ..search.marking.marks import Marks
from ..search.marking.saving import IsOurs, holds_something_else, save
from ..search.marking.supervisor import Supervisor
from ..texts import LANGUAGES, Phrase, phrase, say
from ..words.spelling import excerpt
from .parser import Parser


def mark(arguments: Sequence[str]) -> int:
    options = _options(arguments)
    try:
        with (
            _signals_interrupt(),
            TemporaryDirectory(prefix="weaver-zip-", ignore_cleanup_errors=True) as scratch,
        ):
            _mark(options, Path(scratch))
    except KeyboardInterrupt:
        raise WeaverError(say(options.language or "en", "marking.interrupted")) from None
    except OSError as error:  # such as a full disk where the hand-ins are run
        raise WeaverError(say(options.language or "en", "marking.system_error", error=error)) from None
    except WeaverError as error:
        raise translated(error, options.language or "en") from None
    return 0


def _options(arguments: Sequence[str]) -> argparse.Namespace:
    parser = Parser(
        prog="weaver mark",
        description="Mark the notebooks and .py files in a folder or a zip file.",
        epilog="This runs the students' code with your rights. It is no sandbox.",
    )
    add = parser.add_argument
    add("folder", type=_path, metavar="FOLDER", help="the hand-ins: a folder or a zip file")
    what = parser.add_mutually_exclusive_group(required=True).add_argument
    what("--assignment", type=_path, metavar="NOTEBOOK", help="the notebook that you handed out")
    what("--lesson", type=int, metavar="N", help="mark the exercises of this lesson")
    what("--check", action="extend", nargs="+", metavar="FUNCTION=ALGORITHM", help="such as my_search=astar")
    add("--feedback", type=_path, metavar="DIR", help="write grades.csv and a page for each student here")
    add("--out", type=_path, default="marks.csv", metavar="FILE.csv", help="default: marks.csv")
    add("--seconds", type=float, default=30, metavar="N", help="for each statement and check (default: 30)")
    add("--language", choices=LANGUAGES, help="of the messages (default: your notebook's, or en)")
    options = parser.parse_args(arguments)
    if not options.seconds > 0:
        parser.error("--seconds takes a number above 0")
    if options.out.suffix.lower() != ".csv":
        parser.error("--out takes a file name that ends in .csv")
    return options


def _path(text: str) -> Path:
    return Path(text).expanduser()


def _mark(options: argparse.Namespace, scratch: Path) -> None:
    assignment = _assignment(options)
    supervisor = Supervisor(assignment, options.seconds, with_replays=options.feedback is not None)
    if options.assignment:
        options.language = supervisor.try_assignment(options.language)
    language = options.language or "en"
    found = handins.find(options.folder, scratch, _not_hand_ins(options))
    _show_left_out(found, language)
    if not any(student.hand_ins for student in found.students):
        raise WeaverError(phrase("marking.no_hand_ins", folder=options.folder))
    _prepare_output(options.out, options.feedback)

    by_file = _mark_class(supervisor, found.students, language)
    results = {
        student.name: feedback.best_results(student, by_file, assignment.exercises, language)
        for student in found.students
    }
    by_student = {name: {each: result.mark for each, result in own.items()} for name, own in results.items()}
    _show(f"\n{sheets.summary(by_student, language)}\n")
    written = _save(options.out, sheets.marks_sheet(by_file, language), sheets.is_marks_sheet, language)
    _show(say(language, "marking.written", file=written))
    if options.feedback:
        grades = sheets.grades_sheet(by_student, assignment.exercises, language)
        written = _save(options.feedback / "grades.csv", grades, sheets.is_grades_sheet, language)
        names = feedback.page_names(results)
        for student in found.students:
            page = feedback.page(student, results[student.name], language)
            _save(options.feedback / names[student.name], page, feedback.is_page, language)
        _show(say(language, "marking.feedback_written", file=written, folder=options.feedback))


def _assignment(options: argparse.Namespace) -> assignments.Assignment:
    if options.assignment:
        return assignments.from_notebook(options.assignment)
    if options.check:
        return assignments.from_checks(options.check)
    return assignments.from_lesson(options.lesson, options.language or "en")


def _not_hand_ins(options: argparse.Namespace) -> dict[Path, Phrase]:
    """The teacher's own files may lie among the students'."""
    paths = filter(None, [options.assignment, options.out, options.feedback])
    return dict.fromkeys(paths, phrase("marking.left_out.yours"))


def _prepare_output(out: Path, folder: Path | None) -> None:
    """Refuse now what is sure to fail, and not after minutes of marking."""
    if holds_something_else(out, sheets.is_marks_sheet):
        raise WeaverError(phrase("marking.output.not_marks", file=out))
    if folder:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
    for place, option in (folder, "--feedback"), (out.parent, "--out"):
        if place and not (place.is_dir() and os.access(place, os.W_OK)):
            raise WeaverError(phrase("marking.output.no_folder", folder=place, option=option))


def _mark_class(supervisor: Supervisor, students: list[handins.Student], language: str) -> Marks:
    assignment = supervisor.assignment
    names = [str(file.name) for student in students for file in student.hand_ins]
    _show(
        say(language, "marking.exercises", n=len(assignment.exercises), names=", ".join(assignment.exercises))
    )
    if assignment.examples:
        _show(
            say(
                language, "marking.examples", n=len(assignment.examples), names=", ".join(assignment.examples)
            )
        )
    _show(say(language, "marking.begins", n=len(names)))
    by_file = {}
    with closing(supervisor.mark_all(students, language)) as marked:
        for done, (file, marks) in enumerate(marked, 1):
            by_file[str(file.name)] = marks
            passed = sum(each.status == "passed" for each in marks.values())
            result = say(language, "marking.progress", passed=passed, n=len(marks))
            _show(f"[{done}/{len(names)}] {excerpt(str(file.name), 120)}: {result}")
    return {name: by_file[name] for name in names}


def _show_left_out(found: handins.Found, language: str) -> None:
    by_reason = defaultdict(list)
    for name, reason in found.left_out:
        by_reason[reason(language)].append(excerpt(str(name), 300))
    for text, names in by_reason.items():
        _show("\n    ".join([say(language, "marking.left_out.heading", reason=text), *names]))


def _save(path: Path, content: bytes, is_ours: IsOurs, language: str) -> Path:
    written = save(path, content, is_ours)
    if written != path:
        _show(say(language, "marking.output.renamed", file=path, other=written))
    return written


def _show(text: str) -> None:
    """Print, if anyone is still reading: a closed pipe must not cost the marks."""
    try:
        print(text, flush=True)
    except OSError:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())  # or Python fails again as it exits


@contextmanager
def _signals_interrupt() -> Iterator[None]:
    """Treat a request to end as Ctrl+C, so that the workers are ended and the scratch folders removed."""
    wanted = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
    # One that is ignored, as under nohup, stays so.
    changed = [number for number in wanted if signal.getsignal(number) is signal.SIG_DFL]
    if current_thread() is not main_thread():  # which alone may handle signals
        changed = []
    for number in changed:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in changed:
            signal.signal(number, signal.SIG_DFL)
