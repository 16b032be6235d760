"""What the site's tests have in common."""

from playwright.sync_api import expect

from weaver_widget import Puzzle
from weaver_widget.resources import bundled
from weaver_widget.texts import say

from ..lab import PANEL, Notebook

FEST = Puzzle("fest", "føre")
LINK = "?puzzle=da-fest-f%C3%B8re"
PHONES = [
    {"viewport": {"width": width, "height": height}, "is_mobile": True, "has_touch": True}
    for width, height in [(390, 720), (375, 553)]
]
NOTEBOOKS = sorted(
    path.relative_to(bundled("notebooks")).as_posix()
    for path in bundled("notebooks").rglob("*.ipynb")
    if ".ipynb_checkpoints" not in path.parts
)


SOLUTIONS = [name for name in NOTEBOOKS if {"solutions", "løsninger", "loesninger"} & set(name.split("/"))]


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


def open_at(host, visit, moment, address, **options):
    page = visit("lab/favicon.ico", **options)
    page.clock.set_fixed_time(moment)
    page.goto(host.url + address)
    return page
