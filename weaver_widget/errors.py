"""Every error that a user can cause."""

from .texts import Phrase


class WeaverError(Exception):
    """Something a user asked for cannot be done; the message says why."""

    _phrase: Phrase | None = None

    def __init__(self, *args: object) -> None:
        """An error that players may see is given a phrase: English in Python, their language on the board."""
        if len(args) == 1 and callable(args[0]):
            self._phrase = args[0]
            args = (args[0]("en"),)
        super().__init__(*args)


class UnknownWord(WeaverError):
    """A word is not in the list."""


class NoLadder(WeaverError):
    """No ladder joins two words."""


class IllegalMove(WeaverError):
    """A move was refused. ``reason`` is length, unchanged, too_many_changes or not_a_word."""

    reason: str


def explain(error: WeaverError, language: str) -> str:
    """Return the error's message in a player's language, where it has one."""
    return error._phrase(language) if error._phrase else str(error)
