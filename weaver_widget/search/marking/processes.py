"""Starting a worker, measuring what it uses, and ending it together with all that it has started."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread
from uuid import uuid4

import psutil

# A background job can leave its parent and its process group, but it still inherits the environment.
_TAG = "WEAVER_WORKER"
_POLL_SECONDS = 0.5
# Only Linux tells a process that waits for a core from one that sleeps.
_NOT_ASLEEP = (
    (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP, psutil.STATUS_STOPPED)
    if sys.platform == "linux"
    else ()
)
# So that every process is stopped in the end, this share of the time on the clock always counts.
_LEAST_SHARE = 1 / 50


class ProcessTree:
    """A process and its descendants. Leaving the ``with`` block ends them all."""

    def __init__(self, command: Sequence[str], folder: Path, environment: Mapping[str, str]) -> None:
        self._tag = uuid4().hex
        self._root = psutil.Popen(
            command,
            cwd=folder,
            env={**os.environ, **environment, _TAG: self._tag},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._began = self._root.create_time()
        self._processor_seconds: dict[psutil.Process, float] = {}
        self.seconds = 0.0  # of working or sleeping, but not of waiting for a busy machine
        self.megabytes = 0.0

    def __enter__(self) -> "ProcessTree":
        return self

    def __exit__(self, *error: object) -> None:
        _kill([self._root, *self._processor_seconds])
        _kill_group(self._root.pid)
        while strays := list(_tagged(self._tag, self._began)):
            _kill(strays)
        self._root.wait()

    @property
    def has_ended(self) -> bool:
        return self._root.poll() is not None

    def measure(self, seconds_since_last: float) -> None:
        """Update ``seconds`` and ``megabytes``. An interval with next to no processor time is sleep."""
        worked, memory, is_awake = 0.0, 0, False
        for member in self._members():
            with suppress(psutil.Error), member.oneshot():
                times = member.cpu_times()
                worked += times.user + times.system - self._processor_seconds.get(member, 0)
                self._processor_seconds[member] = times.user + times.system
                memory += member.memory_info().rss
                is_awake |= member.status() in _NOT_ASLEEP
        least = _LEAST_SHARE * seconds_since_last
        is_sleeping = worked < least and not is_awake
        self.seconds += seconds_since_last if is_sleeping else max(worked, least)
        self.megabytes = memory / 1e6

    def _members(self) -> list[psutil.Process]:
        try:
            return [self._root, *self._root.children(recursive=True)]
        except psutil.Error:
            return []


def end_with_parent(pid: int) -> None:
    """In a worker: end, with all descendants, if the command is killed before it can see to that."""
    Thread(target=_watch_parent, args=(psutil.Process(pid), os.environ[_TAG]), daemon=True).start()


def _watch_parent(parent: psutil.Process, tag: str) -> None:
    while _is_alive(parent):
        time.sleep(_POLL_SECONDS)
    worker = psutil.Process()
    _kill(process for process in _tagged(tag, worker.create_time()) if process != worker)
    _kill_group(worker.pid)
    worker.kill()


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def _tagged(tag: str, since: float) -> Iterator[psutil.Process]:
    for pid in psutil.pids():
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            if process.create_time() >= since and process.environ().get(_TAG) == tag:
                yield process


def _kill(processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def _kill_group(leader: int) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)
