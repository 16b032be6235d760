"""What players read. Each folder here is one language's catalogue, and a new folder is a new language.

``board.undo`` is the entry ``undo`` in ``board.toml``. A text may hold ``{placeholders}``, and
``singular|plural`` forms that ``n`` picks from.
"""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import Any

_HERE = Path(__file__).parent

LANGUAGES = tuple(sorted(file.parent.name for file in _HERE.glob("*/language.toml")))

Phrase = Callable[[str], str]  # a text that waits for its language, so that the switch translates it too


@cache
def _file(language: str, name: str) -> dict[str, Any]:
    import tomllib  # only once a text is needed: solving a ladder needs none

    return tomllib.loads((_HERE / language / f"{name}.toml").read_text(encoding="utf-8"))


def _entry(language: str, key: str) -> Any:
    name, *path = key.split(".")
    entry = _file(language, name)
    for part in path:
        entry = entry[part]
    return entry


def say(language: str, key: str, /, **values: object) -> str:
    """Return one text with its placeholders filled in."""
    forms: list[str] = _entry(language, key).split("|")
    return forms[0 if values.get("n") == 1 else -1].format(**values)


def _spoken(key: str, values: dict[str, object], language: str) -> str:
    filled = {name: value(language) if callable(value) else value for name, value in values.items()}
    return say(language, key, **filled)


def phrase(key: str, /, **values: object) -> Phrase:
    """Return a text for any language. A value may be a phrase itself."""
    return partial(_spoken, key, values)  # unlike a lambda it can be pickled, as an error that holds it must


def joined(*phrases: Phrase | None, between: str = " ") -> Phrase:
    return lambda language: between.join(part(language) for part in phrases if part)


def labels(language: str, key: str) -> dict[str, str]:
    """Return every text directly under a key, unfilled, for a page to draw."""
    return {name: entry for name, entry in _entry(language, key).items() if isinstance(entry, str)}


def listing(language: str, items: Sequence[object]) -> str:
    """Join items as prose: "A, B and C"."""
    *most, last = map(str, items)
    return say(language, "language.listing", most=", ".join(most), last=last) if most else last


def printable(text: str) -> str:
    """Replace the signs that Windows-1252 lacks, since Windows prints in it to a pipe or a file."""
    return text.replace("→", "->").replace("−", "-").replace("∞", "inf")


def number_text(number: float, language: str) -> str:
    text = f"{number:,.0f}" if float(number).is_integer() else f"{number:,.6g}"
    marks = labels(language, "language")
    return text.translate({ord(","): marks["thousands"], ord("."): marks["decimal"]})


def long_date(language: str, day: date) -> str:
    month = say(language, "board.months").split()[day.month - 1]
    return say(language, "board.date", day=day.day, month=month, year=day.year)
