"""marimo's cells follow the board's traits."""

import pytest
from playwright.sync_api import expect

from .board import BoardPage
from .servers import free_port, serving

pytestmark = pytest.mark.hosts

APP = """import marimo

app = marimo.App()


@app.cell
def _():
    import marimo as mo
    from weaver_widget import Weaver

    board = mo.ui.anywidget(Weaver("synd", "vagt"))
    board
    return board, mo


@app.cell
def _(board, mo):
    mo.md(f"Seen {board.moves} moves")
    return
"""


def test_a_cell_that_reads_the_moves_reruns_after_each(browser, tmp_path, monkeypatch):
    monkeypatch.setenv("MARIMO_SKIP_UPDATE_CHECK", "1")
    for name in ("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name))
    (tmp_path / "game.py").write_text(APP)
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    arguments = ["-m", "marimo", "run", "game.py", "--headless", "--no-token", f"--port={port}"]
    with serving(arguments, f"{url}/health", tmp_path), browser.new_context() as context:
        context.route(lambda address: not address.startswith(url), lambda route: route.abort())
        page = context.new_page()
        page.goto(url, timeout=120_000)
        board = BoardPage(page)
        board.focus()
        for moves, word in enumerate(["sand", "vand"], 1):
            board.type(word)
            expect(page.get_by_text(f"Seen {moves} moves")).to_be_visible(timeout=30_000)
        board.action("undo").click()
        expect(page.get_by_text("Seen 1 moves")).to_be_visible(timeout=30_000)
