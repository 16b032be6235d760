import random
import re
import subprocess
import sys
from functools import partial

import networkx
import pytest

from weaver_widget import UnknownWord, WeaverError
from weaver_widget.search import (
    Graph,
    astar,
    bfs,
    bidirectional_bfs,
    dfs,
    dijkstra,
    greedy,
    grid,
    iterative_deepening,
    quiz,
    whiteboard,
)

from ..graphs import SMALL, expansions

DIAMOND = Graph({"S": {"A": 1, "B": 2}, "G": {"A": 4, "B": 2}}, heuristic={"S": 3, "A": 3, "B": 2, "G": 0})


def said(game):
    return game._scene["message"]["text"]


@pytest.mark.parametrize("search", [bfs, dfs, greedy, astar, dijkstra])
@pytest.mark.parametrize("words", ["da", "en"])
def test_the_built_in_s_own_order_is_right(search, words):
    game = quiz(search, words=words)
    _, order = expansions(search, game.graph, game.start, game.goal)
    assert all(map(game.choose, order))
    assert not game.done
    assert game.choose(game.goal.upper())
    assert (game.done, game.mistakes, game._scene["language"]) == (True, 0, words)


@pytest.mark.parametrize("order", ["SABG", "SBAG", "SBG"])
def test_every_tie_break_is_right(order):
    game = quiz(astar, "S", "G", graph=DIAMOND)
    assert all(map(game.choose, order))
    assert said(game).endswith("The path is S → B → G, and it costs 4.")
    assert (game.choose("A"), game.done, game.mistakes) == (False, True, 0)


def test_a_wrong_pick_is_explained_and_counted_and_the_quiz_waits():
    game = quiz(dijkstra, "S", "G", graph=DIAMOND, language="da")
    assert list(map(game.choose, "ASSGB")) == [False, True, False, False, False]
    assert "B har g = 2, men A har g = 1" in said(game)
    assert "wg-h" not in game._scene["svg"]
    with pytest.raises(UnknownWord):
        game.choose("X")
    assert (game.choose("A"), game.mistakes) == (True, 4)
    game.restart()
    assert (game.graph, game.mistakes, game.choose("S")) == (DIAMOND, 0, True)


def test_a_node_that_is_not_found_yet_gives_no_other_away():
    game = quiz(astar, "S", "G", graph=DIAMOND)
    game.choose("S")
    game.choose("G")
    assert re.findall(r"\b[SABG]\b", said(game)) == ["G"]


def test_depth_first_search_finds_a_node_only_once():
    graph = Graph({"S": ["A", "C"], "C": ["A", "D"], "D": ["G"]})
    game = quiz(dfs, "S", "G", graph=graph)
    assert list(map(game.choose, "SCA")) == [True, True, False]
    assert "A was found in step 1, but D was found in step 2" in said(game)


def test_a_star_takes_a_node_again_that_it_finds_more_cheaply():
    edges = {"S": {"A": 1, "B": 4}, "A": {"B": 1}, "B": {"G": 10}}
    game = quiz(astar, "S", "G", graph=Graph(edges, heuristic={"S": 0, "A": 9, "B": 0, "G": 0}))
    assert list(map(game.choose, "SBAG")) == [True, True, True, False]
    assert "G has f = g + h = 14 + 0 = 14, but B has f = g + h = 2 + 0 = 2" in said(game)
    assert all(map(game.choose, "BG"))
    assert said(game).endswith("S → A → B → G, and it costs 12.")


def random_graph(chance):
    shape = networkx.gnm_random_graph(8, 14, seed=chance.randrange(10**6), directed=True)
    edges = {f"n{a}": {f"n{b}": chance.randint(1, 9) for b in shape[a]} for a in shape}
    return Graph(
        edges, heuristic={node: chance.randint(0, 15) * (node != "n7") for node in edges}, directed=True
    )


@pytest.mark.parametrize("search", [bfs, dfs, greedy, astar, dijkstra])
def test_a_pick_is_right_just_when_the_table_says_so(search):
    chance = random.Random(1)
    for _ in range(6):
        game = quiz(search, "n0", "n7", graph=random_graph(chance))
        parents = {}
        while not game.done:
            rows = game._scene["table"][1:]
            best = (max if search is dfs else min)(int(row[-1]) for row in rows)
            node = chance.choice(sorted(game.graph))
            right = [row for row in rows if row[0] == node and int(row[-1]) == best]
            assert game.choose(node) == bool(right)
            parents |= {row[0]: row[1] for row in right}
        path = re.findall(r"n\d", said(game))
        assert [parents[node] for node in path[1:]] == path[:-1]


