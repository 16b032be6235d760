"""Searches of other shapes than take, expand, push. `spy` is told the truth at each expansion."""

# ruff: noqa: RET503

import heapq
from collections import deque
from math import inf

from .styles import drained, walk_back


def min_of_a_set(graph, start, goal, spy):
    candidates, via, spent = {start}, {start: None}, {start: 0}

    def total(word):
        return spent[word] + graph.heuristic(word, goal)

    while candidates:
        word = min(candidates, key=total)
        if word == goal:
            return walk_back(goal, via)
        spy(sorted(candidates, key=total), spent[word], via[word])
        candidates.remove(word)
        for new in graph.neighbors(word):
            if spent[word] + graph.cost(word, new) < spent.get(new, inf):
                spent[new], via[new] = spent[word] + graph.cost(word, new), word
                candidates.add(new)


def min_of_a_dict(graph, start, goal, spy):
    pending, via, settled = {start: 0}, {start: None}, set()
    while pending:
        word = min(pending, key=pending.get)
        if word == goal:
            return walk_back(goal, via)
        spy(sorted(pending, key=pending.get), pending[word], via[word])
        so_far = pending.pop(word)
        settled.add(word)
        for new in graph.neighbors(word):
            if new not in settled and so_far + graph.cost(word, new) < pending.get(new, inf):
                pending[new], via[new] = so_far + graph.cost(word, new), word


def every_node_waits(graph, start, goal, spy):
    unvisited, prev = list(graph), {start: None}
    dist = dict.fromkeys(graph, inf) | {start: 0}
    while unvisited:
        word = min(unvisited, key=dist.get)
        if word == goal:
            return walk_back(goal, prev)
        spy(sorted(unvisited, key=dist.get), dist[word], prev[word])
        unvisited.remove(word)
        for new in graph.neighbors(word):
            if dist[word] + graph.cost(word, new) < dist[new]:
                dist[new], prev[new] = dist[word] + graph.cost(word, new), word


def removes_after_expanding(graph, start, goal, spy):
    open_list, came_from, g = [start], {start: None}, {start: 0}
    while open_list:
        word = min(open_list, key=g.get)
        if word == goal:
            return walk_back(goal, came_from)
        spy(sorted(open_list, key=g.get), g[word], came_from[word])
        for new in graph.neighbors(word):
            if g[word] + graph.cost(word, new) < g.get(new, inf):
                open_list += [new] * (new not in g)
                g[new], came_from[new] = g[word] + graph.cost(word, new), word
        open_list.remove(word)


def lowers_a_key(graph, start, goal, spy):
    items, via = {start: [0, start]}, {start: None}
    heap, open_set = [items[start]], {start}
    while heap:
        order = [word for _, word in drained(heap)]
        so_far, word = heapq.heappop(heap)
        open_set.remove(word)
        if word == goal:
            return walk_back(goal, via)
        spy(order, so_far, via[word])
        for new in graph.neighbors(word):
            if new not in items:
                items[new] = [inf, new]
                heap.append(items[new])
                open_set.add(new)
            if so_far + graph.cost(word, new) < items[new][0]:
                items[new][0], via[new] = so_far + graph.cost(word, new), word
        heapq.heapify(heap)


def price(graph, ladder):
    return sum(map(graph.cost, ladder, ladder[1:]))


def level_by_level(graph, start, goal, spy):
    these, via = [start], {start: None}
    while these:
        those = []
        for index, word in enumerate(these):
            if word == goal:
                return walk_back(goal, via)
            spy(these[index:] + those, price(graph, walk_back(word, via)), via[word])
            for new in graph.neighbors(word):
                if new not in via:
                    via[new] = word
                    those.append(new)
        these = those


def reads_a_growing_list(graph, start, goal, spy):
    ladders, seen, index = [[start]], {start}, 0
    while ladders[index][-1] != goal:
        ladder = ladders[index]
        spy([other[-1] for other in ladders[index:]], price(graph, ladder), [None, *ladder][-2])
        for new in graph.neighbors(ladder[-1]):
            if new not in seen:
                seen.add(new)
                ladders.append([*ladder, new])
        index += 1
    return ladders[index]


