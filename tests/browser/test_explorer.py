"""The explorer and the race, in JupyterLab."""

import random
import re

from playwright.sync_api import expect

from weaver_widget.search import Graph, astar, bfs, compare, trace

from ..search.recording.styles import random_graph, search_in_style

SETUP = """
from weaver_widget import WordGraph
from weaver_widget.search import *
islands = [letter * 4 for letter in "abcdefghijklmnopqrstuvwxyzαβγδεζηθικλμ"]  # too many to draw whole
small = WordGraph("cold cord card ward warm word worm bold bolt boat hold".split() + islands)
"""

BROKEN = """
def broken(graph, start, goal):
    found = list(graph.neighbors(start))  # <img src=x>
    raise ValueError("<b>oops</b>")
    '''Text that goes on
    for two lines'''

trace(broken, "cold", "warm", small)
""".strip()


def words_in(locator):
    return locator.locator("[data-word]").evaluate_all(
        "chips => chips.map(chip => chip.textContent.toLowerCase())"
    )


def test_stepping_pointing_and_keys(lab):
    notebook = lab.open(SETUP, 'trace(astar, "cold", "warm", small)', BROKEN)
    page, keyboard = notebook.page, notebook.page.keyboard
    explorer, broken = (page.locator(".weaver-explorer").nth(index) for index in (0, 1))
    queue, story = explorer.locator(".wx-queue"), explorer.get_by_role("status")
    expect(broken).to_be_attached()
    sources = notebook.sources()

    def drawn(word):
        return explorer.locator(f'.wx-stage [data-word="{word.upper()}"]')

    expect(explorer.locator(".wx-outcome")).to_have_text("4 moves, optimal")
    expect(drawn("card")).to_have_attribute("data-state", "ladder")

    explorer.locator(".wx-puzzle").click()
    for key in "Home", "ArrowRight", "ArrowRight":
        keyboard.press(key)
    for word, state in {"cold": "expanded", "cord": "current", "card": "frontier", "ward": "unseen"}.items():
        expect(drawn(word)).to_have_attribute("data-state", state)
    assert words_in(queue) == ["card", "word", "bold", "hold"]
    expect(queue.locator("li").nth(2).locator("[data-score]")).to_have_text(["1", "4", "5"])
    expect(explorer.locator('[data-count="expanded"] b')).to_have_text("2")
    expect(explorer.locator('[data-mark="current"]')).to_contain_text("graph.neighbors(node)")

    box = drawn("word").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(story).to_have_text("Reached byCOLD→CORD→WORDg = 2; h = 2; f = 4")
    page.mouse.move(0, 0)
    keyboard.press("ArrowDown")
    expect(story).to_have_text("Reached byCOLD→CORD→CARDg = 2; h = 2; f = 4")

    for key, step in ("ArrowLeft", 1), ("l", 2), ("End", 5):
        keyboard.press(key)
        expect(explorer).to_have_attribute("data-step", str(step))
    explorer.locator('[data-action="back"]').click()
    expect(explorer).to_have_attribute("data-step", "4")
    explorer.locator('[data-input="step"]').fill("1")
    expect(drawn("cold")).to_have_attribute("data-state", "current")
    for key in "++++ ":
        keyboard.press(key)
    expect(explorer.locator('[data-input="speed"]')).to_have_value("50")
    expect(explorer).to_have_attribute("data-step", "5")

    explorer.locator(".wx-line").first.click()
    for key, step in ("Home", 0), ("ArrowRight", 1), ("End", 5):
        keyboard.press(key)
        expect(explorer).to_have_attribute("data-step", str(step))

    # Jupyter's command-mode keys, pressed on everything here that can hold the focus.
    focusable = explorer.locator("button, input, select, [tabindex]")
    for element in [explorer, *focusable.all()]:
        element.focus()
        keyboard.type("xddabm")
    assert notebook.sources() == sources

    expect(broken.locator(".wx-notice")).to_contain_text("ValueError: <b>oops</b>\nLine 3 in broken")
    expect(broken.locator('[data-mark="error"]')).to_contain_text("raise ValueError")
    expect(broken.locator(".wx-frontier")).to_contain_text("Frontier (inferred)")
    expect(broken.locator(".wx-source")).to_contain_text("<img src=x>")
    expect(broken.locator(".wx-keyword")).to_have_text(["def", "raise"])
    expect(broken.locator("img")).to_have_count(0)


