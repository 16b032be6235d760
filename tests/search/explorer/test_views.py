import json
import re
from base64 import b64decode
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import pytest

from weaver_widget import Game, IllegalMove, NoLadder, Puzzle, UnknownWord, WeaverError, WordGraph
from weaver_widget.search import (
    Graph,
    astar,
    bfs,
    bidirectional_bfs,
    check_search,
    compare,
    dfs,
    draw_ladders,
    draw_neighborhood,
    trace,
)

from .. import correct
from ..graphs import GREEK, SMALL
from ..graphs.examples import recursive_dfs

SVG = "{http://www.w3.org/2000/svg}"


def chips(svg):
    """Return each word drawn, with its classes."""
    groups = ElementTree.fromstring(svg).iter(f"{SVG}g")
    return {"".join(group.itertext()).lower(): set(group.get("class").split()) for group in groups}


def scene_of(shown):
    return shown._display_().scene


def picture_in(html):
    return b64decode(re.search(r"base64,([^\"]+)", html)[1]).decode()


@pytest.mark.parametrize("search", [bfs, dfs, astar, bidirectional_bfs])
def test_a_real_search_makes_a_small_scene_and_a_small_picture(search):
    run = trace(search, "penge", "vilje")
    scene = scene_of(run)
    words, layers = scene["search"]["names"], scene["search"]["layers"]
    assert len(json.dumps(scene, allow_nan=False)) < 12_000 + 160 * len(words)
    assert {word for layer in layers for word in layer["named"] + layer["crowd"]} == set(range(len(words)))
    assert max(len(layer["named"]) for layer in layers) <= scene["search"]["rows"]
    assert "graph.neighbors(node)" in scene["source"][scene["stepLines"][0]]["text"]
    assert "return" in scene["source"][scene["lastLine"]]["text"]
    drawn = chips(picture_in(run._repr_html_()))
    assert (drawn["penge"], drawn["vilje"]) == ({"start"}, {"goal"})
    assert len(drawn) <= 100


def final_tree(search):
    """Return each node's layer, and the node that the layers join it to, when the search has finished."""
    placed, nodes, names = search["placed"], search["routes"]["node"], search["names"]
    columns = zip(placed["route"], placed["layer"], placed["layerParent"], strict=True)
    return {names[nodes[route]].lower(): (layer, names[parent].lower()) for route, layer, parent in columns}


def test_the_layers_of_a_search_that_forgets_what_it_has_seen_are_still_a_tree():
    def forgetful(graph, start, goal):
        paths = [[start]]
        for path in paths:
            if path[-1] == goal:
                return path
            paths += [[*path, word] for word in graph.neighbors(path[-1])]
        return None

    run = trace(forgetful, "cold", "card", "en")
    tree = final_tree(scene_of(run)["search"])
    assert {tree[word] for word in WordGraph.load("en", 4).neighbors("cold")} == {(1, "cold")}


def test_the_goal_ends_in_the_layer_where_the_result_reaches_it():
    edges = {0: [1, 60]} | {n: [n + 1] for n in range(1, 60)}
    run = trace(recursive_dfs, 0, 60, graph=Graph(edges))
    assert run.moves == 60
    assert final_tree(scene_of(run)["search"])["60"] == (60, "59")


def test_the_source_includes_helpers_but_no_line_twice():
    def source(search):
        return [line["text"].strip() for line in scene_of(trace(search, "cold", "warm", SMALL))["source"]]

    assert [line.partition("(")[0] for line in source(astar) if line.startswith("def ")] == ["def astar"]
    assert source(correct.recursive_layers).count("if goal in came_from:") == 1


def test_a_function_without_source_or_steps_still_displays():
    search = eval("lambda graph, start, goal: graph.shortest_ladder(start, goal)")
    run = trace(search, "cold", "warm", "en")
    scene = scene_of(run)
    assert scene["source"] == []
    assert "never called graph.neighbors" in scene["remarks"][0]
    assert set(chips(picture_in(run._repr_html_()))) == set(run.ladder)


def test_they_display_as_a_widget_with_stand_ins():
    for value in trace(bfs, "γάτα", "κόλα", GREEK), compare([bfs, astar], "γάτα", "κόλα", GREEK):
        data, _ = value._repr_mimebundle_()
        assert set(data) == {"application/vnd.jupyter.widget-view+json", "text/html", "text/plain"}
        assert "ΓΆΤΑ → ΚΌΛΑ" in data["text/html"]


