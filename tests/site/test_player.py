"""The front page's Python, and that what is drawn before it is up agrees with it."""

import json
import re
from datetime import date
from itertools import count

import networkx
import pytest

from weaver_widget import Puzzle, WordGraph
from weaver_widget.board.controller import state
from weaver_widget.history.log import Log
from weaver_widget.history.stores import PageStore
from weaver_widget.site.openings import openings
from weaver_widget.site.player import Player
from weaver_widget.texts import LANGUAGES, say

TODAY = "2027-03-02"
SITE = "https://example.org/w/"


@pytest.fixture(autouse=True)
def history_in_the_page(monkeypatch):
    """As in a browser, where each visit has a Python of its own."""
    monkeypatch.setattr(state, "log_of", lambda _: Log(PageStore()))


class Visit:
    def __init__(self, language=None, **place):
        self._player, self._sequence = Player(place.get("words", "da"), SITE), count(1)
        choices = {words: {"language": language} for words in ("da", "en")}
        self.first = self.send(type="hello", place=place, choices=choices)

    def send(self, **message):
        message |= {"view": "v", "today": TODAY, "sequence": next(self._sequence)}
        return json.loads(self._player.answer(json.dumps(message)))

    def go(self, answer):
        return self.send(type="hello", place=answer["place"])


def ladder(answer):
    return [row[0] for row in answer["snapshot"]["rows"]]


def test_the_front_page_opens_a_link_and_answers_each_message():
    visit = Visit(puzzle="da-fest-føre")
    assert visit.first["snapshot"]["link"] == f"{SITE}?puzzle=da-fest-f%C3%B8re"
    refused = visit.send(type="play", word="fxst")["snapshot"]
    played = visit.send(type="play", word="fedt")
    assert refused["draft"]
    assert not played["snapshot"]["draft"]
    assert ladder(played) == ["fest", "fedt"]
    assert played["snapshot"]["labels"]["busy"] == say("da", "site.board.busy")
    assert played["snapshot"]["answered"] == {"v": 3}
    assert played["snapshot"]["revision"] == refused["revision"] + 1
    (event,) = map(json.loads, played["snapshot"]["unsaved"].values())
    assert (played["key"], played["played"]) == (event["game"], event["time"])


@pytest.mark.parametrize(
    ("place", "query"),
    [
        ({}, ""),
        ({"words": "en", "length": "5"}, "words=en&length=5"),
        ({"length": "many", "tutorial": "9", "panel": "none"}, ""),
        ({"puzzle": f"da-5-{TODAY}"}, "length=5"),
        ({"puzzle": "en-4-2026-06-10"}, "puzzle=en-4-2026-06-10"),
        ({"puzzle": "DA-Fest-Føre", "tutorial": "3"}, "puzzle=da-fest-f%C3%B8re&tutorial=3"),
        ({"puzzle": "da-fest-zzzz"}, ""),
    ],
)
def test_the_address_names_the_game_on_the_board(place, query):
    assert Visit(**place).first["query"] == query


def test_every_place_is_found_again_on_the_way_back():
    visit = Visit(puzzle="da-fest-føre")
    way = [
        visit.send(**message)
        for message in [
            {"type": "play", "word": "fedt"},
            {"type": "mode", "mode": "daily", "length": 5},
            {"type": "panel", "panel": "archive"},
            {"type": "day", "day": "2026-06-10", "length": 5},
            {"type": "tutorial", "number": 1},
            {"type": "coach", "command": "exercise"},
        ]
    ]
    for earlier in reversed(way[:-1]):
        again = visit.go(earlier)
        assert (again["place"], ladder(again)) == (earlier["place"], ladder(earlier))


def test_a_later_day_brings_its_daily_unless_an_unlimited_game_is_unfinished():
    visit = Visit(puzzle="da-fest-føre")
    *_, begun, won = (visit.send(type="play", word=word) for word in ["fedt", "født", "ført", "føre"])
    assert begun["laterDay"]["puzzle"] == won["sameDay"]["puzzle"] == "da-fest-føre"
    assert won["laterDay"] == {"words": "da", "length": "4"}
    assert Visit(puzzle="en-5-2026-06-10").first["laterDay"] == {"words": "en", "length": "5"}


@pytest.fixture(scope="module")
def files():
    return json.loads(json.dumps(openings(date.fromisoformat(TODAY))))


def filled(template, **values):
    return json.loads(re.sub(r"\{(\w+)\}", lambda blank: str(values[blank[1]]), json.dumps(template)))


def assert_foreseen(opening, answer):
    assert opening["key"] == answer["key"]
    unknown_until_then = {"link", "offer", "storage"}
    for name in opening["snapshot"].keys() - unknown_until_then:
        assert opening["snapshot"][name] == answer["snapshot"][name], name


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("words", ["da", "en"])
def test_every_opening_is_what_python_then_draws(files, language, words):
    games = files[f"openings-{language}.json"]["games"]
    for length, day in [(4, TODAY), (5, TODAY), (4, "2026-01-01"), (5, "2026-12-31")]:
        entry = files[f"days-{day[:4]}.json"][day]
        start, target = entry["pairs"][f"{words}-{length}"]
        values = {"day": day, "number": entry["number"], "date": entry["date"][language]}
        opening = filled(games[f"daily-{words}-{length}"], start=start, target=target, **values)
        assert_foreseen(opening, Visit(language, words=words, puzzle=f"{words}-{length}-{day}").first)
    for length in (3, 4, 5, 6):
        puzzle = Puzzle.random(length, words, seed=9)
        opening = filled(games[f"unlimited-{words}-{length}"], start=puzzle.start, target=puzzle.target)
        assert_foreseen(opening, Visit(language, words=words, puzzle=puzzle.code).first)
    for number in "1234":
        opening = filled(games[f"tutorial-{words}-{number}"])
        assert_foreseen(opening, Visit(language, words=words, tutorial=number).first)


def test_a_link_is_drawn_early_exactly_when_a_ladder_joins_its_words(files):
    joined = networkx.connected_components(WordGraph.load("da", 5).to_networkx())
    islands = {frozenset(island.split()) for island in files["islands-da-5.json"]}
    assert islands == {frozenset(group) for group in joined if len(group) > 1}
