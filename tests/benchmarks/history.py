"""A board on years of games beside one on an empty history: in a file, and on the site."""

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
from weaver_widget.board.controller.startup import default_state
from weaver_widget.board.controller.state import make_options
from weaver_widget.board.session import Session

from ..history.years import add_to_file, count_unlimited, keen_player
from .measure import duration, table, timed, times

RUNS, MOVES = 7, 20
TODAY = date.today()
ANSWERS = ("Winning", "Statistics", "Statistics of unlimited games", "Archive")
OPENING, IMPORTED, MOVE = "Opening and a move", "The same, after the imports", "An ordinary move"


class Board:
    """A session whose snapshots become JSON text, as they do between Python and a page."""

    def __init__(self, file):
        self.session = Session(default_state(make_options(None, None, History(file), None, None)), self.keep)
        self.session.change()
        self.send("hello")

    def keep(self, snapshot):
        self.snapshot = json.loads(json.dumps(snapshot))

    def send(self, kind, **fields):
        self.session.answer({"type": kind, "today": str(TODAY), **fields})
        return self


def one_visit(file):
    """Time the first of everything in this process."""
    start, first, *rest = json.loads(sys.stdin.read())
    seconds = {}
    seconds[IMPORTED], board = timed(lambda: Board(file).send("play", word=first))
    seconds[OPENING] = time.process_time()
    moves = [timed(lambda w=word: board.send("play", word=w))[0] for word in [start, first] * (MOVES // 2)]
    seconds[MOVE] = median(moves)
    for word in rest[:-1]:
        board.send("play", word=word)
    calls = [
        lambda: board.send("play", word=rest[-1]),
        lambda: board.send("panel", panel="statistics"),
        lambda: board.send("category", mode="unlimited", length=4),
        lambda: board.send("panel", panel="archive"),
    ]
    seconds |= {name: timed(call)[0] for name, call in zip(ANSWERS, calls, strict=True)}
    assert board.snapshot["solved"]

    tracemalloc.start()
    further = Board(file)
    further.send("panel", panel="statistics").send("category", mode="unlimited", length=4)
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


def comparison(title, empty, years, *, has_goals=True):
    def row(name, ratio="", goal=""):
        return [name, duration(empty[name]), duration(years[name]), ratio, goal if has_goals else ""]

    rows = [
        row(name, f"{times(years[name] / empty[name])} empty", goal)
        for name, goal in [(OPENING, "2×"), (IMPORTED, "")]
        if name in years
    ]
    rows.append(row(MOVE))
    rows += [row(name, f"{times(years[name] / years[MOVE])} a move", "50×") for name in ANSWERS]
    if "bytes" in years:
        rows.append(
            ["A further board", *(f"{each['bytes'] / 1e6:.2f} MB" for each in (empty, years)), "", ""]
        )
    return table(title, ["", "Empty", "With the games", "Ratio", "Goal"], rows)


def in_a_file(folder, events):
    file = add_to_file(folder / "years.sqlite3", events)
    summarising, _ = timed(History(file).statistics)
    empty = add_to_file(folder / "empty.sqlite3", [])
    yield comparison("Ten years in a file", visits(empty, 0), visits(file, count_unlimited(events)))
    games, rows = timed(History(file).games)
    yield (
        f"The file has {len(rows):,} games in {file.stat().st_size / 1e6:.0f} MB. Summarising a file from an "
        f"earlier version, once, took {duration(summarising)}, and `games()` {duration(games)}."
    )


def on_the_site(folder, two_years, ten_years):
    from .history_site import visits  # the timed processes need no browser

    empty, two, ten = (
        dict(zip((OPENING, MOVE, *ANSWERS), seconds, strict=True))
        for seconds in visits(folder, [[], two_years, ten_years])
    )
    yield comparison("Two years on the site, in Chromium", empty, two)
    yield comparison("Ten years on the site, which need only work", empty, ten, has_goals=False)


def sections():
    two_years, ten_years = keen_player(730, TODAY), keen_player(3650, TODAY)
    with tempfile.TemporaryDirectory() as folder:
        yield from in_a_file(Path(folder), ten_years)
        yield from on_the_site(Path(folder), two_years, ten_years)


if __name__ == "__main__":
    one_visit(sys.argv[1])
