"""Reading a student's frontier, whatever container it is and whatever it holds."""

from collections import deque
from collections.abc import Collection, Container
from typing import Any, NamedTuple, TypeGuard

_CONTAINERS = (list, deque, set, frozenset, tuple, dict)
_PRIORITY_NAMES = ("f", "priority", "score")


class Reading(NamedTuple):
    word: str
    priority: tuple[float, ...]  # the numbers that the item begins with
    moves: int | None  # if the item carries its own ladder


def is_number(value: object) -> TypeGuard[float]:
    return isinstance(value, int | float) and not isinstance(value, bool)


def container_of(value: object) -> Collection[Any] | None:
    """Return the plain container that a value is, or wraps as ``queue.Queue`` does."""
    if isinstance(value, _CONTAINERS):
        return value
    inside = getattr(value, "__dict__", {}).values()
    return next((part for part in inside if isinstance(part, list | deque)), None)


def read(item: object, words: Container[str], fresh: Container[str]) -> Reading | None:
    """Find the word in an item: a word, a ladder, a tuple with either, or a node object.

    An item may name several words, such as a word and its parent. A ``fresh`` one is the likeliest.
    """
    parts = _parts(item)
    ladders = [part for part in (item, *parts) if _is_ladder(part)]
    single = [part for part in parts if isinstance(part, str)]
    named = [ladder[end] for end in (-1, 0) for ladder in ladders]
    named = [word for word in (named if _is_ladder(item) else single + named) if word in words]
    for part in parts if not named else ():
        if isinstance(part, tuple) or hasattr(part, "__dict__"):  # (priority, node)
            named += [word for word in _parts(part) if isinstance(word, str) and word in words]
    if not named:
        return None
    word = next((word for word in named if word in fresh), named[0])
    carried = [ladder for ladder in ladders if ladder is not item or isinstance(item, list)]
    moves = len(carried[0]) - (word in carried[0]) if carried else None
    return Reading(word, _priority(item), moves)


def _is_ladder(value: object) -> TypeGuard[list[str]]:
    return (
        isinstance(value, list | tuple | deque) and bool(value) and type(value[0]) is type(value[-1]) is str
    )


def _parts(item: object) -> list[Any]:
    if isinstance(item, str):
        return [item]
    if isinstance(item, list | tuple | deque):
        return [] if _is_ladder(item) and len(item) > 4 else list(item)
    if isinstance(item, dict):
        return list(item.values())
    names = getattr(item, "__dict__", None) or getattr(item, "__slots__", ())
    return [getattr(item, name, None) for name in names]


def _priority(item: object) -> tuple[float, ...]:
    if not isinstance(item, list | tuple):
        return tuple(value for name in _PRIORITY_NAMES if is_number(value := getattr(item, name, None)))
    numbers: list[float] = []
    for part in item:
        if isinstance(part, tuple) and all(map(is_number, part)):
            numbers += part
        elif is_number(part):
            numbers.append(part)
        else:
            break
    return tuple(numbers)
