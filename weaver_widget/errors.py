"""Every error that a user can cause."""

from typing import Self

from .texts import say


class WeaverError(Exception):
    """Something a user asked for cannot be done; the message says why."""

    _text: tuple[str, dict[str, object]] | None = None

    @classmethod
    def _of(cls, key: str, **values: object) -> Self:
        """Make an error that players may see: English in Python, their own language on the board."""
        error = cls(say("en", f"errors.{key}", **values))
        error._text = (f"errors.{key}", values)
        return error


class UnknownWord(WeaverError):
    """A word is not in the list."""


class NoLadder(WeaverError):
    """No ladder joins two words."""


class IllegalMove(WeaverError):
    """A move was refused. ``reason`` is length, unchanged, too_many_changes or not_a_word."""

    reason: str


def explain(error: WeaverError, language: str) -> str:
    """Return the error's message in a player's language, where it has one."""
    if error._text is None:
        return str(error)
    key, values = error._text
    return say(language, key, **values)
