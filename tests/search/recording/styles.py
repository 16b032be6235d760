"""Searches in many styles, put together from parts. Each tells `spy` what it holds before a take."""

import heapq
import itertools
import queue
import random
from collections import deque, namedtuple
from dataclasses import dataclass, field
from typing import Any

from weaver_widget.search import Graph


@dataclass(order=True)
class Ranked:
    f: float
    g: float = field(compare=False)
    word: Any = field(compare=False)
    parent: Any = field(compare=False)


class Slotted:
    """It keeps no f, and ties are left to the heap's shape."""

    __slots__ = ("above", "g", "h", "state")

    def __init__(self, state, g, h, above):
        self.state, self.g, self.h, self.above = state, g, h, above

    def __lt__(self, other):
        return self.g + self.h < other.g + other.h


class Wrapped:
    def __init__(self):
        self.elements = []

    def put(self, item):
        heapq.heappush(self.elements, item)

    def get(self):
        return heapq.heappop(self.elements)


Named = namedtuple("Named", "total so_far place")


def drained(heap):
    heap = list(heap)
    return [heapq.heappop(heap) for _ in range(len(heap))]


# make, put, take, the items in the order that they would leave, whether any are left
HEAPS = {
    "heapq": ("[]", "heapq.heappush(X, ITEM)", "heapq.heappop(X)", "drained(X)", "X"),
    "PriorityQueue": ("queue.PriorityQueue()", "X.put(ITEM)", "X.get()", "drained(X.queue)", "X.queue"),
    "own class": ("Wrapped()", "X.put(ITEM)", "X.get()", "drained(X.elements)", "X.elements"),
    "sorted list": ("[]", "X.append(ITEM); X.sort()", "X.pop(0)", "list(X)", "X"),
    "min of list": ("[]", "X.append(ITEM)", "min(X); X.remove(item)", "sorted(X)", "X"),
}
LINES = {
    "deque": ("deque()", "X.append(ITEM)", "X.popleft()", "list(X)", "X"),
    "deque from the left": ("deque()", "X.appendleft(ITEM)", "X.pop()", "list(X)[::-1]", "X"),
    "pop(0)": ("[]", "X.append(ITEM)", "X.pop(0)", "list(X)", "X"),
    "slices": ("[]", "X = X + [ITEM]", "X[0]; X = X[1:]", "list(X)", "X"),
    "Queue": ("queue.Queue()", "X.put(ITEM)", "X.get()", "list(X.queue)", "X.queue"),
    "stack": ("[]", "X.append(ITEM)", "X.pop()", "X[::-1]", "X"),
    "stack at the front": ("[]", "X.insert(0, ITEM)", "X.pop(0)", "list(X)", "X"),
    "LifoQueue": ("queue.LifoQueue()", "X.put(ITEM)", "X.get()", "X.queue[::-1]", "X.queue"),
}
# an item for `new`, and its word
SCORED = {
    "(f, word)": ("(g + h, new)", "item[1]"),
    "(f, counter, word)": ("(g + h, next(counter), new)", "item[2]"),
    "(f, -counter, word)": ("(g + h, -next(counter), new)", "item[2]"),
    "(f, -g, word)": ("(g + h, -g, new)", "item[2]"),
    "((f, h), word)": ("((g + h, h), new)", "item[1]"),
    "(f, g, ladder)": ("(g + h, g, [*ladder, new])", "item[2][-1]"),
    "[f, word, ladder]": ("[g + h, new, (*ladder, new)]", "item[1]"),
    "(f, counter, word, parent)": ("(g + h, next(counter), new, word)", "item[2]"),
    "namedtuple": ("Named(g + h, g, new)", "item.place"),
    "dataclass": ("Ranked(g + h, g, new, item)", "item.word"),
    "slots": ("Slotted(new, g, h, item)", "item.state"),
    "(f, counter, node)": ("(g + h, next(counter), Ranked(0, g, new, None))", "item[2].word"),
}
PLAIN = {
    "word": ("new", "item"),
    "ladder": ("[*ladder, new]", "item[-1]"),
    "tuple ladder": ("(*ladder, new)", "item[-1]"),
    "ladder backwards": ("[new, *ladder[::-1]]", "item[0]"),
    "(word, ladder)": ("(new, [*ladder, new])", "item[0]"),
    "(parent, word)": ("(word, new)", "item[1]"),
    "dict": ("{'at': new, 'via': word}", "item['at']"),
}

