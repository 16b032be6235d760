"""Correct shortest-ladder searches, in the many ways that students write them."""

import heapq
import itertools
import queue
from collections import defaultdict, deque
from dataclasses import dataclass, field
from functools import cache

from weaver_widget.search import hamming


def walk_back(word, came_from):
    ladder = []
    while word is not None:
        ladder.append(word)
        word = came_from[word]
    return ladder[::-1]


def queue_of_ladders(graph, start, goal):
    frontier, seen = deque([[start]]), {start}
    while frontier:
        ladder = frontier.popleft()
        if ladder[-1] == goal:
            return ladder
        for word in graph.neighbors(ladder[-1]):
            if word not in seen:
                seen.add(word)
                frontier.append([*ladder, word])
    return None


def marks_on_pop(graph, start, goal):
    frontier, done = [(start, (start,))], set()
    while frontier:
        word, ladder = frontier.pop(0)
        if word == goal:
            return ladder
        if word in done:
            continue
        done.add(word)
        frontier.extend((other, (*ladder, other)) for other in graph.neighbors(word) if other not in done)
    return None


def marks_on_pop_and_expands_again(graph, start, goal):
    frontier, done = deque([(start,)]), set()
    while frontier:
        ladder = frontier.popleft()
        if ladder[-1] == goal:
            return ladder
        done.add(ladder[-1])
        frontier.extend((*ladder, other) for other in graph.neighbors(ladder[-1]) if other not in done)
    return None


def goal_test_on_push(graph, start, goal):
    if start == goal:
        return deque([start])
    todo, parent = deque([start]), {start: None}
    while todo:
        word = todo.pop()
        for other in reversed(graph.neighbors(word)):
            if other not in parent:
                parent[other] = word
                if other == goal:
                    return deque(walk_back(goal, parent))
                todo.appendleft(other)
    return None


def layers_as_sets(graph, start, goal):
    frontier, came_from = {start}, {start: None}
    while frontier and goal not in came_from:
        next_frontier = set()
        for word in frontier:
            for other in set(graph.neighbors(word)) - came_from.keys():
                came_from[other] = word
                next_frontier.add(other)
        frontier = next_frontier
    return iter(walk_back(goal, came_from)) if goal in came_from else None


def backwards_from_the_goal(graph, start, goal):
    frontier, onward = [goal], {goal: None}
    for word in frontier:
        if word == start:
            return [word.upper() for word in walk_back(start, onward)[::-1]]
        for other in graph.neighbors(word):
            if other not in onward:
                onward[other] = word
                frontier.append(other)
    return None


def thread_safe_queue(graph, start, goal):
    frontier, came_from = queue.Queue(), {start: None}
    frontier.put(start)
    while not frontier.empty():
        word = frontier.get()
        if word == goal:
            return walk_back(goal, came_from)
        for other in graph.neighbors(word):
            if other not in came_from:
                came_from[other] = word
                frontier.put(other)
    return None


def recursive_layers(graph, start, goal):
    def onward(frontier, came_from):
        if goal in came_from:
            return walk_back(goal, came_from)
        layer = {
            other: word for word in frontier for other in graph.neighbors(word) if other not in came_from
        }
        return onward(list(layer), came_from | layer) if layer else None

    return onward([start], {start: None})


def iterative_deepening(graph, start, goal):
    def dive(ladder, left, most_left):
        word = ladder[-1]
        if word == goal:
            return ladder
        if most_left.get(word, -1) >= left:
            return None
        most_left[word] = left
        for other in graph.neighbors(word) if left else ():
            if found := dive([*ladder, other], left - 1, most_left):
                return found
        return None

    reached = 0
    for limit in range(len(graph)):
        most_left = {}
        if found := dive([start], limit, most_left):
            return found
        if len(most_left) == reached:
            break
        reached = len(most_left)
    return None


def plain_iterative_deepening(graph, start, goal):
    def dive(ladder, left):
        if ladder[-1] == goal:
            return ladder
        for other in graph.neighbors(ladder[-1]) if left else ():
            if other not in ladder and (found := dive([*ladder, other], left - 1)):
                return found
        return None

    return next(filter(None, (dive([start], limit) for limit in range(len(graph)))), None)


def search_with(neighbors, start, goal):
    todo, came_from = deque([start]), {start: None}
    while todo:
        word = todo.popleft()
        if word == goal:
            return walk_back(goal, came_from)
        for other in neighbors(word):
            if other not in came_from:
                came_from[other] = word
                todo.append(other)
    return None


def tries_every_letter(graph, start, goal, alphabet="abcdefghijklmnopqrstuvwxyzæøå"):
    def neighbors(word):
        for position in range(len(word)):
            for letter in alphabet:
                if (other := word[:position] + letter + word[position + 1 :]) in graph:
                    yield other

    return search_with(neighbors, start, goal)


def builds_buckets(graph, start, goal):
    def patterns(word):
        return [word[:i] + "_" + word[i + 1 :] for i in range(len(word))]

    buckets = defaultdict(list)
    for word in graph:
        for pattern in patterns(word):
            buckets[pattern].append(word)
    return search_with(lambda word: [other for key in patterns(word) for other in buckets[key]], start, goal)


