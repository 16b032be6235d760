"""Right searches for any graph, by algorithm, in as many styles as students have."""

import heapq
import itertools
import math
import queue
from collections import deque
from random import Random

from weaver_widget.search import astar, bfs, bidirectional_bfs, dfs, dijkstra, greedy

from .. import correct
from ..correct import walk_back


def shuffled(nodes, chance=Random(1)):  # noqa: B008
    return chance.sample(list(nodes), len(nodes))


def plain(take, marks="found", tests="taken", order=tuple, skips=True):  # noqa: C901
    """BFS or DFS over a frontier of ladders."""

    def search(graph, start, goal):
        frontier, seen = deque([[start]]), {start} if marks == "found" else set()
        while frontier:
            ladder = take(frontier)
            node = ladder[-1]
            if tests == "expanded":
                graph.neighbors(node)
            if node == goal:
                return ladder
            if marks == "taken":
                if node in seen and skips:
                    continue
                seen.add(node)
            for other in order(graph.neighbors(node)):
                if other not in seen:
                    if tests == "found" and other == goal:
                        return [*ladder, other]
                    if marks != "taken":
                        seen.add(other)
                    frontier.append([*ladder, other])
        return None

    return search


def plain_styles(take):
    return [
        plain(take, order=reversed),
        plain(take, order=shuffled, tests="found"),
        plain(take, order=set, tests="expanded"),
        plain(take, marks="found, but not the start"),
        plain(take, marks="taken", order=shuffled),
        plain(take, marks="taken", tests="found"),
    ]


def maps_everything_then_walks_back(graph, start, goal):
    depth, todo = {start: 0}, [start]
    for node in todo:
        for other in graph.neighbors(node):
            if other not in depth:
                depth[other] = depth[node] + 1
                todo.append(other)
    if goal not in depth:
        return None
    ladder = [goal]
    while ladder[-1] != start:
        ladder.append(next(n for n in graph.neighbors(ladder[-1]) if depth[n] < depth[ladder[-1]]))
    return ladder[::-1]


def two_passes_a_layer(graph, start, goal):
    layer, came_from = [start], {start: None}
    while layer and goal not in came_from:
        fresh = {other for node in layer for other in graph.neighbors(node)} - came_from.keys()
        came_from |= {other: node for node in layer for other in graph.neighbors(node) if other in fresh}
        layer = fresh
    return walk_back(goal, came_from) if goal in came_from else None


def generates_ladders(graph, start, goal):
    def ladders():
        todo, seen = deque([(start,)]), {start}
        while todo:
            yield (ladder := todo.popleft())
            fresh = [other for other in graph.neighbors(ladder[-1]) if other not in seen]
            seen.update(fresh)
            todo += [(*ladder, other) for other in fresh]

    return next((ladder for ladder in ladders() if ladder[-1] == goal), None)


def from_the_goal(graph, start, goal):
    ladder = correct.queue_of_ladders(graph, goal, start)
    return ladder and ladder[::-1]


def recursive(graph, start, goal, seen=None):
    seen = set() if seen is None else seen
    seen.add(start)
    if start == goal:
        return [start]
    for node in graph.neighbors(start):
        if node not in seen and (rest := recursive(graph, node, goal, seen)):
            return [start, *rest]
    return None


def recursive_through_any(graph, start, goal):
    came_from = {}

    def visit(node, parent):
        came_from[node] = parent
        return node == goal or any(visit(n, node) for n in graph.neighbors(node) if n not in came_from)

    return walk_back(goal, came_from) if visit(start, None) else None


def peeks_at_the_top(graph, start, goal):
    ladder, seen = [start], {start}
    while ladder and ladder[-1] != goal:
        onward = next((node for node in graph.neighbors(ladder[-1]) if node not in seen), None)
        if onward is None:
            ladder.pop()
        else:
            seen.add(onward)
            ladder.append(onward)
    return ladder or None


def stack_of_iterators(graph, start, goal):
    ladder, stack, seen = [], [iter([start])], set()
    while stack:
        node = next((node for node in stack[-1] if node not in seen), None)
        if node is None:
            del stack[-1], ladder[-1:]
            continue
        seen.add(node)
        ladder.append(node)
        if node == goal:
            return ladder
        stack.append(iter(graph.neighbors(node)))
    return None


