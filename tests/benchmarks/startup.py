"""A new process that solves one ladder, beside ones that only import a graph library."""

import subprocess
import sys
import time

from .measure import duration, table, times

ROUNDS = 7
SCRIPTS = {
    "`import weaver_widget`, load and solve": (
        "import weaver_widget; weaver_widget.WordGraph.load('da', 5).shortest_ladder('penge', 'vilje')"
    ),
    "`import networkx` alone": "import networkx",
    "`import igraph` alone": "import igraph",
    "`import rustworkx` alone": "import rustworkx",
    "Python doing nothing": "pass",
}


def sections():
    seconds = {name: [] for name in SCRIPTS}
    for _ in range(ROUNDS):
        for name, script in SCRIPTS.items():
            began = time.perf_counter()
            subprocess.run([sys.executable, "-c", script], check=True)
            seconds[name].append(time.perf_counter() - began)
    best = {name: min(spent) for name, spent in seconds.items()}
    ours = next(iter(best.values()))
    rows = [[name, duration(spent), times(spent / ours)] for name, spent in best.items()]
    yield table("A new process", ["Script", f"Best of {ROUNDS}", "Against Weaver"], rows)
