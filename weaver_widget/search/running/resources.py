"""The time, memory and stack that a run uses, which counting its lines does not show."""

import sys
from collections.abc import Sequence
from functools import cache
from inspect import CO_GENERATOR
from os import getpid
from time import monotonic
from types import FrameType

MAX_MEGABYTES = 120  # of growth: a list that doubles at the last moment still stays under 300

_WAITING_DISCOUNT = 50  # this many seconds of waiting count as one of work, so that a blocked run ends too

if sys.platform == "emscripten":
    import ctypes
    from time import process_time as _processor_time

    class _Heap(ctypes.Structure):
        _fields_ = (
            ("before", ctypes.c_size_t * 7),
            ("in_use", ctypes.c_size_t),
            ("after", ctypes.c_size_t * 2),
        )

    _libc = ctypes.CDLL(None)
    _libc.mallinfo.restype = _Heap

    def megabytes() -> float:
        """The browser's heap never shrinks, so ask the allocator what is in use."""
        return _libc.mallinfo().in_use / 1e6

    def stack_load(frames: Sequence[FrameType]) -> float:
        """Return the share of the C stack in use, with a margin: a browser overflows at about 100 kB."""
        return (_libc.emscripten_stack_get_base() - _libc.emscripten_stack_get_current()) / 45_000

else:
    from time import thread_time as _processor_time

    import psutil  # type: ignore[import-untyped, unused-ignore]

    _process = cache(psutil.Process)

    def megabytes() -> float:
        return float(_process(getpid()).memory_info().rss) / 1e6

    def stack_load(frames: Sequence[FrameType]) -> float:
        """Return the share of the C stack in use. Generators and ``__call__`` use it, but not plain calls."""
        nested = sum(bool(f.f_code.co_flags & CO_GENERATOR) or f.f_code.co_name == "__call__" for f in frames)
        return nested / (2_000 if sys.platform == "win32" else 8_000)


class Stopwatch:
    """Counts processor time, which a busy machine does not add to; or all time, for code that sleeps."""

    def __init__(self) -> None:
        self.sleeps = False
        self._wall, self._processor = monotonic(), _processor_time()

    def seconds(self) -> float:
        wall = monotonic() - self._wall
        return wall if self.sleeps else max(_processor_time() - self._processor, wall / _WAITING_DISCOUNT)
