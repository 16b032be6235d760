"""The site's builder without JupyterLite or a browser."""

import json
import re
import runpy
import struct
import subprocess
import sys
from importlib.metadata import PathDistribution
from io import BytesIO
from types import SimpleNamespace
from zipfile import Path as ZipPath
from zipfile import ZipFile

import nbformat
import pytest

from weaver_widget import Weaver, WeaverError
from weaver_widget.cli.commands import main
from weaver_widget.resources import bundled
from weaver_widget.site import front_page, lite, notebooks, output, runtime, tools, wheels
from weaver_widget.texts import LANGUAGES, say


def folder_with(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    return folder


def files_in(folder):
    found = [file for file in folder.rglob("*") if file.is_file() and file.name != output.MANIFEST]
    return {file.relative_to(folder).as_posix(): file.read_text() for file in found}


@pytest.fixture
def pyodide(tmp_path):
    packages = {"micropip": {"name": "micropip", "sha256": "old"}, "numpy": {"name": "numpy"}}
    lock = json.dumps({"info": {"python": "3.14.2"}, "packages": packages})
    names = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide.mjs.map"]
    files = dict.fromkeys(names, "") | {"pyodide-lock.json": lock}
    return folder_with(tmp_path / "node_modules" / "pyodide", files)


def test_a_folder_of_other_things_is_refused_and_left_alone(tmp_path, capsys):
    files = {"essay.txt": "mine", "index.html": "mine"}
    out = folder_with(tmp_path / "out", files | {output.MANIFEST: "not ours\nessay.txt"})
    assert main(["site", str(out)]) == 1
    assert "is not empty" in capsys.readouterr().err
    assert main(["site", str(out / "essay.txt")]) == 1
    assert "is a file" in capsys.readouterr().err
    assert files_in(out) == files


def test_a_missing_extra_is_named_before_anything_is_written(tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "jupyterlite_core", None)
    assert main(["site", str(tmp_path / "out")]) == 1
    assert "[site]" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_a_rebuild_replaces_only_what_was_built(tmp_path):
    out = folder_with(tmp_path / "out", {".git/HEAD": "mine", ".nojekyll": "mine"})
    output.check(out)
    output.publish(folder_with(tmp_path / "1", {"index.html": "1", "old/a": "1", ".nojekyll": ""}), out)
    (out / "CNAME").write_text("mine")
    output.check(out)
    output.publish(folder_with(tmp_path / "2", {"index.html": "2", ".nojekyll": ""}), out)
    after = {".git/HEAD": "mine", ".nojekyll": "mine", "CNAME": "mine", "index.html": "2"}
    assert files_in(out) == after

    with pytest.raises(WeaverError, match="CNAME, which is taken"):
        output.publish(folder_with(tmp_path / "3", {"index.html": "3", "CNAME": "3"}), out)
    assert files_in(out) == after


def test_pyodide_is_found_below_the_folder_where_npm_ran(tmp_path, pyodide):
    assert runtime.find(tmp_path, "3.14") == runtime.find(pyodide, "3.14") == pyodide


def test_a_wrong_pyodide_is_explained(tmp_path, pyodide):
    with pytest.raises(WeaverError, match=r"is not Pyodide.*npm install pyodide@314"):
        runtime.find(tmp_path / "nowhere", "3.14")
    with pytest.raises(WeaverError, match=r"is Python 3\.14\.2; JupyterLite needs 3\.15"):
        runtime.find(pyodide, "3.15")
    (pyodide / "pyodide.asm.wasm").unlink()
    with pytest.raises(WeaverError, match=r"lacks pyodide\.asm\.wasm"):
        runtime.find(pyodide, "3.14")


def test_the_copied_pyodide_lists_only_what_the_site_has(tmp_path, pyodide):
    wheel = "wheels/micropip-0.11.1-py3-none-any.whl"
    site = folder_with(tmp_path / "site", {wheel: ""})
    runtime.copy(pyodide, site, wheel)
    copy = runtime.find(site / "pyodide", "3.14")
    (entry,) = json.loads((copy / "pyodide-lock.json").read_text())["packages"].values()
    assert (copy / entry["file_name"]).is_file()
    assert entry["sha256"].startswith("e3b0c442")  # that of an empty file
    assert not list(site.rglob("*.map"))
    assert {site / url for url in runtime.loaded_files(runtime.entry(pyodide, wheel))} == set(copy.iterdir())
    (pyodide / "pyodide.asm.wasm").write_text("another version")
    assert not (site / runtime.entry(pyodide, wheel)).exists()


NOTEBOOK = nbformat.writes(nbformat.v4.new_notebook())


def test_a_teachers_folder_is_published_without_solutions_or_what_tools_left_there(tmp_path):
    kept = {
        "uge 2.ipynb": NOTEBOOK,
        "data/veje.csv": "a,b",
        "01-play.ipynb": NOTEBOOK,
        "solutions.ipynb": NOTEBOOK,
    }
    folders = ["solutions", "data/Løsninger", ".ipynb_checkpoints", "__pycache__", "env", "public"]
    marks = {"env/pyvenv.cfg": "", f"public/{output.MANIFEST}": "", ".env": ""}
    mine = folder_with(tmp_path / "mine", kept | marks | {f"{name}/a.ipynb": NOTEBOOK for name in folders})
    own = notebooks.own_files(mine, solutions=False)
    assert set(own) == set(kept)
    assert "solutions/a.ipynb" in notebooks.own_files(mine, solutions=True)

    notebooks.collect(tmp_path / "all", own, solutions=False)
    assert (tmp_path / "all" / "01-play.ipynb").read_text() == NOTEBOOK
    assert (tmp_path / "all" / say("da", "site.lessons_notebook")).is_file()
    assert not (tmp_path / "all" / "solutions").exists()


@pytest.mark.parametrize(
    ("files", "folder", "message"),
    [
        ({"a.ipynb": NOTEBOOK}, "a.ipynb", "takes a folder"),
        ({"a.txt": ""}, ".", "holds no notebook"),
        *(({"a.ipynb": text}, ".", "a.ipynb is not a notebook") for text in ["", "[]", "{}", NOTEBOOK[:-9]]),
    ],
)
def test_a_wrong_folder_of_notebooks_is_refused_before_building(tmp_path, capsys, files, folder, message):
    mine = folder_with(tmp_path / "mine", files) / folder
    assert main(["site", str(tmp_path / "out"), "--notebooks", str(mine)]) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("held", [True, False])
def test_the_credits_name_pyodide_and_python_where_the_site_holds_them(tmp_path, held):
    files = {"service-worker.js": ""} | ({"pyodide/pyodide.mjs": ""} if held else {})
    front_page._write_credits(folder_with(tmp_path, files))
    credits = (tmp_path / "credits.txt").read_text(encoding="utf-8")
    assert ("Pyodide" in credits, "Python Software Foundation" in credits) == (held, held)
    assert "https://opendatacommons.org/licenses/odbl/1-0/" in credits


def test_a_tool_that_fails_gives_its_reason(tmp_path):
    with pytest.raises(WeaverError, match=r"^It failed\. .*No module named no_such_tool"):
        tools.run_module(["no_such_tool"], tmp_path, "It failed.")


def test_a_missing_extension_is_explained(monkeypatch, tmp_path):
    monkeypatch.setattr(lite, "_EXTENSIONS", {"traitlets": "an-extension"})
    with pytest.raises(WeaverError, match="traitlets lacks its JupyterLab extension"):
        lite.build(tmp_path, [], None, folder_with(tmp_path / "notebooks", {}))


def test_the_packed_wheel_plays_with_nothing_else_installed(tmp_path):
    wheel = wheels.pack_weaver(tmp_path)
    assert wheels.pack_weaver(tmp_path) == wheel  # the same contents get the same name
    with ZipFile(wheel) as archive:
        assert "weaver_widget/wordlists/licences/GPL-2.txt" in archive.namelist()
        assert not [name for name in archive.namelist() if name.endswith((".pyc", ".ipynb"))]
    with ZipFile(BytesIO(wheels.pack_game())) as archive:
        assert not [name for name in archive.namelist() if "/search/" in name]
        archive.extractall(tmp_path / "browser")
    hello = json.dumps({"type": "hello"})
    code = f"from weaver_widget.site.player import Player; print(Player('en', '').answer({hello!r}))"
    done = subprocess.run(
        [sys.executable, "-S", "-E", "-c", code],
        cwd=tmp_path / "browser",
        env={"VOILA_KERNEL_ID": "as in a browser, the history is the page's"},
        capture_output=True,
        check=True,
    )
    assert json.loads(done.stdout)["snapshot"]["language"] == "en"


def test_dependencies_are_packed_as_pure_python_without_the_server(tmp_path):
    packed = {wheel.name.partition("-")[0]: wheel for wheel in wheels.pack_dependencies(tmp_path)}
    assert {"anywidget", "ipywidgets", "ipython", "comm", "jedi"} <= set(packed)
    assert not {"jupyterlab", "tornado", "pexpect", "widgetsnbextension"} & set(packed)
    for name, wheel in packed.items():
        with ZipFile(wheel) as archive:
            paths = archive.namelist()
            (info,) = [part for part in ZipPath(archive).iterdir() if part.name.endswith(".dist-info")]
            assert info.name.startswith(f"{name}-")
            assert sorted(map(str, PathDistribution(info).files)) == sorted(paths)
            assert not [path for path in paths if path.endswith(".so") or path.startswith("..")]


def test_a_notebooks_kernel_learns_the_sites_address(tmp_path, monkeypatch):
    with ZipFile(wheels.pack_startup(tmp_path)) as archive:
        (name,) = [name for name in archive.namelist() if "/ipython/startup/" in name]
        script = archive.extract(name, tmp_path)
    worker = "https://example.org/extensions/weaver/extensions/@jupyterlite/kernel/static/worker.js"
    monkeypatch.setitem(sys.modules, "js", SimpleNamespace(location=SimpleNamespace(href=worker)))
    monkeypatch.setenv("WEAVER_BASE_URL", "")
    assert not [name for name in runpy.run_path(script) if not name.startswith("__")]
    link = Weaver.from_link("da-synd-vagt").link
    assert link == "https://example.org/extensions/weaver/?puzzle=da-synd-vagt"


def test_the_front_page_has_its_texts_its_files_and_a_preview(tmp_path, monkeypatch):
    monkeypatch.setenv("WEAVER_BASE_URL", "https://example.org/weaver")
    front_page.write(folder_with(tmp_path, {"service-worker.js": "// lite"}), "./pyodide/pyodide.mjs")
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    settings = json.loads(re.search(r'id="weaver-settings"[^>]*>(.*?)</script>', page)[1])
    for language in LANGUAGES:
        assert set(re.findall(r'data-text="(\w+)"', page)) <= set(settings["texts"][language])
        assert (bundled("notebooks") / say(language, "site.lessons_notebook")).is_file()
    assert say("da", "site.loading") in page  # there before any script has run
    assert not re.findall(r'(?:href|src)="(?:/|http)', page)
    for name in re.findall(r'(?:href|src)="([\w./]+)"', page):
        assert (tmp_path / name).is_file()
    assert {tmp_path / name for name in settings["files"]} > set((tmp_path / settings["folder"]).iterdir())
    assert (tmp_path / "service-worker.js").read_text().endswith("\n// lite")

    preview = dict(re.findall(r'property="og:([\w:]+)" content="(.*?)"', page))
    assert (preview["title"], preview["description"]) == (say("da", "site.title"), say("da", "site.about"))
    picture = (tmp_path / preview["image"].removeprefix("https://example.org/weaver/")).read_bytes()
    assert preview["image"].startswith("https://")
    assert struct.unpack(">II", picture[16:24]) == (int(preview["image:width"]), int(preview["image:height"]))
