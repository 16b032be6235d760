"""Make the manual's pictures from the real product: python -m tests.manual_pictures [NAME…]"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from weaver_widget.cli import main as weaver

from .browser.chromium import chromium
from .browser.lab import Lab
from .browser.servers import jupyter_lab
from .notebooks.test_lessons import LESSONS, code_cells
from .search.marking.conftest import write
from .search.marking.test_assignments import EXAMPLES, ROAD_MAP_ANSWERS, road_map_answered

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
IMPORTS = "from weaver_widget import *\nfrom weaver_widget.search import *\n"
WINDOW = {"width": 1440, "height": 900}


def lesson_cell(number, beginning):
    """Return the code of a lesson's cell up to its last line, which shows something."""
    (cell,) = (cell for cell in code_cells(LESSONS["en"][number - 1][0]) if cell.source.startswith(beginning))
    return cell.source.rpartition("\n")[0]


def show(lab, code, selector):
    page = lab.open(IMPORTS + code, viewport=WINDOW).page
    shown = page.locator(f".jp-OutputArea-output {selector}").first
    expect(shown).to_be_visible()
    return shown


def board(lab):
    code = 'b = Weaver("synd", "vagt", language="en")\nb.play("sand")\nb.play("vand")\nb'
    return show(lab, code, ".weaver-board")


def challenge(lab):
    code = 'Weaver.from_link("da-fest-føre~ga5dgzbsyo4dg4rumu5dcn3dgm", language="en")'
    shown = show(lab, code, ".weaver-board")
    shown.locator('[data-input="word"]').focus()
    shown.page.keyboard.type("fast\nfart\nfare\nføre\n")
    expect(shown.locator('[data-panel="result"]')).to_be_visible()
    return shown


def explorer(lab):
    return show(lab, 'trace(astar, "cold", "warm", "en", step=4)', ".weaver-explorer")


def maze(lab):
    code = lesson_cell(4, "maze,") + '\ncompare([bfs, astar], entrance, way_out, graph=maze, language="en")'
    return show(lab, code, ".weaver-explorer")


def road_map(lab):
    code = "from math import dist\n" + lesson_cell(4, "places =")
    return show(lab, code + '\ntrace(astar, "Holstebro", "Odense", graph=road_map)', ".weaver-explorer")


def quiz(lab):
    code = """
graph, start, goal = whiteboard(2, "en", costs=True)
game = quiz(astar, start, goal, graph=graph)
first, second, *_ = trace(astar, start, goal, graph=graph).expanded
game.choose(first)
game.choose(second)
game.choose(goal)
game"""
    return show(lab, code, ".weaver-quiz")


def check(lab):
    setup, *_ = code_cells(LESSONS["en"][2][1], "setup")
    answer = code_cells(LESSONS["en"][2][1], "exercise")[2].source
    slip = answer.replace("heuristic(neighbor, goal)", "heuristic(word, goal)")
    return show(lab, setup.source + "\n" + slip, "> div")


def feedback(lab):
    *right, _ = ROAD_MAP_ANSWERS
    with TemporaryDirectory() as name:
        folder = write(Path(name), {"class/Elev 1.ipynb": road_map_answered("road-map.ipynb", [*right, "g"])})
        options = [
            "--assignment",
            EXAMPLES / "road-map.ipynb",
            "--feedback",
            folder,
            "--out",
            folder / "m.csv",
        ]
        weaver(["mark", *map(str, [folder / "class", *options])])
        page = lab.browser.new_page(viewport={"width": 960, "height": 860})
        page.set_content((folder / "Elev 1.html").read_text(encoding="utf-8"))
    expect(page.frame_locator("iframe").get_by_role("slider")).to_be_attached()
    return page.locator("#exercise-find_route")


PICTURES = [board, challenge, explorer, maze, road_map, quiz, check, feedback]


def path_of(picture):
    return FOLDER / f"{picture.__name__.replace('_', '-')}.png"


def main(names):
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, jupyter_lab(Path(folder)) as url, chromium() as browser:
        lab = Lab(browser, url, Path(folder))
        for picture in PICTURES:
            if not names or picture.__name__ in names:
                picture(lab).screenshot(path=path_of(picture), animations="disabled")
                lab.close()


if __name__ == "__main__":
    main(sys.argv[1:])
