"""Running a student's code so that it always ends.

JupyterLite has no threads, processes or signals, so ``sys.settrace`` stops it. That counts lines rather
than seconds, so that a slow or busy machine gives the same verdict as a fast one.
"""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice, takewhile
from time import monotonic, process_time
from traceback import walk_stack, walk_tb
from types import CodeType, FrameType
from typing import Any, NamedTuple, NoReturn, Protocol

from .. import algorithms
from .printing import instead_of_input
from .resources import MAX_MEGABYTES, Stopwatch, megabytes, stack_load
from .source import SourceLine, innermost, jumps_to_itself

MAX_IDLE_LINES = 3_000_000  # lines that may run without any sign of progress

# Time limits catch lines that are few but slow. Each line that runs adds to them.
_SECONDS = 30
_IDLE_SECONDS = 6  # without progress
_SECONDS_PER_LINE = 5e-6

_OBSERVED_MEGABYTES = 80  # of growth, at which the observer is stopped
_LINES_BETWEEN_CHECKS = 8
_SECONDS_BETWEEN_READINGS = 0.005  # of memory and time; too short to fill more than a few megabytes
_LINES_OBSERVED = 20_000  # since the last progress; observing is slow, and a stuck loop shows nothing new
_COMPARISONS_PER_LINE = 50
_BASE_DEPTH = 1000  # of recursion, allowed whatever the graph's size
_FIRST_DEPTH_CHECK = 100
_CALLERS_KEPT = 20
_ALGORITHMS = algorithms.__name__
_OURS = __name__.partition(".")[0]


class Failure(NamedTuple):
    """Why a run ended early. ``reason`` names a text under ``running.failure``."""

    reason: str
    line: SourceLine | None
    details: dict[str, object]
    exception: BaseException | None = None

    @property
    def ran_away(self) -> bool:
        """Whether it was stopped for doing too much, so that its last steps only repeat the fault."""
        return self.reason in ("circles", "too_long", "memory", "timeout", "stack")


class Call(NamedTuple):
    """The first call of a function in a run."""

    code: CodeType
    is_students: bool
    line: SourceLine | None  # the student's line that led to it
    offset: int  # of that line's instruction
    callers: tuple[CodeType, ...]  # the nearest functions that were running


class Observer(Protocol):
    """Is told of each line and return in the calls that it follows, until it is stopped."""

    def follows(self, frame: FrameType) -> bool: ...
    def see(self, frame: FrameType, event: str, argument: object) -> None: ...
    def stop(self) -> None: ...


class _Stop(BaseException):
    """Not an Exception, so that most handlers let it pass."""


