"""The word graph, checked against networkx and against the definition of a move."""

import copy
import pickle
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, islice, product
from math import factorial
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from weaver_widget import NoLadder, UnknownWord, WeaverError, WordGraph
from weaver_widget.words import adjacency
from weaver_widget.words.graph import graph_for, including

LADDER_QUERIES = ["distance", "shortest_ladder", "shortest_ladders", "count_shortest_ladders"]


@st.composite
def word_lists(draw):
    """Lists from sparse to complete, of one length or two, in Latin-1 and beyond it."""
    alphabet = draw(st.sampled_from(["abø", "aæøå", "аяё", "aß字"]))
    lengths = draw(st.sampled_from([[1, 2], [3], [3], [4], [3, 4]]))
    possible = ["".join(letters) for length in lengths for letters in product(alphabet, repeat=length)]
    rng = random.Random(draw(st.integers(0, 10**6)))
    return rng.sample(possible, rng.randint(1, min(len(possible), 45)))


def by_definition(words):
    oracle = nx.Graph()
    oracle.add_nodes_from(words)
    oracle.add_edges_from(
        (a, b) for a, b in combinations(words, 2) if len(a) == len(b) and sum(map(str.__ne__, a, b)) == 1
    )
    return oracle


@given(word_lists(), st.sampled_from([0, 5, 1000]))
def test_neighbours_from_masks_and_from_buckets(words, lookups_by_mask):
    graph, oracle = WordGraph(words), by_definition(words)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(adjacency, "_LOOKUPS_BY_MASK", lookups_by_mask)
        for word in words * 2:
            assert graph.neighbors(word) == tuple(sorted(oracle[word]))
    assert list(graph) == sorted(words)
    assert graph.edge_count == oracle.number_of_edges()
    assert nx.utils.graphs_equal(graph.to_networkx(), oracle)


@given(word_lists())
def test_whole_graph_queries(words):
    graph, oracle = WordGraph(words), by_definition(words)
    expected = dict(nx.all_pairs_shortest_path_length(oracle))
    for word in words:
        distances = graph.distances(word)
        assert distances == expected[word]
        assert list(distances.values()) == sorted(distances.values())
    assert graph.diameter() == max(max(row.values()) for row in expected.values())
    groups = list(map(frozenset, nx.connected_components(oracle)))
    assert set(graph.components()) == set(groups)
    assert list(map(len, graph.components())) == sorted(map(len, groups), reverse=True)


@given(word_lists(), st.integers(0, 100))
def test_ladders(words, seed):
    graph, oracle, rng = WordGraph(words), by_definition(words), random.Random(seed)
    for _ in range(15):
        start, goal = rng.choices(words, k=2)
        if nx.has_path(oracle, start, goal):
            expected = sorted(map(tuple, nx.all_shortest_paths(oracle, start, goal)))
            assert list(graph.shortest_ladders(start, goal)) == expected
            assert graph.count_shortest_ladders(start, goal) == len(expected)
            assert graph.shortest_ladder(start, goal) == expected[0]
            assert graph.distance(start, goal) == len(expected[0]) - 1
        else:
            for query in LADDER_QUERIES:
                with pytest.raises(NoLadder):
                    getattr(graph, query)(start, goal)


@pytest.mark.parametrize(("name", "length"), [("da", 4), ("en", 5)])
def test_the_ladder_has_the_fewest_uncommon_words_and_then_sorts_first(name, length):
    graph = WordGraph.load(name, length)
    oracle, connected, rng = graph.to_networkx(), sorted(graph.components()[0]), random.Random(1)
    decided_by_rarity = 0
    for _ in range(60):
        start, goal = rng.sample(connected, 2)
        ladders = list(map(tuple, nx.all_shortest_paths(oracle, start, goal)))
        best = min(ladders, key=lambda ladder: (len(set(ladder) - graph.common), ladder))
        assert graph.shortest_ladder(start, goal) == best
        decided_by_rarity += best != min(ladders)
    assert decided_by_rarity


def test_ladders_are_counted_and_begun_without_listing_them():
    cube = WordGraph(map("".join, product("ab", repeat=13)))
    assert cube.count_shortest_ladders("a" * 13, "b" * 13) == factorial(13)
    assert [len(ladder) for ladder in islice(cube.shortest_ladders("a" * 13, "b" * 13), 2)] == [14, 14]


