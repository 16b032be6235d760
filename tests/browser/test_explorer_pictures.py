"""Mazes, maps and puzzles in the explorer, and how they read from afar or with a screen reader."""

import socket
from itertools import combinations

import networkx
import pytest
from playwright.sync_api import expect

from weaver_widget.search import (
    Graph,
    astar,
    bfs,
    bidirectional_bfs,
    compare,
    grid,
    iterative_deepening,
    trace,
)

from ..search.graphs.examples import PLAN, EightPuzzle, recursive_dfs, towns
from .lab import PANEL
from .site.engines import firefox, until, webkit

MAZE, START, GOAL = grid(PLAN)
ROWS, COLUMNS = 4, 8

# Where the middle of a cell is in the window.
CELL = f"""([row, column]) => {{
    const box = document.querySelector(".wm-lines").getBoundingClientRect();
    return [box.x + box.width * (column + 0.5) / {COLUMNS}, box.y + box.height * (row + 0.5) / {ROWS}];
}}"""
# The state that is painted at each of some points.
STATES_AT = """points => points.map(([x, y]) =>
    document.elementsFromPoint(x, y).find((part) => part.matches(".wm-states > *"))?.dataset.state ?? null)"""
# Arranging the panes, fitting the picture and filling the frontier take a frame each.
SETTLE = "async () => { for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame) }"
SMALLEST_TEXT = """root => Math.min(...[...root.querySelectorAll("svg text")].map(
    (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a))"""


@pytest.fixture
def show(browser, tmp_path):
    """Open a saved page with the network cut off."""
    contexts, errors = [], []

    def show(shown, width=1100, height=800, **options):
        path = tmp_path / f"{len(contexts)}.html"
        shown.save(path)
        contexts.append(
            browser.new_context(offline=True, viewport={"width": width, "height": height}, **options)
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(path.as_uri())
        expect(page.locator(".weaver-explorer")).to_be_visible()
        page.evaluate(SETTLE)
        return page

    yield show
    for context in contexts:
        context.close()
    assert not errors


def painted(page):
    points = [page.evaluate(CELL, cell) for cell in MAZE]
    return {cell: state for cell, state in zip(MAZE, page.evaluate(STATES_AT, points), strict=True) if state}


def test_a_maze_shows_the_search_spreading_and_pointing_gives_the_numbers(show):
    run = trace(astar, START, GOAL, graph=MAZE, step=8)
    page = show(run)
    waiting = {entry.word: "frontier" for entry in run.steps[7].frontier}
    assert painted(page) == waiting | dict.fromkeys(run.expanded[:6], "expanded") | {
        run.expanded[6]: "current"
    }

    oracle = networkx.DiGraph([(a, b, {"weight": MAZE.cost(a, b)}) for a in MAZE for b in MAZE.neighbors(a)])
    for row, column in run.expanded[3], next(iter(waiting)):
        g, h = networkx.dijkstra_path_length(oracle, START, (row, column)), 3 - row + 7 - column
        page.mouse.move(*page.evaluate(CELL, (row, column)))
        expect(page.get_by_role("status")).to_contain_text(f"({row}, {column})g = {g}; h = {h}; f = {g + h}")
    page.mouse.move(*page.evaluate(CELL, (0, 7)))
    expect(page.get_by_role("status")).to_have_text("Not reached(0, 7)h = 3")


def test_pointing_in_a_race_tells_of_the_same_cell_in_each_lane(show):
    page = show(compare([bfs, astar], START, GOAL, graph=MAZE))
    page.mouse.move(*page.evaluate(CELL, (1, 0)))
    expect(page.locator(".wx-lane-result").nth(0)).to_contain_text("(1, 0): ")
    expect(page.locator(".wx-lane-result").nth(1)).to_contain_text("g = 1; h = 9; f = 10")


def test_a_picture_is_enlarged_moved_and_fitted_again(show):
    page = show(trace(astar, START, GOAL, graph=MAZE))
    picture = page.locator(".wv-viewport > svg")
    fitted = picture.bounding_box()
    for _ in range(3):
        page.get_by_role("button", name="Enlarge the picture").click()
    large = picture.bounding_box()
    assert large["width"] > 2 * fitted["width"]
    x, y = fitted["x"] + 200, fitted["y"] + 100
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 60, y + 30, steps=3)
    page.mouse.up()
    moved = picture.bounding_box()
    assert (moved["x"] - large["x"], moved["y"] - large["y"]) == pytest.approx((60, 30), abs=2)
    page.get_by_role("button", name="Fit the picture to the window").click()
    assert picture.bounding_box() == pytest.approx(fitted, abs=1)