def test_the_graph_is_told_in_words():
    game = quiz(astar, "S", "G", graph=DIAMOND)
    game.choose("S")
    assert sorted(game._scene["descriptions"]) == [
        "A: h = 3, in the frontier, found from S. Edges to: S, cost 1; G, cost 4.",
        "B: h = 2, in the frontier, found from S. Edges to: S, cost 2; G, cost 2.",
        "G: goal, h = 0, not found yet. Edges to: A, cost 4; B, cost 2.",
        "S: start, h = 3, taken in step 1. Edges to: A, cost 1; B, cost 2.",
    ]


def test_it_says_when_the_picture_rounds_and_help_has_the_digits():
    game = quiz(dijkstra, "S", "B", graph=Graph({"S": {"A": 85.1785, "B": 85.1812}}))
    game.choose("S")
    assert "rounds its numbers" in game._scene["task"]
    assert [row[-1] for row in game._scene["table"][1:]] == ["85.1785", "85.1812"]
    assert "rounds" not in quiz(astar, "S", "G", graph=DIAMOND)._scene["task"]


def test_a_label_of_several_lines():
    game = quiz(bfs, "S", "G", graph=DIAMOND, label=lambda node: f"<{node}\n>")
    assert "&lt;S" in game._scene["svg"]
    assert (game.choose("S"), said(game)) == (True, "Right: step 1 takes <S/>. Which node is next?")


def test_a_small_grid():
    graph, start, goal = grid("S9G\n...")
    game = quiz(astar, start, goal, graph=graph)
    assert list(map(game.choose, [(0, 0), (0, 1), (1, 0), (1, 1), (1, 2), (0, 2)])).count(False) == 1
    assert said(game).endswith("it costs 4.")


def test_a_given_heuristic_is_the_one_shown_and_judged_by():
    game = quiz(partial(greedy, heuristic=lambda node, goal: 77 * (node == "B")), "S", "G", graph=DIAMOND)
    assert "h=77" in game._scene["svg"]
    assert list(map(game.choose, "SBA")) == [True, False, True]


def test_it_ends_when_the_frontier_is_empty():
    game = quiz(bfs, 0, 2, graph=networkx.DiGraph([(0, 1), (2, 1)]))
    assert [game.choose(0), game.done, game.choose(1), game.done] == [True, False, True, True]
    assert "no path to 2" in said(game)


def test_a_pick_meant_for_the_last_graph_is_dropped():
    game = quiz(bfs)
    old = game.graph
    game._on_message(game, {"id": "a", "type": "restart", "round": 0}, [])
    game._on_message(game, {"id": "b", "type": "pick", "round": 0, "node": 3}, [])
    assert game.graph is not old
    assert (game.mistakes, any(game._scene["marks"]["badges"]), game._scene["answered"]) == (0, False, "b")
    game._on_message(game, {"id": "c", "type": "pick", "round": 1, "node": 99}, [])
    assert "IndexError" in said(game)


def test_the_page_cannot_write_the_result():
    game = quiz(bfs, "cold", "warm", SMALL)
    game.set_state({"done": True, "mistakes": 5})
    assert (game.done, game.mistakes) == (False, 0)


def test_without_widgets_it_is_a_picture_of_the_question():
    graph, start, goal = whiteboard(1, "en")
    data, _ = quiz(astar, start, goal, graph=graph)._repr_mimebundle_()
    assert "<img" in data["text/html"]
    assert f"A* from {start.upper()} to {goal.upper()}" in data["text/html"]


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        ([bidirectional_bfs], {}, "quiz skal have en af de indbyggede .* ikke bidirectional_bfs"),
        ([iterative_deepening], {"language": "en"}, "not iterative_deepening"),
        (
            [lambda graph, start, goal: None],
            {"words": "en"},
            r"quiz takes .* \(bfs, dfs, greedy, astar, dijkstra\)",
        ),
        ([bfs], {"graph": DIAMOND}, "takes a start and a goal"),
        ([bfs, "S", "X"], {"graph": DIAMOND}, "'X' is not a node"),
        ([bfs, "S", "G"], {"graph": {"S": ["G"]}}, "is not a graph"),
        ([bfs, "cold", "warm", "en"], {}, "too large to draw"),
        ([bfs], {"language": "xx"}, "language= takes"),
    ],
)
def test_what_makes_no_quiz_is_refused(arguments, options, message):
    with pytest.raises(WeaverError, match=message):
        quiz(*arguments, **options)


def test_importing_the_searches_leaves_jupyter_and_networkx_alone():
    code = "import sys, weaver_widget.search; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"anywidget", "ipywidgets", "IPython", "traitlets", "networkx"}.intersection(loaded)
