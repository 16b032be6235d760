"""Processor time and peak memory of one check, each in a fresh process."""

import resource
import subprocess
import sys
from time import process_time

from weaver_widget import WordGraph
from weaver_widget.search import Graph, astar, bfs, check_search, dfs, dijkstra

from ..search import correct, wrong
from ..search.checks import styles
from .measure import table


def chain(size):
    word = ["a"] * 12
    for number in range(size):
        word[number % 12] = chr(0x4E00 + number // 12)
        yield "".join(word)


def priced():
    return Graph(WordGraph.load("da", 4), cost=lambda a, b: 1 + sum(map(ord, a + b)) % 5)


CHECKS = {
    "BFS": lambda: check_search(correct.queue_of_ladders, like=bfs),
    "recursive DFS": lambda: check_search(styles.recursive, like=dfs),
    "A*": lambda: check_search(correct.astar_with_counter, like=astar),
    "Dijkstra, costs on edges": lambda: check_search(
        styles.lowest(styles.by_g), graph=priced(), like=dijkstra
    ),
    "DFS with no memory": lambda: check_search(wrong.dives_without_memory),
    "BFS on a chain of 600": lambda: check_search(bfs, WordGraph(chain(600)), like=bfs),
    "BFS on a chain of 6,000": lambda: check_search(bfs, WordGraph(chain(6000)), like=bfs),
}


def measure(name):
    began = process_time()
    status = CHECKS[name]().status
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(status, f"{process_time() - began:.1f} s", f"{peak:.0f} MB", sep=",", end="")


def sections():
    # Through a shell, because a forked process begins with its parent's peak.
    command = ["sh", "-c", '"$0" -m "$1" "$2"; exit $?', sys.executable, __name__]
    rows = [[name, *subprocess.check_output([*command, name], text=True).split(",")] for name in CHECKS]
    yield table("Checking a search", ["Search", "Verdict", "Processor time", "Peak memory"], rows)


if __name__ == "__main__":
    measure(sys.argv[1])
