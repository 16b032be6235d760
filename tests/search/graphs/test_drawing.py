"""The picture is judged by the geometry in its SVG alone."""

import os
import re
import subprocess
import sys
from itertools import combinations, pairwise
from random import Random
from xml.etree import ElementTree

import networkx
import pytest

from weaver_widget import WeaverError, WordGraph
from weaver_widget.search import Graph, whiteboard
from weaver_widget.search.graphs.problem import problem_for
from weaver_widget.search.graphs.whole import draw


def parts(svg, kind):
    return [part for part in ElementTree.fromstring(svg).iter() if part.get("class") == f"wg-{kind}"]


def box(group):
    x, y, width, height = (float(group[0].get(name)) for name in ("x", "y", "width", "height"))
    return x, y, x + width, y + height


def text_box(text):
    x, y, size = (float(text.get(name)) for name in ("x", "y", "font-size"))
    half = sum(1 if sign > "⺀" else 0.603 for sign in text.text) * size / 2  # a monospaced font's widths
    return x - half, y - 0.8 * size, x + half, y + 0.25 * size


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def points(edge, step=4):
    line = [complex(*map(float, pair.split())) for pair in edge[0].get("d")[1:].split("L")]
    for p, q in pairwise(line):
        count = int(abs(q - p) / step) + 1
        yield from (p + (q - p) * part / count for part in range(count + 1))


def inside(point, box, slack=0):
    return box[0] - slack < point.real < box[2] + slack and box[1] - slack < point.imag < box[3] + slack


def assert_true_and_legible(oracle, svg):
    nodes, edges, prices = (parts(svg, kind) for kind in ("node", "edge", "price"))
    boxes = list(map(box, nodes))
    texts = [text_box(text) for group in nodes + prices for text in group[1:]]
    for some in texts, boxes + list(map(box, prices)):
        assert not any(overlap(a, b) for a, b in combinations(some, 2))
    root = ElementTree.fromstring(svg)
    left, top = (-float(shift) for shift in re.findall(r"-?[\d.]+", root[1].get("transform")))
    page = left, top, left + float(root.get("width")), top + float(root.get("height"))
    assert all(inside(complex(*corner), page) for text in texts for corner in (text[:2], text[2:]))

    names = [" ".join(text.text for text in node if text.get("class") == "wg-name") for node in nodes]
    assert sorted(names) == sorted(map(str, oracle))
    drawn = {}
    for edge, price in zip(edges, prices or [None] * len(edges), strict=True):
        a, b, line = int(edge.get("data-from")), int(edge.get("data-to")), list(points(edge))
        assert inside(line[0], boxes[a], 1)
        assert inside(line[-1], boxes[b], 1)
        assert all(inside(point, page) for point in line)
        assert not any(inside(p, other) for i, other in enumerate(boxes) if i not in (a, b) for p in line)
        assert price is None or any(inside(point, box(price)) for point in line)
        drawn[names[a], names[b]] = cost = 1 if price is None else float(price[1].text)
        if "data-both" in edge.attrib:
            drawn[names[b], names[a]] = cost
        else:
            assert len(edge) == 2  # one arrowhead
    wanted = oracle.to_directed().edges(data="weight", default=1)
    assert drawn == {(str(a), str(b)): cost for a, b, cost in wanted}


def random_graph(seed):
    chance = Random(seed)
    count = chance.choice([1, 2, 3, 5, 6, 8, 10, 12, 16, 25, 40])
    graph = networkx.gnm_random_graph(count, int(count * chance.uniform(0.6, 2.2)), seed, seed % 2)
    graph.add_edges_from((node, node) for node in graph if chance.random() < 0.05)
    for a, b in graph.edges if seed % 5 else ():
        graph[a][b]["weight"] = chance.choice([1, 2, 12, 0.25, 140])
    form = chance.choice(["{}", "{}", "Hovedbanegården{}", "Store Heddinge ved Stevns {}", "東京{}", "<&{}>"])
    graph = networkx.relabel_nodes(graph, {n: form.format(n) if n % 3 else n for n in graph})
    spots = chance.sample([(x, y) for x in range(8) for y in range(6)], count)
    positions = dict(zip(graph, spots, strict=True)) if seed % 3 == 0 else None
    return graph, {"positions": positions, "heuristic": {node: chance.randint(0, 120) for node in graph}}


@pytest.mark.parametrize("seed", range(int(os.environ.get("WEAVER_DRAWINGS", 30))))
def test_every_edge_is_drawn_and_nothing_overlaps(seed):
    graph, options = random_graph(seed)
    svg = Graph(graph, **options).svg
    assert_true_and_legible(graph, svg)
    assert sorted(h.text for h in parts(svg, "h")) == sorted(f"h={h}" for h in options["heuristic"].values())


@pytest.mark.parametrize("in_a_row", [False, True])
def test_a_complete_graph_with_a_cost_each_way(in_a_row):
    graph = networkx.complete_graph(6, networkx.DiGraph)
    networkx.set_edge_attributes(graph, {(a, b): 10 * a + b for a, b in graph.edges}, "weight")
    assert_true_and_legible(
        graph, Graph(graph, positions={n: (n, 0) for n in graph} if in_a_row else None).svg
    )


def test_positions_keep_their_proportions_with_y_upwards():
    svg = Graph({"A": ["B", "C"]}, positions={"A": (0, 0), "B": (0.3, 0), "C": (0, 0.1)}).svg
    a, b, c = (complex(*box(node)[:2]) for node in parts(svg, "node"))
    assert (b - a).real > 0
    assert (c - a) / (b - a) == pytest.approx(-1j / 3, abs=0.01)


def test_positions_that_nearly_coincide_are_nudged_apart():
    graph = networkx.path_graph(5)
    svg = Graph(graph, positions={0: (0, 0), 1: (1e-9, 0), 2: (1, 1), 3: (2, 0), 4: (3, 1)}).svg
    assert_true_and_legible(graph, svg)
    assert float(ElementTree.fromstring(svg).get("width")) < 800


def test_a_search_s_marks_and_ends_are_drawn():
    graph = Graph(networkx.path_graph(3), heuristic={0: 85.1785, 1: float("inf"), 2: 0})
    drawing = draw(problem_for(graph), 0, 2, "da", show_h=True)
    svg = drawing.svg({1: "current"}, {(2, 1): "ladder"}, {1: "7"})
    assert [list(node.itertext()) for node in parts(svg, "node")] == [
        ["start", "0", "h=85,2"],
        ["1", "h=∞", "7"],
        ["mål", "2", "h=0"],
    ]
    assert [edge.get("data-state") for edge in parts(svg, "edge")] == [None, "ladder"]


@pytest.mark.parametrize("edges", [WordGraph.load("en", 3), networkx.complete_graph(30)])
def test_a_graph_too_large_to_draw_says_so(edges):
    graph = Graph(edges)
    assert "too large to draw" in graph._repr_html_()
    with pytest.raises(WeaverError, match="too large to draw"):
        _ = graph.svg


def test_another_process_cuts_and_draws_the_same():
    code = "from weaver_widget.search import *\n"
    code += "print(ascii(whiteboard('Åse')[0].svg + Graph({0: {*'abc'}}).svg))"
    other = subprocess.check_output(
        [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "1"}, text=True
    )
    assert other.strip() == ascii(whiteboard("Åse")[0].svg + Graph({0: {*"abc"}}).svg)
    assert whiteboard(1)[0]._repr_html_().startswith('<img src="data:image/svg+xml')
