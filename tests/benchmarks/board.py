"""From Enter to a redrawn board in JupyterLab, beside a widget that does nothing but echo."""

import os
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

import weaver_widget

from ..browser.chromium import BROWSERS, chromium, on_path
from ..browser.lab import Lab
from ..browser.servers import jupyter_lab
from .measure import duration, table, times

WARM_UP, MOVES, LONG_GAME = 5, 100, 1000

# The echo has the board's hooks, so the same code drives and times both.
ECHO = """
export default { render({ model, el }) {
    el.innerHTML = '<input data-input="word" data-lm-suppress-shortcuts><p data-row="step">';
    const [input, row] = el.children;
    input.onkeydown = (event) => {
        if (event.key !== "Enter") return;
        model.send(input.value);
        input.value = "";
    };
    model.on("change:word", () => { row.textContent = row.dataset.word = model.get("word") });
} }
"""

ECHO_CELL = f"""
import anywidget, traitlets

class Echo(anywidget.AnyWidget):
    _esm = {ECHO!r}
    word = traitlets.Unicode().tag(sync=True)

echo = Echo()
echo.on_msg(lambda widget, word, buffers: setattr(widget, "word", word))
echo
"""

# Opened links are recorded, so every move is saved. Each board has a file of its own, since a player does not
# take turns at two boards: the first move after another kernel's write replays the game.
BOARD_CELL = """
from weaver_widget import History, Weaver

history = History("{code}.sqlite3")
board = Weaver.from_link({code!r}, history=history)
for move in range({moves}):
    board.play(["sand", "synd"][move % 2])
board
"""

ECHOED = "Bare echo widget"
SHORT = f"Recorded game, moves {WARM_UP + 1} to {WARM_UP + MOVES}"
LONG = f"Recorded game, from move {LONG_GAME:,}"
CELLS = {
    ECHOED: ECHO_CELL,
    SHORT: BOARD_CELL.format(code="da-synd-vagt", moves=0),
    LONG: BOARD_CELL.format(code="da-synd-guld", moves=LONG_GAME - WARM_UP - 1),
}

# The clock stops once the word's row is in the page and laid out; the wait for the next frame is left out.
STOPWATCH = """(word) => {
    const box = document.querySelector(".jp-OutputArea");
    window.stopwatch = new Promise((resolve) => {
        let began;
        addEventListener("keydown", () => { began = performance.now() }, { capture: true, once: true });
        const observer = new MutationObserver(() => {
            const rows = box.querySelectorAll('[data-row="step"]');
            const last = rows[rows.length - 1];
            if (last?.dataset.word !== word) return;
            last.getBoundingClientRect();
            resolve((performance.now() - began) / 1000);
            observer.disconnect();
        });
        observer.observe(box, { subtree: true, childList: true, attributes: true });
        setTimeout(() => resolve(null), 30000);
    });
}"""


def one_move(page, word):
    page.keyboard.insert_text(word)
    page.evaluate(STOPWATCH, word)
    page.keyboard.press("Enter")
    seconds = page.evaluate("window.stopwatch") or sys.exit(f"The move {word} was never drawn.")
    page.wait_for_timeout(250)  # the row's animation should not slow down the next page
    return seconds


def play(lab):
    """Take turns at the widgets. Each has a page and a kernel of its own, so that it keeps the focus."""
    notebooks = {}
    for name, cell in CELLS.items():
        notebooks[name] = lab.open(cell)
        notebooks[name].page.locator('[data-input="word"]').focus()
    seconds = {name: [] for name in CELLS}
    for move in range(WARM_UP + MOVES):
        for name, notebook in notebooks.items():
            seconds[name].append(one_move(notebook.page, ["sand", "synd"][move % 2]))
    played = notebooks[LONG].python("[board.moves, history.statistics('unlimited').played]")
    assert played == [LONG_GAME - 1 + MOVES, 1], f"the games were not played and saved: {played}"
    return {name: spent[WARM_UP:] for name, spent in seconds.items()}


def sections():
    os.environ.setdefault("WEAVER_CHROMIUM", on_path(BROWSERS) or "")  # players have a whole browser
    with tempfile.TemporaryDirectory() as folder, jupyter_lab(Path(folder)) as url, chromium() as browser:
        lab = Lab(browser, url, Path(folder))
        seconds = play(lab)
        title = f"Enter to redrawn board, in Chromium {browser.version.partition('.')[0]}"
        lab.close()
    echo = median(seconds[ECHOED])
    rows = [
        [
            name,
            duration(median(spent)),
            times(median(spent) / echo),
            duration(quantiles(spent, n=10)[-1]),
        ]
        for name, spent in seconds.items()
    ]
    yield table(title, ["Widget", "Median", "Against the echo", "90th percentile"], rows)

    static = Path(weaver_widget.__file__).with_name("static")
    sizes = [(static / name).stat().st_size for name in ("board.js", "board.css")]
    cells = [f"{size / 1000:.1f} KB" for size in (*sizes, sum(sizes))]
    yield table("The board's bundle", ["board.js", "board.css", "Together"], [cells])
