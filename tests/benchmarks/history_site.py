"""The history benchmark's part in a real browser: IndexedDB, the worker and Pyodide."""

import time
from datetime import date
from statistics import median
from urllib.parse import unquote

from weaver_widget import Puzzle

from ..browser.board import BoardPage
from ..browser.chromium import chromium
from ..browser.history import EVENTS, in_store
from ..browser.static_site import SUB_PATH, build, hosting, own_browser, pyodide_folder, wait_until_kept
from ..history.years import stored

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

FORGET_TODAY = """async (count) => {
    const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result) });
    const store = async (name, part) =>
        (await done(indexedDB.open(name))).transaction(part, "readwrite").objectStore(part);
    const loose = await done((await store("weaver-index-1", "index")).get("loose"));
    const events = await store("weaver-history-1", "events");
    await Promise.all(loose.slice(-count).map((id) => done(events.delete(id))));
    await done((await store("weaver-index-1", "index")).put(loose.slice(0, -count), "loose"));
    localStorage.clear();
}"""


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
        answer(page, ".wv-moving", board.action("statistics").click),
        answer(page, '[data-action="shelf-6"]', board.action("shelf-unlimited").click),
    ]
    assert board.root.locator('[data-figure="played"] dd').inner_text() == str(unlimited_games)
    panels.append(answer(page, ".wv-calendar", board.action("archive").click))
    # Take today's game away again, for the next visit to play.
    page.evaluate(FORGET_TODAY, len(ladder))
    page.close()
    return opening, median(moves[1:-1]), moves[-1], *panels


def on_the_site(folder, older, latest, unlimited_games):
    """Return the median times with an empty history, and with one that has been indexed and played on."""
    build(folder / "web" / unquote(SUB_PATH), pyodide_folder(folder / "npm"))
    results = []
    with chromium() as browser, hosting(folder / "web") as host:
        for name, parts, games in [("empty", [[]], 0), ("years", [older, latest], unlimited_games)]:
            with own_browser(browser, folder / name, proxy=host.proxy) as profile:
                profile.set_default_timeout(600_000)
                page = profile.new_page()
                page.goto(host.url)
                wait_until_kept(page)
                for events in parts:
                    in_store(page, EVENTS, "put", stored(events))
                    page.reload()
                    page.locator('[data-action="statistics"]').click()
                    page.wait_for_selector(".wv-moving")
                page.close()
                runs = [one_visit(profile, host.url, games) for _ in range(RUNS)]
            results.append([median(seconds) for seconds in zip(*runs, strict=True)])
    return results
