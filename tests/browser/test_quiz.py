"""The quiz, in JupyterLab."""

from playwright.sync_api import expect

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
