"""A real game in Notebook 7, Voilà and marimo."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from weaver_widget import Puzzle

from .board import BoardPage
from .lab import Notebook, write_notebook
from .servers import TOKEN, free_port, jupyter_options, serving
from .static_site import hosting

pytestmark = pytest.mark.hosts

FEST = Puzzle("fest", "føre")
LINK = "puzzle=da-fest-f%C3%B8re"
CELLS = ["from weaver_widget import Weaver\nWeaver()", "'the last cell'"]
MARIMO_APP = """import marimo

app = marimo.App()


@app.cell
def _():
    from weaver_widget import Weaver

    Weaver()
    return


@app.cell
def _():
    "the last cell"
    return
"""


@pytest.fixture
def visit(browser, tmp_path):
    """Open an address in a fresh profile, which can reach this machine only."""
    complaints = []
    with hosting(tmp_path) as refuser, ExitStack() as profiles:

        def visit(url, **options):
            permissions = ["clipboard-read", "clipboard-write"]
            profile = browser.new_context(proxy=refuser.proxy, permissions=permissions, **options)
            page = profiles.enter_context(profile).new_page()
            page.set_default_timeout(120_000)
            page.on(
                "console", lambda said: said.type in ("error", "warning") and complaints.append(said.text)
            )
            page.on("pageerror", lambda error: complaints.append(error.stack or ""))
            page.goto(url)
            return page

        yield visit
    assert not [text for text in complaints if "weaver-widget" in text]  # the JupyterLab extension


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A folder with the game as a notebook and as a marimo app."""
    write_notebook(tmp_path / "game.ipynb", CELLS)
    (tmp_path / "game.py").write_text(MARIMO_APP)
    (tmp_path / ".marimo.toml").write_text("[runtime]\nauto_instantiate = true\n")
    monkeypatch.setenv("MARIMO_SKIP_UPDATE_CHECK", "1")
    for name in ("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name))
    return tmp_path


def play_past_the_shortcuts(board):
    """Win the linked puzzle, pressing a notebook's command keys after each kind of click on the way."""
    keyboard = board.page.keyboard

    def press_command_keys():
        keyboard.type("ddxab")
        for _ in range(5):
            keyboard.press("Backspace")

    board.expect_puzzle(FEST)
    board.play("fast")
    board.expect_steps("fast")
    press_command_keys()
    board.action("undo").click()
    board.expect_steps()
    press_command_keys()
    board.key("q").click()
    press_command_keys()
    board.action("help").click()
    expect(board.panel("help")).to_be_visible()
    press_command_keys()
    board.action("close").click()
    expect(board.panel("help")).to_be_hidden()
    press_command_keys()
    board.action("undo").focus()  # as by Tab
    press_command_keys()
    board.type(*FEST.solution[1:])
    board.expect_steps(*FEST.solution[1:])
    board.action("share").click()
    press_command_keys()
    expect(board.result).to_be_visible()


def shared_code(board):
    """Return the last line of the shared text, without the player's ladder."""
    return board.page.evaluate("navigator.clipboard.readText()").splitlines()[-1].partition("~")[0]


def check_that_visitors_keep_their_own_games(visit, url, folder):
    first = BoardPage(visit(f"{url}/?{LINK}"))
    play_past_the_shortcuts(first)
    assert shared_code(first) == FEST.code

    second = BoardPage(visit(f"{url}/?{LINK}"))
    second.expect_puzzle(FEST)
    second.play("fedt")
    second.expect_steps("fedt")

    first.page.goto(f"{url}/?{LINK}")  # a link counts once, and only an unfinished game comes back by itself
    BoardPage(first.page).expect_steps(*FEST.solution[1:])
    second.page.reload()
    BoardPage(second.page).expect_steps("fedt")
    assert not (folder / "weaver-home").exists()


def test_notebook_7(visit, folder):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    arguments = ["-m", "notebook", "--LabApp.extension_manager=readonly", *jupyter_options(port)]
    with serving(arguments, f"{url}/api", folder):
        notebook = Notebook(visit(f"{url}/notebooks/game.ipynb?token={TOKEN}&{LINK}"))
        notebook.wait_for_kernel()
        notebook.run_all()
        board = BoardPage(notebook.page)
        play_past_the_shortcuts(board)
        assert notebook.sources() == CELLS
        assert notebook.page.evaluate("'weaver-widget' in _JUPYTERLAB")
        assert not notebook.page.evaluate("jupyterapp.commands.hasCommand('weaver:open')")
        assert shared_code(board) == FEST.code


@pytest.mark.parametrize("preheated", [False, True], ids=["fresh kernels", "preheated kernels"])
def test_voila(visit, folder, preheated):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    arguments = ["-m", "voila", "game.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"]
    with serving([*arguments, f"--preheat_kernel={preheated}"], url, folder):
        check_that_visitors_keep_their_own_games(visit, url, folder)


def marimo(command, folder):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    arguments = ["-m", "marimo", command, "game.py", "--headless", "--no-token", f"--port={port}"]
    return url, serving(arguments, f"{url}/health", folder)


def test_marimo_as_an_app(visit, folder):
    url, server = marimo("run", folder)
    with server:
        check_that_visitors_keep_their_own_games(visit, url, folder)


def test_marimo_as_an_editor(visit, folder):
    url, server = marimo("edit", folder)
    with server:
        page = visit(f"{url}/?{LINK}")
        board, editors = BoardPage(page), page.locator(".marimo-cell .cm-content")
        expect(editors).to_have_count(2)
        sources = editors.all_inner_texts()
        play_past_the_shortcuts(board)
        assert editors.all_inner_texts() == sources
    assert (folder / "weaver-home").exists()  # an editor has one user, whose history is on disk
