"""Long histories, written the way version 1.0 writes them and with none of the history's own code."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from itertools import count
from random import Random

from weaver_widget import Puzzle


def game_events(key, day, solution, random, time):
    """Most games are won, some after a detour or a hint. One in twenty is left unfinished."""
    actions = [("play", word) for word in [solution[1], solution[0]] * random.choice([0, 0, 1, 2])]
    actions += [("hint", solution[1])] * (random.random() < 0.2)
    actions += [("play", word) for word in solution[1:]]
    if random.random() < 0.05:
        actions.pop()
    link = {"solution": solution}
    for action, value in actions:
        name = f"{random.getrandbits(128):032x}"
        time += random.randrange(1, 30_000_000)
        yield {
            "id": name,
            "game": key,
            "time": time,
            "day": str(day),
            "action": action,
            "value": value,
        } | link
        link = {"parent": name}


def keen_player(days, until, seed=0):
    """Return the events of two dailies and three unlimited games a day, up to the day before `until`."""
    random, events, dealt = Random(seed), [], set()
    for day in (until - timedelta(days - number) for number in range(days)):
        four, five = (Puzzle.daily(day, length).solution for length in (4, 5))
        games = {f"daily/da/4/{day}": four, f"daily/da/5/{day}": five}
        # Any stretch of a shortest ladder is one too, and much quicker to come by than a random puzzle.
        for earlier in count():
            ladder = Puzzle.daily(day - timedelta(earlier)).solution if earlier else four
            for part in (ladder, ladder[::-1], ladder[1:], ladder[:0:-1], ladder[:-1]):
                if len(games) < 5 and (key := f"unlimited/da/4/{part[0]}-{part[-1]}") not in dealt:
                    dealt.add(key)
                    games[key] = part
            if len(games) == 5:
                break
        for hour, (key, solution) in enumerate(games.items(), 8):
            time = int(datetime(day.year, day.month, day.day, hour).timestamp() * 1e6)
            events += game_events(key, day, solution, random, time)
    return events


def count_unlimited(events):
    return len({event["game"] for event in events if event["game"].startswith("unlimited/")})


def stored(events):
    return {event["id"]: json.dumps(event, ensure_ascii=False, separators=(",", ":")) for event in events}


def sql(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def add_to_file(file, events):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("CREATE TABLE IF NOT EXISTS events (id TEXT NOT NULL UNIQUE, event TEXT NOT NULL)")
        connection.execute("PRAGMA application_id = 0x57565231")
        connection.execute("PRAGMA user_version = 1")
        connection.executemany("INSERT INTO events VALUES (?, ?)", stored(events).items())
    return file


def write_export(file, events, **style):
    file.write_text(json.dumps({"format": 1, "events": events}, **style), encoding="utf-8")
    return file