def test_a_ladder_longer_than_the_recursion_limit_in_an_alphabet_of_a_thousand_letters():
    ladder = tuple(chr(0x4E00 + (n + 1) // 2) + chr(0x4E00 + n // 2) for n in range(2001))
    graph, ends = WordGraph(ladder), (ladder[0], ladder[-1])
    assert graph.shortest_ladder(*ends) == ladder
    assert list(graph.shortest_ladders(*ends)) == [ladder]
    assert (graph.distance(*ends), graph.diameter(), graph.count_shortest_ladders(*ends)) == (2000, 2000, 1)


def test_threads_share_a_new_graph():
    known = WordGraph.load("da", 4)
    fresh, words = WordGraph(known), random.Random(2).sample(list(known), 16)
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(fresh.distances, words)) == list(map(known.distances, words))


@pytest.mark.parametrize("query", LADDER_QUERIES)
@pytest.mark.parametrize(
    ("start", "goal", "error", "message"),
    [
        ("sand", "xxxx", UnknownWord, "XXXX is not in"),
        ("", "sand", UnknownWord, "is not in"),
        ("sand", "kat", NoLadder, "not the same length"),
        ("sand", "også", NoLadder, "OGSÅ has no neighbour"),
        ("sand", "fest", NoLadder, r"no ladder from SAND to FEST\.$"),
        (["sand"], "vand", WeaverError, "must be text"),
    ],
)
def test_bad_pairs_raise_at_once(query, start, goal, error, message):
    graph = WordGraph(["sand", "vand", "fest", "fedt", "også", "kat"])
    with pytest.raises(error, match=message):
        getattr(graph, query)(start, goal)


def test_words_are_taken_in_any_spelling():
    with pytest.warns(UserWarning, match="2 entries.*“MP3”, “e-mail”"):
        graph = WordGraph([" SÅR ", "sa\u030ar", "Sær\n", "s\u200bør", "", "MP3", " e-mail"])
    assert (list(graph), graph.skipped) == (["sår", "sær", "sør"], ("MP3", "e-mail"))
    assert graph.common == frozenset(graph)
    assert graph.neighbors("SA\u030aR ") == ("sær", "sør")
    assert graph.shortest_ladder("SÅR", "Sør") == ("sår", "sør")
    assert [word in graph for word in ("SÆR", "sar", "", 3, [])] == [True, False, False, False, False]
    assert repr(graph) == f"<WordGraph {graph.name}: 3 words of 3 letters, 2 skipped>"


@pytest.mark.filterwarnings("ignore:Skipped")
def test_the_name_comes_from_the_words_alone():
    graph = WordGraph(["sand", "født"])
    assert graph.name == "3869d4fa"  # links and saves hold it, so it may never change
    assert graph == WordGraph(["FØDT", "sand", "sand", "4"])
    assert len({graph, WordGraph(graph), WordGraph(["sand"])}) == 2


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: WordGraph("sand vand"), "not one text"),
        (lambda: WordGraph(Path("words.txt")), "from_file"),
        (lambda: WordGraph(None), "not NoneType"),
        (lambda: WordGraph([]), "no words"),
        (lambda: WordGraph([""]), "no words"),
        (lambda: WordGraph(["sand", 4]), "must be text"),
        (lambda: WordGraph(["a" * 1000]), "1,000 letters"),
        (lambda: WordGraph.load("sv"), "no bundled word list"),
        (lambda: WordGraph.load(["da"]), "Use 'da', 'en' or"),
        (lambda: WordGraph.load("da", [4]), "3 til 6"),
        (lambda: WordGraph.load("da", 4.0), "3 til 6"),
        (lambda: WordGraph.load("da", 7), "3 til 6"),
        (lambda: WordGraph.load().neighbors({}), "skal være en tekststreng"),
        (lambda: WordGraph.load().distances("xxxx"), "står ikke i ordlisten"),
        (lambda: graph_for(["sand"], 4), "words= takes"),
    ],
)
def test_mistakes_are_weaver_errors(call, message):
    with pytest.raises(WeaverError, match=message):
        call()


def test_missing_networkx(monkeypatch):
    monkeypatch.setitem(sys.modules, "networkx", None)
    with pytest.raises(WeaverError, match="pip install networkx"):
        WordGraph(["sand"]).to_networkx()


def test_a_shared_graph_cannot_be_changed():
    graph = WordGraph.load("da", 4)
    assert graph is graph_for("da", 4)
    for attribute in ("name", "common", "skipped", "edge_count"):
        with pytest.raises(AttributeError):
            setattr(graph, attribute, None)
    graph.distances("synd").clear()
    graph.components().clear()
    assert graph.distances("synd")["sand"] == 1
    assert graph.components()


def test_a_used_graph_can_be_copied_and_pickled():
    graph = WordGraph(["sand", "vand", "vant"])
    assert graph.neighbors("sand") == ("vand",)
    for twin in (copy.deepcopy(graph), pickle.loads(pickle.dumps(graph))):
        assert (twin, twin.distance("sand", "vant")) == (graph, 2)


def test_including_puts_words_back_under_the_same_name():
    graph = WordGraph(["sand", "vant"])
    wider = including(graph, ["vand", "sand"])
    assert (wider.name, wider.common, wider.distance("sand", "vant")) == (graph.name, graph.common, 2)
    assert "vand" not in graph
    assert including(graph, ["sand"]) is graph


def test_solving_imports_nothing_heavy():
    script = (
        "import sys, weaver_widget; weaver_widget.WordGraph.load().distance('synd', 'vagt');"
        "print(*{'anywidget', 'ipywidgets', 'IPython', 'networkx', 'sqlite3'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == []


@pytest.mark.parametrize("make", [dict, nx.Graph])
def test_a_list_made_from_a_graph_warns_that_its_edges_are_lost(make):
    with pytest.warns(UserWarning, match="To keep your own edges"):
        assert WordGraph(make({"sand": ["guld"], "guld": []})).edge_count == 0


@pytest.mark.filterwarnings("error")
def test_counted_words_have_no_edges_to_lose():
    assert list(WordGraph({"sand": 3, "vand": 1})) == ["sand", "vand"]
