"""Every Predict has an answer, and each answer is true of its cell's output on both word lists."""

from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from statistics import median

import nbformat
import networkx
import pytest

from weaver_widget import Puzzle, Weaver
from weaver_widget.search import astar, bfs, check_heuristic, dijkstra, greedy

from ..search.graphs import expansions
from .test_lessons import LESSONS, code_cells, run

both_lists = pytest.mark.parametrize("words", ["da", "en"])


@cache
def taken(number, words):
    """Run a lesson with its exercises solved. Return its names, and each cell's output by its last line."""
    lesson, solved = LESSONS["en"][number - 1]
    answers = iter(code_cells(solved, "exercise"))
    names, outputs = {"__name__": "__main__"}, {}
    for cell in code_cells(lesson):
        source = cell.source.replace('WORDS = "da"', f'WORDS = "{words}"')
        if "exercise" in cell.metadata.get("tags", ()):
            source = next(answers).source.partition("\n\n\n")[0]  # test_lessons runs the checks
        if source.startswith("my_astar = astar"):
            source = code_cells(LESSONS["en"][2][1], "exercise")[2].source.partition("\n\n\n")[0]
        outputs[source.splitlines()[-1]] = run(source, names)
    return names, outputs


def output(number, words, beginning):
    (found,) = (value for line, value in taken(number, words)[1].items() if line.startswith(beginning))
    return found


def race(number, words, beginning):
    return output(number, words, beginning).traces


@pytest.mark.parametrize(("language", "question"), [("en", "**Predict:**"), ("da", "**Gæt først:**")])
def test_every_question_is_answered_before_the_next(language, question):
    for lesson, _ in LESSONS[language]:
        text = "\n".join(cell.source for cell in nbformat.read(lesson, as_version=4).cells)
        _, *after_each = text.split(question)
        assert after_each
        assert [part[:60] for part in after_each if "<details>" not in part] == []


@both_lists
def test_lesson_1(words):
    names = taken(1, words)[0]
    graph, start, goal = names["graph"], names["START"], names["GOAL"]
    oracle = networkx.Graph(names["build_graph"](graph))
    oracle.add_nodes_from(graph)
    assert oracle.number_of_edges() == graph.edge_count
    shortest = list(networkx.all_shortest_paths(oracle, start, goal))
    assert (len(shortest[0]) - 1, len(shortest) > 2) == (5, True)
    assert any(set(one) & set(other) == {start, goal} for one, other in combinations(shortest, 2))
    assert 8 <= oracle.degree[start] <= 12
    assert {other[1] for other in oracle[start]} == {start[1]} <= set("aeiou")
    largest, *others = sorted(map(len, networkx.connected_components(oracle)), reverse=True)
    assert (largest > 0.9 * len(graph), others[0] < 10, median(others)) == (True, True, 1)
    degrees = Counter(degree for _, degree in oracle.degree)
    assert (23 <= max(degrees) <= 27, degrees[0] > 50) == (True, True)
    assert networkx.shortest_path_length(oracle, names["one_end"], names["other_end"]) > 15


def test_lesson_1_takes_shared_results_as_they_are_pasted():
    names = dict(taken(1, "da")[0])
    results = []
    for base_url, ladder in [
        (None, "sand sund fund fuld guld"),
        ("https://skole.example/", "fans fals fald fuld guld"),
    ]:
        board = Weaver("sans", "guld", base_url=base_url)
        for word in ladder.split():
            board.play(word)
        results.append(board.share_text)
    (cell,) = (cell for cell in code_cells(LESSONS["da"][0][0]) if cell.source.startswith("shared ="))
    run(cell.source.replace('"""\n', '"""\nHej! ' + "\n".join(results) + "\n", 1), names)
    assert [game.ladder[1] for game in names["games"][1:]] == ["sand", "fans"]


@both_lists
def test_lesson_2(words):
    short = output(2, words, "trace(bfs")
    assert (short.moves, 200 < len(short.expanded) < 1000) == (4, True)
    assert max(len({entry.g for entry in step.frontier}) for step in short.steps) == 2
    breadth, depth = race(2, words, "compare([bfs, dfs]")
    assert (breadth.moves, 200 < depth.moves < 1000) == (6, True)


