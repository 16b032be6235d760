"""A teacher's own notebook as the assignment."""

import json
from pathlib import Path

import pytest

from weaver_widget.cli.commands import main
from weaver_widget.search.marking.exercises import exercises_of

from .conftest import notebook, rows_of, write

EXAMPLES = Path(__file__).parents[3] / "notebooks" / "assignments"
IMPORT = "from weaver_widget.search import *"
BLANKS = "def f(x):\n    ...\ndef g(x):\n    ..."
ROAD_MAP_ANSWERS = (
    "sum(map(graph.cost, route, route[1:]))",
    "__import__('math').dist(PLACES[town], PLACES[goal])",
    "length[town] + graph.cost(town, neighbor)",
    "neighbor not in length or g < length[neighbor]",
    "g + graph.heuristic(neighbor, goal)",
)


def road_map_answered(name, answers=ROAD_MAP_ANSWERS):
    cells = json.loads((EXAMPLES / name).read_bytes())["cells"]
    code = "\0".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    for answer in answers:
        code = code.replace("...", answer, 1)
    return notebook(*code.split("\0"))


@pytest.mark.parametrize(
    ("code", "exercises"),
    [
        (f"{BLANKS}\ncheck_search(g)\nreport = check_answers(f, {{}})", "gf"),
        (
            f"{BLANKS}\ndef done(x): return x\ncheck_search(done)\ncheck_search(bfs)\ncheck_search(search=f)",
            "f",
        ),
        (f"{BLANKS}\nfor each in f, g:\n    check_search(each).require()", "fg"),
        (f"{BLANKS}\ncheck_search(partial(g, heuristic=f))", "g"),
        (f"{BLANKS}\nguided = Graph(roads, heuristic=f)\ncheck_search(astar, graph=guided)", "f"),
        (f"{BLANKS}\ndef test(search):\n    return check_search(search)\ntest(g)", "g"),
        (f"{BLANKS}\nfrom weaver_widget.search import check_search as tjek\ntjek(f)", "f"),
        ("def f(x):\n    # your code\ndef g(x):\n    return 0\ncheck_search(f)\ncheck_search(g)", "fg"),
        ("def f(x):\n    raise NotImplementedError\ncheck_search(f)\ncheck_search(h)", "fh"),
        ("def f(x) -> tuple[int, ...]: return x\ndef g(x): pass\ncheck_search(f)\ncheck_search(g)", "g"),
        ("f = lambda x: ...\ng = ...\ncheck_search(f)\ncheck_search(g)", "fg"),
        ("def f(x): return x\ncheck_search(f)", "f"),
        (f"{BLANKS}\n# check_search(f)\ntrace(f, 1, 2)", ""),
    ],
)
def test_the_exercises_are_the_blanks_that_are_checked(code, exercises):
    assert "".join(exercises_of([(1, IMPORT), (2, code)]).by_name) == exercises


def test_each_check_runs_on_the_teachers_values_as_they_were_and_all_must_pass(mark):
    cells = [
        "from weaver_widget import search\n%pip install nothing\n%matplotlib inline\nanswers = {1: 2}",
        f"{BLANKS}\ndef h(x):\n    ...\ndef done(x):\n    return x",
        "%time print(f(1) + 1)\nsearch.check_answers(done, {1: 5})",
        "for each in f, g:\n    search.check_answers(each, answers).require()",
        "answers[2] = 4\nassert search.check_answers(g, answers)\nsearch.check_answers(h, answers)",
    ]
    hand_in = "answers = {1: 2}\ndef f(x): return x + 1\ndef g(x): return x + 1\ndef h(x): return 2 * x"
    marked = mark({"bo.py": hand_in}, assignment=notebook(*cells))
    assert marked.statuses("bo.py") == {"f": "passed", "g": "failed", "h": "passed"}
    assert marked.message("bo.py", "g").startswith("g(2)")
    assert "done is checked in your notebook but has no blank" in marked.printed


def test_a_test_may_use_another_of_the_students_functions_as_it_was(mark):
    cells = [
        IMPORT,
        BLANKS,
        "both = lambda x: f(g(x))\ncheck_answers(f, {1: 2})\ncheck_answers(both, {1: 6})",
    ]
    hand_in = "def f(x): return 2 * x\ndef g(x): return 3 * x\ng = g(1)"
    assert mark({"bo.py": hand_in}, assignment=notebook(*cells)).statuses("bo.py") == {"f": "passed"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (notebook(IMPORT, BLANKS), "has no check"),
        ("{", "cannot be read"),
        (notebook(IMPORT, "roads = Graph(typo)", BLANKS, "check_search(f)"), "cell 2, line 1. NameError"),
        (notebook(IMPORT, BLANKS, "check_answers(f, {1: 1}) and check_answers(f, {})"), "cell 3, line 1"),
    ],
    ids=["no check", "no notebook", "set-up", "arguments"],
)
def test_a_notebook_that_cannot_mark_is_refused_first(tmp_path, capsys, monkeypatch, content, message):
    monkeypatch.chdir(write(tmp_path, {"week.ipynb": content, "class/bo.py": "def f(x): return x"}))
    assert main(["mark", "class", "--assignment", "week.ipynb", "--feedback", "back"]) == 1
    printed = capsys.readouterr()
    assert message in printed.err
    assert not printed.out
    assert sorted(path.name for path in tmp_path.iterdir()) == ["class", "week.ipynb"]


@pytest.mark.parametrize(
    ("name", "delimiter", "passed"),
    [
        ("vejkort.ipynb", ";", "bestået"),
        pytest.param("road-map.ipynb", ",", "passed", marks=pytest.mark.hosts),
    ],
)
def test_the_road_map_rewards_a_real_estimate_and_a_search_that_uses_it(
    mark, tmp_path, name, delimiter, passed
):
    length, line, g, is_best, f = ROAD_MAP_ANSWERS
    files = {
        "right.ipynb": road_map_answered(name),
        "blank.ipynb": road_map_answered(name, ()),
        "zero.ipynb": road_map_answered(name, (length, "0", g, is_best, f)),
        "blind.ipynb": road_map_answered(name, (length, line, g, is_best, "g")),
    }
    options = ["--assignment", EXAMPLES / name, "--feedback", tmp_path / "back"]
    marked = mark(files, *options, delimiter=delimiter)
    assert rows_of(tmp_path / "back/grades.csv", delimiter) == [
        ["student", "route_length", "straight_line", "find_route", "total"],
        ["blank", "0", "0", "0", "0"],
        ["blind", "1", "1", "0", "2"],
        ["right", "1", "1", "1", "3"],
        ["zero", "1", "0", "0", "1"],
    ]
    assert set(marked.statuses("blank.ipynb").values()) == {"not_done"}
    assert passed in marked.printed
