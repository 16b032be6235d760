"""Whose a file is, by the name that a student, a browser or a learning platform gave it."""

import re
from typing import NamedTuple
from unicodedata import normalize

_PLATFORMS = (
    # Moodle: "Åse Holm_1234_assignsubmission_file_", as a folder or in front of a file's name.
    re.compile(
        r"(?P<name>.+?)_(?P<number>\d+)_(?:assignsubmission_[a-z]+_?|(?:file|onlinetext)_?$)(?P<file>.*)"
    ),
    # Canvas: "holmase_1234_56789_search.py", with "_LATE" after the name if it was late.
    # A date is not its two numbers, or all who hand in "week_12_2026_NAME.py" would be one student.
    re.compile(r"(?P<name>.+?)(?:_LATE|_late)?_(?P<number>\d{2,})_(?!20\d\d_)\d{3,}_(?P<file>.+)"),
)
_ENDINGS = re.compile(r"(?i)(\.(ipynb|py|json|txt|zip)| ?\(\d+\))+$")


class Owner(NamedTuple):
    name: str
    number: str = ""  # the platform's, which tells two students with one name apart


def platform_name(name: str) -> tuple[Owner, str] | None:
    """Return the student, and the file's name before the platform renamed it; or None if none did."""
    found = next(filter(None, (pattern.fullmatch(name) for pattern in _PLATFORMS)), None)
    return (Owner(normalize("NFC", found["name"]), found["number"]), found["file"]) if found else None


def plain_owner(name: str, is_folder: bool) -> Owner:
    """Return the student that a file or a folder is named after."""
    return Owner(normalize("NFC", name if is_folder else _ENDINGS.sub("", name) or name))
