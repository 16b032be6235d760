"""Deciding whether a mutant is wrong, by networkx and a reference that shares no code with the checks."""

import sys
from collections import Counter
from functools import cache
from itertools import pairwise
from math import inf
from random import Random

import networkx

from weaver_widget import WordGraph

from .mutants import defined

WORDS = WordGraph.load("da", 3)


class Endless(BaseException):
    pass


class Network:
    """The graph that a mutant is given. It notes the expansions, and stops a search that does not end."""

    def __init__(self, network, heuristic):
        self.network, self.heuristic, self.expanded, self.lines = network, heuristic, [], 0
        self.different = set()

    def neighbors(self, node):
        if len(self.expanded) > 10 * len(self.different) + 200:
            raise Endless
        found = tuple(self.network[node])
        self.expanded.append(node)
        self.different.add(node)
        self.lines = 0
        return found

    def cost(self, a, b):
        return self.network[a][b]["weight"]

    def call(self, function, *arguments):
        def count(frame, event, argument):
            self.lines += 1
            if self.lines > (50_000 if self.network else 200_000):
                raise Endless
            return count

        earlier = sys.gettrace()
        sys.settrace(
            lambda frame, *_: (
                count if frame.f_code.co_filename in ("<string>", function.__code__.co_filename) else None
            )
        )
        try:
            return function(*arguments)
        finally:
            sys.settrace(earlier)


def hamming(a, b):
    return sum(x != y for x, y in zip(a, b, strict=True))


@cache
def network_of(graph, random_costs=False):
    network, chance = networkx.Graph(), Random(0)
    network.add_nodes_from(graph)
    for a in graph:
        for b in graph.neighbors(a):
            network.add_edge(a, b, weight=chance.randint(1, 9) if random_costs else graph.cost(a, b))
    return network


@cache
def pairs_of(network, count):
    """Random pairs, near and far, and some with the same ends or no path."""
    chance, nodes = Random(0), sorted(network)
    largest, *small = sorted(map(sorted, networkx.connected_components(network)), key=len, reverse=True)
    pairs = [(largest[0], largest[0]), *((part[0], largest[0]) for part in small[:3])]
    for _ in range(count):
        start = chance.choice(largest)
        near = list(networkx.single_source_shortest_path_length(network, start, cutoff=6))[:400]
        pairs.append((start, chance.choice(near)))
    return pairs + [(largest[0], small[0][0])] * (len(nodes) < 1000)


def lowest_first(network, start, expanded, cost, h):
    g, done = {start: 0}, set()
    for node in expanded:
        waiting = [g[other] + h(other) for other in g.keys() - done]
        if node not in g or (node not in done and g[node] + h(node) > min(waiting)):
            return False
        done.add(node)
        for other in network[node]:
            g[other] = min(g.get(other, inf), g[node] + cost(node, other))
    return True


def depth_first(network, start, expanded, marks_when_found):
    batches, found, done = [{start}], {start}, set()
    for node in expanded:
        if node in done:
            continue
        if node not in next((batch for batch in reversed(batches) if batch - done), ()):
            return False
        done.add(node)
        batches.append(set(network[node]) - (found if marks_when_found else done))
        found |= batches[-1]
    return True


def from_both_ends(network, start, goal, expanded):
    orders, found = ([], []), ({start}, {goal})
    for node in expanded:
        if found[0] & found[1]:
            break
        orders[node not in found[0]].append(node)
        found[node not in found[0]].update(network[node])
    in_layers = all(
        lowest_first(network, end, order, lambda a, b: 1, lambda node: 0)
        for end, order in zip((start, goal), orders, strict=True)
    )
    return in_layers and (all(orders) or len(orders[0] + orders[1]) < 3)


