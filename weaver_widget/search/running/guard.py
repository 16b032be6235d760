"""Running a student's code so that it always ends.

JupyterLite has no threads, processes or signals, so the brake is ``sys.settrace``. It counts lines rather
than seconds, so that a slow or busy machine gives the same verdict as a fast one.
"""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice, takewhile
from time import monotonic, process_time
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any, NamedTuple, NoReturn, Protocol

from .. import algorithms
from .gauges import MOST_MEGABYTES, Stopwatch, megabytes, stack_load
from .printing import instead_of_input
from .source import Place, innermost, jumps_to_itself

PATIENCE = 3_000_000  # lines that may run without any sign of progress

# A backstop for few but slow lines: seconds in all and without progress, on top of plenty for each line.
_SECONDS, _IDLE_SECONDS, _SECONDS_A_LINE = 30, 6, 5e-6
_LINES_BETWEEN_LOOKS = 8
_SECONDS_BETWEEN_READINGS = 0.005  # too short to fill more than a few megabytes
_LINES_OBSERVED = 20_000  # since the last progress; observing is slow, and a stuck loop shows nothing new
_COMPARISONS_A_LINE = 50
_DEPTH = 1000
_CALLERS_KEPT = 20
_ALGORITHMS = algorithms.__name__
_OURS = __name__.partition(".")[0]


class Failure(NamedTuple):
    """Why a run ended early. ``reason`` names a text under ``checks.failure``."""

    reason: str
    place: Place | None
    details: dict[str, object]
    exception: BaseException | None = None

    @property
    def ran_away(self) -> bool:
        return self.reason in ("circles", "too_long", "memory", "timeout", "stack")


class Call(NamedTuple):
    """The first call of a function in a run."""

    code: CodeType
    watched: bool  # whether it is the student's
    place: Place | None  # the student's line that led to it
    offset: int  # of that line's instruction
    within: tuple[CodeType, ...]  # the nearest functions that were running


class Observer(Protocol):
    def follows(self, frame: FrameType) -> bool: ...
    def see(self, frame: FrameType, event: str, argument: object) -> None: ...


class _Stop(BaseException):
    """Not an Exception, so that most handlers let it pass."""


class _OnRelease:
    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action

    def __del__(self) -> None:
        self._action()


