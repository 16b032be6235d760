"""Marking a class: thirty hand-ins for each lesson, most of them right, some wrong, blank or looping.

To compare with another version, set WEAVER_BASELINE to a checkout of it. It marks the same hand-ins.
"""

import csv
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat

from ..notebooks.test_lessons import LESSONS, SLIPS, code_cells
from .measure import duration, table, times

CLASS = ["right"] * 18 + ["wrong"] * 8 + ["blank"] * 2 + ["looping"] * 2


def hand_in(number, kind):
    lesson, solved = LESSONS["en"][number - 1]
    notebook, answers = nbformat.read(lesson, as_version=4), iter(code_cells(solved, "exercise"))
    for cell in notebook.cells:
        if kind != "blank" and "exercise" in cell.metadata.get("tags", ()):
            cell.source = next(answers).source
            if kind == "wrong":
                cell.source = cell.source.replace(*SLIPS[cell.source.split()[1].partition("(")[0]])
    if kind == "looping":
        notebook.cells.insert(2, nbformat.v4.new_code_cell("while True:\n    pass"))
    return nbformat.writes(notebook)


def processor_seconds():
    """Of every process that has ended, the workers too."""
    spent = os.times()
    return spent.children_user + spent.children_system


def mark(folder, number, *options, checkout=None):
    """Return the seconds on the clock and of the processors, having seen that the right hand-ins passed."""
    command = [sys.executable, "-m", "weaver_widget", "mark", "class", "--lesson", str(number), *options]
    environment = os.environ | ({"PYTHONPATH": checkout} if checkout else {})
    clock, processor = time.perf_counter(), processor_seconds()
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    seconds = time.perf_counter() - clock, processor_seconds() - processor
    with Path(folder, "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            assert (row["status"] == "passed") == row["file"].startswith(("right", "looping")), row
    return seconds


def row_for(number, baseline):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "class").mkdir()
        for at, kind in enumerate(CLASS):
            Path(folder, "class", f"{kind}-{at}.ipynb").write_text(hand_in(number, kind), encoding="utf-8")
        clock, processor = mark(folder, number)
        with_feedback, _ = mark(folder, number, "--feedback", "returned")
        row = [str(number), *map(duration, (clock, with_feedback, processor))]
        return [*row, times(processor / mark(folder, number, checkout=baseline)[1])] if baseline else row


def sections():
    baseline = os.environ.get("WEAVER_BASELINE")
    header = ["Lesson", f"{len(CLASS)} hand-ins", "With feedback", "Processor time"]
    rows = [row_for(number, baseline) for number in (1, 2, 3, 4)]
    yield table("Marking", [*header, "Against the baseline"] if baseline else header, rows)
