"""The board as an ordinary ipywidget, and in any set of languages."""

import io
import re
import shutil
import subprocess
import sys
from pathlib import Path

import ipywidgets
import pytest
import traitlets
from ipywidgets.embed import embed_minimal_html

import weaver_widget
from weaver_widget import History, Puzzle, Tutorial, Weaver, WeaverError, WordGraph
from weaver_widget.resources import bundled

from ..helpers import DAY, begin, on, send, solve


@pytest.mark.parametrize(
    "make",
    [
        Weaver,
        Weaver.daily,
        Weaver.unlimited,
        Tutorial,
        lambda **options: Weaver.unlimited(seed=1, **options),
        lambda **options: Weaver(Puzzle("cold", "warm", "en"), **options),
        lambda **options: Weaver.from_link("da-synd-vagt", **options),
        lambda **options: Tutorial.from_ladder(["kold", "bold"], **options),
    ],
)
def test_every_maker_passes_widget_keywords_on_and_refuses_others(make):
    assert make(layout={"width": "30em"}).layout.width == "30em"
    for name in ("langauge", "moves"):
        with pytest.raises(TypeError, match=name):
            make(**{name: 1})


def test_a_puzzle_brings_its_list_and_is_practice():
    history, puzzle = History(":memory:"), Puzzle("cat", "cog", WordGraph(["cat", "cot", "cog"]))
    board = solve(Weaver(puzzle, history=history))
    assert (board.start, board.target, board.language) == ("cat", "cog", "en")
    assert history.statistics("unlimited", words=puzzle.graph).played == 0
    with pytest.raises(WeaverError, match="another word list"):
        Weaver(puzzle, words="en")
    with pytest.raises(traitlets.TraitError):
        board.start = "cot"


def test_open_shows_a_puzzle_as_practice_and_keeps_the_game_behind_it():
    history = History(":memory:")
    board = begin(Weaver(history=history, clock=on(DAY)))
    before, seen = board.game, []
    board.observe(lambda change: seen.append((board.start, change.new, board.moves)), "target")
    board.open(Puzzle("cold", "warm", "en"))
    send(board, "hello", puzzle="da-synd-vagt")
    assert seen == [("cold", "warm", 0)]
    solve(board)
    assert history.statistics("unlimited", words="en").played == 0
    send(board, "back")
    assert board.game == before
    with pytest.raises(WeaverError, match="skal have et Puzzle"):
        board.open("synd")


def test_the_language_is_a_trait_that_goes_both_ways():
    board, choice = Weaver("synd", "vagt"), ipywidgets.Dropdown(options=["da", "en"])
    ipywidgets.link((board, "language"), (choice, "value"))
    choice.value = "en"
    assert board._snapshot["labels"]["undo"] == "Undo"
    send(board, "language", language="da")
    assert choice.value == "da"
    with pytest.raises(WeaverError, match="not 'xx'"):
        board.language = "xx"
    assert board.language == board._snapshot["language"] == "da"


def test_an_embedded_page_holds_the_renderer():
    page = io.StringIO()
    embed_minimal_html(page, views=[Weaver("synd", "vagt")])
    assert all(part in page.getvalue() for part in ('"_esm"', '"_css"', "wv-frame"))


TOUR = """
from weaver_widget import Weaver, WordGraph
from weaver_widget.board.controller.navigation import PANELS

for words in ("da", WordGraph(["cat", "cot", "cog"])):
    board = Weaver(words=words, language="en")
    while not board.solved:
        board.play(board.hint())
    for _ in range(3):
        board._session.answer({"type": "language", "language": board._snapshot["bar"]["nextLanguage"]})
        print(board.language, board._snapshot["bar"]["switchLanguage"])
        for panel in PANELS:
            board._session.answer({"type": "panel", "panel": panel})
            assert board._snapshot["panel"]["name"] == panel
"""


def test_a_third_catalogue_is_a_third_language(tmp_path):
    package = shutil.copytree(Path(weaver_widget.__file__).parent, tmp_path / "weaver_widget")
    shutil.copytree(bundled("wordlists") / "da", package / "wordlists" / "da", dirs_exist_ok=True)
    shutil.copytree(bundled("wordlists") / "en", package / "wordlists" / "en", dirs_exist_ok=True)
    texts = shutil.copytree(package / "texts" / "en", package / "texts" / "sv") / "board.toml"
    texts.write_text(texts.read_text("utf-8").replace("Switch to English", "Byt till svenska"), "utf-8")
    tour = subprocess.run(
        [sys.executable, "-c", TOUR], cwd=tmp_path, capture_output=True, text=True, timeout=60
    )
    assert (
        tour.stdout.splitlines() == ["sv Skift til dansk", "da Switch to English", "en Byt till svenska"] * 2
    ), tour.stderr


def test_an_explorer_or_a_quiz_in_the_same_notebook_does_not_restyle_the_board():
    static = Path(weaver_widget.__file__).with_name("static")
    board, explorer, quiz = (
        set(re.findall(r"\.(wv-[\w-]+)", (static / f"{name}.css").read_text(encoding="utf-8")))
        for name in ("board", "explorer", "quiz")
    )
    assert board
    assert board & (explorer | quiz) == set()
