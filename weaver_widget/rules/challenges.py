"""A challenge: the sender's ladder and hints, written after a puzzle's code as in ``da-fest-føre~ga5dgzbs…``.

The part from the tilde on is the *suffix*. It is lower-case base 32, which spoils nothing at a glance and
survives a chat program. Decoded, it is ``hints:moves:checksum``, such as ``0:3d2ø3r4e:17c3``: each move is a
position, counted from 1, and the letter put there. The checksum covers the start and the target too. It
notices damage, but is no proof: anyone can write any legal ladder.

Sent links are kept for years, so this format must stay readable. js/site/challenge.js reads the two counts.
"""

import re
from base64 import b32decode, b32encode
from binascii import crc_hqx
from collections.abc import Sequence
from itertools import pairwise
from urllib.parse import unquote

from ..errors import WeaverError
from ..texts import phrase
from ..words.spelling import differences, normalise

_SUFFIX = re.compile(r"\b(?:da|en|[0-9a-f]{8})-[\w-]{3,500}(~\w*)")
_CONTENT = re.compile(r"([0-9]{1,5}):((?:[0-9]{1,3}[^0-9:])+):[0-9a-f]{4}")
_MOVE = re.compile(r"([0-9]+)(.)")


def _content(ladder: Sequence[str], hints: int) -> str:
    moves = "".join(
        f"{position + 1}{word[position]}"
        for before, word in pairwise(ladder)
        for position in differences(before, word)
    )
    checksum = crc_hqx(f"{hints} {' '.join(ladder)}".encode(), 0)
    return f"{hints}:{moves}:{checksum:04x}"


def write_suffix(ladder: Sequence[str], hints: int) -> str:
    """Return what to put after a puzzle's code to send a won game along."""
    return "~" + b32encode(_content(ladder, hints).encode()).decode().rstrip("=").lower()


def find_suffix(text: str) -> str:
    """Return the suffix in a code, a link or a share text, unchecked. It is empty if there is none."""
    found = _SUFFIX.search(normalise(unquote(text)))
    return found[1] if found else ""


def read_suffix(suffix: str, start: str) -> tuple[tuple[str, ...], int]:
    """Return the ladder and the hints in an undamaged suffix. The rules have yet to check the words."""
    digits = suffix.removeprefix("~")
    try:
        content = b32decode(digits + "=" * (-len(digits) % 8), casefold=True).decode()
    except ValueError:
        raise damaged() from None
    if not (found := _CONTENT.fullmatch(content)):
        raise damaged()
    ladder, hints = [start], int(found[1])
    for number, letter in _MOVE.findall(found[2]):
        latest, position = ladder[-1], int(number) - 1
        if not 0 <= position < len(start):
            raise damaged()
        ladder.append(latest[:position] + letter + latest[position + 1 :])
    if _content(ladder, hints) != content:
        raise damaged()
    return tuple(ladder), hints


def damaged() -> WeaverError:
    return WeaverError(phrase("rules.damaged_ladder"))