class Guard:
    """Supervises one run. ``lines`` counts the student's lines so far, and ``calls`` every Python call."""

    def __init__(self, function: object, patience: int = PATIENCE, observer: Observer | None = None) -> None:
        self.lines = self.calls = 0
        self.comparisons = 0  # that ``in`` makes inside one line, roughly
        self.patience, self.depth = patience, _DEPTH
        self.failure: Failure | None = None
        self.first_calls: dict[int, Call] = {}  # by id, because hashing a code object is slow
        self.stopwatch = Stopwatch()
        self._observer = observer
        self._home = str(getattr(innermost(function), "__module__", "")).partition(".")[0]
        self._modules: dict[object, bool] = {_ALGORITHMS: True}
        self._spinning: set[int] = set()
        self._next_look = self._idle_from = self._frames = 0
        self._room = _DEPTH // 10
        self._stride = _LINES_BETWEEN_LOOKS
        self._next_reading = 0.0
        self._idle_since = (0, 0.0)
        self._megabytes, self._stack_load = megabytes(), stack_load(())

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
            self.failure = self.failure or self._raised(error)
        finally:
            sys.setrecursionlimit(limit)
        if self.failure and self.failure.reason == "memory":
            gc.collect()
        return None if self.failure else result

    @property
    def work(self) -> int:
        """In lines. A call stands for those of a library too, which are not counted."""
        return self.lines + 2 * self.calls + self.comparisons // _COMPARISONS_A_LINE

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Do something that is not the student's work."""
        tracing = sys.gettrace()
        sys.settrace(None)
        try:
            yield
        finally:
            sys.settrace(tracing)

    def progress(self) -> None:
        """Note that the code is getting somewhere."""
        self._idle_from = self.lines

    def stop(self, frame: FrameType | None, reason: str, **details: object) -> NoReturn:
        """End the run, blaming the student's nearest line."""
        if self.failure is None:
            blamed = self.students_frames(frame)
            place = Place(blamed[0].f_code, blamed[0].f_lineno) if blamed else None
            self.failure = Failure(reason, place, details)
        self._next_look = 0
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
        if module not in self._modules:
            package = str(module).partition(".")[0]
            library = package in sys.stdlib_module_names or "-packages" in str(
                frame.f_globals.get("__file__")
            )
            made_up = package.startswith("namedtuple_")  # the module of every named tuple's constructor
            self._modules[module] = (
                package != _OURS and not made_up and (package == self._home or not library)
            )
        return self._modules[module]

    def _raised(self, error: BaseException) -> Failure:
        place, step = None, error.__traceback__
        while step:
            if self._is_students(step.tb_frame):
                place = Place(step.tb_frame.f_code, step.tb_lineno)
            step = step.tb_next
        # Python's own limit is kept ahead, so at this depth it is the machine's stack that has run out.
        reason = "stack" if isinstance(error, RecursionError) and self._room > _DEPTH // 10 else "raised"
        return Failure(reason, place, {}, error.with_traceback(None))

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        self.calls += 1
        code = frame.f_code
        if not (self.first_calls.get(id(code)) or self._meet(frame)).watched:
            if code.co_name == "wait" and _waits_on_empty_queue(frame):
                self._interrupt(frame, "blocked")
            return None
        self._frames += 1
        if self._frames > self._room and not self.failure:
            self._make_room(frame)
        if id(code) in self._spinning:
            frame.f_trace = self._on_line
            frame.f_trace_opcodes = True
            sys.settrace(self._on_call)  # Python 3.12 notices the request only now
        return self._on_observed_line if self._observer and self._observer.follows(frame) else self._on_line

    def _meet(self, frame: FrameType) -> Call:
        code, watched = frame.f_code, self._is_students(frame)
        callers = [caller for caller, _ in islice(walk_stack(frame), 1, _CALLERS_KEPT)]
        callers = list(takewhile(lambda caller: caller.f_code is not Guard.run.__code__, callers))
        caller = next(filter(self._is_students, callers), None)
        place, offset = (Place(caller.f_code, caller.f_lineno), caller.f_lasti) if caller else (None, 0)
        if watched and jumps_to_itself(code):
            self._spinning.add(id(code))
        self.stopwatch.sleeps |= watched and "sleep" in code.co_names
        self.first_calls[id(code)] = Call(code, watched, place, offset, tuple(c.f_code for c in callers))
        return self.first_calls[id(code)]

    def _make_room(self, frame: FrameType) -> None:
        """Keep Python's own limit ahead of the search: it drops a trace function that runs into it."""
        if self._frames > self.depth:
            self._interrupt(frame.f_back or frame, "recursion", frame, depth=self.depth)
        self._room = min(self.depth, self._frames * 5 // 4)
        frames = [each for each, _ in walk_stack(frame)]
        if stack_load(frames) - self._stack_load > 1:
            self._interrupt(frame.f_back or frame, "stack", frame)
        # Python also counts the calls into C that lie between two frames.
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 3 * len(frames) + _DEPTH))

    def _on_line(self, frame: FrameType, event: str, argument: object) -> Any:
        if event == "line" or event == "opcode":
            self.lines += 1
            if self.lines >= self._next_look:
                self._look(frame)
        elif event == "return":
            self._frames -= 1

    def _on_observed_line(self, frame: FrameType, event: str, argument: object) -> Any:
        if self._observer and self.lines - self._idle_from < _LINES_OBSERVED and not self.failure:
            self._observer.see(frame, event, argument)
        self._on_line(frame, event, argument)

    def _look(self, frame: FrameType) -> None:
        self._next_look = self.lines + self._stride
        if self.failure or self.lines - self._idle_from > self.patience:
            self._interrupt(frame, "stuck")
        if (now := monotonic()) > self._next_reading:
            began = process_time()
            self._read_gauges(frame)
            # In a browser a reading walks the whole heap, which can take longer than the pause between two.
            self._next_reading = now + max(_SECONDS_BETWEEN_READINGS, 10 * (process_time() - began))

    def _read_gauges(self, frame: FrameType) -> None:
        grown, seconds = megabytes() - self._megabytes, self.stopwatch.seconds()
        if grown > MOST_MEGABYTES:
            self._interrupt(frame, "memory", megabytes=MOST_MEGABYTES)
        if grown > MOST_MEGABYTES / 10:
            self._stride, self._next_look = 1, self.lines  # a list that doubles needs few lines
        spare = seconds - _SECONDS_A_LINE * (self.lines + self.calls)
        if self._idle_since[0] != self._idle_from:
            self._idle_since = (self._idle_from, spare)
        if spare > _SECONDS or spare - self._idle_since[1] > _IDLE_SECONDS:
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