TEMPLATE = """
def search(graph, start, goal):
    X, counter, {parents}, {costs} = {make}, itertools.count(), {{start: None}}, {{start: 0}}
    item, word, ladder, new, g, h = None, None, [], start, 0, {scored} and graph.heuristic(start, goal)
    {put}
    while {left}:
        spy.holds([{word} for item in {order}])
        item = {take}
        word = {word}
        ladder = walk_back(word, {parents})
        if word == goal:
            return ladder
        {skip}
        spy.expands({costs}[word], {parents}[word])
        for new in graph.neighbors(word):
            g, h = {costs}[word] + graph.cost(word, new), {scored} and graph.heuristic(new, goal)
            if new not in {costs} or ({scored} and g < {costs}[new]):
                {costs}[new], {parents}[new] = g, word
                {put}
                spy.pushes(new, g, h)
"""


class Spy:
    """Keeps the truth where the recorder does not look: in closures."""

    def __init__(self):
        steps, pushed, waiting = [], set(), []
        self.truth = lambda: (steps, pushed)
        self.holds = lambda words: waiting.__setitem__(slice(None), words)
        self.expands = lambda g, parent: steps.append((g, parent, list(waiting)))
        self.pushes = lambda *entry: pushed.add(entry)


def walk_back(word, parents):
    return [] if word is None else [*walk_back(parents[word], parents), word]


def search_in_style(container, item, chance):
    """Return a search and its spy. Its variables have usual names or odd ones, by chance."""
    make, put, take, order, left = (HEAPS | LINES)[container]
    made, word = (SCORED | PLAIN)[item]
    name = chance.choice(["frontier", "fringe", "open_set", "stuff", "kandidater"])
    parents, costs = chance.choice([("came_from", "cost"), ("via", "spent")])
    skips = container in HEAPS and chance.random() < 0.5
    source = TEMPLATE.format(
        make=make,
        put=put.replace("ITEM", made),
        take=take,
        order=order,
        left=left,
        word=word,
        parents=parents,
        costs=costs,
        scored=container in HEAPS,
        skip=f"if is_done(word, {costs}[word]): continue" if skips else "",
    )
    spy, done = Spy(), set()

    def is_done(*state):
        return state in done or done.add(state)

    names = {"heapq": heapq, "itertools": itertools, "queue": queue, "deque": deque}
    scope = globals() | names | {"spy": spy, "is_done": is_done}
    exec(source.replace("X", name), scope)
    return scope["search"], spy


def random_graph(seed):
    """Return a graph with costs and a heuristic, a start and a goal. Nodes may look like scores."""
    chance = random.Random(seed)
    spots = chance.sample(list(itertools.product(range(6), repeat=2)), chance.randint(8, 24))
    names = chance.choice([[f"N{x}{y}" for x, y in spots], list(range(len(spots))), spots])
    at = dict(zip(names, spots, strict=True))

    def distance(a, b):
        return abs(at[a][0] - at[b][0]) + abs(at[a][1] - at[b][1])

    edges = {name: {} for name in names}
    for index, a in enumerate(names[1:], 1):
        for b in chance.sample(names[:index], min(index, 2)):
            edges[a][b] = edges[b][a] = distance(a, b) + chance.randint(0, 6)
    return Graph(edges, heuristic=distance), names[0], names[-1]
