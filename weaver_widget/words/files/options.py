"""What a user can say about a file, and how errors ask for it."""

from dataclasses import dataclass

from ...errors import WeaverError
from ..spelling import excerpt

EVERY_COLUMN = "all"

ASK_HEADER = "Pass header=True (--header) to drop it, or header=False (--no-header) to keep it."
ASK_COLUMN = "Pass column= (--column) with a column's name or number, or 'all' to read every column."
ASK_ENCODING = "Pass encoding= (--encoding) for a code page such as mac-roman, cp850 or cp1251."
ASK_ANY = "If words are missing, try encoding=, column= or header= (--encoding, --column, --header)."
SAVE_AS_TEXT = "Save binary files (Excel, Word, PDF), RTF, HTML and JSON as plain text or CSV."


@dataclass(frozen=True)
class Options:
    """The arguments of ``WordGraph.from_file``, checked. None leaves a matter to the file."""

    length: int | None
    column: str | int | None
    encoding: str | None
    header: bool | None

    def __post_init__(self) -> None:
        if isinstance(self.column, str) and self.column.strip().isdecimal() and len(self.column) < 10:
            vars(self)["column"] = int(self.column)  # as a command line gives it
        named = isinstance(self.column, str) and bool(self.column.strip())
        self._check("length", _counts(self.length), "a number of letters, 1 or more")
        self._check("column", named or _counts(self.column), "a column's name, or its number counted from 1")
        self._check("encoding", isinstance(self.encoding, str), "a name such as 'utf-8' or 'cp1252'")
        self._check("header", isinstance(self.header, bool), "True or False")

    def _check(self, option: str, valid: bool, expected: str) -> None:
        value = getattr(self, option)
        if value is not None and not valid:
            raise WeaverError(f"{option}= takes {expected}, not {excerpt(repr(value))}.")


def _counts(value: object) -> bool:
    return type(value) is int and value >= 1
