"""Small random graphs with costs, and with the networkx graph that is their oracle."""

from itertools import combinations, permutations
from random import Random

import networkx

from weaver_widget.search import Graph

NODES = [0, "A", (1, 2), "b", 7, "S", frozenset(), 2.5, "", -1]


def random_graph(seed, size=7, directed=False, costs=(0, 0.1, 0.2, 0.3, 1, 2, 5), consistent=True):
    """Its heuristic is always admissible."""
    chance = Random(seed)
    oracle = networkx.DiGraph() if directed else networkx.Graph()
    oracle.add_nodes_from(chance.sample(NODES, size))
    density = chance.uniform(0.2, 0.6)
    for a, b in (permutations if directed else combinations)(list(oracle), 2):
        if chance.random() < density:
            oracle.add_edge(a, b, weight=chance.choice(costs))
    true = dict(networkx.all_pairs_dijkstra_path_length(oracle))
    share = {node: 0.5 if consistent else chance.choice((0, 0.5, 1)) for node in oracle}
    unreachable = 99 * consistent
    return Graph(oracle, heuristic=lambda node, goal: share[node] * true[node].get(goal, unreachable)), oracle
