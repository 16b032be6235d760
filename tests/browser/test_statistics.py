"""The statistics panel in JupyterLab."""

from playwright.sync_api import expect

from .history import check_that_the_history_moves

CELL = """
from datetime import date
from weaver_widget import Weaver
Weaver(clock=lambda: date(2026, 6, 10), layout={"width": "300px"})
"""
CLIPPED = """panel => {
    const { left, right } = panel.getBoundingClientRect();
    return [...panel.querySelectorAll("*")].filter((part) => {
        const box = part.getBoundingClientRect();
        const isLabel = part.matches("button, dt, .wv-trend > div");
        const overflows = isLabel && part.scrollWidth > part.clientWidth + 1;
        return overflows || (box.width && (box.left < left - 1 || box.right > right + 1));
    }).map((part) => part.outerHTML);
}"""


def test_a_narrow_board_moves_its_history_and_goes_back_to_past_games(lab, tmp_path):
    board = check_that_the_history_moves(lab.open(CELL).page, tmp_path, "history.sqlite3")
    panel = board.panel("statistics")
    assert board.root.bounding_box()["width"] <= 300
    assert panel.evaluate(CLIPPED) == []
    board.action("category-unlimited").click()
    expect(board.action("category-6")).to_be_visible()
    assert panel.evaluate(CLIPPED) == []

    panel.locator('.wv-past button:has([data-status="solved"])').first.click()
    expect(board.result).to_contain_text("var bedre")
    board.action("statistics").click()
    board.action("practise").click()
    expect(board.status).to_contain_text("Her skrev du")
    board.expect_steps()
