"""Where in the student's code each step was made, for the explorer's code pane."""

from types import CodeType, FrameType

from ...running.guard import Guard
from ...running.source import SourceLine


class SourceLog:
    """Which of the student's lines made each expansion, and which functions were running then."""

    def __init__(self, guard: Guard) -> None:
        self.lines: list[SourceLine | None] = []
        self.frames: dict[CodeType, FrameType] = {}  # the first call of each function
        self._guard = guard

    def expand(self, caller: FrameType) -> None:
        stack = [caller] if caller.f_code in self.frames else self._guard.students_frames(caller)
        for frame in reversed(stack):
            self.frames.setdefault(frame.f_code, frame)
        self.lines.append(SourceLine(stack[0].f_code, stack[0].f_lineno) if stack else None)

    def last_line(self) -> SourceLine | None:
        """Return the line that the search's longest function returned from."""
        frame = max(self.frames.values(), key=lambda frame: len(frame.f_code.co_code), default=None)
        return SourceLine(frame.f_code, frame.f_lineno) if frame and frame.f_lineno else None
