"""A class's marks as spreadsheets, and as a summary."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from ...texts import say
from ...words.spelling import excerpt
from .marks import STATUSES, Marks

_MARKS_HEADER = ["file", "exercise", "status", "message"]
_LONGEST_CELL = 2000
_FAULTS_SHOWN = 6


def marks_sheet(by_file: Marks, language: str) -> bytes:
    rows = [
        [file, exercise, mark.status, mark.message]
        for file, marks in by_file.items()
        for exercise, mark in marks.items()
    ]
    return _sheet([_MARKS_HEADER, *rows], language)


def grades_sheet(by_student: Marks, exercises: Sequence[str], language: str) -> bytes:
    rows = [["student", *exercises, "total"]]
    for student, marks in by_student.items():
        points = [int(marks[exercise].status == "passed") for exercise in exercises]
        rows.append([student, *map(str, points), str(sum(points))])
    return _sheet(rows, language)


def is_marks_sheet(content: bytes) -> bool:
    return _rows(content)[:1] == [_MARKS_HEADER]


def is_grades_sheet(content: bytes) -> bool:
    match _rows(content):
        case [["student", *_, "total"], *rows]:
            return all(set(row[1:-1]) <= {"0", "1"} for row in rows)
    return False


def summary(by_student: Marks, language: str) -> str:
    every = [(exercise, mark) for marks in by_student.values() for exercise, mark in marks.items()]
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


def _sheet(rows: Iterable[Sequence[str]], language: str) -> bytes:
    # Excel reads UTF-8 only after a byte-order mark, and wants semicolons where decimals have commas.
    delimiter = ";" if say(language, "language.decimal") == "," else ","
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """Keep Excel from reading a formula, also where it splits the line at another separator than ours."""
    cell = re.sub(r"(?<=[,;])(?=[=+\-@])", " ", excerpt(cell, _LONGEST_CELL))
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _rows(content: bytes) -> list[list[str]]:
    text = content.decode("utf-8-sig", "replace")
    delimiter = ";" if ";" in text.partition("\n")[0] else ","
    try:
        return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
    except csv.Error:
        return []
