"""What `weaver mark` writes, and that it loses no marks and leaves no process behind."""

import errno
import os
import signal
import subprocess
import sys
import tempfile
import time
from html.parser import HTMLParser
from pathlib import Path

import psutil
import pytest

from weaver_widget import WeaverError
from weaver_widget.cli.commands import main
from weaver_widget.search.marking import feedback, sheets
from weaver_widget.search.marking.processes import ProcessTree
from weaver_widget.search.marking.saving import save

from .conftest import rows_of, write

BFS = """\
def my_bfs(graph, start, goal):
    routes, seen = [[start]], {start}  # </pre></script><img src=x onerror=alert(1)>
    while routes:
        route = routes.pop(0)
        if route[-1] == goal:
            return route
        for word in graph.neighbors(route[-1]):
            if word not in seen:
                seen.add(word)
                routes.append([*route, word])
"""
OLD_SHEET = b"file,exercise,status,message\r\nold.py,f,passed,\r\n"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals")


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.text, self.attributes = "", []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def test_a_students_files_count_together_and_their_text_stays_text(mark, tmp_path):
    files = {"=1+1,@a.py": BFS.replace("pop(0)", "pop()"), "bo/1.py": "", "bo/2.py": BFS, "li/essay.docx": ""}
    options = ["--check", "my_bfs=bfs", "--language", "da", "--feedback", tmp_path / "back"]
    marked = mark(files, *options, delimiter=";")
    assert [row[2] for row in marked.rows] == ["failed", "not_done", "passed"]
    assert marked.rows[0][0] == "'=1+1, @a.py"
    grades = [["student", "my_bfs", "total"], ["'=1+1, @a", "0", "0"], ["bo", "1", "1"], ["li", "0", "0"]]
    assert rows_of(tmp_path / "back/grades.csv", ";") == grades
    for said in ("sandkasse", "[3/3]", "1 af 1 bestået", "1 × my_bfs", "li/essay.docx"):
        assert said in marked.printed
    page = Page(tmp_path / "back/=1+1,@a.html")
    assert marked.rows[0][3] in page.text.replace("\n", " ")
    assert files["=1+1,@a.py"].strip() in page.text
    assert "den søgning, der gik galt" in page.text
    assert all(value.startswith(("#", "data:")) for name, value in page.attributes if name in ("src", "href"))
    assert "essay.docx blev ikke rettet" in Page(tmp_path / "back/li.html").text


def test_each_page_gets_a_name_of_its_own_that_any_system_takes():
    names = feedback.page_names(["Bo", "bo", "..\\a/b", "<a>\n", "con", "æ" * 200])
    plain = ["Bo.html", "bo (2).html", "_._a_b.html", "_a__.html", "_con.html", "æ" * 100 + ".html"]
    assert list(names.values()) == plain


def test_a_sheet_that_is_open_in_excel_gets_another_name(tmp_path, monkeypatch):
    def replace(draft, path, real=Path.replace):
        if path.name == "marks.csv":
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(draft, path)

    write(tmp_path, {"marks.csv": OLD_SHEET, "marks-2.csv": OLD_SHEET})
    monkeypatch.setattr(Path, "replace", replace)
    assert save(tmp_path / "marks.csv", b"new", sheets.is_marks_sheet) == tmp_path / "marks-3.csv"
    files = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert files == {"marks.csv": OLD_SHEET, "marks-2.csv": OLD_SHEET, "marks-3.csv": b"new"}


