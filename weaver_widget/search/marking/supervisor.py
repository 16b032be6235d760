"""Marking one hand-in in a process that is stopped when it takes too long or too much memory."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

import psutil

from ...texts import number_text, say
from . import handins, worker
from .assignments import Assignment
from .loading import described
from .marks import Mark

MEGABYTES = 1000
_LOOK_EVERY_SECONDS = 0.1
_OUR_SECONDS = 60  # our own start-up is no part of the student's time


def mark_hand_in(path: Path, assignment: Assignment, seconds: float, cancelled: Event) -> dict[str, Mark]:
    """Return a mark for each exercise. ``seconds`` is for each statement, and for each check."""
    try:
        pieces = handins.read(path)
    except Exception as error:  # nbformat raises many kinds
        unreadable = say(assignment.language, "marking.unreadable")
        return dict.fromkeys(
            assignment.checks, Mark("failed", f"{unreadable} {described(error)}", unreadable)
        )
    marks: dict[str, Mark] = {}
    stopped: dict[str, str] = {}
    while not cancelled.is_set() and (
        left := {name: check for name, check in assignment.checks.items() if name not in marks}
    ):
        job = worker.Job(str(path.absolute()), pieces, assignment._replace(checks=left), stopped)
        with TemporaryDirectory(prefix="weaver-mark-", ignore_cleanup_errors=True) as scratch:
            entries, cause = _attempt(job, Path(scratch), seconds, cancelled)
        marks |= {name: Mark(*mark) for name, mark in entries if mark}
        step = entries[-1][0] if entries else worker.OURS
        if step == worker.OURS or step in stopped:
            marks = dict.fromkeys(left, Mark("failed", cause, cause)) | marks
        elif step in left:
            marks.setdefault(step, Mark("failed", cause, cause))
        stopped[step] = cause
    return {name: marks[name] for name in assignment.checks if name in marks}


def _attempt(
    job: worker.Job, scratch: Path, seconds: float, cancelled: Event
) -> tuple[list[tuple[str, list[str] | None]], str]:
    """Return the worker's log, and what to say of its last step if that was left unfinished."""
    order, log, home = scratch / "job.json", scratch / "log", scratch / "home"
    order.write_text(json.dumps(job), encoding="utf-8")
    log.touch()
    home.mkdir()
    process = psutil.Popen(
        [sys.executable, "-B", "-m", worker.__name__, str(order), str(log)],
        cwd=home,
        env=os.environ
        | {"WEAVER_HOME": str(home), "MPLBACKEND": "agg", "PYTHONUTF8": "1", "PYTHONHASHSEED": "0"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    cause = _watch(process, log, seconds, cancelled)
    # The last line is empty, or was cut off.
    entries = list(map(json.loads, log.read_text(encoding="utf-8").split("\n")[:-1]))
    language = job.assignment.language
    return entries, say(
        language, f"marking.stopped.{cause}", seconds=number_text(seconds, language), megabytes=MEGABYTES
    )


def _watch(process: psutil.Popen, log: Path, seconds: float, cancelled: Event) -> str:
    family: set[psutil.Process] = {process}
    written, deadline = 0, time.monotonic() + _OUR_SECONDS
    try:
        while not cancelled.wait(_LOOK_EVERY_SECONDS) and process.poll() is None:
            if (size := log.stat().st_size) > written:
                ours = worker.OURS.encode() in log.read_bytes().splitlines()[-1]
                written, deadline = size, time.monotonic() + (_OUR_SECONDS if ours else seconds)
            if time.monotonic() > deadline:
                return "time"
            with suppress(psutil.Error):
                living = [process, *process.children(recursive=True)]
                family.update(living)
                if sum(member.memory_info().rss for member in living) > MEGABYTES * 10**6:
                    return "memory"
        return "ended"
    finally:
        for member in family:
            with suppress(psutil.Error):
                member.kill()
        process.wait()
