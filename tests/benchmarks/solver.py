"""WordGraph beside networkx, igraph and rustworkx, on the Danish lists."""

import gc
import random
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import NamedTuple

from weaver_widget import WordGraph

from .measure import duration, table, timed, times
from .peers import Igraph, Networkx, Rustworkx

LIBRARIES = {"Weaver": WordGraph, "networkx": Networkx, "igraph": Igraph, "rustworkx": Rustworkx}
PEERS = list(LIBRARIES)[1:]
LENGTHS = (4, 5, 6)
SECONDS_A_TASK = 12  # no further round begins after this


class Task(NamedTuple):
    name: str
    ask: Callable  # (graph, words, start, goal) -> answer
    rounds: int
    pairs: int  # in each round
    goal: tuple[str, float] | None = None  # how many times faster than which peer, on 5 letters
    essence: Callable = lambda answer: answer  # what the libraries must agree on


def build_and_ask(graph, words, start, goal):
    return type(graph)(words).distance(start, goal)


def build_and_search_all(graph, words, start, _goal):
    return type(graph)(words).distances(start)


TASKS = [
    Task("Build, then one `distance`", build_and_ask, 7, 3, ("networkx", 5)),
    Task("Build, then one `distances`", build_and_search_all, 5, 1),
    Task("`distance`", lambda graph, _, a, b: graph.distance(a, b), 11, 150, ("networkx", 2)),
    Task("`shortest_ladder`", lambda graph, _, a, b: graph.shortest_ladder(a, b), 7, 100, essence=len),
    Task("`distances`", lambda graph, _, a, b: graph.distances(a), 11, 6, ("networkx", 1.5)),
    Task(
        "`count_shortest_ladders`",
        lambda graph, _, a, b: graph.count_shortest_ladders(a, b),
        7,
        20,
        ("networkx", 15),
    ),
    Task(
        "`components`",
        lambda graph, *_: graph.components(),
        5,
        1,
        essence=lambda groups: sorted(map(sorted, groups)),
    ),
    Task("`diameter`", lambda graph, *_: graph.diameter(), 3, 1, ("igraph", 5)),
]


def race(task, graphs, words, connected, rng):
    """Return each library's seconds a call. They take turns on the same pairs, new in every round."""
    seconds = {name: [] for name in graphs}
    gc.collect()
    for _ in range(task.rounds):
        pairs = [rng.sample(connected, 2) for _ in range(task.pairs)]
        answers = {}
        for name in rng.sample(list(graphs), len(graphs)):
            spent, answers[name] = timed(partial(ask_all, task, graphs[name], words, pairs))
            seconds[name].append(spent / task.pairs)
        for peer in PEERS:
            if list(map(task.essence, answers[peer])) != list(map(task.essence, answers["Weaver"])):
                raise SystemExit(f"Weaver and {peer} disagree on {task.name} for one of {pairs}.")
        if sum(map(sum, seconds.values())) * task.pairs > SECONDS_A_TASK:
            break
    return {name: median(spent) for name, spent in seconds.items()}


def ask_all(task, graph, words, pairs):
    return [task.ask(graph, words, *pair) for pair in pairs]


def sections():
    results = {}
    for length in LENGTHS:
        words = list(WordGraph.load("da", length))
        graphs = {name: library(words) for name, library in LIBRARIES.items()}
        connected = sorted(graphs["Weaver"].components()[0])  # this also finds every word's neighbours
        rng = random.Random(length)
        results[length] = {task.name: race(task, graphs, words, connected, rng) for task in TASKS}
        title = f"{length} letters: {len(words):,} words, {graphs['Weaver'].edge_count:,} edges"
        yield table(
            title, ["Task", *LIBRARIES], [[name, *cells(row)] for name, row in results[length].items()]
        )
    yield goals(results[5])
    yield defeats(results)


def cells(seconds):
    ours = seconds["Weaver"]
    return [duration(ours), *(f"{duration(seconds[peer])} ({times(seconds[peer] / ours)})" for peer in PEERS)]


def goals(results):
    rows = []
    for task in TASKS:
        if task.goal:
            peer, wanted = task.goal
            ratio = results[task.name][peer] / results[task.name]["Weaver"]
            rows.append([task.name, f"{wanted}× {peer}", times(ratio) + " (missed)" * (ratio < wanted)])
    return table("Goals on 5 letters", ["Task", "Goal", "Measured"], rows)


def defeats(results):
    rows = []
    for task in TASKS:
        for peer in PEERS:
            ratios = [results[n][task.name]["Weaver"] / results[n][task.name][peer] for n in LENGTHS]
            if max(ratios) > 1:
                rows.append([task.name, peer, *(f"{times(r)} faster" if r > 1 else "–" for r in ratios)])
    return table("Where a peer wins", ["Task", "Peer", *(f"{n} letters" for n in LENGTHS)], rows)
