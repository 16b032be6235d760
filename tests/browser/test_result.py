"""The result's map and meanings, and the board on a phone."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from weaver_widget import Weaver
from weaver_widget.history.log import Log
from weaver_widget.history.stores import PageStore

from ..helpers import solve
from .bare import bare_board, show

ROUTE = ("sand", "sund", "synd", "sund", "hund", "fund", "fuld", "guld")
BOXES = "chips => chips.map(chip => chip.getBoundingClientRect().toJSON())"


def test_the_whole_map_is_legible_at_any_width(browser):
    widget = Weaver("sans", "guld", language="en")
    for word in ROUTE:
        widget.play(word)
    shortest = {
        word for ladder in widget.game.puzzle.graph.shortest_ladders("sans", "guld") for word in ladder
    }
    with bare_board(browser, widget) as board:
        board.action("map").click()
        chips = board.panel("map").locator("[data-word]")
        expect(chips).to_have_count(len(shortest | set(ROUTE)))
        expect(board.panel("map")).to_contain_text("at move 3, when you played SYND after SUND")
        expect(board.panel("map").locator('path[data-cost]:not([data-cost="0"])')).to_have_count(2)
        for width in (820, 300):
            board.page.set_viewport_size({"width": width, "height": 900})
            boxes = chips.evaluate_all(BOXES)
            assert all(box["left"] >= 0 and box["right"] <= width and box["height"] >= 22 for box in boxes)
            for a, b in combinations(boxes, 2):
                assert a["right"] <= b["left"] or a["bottom"] <= b["top"]
            # The route's last line ends on the target, wherever that has moved.
            board.page.wait_for_function(
                """() => {
                    const paths = [...document.querySelectorAll(".wv-map path")];
                    const line = paths.at(-1).getBoundingClientRect();
                    const goal = document.querySelector('[data-end="target"]').getBoundingClientRect();
                    const above = line.right > goal.left && line.left < goal.right;
                    return above && Math.abs(line.bottom - goal.top) < 3;
                }"""
            )


def test_a_hint_and_a_results_words_can_be_asked_about_and_nothing_is_fetched(browser):
    with bare_board(browser, Weaver("hund", "guld", language="en")) as board:
        requests = []
        board.page.context.on("request", lambda request: requests.append(request.url))
        answer = board.root.locator(".wv-meaning")
        board.action("hint").click()
        board.action("ask-hint").click()
        expect(answer.locator("b")).to_have_text(board.input.input_value().upper())
        board.type("fund", "fuld", "guld")
        expect(board.result).to_be_visible()
        expect(answer).to_be_empty()

        for key in ("ArrowDown", "Enter"):
            board.page.keyboard.press(key)
        expect(answer).to_contain_text("In English: dog")
        expect(answer.get_by_role("link")).to_have_attribute(
            "href", "https://ordnet.dk/ddo/ordbog?query=hund"
        )
        board.steps.nth(1).click()
        expect(answer.locator("b")).to_have_text("FULD")
        board.page.keyboard.press("Escape")
        expect(answer).to_be_empty()
        assert requests == []


@pytest.mark.parametrize("size", [{"width": 375, "height": 553}, {"width": 300, "height": 600}])
def test_a_phone_is_told_to_tap_sees_the_tips_and_gets_its_share_sheet(browser, size):
    widget = Weaver(language="en", base_url="https://school.example/")
    with bare_board(browser, widget, viewport=size, has_touch=True, is_mobile=True) as board:
        expect(board.root).not_to_contain_text("Click")
        board.action("help").tap()
        expect(board.panel("help")).to_contain_text("Tap a played word")
        assert not any(word in board.panel("help").inner_text().lower() for word in ("click", "arrow"))
        for action in ("tips", "learn-4"):
            expect(board.action(action)).to_be_in_viewport(ratio=1)

        solve(widget, detours=3)
        board.action("close").tap()
        board.page.evaluate("() => { navigator.share = async (data) => { window.shared = data.text } }")
        expect(board.action("share")).to_be_in_viewport(ratio=1)
        board.action("share").tap()
        assert board.page.wait_for_function("window.shared").json_value() == widget.share_text


def test_hosted_tabs_share_their_choices_and_the_first_result(browser, monkeypatch):
    monkeypatch.setenv("VOILA_KERNEL_ID", "one visitor")
    monkeypatch.setattr(
        "weaver_widget.history.history._shared_page_log", lambda: Log(PageStore())
    )  # one a tab
    with bare_board(browser, Weaver()) as first:
        first.action("length-5").click()
        first.action("language").click()
        expect(first.root).to_have_attribute("lang", "en")

        widget = Weaver()
        second = show(first.page.context, widget)
        expect(second.root).to_have_attribute("lang", "en")
        expect(second.action("length-5")).to_have_attribute("aria-pressed", "true")
        start, *solution = widget.game.puzzle.solution
        second.play(solution[0])
        second.expect_steps(solution[0])

        first.page.evaluate("document.activeElement.blur()")
        first.focus()
        first.expect_steps(solution[0])
        first.type(*solution[1:])
        expect(first.result).to_be_visible()
        second.type(start, *solution)
        expect(second.result.locator('[data-figure="moves"] dd')).to_have_text(str(len(solution)))


def test_an_exported_page_says_that_it_is_a_picture(browser):
    widget = Weaver("synd", "vagt", language="en")
    widget.close()
    with bare_board(
        browser, widget, html='<script type="application/vnd.jupyter.widget-state+json">{}</script>'
    ) as board:
        expect(board.status).to_contain_text("This is a picture of the board")
