"""A board on ten years of games beside one on an empty history: in a file, in a page, and on the site."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
import tracemalloc
from datetime import date
from pathlib import Path
from statistics import median

from weaver_widget import History, Puzzle
from weaver_widget.board.controller.startup import plain_state
from weaver_widget.board.controller.state import make_options
from weaver_widget.board.session import Session
from weaver_widget.history.history import log_of
from weaver_widget.history.log import Log
from weaver_widget.history.stores import PageStore

from ..history.years import add_to_file, keen_player, stored
from .measure import duration, table, timed, times

DAYS, RUNS, MOVES = 3650, 7, 20
TODAY = date.today()
ANSWERS = ("Winning", "Statistics", "Statistics of unlimited games", "Archive")
OPENING, IMPORTED, MOVE = "Opening and a move", "The same, after the imports", "An ordinary move"


class Board:
    """A session whose messages and snapshots are JSON text, as they are between a page and Python."""

    def __init__(self, log, greeting):
        options = make_options(None, None, History(":memory:"), None, None)._replace(log=log)
        self.session = Session(plain_state(options), self.keep)
        self.session.change()
        self.session.answer(json.loads(greeting))

    def keep(self, snapshot):
        self.snapshot = json.loads(json.dumps(snapshot))

    def send(self, kind, **fields):
        self.session.answer({"type": kind, "today": str(TODAY), **fields})
        if self.snapshot["unsaved"]:
            self.session.answer({"type": "saved", "ids": list(self.snapshot["unsaved"])})
        return self


def hello(**report):
    return json.dumps({"type": "hello", "today": str(TODAY), **report})


def one_visit(path):
    """Time the first of everything in this process. `path` is a history file, or a page's greeting."""
    in_page = path.endswith(".json")
    greeting = Path(path).read_text() if in_page else hello()
    start, first, *rest = json.loads(sys.stdin.read())

    def open_board():
        return Board(Log(PageStore()) if in_page else log_of(History(path)), greeting)

    seconds = {}
    seconds[IMPORTED], board = timed(lambda: open_board().send("play", word=first))
    seconds[OPENING] = time.process_time()
    moves = [timed(lambda w=word: board.send("play", word=w))[0] for word in [start, first] * (MOVES // 2)]
    seconds[MOVE] = median(moves)
    for word in rest[:-1]:
        board.send("play", word=word)
    calls = [
        lambda: board.send("play", word=rest[-1]),
        lambda: board.send("panel", panel="statistics"),
        lambda: board.send("shelf", mode="unlimited", length=4),
        lambda: board.send("panel", panel="archive"),
    ]
    seconds |= {name: timed(call)[0] for name, call in zip(ANSWERS, calls, strict=True)}
    assert board.snapshot["solved"]

    tracemalloc.start()
    further = Board(board.session.state.log, hello()) if in_page else open_board()
    further.send("panel", panel="statistics").send("shelf", mode="unlimited", length=4)
    played = further.snapshot["panel"]["figures"][0][2]
    print(json.dumps(seconds | {"bytes": tracemalloc.get_traced_memory()[0], "played": played}))


def visits(path, unlimited_games):
    results = []
    for _ in range(RUNS):
        copy = shutil.copy(path, path.with_stem("copy"))
        command = [sys.executable, "-m", __spec__.name, copy]
        solution = json.dumps(Puzzle.daily(TODAY).solution)
        results.append(json.loads(subprocess.check_output(command, input=solution, text=True)))
        assert results[-1]["played"] == unlimited_games
    return {name: median(result[name] for result in results) for name in results[0]}


def comparison(title, empty, years):
    rows = [
        [
            name,
            duration(empty[name]),
            duration(years[name]),
            f"{times(years[name] / empty[name])} empty",
            limit,
        ]
        for name, limit in [(OPENING, "2×"), (IMPORTED, "")]
        if name in years
    ]
    rows.append([MOVE, duration(empty[MOVE]), duration(years[MOVE]), "", ""])
    for name in ANSWERS:
        ratio = f"{times(years[name] / years[MOVE])} a move"
        rows.append([name, duration(empty[name]), duration(years[name]), ratio, "20×"])
    if "bytes" in years:
        sizes = [f"{each['bytes'] / 1e6:.2f} MB" for each in (empty, years)]
        rows.append(["A further board", *sizes, "", "1 MB"])
    return table(title, ["", "Empty", "Ten years", "Ratio", "Limit"], rows)


def ten_years():
    """Return the events up to yesterday, and yesterday's, which a daily player's index has yet to take in."""
    events = keen_player(DAYS, TODAY)
    latest = [event for event in events if event["day"] == events[-1]["day"]]
    return events[: -len(latest)], latest


def in_a_file(folder, older, latest):
    file = add_to_file(folder / "years.sqlite3", older)
    indexing, _ = timed(History(file).statistics)
    add_to_file(file, latest)
    empty = add_to_file(folder / "empty.sqlite3", [])
    yield comparison("In a file", visits(empty, 0), visits(file, 3 * DAYS))
    games, rows = timed(History(file).games)
    yield (
        f"The file has {len(rows):,} games in {file.stat().st_size / 1e6:.0f} MB. Indexing it, once, took "
        f"{duration(indexing)}, and `games()` {duration(games)}."
    )


def in_a_page(folder, older, latest):
    first = Board(Log(PageStore()), hello(stored=list(stored(older).values())))
    (index,) = first.snapshot["index"]["bindings"]
    greeting = hello(stored=list(stored(latest).values()), pages=index["pages"], contents=index["contents"])
    (folder / "years.json").write_text(greeting)
    (folder / "empty.json").write_text(hello(stored=[]))
    results = visits(folder / "empty.json", 0), visits(folder / "years.json", 3 * DAYS)
    yield comparison("In a page's storage: Python's side", *results)
    everything = len(hello(stored=list(stored(older + latest).values())))
    yield (
        f"{len(greeting) / 1e6:.1f} MB cross from the browser on opening, where the events alone are "
        f"{everything / 1e6:.0f} MB."
    )


def sections():
    from .history_site import on_the_site  # the timed processes need no browser

    older, latest = ten_years()
    with tempfile.TemporaryDirectory() as folder:
        yield from in_a_file(Path(folder), older, latest)
        yield from in_a_page(Path(folder), older, latest)
        results = on_the_site(Path(folder), older, latest, 3 * DAYS)
        named = (dict(zip((OPENING, MOVE, *ANSWERS), seconds, strict=True)) for seconds in results)
        yield comparison("On the site's front page, in Chromium", *named)


if __name__ == "__main__":
    one_visit(sys.argv[1])
