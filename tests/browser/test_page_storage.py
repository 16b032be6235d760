"""The history in IndexedDB, under the real board, with a session of this process in the kernel's place."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import weaver_widget
from weaver_widget import History, Weaver
from weaver_widget.history import history as history_module
from weaver_widget.texts import say

from ..helpers import DAY, on
from ..history.test_releases import FIXTURES, VERSIONS, check_the_fixtures_games
from ..history.years import keen_player, stored, write_export
from .board import BoardPage
from .history import EVENTS, SUMMARIES, figure, in_store, load, open_statistics
from .static_site import hosting

STATIC = Path(weaver_widget.__file__).with_name("static")
GAMES = keen_player(14, DAY)
OLDER, NEWER = ([event for event in GAMES if (event["day"] < "2026-06-06") == old] for old in (True, False))

HOST = """async (first) => {
    let snapshot = JSON.parse(first), turn = Promise.resolve();
    const listeners = [];
    window.publish = (text) => { snapshot = JSON.parse(text); listeners.forEach((listener) => listener()) };
    const send = (message) => { turn = turn.then(() => python(JSON.stringify(message))).then(publish) };
    const model = { get: () => snapshot, on: (_, listener) => listeners.push(listener), off() {}, send };
    (await import("./board.js")).default.render({ model, el: document.body });
}"""


@pytest.fixture
def profile(browser, monkeypatch, tmp_path):
    monkeypatch.setenv("VOILA_KERNEL_ID", "visitor")
    for name in ("board.js", "board.css"):
        shutil.copy(STATIC / name, tmp_path)
    (tmp_path / "index.html").write_text('<!doctype html><link rel="stylesheet" href="board.css">')
    with hosting(tmp_path) as host, browser.new_context(base_url=host.origin) as profile:
        profile.new_page().goto("/")
        yield profile
    history_module._shared_page_log.cache_clear()


class Visit(BoardPage):
    """A new tab with a new kernel."""

    def __init__(self, profile, *puzzle):
        history_module._shared_page_log.cache_clear()
        self.history, self.widget, self.heard = History(), Weaver(*puzzle, clock=on(DAY)), []
        page = profile.new_page()
        page.expose_function("python", self._answer)
        page.goto("/")
        page.evaluate(HOST, json.dumps(self.widget._snapshot))
        super().__init__(page)

    def _answer(self, text):
        self.heard.append(message := json.loads(text))
        self.widget._handle_custom_msg(message, [])
        return json.dumps(self.widget._snapshot)

    def expect_played(self, dailies):
        open_statistics(self)
        expect(figure(self, "played")).to_have_text(str(dailies))
        self.action("close").click()
        return self

    def summarised_games(self):
        """Return the games that Python had to replay, and whose summaries it gave the browser."""
        return {game for message in self.heard for game in message.get("games", ())}

    def events_sent(self):
        return sum(len(message.get("stored", ())) for message in self.heard)


def keys_of(events):
    return {event["game"] for event in events}


def games_in(events, folder):
    history = History(":memory:")
    history.merge(write_export(folder / "events.json", events))
    return history.games()


@pytest.mark.parametrize("version", VERSIONS)
def test_a_releases_storage_opens_whole_and_loses_only_its_index(profile, version):
    other_tab = profile.pages[0]
    for saved in json.loads((FIXTURES / f"version-{version}-indexeddb.json").read_bytes()):
        in_store(other_tab, (saved["database"], saved["store"]), "put", saved["values"])
    check_the_fixtures_games(Visit(profile).expect_played(9).history)
    names = other_tab.evaluate("indexedDB.databases().then((all) => all.map(({ name }) => name).sort())")
    assert names == [EVENTS[0], SUMMARIES[0]]


def test_events_that_another_tab_or_version_adds_are_noticed(profile, tmp_path):
    other_tab = profile.pages[0]
    in_store(other_tab, EVENTS, "put", stored(OLDER))
    assert Visit(profile).expect_played(10).summarised_games() == keys_of(OLDER)
    running = Visit(profile).expect_played(10)
    assert not running.summarised_games()
    assert running.history.games() == games_in(OLDER, tmp_path)

    in_store(other_tab, EVENTS, "put", stored(NEWER))
    later = Visit(profile).expect_played(14)
    assert later.summarised_games() == keys_of(NEWER)
    word = later.widget.game.puzzle.solution[1]
    later.play(word)
    later.expect_steps(word)
    running.page.evaluate("document.activeElement.blur()")
    running.focus()
    running.expect_steps(word)
    assert running.history.games() == later.history.games()
    assert later.history.games()[:-1] == games_in(GAMES, tmp_path)
    assert running.events_sent() == len(GAMES) + 1  # each of them once
    assert len(set(in_store(other_tab, EVENTS, "getAll")) - set(stored(GAMES).values())) == 1


def test_damaged_or_outdated_summaries_are_written_afresh(profile, tmp_path):
    other_tab = profile.pages[0]
    in_store(other_tab, EVENTS, "put", stored(GAMES))
    Visit(profile).expect_played(14)
    won = next(row for row in in_store(other_tab, SUMMARIES, "getAll") if '"won"' in row)
    spoilt = {json.loads(won)[2]: won.replace('"won"', '"open"'), GAMES[-1]["game"]: 7}
    in_store(other_tab, SUMMARIES, "put", spoilt)
    assert Visit(profile).expect_played(14).history.games() == games_in(GAMES, tmp_path)
    assert not Visit(profile).expect_played(14).summarised_games()
    in_store(other_tab, EVENTS, "delete", stored(NEWER))
    assert Visit(profile).expect_played(10).history.games() == games_in(OLDER, tmp_path)


def test_a_damaged_event_is_reported_until_a_backup_mends_it(profile, tmp_path):
    other_tab, (name, text) = profile.pages[0], next(iter(stored(GAMES[2:]).items()))
    in_store(other_tab, EVENTS, "put", stored(GAMES))
    Visit(profile).expect_played(14)
    in_store(other_tab, EVENTS, "put", {name: text.replace('"day"', '"dax"')})
    visit, warning = Visit(profile), say("da", "history.damaged_games")
    expect(open_statistics(visit)).to_contain_text(warning)
    load(visit, write_export(tmp_path / "backup.json", GAMES))
    expect(visit.panel("statistics")).not_to_contain_text(warning)
    assert Visit(profile).expect_played(14).history.games() == games_in(GAMES, tmp_path)


def test_a_practice_board_leaves_the_storage_alone_until_python_asks(profile, tmp_path):
    practice = Visit(profile, "synd", "vagt")
    practice.play("sand")
    practice.expect_steps("sand")
    assert practice.page.evaluate("indexedDB.databases()") == []

    def publish():
        practice.page.evaluate("text => publish(text)", json.dumps(practice.widget._snapshot))

    with pytest.warns(UserWarning, match="Show a board"):
        practice.history.games()
    publish()
    practice.page.wait_for_function("indexedDB.databases().then((all) => all.length)")
    practice.play("vand")
    practice.expect_steps("sand", "vand")
    practice.page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true) }")
    assert practice.history.merge(write_export(tmp_path / "backup.json", GAMES)) == len(GAMES)
    publish()
    practice.play("vant")
    practice.expect_steps("sand", "vand", "vant")
    assert practice.page.evaluate("window.asked")
    assert not Visit(profile).expect_played(14).summarised_games()
