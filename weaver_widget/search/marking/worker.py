"""Run in a process of its own for each hand-in: the student's statements, and then the teacher's checks.

It writes a line to its log as each step begins and as each exercise is marked. So when it has to be
stopped, the supervisor knows where, and starts it again without that step.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from ...texts import say
from ...words.spelling import BUNDLED_LISTS
from ..catalogue import ALGORITHMS
from ..checks.report import fault_of
from .assignments import Assignment
from .loading import Piece, described, load
from .marks import Mark

OURS = "our own work"  # a step, as are a statement's number and an exercise's name

Note = Callable[[str, Mark | None], None]


class Job(NamedTuple):
    file: str
    pieces: list[Piece]
    assignment: Assignment
    stopped: dict[str, str]  # the steps not to take again, and why


def _mark(
    name: str, assignment: Assignment, teachers: dict[str, Any], names: dict[str, Any], lost: dict[str, str]
) -> Mark:
    language = assignment.language
    if name in lost:
        return Mark(
            "failed",
            say(language, "marking.undefined", name=name, cause=lost[name]),
            lost[name].partition(": ")[0],
        )
    if name not in names:
        return Mark("not_done", say(language, "marking.missing", name=name))
    if any(names[name] is each.search for each in ALGORITHMS.values()):  # which would pass as itself
        return Mark("failed", borrowed := say(language, "checks.gist.borrowed"), borrowed)
    *steps, last = assignment.checks[name].splitlines()
    scope = teachers | {name: names[name]}
    try:
        exec("\n".join(steps), scope)
        report = eval(last, scope)
    except Exception as error:
        return Mark("failed", described(error), type(error).__name__)
    needed = [
        say(language, "marking.undefined", name=other, cause=cause)
        for other, cause in lost.items()
        if f"name '{other}' is not defined" in report.message
    ]
    return Mark(
        report.status,
        "\n".join([report.message, *needed]),
        fault_of(report) if report.status == "failed" else "",
    )


def work(job: Job, note: Note) -> None:
    def begin(step: str) -> str | None:
        note(step, None)
        return job.stopped.get(step)

    path, assignment = Path(job.file), job.assignment
    # A script's own trial run, under `if __name__ == "__main__"`, is not needed.
    module = ModuleType("__main__" if path.suffix.lower() == ".ipynb" else "hand_in")
    sys.modules[module.__name__] = module
    sys.path.append(str(path.parent))
    names = vars(module)
    lost = load(job.pieces, names, begin)
    note(OURS, None)
    # A function may lean on the word list that the student chose in the lesson's first cell.
    words = next((name for name in BUNDLED_LISTS if name == names.get("WORDS")), "da")
    teachers: dict[str, Any] = {"__name__": "teacher"}
    exec(assignment.setup.replace('WORDS = "da"', f'WORDS = "{words}"'), teachers)
    for name in assignment.checks:
        note(name, None)
        note(name, _mark(name, assignment, teachers, names, lost))


def main(job_path: str, log_path: str) -> None:
    file, pieces, assignment, stopped = json.loads(Path(job_path).read_bytes())
    with Path(log_path).open("a", encoding="utf-8") as log:
        work(
            Job(file, pieces, Assignment(*assignment), stopped),
            lambda *entry: print(json.dumps(entry), file=log, flush=True),
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
