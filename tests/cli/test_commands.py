import re
from pathlib import Path

import pytest

from weaver_widget import Weaver
from weaver_widget.cli import commands as cli
from weaver_widget.cli import launch
from weaver_widget.resources import bundled

from ..helpers import solve


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = cli.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture(autouse=True)
def launched(monkeypatch):
    """What would have been handed to JupyterLab."""
    calls = []
    monkeypatch.setattr(cli, "launch", lambda folder, code, options: calls.append((code, options)) or 0)
    return calls


def test_solve_prints_a_shortest_ladder(run):
    assert run("solve", "SYND", "vagt") == (0, "SYND SAND VAND VANT VAGT\n", "")
    assert len(run("solve", "head", "tail", "--words", "en")[1].split()) == 6


def test_solve_reads_an_own_list_and_says_what_it_skipped(run, tmp_path):
    file = tmp_path / "class.csv"
    file.write_bytes("ord;antal\r\nBål;3\r\nmål;2\r\nmel;1\r\ne-m;1\r\nhest;4\r\n".encode("cp1252"))
    status, out, err = run("solve", "bål", "mel", "--words", file)
    assert (status, out) == (0, "BÅL MÅL MEL\n")
    assert re.fullmatch(r"weaver: .*Skipped 1 entry.*e-m.*\n", err)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve", "synd", "også"], "ingen naboord"),
        (["solve", "synd", "va\ngt"], "ikke lige lange"),
        (["solve", "synd"], "required: target"),
        (["solve", "synd", "vagt", "--words", "missing.txt"], "missing.txt"),
        (["da-fest-føst"], "FØST står ikke i ordlisten"),
        (["slove"], "no command"),
        (["da-fest"], "no puzzle"),
        (["solve", "cold", "warm"], "Vælg en anden med --words"),
        (["solve", "synd", "vagt", "--words", "en"], "--words picks another"),
        (["notebooks", __file__], "Cannot copy the notebooks"),
    ],
)
def test_an_error_is_one_line_and_a_failure(run, launched, arguments, message):
    status, out, err = run(*arguments)
    assert (bool(status), out, launched) == (True, "", [])
    assert message in err
    assert len(err.splitlines()) == 1


def test_stats_prints_the_statistics(run):
    board = Weaver()
    board.hint()
    solve(board, detours=1)
    lines = run("stats")[1].splitlines()
    assert lines[:2] == ["Daily puzzle, 4 letters", "  Played 1   Solved 1   Streak 1   Best streak 1"]
    assert lines[3] == "    +2 # 1 (1 with hints)"
    assert "Stime 1" in run("stats", "--language", "da")[1]


def test_stats_says_that_the_history_was_damaged(run, weaver_home):
    solve(Weaver())
    file = weaver_home / "history.sqlite3"
    file.write_bytes(file.read_bytes().replace(b'"solution":', b'"solutiom":'))
    assert "The history was damaged" in run("stats")[2]


@pytest.mark.parametrize(
    ("arguments", "code", "options"),
    [
        ([], None, []),
        (["--port", "8890", "--no-browser"], None, ["--port", "8890", "--no-browser"]),
        (["Weaver DA5 #12 · 12 January 2026\n4 moves"], "da-5-2026-01-12", []),
        (["http://h/?puzzle=da-fest-f%C3%B8re~ga5dg"], "da-fest-føre~ga5dg", []),
        (["da-4-2026-01-12~ga5dg"], "da-4-2026-01-12~ga5dg", []),
        (["DA-FEST-FØRE", "--port=1"], "da-fest-føre", ["--port=1"]),
        (["--dir", "x", "--no-browser", "http://h/?puzzle=en-cold-warm"], "en-cold-warm", ["--no-browser"]),
    ],
)
def test_other_options_go_to_jupyterlab(run, launched, arguments, code, options):
    run(*arguments)
    assert launched == [(code, options)]


@pytest.mark.parametrize(("flags", "solutions"), [([], True), (["--no-solutions"], False)])
def test_notebooks_are_copied_and_nothing_is_started(run, launched, tmp_path, flags, solutions):
    status, out, _ = run("notebooks", tmp_path / "øvelser", *flags)
    assert (status, launched) == (0, [])
    assert str(tmp_path / "øvelser") in out
    assert (tmp_path / "øvelser" / "00-start.ipynb").exists()
    folders = {notebook.parent.name for notebook in (tmp_path / "øvelser").rglob("*.ipynb")}
    assert "dansk" in folders
    assert ("solutions" in folders, "loesninger" in folders) == (solutions, solutions)


def test_copying_notebooks_never_overwrites_an_edit(tmp_path):
    launch.copy_notebooks(tmp_path)
    (tmp_path / "01-play.ipynb").write_text("my work")
    (tmp_path / "06-tips.ipynb").unlink()
    launch.copy_notebooks(tmp_path)
    assert (tmp_path / "01-play.ipynb").read_text() == "my work"
    assert (tmp_path / "06-tips.ipynb").read_bytes() == (bundled("notebooks") / "06-tips.ipynb").read_bytes()


@pytest.mark.parametrize("edit", [b"", b" "], ids=["untouched", "edited"])
def test_only_an_untouched_notebook_of_an_earlier_release_is_renewed(tmp_path, edit):
    old = (Path(__file__).parent / "released-01-play.json").read_bytes() + edit
    (tmp_path / "01-play.ipynb").write_bytes(old)
    launch.copy_notebooks(tmp_path)
    current = (bundled("notebooks") / "01-play.ipynb").read_bytes()
    assert (tmp_path / "01-play.ipynb").read_bytes() == (old if edit else current)


@pytest.mark.parametrize(("flags", "solutions"), [([], True), (["--no-solutions"], False)])
def test_a_site_can_leave_out_the_solutions(run, monkeypatch, flags, solutions):
    builds = []
    monkeypatch.setattr("weaver_widget.site.build_site", lambda *_, **options: builds.append(options))
    assert run("site", "public", *flags)[0] == 0
    assert [build["solutions"] for build in builds] == [solutions]
