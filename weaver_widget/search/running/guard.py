"""Running a student's code so that it always ends.

JupyterLite has no threads, processes or signals, so the brake is ``sys.settrace``. It counts lines rather
than seconds, so that a slow machine gives the same verdict as a fast one.
"""

import dis
import inspect
import sys
from collections.abc import Callable
from time import monotonic
from types import CodeType, FrameType
from typing import Any, NamedTuple, NoReturn, Protocol

from .. import algorithms
from .source import Place, innermost

PATIENCE = 3_000_000  # lines that may run without any sign of progress

# A backstop for loops of few but slow lines, such as sleep(). It is far above what a line takes.
_SECONDS_A_LINE = 2e-6
_LINES_BETWEEN_LOOKS = 32
_LINES_OBSERVED = 20_000  # since the last progress; observing is slow, and a stuck loop shows nothing new
_SPARE_FRAMES = 40  # Python drops a trace function that hits the recursion limit itself
_ALGORITHMS = algorithms.__name__
_OURS = __name__.partition(".")[0]


class Failure(NamedTuple):
    """Why a run ended early. ``reason`` names a text under ``checks.failure``."""

    reason: str
    place: Place | None
    details: dict[str, object]
    exception: BaseException | None = None


class Observer(Protocol):
    def follows(self, frame: FrameType) -> bool: ...
    def see(self, frame: FrameType, event: str) -> None: ...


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
        self.patience = patience
        self.failure: Failure | None = None
        self._observer = observer
        self._home = str(getattr(innermost(function), "__module__", "")).partition(".")[0]
        self._modules: dict[object, bool] = {_ALGORITHMS: True}
        self._met: dict[int, tuple[CodeType, bool, bool]] = {}
        self._next_look = 0
        self._frames_left = 0
        self.progress()

    def run(self, call: Callable[[], object]) -> object:
        """Return what the call returns; or None, with ``failure`` set."""
        self._frames_left = sys.getrecursionlimit() - len(inspect.stack(0)) - _SPARE_FRAMES
        earlier = sys.gettrace()
        self.progress()
        try:
            sys.settrace(self._on_call)
            try:
                result = call()
            finally:
                sys.settrace(earlier)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self.failure = self.failure or self._raised(error)
        return None if self.failure else result

    def progress(self) -> None:
        """Note that the code is getting somewhere."""
        self._idle_from, self._idle_since = self.lines, monotonic()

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
            self._modules[module] = package != _OURS and (package == self._home or not library)
        return self._modules[module]

    def _raised(self, error: BaseException) -> Failure:
        place, step = None, error.__traceback__
        while step:
            if self._is_students(step.tb_frame):
                place = Place(step.tb_frame.f_code, step.tb_lineno)
            step = step.tb_next
        reason = "recursion" if isinstance(error, RecursionError) else "raised"
        return Failure(reason, place, {}, error.with_traceback(None))

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        self.calls += 1
        code = frame.f_code
        if (met := self._met.get(id(code))) is None:  # by id, because hashing a code object is slow
            watched = self._is_students(frame)
            met = self._met[id(code)] = (code, watched, watched and _jumps_to_itself(code))
        if not met[1]:
            if code.co_name == "wait" and _waits_on_empty_queue(frame):
                self._interrupt(frame, "blocked")
            return None
        self._frames_left -= 1
        if self._frames_left < 0 and not self.failure:
            self._interrupt(frame.f_back or frame, "recursion", frame)
        if met[2]:
            frame.f_trace = self._on_line
            frame.f_trace_opcodes = True
            sys.settrace(self._on_call)  # Python 3.12 notices the request only now
        return self._on_observed_line if self._observer and self._observer.follows(frame) else self._on_line

    def _on_line(self, frame: FrameType, event: str, argument: object) -> Any:
        if event == "line" or event == "opcode":
            self.lines += 1
            if self.lines >= self._next_look:
                self._look(frame)
        elif event == "return":
            self._frames_left += 1

    def _on_observed_line(self, frame: FrameType, event: str, argument: object) -> Any:
        if self._observer and self.lines - self._idle_from < _LINES_OBSERVED and not self.failure:
            self._observer.see(frame, event)
        self._on_line(frame, event, argument)

    def _look(self, frame: FrameType) -> None:
        self._next_look = self.lines + _LINES_BETWEEN_LOOKS
        if (
            self.failure
            or self.lines - self._idle_from > self.patience
            or monotonic() - self._idle_since > self.patience * _SECONDS_A_LINE
        ):
            self._interrupt(frame, "stuck")

    def _interrupt(self, blamed: FrameType, reason: str, running: FrameType | None = None) -> NoReturn:
        """Stop from inside the trace function, in a way that a bare ``except:`` cannot outlast.

        When a trace function raises, Python turns tracing off and then releases the frame's ``f_trace``.
        That release turns it on again, so the first line of any handler is stopped too.
        """
        frame = running or blamed

        def resume() -> None:
            sys.settrace(self._on_call)
            frame.f_trace = self._on_line

        frame.f_trace = _OnRelease(resume)  # type: ignore[assignment]
        self.stop(blamed, reason)


def _jumps_to_itself(code: CodeType) -> bool:
    """``while True: pass`` on one line is a single instruction, and so never begins a new line."""
    return any(
        step.opname == "JUMP_BACKWARD" and step.argval == step.offset for step in dis.get_instructions(code)
    )


def _waits_on_empty_queue(frame: FrameType) -> bool:
    """``queue.Queue().get()`` would wait for ever, and run no line while it did."""
    caller = frame.f_back
    from_queue = caller is not None and caller.f_globals.get("__name__") == "queue"
    return from_queue and frame.f_locals.get("timeout") is None
