"""The site's notebooks."""

import json
import re

import pytest
from playwright.sync_api import expect

from weaver_widget.texts import say

from ..board import BoardPage
from ..lab import PANEL
from ..static_site import (
    INSECURE_ORIGIN,
    SUB_PATH,
    wait_until_kept,
)
from .visiting import LINK, NOTEBOOKS, SOLUTIONS, copied, notebook_in, run_new_cell

pytestmark = pytest.mark.hosts


def test_notebooks_share_the_front_pages_history_and_link_to_it(host, visit):
    page = visit(LINK)
    board = BoardPage(page)
    board.type("fedt")
    board.expect_steps("fedt")
    wait_until_kept(page)
    page.get_by_role("link", name=say("da", "site.lessons")).click()
    notebook = notebook_in(page)
    run_new_cell(notebook, "from weaver_widget import Weaver\nWeaver.from_link('da-fest-føre')")
    board = BoardPage(page)
    board.expect_steps("fedt")
    assert copied(board, "copy-link") == host.url + LINK
    board.play("født")
    board.expect_steps("fedt", "født")
    page.goto(host.url + LINK)
    board = BoardPage(page)
    assert board.steps.count() == 2  # from the first glimpse: not the ladder as the front page left it
    wait_until_kept(page)
    host.unplugged = True
    page.reload()
    BoardPage(page).type("ført")
    board.expect_steps("fedt", "født", "ført")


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
    if name in SOLUTIONS:  # the checks' budgets must allow for a browser's slower Python
        results = [output for output in outputs if output["output_type"] == "execute_result"]
        marks = re.findall("[✓✗…](?=</span>)", "".join(result["data"]["text/html"] for result in results))
        assert marks
        assert marks == ["✓"] * len(results)
    if "application/vnd.jupyter.widget-view+json" in json.dumps(outputs):
        expect(page.locator(".jupyter-widgets .weaver, .lm-Widget .weaver").first).to_be_attached()


READING = """
from pathlib import Path
from weaver_widget import WordGraph

Path("/tmp/words.txt").write_bytes("bær\\nbør\\nbår\\nsær\\n".encode("cp1252"))
print(sorted(WordGraph.from_file("/tmp/words.txt")), Path("01-play.ipynb").exists())
"""


def test_after_the_front_page_a_notebook_reads_a_windows_file_and_the_file_browsers(host, visit):
    page = visit()
    wait_until_kept(page)
    page.goto(f"{host.url}lab/index.html?path=01-play.ipynb")
    run_new_cell(notebook_in(page), READING)
    expect(page.locator(".jp-OutputArea-output").first).to_have_text("['bår', 'bær', 'bør', 'sær'] True")


def test_restarting_the_kernel_stops_an_endless_loop_and_keeps_the_cells(visit):
    page = visit("lab/index.html?path=01-play.ipynb")
    notebook = notebook_in(page)
    notebook.command("notebook:insert-cell-below")
    loop = "print('begun', flush=True)\nwhile True: pass"
    page.evaluate(f"code => {PANEL}.content.activeCell.model.sharedModel.setSource(code)", loop)
    page.evaluate("() => { jupyterapp.commands.execute('notebook:run-cell') }")
    expect(page.locator(".jp-OutputArea-output").first).to_have_text("begun")
    page.evaluate("() => { jupyterapp.commands.execute('kernelmenu:restart') }")
    page.get_by_role("dialog").get_by_role("button", name="Confirm Kernel Restart").click()
    notebook.wait_for_kernel()
    run_new_cell(notebook, "print(6 * 7)")
    expect(page.locator(".jp-OutputArea-output").last).to_have_text("42")
    assert loop in notebook.sources()
