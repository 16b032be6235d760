"""What a cell or a column holds: words, perhaps with notes; a column's name; or data, which is all else."""

import re
from collections.abc import Callable, Iterable

from ..spelling import normalise

# Names that only a column of words goes by.
_WORD_COLUMN_NAMES = (
    "words?|wordlist|wordform|headword|vocabulary|ord(et|ene)?|ordlist(a|en?)|opslagsord|fuldform|gloser?"
    "|wort|wörter|wortliste|mots|palabras?|woord(en)?"
)
# Names that other columns go by, or that are as likely to be a list's first word.
_OTHER_COLUMN_NAMES = (
    "lemma|terms?|token|entry|form|name|navn|tekst|text|title|titel|liste?|mot|dansk|danish|engelsk|english"
    "|tysk|german|id|nr|no|number|nummer|index|rank|rang|count|antal|freq(uency)?|frekvens|hyppighed|score"
    "|length|længde|class|(ord)?klasse|pos|type|category|kategori|level|niveau|note[sr]?|comment|kommentar"
    "|definition|meaning|betydning|forklaring|translation|oversættelse"
)
# Word classes, and grades of one letter.
_WORD_CLASSES = (
    r"([a-z]|noun|verb(um)?|ad[jv]|adjective?|adverb(ium)?|pron(oun|omen)?|pr[eæ]p(osition)?|conj(unction)?"
    r"|konj(unktion)?|sb|vb|subst(antiv)?|(navne|udsagns|tillægs|bi|sted|forholds|binde|tal)ord|true|false)\.?"
)
_WORD_WITH_NOTE = re.compile(
    r"""((?:[^\W\d_]|[\u0300-\u036f])++)  # a word, and then something that no word goes on with:
    (?: \s*[(\[].*                        # sand (sb.)
      | (\s+[-–—=#/*+†])(?!.*\2).*        # sand - svært, but not sand - vand - vant
      | [*+†]\W*+(?:\d.*)?                # kaste*4,1
      | /[\dA-Z].* | \s+\w\w:.*           # Hunspell's hund/4,7 and hænder st:hånd
      | [\s,;|:]++\d[\d.,% ]*)            # kanon 2""",
    re.VERBOSE,
)
_NUMBERED_HEADING = re.compile(r"\w+ +\d+$|[A-ZÆØÅ]\w* .*\d")  # uge 12, Dyr (uge 12)


def _matcher(pattern: str) -> Callable[[str], bool]:
    whole = re.compile(pattern).fullmatch
    return lambda cell: whole(normalise(cell)) is not None


# A number, or what programs write for a missing one.
is_number = _matcher(r"[-+−]?[.,]?\d[\d., ]*(e[-+]?\d+)?[ %)]*|#.+|n/a|nan?|null|none|inf")
is_year = _matcher(r"(19|20)\d\d")
is_word_class = _matcher(_WORD_CLASSES)
is_column_name = _matcher(f"{_WORD_COLUMN_NAMES}|{_OTHER_COLUMN_NAMES}")
names_word_column = _matcher(_WORD_COLUMN_NAMES)
mentions_words = _matcher(rf"(.*[\W\d_])?({_WORD_COLUMN_NAMES})([\W\d_].*)?")  # "Danish word"


def is_word(cell: str) -> bool:
    return cell.isalpha() or normalise(cell).isalpha()


def is_caption(cell: str) -> bool:
    """Whether a cell that is no word could be a title, or the count at the top of a dictionary."""
    return " " in cell or cell.endswith(":") or is_number(cell) or mentions_words(cell)


def lengths_of(cells: Iterable[str]) -> set[int]:
    return {len(normalise(cell)) for cell in cells if is_word(cell)}


def mostly(test: Callable[[str], object], cells: list[str]) -> bool:
    """Whether at least half of the filled cells pass a test."""
    passed = [bool(test(cell)) for cell in cells if cell]
    return any(passed) and 2 * sum(passed) >= len(passed)


def are_column_names(cells: list[str]) -> bool:
    return sum(map(is_column_name, cells)) > 1 and mostly(is_column_name, cells)


def without_notes(cells: list[str]) -> list[str]:
    """Cut the note off each word. "Uge 12" is a word with a note only where most cells have a number."""
    words = {
        cell: found[1] for cell in cells if not cell.isalpha() and (found := _WORD_WITH_NOTE.fullmatch(cell))
    }
    if not mostly(re.compile(r"\d").search, cells[:1000]):
        words = {cell: word for cell, word in words.items() if not _NUMBERED_HEADING.match(cell)}
    return [words.get(cell, cell) for cell in cells]


def word_columns(columns: list[list[str]]) -> list[int]:
    """Return the columns whose share of distinct words is more than half the best column's.

    The others are data: numbers, word classes, repeated labels and sentences.
    """
    shares = []
    for column in columns:
        cells = without_notes(list(filter(None, column)))
        words = set() if mostly(is_word_class, cells) else set(map(normalise, filter(is_word, cells)))
        shares.append(len(words) / len(cells) if words else 0)
    best = max(shares, default=0)
    return [at for at, share in enumerate(shares) if 2 * share > best]


def belongs_in(data: list[str], cell: str) -> bool:
    """Whether a cell is one more value for a column of data. A year is as likely to be its name."""
    same_kind = any(test(cell) and mostly(test, data) for test in (is_number, is_word_class))
    return (same_kind and not is_year(cell)) or (cell in data and not is_column_name(cell))


def names_data_column(data: list[str], cell: str) -> bool:
    """Whether a cell names a column of data: it is a known name, or text above numbers."""
    is_text = any(map(str.isalpha, cell)) and not any(map(str.isdigit, cell))
    return is_column_name(cell) or (is_text and sum(map(is_number, data)) > 1 and mostly(is_number, data))
