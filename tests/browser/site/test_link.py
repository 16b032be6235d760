"""The one test of the site in the default suite: it is built, and played in real Pyodide."""

from playwright.sync_api import expect

from ..board import BoardPage
from ..static_site import wait_for_python, wait_until_kept
from .visiting import FEST, LINK


def test_a_link_takes_words_before_python_is_up_and_is_finished_offline(host, visit):
    with host.holding_python_back():
        page = visit(LINK, wait=False)
        board = BoardPage(page)
        board.expect_puzzle(FEST)
        board.type("fedt", "født")
        expect(board.status).to_contain_text("FEDT, FØDT")
        board.expect_steps()
    wait_for_python(page)
    board.expect_steps("fedt", "født")

    wait_until_kept(page)
    host.unplugged = True
    page.goto(host.url)
    BoardPage(page).type("ført", "føre")
    wait_for_python(page)
    expect(board.result).to_be_visible()
    board.expect_steps("fedt", "født", "ført", "føre")
    assert page.url == host.url + LINK
