"""A won game inside a link, and a class's games on one map."""

import re
from base64 import b32encode
from random import Random
from xml.etree import ElementTree

import pytest

from weaver_widget import Game, Puzzle, WeaverError, WordGraph
from weaver_widget.rules.challenges import write_suffix
from weaver_widget.rules.game import played_through
from weaver_widget.rules.links import find_pair
from weaver_widget.search import draw_ladders

SENT = "~ga5dgzbsyo4dg4rumu5dcn3dgm"  # as links that are already out there hold it
LADDER = ("fest", "fedt", "født", "ført", "føre")
SMALL = WordGraph(["cold", "cord", "card", "word", "ward", "warm", "worm", "bold"])


def link_to(*ladder):
    return f"en-cold-warm{write_suffix(ladder, 0)}"


@pytest.mark.parametrize(
    "text",
    [
        f"da-fest-føre{SENT}",
        f" DA-FEST-FØRE{SENT.upper()}\n",
        f"Slå den (https://school.example/~ann/?puzzle=da-fest-f%C3%B8re{SENT}).",
        f"?puzzle=da-fest-f%C3%B8re%7E{SENT[1:]}&from=chat#top",
    ],
)
def test_the_senders_game_is_found_in_what_people_paste(text):
    game = Game.from_link(text)
    assert (game.ladder, game.hints, game.solved) == (LADDER, 0, True)
    assert Puzzle.from_link(text) == Puzzle("fest", "føre")


@pytest.mark.parametrize("seed", range(12))
def test_any_won_game_survives_its_link(seed):
    random = Random(seed)
    game = Game(Puzzle.random(random.choice([3, 4, 5]), random.choice(["da", "en"]), seed))
    while not game.solved:
        wander = game.moves < 12 and random.random() < 0.5
        game = game if wander else game.hint()
        game = game.play(game.hinted or random.choice(list(game.puzzle.graph.neighbors(game.ladder[-1]))))
    suffix = write_suffix(game.ladder, game.hints)
    received = Game.from_link(game.puzzle.code + suffix)
    assert (received.ladder, received.hints) == (game.ladder, game.hints)
    assert re.fullmatch("~[a-z2-7]+", suffix)


def test_a_game_on_an_own_list_needs_that_list():
    words = WordGraph(["αααααααααααα", "αααααααααααβ", "βααααααααααβ"])
    puzzle = Puzzle("αααααααααααα", "βααααααααααβ", words)
    code = puzzle.code + write_suffix(puzzle.solution, 2)
    assert Game.from_link(code, words).ladder == puzzle.solution
    with pytest.raises(WeaverError):
        Game.from_link(code)


def test_a_cut_or_mistyped_ladder_is_never_taken_for_another():
    cut = [SENT[:end] for end in range(1, len(SENT))]
    mistyped = [SENT[:at] + "x" + SENT[at + 1 :] for at in range(1, len(SENT))]
    for suffix in cut + mistyped:
        with pytest.raises(WeaverError, match=r"damaged|beskadiget"):
            Game.from_link(f"da-fest-føre{suffix}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("en-cold-warm", "no ladder"),
        (f"en-cold-warm{SENT}", "damaged"),
        ("en-cold-warm~" + b32encode(b"0:9x:0000").decode().rstrip("="), "damaged"),
        (link_to("cold", "wold", "wald", "walm", "warm"), "not in the word list"),
        (link_to("cold", "cord"), "does not reach WARM"),
        (link_to("cold", "cord", "card", "ward", "warm", "worm", "warm"), "already won"),
    ],
)
def test_a_ladder_is_checked_by_the_rules(text, message):
    with pytest.raises(WeaverError, match=message):
        Game.from_link(text)


def test_two_words_are_a_pair_however_they_are_joined():
    for text in ["sans guld", "SANS-GULD", "sans til guld", "sans to guld", "sans → guld", "»sans«, »guld«"]:
        assert find_pair(text) == ("sans", "guld")
    assert [find_pair(text) for text in ["da-sans", "da-sans-guld", "?puzzle=sans", "weaver.dk"]] == [
        None
    ] * 4


def test_a_classs_lines_are_thicker_where_more_went():
    ladders = ["cold cord card ward warm", "cold cord word ward warm", "cold bold cold cord word worm warm"]
    games = [played_through(Puzzle("cold", "warm", SMALL), tuple(words.split())) for words in ladders]
    picture = draw_ladders(games)
    parts = list(ElementTree.fromstring(picture.svg))
    widths = [float(part.get("style").split(":")[1]) for part in parts if part.get("style")]
    # COLD-CORD by all three, CORD-WORD and WARD-WARM by two, and six lines by one, there and back or not.
    assert [widths.count(width) for width in sorted(set(widths), reverse=True)] == [1, 2, 6]
    counts = sorted(int(part.text) for part in parts if part.get("class") == "number")
    assert counts == [1, 1, 1, 2, 2, 3, 3, 3]
    assert "2 of the games found a shortest ladder" in picture.caption
    assert draw_ladders(games[:1]) == draw_ladders(games[0])


@pytest.mark.parametrize(
    ("games", "message"),
    [
        ([], "list of games"),
        ([Game(Puzzle("cold", "warm", SMALL)), "en-cold-warm"], "Number 2 .* Game.from_link"),
        (
            [Game(Puzzle("cold", "warm", SMALL)), Game(Puzzle("cold", "warm", "en"))],
            "number 2 is en-cold-warm",
        ),
    ],
)
def test_only_games_of_one_puzzle_are_drawn_together(games, message):
    with pytest.raises(WeaverError, match=message):
        draw_ladders(games, language="en")
