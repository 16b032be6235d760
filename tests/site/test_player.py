"""The front page's Python, and that what is drawn before it is up agrees with it."""

import json
import re
from datetime import date
from itertools import count
from urllib.parse import parse_qsl

import networkx
import pytest

from weaver_widget import Puzzle, WordGraph
from weaver_widget.board.controller import state
from weaver_widget.history.log import Log
from weaver_widget.history.stores import PageStore
from weaver_widget.rules.challenges import write_suffix
from weaver_widget.site.openings import openings
from weaver_widget.site.player import Player
from weaver_widget.texts import LANGUAGES, say

TODAY, TOMORROW = "2027-03-02", "2027-03-03"
SITE = "https://example.org/w/"


@pytest.fixture(autouse=True)
def history_in_the_page(monkeypatch):
    """As in a browser, where each visit has a Python of its own."""
    monkeypatch.setattr(state, "log_of", lambda _: Log(PageStore()))


class Visit:
    def __init__(self, language=None, *, today=TODAY, stored=(), **route):
        self._player, self._sequence = Player(route.get("words", "da"), SITE), count(1)
        self.today, self.stored = today, {json.loads(text)["id"]: text for text in stored}
        choices = {words: {"language": language} for words in ("da", "en")}
        self.first = self.send(type="hello", route=route or {"words": "da"}, choices=choices, stored=stored)

    def send(self, **message):
        message |= {"view": "v", "today": self.today, "sequence": next(self._sequence)}
        self.latest = json.loads(self._player.answer(json.dumps(message)))
        self.stored |= self.latest["snapshot"]["unsaved"]
        return self.latest

    def play(self, *words):
        return [self.send(type="play", word=word) for word in words][-1]

    def go(self, answer):
        return self.send(type="hello", route=answer["snapshot"]["route"])

    def reload(self, today=None):
        route = self.latest["snapshot"]["route"]
        return Visit(today=today or self.today, stored=list(self.stored.values()), **route)


def on_screen(answer):
    names = ["gameId", "title", "rows", "hints", "hinted", "canUndo", "challenge", "route"]
    snapshot = answer["snapshot"]
    coach = snapshot["coach"] and snapshot["coach"]["paragraphs"]
    return {name: snapshot[name] for name in names}, coach, answer["query"]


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
    assert played["snapshot"]["labels"]["busy"] == say("da", "hosts.waiting.busy")
    assert played["snapshot"]["answered"] == {"v": 3}
    assert played["snapshot"]["revision"] == refused["revision"] + 1
    (event,) = map(json.loads, played["snapshot"]["unsaved"].values())
    assert (played["key"], played["lastEventTime"]) == (event["game"], event["time"])


