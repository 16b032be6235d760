"""Timing one call, and printing the results."""

import gc
import os
import time


def timed(call):
    """Return a call's seconds and its result.

    The seconds are the lesser of clock and CPU time, so neither a busy machine nor a library's use of
    several cores counts against it.
    """
    gc.freeze()  # so that no library pays for the collector walking another's graph
    clock, cpu = time.perf_counter(), time.process_time()
    result = call()
    clock, cpu = time.perf_counter() - clock, time.process_time() - cpu
    gc.unfreeze()
    return clock if os.name == "nt" else min(clock, cpu), result  # Windows counts CPU time too coarsely


def duration(seconds):
    scale, unit = (1, "s") if seconds >= 0.9995 else (1e3, "ms") if seconds >= 0.9995e-3 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"


def times(ratio):
    return f"{ratio:.{0 if ratio >= 10 else 1 if ratio >= 3 else 2}f}×"


def table(title, header, rows):
    lines = [header, ["---", *["--:"] * (len(header) - 1)], *rows]
    return f"### {title}\n\n" + "\n".join(f"| {' | '.join(line)} |" for line in lines)