def lowest(priority, tie=lambda graph, node, age: age, skips=True, improves=True):
    """Greedy search, A* or Dijkstra on a heap, by ``priority(g, h)``."""

    def search(graph, start, goal):
        ages = itertools.count()
        frontier, g, came_from = [(0, 0, next(ages), 0, start)], {start: 0}, {start: None}
        while frontier:
            *_, so_far, node = heapq.heappop(frontier)
            if node == goal:
                return walk_back(goal, came_from)
            if skips and so_far > g[node]:
                continue
            for other in graph.neighbors(node):
                cost = g[node] + graph.cost(node, other)
                if other not in g or (improves and cost < g[other]):
                    g[other], came_from[other], age = cost, node, next(ages)
                    key = priority(cost, lambda other=other: graph.heuristic(other, goal))
                    heapq.heappush(frontier, (key, tie(graph, other, age), age, cost, other))
        return None

    return search


def closed_set(priority):
    def search(graph, start, goal):
        ages, frontier, closed = itertools.count(1), queue.PriorityQueue(), set()
        frontier.put((0, 0, 0, [start]))
        while not frontier.empty():
            *_, g, ladder = frontier.get()
            if (node := ladder[-1]) == goal:
                return ladder
            if node not in closed:
                closed.add(node)
                for other in set(graph.neighbors(node)) - closed:
                    cost = g + graph.cost(node, other)
                    key = priority(cost, lambda other=other: graph.heuristic(other, goal))
                    frontier.put((key, -next(ages), cost, [*ladder, other]))
        return None

    return search


class MinOverASet:
    def __init__(self, priority):
        self.priority = priority

    def __call__(self, graph, start, goal):
        self.open, self.g, self.came_from = {start: 0}, {start: 0}, {start: None}
        while self.open:
            node = min(set(self.open), key=self.open.get)
            del self.open[node]
            if node == goal:
                return walk_back(goal, self.came_from)
            for other in graph.neighbors(node):
                self.relax(graph, node, other, goal)
        return None

    def relax(self, graph, node, other, goal):
        if (cost := self.g[node] + graph.cost(node, other)) < self.g.get(other, math.inf):
            self.g[other], self.came_from[other] = cost, node
            self.open[other] = self.priority(cost, lambda: graph.heuristic(other, goal))


def lowest_styles(priority):
    return [
        lowest(priority),
        lowest(priority, lambda graph, node, age: -age, skips=False),
        lowest(priority, lambda graph, node, age: len(graph.neighbors(node))),  # asks without expanding
        lowest(priority, lambda graph, node, age: sum(1 for _ in graph.neighbors(node))),
        closed_set(priority),
        MinOverASet(priority),
    ]


def by_g(g, h):
    return g


def by_h(g, h):
    return h()


def by_f(g, h):
    return h() + g


def textbook_dijkstra(graph, start, goal):
    """It goes through every node, also those that it cannot reach."""
    cost, came_from = dict.fromkeys(graph, math.inf) | {start: 0}, {start: None}
    unvisited = set(graph)
    while unvisited:
        node = min(unvisited, key=cost.get)
        unvisited.remove(node)
        for other in graph.neighbors(node):
            if cost[node] + graph.cost(node, other) < cost[other]:
                cost[other], came_from[other] = cost[node] + graph.cost(node, other), node
    return walk_back(goal, came_from) if goal in came_from else None


def both_ends(pick):
    def search(graph, start, goal):
        layers, parents = [{start}, {goal}], ({start: None}, {goal: None})
        for turn in itertools.count():
            if met := parents[0].keys() & parents[1].keys():
                ladders = (walk_back(node, parents[0]) + walk_back(node, parents[1])[-2::-1] for node in met)
                return min(ladders, key=len)
            if not all(layers):
                return None
            end = pick(turn, layers, parents)
            found = {n: node for node in layers[end] for n in graph.neighbors(node) if n not in parents[end]}
            parents[end].update(found)
            layers[end] = set(found)
        return None

    return search


RIGHT = {
    bfs: [
        *plain_styles(deque.popleft),
        correct.layers_as_sets,
        correct.thread_safe_queue,
        correct.recursive_layers,
        correct.Searcher(),
        maps_everything_then_walks_back,
        two_passes_a_layer,
        generates_ladders,
        from_the_goal,
    ],
    dfs: [
        *plain_styles(deque.pop),
        plain(deque.pop, marks="taken", skips=False),
        recursive,
        recursive_through_any,
        peeks_at_the_top,
        stack_of_iterators,
    ],
    bidirectional_bfs: [
        both_ends(lambda turn, layers, parents: turn % 2),
        both_ends(lambda turn, layers, parents: 1 - turn % 2),
        both_ends(lambda turn, layers, parents: len(layers[1]) < len(layers[0])),
        both_ends(lambda turn, layers, parents: len(parents[1]) <= len(parents[0])),
    ],
    greedy: [*lowest_styles(by_h), lowest(by_h, improves=False)],
    astar: lowest_styles(by_f),
    dijkstra: [*lowest_styles(by_g), textbook_dijkstra],
}
