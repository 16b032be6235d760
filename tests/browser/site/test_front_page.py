"""The site's front page, under a sub-path and with no other host in reach."""

from datetime import UTC, date, datetime
from itertools import pairwise
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from weaver_widget import Puzzle
from weaver_widget.texts import say

from ..board import BoardPage
from ..static_site import own_browser, wait_for_back_button, wait_for_python, wait_until_kept
from .visiting import FEST, LINK, NOTEBOOKS, PHONES, copied, open_at

pytestmark = [pytest.mark.hosts, pytest.mark.front_page]


def test_a_shared_puzzle_is_played_in_a_fresh_profile_and_found_after_a_reload(host, visit):
    sender = BoardPage(visit())
    sender.action("unlimited").click()
    link = copied(sender, "copy-link")
    assert link.startswith(f"{host.url}?puzzle=da-")
    puzzle = Puzzle.from_link(link)
    sender.expect_puzzle(puzzle)

    friend = BoardPage(visit(link))
    friend.type(*puzzle.solution[1:])  # with no click: the board has the keyboard
    expect(friend.result).to_be_visible()
    assert f"{link}~" in copied(friend, "share")
    friend.page.reload()
    expect(BoardPage(friend.page).result).to_be_visible()
    friend.expect_steps(*puzzle.solution[1:])

    sender.page.goto(link)
    BoardPage(sender.page).expect_puzzle(puzzle)
    sender.expect_steps()  # the friend's game is the friend's alone


def test_a_streak_survives_closing_the_browser(browser, host, tmp_path):
    for streak, day in enumerate([date(2026, 3, 2), date(2026, 3, 3)], start=1):
        with own_browser(browser, tmp_path / "profile", proxy=host.proxy, timezone_id="UTC") as profile:
            page = profile.new_page()
            page.clock.set_fixed_time(datetime(day.year, day.month, day.day, 12, tzinfo=UTC))
            page.goto(host.url)
            board, puzzle = BoardPage(page), Puzzle.daily(day)
            board.expect_puzzle(puzzle)
            board.type(*puzzle.solution[1:])
            wait_for_python(page)
            expect(board.result).to_be_visible()
            board.action("statistics").click()
            expect(board.panel("statistics").locator('[data-figure="streak"] dd')).to_have_text(str(streak))
    host.foreign.clear()  # a whole browser behind the proxy has errands of its own


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ('da-fest-føre"); import js; js.close() #<img src=x>', "Der er ingen opgave i"),
        ("da-fest-zzzz", say("da", "errors.not_a_word", word="ZZZZ")),
        ("da-4-2999-01-01", say("da", "errors.future", day="1. januar 2999")),
        ("a" * 30_000, say("da", "errors.link_too_long")),
    ],
    ids=["code and markup", "unknown word", "future", "oversized"],
)
def test_a_bad_code_is_explained_on_a_board_that_still_plays(visit, code, error):
    board = BoardPage(visit(f"?puzzle={quote(code)}", wait=False))
    assert error in board.status.inner_text()  # from the first glimpse: no such puzzle is ever drawn
    expect(board.root.locator("img")).to_have_count(0)
    board.action("unlimited").click()
    expect(board.action("copy-link")).to_be_visible()


def test_an_english_link_opens_in_english_and_leads_on_to_real_notebooks(visit):
    page = visit("?puzzle=en-cold-warm")
    board = BoardPage(page)
    board.expect_puzzle(Puzzle("cold", "warm", "en"))
    expect(page.get_by_role("link", name="Learn to play")).to_be_visible()
    paths = page.locator("nav a[href^=lab]").evaluate_all("all => all.map(a => a.href.split('path=')[1])")
    assert paths
    assert set(paths) <= set(NOTEBOOKS)
    board.action("language").click()
    page.get_by_role("link", name="Danske ord").click()
    expect(BoardPage(page).key("ø")).to_be_visible()


