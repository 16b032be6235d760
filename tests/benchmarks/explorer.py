"""A step in the explorer on a 100×100 grid, beside one in a search of five-letter words."""

import tempfile
from pathlib import Path
from statistics import median

from weaver_widget.search import astar, bfs, trace

from ..browser.chromium import chromium
from ..search.graphs.examples import open_maze
from .measure import duration, table, times

ROUNDS, STEPS = 5, 40

# Returns the seconds from the key to a laid-out page, for each step. Every step is then painted.
STEP = """async ([from, count]) => {
    const input = document.querySelector('[data-input="step"]');
    input.value = Math.max(0, Math.round(from * (input.max - count - 1)));
    input.dispatchEvent(new Event("input"));
    const seconds = [];
    for (let step = 0; step < count; step++) {
        await new Promise(requestAnimationFrame);
        await new Promise((done) => setTimeout(done));
        const began = performance.now();
        input.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
        document.body.getBoundingClientRect();
        seconds.push((performance.now() - began) / 1000);
    }
    return seconds;
}"""


def processor_seconds(session):
    return sum(process["cpuTime"] for process in session.send("SystemInfo.getProcessInfo")["processInfo"])


def sections():
    maze, start, goal = open_maze(100)
    runs = {
        "bfs, PENGE to VILJE": trace(bfs, "penge", "vilje"),
        "bfs, 100×100": trace(bfs, start, goal, graph=maze),
        "astar, 100×100": trace(astar, start, goal, graph=maze),
    }
    to_layout, in_all = {name: [] for name in runs}, dict.fromkeys(runs, 0.0)
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        session, pages = browser.new_browser_cdp_session(), {}
        for index, (name, run) in enumerate(runs.items()):
            run.save(Path(folder, f"{index}.html"))
            pages[name] = browser.new_page(viewport={"width": 1366, "height": 768})
            pages[name].goto(Path(folder, f"{index}.html").as_uri())
            pages[name].evaluate(STEP, [0, STEPS])  # to warm up
        for turn in range(ROUNDS):  # spread from the search's beginning to its end
            for name, page in pages.items():
                before = processor_seconds(session)
                to_layout[name] += page.evaluate(STEP, [turn / (ROUNDS - 1), STEPS])
                in_all[name] += (processor_seconds(session) - before) / (ROUNDS * STEPS)
        title = f"A step in the explorer, in Chromium {browser.version.partition('.')[0]}"
    words = next(iter(runs))
    rows = [
        [
            name,
            f"{len(run.steps):,}",
            duration(median(to_layout[name])),
            times(median(to_layout[name]) / median(to_layout[words])),
            duration(in_all[name]),
            times(in_all[name] / in_all[words]),
        ]
        for name, run in runs.items()
    ]
    header = [
        "Search",
        "Steps",
        "Key to layout",
        "Against words",
        "Processor time, with painting",
        "Against words",
    ]
    yield table(title, header, rows)
