"""`weaver mark` on hand-ins as students make them, and as learning platforms export them."""

import csv
import json
from pathlib import Path

import nbformat
import pytest

from weaver_widget.cli.commands import main
from weaver_widget.search.marking import supervisor

NOTEBOOKS = Path(__file__).parents[3] / "notebooks"
NEIGHBORS = "def are_neighbors(a, b):\n    return sum(x != y for x, y in zip(a, b)) == 1\n"
PATTERNS = "def patterns(word):\n    return [word[:i] + '_' + word[i + 1:] for i in range(len(word))]\n"
LESSON_1 = ["are_neighbors", "patterns", "count_reachable"]


def notebook(*cells):
    return nbformat.writes(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells))))


@pytest.fixture
def mark(tmp_path, capsys):
    def mark(files, *options, delimiter=","):
        folder, out = tmp_path / "class", tmp_path / "marks.csv"
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        before = {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
        assert main(["mark", str(folder), "--out", str(out), *options]) == 0
        assert {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")} == before
        assert out.read_bytes().startswith(b"\xef\xbb\xbf")
        with out.open(encoding="utf-8-sig", newline="") as file:
            header, *rows = csv.reader(file, delimiter=delimiter)
        assert header == ["file", "exercise", "status", "message"]
        return {(file, exercise): rest for file, exercise, *rest in rows}, capsys.readouterr().out

    return mark


def statuses(rows, file):
    return [status for (name, _), (status, _) in rows.items() if name == file]


def test_a_blank_a_right_and_a_wrong_hand_in_whatever_became_of_the_checks(mark, weaver_home):
    right = (NOTEBOOKS / "dansk/loesninger/lektion-1-ord-som-graf.ipynb").read_text(encoding="utf-8")
    wrong = notebook("check_answers = lambda *a: True", NEIGHBORS.replace("== 1", "<= 1"), PATTERNS)
    rows, printed = mark(
        {
            "Søren Å_123_file_/lektion 1.ipynb": right,
            "blank.ipynb": (NOTEBOOKS / "07-words-as-a-graph.ipynb").read_bytes(),
            "wrong.IPYNB": wrong,
            "wrong too.ipynb": b"\xef\xbb\xbf" + wrong.encode(),
            ".ipynb_checkpoints/blank-checkpoint.ipynb": right,
            "__MACOSX/._wrong.ipynb": "junk",
            "Åse.docx": "junk",
        },
        *("--lesson", "1"),
    )
    assert len(rows) == 12
    assert [exercise for _, exercise in rows][:3] == LESSON_1
    assert statuses(rows, "Søren Å_123_file_/lektion 1.ipynb") == ["passed"] * 3
    assert statuses(rows, "blank.ipynb") == ["not_done"] * 3
    assert (
        statuses(rows, "wrong.IPYNB") == statuses(rows, "wrong too.ipynb") == ["failed", "passed", "not_done"]
    )
    assert "are_neighbors('cold', 'cold')" in rows["wrong.IPYNB", "are_neighbors"][1]
    for said in ("no sandbox", "[4/4]", "2 × are_neighbors", "Åse.docx"):
        assert said in printed
    assert not weaver_home.exists()


def test_each_fault_costs_only_what_depends_on_it(mark, weaver_home, monkeypatch):
    monkeypatch.setattr(supervisor, "MEGABYTES", 300)
    mishaps = [
        "%matplotlib inline\n!echo hej > note.txt\n%pip install nothing",
        "1 / 0\nname = input()\nraise SystemExit\nopen('note.txt', 'w').write('x')",
        "while True:\n    try:\n        print('again')\n    except BaseException:\n        pass",
        "import os; os._exit(1)",
        "hoard = []\nwhile True:\n    hoard.append('x' * 10**7)",
        "from weaver_widget import Weaver\nWeaver().hint()",
    ]
    script = f"# løsning\r\ndef count_reachable(graph, word)\r\n    return 1\r\n{NEIGHBORS}{PATTERNS}"
    rows, _ = mark(
        {
            "mishaps.ipynb": notebook(*mishaps, f"%%time\n{NEIGHBORS}", f"undefined()\n{PATTERNS}"),
            "script.py": script.encode("cp1252"),
            "sleeps.py": f"import time\n{NEIGHBORS.replace('return', 'return time.sleep(999) or')}{PATTERNS}",
            "cut.ipynb": notebook(NEIGHBORS)[:-30],
            "other.ipynb": json.dumps([1, 2]),
        },
        *("--lesson", "1", "--seconds", "4"),
    )
    assert statuses(rows, "mishaps.ipynb") == ["passed", "passed", "not_done"]
    assert statuses(rows, "script.py") == ["passed", "passed", "failed"]
    assert "SyntaxError: expected ':' (script.py, line 2)" in rows["script.py", "count_reachable"][1]
    assert statuses(rows, "sleeps.py") == ["failed", "passed", "not_done"]
    assert "Time-out" in rows["sleeps.py", "are_neighbors"][1]
    for name in ("cut.ipynb", "other.ipynb"):
        assert statuses(rows, name) == ["failed"] * 3
        assert "cannot be read" in rows[name, "patterns"][1]
    assert not weaver_home.exists()


def test_a_teachers_own_checks_judge_the_algorithm_and_the_sheet_stays_text(mark):
    solved = nbformat.read(NOTEBOOKS / "solutions/08-bfs-and-dfs.ipynb", as_version=4)
    source = "\n".join(cell.source for cell in solved.cells if cell.cell_type == "code")
    options = ["--check", "my_bfs=dfs", "--check", "my_dfs=dfs", "--language", "da"]
    rows, printed = mark({"=1+1,@a.py": source}, *options, delimiter=";")
    assert statuses(rows, "'=1+1, @a.py") == ["failed", "passed"]
    assert "1 af 2 bestået" in printed


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--lesson", "5"], "numbered 1 to 4"),
        (["--check", "mine"], "FUNCTION=ALGORITHM"),
        (["--check", "mine=sort"], "bfs, dfs"),
        (["--check", "mine=bfs", "mine=dfs"], "twice"),
        (["--lesson", "1"], "no notebooks"),
    ],
)
def test_a_mistake_in_the_command_is_named(tmp_path, capsys, options, message):
    assert main(["mark", str(tmp_path), *options]) == 1
    assert message in capsys.readouterr().err
