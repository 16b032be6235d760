"""Reading a word list as people really save it.

``layouts`` has the steps. Text becomes rows of cells (``splitting``), and titles and headers are dropped
(``headings``). The rest is either a table, of which one column is read, or a wrapped list such as
"hund, kat, ko" on several lines, of which every cell is read (``tables``).

Where a file can be read in two ways, the error names the option that settles it. An entry that is not a word
is skipped, and the user is told.
"""

import os
import warnings
from collections import Counter
from functools import partial
from pathlib import Path

from charset_normalizer import from_bytes

from ...errors import WeaverError, explain
from ...texts import phrase
from ..entries import CleanWords, clean_words, skipped_text
from .layouts import entries_in
from .options import Options

__all__ = ["Options", "decoded", "read_words"]

MAX_FILE_BYTES = 100_000_000
_MOST_SKIPPED = 0.6  # of the entries; a short list can be half phrases and still be read rightly

_TRY_OPTIONS, _SAVE_AS_TEXT = phrase("wordfile.advice.options"), phrase("wordfile.advice.save_as_text")
_TRY_EITHER = phrase("wordfile.advice.both", first=_TRY_OPTIONS, second=_SAVE_AS_TEXT)
_TRY_ENCODING = phrase("wordfile.advice.encoding")

# Left to choose among all code pages, the library misreads short Danish lists.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_words(path: str | os.PathLike[str], options: Options) -> CleanWords:
    """Return a file's words. Every error and warning names the file."""
    if not isinstance(path, str | os.PathLike):
        raise WeaverError(phrase("wordfile.not_a_path", given=type(path).__name__))
    name = os.fsdecode(path)
    shown = _printable(name)
    try:
        entries = entries_in(decoded(_read(name), options.encoding), options)
        cleaned = clean_words(entries, advice=_TRY_EITHER)
        if len(cleaned.skipped) >= _MOST_SKIPPED * len(entries):
            raise WeaverError(
                phrase("wordfile.not_understood", skipped=skipped_text(cleaned), advice=_TRY_EITHER)
            )
        words = _of_length(cleaned.words, options.length)
    except WeaverError as error:
        raise WeaverError(phrase("wordfile.in_file", file=shown, cause=partial(explain, error))) from None
    if cleaned.skipped:
        warnings.warn(f"{shown}: {skipped_text(cleaned)('en')} {_TRY_OPTIONS('en')}", stacklevel=3)
    return CleanWords(words, cleaned.skipped)


def _printable(name: str) -> str:
    """Shorten a file's name and escape its control characters, but leave a Windows path's backslashes."""
    short = name if len(name) < 200 else f"…{name[-200:]}"
    return repr(short)[1:-1].replace("\\\\", "\\")


def _read(path: str) -> bytes:
    file = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own fails on Excel's ~$name.csv)
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        key = "wordfile.no_file" if file.is_absolute() else "wordfile.no_file_in"
        raise WeaverError(phrase(key, folder=Path.cwd())) from None
    except (OSError, ValueError) as error:
        is_folder = os.path.isdir(file)  # noqa: PTH112 (Path.is_dir can raise)
        cause = phrase("wordfile.is_folder") if is_folder else getattr(error, "strerror", error)
        raise WeaverError(phrase("wordfile.cannot_read", cause=cause)) from None
    if len(data) > MAX_FILE_BYTES:
        raise WeaverError(phrase("wordfile.too_large", megabytes=MAX_FILE_BYTES // 10**6))
    return data


def decoded(data: bytes, encoding: str | None = None) -> str:
    try:
        text = data.decode(encoding) if encoding else from_bytes(data, cp_isolation=_ENCODINGS).best()
    except UnicodeError:
        raise WeaverError(
            phrase("wordfile.not_encoded_so", encoding=encoding, advice=_TRY_ENCODING)
        ) from None
    except (LookupError, ValueError):
        raise WeaverError(
            phrase("wordfile.no_such_encoding", encoding=f"{encoding!r:.40}", advice=_TRY_ENCODING)
        ) from None
    if text is None:
        raise WeaverError(phrase("wordfile.binary", advice=_TRY_ENCODING, more_advice=_SAVE_AS_TEXT))
    return str(text)


def _of_length(words: list[str], length: int | None) -> list[str]:
    kept = words if length is None else [word for word in words if len(word) == length]
    if not kept:
        usual = Counter(map(len, words)).most_common(1)[0][0]
        raise WeaverError(phrase("wordfile.no_such_length", length=length, usual=usual))
    return kept
