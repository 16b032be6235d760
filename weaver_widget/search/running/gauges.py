"""The time and memory that a run uses, which counting its lines does not show."""

import sys
from time import monotonic

MOST_MEGABYTES = 150  # of growth, which with Python and the word lists stays under 300

_WAITING = 50  # waiting is not working, but this many seconds of it count as one

if sys.platform == "emscripten":
    import ctypes
    from time import process_time as _processor_time

    class _Heap(ctypes.Structure):
        _fields_ = (
            ("before", ctypes.c_size_t * 7),
            ("in_use", ctypes.c_size_t),
            ("after", ctypes.c_size_t * 2),
        )

    _mallinfo = ctypes.CDLL(None).mallinfo
    _mallinfo.restype = _Heap

    def megabytes() -> float:
        """The browser's heap never shrinks, so ask the allocator what is in use."""
        return _mallinfo().in_use / 1e6

else:
    from time import thread_time as _processor_time

    import psutil  # type: ignore[import-untyped]

    def megabytes() -> float:
        return float(psutil.Process().memory_info().rss) / 1e6


class Stopwatch:
    """Counts processor time, which a busy machine does not add to; or all time, for code that sleeps."""

    def __init__(self) -> None:
        self.sleeps = False
        self._wall, self._processor = monotonic(), _processor_time()

    def seconds(self) -> float:
        wall = monotonic() - self._wall
        return wall if self.sleeps else max(_processor_time() - self._processor, wall / _WAITING)