def follows(algorithm, graph, start, goal):
    network, expanded = graph.network, graph.expanded[:150]
    if algorithm == "dfs":
        return any(depth_first(network, start, expanded, marks) for marks in (True, False))
    if algorithm == "bidirectional_bfs":
        return from_both_ends(network, start, goal, expanded)
    if algorithm in ("astar", "dijkstra"):  # stale heap entries explain one expansion for each edge, no more
        times = Counter(graph.expanded)
        if any(times[node] > max(1, network.degree[node]) for node in times):
            return False
    cost = {"bfs": lambda a, b: 1, "greedy": lambda a, b: 0}.get(algorithm, graph.cost)
    h = cache(lambda node: graph.heuristic(node, goal) if algorithm in ("greedy", "astar") else 0)
    return lowest_first(network, start, expanded, cost, h)


@cache
def least_cost(network, start, goal):
    return (
        networkx.dijkstra_path_length(network, start, goal)
        if networkx.has_path(network, start, goal)
        else None
    )


def solves(search, algorithm, network, heuristic, start, goal):
    graph, least = Network(network, heuristic), least_cost(network, start, goal)
    try:
        path = graph.call(search, graph, "".join(start), "".join(goal))
        if path is None or least is None:
            return path is least and follows(algorithm, graph, start, goal)
        path = list(path)
        cost = sum(graph.cost(a, b) for a, b in pairwise(path))
        is_good = (path[0], path[-1]) == (start, goal) and (algorithm in ("dfs", "greedy") or cost == least)
        return is_good and (start == goal or follows(algorithm, graph, start, goal))
    except (Exception, Endless):
        return False


def is_right_search(mutant, counterexample):
    """The check's counterexample is only one more pair to try."""
    scope, check = defined(mutant.exercise, mutant.source), mutant.exercise.check
    algorithm = check.split("like=")[1].split(",")[0]
    graph = scope[check.split("graph=")[1].split(",")[0].rstrip(")")] if "graph=" in check else WORDS
    heuristic = graph.heuristic if graph is scope.get("roads") else hamming
    trials = [(network_of(graph), pairs_of(network_of(graph), 60))]
    if "graph.cost" in mutant.source and algorithm in ("astar", "dijkstra") and graph is WORDS:
        trials.append((network_of(graph, True), pairs_of(network_of(graph, True), 20)))
    if counterexample:
        home = WordGraph.load("da", len(counterexample[0])) if graph is WORDS else graph
        trials += [(network_of(home), [counterexample])] * all(node in home for node in counterexample)
    search = scope[mutant.exercise.name]
    return all(
        solves(search, algorithm, network, heuristic, *pair) for network, pairs in trials for pair in pairs
    )


def arguments_for(name, scope):
    """Return many calls of a lesson's small function."""
    graph, chance = scope.get("graph", WORDS), Random(0)
    starts = chance.sample(sorted(graph), 150)
    pairs = [(a, b) for a in starts for b in ("".join(a), chance.choice(starts), *graph.neighbors(a)[:2])]
    pairs += [(a, c) for a, b in pairs for c in graph.neighbors(b)[:2]]
    if name == "ladder_to":
        return [
            (word, {"at": None, "it": "at", "is": "it", "us": "is", "in": "it"})
            for word in ("at", "us", "in")
        ]
    if name == "count_reachable":
        return [(WORDS, word) for word in list(WORDS)[::40]]
    return [(word,) for word in starts] if name == "patterns" else pairs


def is_right_function(mutant):
    """A small function is right if it answers as the model does."""
    name = mutant.exercise.name
    model, scope = defined(mutant.exercise, mutant.exercise.source), defined(mutant.exercise, mutant.source)
    try:
        return all(
            Network(None, None).call(scope[name], *arguments) == model[name](*arguments)
            for arguments in arguments_for(name, model)
        )
    except (Exception, Endless):
        return False


def is_right(mutant, counterexample):
    if "check_search" in mutant.exercise.check:
        return is_right_search(mutant, counterexample)
    return is_right_function(mutant)
