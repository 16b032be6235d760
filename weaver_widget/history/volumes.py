"""Games packed some dozens to a page, so that one can be read without the rest."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from .events import Event, encode
from .records import PlayedGame, Record, known_events, played_game

GAMES_IN_A_VOLUME = 50


class Packed(NamedTuple):
    """One game as text. No event's text holds a tab or a line break."""

    summary: str
    events: str  # between tabs

    def texts(self) -> list[str]:
        return self.events.split("\t")

    def played(self, key: str) -> tuple[int, PlayedGame]:
        """Return the time of the game's first action, and the game."""
        time, begun, *rest = json.loads(self.summary)
        return time, played_game(key, date.fromordinal(begun), *rest)


def packed(record: Record | None, events: Sequence[Event]) -> Packed:
    texts = "\t".join(map(encode, events))
    if record is None:
        return Packed("", texts)
    game, puzzle = record.game, record.game.puzzle
    time = known_events(events)[0].time
    summary = [time, record.begun.toordinal(), puzzle.target, game.ladder, puzzle.optimal, game.hints]
    return Packed(json.dumps(summary), texts)


def write_volume(games: Mapping[str, Packed]) -> str:
    text = "\n".join("\t".join((key, *game)) for key, game in games.items())
    return b64encode(zlib.compress(text.encode())).decode()


def read_volume(page: str) -> Mapping[str, Packed]:
    lines = zlib.decompress(b64decode(page)).decode().split("\n") if page else []
    return {key: Packed(*game) for key, *game in (line.split("\t", 2) for line in lines)}
