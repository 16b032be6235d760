"""What the supervisor and a worker tell each other: a job, and a log with one line for each event.

A step is one statement of the student's, or one run of the teacher's tests for an exercise.
"""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from .cells import Cells
from .marks import Mark


class Job(NamedTuple):
    tests: dict[str, Cells]  # the teacher's code, for each exercise
    hand_in: Cells | None  # with None, the teacher's code is tried by itself
    file: str  # the hand-in's name in the folder that it runs in
    language: str | None
    with_replays: bool
    skipped_steps: dict[
        str, Mark
    ]  # those that an earlier worker tested or was stopped in, and how each ended

    def save(self, folder: Path) -> None:
        (folder / "job.json").write_text(json.dumps(self), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> "Job":
        job = cls(*json.loads((folder / "job.json").read_bytes()))
        return job._replace(skipped_steps={step: Mark(*mark) for step, mark in job.skipped_steps.items()})


class Progress(NamedTuple):
    """How far a worker got."""

    last_step: str | None
    tested: dict[str, Mark]  # by step
    marks: dict[str, Mark]  # by exercise, once each is final
    language: str | None  # that the teacher's checks ask for


class Log:
    def __init__(self, file: TextIO) -> None:
        self._file = file

    @property
    def size(self) -> int:
        return os.fstat(self._file.fileno()).st_size

    def write(self, **event: object) -> None:
        self._file.write(json.dumps(event) + "\n")
        self._file.flush()

    def read(self) -> Progress:
        self._file.seek(0)
        *lines, _ = self._file.read().split("\n")  # the last line is empty, or was cut off
        events = list(map(json.loads, lines))

        def latest(key: str) -> Any:
            return next((event[key] for event in reversed(events) if event.get(key)), None)

        def marks_by(key: str) -> dict[str, Mark]:
            return {event[key]: Mark(*event["mark"]) for event in events if key in event}

        return Progress(latest("step"), marks_by("tested"), marks_by("exercise"), latest("language"))


@contextmanager
def open_log(folder: Path) -> Iterator[Log]:
    """Both sides keep it open, so it outlasts a student's code that tidies the folder."""
    with (folder / "log").open("a+", encoding="utf-8") as file:
        yield Log(file)
