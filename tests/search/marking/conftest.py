import csv
import io
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import nbformat
import pytest

from weaver_widget.cli.commands import main


def notebook(*cells):
    return nbformat.writes(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells))))


def write(folder, files):
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def zipped(files):
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def rows_of(path, delimiter=","):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def doubling(*names):
    """An assignment whose exercises are quick to check: each function is to double a number."""
    blanks = (f"def {name}(x):\n    ...\n\ncheck_answers({name}, {{2: 4, 3: 6}})" for name in names)
    return notebook("from weaver_widget.search import check_answers", *blanks)


class Marked(NamedTuple):
    rows: list
    printed: str

    def statuses(self, file):
        return {exercise: status for name, exercise, status, _ in self.rows if name == file}

    def message(self, file, exercise):
        return next(row[3] for row in self.rows if row[:2] == [file, exercise])


@pytest.fixture
def mark(tmp_path, capsys, weaver_home):
    """Run `weaver mark`, which must leave the hand-ins and the teacher's history as they were."""

    def mark(files, *options, assignment=None, delimiter=","):
        folder, out = write(tmp_path / "class", files), tmp_path / "marks.csv"
        if assignment:
            write(tmp_path, {"week.ipynb": assignment})
            options = ("--assignment", tmp_path / "week.ipynb", *options)
        before = {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
        assert main(list(map(str, ["mark", folder, "--out", out, *options]))) == 0, capsys.readouterr().err
        assert {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")} == before
        assert not weaver_home.exists()
        header, *rows = rows_of(out, delimiter)
        assert header == ["file", "exercise", "status", "message"]
        return Marked(rows, capsys.readouterr().out)

    return mark
