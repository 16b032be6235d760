"""Marking a class: thirty hand-ins for each lesson, most of them right, some wrong, blank or looping."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat

from ..notebooks.test_lessons import LESSONS, SLIPS, code_cells
from .measure import duration, table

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


def sections():
    rows = []
    for number in (1, 2, 3, 4):
        with tempfile.TemporaryDirectory() as folder:
            for at, kind in enumerate(CLASS):
                Path(folder, f"{at}.ipynb").write_text(hand_in(number, kind), encoding="utf-8")
            command = [
                "-m",
                "weaver_widget",
                "mark",
                folder,
                "--lesson",
                str(number),
                "--out",
                f"{folder}/m.csv",
            ]
            began = time.perf_counter()
            subprocess.run([sys.executable, *command], check=True, capture_output=True)
            rows.append([str(number), duration(time.perf_counter() - began)])
    yield table("Marking", ["Lesson", f"{len(CLASS)} hand-ins"], rows)