def test_a_long_badge_at_the_picture_s_edge_is_shown_whole(show):
    def dawdles(graph, start, goal):
        for node in ["B"] + ["C"] * 98 + ["A", "A"]:
            graph.neighbors(node)
        return ["B", "C"]

    graph = Graph({"A": ["B"], "B": ["C"]}, positions={"A": (0, 0), "B": (1, 0), "C": (2, 0)})
    page = show(trace(dawdles, "B", "C", graph=graph))
    badge = page.locator(".wg-badge", has_text="100,101").bounding_box()
    assert badge["x"] >= page.locator(".wv-viewport > svg").bounding_box()["x"]


def test_twenty_towns_can_be_read_and_the_code_makes_way_for_them(show):
    graph, at = towns(seed=3)
    page = show(trace(astar, *[list(at)[end] for end in (0, -1)], graph=graph), width=1000, height=700)
    root, code = page.locator(".weaver-explorer"), page.get_by_role("region", name="Source code")
    expect(code).to_be_hidden()
    expect(page.locator(".wx-whole .wg-node")).to_have_count(20)
    assert root.evaluate(SMALLEST_TEXT) >= 9
    assert root.bounding_box()["height"] <= 700
    page.get_by_role("button", name="Code").click()
    expect(code).to_contain_text("def astar(graph, start, goal")
    page.evaluate(SETTLE)
    assert root.evaluate(SMALLEST_TEXT) >= 9


@pytest.mark.parametrize("label", [None, EightPuzzle.label])
def test_no_two_labels_of_a_puzzle_overlap(show, label):
    page = show(trace(bfs, EightPuzzle.start, EightPuzzle.goal, graph=EightPuzzle(), label=label))
    boxes = page.locator(".wx-overlay > *").evaluate_all(
        """all => all.map(part => (
            {...part.getBoundingClientRect().toJSON(), spills: part.scrollWidth > part.offsetWidth}))"""
    )
    assert len(boxes) > 12
    assert not any(box["spills"] for box in boxes)
    for a, b in combinations(boxes, 2):
        assert (
            a["right"] <= b["left"]
            or b["right"] <= a["left"]
            or a["bottom"] <= b["top"]
            or b["bottom"] <= a["top"]
        )


def test_layers_shrink_to_the_window_below_a_notice(show):
    def broken(graph, start, goal):
        bfs(graph, start, goal)
        raise ValueError("one\ntwo")

    run = trace(broken, EightPuzzle.start, EightPuzzle.goal, graph=EightPuzzle(), label=EightPuzzle.label)
    page = show(run, height=1200)
    root = page.locator(".weaver-explorer")
    lower = round(root.bounding_box()["height"]) - 30
    page.set_viewport_size({"width": 1100, "height": lower})
    until(lambda: root.bounding_box()["height"] <= lower)


def test_two_frontiers_are_kept_apart(show):
    edges = {"S": ["a", "b", "c"], "a": ["x"], "x": ["y"], "y": ["p"], "G": ["p", "q"]}
    page = show(trace(bidirectional_bfs, "S", "G", graph=Graph(edges), step=3))
    expect(page.get_by_role("list", name="From the start").locator(".wx-chip")).to_have_text(["a", "b", "c"])
    expect(page.get_by_role("list", name="From the goal").locator(".wx-chip")).to_have_text(["p", "q"])
    expect(page.locator('.wx-whole [data-state="far-frontier"] .wg-name')).to_have_text(["p", "q"])


def test_a_recursive_or_deepening_search_shows_its_current_path(show):
    graph = Graph({"S": ["A", "B"], "A": ["C"], "B": ["D"], "D": ["G"]})
    page = show(trace(recursive_dfs, "S", "G", graph=graph, step=4))
    expect(page.get_by_role("status")).to_contain_text("Current pathS→A→C")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("status")).to_contain_text("Current pathS→B")

    page = show(trace(iterative_deepening, "S", "G", graph=graph, step=6))
    expect(page.locator(".wx-legend")).to_contain_text("Round 3")
    expect(page.locator('.wx-whole [data-state="expanded"]')).to_have_count(0)


@pytest.mark.hosts
def test_a_run_that_was_cut_short_gives_one_set_of_counts(show):
    def forgetful(graph, start, goal):
        frontier = [start]
        for cell in frontier:
            frontier += graph.neighbors(cell)

    run = trace(forgetful, START, GOAL, graph=MAZE)
    page = show(run)
    different = len(set(run.expanded))
    assert f"; {different:,} nodes expanded" in repr(run)
    expect(page.locator("[data-count] b")).to_have_text([f"{different:,}"])


