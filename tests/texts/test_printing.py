"""What Weaver prints fits Windows-1252, in which Windows writes to a pipe or a file."""

import pytest

from weaver_widget import Tutorial, Weaver
from weaver_widget.search import Graph, astar, bfs, check_search, compare, dijkstra, quiz, trace

GRAPH = Graph({"S": {"A": 1, "G": 5}, "A": {"G": 1}})


def printed_things(language):
    board = Weaver("fest", "føre", language=language)
    board.play("fast")
    yield from (board, board.game, Tutorial(1, language=language))

    question = {"start": "S", "goal": "G", "graph": GRAPH, "language": language}
    run = trace(astar, **question)
    yield from (run, run.steps, compare([bfs, astar], **question))

    game = quiz(dijkstra, **question)
    for node in "SAG":
        game.choose(node)
        yield game

    passed, failed = (check_search(search, graph=GRAPH, language=language) for search in (dijkstra, bfs))
    assert (passed.status, failed.status) == ("passed", "failed")
    yield from (passed, failed, failed.message)


@pytest.mark.parametrize("language", ["da", "en"])
def test_printed_text_fits_windows_code_page(language):
    for text in map(str, printed_things(language)):
        assert text.encode("cp1252", "replace").decode("cp1252") == text
