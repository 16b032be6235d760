"""A challenge between two visitors of the site."""

import pytest
from playwright.sync_api import expect

from weaver_widget import Puzzle

from ..board import BoardPage
from ..static_site import wait_for_python
from .visiting import LINK, copied

pytestmark = pytest.mark.hosts


@pytest.mark.parametrize("address", ["", LINK], ids=["today's daily", "unlimited"])
def test_a_challenge_shows_before_python_survives_a_reload_and_is_answered(host, visit, address):
    sender = BoardPage(visit(address))
    puzzle = Puzzle(*(sender.end(name).get_attribute("data-word") for name in ("start", "target")))
    start, first, *rest = puzzle.solution
    sender.action("hint").click()
    expect(sender.input).to_have_value(first)
    sender.type("", start, first, *rest)
    link = copied(sender, "share").splitlines()[-1]

    to_beat = f"Din ven klarede den på {puzzle.optimal + 2} træk med 1 hint."
    with host.holding_python_back():
        friend = BoardPage(visit(link, wait=False))
        friend.expect_puzzle(puzzle)
        expect(friend.root).to_contain_text(to_beat)
    wait_for_python(friend.page)
    friend.type(first)
    friend.expect_steps(first)
    friend.page.reload()
    wait_for_python(friend.page)
    expect(friend.root).to_contain_text(to_beat)
    friend.play(*rest)
    expect(friend.result).to_contain_text("Du slog din ven med 2 træk!")

    sender.page.goto(copied(friend, "share").splitlines()[-1])
    expect(sender.result).to_contain_text("Din ven slog dig med 2 træk.")
