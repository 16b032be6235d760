"""The game on a board: its mode, and where it is recorded."""

from datetime import date
from typing import NamedTuple

from ...history.events import daily_key, unlimited_key
from ...history.log import Log
from ...history.records import count_hints, replay
from ...rules.game import Action, Game, with_hints
from ...rules.links import Code, daily_code
from ...rules.puzzle import Puzzle
from ...tutorials.lessons import Lesson
from ...tutorials.walkthrough import Walkthrough
from ...words.graph import WordGraph, graph_for
from ...words.lists import Words, list_name


class ActiveGame(NamedTuple):
    # The history records "daily" and "unlimited". It never records "tutorial", "exercise", "practice" (an own
    # pair), "replay" (from a move of a won game), "review" (a past game) or "mistake" (a position from one).
    mode: str
    game: Game
    key: str | None = None  # the game's in the history; None if it is not recorded
    head: str | None = None  # the id of its latest event; None until the first action
    day: date | None = None
    follows_today: bool = False  # opened or won as today's daily, so tomorrow's will take its place
    walk: Walkthrough | None = None
    lesson: Lesson | None = None  # what an exercise practises

    @property
    def length(self) -> int:
        return len(self.game.puzzle.start)

    @property
    def code(self) -> str:
        """What a link calls the game. A daily goes by its date."""
        puzzle = self.game.puzzle
        return daily_code(puzzle.graph.name, self.length, self.day) if self.day else puzzle.code

    @property
    def id(self) -> str:
        """Changes when another game comes on the board."""
        return f"{self.mode} {self.day} {self.game.puzzle.code}"


def tutorial_game(walk: Walkthrough) -> ActiveGame:
    return ActiveGame("tutorial", walk.game, walk=walk)


def _saved(log: Log, mode: str, key: str, graph: WordGraph) -> ActiveGame | None:
    record = replay(log.events(key), graph)
    return ActiveGame(mode, record.game, key, record.head) if record else None


def daily_game(log: Log, words: Words, length: int, day: date) -> ActiveGame:
    name = list_name(words)
    key = daily_key(name, length, day)
    log.sync()
    saved = _saved(log, "daily", key, graph_for(words, length))
    return (saved or ActiveGame("daily", Game(Puzzle.daily(day, length, words)), key))._replace(day=day)


def unlimited_game(log: Log, words: Words, code: Code) -> ActiveGame:
    """Return the unlimited game on a puzzle. A saved one opens even if its words have left the list."""
    key = unlimited_key(code)
    log.sync()
    saved = _saved(log, "unlimited", key, graph_for(words, len(code.start)))
    return saved or ActiveGame("unlimited", Game(Puzzle(code.start, code.target, words)), key)


def refreshed(log: Log, active: ActiveGame) -> ActiveGame:
    """Return the game with what other boards have played on the same game."""
    if active.key is None:
        return active
    log.sync()
    record = log.record(active.key)
    if record is None or (record.head, record.game.hints) == (active.head, active.game.hints):
        return active
    saved = _saved(log, active.mode, active.key, active.game.puzzle.graph) or active
    return active._replace(game=saved.game, head=saved.head)


def recorded(log: Log, active: ActiveGame, action: Action, game: Game, today: date) -> ActiveGame:
    """Save an accepted action, and return the game that it led to."""
    if active.key is None or game is active.game:
        return active._replace(game=game)
    value = {"play": game.ladder[-1], "hint": game.hinted, "remove": len(game.ladder)}.get(action.name)
    head = log.append(active.key, active.head, today, action.name, value, game.puzzle.solution)
    active = active._replace(game=with_hints(game, count_hints(log.events(active.key))), head=head)
    if not game.solved:
        return active
    active = active._replace(follows_today=active.follows_today or active.day == today)
    return refreshed(log, active)  # the first result stands


def mark_left(log: Log, active: ActiveGame, today: date) -> ActiveGame:
    """Note that an unfinished unlimited game was left for a new one, so that no board resumes it."""
    if active.mode == "unlimited" and active.key and active.head and not active.game.solved:
        log.append(active.key, active.head, today, "leave")
    return active


def resumed(log: Log, active: ActiveGame, today: date) -> ActiveGame:
    """Return to a game that was left. Its latest action is logged once more, so that it is resumed again."""
    active = refreshed(log, active)
    events = log.events(active.key) if active.key else []
    if events and events[-1].action == "leave":
        for latest in (event for event in events if event.id == active.head):
            log.append(latest.game, latest.parent, today, latest.action, latest.value, latest.solution)
    return refreshed(log, active)


def won_elsewhere(log: Log, active: ActiveGame) -> ActiveGame | None:
    """Return the game as another board has won it, if one has."""
    if active.key is None or active.game.solved:
        return None
    events = log.events(active.key)
    if len(events) < 2 or events[-1].parent == events[-2].id:  # no other board has played on it
        return None
    latest = refreshed(log, active)
    return latest if latest.game.solved else None
