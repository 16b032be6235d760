"""The JupyterLab extension: a board with no cell to run."""

import json
import re
from contextlib import contextmanager, suppress
from hashlib import sha256
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import Error, expect

from weaver_widget import Puzzle
from weaver_widget.cli.launch import EXTENSIONS
from weaver_widget.texts import say

from .board import BoardPage
from .lab import PANEL, Notebook, evaluate, write_notebook
from .servers import TOKEN, free_port, jupyter_options, request, serving

PRACTICE = 'from weaver_widget import Weaver\nWeaver("synd", "vagt", language="en")'
SESSIONS = "jupyterapp.serviceManager.sessions"


class Tab(BoardPage):
    """The board in the Weaver tab, once it has the keyboard."""

    def __init__(self, page):
        super().__init__(page.locator(".weaver-tab"))
        self.page = page
        expect(self.input).to_be_focused()

    def solution(self):
        return Puzzle(*(self.end(name).get_attribute("data-word") for name in ("start", "target"))).solution


def kernels(url):
    return [session["kernel"]["id"] for session in json.loads(request(f"{url}/api/sessions"))]


def expect_nothing_in_the_way(board):
    expect(board.key("enter")).to_be_in_viewport(ratio=1)
    expect(board.page.locator(".jp-Dialog, .Toastify__toast, #jupyterlab-splash")).to_have_count(0)
    expect(board.input).to_be_focused()


@contextmanager
def weaver(folder, *link, port=None):
    """Run the command with JupyterLab's own default settings, and yield the address that it prints."""
    port = port or free_port()
    arguments = ["-m", "weaver_widget", *link, "--dir", folder / "mine", *jupyter_options(port)]
    arguments.append("--LabApp.extension_manager=readonly")
    with serving(arguments, f"http://127.0.0.1:{port}/api", folder, lab_settings={}):
        printed = re.search(r"http://127\.0\.0\.1\S+", (folder / "server.log").read_text())[0]
        yield printed.replace("token=...", f"token={TOKEN}")  # a token that was given is not printed


def test_the_command_ends_on_a_live_board_on_the_first_day_and_the_next(browser, tmp_path):
    mine = tmp_path / "mine"
    mine.mkdir()
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')"
    (mine / "anywidget.py").write_text(trap)
    write_notebook(mine / "01-play.ipynb", [trap])
    edited = (mine / "01-play.ipynb").read_bytes()

    with weaver(tmp_path) as address, browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        board = Tab(page)
        move = board.solution()[1]
        board.type(move)
        board.expect_steps(move)
        expect_nothing_in_the_way(board)

        def saves_the_notebook_in_front(response):
            saved = response.request.post_data if "/api/workspaces" in response.url else None
            return '"current":"notebook:01-play.ipynb"' in (saved or "")

        with page.expect_response(saves_the_notebook_in_front):
            Notebook(page).command("docmanager:open", path="01-play.ipynb")

    with weaver(tmp_path, "da-fest-føre") as address, browser.new_context() as context:
        assert parse_qs(urlsplit(address).query)["puzzle"] == ["da-fest-føre"]
        page = context.new_page()
        page.goto(address)
        board = Tab(page)
        board.expect_puzzle(Puzzle("fest", "føre"))
        expect(page.get_by_role("tab", name="01-play.ipynb")).to_be_visible()
        page.wait_for_function(f"[...{SESSIONS}.running()].length === 2")
        page.reload()
        board = Tab(page)
        board.expect_puzzle(Puzzle("fest", "føre"))  # unplayed, so the history does not know it
        board.type("fedt")
        board.expect_steps("fedt")
        expect_nothing_in_the_way(board)

        url = address.partition("/lab")[0]
        before = kernels(url)
        page.reload()
        board = Tab(page)
        board.type("født")
        board.expect_steps("fedt", "født")
        assert kernels(url) == before

    assert (mine / "01-play.ipynb").read_bytes() == edited
    assert not (tmp_path / "ran").exists()


def test_the_card_and_the_palette_open_one_tab_that_outlives_its_kernel(lab):
    notebook = lab.open("pass", run=False)
    page, (notebooks,) = notebook.page, kernels(lab.url)
    notebook.command("launcher:create")
    refusal = {"status": 500, "json": {"message": "No room for a <kernel>"}}
    page.route(
        "**/api/sessions?*",
        lambda route: route.fulfill(**refusal) if route.request.method == "POST" else route.fallback(),
    )
    page.locator(".jp-LauncherCard:visible", has_text="Weaver").click()
    expect(page.locator(".weaver-tab").get_by_role("alert")).to_contain_text("No room for a <kernel>")
    page.unroute_all()
    page.get_by_role("button", name="↻ Weaver").click()
    board = Tab(page)
    first, second = board.solution()[1:3]
    board.type(first)
    board.expect_steps(first)

    page.get_by_role("tab", name=".ipynb").click()
    notebook.command("apputils:activate-command-palette")
    page.keyboard.type("Weaver")
    page.locator(".lm-CommandPalette-item", has_text="Weaver").click()
    Tab(page)
    expect(page.locator(".weaver-tab")).to_have_count(1)

    (kernel,) = set(kernels(lab.url)) - {notebooks}
    played = [first]
    for word, loss, method in [(second, f"{kernel}/restart", "POST"), (first, kernel, "DELETE")]:
        request(f"{lab.url}/api/kernels/{loss}", method)
        board.type(word)  # whether or not the page has noticed yet
        evaluate(page, f"() => {SESSIONS}.refreshRunning()")  # as JupyterLab does every ten seconds
        played.append(word)
        board.expect_steps(*played)

    assert len(kernels(lab.url)) == 2
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        notebook.command("application:close")
    assert kernels(lab.url) == [notebooks]


