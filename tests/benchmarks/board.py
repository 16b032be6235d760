"""From Enter to a redrawn board in JupyterLab, beside a widget that does nothing but echo."""

import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

import weaver_widget

from ..browser.chromium import chromium
from ..browser.lab import Lab
from ..browser.servers import jupyter_lab
from .measure import duration, table, times

WARM_UP, MOVES, LONG_GAME = 5, 40, 1000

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

# Opened links are recorded, so every move is saved to the history file.
NOTEBOOK = f"""
import anywidget, ipywidgets, traitlets
from weaver_widget import History, Weaver

class Echo(anywidget.AnyWidget):
    _esm = {ECHO!r}
    word = traitlets.Unicode().tag(sync=True)

echo, short, long = Echo(), Weaver.from_link("da-synd-vagt"), Weaver.from_link("da-synd-guld")
echo.on_msg(lambda widget, word, buffers: setattr(widget, "word", word))
for move in range({LONG_GAME - WARM_UP - 1}):
    long.play(["sand", "synd"][move % 2])
boxes = {{"echo": echo, "short": short, "long": long}}
third = {{"width": "33%"}}
ipywidgets.HBox([ipywidgets.VBox([w], layout=third).add_class(f"timed-{{n}}") for n, w in boxes.items()])
"""

# The clock stops once the word's row is in the page and laid out; the wait for the next frame is left out.
STOPWATCH = """(box, word) => {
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

ROWS = {
    "echo": "Bare echo widget",
    "short": f"Recorded game, moves {WARM_UP + 1} to {WARM_UP + MOVES}",
    "long": f"Recorded game, from move {LONG_GAME:,}",
}


def one_move(page, name, word):
    box = page.locator(f".timed-{name}")
    box.locator('[data-input="word"]').focus()
    page.keyboard.type(word)
    page.wait_for_timeout(100)  # let the previous move and the typing settle
    box.evaluate(STOPWATCH, word)
    page.keyboard.press("Enter")
    return page.evaluate("window.stopwatch") or sys.exit(f"{word} never appeared on: {ROWS[name]}")


def play(notebook):
    seconds = {name: [] for name in ROWS}
    for move in range(WARM_UP + MOVES):
        for name in ROWS:
            seconds[name].append(one_move(notebook.page, name, ["sand", "synd"][move % 2]))
    played = notebook.python("[short.moves, long.moves, History().statistics('unlimited').played]")
    assert played == [WARM_UP + MOVES, LONG_GAME - 1 + MOVES, 2], played
    return {name: spent[WARM_UP:] for name, spent in seconds.items()}


def sections():
    with tempfile.TemporaryDirectory() as folder, jupyter_lab(Path(folder)) as url, chromium() as browser:
        lab = Lab(browser, url, Path(folder))
        seconds = play(lab.open(NOTEBOOK, viewport={"width": 1920, "height": 1600}))
        title = f"Enter to redrawn board, in Chromium {browser.version.partition('.')[0]}"
        lab.close()
    echo = median(seconds["echo"])
    rows = [
        [
            ROWS[name],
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
    yield table("The board's bundle", ["board.js", "board.css", "Together", "Limit"], [[*cells, "50 KB"]])
