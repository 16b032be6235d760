"""The English lists: SCOWL's size levels, with wordfreq to choose the end words."""

from pathlib import Path
from string import ascii_lowercase

import sources
from listfiles import Tiers, decision, playable, revise

STANDARD_SPELLINGS = ("english", "american", "british")
VARIANT_SPELLINGS = ("variant_1", "british_variant_1")
ACCEPTED_LEVEL = 60
COMMON_LEVEL = 35
END_ZIPF = 3.6


def scowl_words(package: dict[str, bytes], spellings: tuple[str, ...], level: int) -> set[str]:
    """Return the plain words up to a level. SCOWL files names and abbreviations apart from them."""
    words: set[str] = set()
    for path, data in package.items():
        category, _, size = path.removeprefix("usr/share/dict/scowl/").partition("-words.")
        if category in spellings and int(size) <= level:
            words |= playable(data.decode().splitlines(), ascii_lowercase)
    return words


def is_inflected(word: str, words: set[str]) -> bool:
    """Tell whether a word looks like a regular -s or -ed form of a shorter one."""
    if word.endswith(("ss", "eed")):
        return False
    if word.endswith("ed"):
        return len(word) > len("shed") or word[:-1] in words
    return word.endswith("s") and not words.isdisjoint({word[:-1], word[:-2], f"{word[:-3]}y"})


def build(folder: Path) -> Tiers:
    package = sources.unpack(sources.SCOWL, folder)
    zipf = sources.zipf_frequencies("en", folder)

    offensive = decision("en", "offensive")
    automatic = scowl_words(package, STANDARD_SPELLINGS + VARIANT_SPELLINGS, ACCEPTED_LEVEL) - offensive
    allowed = playable(decision("en", "words-add"), ascii_lowercase) - offensive
    words = revise("en", "words", automatic, allowed)

    polite = words - decision("en", "mild")
    common = revise("en", "common", scowl_words(package, STANDARD_SPELLINGS, COMMON_LEVEL) & polite, polite)

    familiar = {word for word in common if zipf.get(word, 0) >= END_ZIPF and not is_inflected(word, words)}
    return Tiers(words, common, revise("en", "ends", familiar, common))
