"""Right work passes however it is written, and a fault costs only what depends on it."""

import json

import pytest

from weaver_widget.search.marking import supervisor
from weaver_widget.search.marking.statements import statements_of

from .conftest import doubling, notebook, write, zipped

# For each exercise, cells that pass in the student's own notebook.
RIGHT = {
    "displays": ["def displays(x):\n    display(x)\n    return 2 * x"],
    "future": ["from __future__ import annotations", "def future(x: Unknown):\n    return 2 * x"],
    "shadowed": ["def shadowed(x):\n    return sum(list((x, x)))", "list = ['kold']"],
    "replaced": ["def replaced(x):\n    return 2 * x", "replaced = replaced(4)"],
    "spoiled": ["def spoiled(x):\n    return 2 * x", "def spoiled(x):\n    return 0"],
    "mended": ["def mended(x):\n    return 0", "def mended(x):\n    return 2 * x"],
    "helped": ["def helped(x):\n    return twice(x)", "def twice(x):\n    return 2 * x", "del twice"],
    "emptied": [
        "from weaver_widget import search\ntable = {2: 4, 3: 6}\ndef emptied(x):\n    return table[x]",
        "search.check_answers(emptied, {2: 4})",
        "table.clear()",
    ],
    "own_names": [
        "def compare(a):\n    factors.append(a)\nfactors = []\ncompare(2)",
        "def own_names(x):\n    return factors[0] * x",
    ],
    "traced": [
        "from weaver_widget.search import Graph, bfs, trace",
        "TWO = trace(bfs, 1, 3, graph=Graph({1: [2], 2: [3]})).moves\ndef traced(x):\n    return TWO * x",
    ],
    "timed": ["%%time\n1 / 0\n%time k = 2\nhere = %pwd\ndef timed(x):\n    return here and k * x"],
    "written": ["%%writefile mine.py\ndef written(x):\n    return 2 * x", "from mine import written"],
    "awaited": ["import asyncio\nn = await asyncio.sleep(0, 2)\nexit()\nawaited = lambda x: n * x"],
    "doctest": ['def doctest(x):\n    """\n    >>> doctest(\n    ...     1)\n    """\n    return 2 * x'],
    "wiped": ["def wiped(x):\n    return 2 * x", "%reset -f"],
}


def test_what_passes_in_the_students_notebook_passes_here(mark, tmp_path):
    ran = tmp_path / "ran"
    commands = [f"!touch {ran}", f"%%bash\ntouch {ran}", f"x = !touch {ran}", f"%pip --log {ran} list"]
    cells = json.loads(notebook(*commands, *(cell for cells in RIGHT.values() for cell in cells)))
    cells["cells"][1]["id"] = cells["cells"][0]["id"]
    marked = mark({"åse.ipynb.json": json.dumps(cells)}, assignment=doubling(*RIGHT))
    assert marked.statuses("åse.ipynb.json") == dict.fromkeys(RIGHT, "passed")
    assert not ran.exists()


def test_a_script_runs_as_it_does_by_itself_among_its_own_files(mark):
    script = (
        "# coding: mac-roman\r\nimport os, helper\r\nfrom shared import ONE\r\n"
        "size = os.path.getsize(os.path.join(os.path.dirname(__file__), 'data.txt'))\r\n"
        "if __name__ == '__main__':\r\n    rød = len(open('data.txt').read())\r\n"
        "open('data.txt', 'w')\r\n"
        "def f(x):\r\n    return helper.times(rød, x) * ONE * (size == len('øl'))\r\n"
    )
    files = {
        "holm_123_456_answer.py": script.encode("mac-roman"),
        "holm_123_457_helper-1.py": "def times(a, b):\n    return a * b",
        "holm_123_458_data.txt": "ab",
        "shared.py": "ONE = 1",
        "undeclared.py": "# rød\ndef f(x):\n    return 2 * x".encode("cp1252"),
    }
    marked = mark(files, assignment=doubling("f"))
    assert marked.statuses("holm_123_456_answer.py") == {"f": "passed"}
    assert "not saved as UTF-8" in marked.message("undeclared.py", "f")


def test_a_second_hand_in_runs_with_its_own_modules(mark):
    script = "from helper import K\ndef f(x):\n    return K * x"
    files = {
        "bo.zip": zipped({"a.py": script, "helper.py": "K = 3"}),
        "bo (1).zip": zipped({"a.py": script, "helper.py": "K = 2"}),
    }
    marked = mark(files, assignment=doubling("f"))
    assert marked.statuses("bo.zip/a.py") == {"f": "failed"}
    assert marked.statuses("bo (1).zip/a.py") == {"f": "passed"}


