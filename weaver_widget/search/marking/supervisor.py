"""Marking each hand-in in a process that is stopped when it takes too long or too much memory."""

import os
import sys
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

import psutil

from ...errors import WeaverError, explain
from ...texts import number_text, phrase, say
from .assignments import Assignment
from .handins import File, Student
from .jobs import Job, Log, Progress, open_log
from .marks import Mark
from .processes import ProcessTree
from .reading import read_cells
from .workspace import copy_all_files, copy_teachers_files

MEGABYTES = 1000
_POLL_SECONDS = 0.1
_SECONDS_TO_START = 60  # our own start-up is no part of the student's time
_ENVIRONMENT = {"MPLBACKEND": "agg", "PYTHONUTF8": "1", "PYTHONHASHSEED": "0"}

_CopyFiles = Callable[[Path], Path]  # copies files into an empty folder, and returns the folder to run in


@dataclass(frozen=True)
class Supervisor:
    assignment: Assignment
    seconds: float  # for each statement, and for each check
    with_replays: bool = False
    _cancelled: Event = field(default_factory=Event)

    def try_assignment(self, language: str | None) -> str:
        """Refuse a teacher's notebook that does not work. Return the language to mark it in."""
        assignment = self.assignment
        job = Job(assignment.cells_for([]), None, "", language, False, {})
        progress, cause = self._run_worker(job, partial(copy_teachers_files, assignment))
        for name in assignment.exercises:
            mark = progress.marks.get(name, Mark("failed", cause))
            if mark.status == "failed":
                raise WeaverError(
                    phrase("marking.assignment.broken", file=assignment.notebook, cause=mark.message)
                )
        return language or progress.language or "en"

    def mark_all(
        self, students: list[Student], language: str
    ) -> Generator[tuple[File, dict[str, Mark]], None, None]:
        """Yield each hand-in's marks as they come. Closing the iterator ends every worker."""
        with ThreadPoolExecutor(_worker_count()) as pool:
            try:
                files = {
                    pool.submit(self._mark, student, file, language): file
                    for student in students
                    for file in student.hand_ins
                }
                for future in as_completed(files):
                    yield files[future], future.result()
            finally:
                self._cancelled.set()

    def _mark(self, student: Student, file: File, language: str) -> dict[str, Mark]:
        """Mark one file. If its worker must be stopped, a new one starts over and skips the step at fault."""
        try:
            cells = read_cells(file.path)
        except WeaverError as error:
            unreadable = Mark("failed", explain(error, language), say(language, "marking.file.fault"))
            return dict.fromkeys(self.assignment.exercises, unreadable)
        job = Job(
            self.assignment.cells_for(cells), cells, file.own_name.name, language, self.with_replays, {}
        )
        copy_files = partial(copy_all_files, self.assignment, student, file, cells)
        marks: dict[str, Mark] = {}
        while len(marks) < len(job.tests) and not self._cancelled.is_set():
            progress, cause = self._run_worker(job, copy_files)
            marks |= progress.marks
            stopped = Mark("failed", cause, cause)
            if progress.last_step is None or progress.last_step in job.skipped_steps:  # no step is to blame
                marks = dict.fromkeys(job.tests, stopped) | marks
            else:
                job.skipped_steps.update({progress.last_step: stopped} | progress.tested)
        return {name: marks[name] for name in job.tests if name in marks}

    def _run_worker(self, job: Job, copy_files: _CopyFiles) -> tuple[Progress, str]:
        """Return how far the worker got, and what to say of its last step if that was left unfinished."""
        with (
            TemporaryDirectory(prefix="weaver-mark-", ignore_cleanup_errors=True) as scratch,
            open_log(Path(scratch)) as log,
        ):
            job.save(Path(scratch))
            command = [sys.executable, "-P", "-m", f"{__package__}.worker", scratch, str(os.getpid())]
            homes = {name: str(Path(scratch, name)) for name in ("WEAVER_HOME", "IPYTHONDIR")}
            with ProcessTree(command, copy_files(Path(scratch, "work")), _ENVIRONMENT | homes) as tree:
                reason = self._watch(tree, log)
            progress = log.read()
        language = job.language or "en"
        limits = {"seconds": number_text(self.seconds, language), "megabytes": MEGABYTES}
        return progress, say(language, f"marking.stopped.{reason}", **limits)

    def _watch(self, tree: ProcessTree, log: Log) -> str:
        """Wait until the worker ends or must be stopped, and return the reason.

        Each line in the log begins a new step, and so starts the time limit anew.
        """
        written, limit = 0, float(_SECONDS_TO_START)
        while not self._cancelled.wait(_POLL_SECONDS) and not tree.has_ended:
            tree.measure(_POLL_SECONDS)
            if (size := log.size) > written:
                written, limit = size, tree.seconds + self.seconds
            if tree.seconds > limit:
                return "time"
            if tree.megabytes > MEGABYTES:
                return "memory"
        return "ended"


def _worker_count() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return max(1, min(cores, int(psutil.virtual_memory().available) // (MEGABYTES * 10**6)))
