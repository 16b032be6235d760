from random import Random

import networkx
import pytest

from weaver_widget import WeaverError
from weaver_widget.errors import explain
from weaver_widget.search import astar, grid


@pytest.mark.parametrize("seed", range(10))
def test_a_star_finds_the_cheapest_path_that_networkx_finds(seed):
    chance = Random(seed)
    signs = {(row, column): chance.choice("....#39") for row in range(6) for column in range(9)}
    signs |= {(0, 0): "S", (5, 7): "G"}
    graph, start, goal = grid("\n".join("".join(signs[r, c] for c in range(9)) for r in range(6)))
    oracle = networkx.grid_2d_graph(6, 9).to_directed()
    oracle.remove_nodes_from(cell for cell, sign in signs.items() if sign == "#")
    for a, b in oracle.edges:
        oracle[a][b]["weight"] = int(signs[b]) if signs[b].isdigit() else 1

    assert (start, goal) == ((0, 0), (5, 7))
    edges = {(a, b, graph.cost(a, b)) for a in graph for b in graph.neighbors(a)}
    assert edges == set(oracle.edges(data="weight"))
    path = astar(graph, start, goal)
    least = networkx.single_source_dijkstra_path_length(oracle, start).get(goal)
    assert (path and networkx.path_weight(oracle, path, "weight")) == least


def test_a_plan_may_be_indented_between_triple_quotes():
    graph, start, goal = grid("""
        #S\r
        G.
    """)
    assert (list(graph), start, goal) == ([(0, 1), (1, 0), (1, 1)], (0, 1), (1, 0))


@pytest.mark.parametrize(
    ("plan", "english", "danish"),
    [
        ("S..\n.G", "Line 2 .* has 2 cells, but line 1 has 3", "Linje 2"),
        ("\nS.\n\n.G", "Line 2 .* has 0 cells", "Linje 2"),
        ("S.\n..\nxG", "Line 3 .* contains 'x'", "Linje 3"),
        ("S0G", "Line 1 .* contains '0'", "Linje 1"),
        ("SG\n.S", "Line 2 .* a second S", "Linje 2"),
        ("S..", "no goal", "intet mål"),
        ("..G", "no start", "ingen start"),
        (" ", "takes a string", "tekststreng"),
        (["SG"], "takes a string", "tekststreng"),
    ],
)
def test_a_malformed_plan_is_named_by_its_line(plan, english, danish):
    with pytest.raises(WeaverError, match=english) as raised:
        grid(plan)
    assert danish in explain(raised.value, "da")