@pytest.mark.parametrize(
    ("route", "query"),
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
def test_the_address_names_the_game_on_the_board(route, query):
    assert Visit(**route).first["query"] == query


def play(*words):
    return [{"type": "play", "word": word} for word in words]


WIN = play("fedt", "født", "ført", "føre")
LOSE_A_MOVE = play("fedt", "fest", "fedt", "født", "ført", "føre")
WAYS = {
    "an own pair": [{"type": "open", "text": "sans guld"}, *play("sand", "sund"), {"type": "hint"}],
    "a removal": [
        {"type": "open", "text": "sans guld"},
        *play("sand"),
        {"type": "remove", "index": 1, "word": "sand"},
    ],
    "a replay": [*WIN, {"type": "retry", "move": 3}, *play("ført")],
    "a walkthrough": [
        {"type": "tutorial", "number": 1},
        *play("sand", "vxnd"),
        {"type": "coach", "command": "next"},
    ],
    "an exercise": [
        {"type": "tutorial", "number": 2},
        *WIN,
        {"type": "coach", "command": "exercise"},
        {"type": "hint"},
    ],
    "a past game": [
        *WIN,
        {"type": "history", "do": "reopen", "game": "unlimited/da/4/fest-føre"},
        {"type": "retry", "move": 2},
    ],
    "a mistake": [*LOSE_A_MOVE, {"type": "history", "do": "practise"}, {"type": "hint"}],
    "the archive": [
        {"type": "mode", "mode": "daily", "length": 5},
        {"type": "day", "day": "2026-06-10", "length": 5},
    ],
    "a friend's game": [{"type": "open", "text": "da-fest-føre~ga5dgzbsyo4dg4rumu5dcn3dgm"}],
}


@pytest.mark.parametrize("way", WAYS)
def test_every_board_is_found_again_by_a_reload_and_by_back_and_forward(way):
    visit = Visit(puzzle="da-fest-føre")
    entries = {}  # a browser keeps the latest route of each board
    for message in WAYS[way]:
        answer = visit.send(**message)
        entries[answer["snapshot"]["gameId"]] = answer
    assert answer["query"] != visit.first["query"]
    assert on_screen(visit.reload().first) == on_screen(answer)
    for entry in [*reversed(entries.values()), *entries.values()]:
        assert on_screen(visit.go(entry)) == on_screen(entry)


def test_an_address_alone_opens_the_puzzle_and_gives_no_move_away():
    visit = Visit()
    for message in WAYS["an own pair"]:
        query = visit.send(**message)["query"]
    assert query == "practice=da-sans-guld"
    assert ladder(Visit(**dict(parse_qsl(query))).first) == ["sans"]
    stranger = Visit(review="da-fest-føre").first
    assert (ladder(stranger), stranger["query"]) == (["fest"], "puzzle=da-fest-f%C3%B8re")


def test_an_older_entry_does_not_take_moves_from_a_game_that_is_still_open():
    visit = Visit(practice="da-sans-guld")
    with_panel = visit.send(type="panel", panel="help")
    visit.go(visit.first)
    visit.play("sand")
    assert ladder(visit.go(with_panel)) == ["sans", "sand"]


@pytest.mark.parametrize("name", ["puzzle", "practice", "review"])
def test_a_cut_link_is_called_broken(name):
    snapshot = Visit(**{name: "da-fest-f"}).first["snapshot"]
    assert snapshot["message"]["text"].startswith("Linket er i stykker: FEST og F er ikke lige lange.")


@pytest.mark.parametrize("route", [{}, {"puzzle": f"da-4-{TODAY}"}], ids=["plain", "by its link"])
@pytest.mark.parametrize("awake", [True, False], ids=["open overnight", "asleep"])
@pytest.mark.parametrize("moves", [1, None], ids=["begun", "won"])
def test_after_midnight_a_reload_keeps_a_begun_daily_and_not_a_finished_one(route, awake, moves):
    visit, solution = Visit(**route), Puzzle.daily(date.fromisoformat(TODAY)).solution
    visit.play(*solution[1:][:moves])
    if awake:
        visit.today = TOMORROW
        assert visit.send(type="hello")["nextVisit"] is None
    expected = solution[:2] if moves else [Puzzle.daily(date.fromisoformat(TOMORROW)).start]
    assert ladder(visit.reload(TOMORROW).first) == list(expected)


@pytest.mark.parametrize("link_first", [True, False], ids=["from the link", "link pasted afterwards"])
def test_a_daily_won_against_a_friend_is_kept_that_day_and_then_gives_way(link_first):
    solution = Puzzle.daily(date.fromisoformat(TODAY)).solution
    code = f"da-4-{TODAY}{write_suffix(solution, 0)}"
    visit = Visit(puzzle=code) if link_first else Visit()
    visit.play(*solution[1:])
    if not link_first:
        visit.send(type="open", text=code)
    assert visit.reload().first["snapshot"]["result"]["comparison"]
    tomorrows = [Puzzle.daily(date.fromisoformat(TOMORROW)).start]
    assert ladder(visit.reload(TOMORROW).first) == tomorrows
    assert ladder(visit.reload().reload(TOMORROW).first) == tomorrows


def test_only_playing_or_choosing_changes_where_the_next_visit_begins():
    visit = Visit(puzzle="en-5-2026-06-10")
    looks = [
        {"type": "tutorial", "number": 1},
        {"type": "back"},
        {"type": "open", "text": "da-fest-føre"},
        *play("xxxx"),
    ]
    assert not any(answer["nextVisit"] for answer in [visit.first, *(visit.send(**look) for look in looks)])
    begun, *_, won = (visit.send(**move)["nextVisit"] for move in WIN)
    assert begun["laterDay"]["puzzle"] == won["sameDay"]["puzzle"] == "da-fest-føre"
    assert won["laterDay"] == {"words": "da", "length": "4"}
    chosen = visit.send(type="mode", mode="daily", length=5)["nextVisit"]
    assert chosen["laterDay"] == {"words": "da", "length": "5"}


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
    groups = {frozenset(group.split()) for group in files["components-da-5.json"]}
    assert groups == {frozenset(group) for group in joined if len(group) > 1}