@pytest.mark.parametrize("file", ["site.js", "board.js", "openings-", "pyodide.mjs", ".wasm", "python.zip"])
def test_a_failed_start_says_so_and_can_be_tried_again(host, visit, file):
    host.withheld = file
    page = visit(LINK, wait=False)
    expect(page.get_by_role("alert")).to_contain_text(say("da", "site.failed"), timeout=90_000)
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    host.withheld = None
    page.get_by_role("button", name=say("da", "site.retry")).click()
    wait_for_python(page)
    BoardPage(page).expect_puzzle(FEST)


def test_a_browser_that_will_not_save_still_plays_and_says_so(host, visit):
    page = visit("lab/favicon.ico")
    page.add_init_script("indexedDB.open = () => { throw new DOMException('No', 'SecurityError') }")
    page.goto(host.url + LINK)
    board = BoardPage(page)
    board.type("fedt")
    wait_for_python(page)
    board.expect_steps("fedt")
    expect(board.root.get_by_role("alert")).to_have_text(say("da", "history.saving.browser"))


MARCH_2 = datetime(2026, 3, 2, 23, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("address", "zone", "puzzle"),
    [
        ("", "UTC", Puzzle.daily(date(2026, 3, 2))),
        ("?words=en&length=5", "Europe/Copenhagen", Puzzle.daily(date(2026, 3, 3), 5, "en")),
        ("?puzzle=da-5-2026-02-01", "UTC", Puzzle.daily(date(2026, 2, 1), 5)),
        ("?puzzle=en-cat-dog", "UTC", Puzzle("cat", "dog", "en")),
        ("?tutorial=2", "UTC", FEST),
    ],
    ids=["today", "tomorrow in the east", "a date", "a link", "a walkthrough"],
)
def test_the_board_before_python_is_the_one_that_python_draws(host, visit, address, zone, puzzle):
    with host.holding_python_back():
        board = BoardPage(open_at(host, visit, MARCH_2, address, timezone_id=zone))
        board.expect_puzzle(puzzle)
        title = board.root.locator(".wv-title").text_content()
        board.page.keyboard.type("ab")
    wait_for_python(board.page)
    expect(board.status).not_to_contain_text(say(puzzle.graph.name, "hosts.site.starting"))
    board.expect_puzzle(puzzle)
    expect(board.root.locator(".wv-title")).to_have_text(title)
    expect(board.input).to_have_value("ab")
    assert board.page.url == host.url + address


def test_a_return_draws_the_game_as_it_was_left_and_the_next_day_its_own(host, visit):
    puzzle = Puzzle.daily(date(2026, 3, 2), 5)
    page = open_at(host, visit, MARCH_2, "", timezone_id="UTC")
    board = BoardPage(page)
    wait_for_python(page)
    board.action("length-5").click()
    board.expect_puzzle(puzzle)
    board.action("language").click()
    board.play(puzzle.solution[1])
    board.expect_steps(puzzle.solution[1])

    page.add_init_script("window.Worker = class { postMessage() {} }")  # Python never comes
    page.goto(host.url)
    board.expect_steps(puzzle.solution[1])
    expect(board.root).to_be_visible()
    expect(board.root).to_have_attribute("lang", "en")
    page.clock.set_fixed_time(datetime(2026, 3, 3, 8, tzinfo=UTC))
    page.reload()
    board.expect_puzzle(Puzzle.daily(date(2026, 3, 3), 5))
    board.expect_steps()


def test_the_address_follows_the_game_and_back_retraces_it(host, visit):
    page = visit(LINK)
    board = BoardPage(page)
    board.action("new-game").click()
    expect(page).not_to_have_url(host.url + LINK)
    link, second = page.url, Puzzle.from_link(page.url)
    board.play(second.solution[1])
    board.expect_steps(second.solution[1])
    page.reload()
    wait_for_python(page)
    board.expect_puzzle(second)

    board.action("daily").click()
    expect(page).to_have_url(host.url)
    board.action("help").click()
    expect(board.panel("help")).to_be_visible()
    board.action("help").click()  # a panel that is closed by its button leaves no step behind
    wait_for_back_button(page)
    board.action("statistics").click()
    expect(board.panel("statistics")).to_be_visible()
    page.go_back()
    expect(board.panel("statistics")).to_be_hidden()
    assert page.url == host.url
    page.get_by_role("link", name=say("da", "site.tutorials")).click()
    board.expect_puzzle(Puzzle("synd", "vagt"))
    expect(page).to_have_url(f"{host.url}?tutorial=1")
    page.go_back()
    expect(board.action("daily")).to_have_attribute("aria-pressed", "true")
    page.go_back()
    board.expect_puzzle(second)
    board.expect_steps(second.solution[1])
    assert page.url == link
    page.go_forward()
    expect(board.action("daily")).to_have_attribute("aria-pressed", "true")


