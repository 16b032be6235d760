"""Other ways to build the site, and rebuilding it under its players' feet."""

import json
import shutil
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from weaver_widget.site import build_site, lite

from ..board import BoardPage
from ..static_site import (
    SUB_PATH,
    build,
    hosting,
    wait_until_kept,
)
from .visiting import FEST, LINK, NOTEBOOKS, SOLUTIONS, notebook_in, run_new_cell

pytestmark = pytest.mark.hosts


def test_without_a_pyodide_folder_the_site_names_jupyterlites_default(tmp_path):
    build_site(tmp_path / "out")
    assert lite.default_pyodide_url() in (tmp_path / "out" / "index.html").read_text(encoding="utf-8")
    assert "pyodideUrl" not in (tmp_path / "out" / "jupyter-lite.json").read_text()
    assert not (tmp_path / "out" / "pyodide").exists()


def test_a_wheel_install_builds_from_anywhere_and_again_over_its_own(browser, pyodide, tmp_path):
    environment, cwd, out = tmp_path / "venv", tmp_path / "cwd", tmp_path / unquote(SUB_PATH)
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    python = environment / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    subprocess.run([python, "-m", "pip", "install", "-q", f"{Path(__file__).parents[3]}[site]"], check=True)
    cwd.mkdir()
    build(out, pyodide, python=python, cwd=cwd)
    (out / "CNAME").write_text("kept")
    build(out, out / "pyodide", python=python, cwd=cwd)
    assert (out / "CNAME").read_text() == "kept"
    assert list(cwd.iterdir()) == []
    assert (
        sorted(path.relative_to(out / "files").as_posix() for path in out.glob("files/**/*.ipynb"))
        == NOTEBOOKS
    )

    with hosting(tmp_path) as host, browser.new_context(proxy=host.proxy) as profile:
        page = profile.new_page()
        page.set_default_timeout(180_000)
        page.goto(host.url + LINK)
        BoardPage(page).expect_puzzle(FEST)
        page.goto(f"{host.url}lab/index.html?path=01-play.ipynb")
        notebook_in(page).run_all()
        expect(BoardPage(page).input).to_be_attached()


def test_no_solutions_leaves_none_in_the_folder_of_a_site_that_had_them(web_root, pyodide, tmp_path):
    out = shutil.copytree(web_root / unquote(SUB_PATH), tmp_path / "out")
    assert SOLUTIONS
    build_site(out, pyodide, solutions=False)
    published = {path.relative_to(out / "files").as_posix() for path in out.glob("files/**/*.ipynb")}
    assert published == set(NOTEBOOKS) - set(SOLUTIONS)
    listings = "".join(str(json.loads(path.read_bytes())) for path in out.glob("api/**/*.json"))
    assert [name for name in NOTEBOOKS if f"'{name}'" in listings] == sorted(published)
    for archive in [*out.glob("wheels/weaver*"), *out.glob("game/*/*.zip")]:
        with ZipFile(archive) as packed:
            assert not [name for name in packed.namelist() if name.endswith(".ipynb")]


def source_at(commit, folder):
    archive = subprocess.run(
        ["git", "archive", commit], cwd=Path(__file__).parents[3], capture_output=True, check=True
    )
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


def test_a_player_follows_the_site_from_the_release_through_two_rebuilds(browser, pyodide, tmp_path):
    out = tmp_path / "web" / unquote(SUB_PATH)
    build(out, pyodide, cwd=source_at("9ad1df6", tmp_path / "release"))
    with hosting(tmp_path / "web") as host, browser.new_context(proxy=host.proxy) as profile:
        page = profile.new_page()
        page.set_default_timeout(180_000)

        def play(*ladder):
            page.goto("about:blank")
            page.goto(host.url + LINK)
            board = BoardPage(page)
            board.expect_steps(*ladder[:-1])
            board.type(ladder[-1])
            expect(board.steps).to_have_count(len(ladder), timeout=180_000)
            board.expect_steps(*ladder)
            return board

        def see_in_a_notebook(*ladder):
            page.goto(f"{host.url}lab/index.html?path=01-play.ipynb")
            run_new_cell(
                notebook_in(page), "from weaver_widget import Weaver\nWeaver.from_link('da-fest-føre')"
            )
            BoardPage(page).expect_steps(*ladder)

        play("fedt")
        see_in_a_notebook("fedt")  # which leaves the release's service worker in charge

        build(out, pyodide)
        page.goto(host.url + LINK)
        page.reload()  # the release lets the browser keep its page for a tenth of its age
        play("fedt", "født")
        wait_until_kept(page)

        changed = tmp_path / "changed"
        for folder in ("weaver_widget", "wordlists", "notebooks"):
            shutil.copytree(Path(__file__).parents[3] / folder, changed / folder)
        texts = changed / "weaver_widget/texts/da/board.toml"
        texts.write_text(texts.read_text("utf-8").replace('"Fortryd"', '"Tag om"'), "utf-8")
        build(out, pyodide, cwd=changed)
        host.unplugged = True
        expect(play("fedt", "født", "fedt").action("undo")).to_have_text("Fortryd")
        host.unplugged = False
        expect(play("fedt", "født", "fedt", "født").action("undo")).to_have_text("Tag om")
        wait_until_kept(page)
        assert len([name for name in page.evaluate("caches.keys()") if "/game/" in name]) == 1
        see_in_a_notebook("fedt", "født", "fedt", "født")
        host.unplugged = True
        expect(play("fedt", "født", "fedt", "født", "ført").action("undo")).to_have_text("Tag om")
