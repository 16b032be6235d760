"""The static site: its front page and its notebooks, under a sub-path and with no other host in reach."""

import json
import subprocess
import sys
from contextlib import ExitStack
from datetime import UTC, date, datetime
from pathlib import Path
from urllib.parse import quote, unquote

import pytest
from playwright.sync_api import expect

from weaver_widget import Puzzle
from weaver_widget.resources import bundled
from weaver_widget.site import build_site, lite
from weaver_widget.texts import say

from .board import BoardPage
from .lab import PANEL, Notebook
from .static_site import INSECURE_ORIGIN, SUB_PATH, build, hosting, own_browser, pyodide_folder

pytestmark = pytest.mark.hosts

FEST = Puzzle("fest", "føre")
LINK = "?puzzle=da-fest-f%C3%B8re"
NOTEBOOKS = sorted(
    path.relative_to(bundled("notebooks")).as_posix()
    for path in bundled("notebooks").rglob("*.ipynb")
    if ".ipynb_checkpoints" not in path.parts
)


@pytest.fixture(scope="module")
def pyodide(tmp_path_factory):
    return pyodide_folder(tmp_path_factory.mktemp("npm"))


@pytest.fixture(scope="module")
def web_root(tmp_path_factory, pyodide):
    root = tmp_path_factory.mktemp("web")
    build(root / unquote(SUB_PATH), pyodide)
    return root


@pytest.fixture
def host(web_root):
    with hosting(web_root) as host:
        yield host
    assert host.foreign == []


@pytest.fixture
def visit(browser, host):
    """Open an address of the site in a fresh profile."""
    with ExitStack() as profiles:

        def visit(address="", **options):
            permissions = ["clipboard-read", "clipboard-write"]
            profile = browser.new_context(proxy=host.proxy, permissions=permissions, **options)
            page = profiles.enter_context(profile).new_page()
            page.set_default_timeout(180_000)
            page.goto(address if address.startswith("http") else host.url + address)
            return page

        yield visit


def copied(board, action):
    board.action(action).click()
    expect(board.status).to_contain_text(say("da", "board.labels.copied"))
    return board.page.evaluate("navigator.clipboard.readText()")


def notebook_in(page):
    notebook = Notebook(page)
    notebook.wait_for_kernel()
    return notebook


def run_new_cell(notebook, code):
    notebook.command("notebook:insert-cell-below")
    notebook.page.evaluate(f"code => {PANEL}.content.activeCell.model.sharedModel.setSource(code)", code)
    notebook.command("notebook:run-cell")


def test_a_shared_puzzle_is_played_in_a_fresh_profile_and_found_after_a_reload(host, visit):
    sender = BoardPage(visit())
    sender.action("unlimited").click()
    link = copied(sender, "copy-link")
    assert link.startswith(f"{host.url}?puzzle=da-")
    puzzle = Puzzle.from_link(link)
    sender.expect_puzzle(puzzle)

    friend = BoardPage(visit(link))
    friend.type(*puzzle.solution[1:])  # with no click: the board has the keyboard
    expect(friend.result).to_be_visible()
    assert copied(friend, "share").endswith(link)
    friend.page.reload()
    expect(BoardPage(friend.page).result).to_be_visible()
    friend.expect_steps(*puzzle.solution[1:])

    sender.page.goto(link)
    BoardPage(sender.page).expect_puzzle(puzzle)
    sender.expect_steps()  # the friend's game is the friend's alone


def test_a_streak_survives_closing_the_browser(browser, host, tmp_path):
    for streak, day in enumerate([date(2026, 3, 2), date(2026, 3, 3)], start=1):
        with own_browser(browser, tmp_path / "profile", proxy=host.proxy, timezone_id="UTC") as profile:
            page = profile.new_page()
            page.clock.set_fixed_time(datetime(day.year, day.month, day.day, 12, tzinfo=UTC))
            page.goto(host.url)
            board, puzzle = BoardPage(page), Puzzle.daily(day)
            board.expect_puzzle(puzzle)
            board.type(*puzzle.solution[1:])
            expect(board.result).to_be_visible()
            board.action("statistics").click()
            expect(board.panel("statistics").locator('[data-figure="streak"] dd')).to_have_text(str(streak))
    host.foreign.clear()  # a whole browser behind the proxy has errands of its own


def test_a_phone_shows_the_whole_board_and_plays_by_touch(visit):
    phone = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}
    board = BoardPage(visit(LINK, color_scheme="dark", **phone))
    expect(board.root).to_have_attribute("data-theme", "dark")
    for part in (board.root, board.page.get_by_role("navigation")):
        expect(part).to_be_in_viewport(ratio=0.99)
    for key in [*"fedt", "enter"]:
        board.key(key).tap()
    board.expect_steps("fedt")


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ('da-fest-føre"); import js; js.close() #<img src=x>', "Der er ingen opgave i"),
        ("da-fest-zzzz", say("da", "errors.not_a_word", word="ZZZZ")),
        ("a" * 30_000, say("da", "errors.link_too_long")),
    ],
    ids=["code and markup", "unknown word", "oversized"],
)
def test_a_bad_code_is_explained_on_a_board_that_still_plays(visit, code, error):
    board = BoardPage(visit(f"?puzzle={quote(code)}"))
    expect(board.status).to_contain_text(error)
    expect(board.root.locator("img")).to_have_count(0)
    board.action("unlimited").click()
    expect(board.action("copy-link")).to_be_visible()


