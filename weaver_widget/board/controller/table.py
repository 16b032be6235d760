"""A game in its setting: which mode it belongs to, and where it is recorded."""

from datetime import date
from typing import NamedTuple

from ...history.events import daily_key, unlimited_key
from ...history.log import Log
from ...history.records import count_hints, replay
from ...rules.game import Action, Game, with_hints
from ...rules.links import Code
from ...rules.puzzle import Puzzle
from ...tutorials.lessons import Lesson
from ...tutorials.walkthrough import Walkthrough
from ...words.graph import WordGraph, graph_for
from ...words.lists import Words, list_name


class Table(NamedTuple):
    mode: str  # daily and unlimited are recorded; practice, replay, tutorial and exercise never are
    game: Game
    key: str | None = None  # in the history
    head: str | None = None  # the latest event; None until the first action
    day: date | None = None
    follows_today: bool = False  # opened as "today's", not as that date's
    walk: Walkthrough | None = None
    lesson: Lesson | None = None  # what an exercise practises

    @property
    def length(self) -> int:
        return len(self.game.puzzle.start)


def tutorial_table(walk: Walkthrough) -> Table:
    return Table("tutorial", walk.game, walk=walk)


def _saved(log: Log, mode: str, key: str, graph: WordGraph) -> Table | None:
    record = replay(log.events(key), graph)
    return Table(mode, record.game, key, record.head) if record else None


def daily_table(log: Log, words: Words, length: int, day: date) -> Table:
    name = list_name(words)
    key = daily_key(name, length, day)
    log.sync()
    saved = _saved(log, "daily", key, graph_for(words, length))
    return (saved or Table("daily", Game(Puzzle.daily(day, length, words)), key))._replace(day=day)


def linked_table(log: Log, words: Words, code: Code) -> Table:
    """Return the unlimited game on a puzzle. A saved one opens even if its words have left the list."""
    key = unlimited_key(code)
    log.sync()
    saved = _saved(log, "unlimited", key, graph_for(words, len(code.start)))
    return saved or Table("unlimited", Game(Puzzle(code.start, code.target, words)), key)


def caught_up(log: Log, table: Table) -> Table:
    """Return the table with what other boards have played on the same game."""
    if table.key is None:
        return table
    log.sync()
    record = log.record(table.key)
    if record is None or (record.head, record.game.hints) == (table.head, table.game.hints):
        return table
    saved = _saved(log, table.mode, table.key, table.game.puzzle.graph) or table
    return table._replace(game=saved.game, head=saved.head)


def recorded(log: Log, table: Table, action: Action, game: Game, today: date) -> Table:
    """Save an accepted action, and return the table with the game it led to."""
    if table.key is None or game is table.game:
        return table._replace(game=game)
    value = {"play": game.ladder[-1], "hint": game.hinted, "remove": len(game.ladder)}.get(action.name)
    head = log.append(table.key, table.head, today, action.name, value, game.puzzle.solution)
    table = table._replace(game=with_hints(game, count_hints(log.events(table.key))), head=head)
    return caught_up(log, table) if game.solved else table  # the first result stands


def left(log: Log, table: Table, today: date) -> Table:
    """Note that an unfinished unlimited game was left for a new one, so that no board resumes it."""
    if table.mode == "unlimited" and table.key and table.head and not table.game.solved:
        log.append(table.key, table.head, today, "leave")
    return table


def taken_up(log: Log, table: Table, today: date) -> Table:
    """Return to a game that was left. Its latest action is logged once more, so that it is resumed again."""
    table = caught_up(log, table)
    events = log.events(table.key) if table.key else []
    if events and events[-1].action == "leave":
        for latest in (event for event in events if event.id == table.head):
            log.append(latest.game, latest.parent, today, latest.action, latest.value, latest.solution)
    return caught_up(log, table)


def won_elsewhere(log: Log, table: Table) -> Table | None:
    """Return the game as another board has won it, if one has."""
    if table.key is None or table.game.solved:
        return None
    events = log.events(table.key)
    if len(events) < 2 or events[-1].parent == events[-2].id:  # nobody came between, so spare the replay
        return None
    latest = caught_up(log, table)
    return latest if latest.game.solved else None
