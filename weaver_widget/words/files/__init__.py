"""Reading a word list as people really save it.

Bytes become text (``decoding``), text becomes rows of cells (``rows``), and the rows are read as a plain
list, as words running across the lines (``layouts``), or as a table (``tables``). Where a file can be read
in two ways, the error names the option that settles it.
"""

import os
from collections import Counter

from ...errors import WeaverError
from ..entries import Sifted, sift
from .decoding import read_text
from .layouts import entries_in
from .options import Options

__all__ = ["Options", "read_words"]


def read_words(path: str | os.PathLike[str], options: Options) -> Sifted:
    """Return a file's distinct words, sorted, and its skipped entries. Every error names the file."""
    if not isinstance(path, str | os.PathLike):
        raise WeaverError(
            f"from_file takes a path, not {type(path).__name__}. For words, use WordGraph(words)."
        )
    name = os.fsdecode(path)
    try:
        sifted = sift(entries_in(read_text(name, options.encoding), options))
        return Sifted(_of_length(sifted.words, options.length), sifted.skipped)
    except WeaverError as error:
        shown = repr(name if len(name) < 200 else f"…{name[-200:]}")[1:-1].replace("\\\\", "\\")
        raise WeaverError(f"{shown}: {error}") from None


def _of_length(words: list[str], length: int | None) -> list[str]:
    kept = words if length is None else [word for word in words if len(word) == length]
    if not kept:
        usual = Counter(map(len, words)).most_common(1)[0][0]
        raise WeaverError(f"The list has no words of {length} letters. Its most usual length is {usual}.")
    return kept