class _OnRelease:
    """Runs an action when the last reference to it goes. See ``Guard._interrupt``."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action

    def __del__(self) -> None:
        self._action()


class Guard:
    """Supervises one run. ``lines`` counts the student's lines so far, and ``calls`` every Python call."""

    def __init__(
        self, function: object, max_idle_lines: int = MAX_IDLE_LINES, observer: Observer | None = None
    ) -> None:
        self.lines = self.calls = 0
        self.comparisons = 0  # that ``in`` makes inside one line, roughly
        self.max_idle_lines, self.max_depth = max_idle_lines, _BASE_DEPTH
        self.failure: Failure | None = None
        self.first_calls: dict[int, Call] = {}  # by id, because hashing a code object is slow
        self.stopwatch = Stopwatch()
        self._observer = observer
        self._students_package = str(getattr(innermost(function), "__module__", "")).partition(".")[0]
        self._is_students_module: dict[object, bool] = {_ALGORITHMS: True}
        self._one_line_loops: set[int] = set()
        self._next_check = 0  # in lines
        self._lines_at_progress = 0
        self._depth = 0  # the student's calls that are running
        self._next_depth_check = _FIRST_DEPTH_CHECK
        self._check_interval = _LINES_BETWEEN_CHECKS
        self._next_reading = 0.0
        self._progress_seen = (0, 0.0)  # the lines and the seconds when a reading last saw progress
        self._base_megabytes, self._base_stack_load = megabytes(), stack_load(())

    def run(self, call: Callable[[], object]) -> object:
        """Return what the call returns; or None, with ``failure`` set."""
        earlier, limit = sys.gettrace(), sys.getrecursionlimit()
        self._next_reading = monotonic() + _SECONDS_BETWEEN_READINGS
        try:
            with instead_of_input(lambda: self.stop(sys._getframe(), "input")):
                sys.settrace(self._on_call)
                try:
                    result = call()
                finally:
                    sys.settrace(earlier)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self.failure = self.failure or self._failure_from(error)
        finally:
            sys.setrecursionlimit(limit)
        if self.failure and self.failure.reason == "memory":
            gc.collect()
        return None if self.failure else result

    @property
    def work(self) -> int:
        """The work done, in lines. Calls are added to stand for a library's lines, which are not counted."""
        return self.lines + 2 * self.calls + self.comparisons // _COMPARISONS_PER_LINE

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Turn tracing off, for work that is Weaver's own."""
        tracing = sys.gettrace()
        sys.settrace(None)
        try:
            yield
        finally:
            sys.settrace(tracing)

    def progress(self) -> None:
        """Note that the code is getting somewhere."""
        self._lines_at_progress = self.lines

    def allow_memory(self, megabytes: float) -> None:
        """Leave memory that Weaver itself takes during the run out of the student's account."""
        self._base_megabytes += megabytes

    def stop(self, frame: FrameType | None, reason: str, **details: object) -> NoReturn:
        """End the run, blaming the student's nearest line."""
        if self.failure is None:
            blamed = self.students_frames(frame)
            line = SourceLine(blamed[0].f_code, blamed[0].f_lineno) if blamed else None
            self.failure = Failure(reason, line, details)
        self._next_check = 0
        raise _Stop

    def students_frames(self, frame: FrameType | None) -> list[FrameType]:
        """Return the student's part of the stack, innermost first."""
        frames = []
        while frame and frame.f_code is not Guard.run.__code__:
            if self._is_students(frame):
                frames.append(frame)
            frame = frame.f_back
        return frames

    def _is_students(self, frame: FrameType) -> bool:
        """Libraries run unwatched: an exception thrown into the kernel's own code could break it."""
        module = frame.f_globals.get("__name__")
        if module not in self._is_students_module:
            package = str(module).partition(".")[0]
            is_installed = "-packages" in str(frame.f_globals.get("__file__"))
            library = package in sys.stdlib_module_names or is_installed
            is_generated = package.startswith("namedtuple_")  # the module of every named tuple's constructor
            self._is_students_module[module] = (
                package != _OURS and not is_generated and (package == self._students_package or not library)
            )
        return self._is_students_module[module]

    def _failure_from(self, error: BaseException) -> Failure:
        line = None
        for frame, number in walk_tb(error.__traceback__):
            if self._is_students(frame):
                line = SourceLine(frame.f_code, number)
        # In a deep recursion _check_depth has raised Python's limit, so it is the C stack that has run out.
        went_deep = self._next_depth_check > _FIRST_DEPTH_CHECK
        reason = "stack" if isinstance(error, RecursionError) and went_deep else "raised"
        return Failure(reason, line, {}, error.with_traceback(None))

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        self.calls += 1
        code = frame.f_code
        if not (self.first_calls.get(id(code)) or self._note_first_call(frame)).is_students:
            if code.co_name == "wait" and _waits_on_empty_queue(frame):
                self._interrupt(frame, "blocked")
            return None
        self._depth += 1
        if self._depth > self._next_depth_check and not self.failure:
            self._check_depth(frame)
        if id(code) in self._one_line_loops:
            frame.f_trace = self._on_line
            frame.f_trace_opcodes = True
            sys.settrace(self._on_call)  # Python 3.12 notices the request only now
        return self._on_observed_line if self._observer and self._observer.follows(frame) else self._on_line

    def _note_first_call(self, frame: FrameType) -> Call:
        code, is_students = frame.f_code, self._is_students(frame)
        callers = [caller for caller, _ in islice(walk_stack(frame), 1, _CALLERS_KEPT)]
        callers = list(takewhile(lambda caller: caller.f_code is not Guard.run.__code__, callers))
        caller = next(filter(self._is_students, callers), None)
        line, offset = (SourceLine(caller.f_code, caller.f_lineno), caller.f_lasti) if caller else (None, 0)
        if is_students and jumps_to_itself(code):
            self._one_line_loops.add(id(code))
        self.stopwatch.sleeps |= is_students and "sleep" in code.co_names
        self.first_calls[id(code)] = Call(code, is_students, line, offset, tuple(c.f_code for c in callers))
        return self.first_calls[id(code)]

    def _check_depth(self, frame: FrameType) -> None:
        """Raise Python's recursion limit as the search goes deeper: reaching it would turn tracing off."""
        if self._depth > self.max_depth:
            self._interrupt(frame.f_back or frame, "recursion", frame, depth=self.max_depth)
        self._next_depth_check = min(self.max_depth, self._depth * 5 // 4)
        frames = [each for each, _ in walk_stack(frame)]
        if stack_load(frames) - self._base_stack_load > 1:
            self._interrupt(frame.f_back or frame, "stack", frame)
        # Python also counts the calls into C that lie between two frames.
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 3 * len(frames) + _BASE_DEPTH))

    def _on_line(self, frame: FrameType, event: str, argument: object) -> Any:
        if event == "line" or event == "opcode":
            self.lines += 1
            if self.lines >= self._next_check:
                self._check_limits(frame)
        elif event == "return":
            self._depth -= 1

    def _on_observed_line(self, frame: FrameType, event: str, argument: object) -> Any:
        if self._observer and self.lines - self._lines_at_progress < _LINES_OBSERVED and not self.failure:
            self._observer.see(frame, event, argument)
        self._on_line(frame, event, argument)

    def _check_limits(self, frame: FrameType) -> None:
        self._next_check = self.lines + self._check_interval
        if self.failure or self.lines - self._lines_at_progress > self.max_idle_lines:
            self._interrupt(frame, "stuck")
        if (now := monotonic()) > self._next_reading:
            began = process_time()
            self._check_memory(frame)
            self._check_time(frame)
            # In a browser a reading walks the whole heap, which can take longer than the pause between two.
            self._next_reading = now + max(_SECONDS_BETWEEN_READINGS, 10 * (process_time() - began))

    def _check_memory(self, frame: FrameType) -> None:
        grown = megabytes() - self._base_megabytes
        if self._observer and grown > _OBSERVED_MEGABYTES:
            # The observer's memory cannot be told from the student's. So the observer stops, and the
            # student is charged only for what is taken from here on.
            self._observer.stop()
            self._observer = None
            self.allow_memory(grown)
        elif grown > MAX_MEGABYTES:
            self._interrupt(frame, "memory", megabytes=MAX_MEGABYTES)
        if grown > MAX_MEGABYTES / 10:
            self._check_interval, self._next_check = 1, self.lines  # a list that doubles needs few lines

    def _check_time(self, frame: FrameType) -> None:
        seconds = self.stopwatch.seconds()
        charged = seconds - _SECONDS_PER_LINE * (self.lines + self.calls)
        if self._progress_seen[0] != self._lines_at_progress:
            self._progress_seen = (self._lines_at_progress, charged)
        if charged > _SECONDS or charged - self._progress_seen[1] > _IDLE_SECONDS:
            self._interrupt(frame, "timeout", seconds=round(seconds))

    def _interrupt(
        self, blamed: FrameType, reason: str, running: FrameType | None = None, **details: object
    ) -> NoReturn:
        """Stop from inside the trace function, in a way that a bare ``except:`` cannot outlast.

        When a trace function raises, Python turns tracing off and then releases the frame's ``f_trace``.
        That release turns it on again, so the first line of any handler is stopped too.
        """
        frame = running or blamed

        def resume() -> None:
            sys.settrace(self._on_call)
            frame.f_trace = self._on_line

        frame.f_trace = _OnRelease(resume)  # type: ignore[assignment]
        self.stop(blamed, reason, **details)


def _waits_on_empty_queue(frame: FrameType) -> bool:
    """``queue.Queue().get()`` would wait for ever, and run no line while it did."""
    caller = frame.f_back
    from_queue = caller is not None and caller.f_globals.get("__name__") == "queue"
    return from_queue and frame.f_locals.get("timeout") is None
