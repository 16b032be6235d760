"""The history benchmark's part in a real browser: IndexedDB, the worker and Pyodide."""

import json
import time
from datetime import date
from statistics import median
from urllib.parse import unquote

from weaver_widget import Puzzle
from weaver_widget.history.summaries import from_row

from ..browser.board import BoardPage
from ..browser.chromium import chromium
from ..browser.history import EVENTS, SUMMARIES, in_store
from ..browser.static_site import SUB_PATH, build, hosting, own_browser, pyodide_folder, wait_until_kept
from ..history.years import count_unlimited, stored

RUNS, MOVES = 5, 10

# From a key or a click to the element that it should bring, laid out.
STOPWATCH = """(selector) => { window.stopwatch = new Promise((resolve, reject) => {
    let began;
    for (const kind of ["keydown", "click"])
        addEventListener(kind, () => { began ??= performance.now() }, true);
    new MutationObserver(() => {
        if (document.querySelector(selector)?.getBoundingClientRect())
            resolve((performance.now() - began) / 1000);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    setTimeout(reject, 120_000);
}) }"""


def answer(page, selector, act):
    page.evaluate(STOPWATCH, selector)
    act()
    return page.evaluate("window.stopwatch")


def one_visit(profile, url, unlimited_games):
    """Return the seconds of opening and a move, an ordinary move, winning, and the three panels."""
    start, first, *rest = Puzzle.daily(date.today()).solution
    ladder = [first, *[start, first] * (MOVES // 2), *rest]
    page = profile.new_page()
    began = time.perf_counter()
    page.goto(url)
    board = BoardPage(page)
    moves = []
    for number, word in enumerate(ladder, 1):
        page.keyboard.insert_text(word)
        drawn = f':nth-child({number} of [data-row="step"])'
        moves.append(answer(page, drawn, lambda: page.keyboard.press("Enter")))
        if number == 1:
            opening = time.perf_counter() - began
        page.wait_for_timeout(250)  # for the row's animation
    panels = [
        answer(page, ".wv-history-file", board.action("statistics").click),
        answer(page, '[data-action="category-6"]', board.action("category-unlimited").click),
    ]
    assert board.root.locator('[data-figure="played"] dd').inner_text() == str(unlimited_games)
    panels.append(answer(page, ".wv-calendar", board.action("archive").click))
    forget_today(page)
    page.close()
    return opening, median(moves[1:-1]), moves[-1], *panels


def forget_today(page):
    """Take today's game away again, for the next visit to play."""
    key = f"daily/da/4/{date.today()}"
    (row,) = in_store(page, SUMMARIES, "get", {key: None})
    in_store(page, EVENTS, "delete", from_row(json.loads(row))[1])
    in_store(page, SUMMARIES, "delete", {key: None})
    page.evaluate("localStorage.clear()")


def visits(folder, histories):
    """Return the median times of return visits with each history."""
    build(folder / "web" / unquote(SUB_PATH), pyodide_folder(folder / "npm"))
    results = []
    with chromium() as browser, hosting(folder / "web") as host:
        for number, events in enumerate(histories):
            with own_browser(browser, folder / f"profile-{number}", proxy=host.proxy) as profile:
                profile.set_default_timeout(600_000)
                page = profile.new_page()
                page.goto(host.url)
                wait_until_kept(page)
                in_store(page, EVENTS, "put", stored(events))
                page.reload()  # this visit summarises them
                page.locator('[data-action="statistics"]').click()
                page.wait_for_selector(".wv-history-file")
                in_store(page, SUMMARIES, "get")  # waits until the summaries are written
                page.close()
                runs = [one_visit(profile, host.url, count_unlimited(events)) for _ in range(RUNS)]
            results.append([median(seconds) for seconds in zip(*runs, strict=True)])
    return results
