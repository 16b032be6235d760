"""The English lists: SCOWL's size levels, with wordfreq to choose the end words."""

import re
from collections.abc import Mapping, Set
from pathlib import Path
from string import ascii_lowercase

import sources
from listfiles import Lists, base_lines, decision, playable, revise

STANDARD_SPELLINGS = ("english", "american", "british")
VARIANT_SPELLINGS = ("variant_1", "british_variant_1")
ACCEPTED_LEVEL = 60
COMMON_LEVEL = 35
END_ZIPF = 3.6
# How a regular inflection is undone.
ENDINGS = (
    (r"(?<!s)s$", ""),
    (r"([sxzo]|[cs]h)es$", r"\1"),
    (r"i(es|ed|er|est)$", "y"),
    (r"(ed|ing|er|est)$", ""),
    (r"(ed|ing|er|est)$", "e"),
    (r"(.)\1(ed|ing|er|est)$", r"\1"),
)


def scowl_words(package: dict[str, bytes], spellings: tuple[str, ...], level: int) -> set[str]:
    """Return the plain words up to a level. SCOWL files names and abbreviations apart from them."""
    words: set[str] = set()
    for path, data in package.items():
        category, _, size = path.removeprefix("usr/share/dict/scowl/").partition("-words.")
        if category in spellings and int(size) <= level:
            words.update(data.decode().splitlines())
    return words


def is_inflected(word: str, words: set[str]) -> bool:
    """Tell whether a word looks like a regular -s or -ed form of a shorter one."""
    if word.endswith(("ss", "eed")):
        return False
    if word.endswith("ed"):
        return len(word) > len("shed") or word[:-1] in words
    return word.endswith("s") and not words.isdisjoint({word[:-1], word[:-2], f"{word[:-3]}y"})


def base_forms(words: Set[str], table: Mapping[str, str]) -> dict[str, set[str]]:
    """Return each word's headwords from the table, where the word is a regular inflection of them.

    The table gives a form one headword, so a form with inflections of its own is added (LOWER, LOWERED).
    Where it calls a word a headword though it may be inflected (NEWS, RULING), the word gets none.
    """
    headwords = {lemma for form, lemma in table.items() if form != lemma and form in words}
    bases = {}
    for word in words & table.keys():
        stems = {re.sub(ending, stem, word) for ending, stem in ENDINGS} - {word}
        is_agent_noun = (
            word.endswith("er") and table.get(f"{word[:-1]}st") != table[word]
        )  # ERASER, not LATER
        if table[word] in stems & words and not is_agent_noun:
            bases[word] = {table[word]} | ({word} & headwords)
        elif table[word] == word and (word.endswith("er") or stems.isdisjoint(headwords)):
            bases[word] = {word}
    return bases


def build(folder: Path, table: Mapping[str, str]) -> Lists:
    package = sources.unpack(sources.SCOWL, folder)
    zipf = sources.zipf_frequencies("en", folder)

    offensive = decision("en", "offensive")
    scowl = scowl_words(package, STANDARD_SPELLINGS + VARIANT_SPELLINGS, ACCEPTED_LEVEL)
    automatic = playable(scowl, ascii_lowercase) - offensive
    allowed = playable(decision("en", "words-add"), ascii_lowercase) - offensive
    words = revise("en", "words", automatic, allowed)

    polite = words - decision("en", "mild")
    common = revise("en", "common", scowl_words(package, STANDARD_SPELLINGS, COMMON_LEVEL) & polite, polite)

    familiar = {word for word in common if zipf.get(word, 0) >= END_ZIPF and not is_inflected(word, words)}
    ends = revise("en", "ends", familiar, common)
    return Lists(words, common, ends, base_lines("en", words, base_forms(scowl | words, table)))
