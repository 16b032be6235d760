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
