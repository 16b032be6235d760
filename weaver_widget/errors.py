"""Every error that a user can cause, and the language of its message."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import ParamSpec, TypeVar

from .texts import LANGUAGES, Phrase, phrase

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_Error = TypeVar("_Error", bound="WeaverError")


class WeaverError(Exception):
    """Something a user asked for cannot be done. The message says why, in the language of the call.

    Example:
        >>> try:
        ...     WordGraph.load("en", 4).distance("cold", "xxxx")
        ... except WeaverError as error:
        ...     print(error)
        XXXX is not in the word list.
    """

    _phrase: Phrase | None = None

    def __init__(self, *args: object) -> None:
        # Given a phrase, the error keeps it, so that a board or a report can say it in its own language.
        if len(args) == 1 and callable(args[0]):
            self._phrase = args[0]
            args = (args[0]("en"),)
        super().__init__(*args)


class UnknownWord(WeaverError):
    """A word is not in the list, or a node is not in the graph."""


class NoLadder(WeaverError):
    """No ladder joins two words."""


class IllegalMove(WeaverError):
    """A move was refused. ``reason`` is length, unchanged, too_many_changes or not_a_word."""

    reason: str


def explain(error: WeaverError, language: str) -> str:
    """Return the error's message in a language, where it has one."""
    return error._phrase(language) if error._phrase else str(error)


def translated(error: _Error, language: str) -> _Error:
    """Return the same error, with its message in a language."""
    error.args = (explain(error, language),)
    return error


def prefixed(error: _Error, where: Phrase) -> _Error:
    """Return the same error, with a message that begins by saying where it was met."""
    error._phrase = phrase("errors.located", where=where, message=error._phrase or str(error))
    return translated(error, "en")


def language_of(source: object) -> str:
    """Return the language that "da", "en" or an object with a ``_language`` implies; otherwise English."""
    language = source if isinstance(source, str) else getattr(source, "_language", None)
    return language if language in LANGUAGES else "en"


def translates_errors(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Make a public function raise its errors in the language of the call.

    That is its ``language``, or else the language of its ``graph``, its ``words`` or its ``self``.
    """

    @wraps(function)
    def call(*args: _Arguments.args, **options: _Arguments.kwargs) -> _Result:
        try:
            return function(*args, **options)
        except WeaverError as error:
            from inspect import signature  # slow to import, and a call that succeeds has no use for it

            given = signature(function).bind(*args, **options)
            given.apply_defaults()
            translated(error, _language_of_call(given.arguments))
            raise

    return call


def _language_of_call(arguments: Mapping[str, object]) -> str:
    sources = (arguments.get(name) for name in ("language", "graph", "words", "self"))
    return language_of(next((source for source in sources if source is not None), None))