def peeks_at_the_front(graph, start, goal, spy):
    line, via = [start], {start: None}
    while (word := line[0]) != goal:
        spy(line[:], price(graph, walk_back(word, via)), via[word])
        for new in graph.neighbors(word):
            if new not in via:
                via[new] = word
                line.append(new)
        del line[0]
    return walk_back(goal, via)


def marks_when_taken(graph, start, goal, spy):
    pile, via = [(start, None)], {}
    while pile:
        order = [word for word, _ in reversed(pile)]
        word, parent = pile.pop()
        if word not in via:
            via[word] = parent
            if word == goal:
                return walk_back(goal, via)
            spy(order, price(graph, walk_back(word, via)), parent)
            pile.extend((new, word) for new in graph.neighbors(word))


def stacks_a_word_twice(graph, start, goal, spy):
    stack, parent, visited = [start], {start: None}, set()
    while stack:
        order = stack[::-1]
        word = stack.pop()
        if word == goal:
            return walk_back(goal, parent)
        if word not in visited:
            visited.add(word)
            spy(order, price(graph, walk_back(word, parent)), parent[word])
            for new in graph.neighbors(word):
                if new not in visited:
                    parent[new] = word
                    stack.append(new)


def deepens_with_a_stack(graph, start, goal, spy):
    for limit in range(len(graph)):
        stack = [(start,)]
        while stack:
            order = [ladder[-1] for ladder in reversed(stack)]
            ladder = stack.pop()
            if ladder[-1] == goal:
                return ladder
            if len(ladder) <= limit:
                spy(order, price(graph, ladder), (None, *ladder)[-2])
                stack += [(*ladder, new) for new in graph.neighbors(ladder[-1]) if new not in ladder]


def recurses(graph, start, goal, spy):
    path, seen = [], set()

    def visit(word):
        path.append(word)
        seen.add(word)
        if word == goal:
            return True
        spy([], price(graph, path), [None, *path][-2])
        if any(new not in seen and visit(new) for new in graph.neighbors(word)):
            return True
        path.pop()

    return path if visit(start) else None


def deepens_by_recursion(graph, start, goal, spy):
    def dive(ladder, left):
        if ladder[-1] == goal or not left:
            return ladder if ladder[-1] == goal else None
        spy([], price(graph, ladder), [None, *ladder][-2])
        neighbors = list(graph.neighbors(ladder[-1]))
        for new in neighbors:
            if new not in ladder and (found := dive([*ladder, new], left - 1)):
                return found

    return next(filter(None, (dive([start], limit) for limit in range(len(graph)))))


def deepens_with_a_memory(graph, start, goal, spy):
    def dive(ladder, left):
        if ladder[-1] == goal or not left or level.get(ladder[-1], 0) >= left:
            return ladder if ladder[-1] == goal else None
        level[ladder[-1]] = left
        spy([], price(graph, ladder), [None, *ladder][-2])
        for new in graph.neighbors(ladder[-1]):
            if found := dive([*ladder, new], left - 1):
                return found

    for limit in range(len(graph)):
        level = {}
        if found := dive([start], limit):
            return found


def from_both_ends(graph, start, goal, spy):
    near, far, near_via, far_via = deque([start]), deque([goal]), {start: None}, {goal: None}

    def grow(mine, theirs, via, other_via):
        spy([*mine, *theirs], price(graph, walk_back(mine[0], via)), via[mine[0]])
        word = mine.popleft()
        for new in graph.neighbors(word):
            if new not in via:
                via[new] = word
                mine.append(new)
                if new in other_via:
                    return [new]

    while not (met := grow(near, far, near_via, far_via) or grow(far, near, far_via, near_via)):
        pass
    return walk_back(met[0], near_via) + walk_back(met[0], far_via)[-2::-1]


class Agent:
    def __init__(self, graph, start):
        self.graph, self.later, self.via = graph, deque([start]), {start: None}

    def take(self):
        return self.later.popleft()

    def expand(self, word):
        for new in self.graph.neighbors(word):
            if new not in self.via:
                self.via[new] = word
                self.later.append(new)


