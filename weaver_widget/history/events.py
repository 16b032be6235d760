"""The events that a history is a log of, and their stored form. docs/architecture.md gives the format."""

import json
import re
from collections.abc import Mapping
from datetime import date
from itertools import pairwise, starmap
from typing import Any, NamedTuple

from ..rules.links import Code
from ..words.adjacency import move_fault
from ..words.spelling import normalise

FORMAT = 1

_GAME = re.compile(r"daily/\w+/\d+/(?P<day>\d{4}-\d\d-\d\d)|unlimited/\w+/\d+/\w+-\w+")
_VALUE_TYPES = {"play": str, "remove": int, "undo": type(None), "hint": str, "leave": type(None)}


class Event(NamedTuple):
    """One action. Events name the one they follow, so two boards on one game make branches, not a jumble."""

    id: str
    game: str
    parent: str | None
    time: int  # microseconds since 1970; orders the branches
    day: date  # the player's date
    action: str
    value: str | int | None
    solution: tuple[str, ...] | None  # on events without a parent: the puzzle as it was that day


def shelf(mode: str, name: str, length: int) -> str:
    """Return how the keys begin of all games that share statistics."""
    return f"{mode}/{name}/{length}/"


def daily_key(name: str, length: int, day: date) -> str:
    return shelf("daily", name, length) + day.isoformat()


def unlimited_key(code: Code) -> str:
    return f"{shelf('unlimited', code.name, len(code.start))}{code.start}-{code.target}"


def day_of(key: str) -> date:
    return date.fromisoformat(key.rpartition("/")[2])


def to_json(event: Event) -> dict[str, Any]:
    fields = event._asdict() | {"day": event.day.isoformat()}
    return {name: value for name, value in fields.items() if value is not None}


def encode(event: Event) -> str:
    return json.dumps(to_json(event), ensure_ascii=False, separators=(",", ":"))


def _is_word(word: object) -> bool:
    return isinstance(word, str) and word.isalpha() and word == normalise(word)


def _is_solution(words: tuple[str, ...]) -> bool:
    return (
        all(map(_is_word, words))
        and len(set(words)) == len(words) > 1
        and not any(starmap(move_fault, pairwise(words)))
    )


def from_json(fields: Mapping[str, Any]) -> Event:
    """Return the event, or raise ValueError: stored data can be damaged, and merged data can be anything."""
    try:
        event = Event(
            id=fields["id"],
            game=fields["game"],
            parent=fields.get("parent"),
            time=fields["time"],
            day=date.fromisoformat(fields["day"]),
            action=fields["action"],
            value=fields.get("value"),
            solution=tuple(fields["solution"]) if "solution" in fields else None,
        )
        game = _GAME.fullmatch(event.game)
        sound = (
            game is not None
            and (game["day"] is None or day_of(event.game))
            and event.id.isalnum()
            and type(event.time) is int
            and type(event.value) is _VALUE_TYPES[event.action]
            and (not isinstance(event.value, str) or _is_word(event.value))
            and (_is_solution(event.solution or ()) if event.parent is None else event.parent.isalnum())
        )
    except (KeyError, TypeError, AttributeError):
        sound = False
    if not sound:
        raise ValueError("not a Weaver event")
    return event


def decode(text: str | bytes) -> Event:
    try:
        return from_json(json.loads(text))
    except (TypeError, RecursionError):
        raise ValueError("not a Weaver event") from None
