"""The events that a history is a log of, and their stored form. docs/history.md gives the format."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from itertools import pairwise, starmap
from typing import Any, NamedTuple

from ..rules.links import Code
from ..words.adjacency import move_fault
from ..words.spelling import normalise

FORMAT = 1

_GAME = re.compile(r"daily/\w+/\d+/(?P<day>\d{4}-\d\d-\d\d)|unlimited/\w+/\d+/\w+-\w+")
_VALUE_TYPES = {"play": str, "remove": int, "undo": type(None), "hint": str, "leave": type(None)}
_ID_START = len('{"id":"')
_NO_GAME = "unknown/events"  # where the unknown events go that name no game of ours


class Event(NamedTuple):
    """One action. Each event names the one it follows, so two boards on one game make separate branches."""

    id: str
    game: str
    parent: str | None
    time: int  # microseconds since 1970; orders the branches
    day: date  # the player's date
    action: str
    value: str | int | None
    solution: tuple[str, ...] | None  # on events without a parent: the puzzle as it was that day
    text: str = ""  # as it was stored, with any fields that this version does not know

    @property
    def known(self) -> bool:
        """Whether this version understands it. A later version may add actions and modes."""
        return self.action in _VALUE_TYPES

    def same_as(self, other: "Event") -> bool:
        """Whether two copies say the same, however their JSON is written."""
        return self == other or self._replace(text="") == other._replace(text="")


def oldest_first(events: Iterable[Event]) -> list[Event]:
    return sorted(events, key=lambda event: (event.time, event.id))


def category(mode: str, name: str, length: int) -> str:
    """Return the start of the keys of all games that share statistics, such as "daily/da/4/"."""
    return f"{mode}/{name}/{length}/"


def category_of(key: str) -> str:
    return key[: key.rindex("/") + 1]


def daily_key(name: str, length: int, day: date) -> str:
    return category("daily", name, length) + day.isoformat()


def unlimited_key(code: Code) -> str:
    return f"{category('unlimited', code.name, len(code.start))}{code.start}-{code.target}"


def day_of(key: str) -> date:
    return date.fromisoformat(key.rpartition("/")[2])


def _json_line(fields: dict[str, Any]) -> str:
    """Write one line that begins with the id, which is how events are found in a damaged file."""
    text = json.dumps({"id": fields["id"]} | fields, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="backslashreplace").decode()  # JSON allows lone surrogates, and UTF-8 does not


def id_in(text: str) -> str:
    """Return the id that a stored event begins with, without parsing it. Other text gives nonsense."""
    return text[_ID_START : text.find('"', _ID_START)]


def encode(event: Event) -> str:
    if event.text:
        return event.text
    fields = event._asdict() | {"day": event.day.isoformat()}
    del fields["text"]
    return _json_line({name: value for name, value in fields.items() if value is not None})


def _is_word(word: object) -> bool:
    return isinstance(word, str) and word.isalpha() and word == normalise(word)


def _is_solution(words: Any) -> bool:
    return (
        isinstance(words, list)
        and all(map(_is_word, words))
        and len(set(words)) == len(words) > 1
        and not any(starmap(move_fault, pairwise(words)))
    )


def _is_game(key: str) -> bool:
    game = _GAME.fullmatch(key)
    if game and game["day"]:
        try:
            day_of(key)
        except ValueError:
            return False
    return game is not None


def _known_event(fields: dict[str, Any], text: str) -> Event:
    parent, value = fields.get("parent"), fields.get("value")
    has_solution = parent is None or "solution" in fields  # a first action must have one
    if not (
        _is_game(fields["game"])
        and type(fields["time"]) is int
        and type(value) is _VALUE_TYPES[fields["action"]]
        and (not isinstance(value, str) or _is_word(value))
        and (parent is None or parent.isalnum())
        and (not has_solution or _is_solution(fields["solution"]))
    ):
        raise ValueError
    return Event(
        id=fields["id"],
        game=fields["game"],
        parent=parent,
        time=fields["time"],
        day=date.fromisoformat(fields["day"]),
        action=fields["action"],
        value=fields.get("value"),
        solution=tuple(fields["solution"]) if has_solution else None,
        text=text,
    )


def _unknown_event(fields: dict[str, Any], text: str) -> Event:
    """Keep another version's event, with just the fields that link it to its game's other events."""
    game, parent, solution = fields.get("game"), fields.get("parent"), fields.get("solution", ())
    return Event(
        id=fields["id"],
        game=game if isinstance(game, str) and _is_game(game) else _NO_GAME,
        parent=parent if isinstance(parent, str) else None,
        time=0,
        day=date.min,
        action="",
        value=None,
        solution=tuple(solution) if _is_solution(solution) else None,
        text=text,
    )


def from_json(fields: Any, text: str = "") -> Event:
    """Return the event, or raise ValueError: stored data can be damaged, and merged data can be anything.

    ``text`` is the JSON that the fields were parsed from, if it is at hand.
    """
    with suppress(KeyError, TypeError, AttributeError, ValueError, RecursionError):
        if fields["id"].isalnum() and isinstance(fields["action"], str):
            if not (text.startswith('{"id":') and text.isprintable()):
                text = _json_line(fields)
            if fields["action"] in _VALUE_TYPES and fields["game"].startswith(("daily/", "unlimited/")):
                return _known_event(fields, text)
            return _unknown_event(fields, text)
    raise ValueError("not a Weaver event")


@lru_cache(maxsize=2048)  # each move reads all of its game's events, however long the game
def decode(stored: str | bytes) -> Event:
    """Parse an event from a store, or raise ValueError."""
    try:
        text = stored if isinstance(stored, str) else stored.decode()
        fields = json.loads(text)
        # Version 1.0 let a merge store any solution on a later event, where it means nothing.
        if "solution" in fields and fields.get("parent") and not _is_solution(fields["solution"]):
            text = ""
            del fields["solution"]
    except (TypeError, AttributeError, RecursionError):
        raise ValueError("not a Weaver event") from None
    return from_json(fields, text)
