"""Keeping a search that prints from flooding the notebook."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import get_ident
from typing import Any


class _Rationed:
    """Passes on the first characters that one thread writes, and all that other threads do."""

    def __init__(self, stream: Any, characters: int, notice: str) -> None:
        self.stream, self.left, self.notice = stream, characters, notice
        self.thread: int | None = get_ident()

    def write(self, text: str) -> int:
        if get_ident() != self.thread:
            self.stream.write(text)
        elif self.left > 0:
            self.stream.write(text[: self.left])
            self.left -= len(text)
            if self.left <= 0:
                self.stream.write(f"\n{self.notice}\n")
        return len(text)

    def flush(self) -> None:
        if get_ident() != self.thread or self.left > 0:
            self.stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


@contextmanager
def printing_at_most(characters: int, notice: str = "") -> Iterator[None]:
    rationed = sys.stdout = _Rationed(sys.stdout, characters, notice)
    try:
        yield
    finally:
        rationed.thread = None
        # Two threads may finish in either order; the last one out removes both wrappers.
        while isinstance(sys.stdout, _Rationed) and sys.stdout.thread is None:
            sys.stdout = sys.stdout.stream
