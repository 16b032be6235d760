"""The graph libraries behind WordGraph's interface: words in, words out, each by its quickest call."""

from collections import defaultdict
from itertools import combinations

import igraph
import networkx
import rustworkx


def edges(words, nodes):
    """Join the words that fit one pattern, such as s_nd: the usual way to build this graph."""
    by_pattern = defaultdict(list)
    for word, node in zip(words, nodes, strict=True):
        for position in range(len(word)):
            by_pattern[f"{word[:position]}_{word[position + 1 :]}"].append(node)
    return [edge for bucket in by_pattern.values() if len(bucket) > 1 for edge in combinations(bucket, 2)]


class Networkx:
    def __init__(self, words):
        self.graph = networkx.Graph()
        self.graph.add_nodes_from(words)
        self.graph.add_edges_from(edges(words, words))

    def distance(self, start, goal):
        return len(self.shortest_ladder(start, goal)) - 1

    def shortest_ladder(self, start, goal):
        return networkx.bidirectional_shortest_path(self.graph, start, goal)

    def distances(self, word):
        return networkx.single_source_shortest_path_length(self.graph, word)

    def count_shortest_ladders(self, start, goal):
        return sum(1 for _ in networkx.all_shortest_paths(self.graph, start, goal))

    def components(self):
        return list(networkx.connected_components(self.graph))

    def diameter(self):
        # A copy is searched much faster than a view, and the bounds spare most of the searches.
        parts = (self.graph.subgraph(group).copy() for group in self.components() if len(group) > 1)
        return max(networkx.diameter(part, usebounds=True) for part in parts)


class Numbered:
    def __init__(self, words):
        self.words = words
        self.numbers = {word: number for number, word in enumerate(words)}

    def spelled(self, numbers):
        return [self.words[number] for number in numbers]


class Igraph(Numbered):
    def __init__(self, words):
        super().__init__(words)
        self.graph = igraph.Graph(len(words), edges(words, range(len(words))))

    def distance(self, start, goal):
        # Unlike Graph.distances, this stops at the goal.
        return len(self.graph.get_shortest_path(self.numbers[start], self.numbers[goal])) - 1

    def shortest_ladder(self, start, goal):
        return self.spelled(self.graph.get_shortest_path(self.numbers[start], self.numbers[goal]))

    def distances(self, word):
        row, unreachable = self.graph.distances(self.numbers[word])[0], float("inf")
        return {other: moves for other, moves in zip(self.words, row, strict=True) if moves != unreachable}

    def count_shortest_ladders(self, start, goal):
        return len(self.graph.get_all_shortest_paths(self.numbers[start], self.numbers[goal]))

    def components(self):
        return list(map(self.spelled, self.graph.connected_components()))

    def diameter(self):
        return self.graph.diameter()


class Rustworkx(Numbered):
    def __init__(self, words):
        super().__init__(words)
        self.graph = rustworkx.PyGraph()
        self.graph.add_nodes_from(words)
        self.graph.add_edges_from_no_data(edges(words, range(len(words))))

    def distance(self, start, goal):
        goal, layers = self.numbers[goal], rustworkx.bfs_layers(self.graph, [self.numbers[start]])
        return next(moves for moves, layer in enumerate(layers) if goal in layer)

    def shortest_ladder(self, start, goal):
        start, goal = self.numbers[start], self.numbers[goal]
        return self.spelled(rustworkx.dijkstra_shortest_paths(self.graph, start, goal)[goal])

    def distances(self, word):
        words, layers = self.words, rustworkx.bfs_layers(self.graph, [self.numbers[word]])
        return {words[number]: moves for moves, layer in enumerate(layers) for number in layer}

    def count_shortest_ladders(self, start, goal):
        return len(rustworkx.all_shortest_paths(self.graph, self.numbers[start], self.numbers[goal]))

    def components(self):
        return list(map(self.spelled, rustworkx.connected_components(self.graph)))

    def diameter(self):
        groups = [list(group) for group in rustworkx.connected_components(self.graph) if len(group) > 1]
        return int(max(rustworkx.distance_matrix(self.graph.subgraph(group)).max() for group in groups))
