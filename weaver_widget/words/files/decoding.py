"""From a path to text: the size limit, binary files and encodings."""

import codecs
import os
import re
from pathlib import Path

from ...errors import WeaverError
from ..spelling import excerpt
from .options import ASK_ENCODING

MAX_FILE_BYTES = 100_000_000

_SAMPLE = 65_536
_SAVE_AS_TEXT = "Save the words as plain text or CSV."
_BYTE_ORDER_MARKS = (  # UTF-32 first, since its little-endian mark begins like that of UTF-16
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SIGNATURES = {
    b"PK\x03\x04": "a binary Excel, Word or zip file",
    b"\xd0\xcf\x11\xe0": "a binary Excel or Word file",
    b"\x1f\x8b": "a binary, compressed file",
    b"%PDF-": "a binary PDF file",
    b"{\\rtf": "a rich text (RTF) file",
}
_MARKUP = re.compile(r'\s*(?:<[!?]?\w[^>]*>\s*<|(?:\[\s*)?\{\s*")')
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_UTF8_ACCENT = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]|(?:[\xc4-\xd1][\x80-\xbf]){2}")
# What letters of other code pages look like in Windows-1252: a Mac's ø is ¿, and that of DOS is ›.
_MISREAD = re.compile(
    r"[¾¿›‹†‡ƒ‰ˆ˜¤¦¨¬¯¸÷](?<=[^\W\d].)"  # never follows a letter
    r"|[‘‚„”³¹±¶£¥](?<=[^\W\d].)(?=[^\W\d])"  # never stands between two
    r"|[ŒŠŸŽ](?<=[a-z].)"  # a capital inside a word
    r"|\ufffd"  # no character at all
)
_ACCENTS = re.compile("[À-ÿ]{3,}")


def read_text(path: str, encoding: str | None) -> str:
    """Return a file's text, with every kind of line end as a line feed."""
    data = _read_bytes(path)
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise WeaverError(f"This is {kind}, not a word list. {_SAVE_AS_TEXT}")
    encoding = encoding or _declared_encoding(data) or _unmarked_utf16(data[:_SAMPLE])
    text = _decode_as(data, encoding) if encoding else _decode_unmarked(data)
    _refuse_binary(text)
    if _MARKUP.match(text[:_SAMPLE].lstrip("\ufeff")):
        raise WeaverError(f"This is HTML, XML or JSON, not a word list. {_SAVE_AS_TEXT}")
    return "\n".join(text.rstrip("\x1a").splitlines())  # DOS programs end a file with Ctrl-Z


def _read_bytes(path: str) -> bytes:
    too_large = WeaverError(f"The file is too large: a word list may be {MAX_FILE_BYTES // 10**6} MB.")
    try:
        file = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own fails on Excel's ~$name.csv)
        if file.is_dir():
            raise WeaverError("This is a folder, not a file.")
        if file.stat().st_size > MAX_FILE_BYTES:
            raise too_large
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)  # a pipe does not know its size
    except FileNotFoundError:
        where = "" if file.is_absolute() else f" in {Path.cwd()}"
        raise WeaverError(f"There is no such file{where}.") from None
    except (OSError, ValueError) as error:
        raise WeaverError(f"The file cannot be read: {getattr(error, 'strerror', error)}.") from None
    if len(data) > MAX_FILE_BYTES:
        raise too_large
    return data


def _declared_encoding(data: bytes) -> str | None:
    return next((encoding for mark, encoding in _BYTE_ORDER_MARKS if data.startswith(mark)), None)


def _unmarked_utf16(sample: bytes) -> str | None:
    """UTF-16 gives itself away by the zero byte in every line end, separator and unaccented letter."""
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if len(sample) % 2 or abs(even - odd) <= max(len(sample) / 40, min(even, odd)):
        return None
    encoding = "utf-16-le" if odd > even else "utf-16-be"
    text = "".join(sample.decode(encoding, "replace")[:-1].split())
    return None if _CONTROL.search(text) or "\ufffd" in text else encoding


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)]
        line = before.count(b"\n") + 1
        raise WeaverError(f"Line {line:,} is not valid {encoding}. {ASK_ENCODING}.") from None
    except (LookupError, ValueError):
        raise WeaverError(f"There is no text encoding “{excerpt(encoding)}”. Try utf-8 or cp1252.") from None


def _decode_unmarked(data: bytes) -> str:
    """Read UTF-8, or else Windows-1252. Nearly any bytes pass as that, so the result has to look right."""
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    text = data.decode("cp1252", "replace")
    _refuse_binary(text)
    if _UTF8_ACCENT.search(data):
        raise WeaverError(
            f"The file mixes encodings: it has UTF-8, but not on line {line:,}. {ASK_ENCODING}."
        )
    if misread := _MISREAD.search(text) or _other_script(text[:_SAMPLE]):
        position = misread.start()
        line = text.count("\n", 0, position) + 1
        around = excerpt(text[text.rfind("\n", 0, position) + 1 :].splitlines()[0])
        raise WeaverError(
            f"The file is not UTF-8, and as Windows-1252 line {line:,} reads “{around}”. "
            f"{ASK_ENCODING}, such as mac-roman, cp850, cp1250, cp1251 or cp1252."
        )
    return text


def _other_script(sample: str) -> re.Match[str] | None:
    """Cyrillic and Greek come out as words of nothing but accents."""
    accented = sum(map(len, _ACCENTS.findall(sample)))
    return _ACCENTS.search(sample) if 2 * accented > sum(map(str.isalpha, sample)) else None


def _refuse_binary(text: str) -> None:
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise WeaverError(
            f"The file looks binary: line {line:,} has the control character U+{ord(control[0]):04X}. "
            f"{_SAVE_AS_TEXT}"
        )
