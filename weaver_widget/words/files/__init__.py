"""Reading a word list as people really save it.

Text becomes rows of cells (``splitting``). Top rows that stand out are dropped (``headings``), and the rest
is a table's column or a run-on list (``tables``). Where a file can be read in two ways, the error names the
option that settles it. Whatever stands in a word's place and is none is counted, and the user is told.
"""

import os
import warnings
from collections import Counter
from pathlib import Path

from charset_normalizer import from_bytes

from ...errors import WeaverError
from ..entries import CleanWords, clean_words, skipped_text
from .layouts import entries_in
from .options import ASK_ANY, ASK_ENCODING, SAVE_AS_TEXT, Options

__all__ = ["Options", "decoded", "read_words"]

MAX_FILE_BYTES = 100_000_000
_MOST = 0.6  # of the entries; a short list can be half phrases and still be read rightly

# Left to choose among all code pages, the library misreads short Danish lists.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_words(path: str | os.PathLike[str], options: Options) -> CleanWords:
    """Return a file's words. Every error and warning names the file."""
    if not isinstance(path, str | os.PathLike):
        raise WeaverError(f"from_file takes a path, not {type(path).__name__}. Use WordGraph(words).")
    name = os.fsdecode(path)
    shown = repr(name if len(name) < 200 else f"…{name[-200:]}")[1:-1].replace("\\\\", "\\")
    try:
        entries = entries_in(decoded(_read(name), options.encoding), options)
        cleaned = clean_words(entries, advice=f"{ASK_ANY} {SAVE_AS_TEXT}")
        if len(cleaned.skipped) >= _MOST * len(entries):
            raise WeaverError(
                f"Most of it was not understood. {skipped_text(cleaned)} {ASK_ANY} {SAVE_AS_TEXT}"
            )
        words = _of_length(cleaned.words, options.length)
    except WeaverError as error:
        raise WeaverError(f"{shown}: {error}") from None
    if cleaned.skipped:
        warnings.warn(f"{shown}: {skipped_text(cleaned)} {ASK_ANY}", stacklevel=3)
    return CleanWords(words, cleaned.skipped)


def _read(path: str) -> bytes:
    file = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own fails on Excel's ~$name.csv)
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise WeaverError(f"There is no such file{f' in {Path.cwd()}' * (not file.is_absolute())}.") from None
    except (OSError, ValueError) as error:
        cause = "it is a folder" if os.path.isdir(file) else getattr(error, "strerror", error)  # noqa: PTH112
        raise WeaverError(f"The file cannot be read: {cause}.") from None
    if len(data) > MAX_FILE_BYTES:
        raise WeaverError(f"The file is too large: a word list may be {MAX_FILE_BYTES // 10**6} MB.")
    return data


def decoded(data: bytes, encoding: str | None = None) -> str:
    try:
        text = data.decode(encoding) if encoding else from_bytes(data, cp_isolation=_ENCODINGS).best()
    except UnicodeError:
        raise WeaverError(f"It is not valid {encoding}. {ASK_ENCODING}") from None
    except (LookupError, ValueError):
        raise WeaverError(f"There is no text encoding {encoding!r:.40}. {ASK_ENCODING}") from None
    if text is None:
        raise WeaverError(
            f"It is binary, or not UTF-8, UTF-16 or Windows-1252. {ASK_ENCODING} {SAVE_AS_TEXT}"
        )
    return str(text)


def _of_length(words: list[str], length: int | None) -> list[str]:
    kept = words if length is None else [word for word in words if len(word) == length]
    if not kept:
        usual = Counter(map(len, words)).most_common(1)[0][0]
        raise WeaverError(f"The list has no words of {length} letters. Its most usual length is {usual}.")
    return kept