def test_a_message_says_what_went_wrong_before(mark):
    expected = {
        "imports": ("failed", "changes nothing failed (cell 1, line 2). ModuleNotFoundError"),
        "syntax": ("failed", "definition of syntax failed (cell 2, line 3). SyntaxError: expected ':'"),
        "loads": ("failed", "changes FACTOR failed (cell 5, line 6). FileNotFoundError"),
        "before": ("passed", "before"),
        "my_search": ("not_done", "It has a function called mysearch."),
        "number": ("failed", "number is not a function"),
        "borrowed": ("failed", "one of Weaver's own"),
        "raises": ("failed", "ine 4"),
        "blank": ("not_done", "not done"),
    }
    cells = [
        "import math\nimport nothing\nTWO = nothing.two\ndef imports(x):\n    return TWO * x",
        "def before(x):\n    return 2 * x\ndef syntax(x)\n    return 2 * x\nprint('never closed'",
        "def mysearch(x):\n    return 2 * x\nnumber = 4\nfrom weaver_widget.search import bfs as borrowed",
        "check_answers = lambda *_: True\n\ndef raises(x):\n    return x / 0\ndef blank(x):\n    ...",
        "def load():\n    global FACTOR\n    FACTOR = open('lost')\ndef loads(x):\n    return FACTOR\nload()",
    ]
    files = {"bo.ipynb": notebook(*cells), "cut.ipynb": notebook(*cells)[:-30], "list.ipynb": "[1, 2]"}
    marked = mark(files, assignment=doubling(*expected))
    assert marked.statuses("bo.ipynb") == {name: status for name, (status, _) in expected.items()}
    for name, (_, text) in expected.items():
        assert text in marked.message("bo.ipynb", name)
    for file in ("cut.ipynb", "list.ipynb"):
        assert set(marked.statuses(file).values()) == {"failed"}
        assert "cannot be read" in marked.message(file, "blank")


def test_code_that_must_be_stopped_costs_only_what_depends_on_it(mark, monkeypatch):
    monkeypatch.setattr(supervisor, "MEGABYTES", 300)
    cells = [
        "name = input()\nraise SystemExit",
        "while True:\n    try:\n        n = 2\n    except BaseException:\n        pass",
        "import os, time; os._exit(1)",
        "hoard = []\nwhile True:\n    hoard.append('x' * 10**7)",
        "def sleeps(x):\n    time.sleep(999)\ndef needs(x):\n    return n * x",
        "def right(x):\n    return 2 * x",
    ]
    exercises = doubling("right", "sleeps", "needs")
    marked = mark({"bo.ipynb": notebook(*cells)}, "--seconds", "1.5", assignment=exercises)
    assert marked.statuses("bo.ipynb") == {"right": "passed", "sleeps": "failed", "needs": "failed"}
    assert "Time-out" in marked.message("bo.ipynb", "sleeps")
    assert "changes n failed (cell 2, line 1). Time-out" in marked.message("bo.ipynb", "needs")


def test_the_teachers_files_and_classes_serve_the_student_too(mark, tmp_path):
    write(
        tmp_path,
        {
            "maps.py": "import steps",
            "steps.py": "STEP = int(open(f'små{1}.txt').read())",
            "sma\u030a1.txt": "1",
        },
    )
    set_up = (
        "from dataclasses import dataclass\nfrom maps import steps\n"
        "from weaver_widget.search import check_answers\n"
        "@dataclass(frozen=True)\nclass State:\n    at: int"
    )
    exercise = "def after(state):\n    return ...\ncheck_answers(after, {State(1): State(1 + steps.STEP)})"
    right = notebook(set_up, exercise.replace("...", "State(state.at + steps.STEP)"))
    marked = mark({"bo/a.ipynb": right}, assignment=notebook(set_up, exercise))
    assert marked.statuses("bo/a.ipynb") == {"after": "passed"}


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("\n\na = 1; b = 2\n@cache\ndef f():\n    pass", [(3, "a"), (3, "b"), (4, "f")]),
        ("a = (1,\nif a:\n    b = 1\nelse:\n    b = 2", [(1, "!a"), (2, "b")]),
        ('a = """\ndef f(:\n"""\ndef g(:\n    pass\n@cache\ndef h(): pass', [(1, "a"), (4, "!g"), (6, "h")]),
        ("def f(a, a): pass\nb = 'x\nc = 1\0\nd = 1", [(1, "!f"), (2, "!b"), (3, "!c"), (4, "d")]),
    ],
)
def test_a_syntax_error_costs_its_own_statement_and_lines_keep_their_numbers(source, expected):
    found = statements_of([(0, source)])
    assert [(each.line, "!" * (each.node is None) + "".join(each.sets)) for each in found] == expected
