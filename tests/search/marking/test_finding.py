"""Students and their files, in folders and zip files as platforms and browsers make them."""

import pytest

from weaver_widget import WeaverError
from weaver_widget.search.marking import archives, handins

from .conftest import notebook, write, zipped

NOTEBOOK = notebook("x = 1")


@pytest.fixture
def find(tmp_path):
    def find(files, source="."):
        (tmp_path / "scratch").mkdir(exist_ok=True)
        found = handins.find(write(tmp_path / "class", files) / source, tmp_path / "scratch", {})
        students = {each.name: [str(file.own_name) for file in each.hand_ins] for each in found.students}
        return students, {str(name): reason("en") for name, reason in found.left_out}

    return find


CANVAS = {"holm_11_501_a.py": "", "holm_11_502_b.py": "", "holm_LATE_12_503_a.py": "", "bo_13_504_a.pdf": ""}
MOODLE = {
    "Åse Holm_7_assignsubmission_file_/src/a.py": "",
    "Bo_8_assignsubmission_file_a (1).ipynb": NOTEBOOK,
}
BROWSERS = {"åse.ipynb.json": NOTEBOOK, "a\u030ase (1).ipynb.txt": f"\ufeff{NOTEBOOK}", "Untitled0": NOTEBOOK}
LAYOUTS = [
    (CANVAS, {"bo": [], "holm (11)": ["a.py", "b.py"], "holm (12)": ["a.py"]}),
    (MOODLE, {"Bo": ["a (1).ipynb"], "Åse Holm": ["src/a.py"]}),
    (BROWSERS, {"Untitled0": ["Untitled0"], "åse": ["åse (1).ipynb.txt", "åse.ipynb.json"]}),
    ({"hold (1)/a.py": "", "hold (2)/a.py": ""}, {"hold (1)": ["a.py"], "hold (2)": ["a.py"]}),
    ({"u_12_2026_bo.py": ""}, {"u_12_2026_bo": ["u_12_2026_bo.py"]}),
    ({"elev_1.py": "", "elev_2.PY": ""}, {"elev_1": ["elev_1.py"], "elev_2": ["elev_2.PY"]}),
    (
        {"bo/uge_12_2026_a.py": "", "li.zip": zipped({"p\\a.py": ""})},
        {"bo": ["uge_12_2026_a.py"], "li": ["p/a.py"]},
    ),
]


@pytest.mark.parametrize(("files", "students"), LAYOUTS)
def test_a_class_is_the_same_as_a_folder_and_as_a_zip_file(find, files, students):
    assert find(files)[0] == students
    assert find({"all.zip": zipped(files)}, "all.zip")[0] == students
    wrapped = {f"3g/{name}": content for name, content in files.items()} | {"__MACOSX/3g/._a.py": ""}
    assert find({"all.zip": zipped(wrapped)}, "all.zip")[0] == students


@pytest.mark.parametrize(
    "name", ["Søren Kjær/pa\u030a.py".encode(), "Søren Kjær/på.py".encode("cp850")], ids=["macOS", "Windows"]
)
def test_danish_names_survive_a_zip_file_that_does_not_state_their_encoding(find, name):
    stand_in = "x" * len(name)  # zipfile would flag any other name as UTF-8
    content = zipped({stand_in: "", "bo.py": ""}).replace(stand_in.encode(), name)
    assert find({"all.zip": content}, "all.zip")[0] == {"bo": ["bo.py"], "Søren Kjær": ["på.py"]}


def test_a_platforms_export_in_the_folder_is_not_one_student(find):
    assert find({"submissions.zip": zipped(CANVAS)})[0] == LAYOUTS[0][1]


def test_all_that_is_left_out_is_listed_with_its_reason(find, tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MOST_MEGABYTES", 1)
    half = zipped({"a.txt": bytes(600_000)})
    students, left_out = find(
        {
            "bo/a.py": "",
            "bo/env/pyvenv.cfg": "",
            "bo/env/lib/six.py": "",
            "bo/.ipynb_checkpoints/a.ipynb": NOTEBOOK,
            "notes.json": '{"cells": 3}',
            "up.zip": zipped({"a.py": "", "../../escaped.py": ""}),
            "root.zip": zipped({f"{tmp_path}/escaped.py": ""}),
            "large.zip": zipped({"1.zip": half, "2.zip": half}),
            "cut.zip": half[:50],
        }
    )
    assert students == {"bo": ["a.py"], "cut": [], "large": [], "root": [], "up": []}
    reasons = {
        "bo/.ipynb_checkpoints": "Hidden",
        "bo/env": "virtual environment",
        "cut.zip": "cannot be unpacked",
        "large.zip/1.zip/a.txt": "Neither",
        "large.zip/2.zip": "over 1 MB",
        "notes.json": "Neither",
        "root.zip": "outside",
        "up.zip": "outside",
    }
    assert left_out.keys() == reasons.keys()
    assert all(text in left_out[name] for name, text in reasons.items())
    assert not list(tmp_path.rglob("escaped.py"))
    with pytest.raises(WeaverError, match="outside"):
        find({}, "up.zip")