STORED = """([name, store]) => new Promise(resolve => {
    indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
        database.transaction(store).objectStore(store).getAllKeys().onsuccess = e => resolve(e.target.result);
    };
})"""
SPOIL_MEMORY = """part => new Promise(resolve => {
    indexedDB.open("weaver-site").onsuccess = ({ target: { result: database } }) => {
        const change = database.transaction("python", "readwrite");
        change.objectStore("python").openCursor().onsuccess = ({ target: { result: cursor } }) => {
            const { memory } = cursor.value, kept = memory.slice(0, memory.size * part);
            const zeros = new Uint8Array(memory.size - kept.size);
            cursor.update({ ...cursor.value, memory: new Blob([kept, zeros]) });
        };
        change.oncomplete = resolve;
    };
})"""


def test_visits_from_one_kept_memory_share_no_puzzle_and_no_event_id(visit):
    page = visit(LINK)
    wait_until_kept(page)
    assert page.evaluate(STORED, ["weaver-site", "python"])
    board, drawn = BoardPage(page), set()
    for _ in range(3):
        page.reload()
        wait_for_python(page)
        before = page.url
        board.action("new-game").click()
        expect(page).not_to_have_url(before)
        drawn.add(page.url)
    assert len(drawn) == 3
    for hints in (1, 2):
        page.reload()
        board.action("hint").click()
        expect(board.action("hint")).to_contain_text(str(hints))
        board.page.keyboard.press("Enter")
        expect(board.steps).to_have_count(hints)
    assert len(page.evaluate(STORED, ["weaver-history-1", "events"])) == 4


@pytest.mark.parametrize("part", [0, 0.01])
def test_spoilt_memory_means_a_plain_start_and_loses_no_word(visit, part):
    page = visit(LINK)
    wait_until_kept(page)
    page.evaluate(SPOIL_MEMORY, part)
    page.reload()
    board = BoardPage(page)
    board.type("fedt", "født")
    wait_for_python(page)
    board.expect_steps("fedt", "født")


def test_a_browser_offers_the_home_screen(browser, host, tmp_path):
    with own_browser(browser, tmp_path / "profile", proxy=host.proxy) as profile:
        page = profile.new_page()
        page.goto(host.url + LINK)
        wait_until_kept(page)
        tools = profile.new_cdp_session(page)
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == host.url
    host.foreign.clear()


@pytest.mark.parametrize("phone", PHONES, ids=["390x720", "375x553"])
def test_a_phone_shows_the_whole_board_and_every_step_of_a_walkthrough(visit, phone):
    board = BoardPage(visit(LINK, color_scheme="dark", **phone))
    expect(board.root).to_have_attribute("data-theme", "dark")
    expect(board.root).to_be_in_viewport(ratio=0.99)
    for key in [*"fedt", "enter"]:
        board.key(key).tap()
    wait_for_python(board.page)
    board.expect_steps("fedt")

    board.page.get_by_role("link", name=say("da", "site.tutorials")).tap()
    ladder = ["synd", "sand", "vand", "vant", "vagt"]
    for latest, word in pairwise(ladder):
        parts = [board.panel("coach"), board.root.locator(f'[data-word="{latest}"][data-row]'), board.input]
        for part in [*parts, board.end("target"), board.key("q"), board.key("enter"), board.key("backspace")]:
            expect(part).to_be_in_viewport(ratio=0.99)
        for key in [*word, "enter"]:
            board.key(key).tap()
    board.expect_steps(*ladder[1:])
