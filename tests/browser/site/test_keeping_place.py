"""The front page across a reload, Back and midnight, and in the seconds before Python is up."""

from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from weaver_widget import Puzzle
from weaver_widget.texts import say

from ..board import BoardPage
from ..static_site import wait_for_back_button, wait_for_python, wait_until_kept
from .visiting import FEST, LINK, PHONES, open_at

pytestmark = [pytest.mark.hosts, pytest.mark.front_page]

DAY, NEXT_DAY = date(2026, 3, 2), date(2026, 3, 3)
EVENING, MORNING = datetime(2026, 3, 2, 20, tzinfo=UTC), datetime(2026, 3, 3, 8, tzinfo=UTC)
FRIEND = "~ga5dgzbsyo4dg4rumu5dcn3dgm"  # FEST to FØRE in four moves


def reload(page):
    page.reload()
    wait_for_python(page)


def test_an_own_pair_and_a_replay_keep_their_moves(host, visit):
    page = visit(LINK)
    board = BoardPage(page)
    board.action("link").click()
    board.panel("link").locator("textarea").fill("sans til guld")
    page.keyboard.press("Enter")
    board.expect_puzzle(Puzzle("sans", "guld"))
    board.play("sand", "sund")
    board.expect_steps("sand", "sund")
    assert page.url == f"{host.url}{LINK}&practice=da-sans-guld"
    reload(page)
    board.expect_steps("sand", "sund")
    page.go_back()
    board.expect_puzzle(FEST)
    page.go_forward()
    board.expect_steps("sand", "sund")
    board.action("offer").click()
    wait_for_back_button(page)

    board.play("fedt", "født", "fedt", "født", "ført", "føre")
    board.result.get_by_role("button", name=say("da", "board.labels.retry")).first.click()
    board.expect_steps("fedt", "født")
    board.play("ført")
    board.expect_steps("fedt", "født", "ført")
    reload(page)
    board.expect_steps("fedt", "født", "ført")
    page.go_back()
    expect(board.result).to_be_visible()


def test_a_link_that_is_looked_at_changes_no_choice_and_a_won_daily_gives_way(host, visit):
    page = open_at(host, visit, EVENING, "?puzzle=en-5-2026-02-26", timezone_id="UTC")
    board = BoardPage(page)
    wait_for_python(page)
    board.action("offer").click()
    board.expect_puzzle(Puzzle.daily(DAY, 5, "en"))
    page.go_back()
    board.expect_puzzle(Puzzle.daily(date(2026, 2, 26), 5, "en"))
    page.get_by_role("link", name="Danish words").click()
    board.expect_puzzle(Puzzle.daily(DAY))

    page.goto(f"{host.url}?puzzle=en-5-2026-02-25")
    wait_for_python(page)
    page.goto(host.url)
    board.expect_puzzle(Puzzle.daily(DAY))
    BoardPage(page).play(*Puzzle.daily(DAY).solution[1:])
    wait_for_python(page)
    expect(board.result).to_be_visible()

    page.clock.set_fixed_time(MORNING)
    expect(board.action("offer")).to_have_text(say("da", "board.offers.new_daily"))
    reload(page)
    board.expect_puzzle(Puzzle.daily(NEXT_DAY))


def test_waiting_words_are_undone_survive_a_reload_and_stop_at_a_refusal(host, visit):
    with host.holding_python_back():
        page = visit(LINK + FRIEND, wait=False)
        board = BoardPage(page)
        waiting = board.root.locator('[data-row="waiting"]')
        expect(board.root.locator(".wv-challenge")).to_contain_text("4")
        for action in ["daily", "hint", "undo", "help"]:
            expect(board.action(action)).to_be_disabled()
        board.action("daily").click(force=True)
        board.type("fast", "fary")
        board.action("undo").click()
        board.type("fart", "fxrt", "ført")
        expect(waiting).to_have_text(["FAST", "FART", "FXRT", "FØRT"])
        page.reload()
        expect(waiting).to_have_text(["FAST", "FART", "FXRT", "FØRT"])
    wait_for_python(page)
    refusal = f"{say('da', 'errors.not_a_word', word='FXRT')} {say('da', 'hosts.waiting.rest_not_played')}"
    expect(board.status).to_have_text(refusal)
    board.expect_steps("fast", "fart")
    expect(board.input).to_have_value("fxrt")
    expect(board.action("hint")).to_be_enabled()

    reload(page)
    board.expect_steps("fast", "fart")
    expect(board.root.locator(".wv-challenge")).to_contain_text("4")
    assert page.url == host.url + LINK + FRIEND


def test_waiting_words_are_forgotten_once_the_player_has_played_others_there(host, visit):
    with host.holding_python_back():
        page = visit(LINK, wait=False)
        board = BoardPage(page)
        board.play("fast")
        page.get_by_role("link", name=say("da", "site.tutorials")).click()
        board.expect_puzzle(Puzzle("synd", "vagt"))
    wait_for_python(page)
    board.action("offer").click()
    board.expect_puzzle(FEST)
    board.play("fedt")
    board.expect_steps("fedt")
    board.action("undo").click()
    board.expect_steps()
    reload(page)
    expect(board.action("hint")).to_be_enabled()
    board.expect_steps()


def test_a_double_click_on_a_past_game_does_not_reach_the_hint_beneath_it(visit):
    board = BoardPage(visit(LINK))
    board.play("fedt")
    board.expect_steps("fedt")
    board.action("statistics").click()
    board.action("past-unlimited/da/4/fest-føre").click()
    hint = board.action("hint")
    hint.hover()
    board.page.mouse.down(click_count=2)
    board.page.mouse.up(click_count=2)
    board.play("født")
    board.expect_steps("fedt", "født")
    expect(hint).to_have_text(say("da", "board.labels.hint"))
    hint.dblclick()
    expect(hint).to_contain_text("1")


def test_the_lessons_lead_back_to_the_game_and_say_when_they_need_the_network(host, visit):
    page = visit(LINK)
    board = BoardPage(page)
    board.play("fedt")
    board.expect_steps("fedt")
    wait_until_kept(page)
    lessons = page.get_by_role("link", name=say("da", "site.lessons"))
    host.unplugged = True
    for link in [page.get_by_role("link", name=say("da", "site.credits")), lessons]:
        page.reload()
        link.click()
        expect(page.get_by_text(say("da", "site.offline"))).to_be_visible()
    host.unplugged = False

    lessons.click()
    page.locator(".jp-Notebook").wait_for()
    expect(page.get_by_role("link", name="← Weaver")).to_have_attribute("href", host.url)
    page.go_back()
    board.expect_steps("fedt")


def test_an_iphones_home_screen_app_says_once_how_to_bring_the_history(host, visit):
    with host.holding_python_back():
        page = visit(wait=False, **PHONES[0])
        BoardPage(page)
        note = page.get_by_text(say("da", "site.home_screen"))
        expect(note).to_be_hidden()
        page.add_init_script("navigator.standalone = true")
        page.reload()
        expect(note).to_be_in_viewport(ratio=1)
        page.get_by_role("button", name="OK", exact=True).tap()
        page.reload()
        BoardPage(page)
        expect(note).to_be_hidden()