def test_undo_in_the_tab_never_reaches_a_notebook_beside_it(lab):
    notebook = lab.open("", run=False, fresh=True)
    page = notebook.page
    page.locator(".jp-Cell .cm-content").click()
    page.keyboard.type("x = 1")

    def expect_the_cell_to_be_safe():
        page.keyboard.press("Control+z")
        page.keyboard.type("ab")
        expect(page.locator(".jp-Cell .cm-content")).to_have_text("x = 1")
        assert page.evaluate("Boolean(document.activeElement.closest('.weaver-tab'))")

    held = []
    page.route(
        "**/api/sessions?*",
        lambda route: held.append(route) if route.request.method == "POST" else route.fallback(),
    )
    evaluate(
        page,
        """async () => {
            const notebook = jupyterapp.shell.currentWidget;
            const tab = await jupyterapp.commands.execute("weaver:open");
            jupyterapp.shell.add(tab, "main", { mode: "split-right", ref: notebook.id });
        }""",
    )
    expect(page.locator(".weaver-tab")).to_be_focused()
    expect_the_cell_to_be_safe()
    page.unroute_all()
    for route in held:
        with suppress(Error):  # removing the handler may have let it through
            route.continue_()

    board = Tab(page)
    page.get_by_role("menuitem", name="Kernel").click()
    page.get_by_role("menuitem", name="Shut Down All Kernels").click()
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        page.get_by_role("button", name="Shut Down All").click()
    expect(page.locator(".jp-Dialog")).to_have_count(0)
    expect_the_cell_to_be_safe()
    board.focus()
    expect_the_cell_to_be_safe()


@pytest.mark.hosts
def test_a_word_waits_while_the_server_is_stopped_and_an_own_pair_survives(browser, tmp_path):
    port = free_port()
    with browser.new_context() as context:
        page = context.new_page()
        with weaver(tmp_path, port=port) as address:
            page.goto(address)
            board = Tab(page)
            board.action("link").click()
            board.panel("link").locator("textarea").fill("sans guld")
            page.keyboard.press("Enter")
            board.expect_puzzle(Puzzle("sans", "guld"))
            board.play("sand")
            board.expect_steps("sand")
        dialog = page.locator(".jp-Dialog")  # JupyterLab's own, on the lost connection
        page.add_locator_handler(dialog, lambda: dialog.get_by_role("button").last.click())
        for key in [*"sund", "enter"]:  # by clicks, which wait for that dialog; it would swallow keys
            board.key(key).click()
        expect(board.status).to_have_text(f"SUND … {say('da', 'hosts.tab.no_server')}")
        with weaver(tmp_path, port=port):
            board.expect_steps("sand", "sund")
            page.reload()
            Tab(page).expect_steps("sand", "sund")


def test_the_extensions_address_changes_with_its_code():
    folder = EXTENSIONS / "weaver-widget"
    load = urlsplit(json.loads((folder / "package.json").read_bytes())["jupyterlab"]["_build"]["load"])
    assert load.query == f"v={sha256((folder / load.path).read_bytes()).hexdigest()[:16]}"


def test_a_saved_board_whose_kernel_is_gone_shows_its_picture(lab):
    notebook = lab.open(PRACTICE)
    page = notebook.page
    BoardPage(page)
    path = page.evaluate(f"{PANEL}.context.path")
    notebook.command("docmanager:save")
    evaluate(page, f"async () => {{ await {PANEL}.sessionContext.shutdown(); {PANEL}.dispose() }}")
    notebook.command("docmanager:open", path=path)
    notebook.wait_for_kernel()

    picture = page.locator(".jupyter-widgets > .jp-RenderedHTML")
    expect(picture).to_contain_text("SYND → VAGT")
    expect(page.get_by_text("Error displaying widget")).to_have_count(0)
    assert not page.evaluate(f"{PANEL}.context.model.dirty")

    notebook.run_all()
    board = BoardPage(page)
    board.play("sand")
    board.expect_steps("sand")