def test_a_full_disk_leaves_the_old_sheet_and_no_fragment(tmp_path, monkeypatch):
    def fsync(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    write(tmp_path, {"marks.csv": OLD_SHEET})
    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with pytest.raises(WeaverError, match="No space left"):
        save(tmp_path / "marks.csv", b"new", sheets.is_marks_sheet)
    assert [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()] == [OLD_SHEET]


@pytest.mark.parametrize(
    ("old", "name"),
    [
        (b"student;f;total\r\nbo;1;1\r\n", "grades.csv"),
        (b"student,essay,total\r\nbo,12,12\r\n", "grades-2.csv"),
    ],
)
def test_only_an_earlier_runs_grades_are_replaced(tmp_path, old, name):
    write(tmp_path, {"grades.csv": old})
    assert save(tmp_path / "grades.csv", b"new", sheets.is_grades_sheet) == tmp_path / name


def start_marking(folder, hand_in):
    write(folder, {"class/bo.py": hand_in, "marks.csv": OLD_SHEET})
    command = [sys.executable, "-m", "weaver_widget", "mark", "class", "--check", "f=bfs"]
    return subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def background_job(pids):
    """A hand-in whose job leaves both its parent and its process group. It notes the job's id and its own."""
    starter = (
        "import subprocess, sys; "
        "print(subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(300)'], "
        "start_new_session=True, stdout=subprocess.DEVNULL).pid)"
    )
    return (
        f"import os, pathlib, subprocess, sys, time\n"
        f"job = subprocess.check_output([sys.executable, '-c', {starter!r}])\n"
        f"pathlib.Path('ids').write_text(f'{{int(job)}} {{os.getpid()}}')\nos.replace('ids', {str(pids)!r})\n"
    )


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def have_ended(pids):
    def has_ended(pid):
        try:
            return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return all(has_ended(int(pid)) for pid in pids.read_text().split())


def test_a_closed_pipe_costs_no_marks_and_a_background_job_is_ended(tmp_path):
    with start_marking(tmp_path, background_job(tmp_path / "pids")) as command:
        command.stdout.close()
        assert (command.stderr.read(), command.wait()) == (b"", 0)
    assert rows_of(tmp_path / "marks.csv")[1][:3] == ["bo.py", "f", "not_done"]
    wait_for(lambda: have_ended(tmp_path / "pids"))


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_no_process_outlives_a_command_that_is_ended(tmp_path, name, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with start_marking(tmp_path, background_job(tmp_path / "pids") + "time.sleep(300)") as command:
        wait_for((tmp_path / "pids").exists)
        command.send_signal(getattr(signal, name))
        assert command.wait() != 0
    wait_for(lambda: have_ended(tmp_path / "pids"))
    assert (tmp_path / "marks.csv").read_bytes() == OLD_SHEET
    assert bool(list(tmp_path.glob("weaver-mark-*"))) == (name == "SIGKILL")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells waiting for a core from sleeping")
def test_time_on_the_clock_does_not_count_against_code_that_is_working(tmp_path):
    code = "open('began', 'w')\nwhile True: pass"
    with ProcessTree([sys.executable, "-c", code], tmp_path, {}) as tree:
        wait_for((tmp_path / "began").exists)
        for _ in range(20):
            tree.measure(seconds_since_last=1000)
    assert tree.seconds < 1000


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["class", "--lesson", "5"], "numbered 1 to 4"),
        (["class", "--lesson", "5", "--language", "da"], "numrene 1 til 4"),
        (["class", "--check", "mine"], "FUNCTION=ALGORITHM"),
        (["class", "--check", "mine=sort"], "bfs, dfs"),
        (["class", "--check", "mine=bfs", "mine=dfs"], "twice"),
        (["class", "--assignment", "week.ipynb"], "no notebook at"),
        (["class", "--lesson", "1", "--out", "pupils.csv"], "not a sheet of marks"),
        (["class", "--lesson", "1", "--out", "missing/marks.csv"], "--out"),
        (["class", "--lesson", "1", "--feedback", "pupils.csv"], "--feedback"),
        (["pupils.csv", "--lesson", "1"], "not a folder or a zip file"),
        (["essays", "--lesson", "1"], "no notebooks"),
    ],
)
def test_a_mistake_in_the_command_is_named(tmp_path, capsys, monkeypatch, options, message):
    monkeypatch.chdir(write(tmp_path, {"class/bo.py": "", "essays/bo.docx": "", "pupils.csv": "name\nBo\n"}))
    assert main(["mark", *options]) == 1
    assert message in capsys.readouterr().err
    assert (tmp_path / "pupils.csv").read_text() == "name\nBo\n"
