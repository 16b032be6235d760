"""A mark, and a class's marks as a spreadsheet and as a summary."""

import csv
import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ...texts import say
from ...words.spelling import excerpt

STATUSES = ("passed", "failed", "not_done")
_LONGEST_MESSAGE = 2000
_FAULTS_SHOWN = 6


class Mark(NamedTuple):
    status: str
    message: str
    fault: str = ""  # the same words for the same fault, whoever made it


Marks = Mapping[str, Mapping[str, Mark]]  # by file and exercise


def _as_text(cell: str) -> str:
    """Keep Excel from reading a formula, also where it splits the line at another separator than ours."""
    cell = re.sub(r"(?<=[,;])(?=[=+\-@])", " ", excerpt(cell, _LONGEST_MESSAGE))
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def write_sheet(path: Path, marks: Marks, language: str) -> None:
    # Excel reads UTF-8 only after a byte-order mark, and wants semicolons where decimals have commas.
    delimiter = ";" if say(language, "language.decimal") == "," else ","
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        sheet = csv.writer(file, delimiter=delimiter)
        sheet.writerow(["file", "exercise", "status", "message"])
        for name, exercises in marks.items():
            for exercise, mark in exercises.items():
                sheet.writerow(map(_as_text, [name, exercise, mark.status, mark.message]))


def summary(marks: Marks, language: str) -> str:
    every = [(exercise, mark) for exercises in marks.values() for exercise, mark in exercises.items()]
    counts = Counter((exercise, mark.status) for exercise, mark in every)
    exercises = list(dict.fromkeys(exercise for exercise, _ in every))
    width = max(map(len, exercises))
    lines = [" " * width + "".join(f"{say(language, f'marking.{status}'):>14}" for status in STATUSES)]
    lines += [
        f"{name:{width}}" + "".join(f"{counts[name, status]:14}" for status in STATUSES) for name in exercises
    ]
    if faults := Counter((exercise, mark.fault) for exercise, mark in every if mark.status == "failed"):
        lines += ["", say(language, "marking.commonest")]
        lines += [
            f"{count:4} × {name}: {excerpt(fault, 200)}"
            for (name, fault), count in faults.most_common(_FAULTS_SHOWN)
        ]
    return "\n".join(lines)
