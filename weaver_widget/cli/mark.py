"""``weaver mark``."""

import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from threading import Event

import psutil

from ..errors import WeaverError
from ..search.marking import assignments, handins
from ..search.marking.marks import Marks, summary, write_sheet
from ..search.marking.supervisor import MEGABYTES, mark_hand_in
from ..texts import LANGUAGES, say
from ..words.spelling import excerpt
from .parser import Parser


def mark(arguments: Sequence[str]) -> int:
    parser = Parser(
        prog="weaver mark",
        description="Mark the notebooks and .py files in a folder and those below it.",
        epilog="This runs the students' code with your rights. It is no sandbox.",
    )
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--lesson", type=int, metavar="N", help="mark the exercises of this lesson")
    what.add_argument(
        "--check", action="extend", nargs="+", metavar="FUNCTION=ALGORITHM", help="such as my_search=astar"
    )
    parser.add_argument(
        "--out", type=Path, default=Path("marks.csv"), metavar="FILE.csv", help="default: marks.csv"
    )
    parser.add_argument(
        "--seconds",
        type=float,
        default=30,
        metavar="N",
        help="for each statement and each check (default: 30)",
    )
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of the messages (default: en)")
    options = parser.parse_args(arguments)
    folder, out, language = options.folder.expanduser(), options.out.expanduser(), options.language
    if not options.seconds > 0:
        parser.error("--seconds takes a number above 0")
    if out.suffix.lower() != ".csv":
        parser.error("--out takes a file name that ends in .csv")
    assignment = (
        assignments.of_checks(options.check, language)
        if options.check
        else assignments.of_lesson(options.lesson, language)
    )
    if not folder.is_dir():
        raise WeaverError(f"{folder} is not a folder. If it is a zip file, unpack it first.")
    files, others = handins.find(folder)
    if not files:
        raise WeaverError(f"There are no notebooks or .py files in {folder}. Unpack any zip files first.")
    if not os.access(out if out.exists() else out.parent, os.W_OK) or out.is_dir():
        raise WeaverError(f"Cannot write {out}. Choose another file with --out.")

    print(say(language, "marking.begins", n=len(files)), flush=True)
    marks = _mark_all(
        {path.relative_to(folder).as_posix(): path for path in files}, assignment, options.seconds
    )
    print(f"\n{summary(marks, language)}\n")
    if others := [path for path in others if path.resolve() != out.resolve()]:
        names = ", ".join(
            excerpt(path.relative_to(folder).as_posix(), 80) for path in others[:10]
        ) + ", …" * (len(others) > 10)
        print(say(language, "marking.others", n=len(others), names=names))
    try:
        write_sheet(out, marks, language)
    except OSError as error:
        raise WeaverError(f"Cannot write {out}: {error.strerror}. Is it open in Excel?") from None
    print(say(language, "marking.written", file=out))
    return 0


def _mark_all(files: dict[str, Path], assignment: assignments.Assignment, seconds: float) -> Marks:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    room = psutil.virtual_memory().available // (MEGABYTES * 10**6)
    cancelled, marks = Event(), {}
    with ThreadPoolExecutor(max(1, min(cores, room))) as pool:
        names = {
            pool.submit(mark_hand_in, path, assignment, seconds, cancelled): name
            for name, path in files.items()
        }
        try:
            for done, future in enumerate(as_completed(names), 1):
                name = names[future]
                marks[name] = future.result()
                passed = sum(mark.status == "passed" for mark in marks[name].values())
                result = say(assignment.language, "marking.progress", passed=passed, n=len(marks[name]))
                print(f"[{done}/{len(files)}] {excerpt(name, 120)}: {result}", flush=True)
        except KeyboardInterrupt:
            raise WeaverError("Interrupted. No marks were written.") from None
        finally:
            cancelled.set()
    return {name: marks[name] for name in files}
