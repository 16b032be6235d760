"""A notebook on the site that was saved with an explorer in it."""

import pytest
from playwright.sync_api import expect

from ..lab import PANEL
from .visiting import notebook_in, run_new_cell

pytestmark = pytest.mark.hosts

TRACE = """
from weaver_widget.search import Graph, astar, trace
trace(astar, "S", "G", graph=Graph({"S": {"A": 1, "G": 5}, "A": {"G": 1}}))
"""


def test_the_picture_stands_in_once_the_kernel_is_gone(visit):
    page = visit("lab/index.html?path=01-play.ipynb")
    notebook = notebook_in(page)
    run_new_cell(notebook, TRACE)
    expect(page.locator(".wx-outcome")).to_have_text("2 moves, cost 2, cheapest")
    index = page.evaluate(f"{PANEL}.content.activeCellIndex")
    notebook.reload()
    page.evaluate(f"index => {{ {PANEL}.content.scrollToItem(index) }}", index)
    expect(page.get_by_alt_text("astar, S → G: 2 moves, cost 2, cheapest")).to_be_visible()
    expect(page.get_by_text("Loading widget")).to_have_count(0)