def test_an_english_link_opens_in_english_and_leads_on_to_real_notebooks(visit):
    page = visit("?puzzle=en-cold-warm")
    board = BoardPage(page)
    board.expect_puzzle(Puzzle("cold", "warm", "en"))
    expect(page.get_by_role("link", name="Learn to play")).to_be_visible()
    paths = page.locator("nav a[href^=lab]").evaluate_all("all => all.map(a => a.href.split('path=')[1])")
    assert paths
    assert set(paths) <= set(NOTEBOOKS)
    board.action("language").click()
    page.get_by_role("link", name="Danske ord").click()
    expect(BoardPage(page).key("ø")).to_be_visible()


@pytest.mark.parametrize("file", ["weaver.js", "pyodide.mjs", ".wasm", "weaver_widget-"])
def test_a_failed_start_says_so_and_can_be_tried_again(host, visit, file):
    host.withheld = file
    page = visit(LINK)
    expect(page.get_by_role("alert")).to_contain_text(say("da", "site.failed"))
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    host.withheld = None
    page.get_by_role("button", name=say("da", "site.retry")).click()
    BoardPage(page).expect_puzzle(FEST)


def test_a_browser_that_will_not_save_still_plays_and_says_so(host, visit):
    page = visit("lab/favicon.ico")
    page.add_init_script("indexedDB.open = () => { throw new DOMException('No', 'SecurityError') }")
    page.goto(host.url + LINK)
    board = BoardPage(page)
    board.type("fedt")
    board.expect_steps("fedt")
    expect(board.root.get_by_role("alert")).to_have_text(say("da", "board.saving.browser"))


def test_notebooks_share_the_front_pages_history_and_link_to_it(host, visit):
    page = visit(LINK)
    board = BoardPage(page)
    board.type("fedt")
    board.expect_steps("fedt")
    page.get_by_role("link", name=say("da", "site.tutorials")).click()
    notebook = notebook_in(page)
    run_new_cell(notebook, "from weaver_widget import Weaver\nWeaver.from_link('da-fest-føre')")
    board = BoardPage(page)
    board.expect_steps("fedt")
    assert copied(board, "copy-link") == host.url + LINK
    board.play("født")
    board.expect_steps("fedt", "født")
    page.goto(host.url + LINK)
    BoardPage(page).expect_steps("fedt", "født")


def test_plain_http_on_a_school_network_is_enough(visit):
    root = f"{INSECURE_ORIGIN}/{SUB_PATH}/"
    page = visit(root + LINK)
    assert not page.evaluate("isSecureContext")
    board = BoardPage(page)
    board.type("fedt")
    board.expect_steps("fedt")
    page.goto(f"{root}lab/index.html?path=01-play.ipynb")
    run_new_cell(notebook_in(page), "from weaver_widget import Weaver\nWeaver.from_link('da-fest-føre')")
    BoardPage(page).expect_steps("fedt")


SEARCHES = """
from weaver_widget.search import bfs, check_search, trace

def endless(graph, start, goal):
    while True:
        pass

def bottomless(graph, start, goal):
    return bottomless(graph, start, goal)

print("checked:", check_search(bfs).passed, check_search(lambda graph, start, goal: None).passed)
print("stopped:", *(trace(search, "synd", "vagt").error is not None for search in (endless, bottomless)))
trace(bfs, "synd", "vagt")
"""


def test_searches_are_traced_and_checked(visit):
    page = visit("lab/index.html?path=01-play.ipynb")
    run_new_cell(notebook_in(page), SEARCHES)
    expect(page.locator(".jp-OutputArea-output").first).to_have_text("checked: True False stopped: True True")
    expect(page.locator(".weaver-explorer")).to_be_visible()


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_every_notebook_runs_unedited(visit, name):
    page = visit(f"lab/index.html?path={name}")
    notebook_in(page).run_all()
    cells = page.evaluate(f"{PANEL}.model.toJSON().cells.filter(cell => cell.cell_type === 'code')")
    outputs = [output for cell in cells for output in cell["outputs"]]
    assert [output for output in outputs if output["output_type"] == "error"] == []
    assert all(cell["execution_count"] for cell in cells)
    if name.startswith("solutions/"):  # the checks' budgets must allow for a browser's slower Python
        results = [output for output in outputs if output["output_type"] == "execute_result"]
        assert {result["data"]["text/plain"][0] for result in results} == {"✓"}
    if "application/vnd.jupyter.widget-view+json" in json.dumps(outputs):
        expect(page.locator(".jupyter-widgets .weaver, .lm-Widget .weaver").first).to_be_attached()


def test_without_a_pyodide_folder_the_site_names_jupyterlites_default(tmp_path):
    build_site(tmp_path / "out")
    assert lite.default_pyodide_url() in (tmp_path / "out" / "index.html").read_text(encoding="utf-8")
    assert "pyodideUrl" not in (tmp_path / "out" / "jupyter-lite.json").read_text()
    assert not (tmp_path / "out" / "pyodide").exists()


def test_a_wheel_install_builds_from_anywhere_and_again_over_its_own(browser, pyodide, tmp_path):
    environment, cwd, out = tmp_path / "venv", tmp_path / "cwd", tmp_path / unquote(SUB_PATH)
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    python = environment / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    subprocess.run([python, "-m", "pip", "install", "-q", f"{Path(__file__).parents[2]}[site]"], check=True)
    cwd.mkdir()
    build(out, pyodide, python, cwd)
    (out / "CNAME").write_text("kept")
    build(out, out / "pyodide", python, cwd)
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
