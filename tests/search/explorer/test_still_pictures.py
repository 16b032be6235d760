"""Still pictures of mazes, maps and puzzles, read back from their SVG."""

import re
from collections import deque
from itertools import combinations
from xml.etree import ElementTree

import networkx
import pytest

from weaver_widget import WeaverError
from weaver_widget.search import Graph, astar, bfs, compare, grid, iterative_deepening, trace, whiteboard
from weaver_widget.search.graphs.display import rounded

from ..graphs.examples import PLAN, EightPuzzle, open_maze, towns
from ..graphs.test_drawing import overlap, text_box

SVG = "{http://www.w3.org/2000/svg}"


def texts(svg):
    return list(ElementTree.fromstring(svg).iter(f"{SVG}text"))


def cells(svg, **wanted):
    """Return the cells that the one path with these attributes covers."""
    paths = ElementTree.fromstring(svg).iter(f"{SVG}path")
    data = "".join(
        path.get("d")
        for path in paths
        if wanted.items() <= path.attrib.items() and path.get("fill") != "none"
    )
    runs = [map(int, run) for run in re.findall(r"M(\d+) (\d+)h(\d+)v(\d+)h-", data)]
    return {(y // side, (x + at) // side) for x, y, width, side in runs for at in range(0, width, side)}


def in_state(svg, state):
    return cells(svg, **{"data-state": state})


def test_a_grid_is_drawn_with_its_walls_and_costs():
    svg = grid(PLAN)[0].svg
    rows = PLAN.split()
    assert cells(svg, **{"class": "wg-wall"}) == {
        (r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "#"
    }
    assert [text.text for text in texts(svg)] == ["9", "5", "S", "G"]


def test_each_step_of_a_maze_shows_what_a_queue_holds_then():
    graph, start, goal = grid(PLAN)
    run = trace(bfs, start, goal, graph=graph)
    queue, done = deque([start]), []
    for step in range(1, len(run.steps) + 1):
        svg = run.svg_at(step)
        assert in_state(svg, "frontier") == set(queue)
        assert (in_state(svg, "expanded"), in_state(svg, "current")) == (set(done[:-1]), set(done[-1:]))
        assert texts(svg)[-1].text.endswith(f"before step {step}")
        done.append(queue.popleft())
        queue += [cell for cell in graph.neighbors(done[-1]) if cell not in done and cell not in queue]
    assert run.svg_at(len(run.steps) + 1) == run.svg
    assert in_state(run.svg, "ladder") == set(run.ladder)


@pytest.mark.parametrize("step", [0, -1, 4, 1.0, "1", None, True])
def test_a_step_that_there_is_not_is_refused_in_the_language_of_the_trace(step):
    run = trace(bfs, "S", "G", graph=Graph({"S": ["A"], "A": ["G"]}), language="da")
    with pytest.raises(WeaverError, match="et helt tal fra 1 til 3"):
        run.svg_at(step)


def test_a_race_shows_each_search_at_the_same_step():
    graph, start, goal = open_maze(12)
    race = compare([bfs, astar], start, goal, graph=graph)
    step = len(race.traces[1].steps) + 5
    lanes = [ElementTree.tostring(lane[0], "unicode") for lane in ElementTree.fromstring(race.svg_at(step))]
    assert in_state(lanes[0], "expanded") == set(race.traces[0].expanded[: step - 2])
    assert in_state(lanes[1], "ladder") == set(race.traces[1].ladder)


def test_a_deepening_search_shows_only_its_present_round():
    graph, start, goal = grid(PLAN)
    run = trace(iterative_deepening, start, goal, graph=graph)
    last_round = len(run.expanded) - run.expanded[::-1].index(start)
    svg = run.svg_at(last_round + 1)
    assert (in_state(svg, "current"), in_state(svg, "expanded")) == ({start}, set())


def test_a_map_is_labelled_as_far_as_there_is_room():
    graph, at = towns(80)
    written = texts(graph.svg)
    assert 40 < len({text.text for text in written} & set(at)) <= 80
    assert not any(overlap(a, b) for a, b in combinations(map(text_box, written), 2))


@pytest.mark.parametrize(("count", "is_drawn"), [(10_000, True), (10_001, False)])
def test_positions_are_drawn_up_to_ten_thousand_nodes(count, is_drawn):
    graph = Graph(networkx.path_graph(count), positions={n: divmod(n, 100) for n in range(count)})
    run = trace(bfs, 0, 3, graph=graph)
    assert ("wm-roads" in run.svg) is is_drawn
    assert ("more than 10,000 nodes" in run._repr_html_()) is not is_drawn


@pytest.mark.parametrize("graph", [EightPuzzle(), Graph({EightPuzzle.start: [EightPuzzle.goal]})])
def test_a_label_keeps_its_lines_and_stays_text(graph):
    ends = EightPuzzle.start, EightPuzzle.goal
    run = trace(bfs, *ends, graph=graph, label=lambda tiles: f"{EightPuzzle.label(tiles)}\n<b>")
    written = texts(run.svg_at(2))
    assert "413|7·6|528|<b>|" in "|".join(text.text for text in written)


@pytest.mark.parametrize(("language", "path", "ladder"), [("en", "path", "ladder"), ("da", "vej", "stige")])
def test_only_words_make_ladders(language, path, ladder):
    graph = Graph({"S": ["A"], "G": []})
    for shown in (
        trace(bfs, "S", "G", graph=graph, language=language),
        compare([bfs], "S", "G", graph=graph, language=language),
    ):
        said = re.sub("<[^>]*>", " ", shown._repr_html_()) + " ".join(
            shown._display_().scene["labels"].values()
        )
        assert path in said
        assert ladder not in said.lower()
    assert ladder in trace(bfs, "synd", "vagt", language=language)._repr_html_()


def test_a_picture_and_its_errors_follow_the_language_given():
    assert "goal" in whiteboard(4, "da", language="en")[0].svg
    assert "mål" in whiteboard(4, "da")[0].svg
    graph, start, goal = grid(PLAN, language="da")
    assert "knuder udforsket" in repr(trace(bfs, start, goal, graph=graph))
    with pytest.raises(WeaverError, match="er ikke en knude"):
        graph.neighbors((0, 3))
    with pytest.raises(WeaverError, match="Linje 2"):
        grid("SG\n?.", language="da")


def test_numbers_are_rounded_unless_they_are_short():
    numbers = [85.1785, 2**0.5, 0.1 + 0.2, 112.25, 0.00125, 1234567.89, 10**500, -float("inf")]
    assert [rounded(n, "en") for n in numbers] == [
        "85.2",
        "1.41",
        "0.3",
        "112.25",
        "0.00125",
        "1,234,568",
        "∞",
        "−∞",
    ]
