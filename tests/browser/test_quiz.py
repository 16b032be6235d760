"""The quiz, in JupyterLab."""

import re
from math import inf
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from .lab import PANEL, write_notebook
from .servers import TOKEN
from .site.engines import firefox, until, webkit

EXAM = """
import os, time
from weaver_widget.search import *

def wait_for(file):
    deadline = time.monotonic() + 40
    while not os.path.exists(file) and time.monotonic() < deadline:
        time.sleep(0.05)

edges = {"S": {"A": 1, "<b>": 2}, "A": {"G": 9}, "<b>": {"G": 3}}
graph = Graph(edges, heuristic={"S": 4, "A": 2, "<b>": 3, "G": 0})
game = quiz(astar, "S", "G", graph=graph)
game
""".strip()


def test_by_mouse_and_keyboard(lab, tmp_path):
    notebook = lab.open(EXAM, "own = quiz(bfs)\nown")
    page, keyboard = notebook.page, notebook.page.keyboard
    quiz, own = (page.locator(".weaver-quiz").nth(index) for index in (0, 1))
    status = quiz.get_by_role("status")
    expect(own).to_be_attached()
    sources = notebook.sources()

    def node(name):
        return quiz.locator(".wg-node", has=page.get_by_text(name, exact=True))

    node("S").dblclick()
    expect(node("<b>")).to_have_attribute("data-state", "frontier")
    node("<b>").click()
    expect(status).to_contain_text("<b> has f = g + h = 2 + 3 = 5, but A has f = g + h = 1 + 2 = 3")
    expect(quiz.locator(".wq-mistakes")).to_have_text("1 mistake")

    keyboard.type("xdd\n")  # in command mode, these cut and delete cells
    expect(status).to_contain_text("“xdd”")
    keyboard.press("Escape")
    keyboard.type("a\n")
    expect(node("A")).to_have_attribute("data-state", "current")
    quiz.locator("summary").press("Enter")
    expect(quiz.locator("td")).to_have_text(["<b>", "S", "2", "3", "5", "G", "A", "10", "0", "10"])
    keyboard.type("xdd")

    quiz.get_by_role("textbox").press("ArrowDown")
    expect(node("<b>")).to_have_attribute("data-pointed", "")
    keyboard.type("\ng\n")
    expect(status).to_have_text("You took the goal in step 4. The path is S → <b> → G, and it costs 5.")
    expect(quiz.locator('.wg-edge[data-state="ladder"]')).to_have_count(2)
    assert notebook.python("[game.done, game.mistakes]") == [True, 1]

    quiz.get_by_role("button", name="Start again").press("Enter")
    expect(quiz.locator(".wq-mistakes")).to_have_text("0 mistakes")
    gate = tmp_path / "open"
    notebook.python(f"game.observe(lambda change: wait_for({str(gate)!r}), 'mistakes')")
    keyboard.type("g\ns\na\n")
    expect(status).to_contain_text("Python is busy")
    gate.touch()
    expect(status).to_have_text("Right: step 2 takes A. Which node is next?")

    before = notebook.python("sorted(own.graph)")
    own.get_by_role("button", name="Ny graf").click()
    expect(own.locator(".wg-name")).not_to_have_text([word.upper() for word in before])
    own.locator('[data-role="start"]').click()
    expect(own.get_by_role("status")).to_contain_text(
        f"{notebook.python('own.start').upper()} tages i trin 1"
    )
    assert notebook.sources() == sources


TOWNS = """
from math import dist
from random import Random
from weaver_widget.search import *

shift = Random(1).randrange
places = {f"Town {n}": (n % 5 * 90 + shift(50), n // 5 * 90 + shift(50)) for n in range(20)}
roads = {a: {b: dist(p, q) for b, q in places.items() if 0 < dist(p, q) < 115} for a, p in places.items()}
graph = Graph(roads, heuristic=lambda a, b: dist(places[a], places[b]), positions=places)
quiz(astar, "Town 0", "Town 19", graph=graph)
""".strip()


def test_it_can_be_done_from_the_accessibility_tree(lab):
    notebook = lab.open(EXAM)
    quiz = notebook.page.get_by_role("group", name="A* from S to G")
    expect(quiz).to_have_attribute("translate", "no")
    g, node = {"S": 0}, "S"
    for step in (1, 2, 3):
        quiz.get_by_role("textbox", name="Next node").fill(node)
        notebook.page.keyboard.press("Enter")
        expect(quiz.get_by_role("status")).to_contain_text(f"Right: step {step}")
        lines = dict(re.findall(r'listitem: "(\S+): (.*)"', quiz.get_by_role("list").aria_snapshot()))
        for other, cost in re.findall(r"(\S+), cost (\d+)", lines[node]):
            g[other] = min(g.get(other, inf), g[node] + int(cost))
        waiting = [name for name, line in lines.items() if "in the frontier" in line]
        f = {name: g[name] + int(re.search(r"h = (\d+)", lines[name])[1]) for name in waiting}
        node = min(f, key=f.get)
    assert (node, g[node]) == ("G", 5)

    with notebook.page.expect_request(lambda request: request.method == "PUT" and ".ipynb" in request.url):
        notebook.page.keyboard.press("Control+s")


def test_twenty_towns_fit_the_window_with_the_feedback(lab):
    notebook = lab.open(TOWNS)
    quiz = notebook.page.locator(".weaver-quiz")
    quiz.locator('[data-role="start"]').click()
    expect(quiz.get_by_role("status")).to_contain_text("Right")
    window = notebook.page.locator(".jp-WindowedPanel-outer").bounding_box()
    assert quiz.bounding_box()["height"] <= window["height"]
    sizes = quiz.locator(".wg text").evaluate_all(
        "texts => texts.map(text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)"
    )
    assert min(sizes) >= 9


def test_a_tall_map_is_seen_whole_beside_the_feedback(lab):
    notebook = lab.open(
        "from weaver_widget.search import *\n"
        "graph = Graph({n: [n + 1] for n in range(10)}, positions={n: (0, n) for n in range(11)})\n"
        "quiz(bfs, 0, 10, graph=graph)"
    )
    quiz = notebook.page.locator(".weaver-quiz")
    expect(quiz).to_have_attribute("data-beside", "")
    expect(quiz.locator(".wv-viewport")).not_to_have_attribute("data-movable", "")
    window = notebook.page.locator(".jp-WindowedPanel-outer").bounding_box()
    until(lambda: quiz.bounding_box()["height"] <= window["height"])


@pytest.mark.hosts
@pytest.mark.parametrize("engine", [webkit, firefox])
def test_in_other_browsers(lab_server, tmp_path, engine):
    url, folder = lab_server
    name = f"quiz-{engine.__name__}"
    write_notebook(folder / "work" / f"{name}.ipynb", [EXAM])
    with engine(tmp_path, urlsplit(url).port) as browser:

        def says(text):
            until(lambda: text in browser.evaluate("document.querySelector('.wq-status')?.textContent ?? ''"))

        browser.open(f"{url}/lab/workspaces/{name}/tree/{name}.ipynb?token={TOKEN}")
        until(lambda: browser.evaluate(f"{PANEL}?.sessionContext?.session?.kernel?.status") == "idle")
        until(lambda: browser.evaluate("!document.querySelector('#jupyterlab-splash')"))
        browser.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
        says("Which node do you take first?")
        browser.evaluate("document.querySelector('[data-role=start]').scrollIntoView({block: 'center'})")
        browser.click("[data-role=start]")
        says("step 1 takes S")
        browser.type("g\n")
        says("Not G.")
        browser.type("a\n<b>\ng\n")
        says("The path is S")