def keeps_it_in_self(graph, start, goal, spy):
    agent = Agent(graph, start)
    while (word := agent.take()) != goal:
        spy([word, *agent.later], price(graph, walk_back(word, agent.via)), agent.via[word])
        agent.expand(word)
    return walk_back(goal, agent.via)


SHARED = deque()


def keeps_it_in_a_global(graph, start, goal, spy):
    SHARED.clear()
    SHARED.append([start])
    seen = {start}
    while (ladder := SHARED.popleft())[-1] != goal:
        spy([other[-1] for other in (ladder, *SHARED)], price(graph, ladder), [None, *ladder][-2])
        new = [word for word in graph.neighbors(ladder[-1]) if word not in seen]
        seen.update(new)
        SHARED.extend([*ladder, word] for word in new)
    return ladder


def sorts_each_level(graph, start, goal, spy):
    """The next level is handed over as a copy."""
    these, via = [start], {start: None}
    while these:
        those = []
        for index, word in enumerate(these):
            if word == goal:
                return walk_back(goal, via)
            spy(these[index:] + those, price(graph, walk_back(word, via)), via[word])
            found = [new for new in graph.neighbors(word) if new not in via]
            via |= dict.fromkeys(found, word)
            those += found
        these = sorted(those)


def swaps_levels(graph, start, goal, spy, kind=list):
    """``spy`` is told of the start's frontier and the goal's."""
    level, other, via, other_via = kind([start]), kind([goal]), {start: None}, {goal: None}
    seen, other_seen = {start}, {goal}
    while level and other:
        new_level = []
        for index, word in enumerate(level):
            spy(*([[*level][index:] + new_level, [*other]][:: 1 if start in via else -1]))
            for new in graph.neighbors(word):
                if new in other_seen:
                    ladder = walk_back(word, via) + walk_back(new, other_via)[::-1]
                    return ladder if start in via else ladder[::-1]
                if new not in seen:
                    via[new] = word
                    seen.add(new)
                    new_level.append(new)
        level, other = other, kind(new_level) if kind is set else new_level
        via, other_via, seen, other_seen = other_via, via, other_seen, seen


class Line:
    """Its method has the name of one that takes an item from anywhere."""

    def __init__(self, first):
        self.people = [first]

    def remove(self):
        head, self.people = self.people[0], self.people[1:]
        return head


def calls_its_pop_remove(graph, start, goal, spy):
    line, via = Line(start), {start: None}
    while (word := line.remove()) != goal:
        spy([word, *line.people], price(graph, walk_back(word, via)), via[word])
        for new in graph.neighbors(word):
            if new not in via:
                via[new] = word
                line.people.append(new)
    return walk_back(goal, via)


class Heap:
    """Its method has the name of one that takes the last item."""

    def __init__(self, first):
        self.items = [first]

    def pop(self):
        return heapq.heappop(self.items)


def calls_its_heappop_pop(graph, start, goal, spy):
    heap, done = Heap((0, [start])), set()
    while True:
        order = [ladder[-1] for _, ladder in sorted(heap.items)]
        so_far, ladder = heap.pop()
        if ladder[-1] == goal:
            return ladder
        if ladder[-1] not in done:
            done.add(ladder[-1])
            spy(order, so_far, [None, *ladder][-2])
            for new in graph.neighbors(ladder[-1]):
                heapq.heappush(heap.items, (so_far + graph.cost(ladder[-1], new), [*ladder, new]))


SHAPES = [
    calls_its_pop_remove,
    calls_its_heappop_pop,
    min_of_a_set,
    min_of_a_dict,
    every_node_waits,
    removes_after_expanding,
    lowers_a_key,
    level_by_level,
    reads_a_growing_list,
    peeks_at_the_front,
    marks_when_taken,
    stacks_a_word_twice,
    deepens_with_a_stack,
    recurses,
    deepens_by_recursion,
    deepens_with_a_memory,
    from_both_ends,
    keeps_it_in_self,
    keeps_it_in_a_global,
]