def scans_the_list(graph, start, goal):
    words = [word for word in graph if len(word) == len(start)]
    return search_with(lambda word: [other for other in words if hamming(word, other) == 1], start, goal)


@cache
def cached_neighbors(graph, word):
    return graph.neighbors(word)


def caches_by_graph(graph, start, goal):
    return search_with(lambda word: cached_neighbors(graph, word), start, goal)


KNOWN = {}


def caches_by_id(graph, start, goal):
    if id(graph) not in KNOWN:
        KNOWN[id(graph)] = {word: graph.neighbors(word) for word in graph}
    return search_with(KNOWN[id(graph)].get, start, goal)


TABLE_ROWS = [tuple, list, set, lambda found: dict.fromkeys(found, 1), lambda found: [(w, 1) for w in found]]


def crawls_first(row):
    """It copies the graph depth first, and searches the copy breadth first."""

    def crawl(graph, start):
        table, todo = {}, [start]
        while todo:
            if (word := todo.pop()) not in table:
                found = graph.neighbors(word)
                table[word] = row(found)
                todo += found
        return table

    def search(graph, start, goal):
        table = crawl(graph, start)
        return search_with(lambda w: [n if isinstance(n, str) else n[0] for n in table[w]], start, goal)

    return search


def prints_and_catches(graph, start, goal):
    def neighbors(word):
        print("expanding", word, "with", len(graph.neighbors(word)), "neighbours")
        return graph.neighbors(word)

    try:
        return search_with(neighbors, start, goal)
    except Exception:
        return None


def astar_with_counter(graph, start, goal):
    order = itertools.count()
    frontier, came_from, cost_so_far = [(0, next(order), start)], {start: None}, {start: 0}
    while frontier:
        *_, word = heapq.heappop(frontier)
        if word == goal:
            return walk_back(goal, came_from)
        for other in graph.neighbors(word):
            if other not in cost_so_far or cost_so_far[word] + 1 < cost_so_far[other]:
                cost_so_far[other], came_from[other] = cost_so_far[word] + 1, word
                heapq.heappush(frontier, (cost_so_far[other] + hamming(other, goal), next(order), other))
    return None


def astar_with_ladders(graph, start, goal):
    frontier, closed = queue.PriorityQueue(), set()
    frontier.put((hamming(start, goal), [start]))
    while not frontier.empty():
        _, ladder = frontier.get()
        if ladder[-1] == goal:
            return ladder
        if ladder[-1] not in closed:
            closed.add(ladder[-1])
            for other in graph.neighbors(ladder[-1]):
                frontier.put((len(ladder) + hamming(other, goal), [*ladder, other]))
    return None


def astar_without_a_heap(graph, start, goal):
    frontier, came_from, g = {start: hamming(start, goal)}, {start: None}, {start: 0}
    while frontier:
        word = min(frontier, key=lambda word: frontier[word])
        if word == goal:
            return walk_back(goal, came_from)
        del frontier[word]
        for other in graph.neighbors(word):
            if g[word] + 1 < g.get(other, 999):
                g[other], came_from[other] = g[word] + 1, word
                frontier[other] = g[other] + hamming(other, goal)
    return None


@dataclass(order=True)
class Node:
    f: int
    g: int = field(compare=False)
    word: str = field(compare=False)
    parent: "Node | None" = field(compare=False)

    def ladder(self):
        return [*(self.parent.ladder() if self.parent else ()), self.word]


def astar_with_nodes(graph, start, goal):
    frontier, closed = [Node(hamming(start, goal), 0, start, None)], set()
    while frontier:
        node = heapq.heappop(frontier)
        if node.word == goal:
            return node.ladder()
        if node.word not in closed:
            closed.add(node.word)
            for other in set(graph.neighbors(node.word)) - closed:
                heapq.heappush(frontier, Node(node.g + 1 + hamming(other, goal), node.g + 1, other, node))
    return None


def expand_layer(graph, frontier, came_from, far_from):
    for _ in range(len(frontier)):
        word = frontier.popleft()
        for other in graph.neighbors(word):
            if other not in came_from:
                came_from[other] = word
                frontier.append(other)
                if other in far_from:
                    return other
    return None


def two_ended(graph, start, goal):
    start_frontier, goal_frontier = deque([start]), deque([goal])
    forward, backward = {start: None}, {goal: None}
    meeting = start if start == goal else None
    while not meeting and start_frontier and goal_frontier:
        meeting = expand_layer(graph, start_frontier, forward, backward)
        meeting = meeting or expand_layer(graph, goal_frontier, backward, forward)
    return meeting and walk_back(meeting, forward) + walk_back(meeting, backward)[-2::-1]


class Searcher:
    def __call__(self, graph, start, goal):
        return search_with(graph.neighbors, start, goal)


def asks_the_graph(graph, start, goal):
    return graph.shortest_ladder(start, goal) if goal in graph.distances(start) else None
