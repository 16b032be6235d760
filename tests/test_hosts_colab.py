"""The Python side on the lowest versions that Weaver allows, which are Colab's. Colab itself is not run."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

pytestmark = pytest.mark.hosts

ROOT = Path(__file__).parent.parent
COLAB = ["anywidget==0.9.21", "ipywidgets==7.7.1", "traitlets==5.7.1"]
COLABS_KERNEL = ["ipython==7.34.0", "ipykernel==6.17.1"]

PROGRAM = """
import ipywidgets
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from IPython.utils.capture import capture_output

InteractiveShell.instance()
from weaver_widget import Tutorial, Weaver
from weaver_widget.search import astar, bfs, compare, quiz, trace, whiteboard

assert ipywidgets.__version__ == "7.7.1"
board = Weaver("synd", "vagt", layout={"width": "30em"})
seen = []
board.observe(lambda change: seen.append(change.new), "moves")
move = {"type": "play", "word": "sand", "view": "v", "sequence": 1, "today": "2026-03-01"}
board._handle_msg({"content": {"data": {"method": "custom", "content": move}}, "buffers": []})
assert (board.ladder, seen) == (("synd", "sand"), [1])

graph, start, goal = whiteboard(seed=7)
game = quiz(astar, start, goal, graph=graph)
assert game.choose(start)

run, race = trace(bfs, "synd", "vagt"), compare([bfs, astar], "synd", "vagt")
for shown in (board, Weaver(), Tutorial(1), run, race, game):
    with capture_output() as captured:
        display(shown)
    (output,) = captured.outputs
    assert {"application/vnd.jupyter.widget-view+json", "text/html"} <= set(output.data), shown
"""


def test_widgets_play_and_have_their_pictures_on_colabs_versions(tmp_path):
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    assert {pin.replace("==", ">=") for pin in COLAB} <= set(needed)

    subprocess.run([sys.executable, "-m", "venv", tmp_path / "colab"], check=True)
    python = tmp_path / "colab" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", *COLAB, *COLABS_KERNEL, ROOT], check=True)
    subprocess.run([python, "-c", PROGRAM], cwd=tmp_path, check=True)
