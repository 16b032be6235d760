"""Searches with the mistakes that students make."""

import heapq
import itertools
import queue
from collections import deque

from weaver_widget.search import astar, bfs, hamming

from .correct import search_with, tries_every_letter, walk_back


def never_improving_astar(tie_break, order=sorted):
    def never_improves(graph, start, goal):
        ticket = itertools.count()
        frontier, came_from = [(0, 0, 0, start)], {start: None}
        while frontier:
            _, _, g, word = heapq.heappop(frontier)
            if word == goal:
                return walk_back(goal, came_from)
            for other in order(graph.neighbors(word)):
                if other not in came_from:
                    came_from[other], h = word, hamming(other, goal)
                    heapq.heappush(frontier, (g + 1 + h, tie_break(h, other, next(ticket)), g + 1, other))
        return None

    return never_improves


def first_contact(pick_side, on_pop=False):
    def word_by_word(graph, start, goal):
        if start == goal:
            return [start]
        frontiers, parents = (deque([start]), deque([goal])), ({start: None}, {goal: None})
        for turn in itertools.count():
            if not all(frontiers):
                break
            side = pick_side(turn, frontiers)
            word = frontiers[side].popleft()
            new = [other for other in graph.neighbors(word) if other not in parents[side]]
            parents[side].update(dict.fromkeys(new, word))
            frontiers[side].extend(new)
            for met in [word] if on_pop else new:
                if met in parents[1 - side]:
                    return walk_back(met, parents[0]) + walk_back(met, parents[1])[-2::-1]
        return None

    return word_by_word


def weighted_astar(weight):
    return lambda graph, start, goal: astar(graph, start, goal, lambda a, b: weight * hamming(a, b))


def changed(change):
    return lambda graph, start, goal: (ladder := bfs(graph, start, goal)) and change(ladder)


def overwrites_parents(graph, start, goal):
    frontier, came_from, done = deque([start]), {start: None}, set()
    while frontier:
        word = frontier.popleft()
        if word == goal:
            return walk_back(goal, came_from)
        if word not in done:
            done.add(word)
            for other in graph.neighbors(word):
                if other not in done:
                    came_from[other] = word
                    frontier.append(other)
    return None


def forgets_what_it_saw(graph, start, goal):
    frontier = deque([[start]])
    while frontier:
        ladder = frontier.popleft()
        if ladder[-1] == goal:
            return ladder
        frontier.extend([*ladder, word] for word in graph.neighbors(ladder[-1]))
    return None


def only_avoids_its_parent(graph, start, goal):
    frontier = deque([[start]])
    while frontier:
        ladder = frontier.popleft()
        if ladder[-1] == goal:
            return ladder
        frontier.extend([*ladder, word] for word in graph.neighbors(ladder[-1]) if word not in ladder[-2:])
    return None


def start_gets_a_parent(graph, start, goal):
    frontier, came_from = deque([start]), {}
    while frontier:
        word = frontier.popleft()
        if word == goal:
            ladder = [goal]
            while ladder[-1] in came_from:
                ladder.append(came_from[ladder[-1]])
            return ladder[::-1]
        for other in graph.neighbors(word):
            if other not in came_from:
                came_from[other] = word
                frontier.append(other)
    return None


def waits_on_its_queue(graph, start, goal):
    frontier, came_from = queue.Queue(), {start: None}
    frontier.put(start)
    while frontier:
        word = frontier.get()
        if word == goal:
            return walk_back(goal, came_from)
        for other in set(graph.neighbors(word)) - came_from.keys():
            came_from[other] = word
            frontier.put(other)
    return None


def returns_the_visited(graph, start, goal):
    visited = [start]
    for word in visited:
        if word == goal:
            return visited[: visited.index(goal) + 1]
        visited += [other for other in graph.neighbors(word) if other not in visited]
    return None


def forgets_start_is_goal(graph, start, goal):
    return None if start == goal else bfs(graph, start, goal)


def assumes_a_ladder(graph, start, goal):
    return list(bfs(graph, start, goal))


def empty_for_no_ladder(graph, start, goal):
    return bfs(graph, start, goal) or []


def gives_up_when_deep(graph, start, goal):
    ladder = bfs(graph, start, goal)
    return ladder if ladder and len(ladder) <= 11 else None


def knows_only_a_to_z(graph, start, goal):
    return tries_every_letter(graph, start, goal, "abcdefghijklmnopqrstuvwxyz")


def never_loses_a_green(graph, start, goal):
    def neighbors(word):
        return [other for other in graph.neighbors(word) if hamming(other, goal) <= hamming(word, goal)]

    return search_with(neighbors, start, goal)


def assumes_three_letters(graph, start, goal):
    return search_with(lambda word: [w for w in graph.neighbors(word) if w[3:] == word[3:]], start, goal)


def recurses_for_ever(graph, start, goal):
    return recurses_for_ever(graph, start, goal)


def spins(graph, start, goal):
    while True: pass  # fmt: skip  # noqa: E701


def spins_and_catches_everything(graph, start, goal):
    caught = []
    while True:
        try:
            while True:
                try:
                    while True:
                        pass
                except BaseException as error:
                    caught.append(error)
        except:  # noqa: E722
            continue


def circles_and_catches_everything(graph, start, goal):
    while True:
        try:
            graph.neighbors(start)
        except:  # noqa: E722
            continue


def pops_with_an_index(graph, start, goal):
    return deque([[start]]).pop(0)


def takes_the_graph_last(start, goal, graph):
    return search_with(graph.neighbors, start, goal)


def takes_the_goal_first(graph, goal, start):
    return search_with(graph.neighbors, start, goal)


def keeps_seen(graph, start, goal, seen=set()):  # noqa: B006
    def unseen(word):
        fresh = [other for other in graph.neighbors(word) if other not in seen]
        seen.update(fresh)
        return fresh

    return search_with(unseen, start, goal)


def returns_too_early(graph, start, goal):
    return search_with(lambda word: graph.neighbors(word) if word == start else (), start, goal)


def dives_without_memory(graph, start, goal):
    frontier = [[start]]
    while frontier:
        ladder = frontier.pop()
        if ladder[-1] == goal:
            return ladder
        frontier += [[*ladder, word] for word in graph.neighbors(ladder[-1])]
    return None


def recurses_without_memory(graph, start, goal):
    if start == goal:
        return [start]
    for word in graph.neighbors(start):
        if rest := recurses_without_memory(graph, word, goal):
            return [start, *rest]
    return None


def careless_dijkstra(stops_when_found=False, updates_parent=True):
    def careless(graph, start, goal):
        ages = itertools.count(1)
        frontier, cost, came_from = [(0, 0, start)], {start: 0}, {start: None}
        while frontier:
            *_, node = heapq.heappop(frontier)
            if node == goal or (stops_when_found and goal in came_from):
                return walk_back(goal, came_from)
            for other in graph.neighbors(node):
                if (g := cost[node] + graph.cost(node, other)) < cost.get(other, g + 1):
                    if updates_parent or other not in came_from:
                        came_from[other] = node
                    cost[other] = g
                    heapq.heappush(frontier, (g, next(ages), other))
        return None

    return careless
