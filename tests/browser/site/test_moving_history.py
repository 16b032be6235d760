"""Moving the history on the front page and in the site's notebooks."""

import pytest
from playwright.sync_api import expect

from ..board import BoardPage
from ..history import check_that_the_browser_keeps_what_is_loaded, check_that_the_history_moves
from ..static_site import wait_for_python
from .visiting import notebook_in, run_new_cell

pytestmark = pytest.mark.hosts

EXPORT = """History().export("backup.json")
print(History(":memory:").merge("backup.json") > 300, len(History().games()))"""


def test_the_front_page(visit, tmp_path):
    wait_for_python(page := visit())
    check_that_the_browser_keeps_what_is_loaded(page, tmp_path)


def test_a_notebook(visit, tmp_path):
    page = visit("lab/index.html?path=01-play.ipynb")
    notebook = notebook_in(page)
    run_new_cell(notebook, "from weaver_widget import History, Weaver\nWeaver()")
    BoardPage(page)
    check_that_the_history_moves(page, tmp_path, "browser")
    run_new_cell(notebook, EXPORT)
    expect(page.get_by_text("True 60")).to_be_visible()
