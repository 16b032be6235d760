"""Daily and random puzzles, and the links that carry them."""

from datetime import date, datetime, timedelta
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from weaver_widget import Puzzle, WeaverError, WordGraph
from weaver_widget.rules.links import make_link
from weaver_widget.words.spelling import read_bundled

SHELVES = list(product(["da", "en"], [4, 5]))


@pytest.mark.parametrize(("words", "length"), SHELVES)
def test_the_schedule_starts_on_new_year_and_wraps(words, length):
    lines, first = read_bundled(words, "daily", length), date(2026, 1, 1)
    for offset, line in [(0, 0), (358, 358), (len(lines), 0), (-1, -1)]:
        puzzle = Puzzle.daily(first + timedelta(offset), length, words)
        assert f"{puzzle.start} {puzzle.target} {puzzle.optimal}" == lines[line]


def test_a_daily_needs_a_date_a_standard_length_and_a_bundled_list():
    assert Puzzle.daily(datetime(2026, 5, 1, 23, 59)) == Puzzle.daily(date(2026, 5, 1))
    with pytest.raises(WeaverError, match="En dato skrives"):
        Puzzle.daily("tomorrow")
    with pytest.raises(WeaverError, match="4 eller 5 bogstaver"):
        Puzzle.daily(date(2026, 5, 1), length=6)
    with pytest.raises(WeaverError, match="no daily"):
        Puzzle.daily(date(2026, 5, 1), words=WordGraph(["cold", "cord"]))


@pytest.mark.parametrize(("words", "length"), [*SHELVES, ("da", 3), ("da", 6), ("en", 3), ("en", 6)])
def test_random_puzzles_are_worth_playing(words, length):
    puzzles = [Puzzle.random(length, words, seed) for seed in range(20)]
    ends = set(read_bundled(words, "ends", length))
    for puzzle in puzzles:
        assert 4 <= puzzle.optimal <= 7
        assert {puzzle.start, puzzle.target} <= ends
        assert set(puzzle.solution) <= puzzle.graph.common
    assert len(set(puzzles)) > 15
    assert Puzzle.random(length, words, seed=7) == puzzles[7]


def test_a_small_list_gives_its_longest_puzzle_or_says_it_has_none():
    small = WordGraph(["cat", "cot", "cog", "dog", "emu", "horse"])
    assert {Puzzle.random(words=small, seed=seed).optimal for seed in range(8)} == {3}
    with pytest.raises(WeaverError, match="no possible puzzle"):
        Puzzle.random(words=WordGraph(["cat", "dog"]))


@pytest.mark.parametrize(
    "text",
    [
        "da-fest-føre",
        " DA-FEST-FØRE\n",
        "da-fest-f%C3%B8re",
        "?puzzle=da-fest-f%C3%B8re",
        "https://school.example/en-us-site/?token=abc&puzzle=da-fest-f%c3%b8re#top",
        "Weaver · Unlimited\n4 moves\n🟩⬜⬜⬜\nhttp://localhost:8888/lab?puzzle=da-fest-føre",
        "Prøv den her (https://school.example/?puzzle=da-fest-f%C3%B8re).",
        "Prøv da-fest-føre!",
    ],
)
def test_a_code_is_found_in_what_people_paste(text):
    assert Puzzle.from_link(text) == Puzzle("fest", "føre")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no puzzle"),
        ("da-fest", "no puzzle"),
        ("da-fest-føre-fare", "no puzzle"),
        ("sv-fest-föra", "no puzzle"),
        ("?puzzle=da-fest-f%FFre", "no puzzle"),
        ("?puzzle=da-fest-føre<script>", "no puzzle"),
        ("da-fest-føst", "FØST står ikke i ordlisten"),
        ("da-fest-fest", "samme ord"),
        ("0123abcd-cat-dog", "own word list"),
        pytest.param("da-" + "a" * 5000 + "-b", "ikke lige lange", id="long word"),
        pytest.param("x" * 1_000_000, "too long", id="huge"),
        (None, "must be text"),
    ],
)
def test_a_bad_link_gets_a_short_clear_message(text, message):
    with pytest.raises(WeaverError, match=message) as error:
        Puzzle.from_link(text)
    assert len(str(error.value)) < 200


@given(st.text() | st.from_regex(r"\?puzzle=(da|en)-\w{0,6}-[%\w]{0,6}"))
def test_any_text_is_a_puzzle_or_a_one_line_error(text):
    try:
        outcome = Puzzle.from_link(text).code
    except WeaverError as error:
        outcome = str(error)
    assert len(outcome.splitlines()) == 1


def test_a_link_never_opens_on_another_list():
    mine, theirs = WordGraph(["cold", "cord", "card"]), WordGraph(["cold", "cord", "card", "ward"])
    puzzle = Puzzle("cold", "card", mine)
    assert Puzzle.from_link(puzzle.code, words=mine) == puzzle
    for code, words in [(puzzle.code, theirs), (puzzle.code, "en"), ("en-cold-card", mine)]:
        with pytest.raises(WeaverError, match="another word list"):
            Puzzle.from_link(code, words=words)


def test_a_link_carries_no_secret():
    link = make_link("https://me:pw@hub.example/play?token=s3cret&room=7&puzzle=old#x", "da-fest-føre")
    assert link == "https://hub.example/play?room=7&puzzle=da-fest-f%C3%B8re"
