"""What players read, in Danish and English.

Each TOML file here is a catalogue. ``board.undo`` is the entry ``undo`` in ``board.toml``; it has a ``da``
and an ``en`` text. A text may hold ``{placeholders}``, and ``singular|plural`` forms that ``n`` picks from.
"""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = ("da", "en")

Phrase = Callable[[str], str]  # a text that waits for its language, so that the switch translates it too


@cache
def _catalogue(name: str) -> dict[str, Any]:
    import tomllib  # only once a text is needed: solving a ladder needs none

    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


def _entry(key: str) -> Any:
    name, *path = key.split(".")
    entry = _catalogue(name)
    for part in path:
        entry = entry[part]
    return entry


def say(language: str, key: str, /, **values: object) -> str:
    """Return one text with its placeholders filled in."""
    forms: list[str] = _entry(key)[language].split("|")
    return forms[0 if values.get("n") == 1 else -1].format(**values)


def phrase(key: str, /, **values: object) -> Phrase:
    """Return a text for any language. A value may be a phrase itself."""
    return lambda language: say(
        language,
        key,
        **{name: value(language) if callable(value) else value for name, value in values.items()},
    )


def joined(*phrases: Phrase | None, between: str = " ") -> Phrase:
    return lambda language: between.join(part(language) for part in phrases if part)


def labels(language: str, key: str) -> dict[str, str]:
    """Return every text directly under a key, unfilled, for a page to draw."""
    return {name: entry[language] for name, entry in _entry(key).items() if language in entry}


def listing(language: str, items: Sequence[object]) -> str:
    """Join items as prose: "A, B and C"."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {'og' if language == 'da' else 'and'} {last}" if most else last


def long_date(language: str, day: date) -> str:
    month = say(language, "board.months").split()[day.month - 1]
    return say(language, "board.date", day=day.day, month=month, year=day.year)
