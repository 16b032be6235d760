"""What a cell holds: a word, a word with a note, a number, a word class or a column's name."""

import re
from collections.abc import Callable, Sequence

from ..spelling import normalise

# Names that say "here are the words".
_WORDS = (
    "words?|wordlist|wordform|headword|vocabulary|ord(et|ene)?|ordlist(a|en?)|opslagsord|fuldform|gloser?"
    "|wort|wörter|wortliste|mots|palabras?|woord(en)?"
)
# Names that other columns go by, or that are as likely to be a list's first word.
_OTHERS = (
    "lemma|terms?|token|entry|form|name|navn|tekst|text|title|titel|liste?|mot|dansk|danish|engelsk|english"
    "|tysk|german|id|nr|no|number|nummer|index|rank|rang|count|antal|freq(uency)?|frekvens|hyppighed|score"
    "|length|længde|class|(ord)?klasse|pos|type|category|kategori|level|niveau|note[sr]?|comment|kommentar"
    "|definition|meaning|betydning|forklaring|translation|oversættelse"
)
_WORD_CLASSES = (
    r"(n|v|a|noun|verb(um)?|ad[jv]|adjective?|adverb(ium)?|pron(oun|omen)?|pr[eæ]p(osition)?|conj(unction)?"
    r"|konj(unktion)?|sb|vb|subst(antiv)?|(navne|udsagns|tillægs|bi|sted|forholds|binde|tal)ord|true|false)\.?"
)
_NUMBERS = r"[-+−]?[.,]?\d[\d., ]*(e[-+]?\d+)?[ %)]*"
# A note begins in a way that no word goes on: kaste*4, hund/4,7, sand (sb.), hænder st:hånd, kanon 2.
_NOTED = re.compile(
    r"((?:[^\W\d_]|[\u0300-\u036f])++)(?:[*+†]\W*+(?:\d.*)?|/[\dA-Z].*|\s*[(\[].*|\s+[-–—=#/*+†].*"
    r"|\s+\w\w:.*|(?:\s++|\s*[,;|:]\s*)(?P<number>,*\d[\d.,% ]*))"
)


def is_word(cell: str) -> bool:
    return cell.isalpha() or normalise(cell).isalpha()


def _test(pattern: str) -> Callable[[str], bool]:
    whole = re.compile(pattern).fullmatch
    return lambda cell: whole(normalise(cell)) is not None


is_number = _test(_NUMBERS)
is_label = _test(_WORD_CLASSES)
# What no column is called. A year or a single letter may be a name.
is_datum = _test(rf"(?!(19|20)\d\d$){_NUMBERS}|(?=..){_WORD_CLASSES}|#.+|n/a|nan?|null|none|inf")
is_name = _test(f"{_WORDS}|{_OTHERS}")
names_words = _test(_WORDS)
mentions_words = _test(rf"(.*[\W\d_])?({_WORDS})([\W\d_].*)?")  # such as "Danish word" and "word_form"


def without_notes(cells: Sequence[str]) -> list[str]:
    """Cut the note off each word that has one. A heading such as "Uge 12" only looks like that.

    It gives itself away by a capital in a list without them, or by being the only word with a number.
    """
    noted = {cell: found for cell in cells if not cell.isalpha() and (found := _NOTED.fullmatch(cell))}
    lone = len({found[1].lower() for found in noted.values()}) < 2
    lower_case = 2 * sum(cell[:1].islower() for cell in cells[:1000]) >= len(cells[:1000])
    words = {
        cell: found[1]
        for cell, found in noted.items()
        if not (lone and found["number"])
        and not (lower_case and cell[0].isupper() and re.search(r" [^a-z]", cell))
    }
    return [words.get(cell, cell) for cell in cells]


def variety(column: Sequence[str]) -> float:
    """Return the share of distinct words: near 1 for a word list, near 0 for numbers, labels or sentences."""
    cells = [cell for cell in without_notes(column) if cell]
    if 2 * sum(map(is_label, cells)) >= len(cells):
        return 0
    return len({normalise(cell) for cell in cells if len(cell) > 1 and is_word(cell)}) / len(cells)
