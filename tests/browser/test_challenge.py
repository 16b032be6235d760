"""A friend's challenge, as it is drawn."""

import pytest
from playwright.sync_api import expect

from weaver_widget import Weaver
from weaver_widget.rules.challenges import write_suffix

from .bare import bare_board

FRIEND = ("fest", "felt", "fedt", "født", "ført", "føre")


@pytest.mark.parametrize(("hints", "text"), [(0, "with no hints"), (1, "with 1 hint"), (2, "with 2 hints")])
def test_the_counts_show_before_playing(browser, hints, text):
    widget = Weaver.from_link("da-fest-føre" + write_suffix(FRIEND, hints), language="en")
    with bare_board(browser, widget) as board:
        expect(board.root.locator(".wv-challenge")).to_have_text(f"Your friend did it in 5 moves, {text}.")


def test_the_win_shows_the_verdict_and_both_routes(browser):
    widget = Weaver.from_link("da-fest-føre" + write_suffix(FRIEND, 0), language="en")
    with bare_board(browser, widget) as board:
        complaints = []
        board.page.on("console", lambda message: complaints.append(message.text))
        board.play("fast", "fest", "fast", "fart", "fare", "føre")
        expect(board.result.get_by_role("heading", level=3)).to_have_text("Your friend beat you by 1 move.")
        expect(board.result.locator('[data-ladder="friend"]')).to_have_text(" ".join(FRIEND).upper())

        board.action("map").click()
        drawn = board.panel("map")
        expect(drawn.locator("path[data-friend]")).to_have_count(5)
        expect(drawn.locator("path[data-cost]")).to_have_count(6)
        expect(drawn.locator('[data-word="fedt"] sub')).to_have_text("2")
        expect(drawn.locator('[data-word="fast"] sup')).to_have_text("1,3")

        # The lines are drawn once more as the map goes, when every word is at the same point.
        board.action("close").click()
        expect(board.result).to_be_visible()
        board.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert complaints == []