@both_lists
def test_lesson_3(words):
    names = taken(3, words)[0]
    question = names["small"], names["first"], names["last"]
    assert len(greedy(*question)) > len(bfs(*question)) == 5
    breadth, guessing = race(3, words, "compare([bfs, greedy]")
    assert len(guessing.expanded) < len(breadth.expanded) / 10
    assert guessing.moves > 1.5 * breadth.moves
    leaders = [step.frontier[0].f for step in output(3, words, "trace(astar").steps]
    assert all(f <= after for f, after in pairwise(leaders))
    own, built_in = race(3, words, "compare([my_astar")
    assert own.moves == built_in.moves == breadth.moves
    assert len(built_in.expanded) < len(own.expanded) < 2 * len(built_in.expanded)
    safe, *bold = race(3, words, 'compare({"h"')
    assert all(each.moves > safe.moves and len(each.expanded) < len(safe.expanded) for each in bold)


@both_lists
def test_lesson_4_on_words(words):
    names = taken(4, words)[0]
    one_end, two_ends = race(4, words, "compare([bfs, bidirectional_bfs]")
    assert len(two_ends.expanded) < len(one_end.expanded) / 10
    right, hasty = race(4, words, "compare([bfs, word_by_word]")
    assert hasty.moves == right.moves + 1
    looked_at = {*hasty.expanded, *(entry.word for entry in hasty.steps[-1].frontier)}
    assert set(right.ladder) <= looked_at
    assert {"da": ("runge", "tunge"), "en": ("stack", "slack")}[words] in pairwise(right.ladder)
    assert {*right.ladder, *hasty.ladder} <= names["graph"].common
    assert [names["notches"]("sand", other) for other in ("rand", "band")] == [1, 17]
    shortest, cheapest = race(4, words, "compare([bfs, dijkstra]")
    assert cheapest.moves > shortest.moves
    tiles, landmarks, both = (len(each.expanded) for each in race(4, words, "compare(searches"))
    assert (landmarks > 2 * tiles, both <= tiles + 4) == (True, True)
    assert check_heuristic(names["larger_of_both"], names["graph"])


@both_lists
def test_what_lesson_4_says_is_usual(words):
    names = taken(4, words)[0]
    graph, puzzles = names["graph"], [Puzzle.random(5, words, seed=seed) for seed in range(20)]
    hasty = [
        len(names["word_by_word"](graph, each.start, each.target)) - 1 > each.optimal for each in puzzles
    ]
    assert sum(hasty) < 10
    work = [
        [len(expansions(search, graph, each.start, each.target)[1]) for search in names["searches"].values()]
        for each in puzzles
    ]
    assert sum(tiles < landmarks for tiles, landmarks, _ in work) >= 8
    assert sum(both <= min(tiles, landmarks) for tiles, landmarks, both in work) > 10


def test_the_student_s_own_a_star_solves_the_maze_and_the_map():
    names = taken(4, "da")[0]
    assert names["my_astar"] is not astar
    maze, road_map = names["maze"], names["road_map"]
    flood, aim = race(4, "da", "compare([bfs, my_astar]")
    assert len(aim.expanded) < 0.8 * len(flood.expanded)
    assert [max(maze.cost(*move) for move in pairwise(each.ladder)) for each in (flood, aim)] == [5, 1]
    assert aim.moves == len(dijkstra(maze, names["entrance"], names["way_out"])) - 1

    blind, informed = race(4, "da", "compare([dijkstra, my_astar]")
    assert ["Aalborg" in each.expanded for each in (blind, informed)] == [True, False]
    roads = networkx.Graph()
    roads.add_weighted_edges_from(
        (a, b, km) for a, row in names["kilometres"].items() for b, km in row.items()
    )
    assert list(informed.ladder) == list(blind.ladder) == networkx.dijkstra_path(roads, "Holstebro", "Odense")
    assert all(road_map.heuristic(a, b) <= km for a, b, km in roads.edges.data("weight"))
