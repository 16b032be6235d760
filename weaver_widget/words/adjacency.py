"""The move rule, and the index that applies it to a whole list at once."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from .spelling import differences

# A look-up in the masks takes time in proportion to the list, so only the first ones use them.
# That covers a few ladders; a search of the whole graph pays for the buckets and stays linear.
_LOOKUPS_BY_MASK = 1500


def move_fault(word: str, other: str) -> str | None:
    """Return why two spellings are not one move apart, as IllegalMove.reason names it; None if they are."""
    if len(word) != len(other):
        return "length"
    return {0: "unchanged", 1: None}.get(len(differences(word, other)), "too_many_changes")


class Adjacency:
    """Gives, for a word's number, its neighbours' numbers, ascending. A row is found when first asked for.

    The words are of one length, and numbered in sort order.
    The innermost loops avoid a method call with ``found[number] or adjacency[number]``.
    Threads need no lock: at worst, two of them store equal rows.
    """

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.size = len(words)
        self.numbers = dict(zip(words, range(self.size), strict=True))
        self.found: list[tuple[int, ...] | None] = [None] * self.size
        self._lookups = 0

    def __getitem__(self, number: int) -> tuple[int, ...]:
        row = self.found[number]
        if row is None:
            row = self.found[number] = tuple(self._look_up(number))
        return row

    def _look_up(self, number: int) -> list[int]:
        self._lookups += 1
        if self._lookups <= _LOOKUPS_BY_MASK and self._masks:
            return self._masks.neighbours(number)
        return sorted([other for bucket in self._buckets[number] for other in bucket if other != number])

    @cached_property
    def _masks(self) -> "_Masks | None":
        letters = _one_byte_each("".join(self.words))
        return _Masks(letters, len(self.words[0])) if letters else None

    @cached_property
    def _buckets(self) -> list[list[list[int]]]:
        """For each word, the buckets that it is in."""
        of_word: list[list[list[int]]] = [[] for _ in self.words]
        for bucket in buckets(self.words):
            for number in bucket:
                of_word[number].append(bucket)
        return of_word


def buckets(words: Sequence[str]) -> Iterator[list[int]]:
    """Yield the groups that fit one pattern, such as s_nd. Every edge lies in exactly one of them."""
    numbers = list(range(len(words)))  # made once, so that all rows share the same int objects
    for position in range(len(words[0])):
        # Most patterns fit one word only. A list for each would keep the garbage collector busy.
        first_to_fit: dict[str, int] = {}
        shared: dict[int, list[int]] = {}
        for number, word in zip(numbers, words, strict=True):
            first = first_to_fit.setdefault(word[:position] + word[position + 1 :], number)
            if first != number:
                shared.setdefault(first, [first]).append(number)
        yield from shared.values()


def _one_byte_each(text: str) -> bytes | None:
    """Return a text with one byte for each letter, or None if its alphabet is too large for that."""
    try:
        return text.encode("latin-1")
    except UnicodeEncodeError:
        codes = {ord(letter): code for code, letter in enumerate(set(text))}
        return text.translate(codes).encode("latin-1") if len(codes) <= 256 else None


class _Column(dict[int, int]):
    """Maps a letter to a big integer whose bit n says that word n has that letter at this position."""

    def __init__(self, letters: bytes) -> None:
        self._letters = letters[::-1]  # a numeral has its lowest bit last

    def __missing__(self, letter: int) -> int:
        digits = b"0" * letter + b"1" + b"0" * (255 - letter)
        mask = self[letter] = int(self._letters.translate(digits), 2)
        return mask


class _Masks:
    """Compares one word with all the others at once, one bit for each."""

    def __init__(self, letters: bytes, length: int) -> None:
        self._letters = letters
        self._columns = [_Column(letters[position::length]) for position in range(length)]
        self._all_words = (1 << len(letters) // length) - 1

    def neighbours(self, number: int) -> list[int]:
        length = len(self._columns)
        word = self._letters[number * length : (number + 1) * length]
        same = close = self._all_words  # the words with no difference so far, and with at most one
        for mask in map(_Column.__getitem__, self._columns, word):
            close = close & mask | same
            same &= mask
        return _set_bits(close ^ same)


def _set_bits(mask: int) -> list[int]:
    positions = []
    while mask:
        highest = mask.bit_length() - 1
        positions.append(highest)
        mask ^= 1 << highest
    return positions[::-1]
