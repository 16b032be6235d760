"""A history in a page: its storage as version 1.0 uses it, and the statistics panel's files."""

import json

from playwright.sync_api import expect

from weaver_widget import History
from weaver_widget.texts import say

from ..helpers import DAY
from ..history.years import add_to_file, keen_player
from .board import BoardPage

IN_STORE = """([name, store, action, texts]) => new Promise((resolve, reject) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(store);
    opening.onerror = reject;
    opening.onsuccess = () => {
        const transaction = opening.result.transaction(store, "readwrite");
        const values = transaction.objectStore(store);
        const each = Object.entries(JSON.parse(texts)).map(([key, value]) =>
            action === "put" ? values.put(value, key) : values[action](key));
        const all = action === "getAll" && values.getAll();
        transaction.oncomplete = () => {
            opening.result.close();
            resolve(action === "get" ? each.map(({ result }) => result) : all.result);
        };
        transaction.onabort = reject;
    };
})"""
EVENTS, SUMMARIES = ("weaver-history-1", "events"), ("weaver-summaries-1", "games")


def in_store(page, store, action, values=None):
    """Carry out "put", "get" or "delete" for some values by key, or "getAll"."""
    return page.evaluate(IN_STORE, [*store, action, json.dumps(values or {})])


def open_statistics(board):
    board.action("statistics").click()
    expect(board.action("load-history")).to_be_visible()
    return board.panel("statistics")


def figure(board, name):
    return board.panel("statistics").locator(f'[data-figure="{name}"] dd')


def load(board, file):
    with board.page.expect_file_chooser() as chooser:
        board.action("load-history").click()
    chooser.value.set_files(file)


def save(board, folder):
    with board.page.expect_download() as download:
        board.action("save-history").click()
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def check_that_the_history_moves(page, folder, place):
    """On a page with a Danish daily and no history, load a history file and save an export."""
    file = add_to_file(folder / "old.sqlite3", keen_player(12, DAY))
    board = BoardPage(page)
    expect(open_statistics(board)).to_contain_text(place)
    load(board, file)
    expect(board.status).to_contain_text(say("da", "history.loading.added", n=60))
    expect(figure(board, "played")).to_have_text("12")
    moved = History(":memory:")
    moved.merge(save(board, folder))
    assert moved.games() == History(file).games()
    return board


def check_that_the_browser_keeps_what_is_loaded(page, folder):
    check_that_the_history_moves(page, folder, say("da", "history.place.browser"))
    page.reload()
    open_statistics(board := BoardPage(page))
    expect(figure(board, "played")).to_have_text("12")
