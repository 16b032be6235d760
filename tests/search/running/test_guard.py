"""Every run ends, within its limits. The limits are the same for trace and the checks."""

import builtins
import itertools
import queue
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from weaver_widget.search import Graph, bfs, check_search, dfs, trace
from weaver_widget.search.running import guard as guards
from weaver_widget.search.running import resources

from .. import wrong
from ..checks import styles
from ..graphs import SMALL


def sleeps(graph, start, goal):
    while True:
        time.sleep(0.001)


def sorts(graph, start, goal):
    while True:
        sorted(range(100_000), key=str)


def leaves(graph, start, goal):
    sys.exit("enough")


def yields_for_ever(graph, start, goal):
    yield start
    while True:
        start = goal


def waits(graph, start, goal):
    queue.PriorityQueue().get()


def asks(graph, start, goal):
    try:
        return input("Which word? ")
    except Exception:
        return None


def doubles(graph, start, goal):
    frontier = [start]
    while True:
        frontier += frontier


class UnspeakableError(Exception):
    def __str__(self):
        raise RuntimeError

    def __repr__(self):
        while True:
            pass


def raises_the_unspeakable(graph, start, goal):
    raise UnspeakableError


@pytest.mark.parametrize(
    ("search", "said"),
    [
        (wrong.spins, "in spins: while True: pass"),
        (wrong.circles_and_catches_everything, "COLD was expanded"),
        (wrong.recurses_for_ever, "RecursionError"),
        (yields_for_ever, "in yields_for_ever"),
        (waits, "empty queue"),
        (leaves, "SystemExit: enough"),
        (asks, "calls input(), which nobody can answer here.\nLine"),
        (doubles, "MB of memory"),
        (raises_the_unspeakable, "It raised UnspeakableError"),
        (lambda *given: UnspeakableError(), "It returned <UnspeakableError>"),
        (lambda *given: itertools.repeat("cold"), "more than 1,000,000 items"),
    ],
)
def test_every_run_ends_also_off_the_main_thread(search, said):
    before = builtins.input, sys.stdout, sys.stderr, sys.getrecursionlimit()
    with ThreadPoolExecutor(1) as pool:
        run = pool.submit(trace, search, "cold", "quiz", SMALL).result()
        assert pool.submit(sys.gettrace).result() is None
    assert said in run.error
    assert run.ladder is None
    assert before == (builtins.input, sys.stdout, sys.stderr, sys.getrecursionlimit())


@pytest.mark.parametrize("search", [sleeps, sorts])
def test_a_loop_of_slow_lines_times_out_and_gets_no_cause(search, monkeypatch):
    monkeypatch.setattr(guards, "_IDLE_SECONDS", 0.05)
    message = check_search(search, SMALL).message
    assert "It timed out" in message
    assert f"in {search.__name__}" in message
    assert "cause" not in message


def test_a_busy_machine_changes_no_verdict(monkeypatch):
    calm = check_search(bfs, SMALL, like=bfs).message
    clock = itertools.count(step=0.5)  # half a second goes by at every glance
    monkeypatch.setattr(guards, "monotonic", clock.__next__)
    monkeypatch.setattr(resources, "monotonic", clock.__next__)
    assert check_search(bfs, SMALL, like=bfs).message == calm


@pytest.mark.parametrize("search", [styles.recursive, styles.recursive_through_any])
def test_a_search_may_recurse_as_deep_as_the_graph_is_long(search):
    chain = Graph({number: [number + 1] for number in range(1500)})
    report = check_search(search, graph=chain, like=dfs)
    assert report.passed, report
    # Python 3.12 alone has a fixed limit to calls that pass through C, and the report says so.
    is_limited = sys.version_info[:2] == (3, 12) and "too deep" in report.message
    assert "up to 1500 moves" in report.message or is_limited


def test_a_search_that_is_too_deep_for_the_machine_passes_with_a_remark(monkeypatch):
    monkeypatch.setattr(guards, "stack_load", lambda frames: len(frames) / 600)
    chain = Graph({number: [number + 1] for number in range(1000)})
    report = check_search(styles.recursive_through_any, graph=chain, like=dfs)
    assert report.passed, report
    assert "too deep for this version of Python" in report.message
    assert not check_search(wrong.recurses_without_memory, graph=chain)


def test_a_check_stays_under_300_megabytes():
    pytest.importorskip("resource")
    program = """
import resource, sys
from tests.search.wrong import dives_without_memory
from weaver_widget.search import check_search
for _ in range(2):
    assert "MB of memory" in check_search(dives_without_memory, language="en").message
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))
"""
    # Through a shell, because a forked process begins with its parent's peak.
    command = ["sh", "-c", '"$0" -c "$1"; true', sys.executable, program]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[3], timeout=120)
    assert float(printed) < 300


def test_an_interrupt_is_the_users_and_a_debugger_is_put_back():
    def interrupted(graph, start, goal):
        raise KeyboardInterrupt

    def debugger(frame, event, argument):
        return None

    before, stdout = sys.gettrace(), sys.stdout
    sys.settrace(debugger)
    try:
        with pytest.raises(KeyboardInterrupt):
            trace(interrupted, "cold", "warm", SMALL)
        assert sys.gettrace() is debugger
    finally:
        sys.settrace(before)
    assert sys.stdout is stdout


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_printing_is_shown_but_cannot_flood(stream, capsys):
    def chatty(graph, start, goal):
        for number in range(10_000):
            print("line", number, file=getattr(sys, stream))

    trace(chatty, "cold", "warm", SMALL)
    printed = "".join(capsys.readouterr())
    assert printed.startswith("line 0\nline 1\n")
    assert printed.endswith("is not shown.]\n")
    assert len(printed) < 21_000