def test_large_searches_in_danish_on_a_dark_narrow_page(lab):
    notebook = lab.open(
        SETUP,
        'wide = trace(bfs, "penge", "vilje"); wide',
        'deep = trace(dfs, "penge", "vilje"); deep',
        color_scheme="dark",
        viewport={"width": 760, "height": 2000},
    )
    page = notebook.page
    wide, deep = (page.locator(".weaver-explorer").nth(index) for index in (0, 1))
    expect(deep.locator('.wx-stage [data-word="VILJE"]')).to_be_visible()
    expect(wide).to_have_attribute("data-theme", "dark")
    expect(wide.locator('[data-action="next-layer"]')).to_have_text("Næste lag")
    expanded = f"{notebook.python('len(wide.expanded)'):,}".replace(",", ".")
    expect(wide.locator('[data-count="expanded"] b')).to_have_text(expanded)
    for explorer in wide, deep:
        assert explorer.evaluate("root => root.querySelectorAll('*').length") < 700
        assert explorer.evaluate("root => root.scrollWidth <= root.clientWidth")

    deep.locator(".wx-overview").click(position={"x": 1, "y": 10})
    expect(deep.locator('.wx-stage [data-word="PENGE"]')).to_be_visible()

    wide.locator('[data-input="speed"]').select_option("1")
    wide.locator('[data-action="play"]').click()
    expect(wide).to_have_attribute("data-playing", "")
    root = wide.element_handle()
    notebook.command("notebook:clear-all-cell-outputs")
    expect(page.locator(".weaver-explorer")).to_have_count(0)
    steps_over_two_seconds = root.evaluate(
        """async root => {
            const before = root.dataset.step;
            await new Promise(done => setTimeout(done, 2000));
            return root.dataset.step - before;
        }"""
    )
    assert steps_over_two_seconds == 0


def test_a_race_and_the_pictures(lab):
    notebook = lab.open(
        SETUP,
        'compare([bfs, astar], "cold", "warm", small)',
        'draw_ladders("cold", "warm", small, played=["bold"])',
        viewport={"width": 1366, "height": 1200},
    )
    race = notebook.page.locator(".weaver-explorer")
    rows = race.locator("tbody tr")
    expect(rows).to_have_text(["bfs4✓ optimal10", "astar4✓ optimal4"])
    race.locator('[data-action="restart"]').click()
    expect(rows).to_have_text(["bfssearching…0", "astarsearching…0"])
    notebook.page.keyboard.press("l")
    expect(rows).to_have_text(["bfssearching…5", "astar4✓ optimal4"])
    expect(race.locator(".wx-lane[data-finished]")).to_contain_text("COLD → CORD → CARD → WARD → WARM")

    picture = notebook.page.get_by_alt_text("There are 3 shortest ladders")
    assert picture.evaluate("async image => { await image.decode(); return image.naturalWidth }") > 300


def opened(browser, shown, path):
    """Open a saved page with the network cut off."""
    shown.save(path)
    page = browser.new_context(offline=True, viewport={"width": 1500, "height": 900}).new_page()
    page.goto(path.as_uri())
    return page


def test_a_saved_page_shows_the_real_heap_on_the_whole_graph_at_every_step(browser, tmp_path):
    graph, start, goal = random_graph(7)
    search, spy = search_in_style("heapq", "slots", random.Random(0))
    run = trace(search, start, goal, graph=graph)
    page = opened(browser, run, tmp_path / "run.html")
    expect(page.locator(".wx-whole .wg-node")).to_have_count(len(graph))
    page.keyboard.press("Home")
    steps, _ = spy.truth()
    assert len(steps) > 5
    for word, (g, _, waiting) in zip(run.expanded, steps, strict=True):
        shown = page.locator(".wx-queue .wx-chip").all_text_contents()
        assert shown == list(map(str, waiting))[: max(8, len(shown))]
        assert sum(map(int, page.locator("[data-count] b").all_text_contents())) == len(graph)
        page.keyboard.press("ArrowRight")
        expect(page.locator('.wx-whole [data-state="current"] .wg-name')).to_have_text(str(word))
        expect(page.locator(".wx-scores")).to_have_text(re.compile(rf"g = {g}\b"))
    page.context.close()


def test_a_saved_race_keeps_a_users_text_as_text(browser, tmp_path):
    odd = "</script><b>"
    graph = Graph({"S": {odd: 1, "G": 5}, odd: {"G": 1}})
    page = opened(browser, compare({odd: astar, "{x}": bfs}, "S", "G", graph=graph), tmp_path / "race.html")
    rows = [f"{odd}22✓ cheapest2", "{x}15△ costs 3 more than the cheapest2"]
    expect(page.locator(".weaver-explorer tbody tr")).to_have_text(rows)
    expect(page.locator(".wx-lane").first.locator(".wg-name")).to_have_text([odd, "G", "S"])
    expect(page.locator("b")).to_have_count(0)
    page.context.close()