def test_the_replay_opens_with_given_nodes_in_view(show):
    run = trace(bfs, "cold", "warm", "en")
    last = run.steps[199].frontier[-1].word
    page = show(trace(bfs, "cold", "warm", "en", step=200, highlight=[last]))
    expect(page.locator(".weaver-explorer")).to_have_attribute("data-step", "199")
    for part in ".wx-stage", ".wx-queue":
        expect(page.locator(f"{part} [data-highlighted]")).to_have_text(last.upper())
        expect(page.locator(f"{part} [data-highlighted]")).to_be_in_viewport(ratio=1)


def test_entries_say_what_their_numbers_are(show):
    edges = {"S": {"A": 1, "B": 4}, "A": {"B": 1}, "B": {"G": 9}}
    page = show(
        trace(astar, "S", "G", graph=Graph(edges, heuristic={"S": 3, "A": 2, "B": 2, "G": 0}), step=3)
    )
    tree = page.get_by_role("list", name="Frontier").aria_snapshot()
    assert [line.partition(": ")[2] for line in tree.splitlines()[1:]] == [
        "B, g = 2; h = 2; f = 4",
        "B, g = 4; h = 2; f = 6, stale",
    ]
    assert page.locator(".wx-chip, .wx-source, .wv-viewport").evaluate_all(
        "all => all.every(part => !part.translate)"
    )


def test_forced_colours_keep_the_current_line_and_the_bars(show):
    def looks(locator, name):
        return locator.evaluate_all("(all, name) => all.map(part => getComputedStyle(part)[name])", name)

    page = show(trace(bfs, "cold", "warm", "en", step=3), forced_colors="active")
    ground = looks(page.locator(".weaver-explorer"), "backgroundColor")[0]
    assert [colour != ground for colour in looks(page.locator(".wx-line"), "borderLeftColor")].count(
        True
    ) == 1
    page = show(compare([bfs, astar], START, GOAL, graph=MAZE), forced_colors="active")
    assert ground not in looks(page.locator(".wx-bar"), "backgroundColor")
    fills = looks(
        page.locator(".wx-lane").first.locator(
            ".wg-wall, .wg-ground, [data-state=frontier], [data-state=expanded]"
        ),
        "fill",
    )
    assert len(set(fills)) == 4


def test_the_notebook_s_keys_work_from_inside(lab):
    notebook = lab.open(
        'from weaver_widget.search import *\ntrace(bfs, "cold", "warm", "en")', "quiz(bfs)", "pass"
    )
    page = notebook.page
    expect(page.locator(".weaver-quiz")).to_be_attached()
    for index, widget in enumerate([".weaver-explorer", ".weaver-quiz"]):
        page.evaluate(f"{PANEL}.content.widgets[2].model.sharedModel.setSource('# {index}')")
        page.locator(f"{widget} input").focus()
        page.keyboard.press("Control+s")
        saved = lab.folder / "work" / page.evaluate(f"{PANEL}.context.path")
        until(lambda saved=saved, index=index: f"# {index}" in saved.read_text("utf-8"), 30)
        page.keyboard.press("Shift+Enter")
        expect(page.locator(".jp-InputPrompt").nth(index)).to_have_text(f"[{4 + index}]:")


@pytest.mark.hosts
@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_saved_trace_plays_in_other_browsers(engine, tmp_path):
    run = trace(astar, START, GOAL, graph=MAZE)
    run.save(tmp_path / "maze.html")
    with (
        socket.create_server(("127.0.0.1", 0)) as nowhere,
        engine(tmp_path, nowhere.getsockname()[1]) as browser,
    ):

        def text(selector):
            return browser.evaluate(f"document.querySelector({selector!r})?.textContent ?? ''")

        def width():
            return browser.evaluate(
                "document.querySelector('.wv-viewport > svg').getBoundingClientRect().width"
            )

        browser.open((tmp_path / "maze.html").as_uri())
        until(lambda: text(".wx-outcome"))
        browser.evaluate(f"void ({SETTLE})().then(() => window.settled = true)")
        until(lambda: browser.evaluate("window.settled"))
        assert text(".wx-outcome") == f"{run.moves} moves, cost {run.cost}, cheapest"
        browser.type("\ue011" + "\ue014" * 3)  # Home, and three steps
        until(lambda: text(".wx-position") == f"Step 3 of {len(run.steps)}")
        points = [browser.evaluate(f"({CELL})({list(cell)})") for cell in run.expanded[:3]]
        assert browser.evaluate(f"({STATES_AT})({points})") == ["expanded", "expanded", "current"]
        fitted = width()
        browser.click('[data-zoom="enlarge"]')
        until(lambda: width() > fitted)
        browser.type("++++ ")
        until(lambda: text(".wx-position") == "Finished")