def test_a_users_text_is_never_markup():
    def search(graph, start, goal):
        raise ValueError("<script>")

    search.__name__ = "<script>"
    for value in (
        trace(search, "cold", "warm", SMALL),
        compare([search], "cold", "warm", SMALL),
        check_search(search, SMALL),
        trace(bfs, "<script>", "G", graph=Graph({"<script>": ["G"]})).steps,
    ):
        assert "<script>" not in value._repr_html_()
        assert "&lt;script&gt;" in value._repr_html_()


def test_a_small_graph_is_drawn_whole_with_the_h_that_the_search_used():
    graph = Graph({"S": {"a": 2.5, "B": 7}, "a": {"B": 3}, "far": {}}, heuristic=lambda node, goal: 1)

    def texts_in(search):
        picture = ElementTree.fromstring(trace(search, "S", "B", graph=graph).svg)
        return [text.text for text in picture.iter(f"{SVG}text")]

    assert {"S", "a", "B", "far", "2.5", "7", "3"} <= set(texts_in(astar))
    assert texts_in(astar).count("h=1") == 4
    own = texts_in(partial(astar, heuristic=lambda node, goal: 2 * (node != goal)))
    assert sorted(text for text in own if text.startswith("h=")) == ["h=0", "h=2", "h=2"]


def test_a_large_graph_keeps_its_names_as_written():
    run = trace(bfs, "n0", "n3", graph=Graph({f"n{n}": [f"n{n + 1}"] for n in range(60)}))
    assert {"n0", "n3"} <= {text.text for text in ElementTree.fromstring(run.svg).iter(f"{SVG}text")}


def test_saving_where_no_file_can_be_says_so(tmp_path):
    run = trace(bfs, "cold", "warm", SMALL)
    for path in tmp_path / "missing" / "a.html", tmp_path, None:
        with pytest.raises(WeaverError):
            run.save(path)


def test_the_page_has_every_label_that_it_draws():
    source = "".join(file.read_text("utf-8") for file in Path(__file__).parents[3].glob("js/explorer/*.js"))
    labels = scene_of(compare([bfs], "cold", "warm", SMALL))["labels"]
    assert {"play"} < set(re.findall(r"labels\.(\w+)", source)) <= set(labels)


def test_a_neighborhood():
    picture = draw_neighborhood("CORD", SMALL)
    assert set(chips(picture.svg)) == {"cord", "card", "cold", "word"}
    assert picture.caption == "CORD has 3 neighbours."
    assert picture_in(picture._repr_html_()) == picture.svg
    assert "har 0 naboer" in draw_neighborhood("ήλιος", GREEK, "da").caption


def test_all_the_shortest_ladders_with_a_game_over_them():
    game = Game(Puzzle("cold", "warm", SMALL)).play("bold").play("cold").play("cord").play("word")
    picture = draw_ladders(game)
    drawn = chips(picture.svg)
    assert set(drawn) == {
        "bold",
        *(word for ladder in SMALL.shortest_ladders("cold", "warm") for word in ladder),
    }
    assert {word for word in drawn if "played" in drawn[word]} == set(game.ladder)
    assert picture.caption.startswith("There are 3 shortest ladders from COLD to WARM, each of 4 moves.")
    assert picture == draw_ladders("cold", "warm", SMALL, played=game.ladder[1:])


def test_crowded_pictures_are_summarised():
    letters = list("abcdefghijklmnopqrst")
    assert "+ 7 more" in draw_neighborhood("a", WordGraph(letters)).svg
    cube = WordGraph(f"{number:08b}".translate({48: "a", 49: "b"}) for number in range(256))
    picture = draw_ladders("a" * 8, "b" * 8, cube, played=["a" * 7 + "b", "a" * 8] * 50)
    assert "+ 60 more" in picture.svg
    assert "Only the first 40 moves" in picture.caption


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: draw_neighborhood("xxxx", SMALL), UnknownWord),
        (lambda: draw_ladders("cold", "quiz", SMALL), NoLadder),
        (lambda: draw_ladders("cold", "warm", SMALL, played=["warm"]), IllegalMove),
        (lambda: draw_ladders("cold", "warm", SMALL, played="cord"), WeaverError),
        (lambda: draw_ladders("cold"), WeaverError),
    ],
)
def test_bad_arguments(call, error):
    with pytest.raises(error):
        call()
