"""Games, derived from their events by the same rules that they were played by."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from ..errors import WeaverError
from ..rules.game import Action, Game, apply, with_hinted, with_hints
from ..rules.puzzle import as_played
from ..words.entries import Sifted
from ..words.graph import WordGraph, including
from .events import Event, day_of


class Record(NamedTuple):
    """Where a recorded game stands: at its first win, or else at its latest change."""

    game: Game
    head: str  # the event that the next action follows
    begun: date
    won: date | None

    def solved_on(self, day: date) -> bool:
        """Whether the game counts for that date's streak. A player flying west can win the day before."""
        return self.begun == day and self.won is not None and self.won - day <= timedelta(days=1)


def count_hints(events: Sequence[Event]) -> int:
    """Count the hints of every branch. The same hint, asked for on two boards, counts once."""
    return len({event.parent for event in events if event.action == "hint"})


def known_events(events: Sequence[Event]) -> Sequence[Event]:
    """Pass over unknown events: what follows one follows its parent instead."""
    unknown = {event.id: event for event in events if not event.known}

    def joined_up(event: Event) -> Event:
        ahead = dict(unknown)
        while skipped := ahead.pop(event.parent or "", None):
            event = event._replace(parent=skipped.parent, solution=skipped.solution)
        return event

    return [joined_up(event) for event in events if event.known] if unknown else events


def _words_in(events: Sequence[Event]) -> set[str]:
    played = {event.value for event in events if isinstance(event.value, str)}
    return played.union(*(event.solution or () for event in events))


def replay(events: Sequence[Event], graph: WordGraph | None = None) -> Record | None:
    """Replay one game's events, oldest first. Without a graph, the record is good for counting only."""
    events = known_events(events)
    words = _words_in(events)
    graph = WordGraph(Sifted(sorted(words))) if graph is None else including(graph, words)
    games: dict[str, Game] = {}
    head = None
    for count, event in enumerate(events, 1):
        if event.parent is None and event.solution and event.action != "leave":
            before = Game(as_played(graph, event.solution))
        elif event.parent in games and event.action != "leave":
            before = games[event.parent]
        else:
            continue  # also when its parent went with a damaged file; a merge can bring that back
        with suppress(WeaverError):  # only an edited file holds an illegal action
            if event.action == "hint":
                game = with_hinted(before, str(event.value))
            else:
                game = apply(before, Action(event.action, event.value))
            games[event.id] = game
            if game.solved:
                return Record(
                    with_hints(game, count_hints(events[:count])), event.id, events[0].day, event.day
                )
            # A hint on a board that lags behind must not take the game back there.
            if event.action != "hint" or head in (None, event.parent):
                head = event.id
    if head is None:
        return None
    return Record(with_hints(games[head], count_hints(events)), head, events[0].day, None)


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


def played_game(
    key: str, begun: date, target: str, ladder: Sequence[str], optimal: int, hints: int
) -> PlayedGame:
    mode, words, *_ = key.split("/")
    day = day_of(key) if mode == "daily" else begun
    moves, solved = len(ladder) - 1, ladder[-1] == target
    return PlayedGame(
        mode, words, len(target), day, ladder[0], target, tuple(ladder), moves, optimal, hints, solved
    )
