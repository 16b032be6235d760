"""What a single cell looks like."""

import re

from ..spelling import normalise


def _set_of(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Names that say "here are the words".
WORD_NAMES = _set_of(
    "word words wordlist wordform headword vocabulary ord ordet ordene ordliste ordlisten opslagsord "
    "fuldform glose gloser wort wörter wortliste mots palabra palabras woord woorden ordlista"
)
# Names that other columns go by, or that are as likely to be a list's first word.
_OTHER_NAMES = _set_of(
    "lemma term terms token entry form name navn text tekst title titel list liste mot dansk danish engelsk "
    "english tysk german id nr no number nummer index rank rang count antal freq frequency frekvens "
    "hyppighed score length længde class klasse ordklasse pos type category kategori level niveau note "
    "notes noter comment kommentar definition meaning betydning forklaring translation oversættelse"
)
# What a column holds that sorts the words into kinds.
_LABELS = _set_of(
    "n v a noun verb adj adjective adv adverb pron pronoun prep preposition conj conjunction sb vb subst "
    "præp konj substantiv verbum adjektiv adverbium pronomen præposition konjunktion navneord udsagnsord "
    "tillægsord biord stedord forholdsord bindeord talord true false"
)
_NO_VALUE = _set_of("na n/a nan null none inf infinity")
_NUMBER = re.compile(r"[-+−]?[.,]?\d[\d., ]*(?:e[-+]?\d+)?[ %)]*", re.IGNORECASE)


def is_word(cell: str) -> bool:
    return cell.isalpha() or normalise(cell).isalpha()


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def is_text(cell: str) -> bool:
    """Whether a cell has letters that are not a spreadsheet's way to write a number, or the lack of one."""
    missing = cell.startswith("#") or cell.lower() in _NO_VALUE
    return any(map(str.isalpha, cell)) and not missing and not is_number(cell)


def is_label(cell: str) -> bool:
    return normalise(cell).rstrip(".") in _LABELS


def is_column_name(cell: str) -> bool:
    name = normalise(cell)
    return name in WORD_NAMES or name in _OTHER_NAMES


def mentions_words(cell: str) -> bool:
    """Whether a name such as "Danish word" or "word_form" has a name for words in it."""
    return not WORD_NAMES.isdisjoint(re.split(r"[\W\d_]+", normalise(cell)))
