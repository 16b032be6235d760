"""Games, derived from their events by the same rules that they were played by."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from ..errors import WeaverError
from ..rules.game import Action, Game, apply, with_hinted, with_hints
from ..rules.puzzle import as_played
from ..words.entries import CleanWords
from ..words.graph import WordGraph, including
from .events import Event


class Record(NamedTuple):
    """Where a recorded game stands: at its first win, or else at its latest change."""

    game: Game
    head: str  # the id of the event that the next action follows
    begun: date
    won: date | None
    damaged: bool = False  # some of its events are missing, or cannot be played

    def solved_on(self, day: date) -> bool:
        """Whether the game counts for that date's streak: it was begun then, and won by the next day.

        The win can also be dated the day before, if the player has flown west meanwhile.
        """
        return self.begun == day and self.won is not None and self.won - day <= timedelta(days=1)


def count_hints(events: Sequence[Event]) -> int:
    """Count the hints of every branch. The same hint, asked for on two boards, counts once."""
    return len({event.parent for event in events if event.action == "hint"})


def known_events(events: Sequence[Event]) -> Sequence[Event]:
    """Pass over unknown events: what follows one follows its parent instead."""
    unknown = {event.id: event for event in events if not event.known}

    def relinked(event: Event) -> Event:
        unvisited = dict(unknown)  # so that a cycle of parents ends
        while skipped := unvisited.pop(event.parent or "", None):
            event = event._replace(parent=skipped.parent, solution=skipped.solution)
        return event

    return [relinked(event) for event in events if event.known] if unknown else events


def _words_in(events: Sequence[Event]) -> set[str]:
    played = {event.value for event in events if isinstance(event.value, str)}
    return played.union(*(event.solution or () for event in events))


def _positions(events: Sequence[Event], graph: WordGraph | None) -> Iterator[tuple[Event, Game]]:
    """Yield each event that can be played, with the game after it.

    An event cannot be played if it is illegal or its parent is missing, which takes a damaged or edited file.
    """
    words = _words_in(events)
    graph = WordGraph(CleanWords(sorted(words))) if graph is None else including(graph, words)
    games: dict[str, Game] = {}
    for event in events:
        if event.parent is None and event.solution:
            before = Game(as_played(graph, event.solution))
        elif event.parent in games:
            before = games[event.parent]
        else:
            continue
        try:
            if event.action == "hint":
                games[event.id] = with_hinted(before, str(event.value))
            else:
                games[event.id] = apply(before, Action(event.action, event.value))
        except WeaverError:
            continue
        yield event, games[event.id]


def _actions(events: Sequence[Event]) -> list[Event]:
    """Return the events that change the game, as leaving it does not."""
    return [event for event in known_events(events) if event.action != "leave"]


def replay(events: Sequence[Event], graph: WordGraph | None = None) -> Record | None:
    """Replay one game's events, oldest first. Without a graph, the record is good for counting only."""
    actions = _actions(events)
    record, played = None, 0
    for event, game in _positions(actions, graph):
        played += 1
        if game.solved:
            won = with_hints(game, count_hints(actions[: actions.index(event)]))
            # Actions after the win change no result, so they are not tried.
            return Record(won, event.id, actions[0].day, event.day, _has_missing_parent(events))
        # A hint on a second board, which still shows an earlier position, must not take the game back.
        if event.action != "hint" or record is None or record.head == event.parent:
            record = Record(game, event.id, actions[0].day, None)
    if record is None:
        return None
    return record._replace(game=with_hints(record.game, count_hints(actions)), damaged=played < len(actions))


def count_playable(events: Sequence[Event]) -> int:
    return sum(1 for _ in _positions(_actions(events), None))


def has_actions(events: Sequence[Event]) -> bool:
    return bool(_actions(events))


def _has_missing_parent(events: Sequence[Event]) -> bool:
    return not {event.parent for event in events} <= {None, *(event.id for event in events)}


class PlayedGame(NamedTuple):
    """A row of ``History.games()``. ``day`` is a daily's own date, and the day an unlimited game began."""

    mode: str
    words: str
    length: int
    day: date
    start: str
    target: str
    ladder: tuple[str, ...]
    moves: int
    optimal: int
    hints: int
    solved: bool
