"""What a user can say about a file."""

from dataclasses import dataclass

from ...errors import WeaverError
from ...texts import phrase
from ..spelling import excerpt

EVERY_COLUMN = "all"


@dataclass(frozen=True)
class Options:
    """The arguments of ``WordGraph.from_file``, checked. None leaves a matter to the file."""

    length: int | None
    column: str | int | None
    encoding: str | None
    header: bool | None

    def __post_init__(self) -> None:
        if isinstance(self.column, str) and self.column.strip().isdecimal() and len(self.column) < 10:
            object.__setattr__(self, "column", int(self.column))  # a command line gives a number as text
        named = isinstance(self.column, str) and bool(self.column.strip())
        self._check("length", _is_positive_int(self.length))
        self._check("column", named or _is_positive_int(self.column))
        self._check("encoding", isinstance(self.encoding, str))
        self._check("header", isinstance(self.header, bool))

    def _check(self, option: str, valid: bool) -> None:
        value = getattr(self, option)
        if value is not None and not valid:
            raise WeaverError(phrase(f"wordfile.options.{option}", given=excerpt(repr(value))))


def _is_positive_int(value: object) -> bool:
    return type(value) is int and value >= 1
