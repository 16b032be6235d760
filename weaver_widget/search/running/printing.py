"""Keeping a search from flooding the notebook, and from waiting for its keyboard."""

import builtins
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import get_ident
from typing import Any


class _Redirect:
    """Stands in for a stream or a function, for one thread only."""

    def __init__(self, real: Any, action: Callable[..., Any]) -> None:
        self.real, self.action = real, action
        self.thread: int | None = get_ident()

    def __call__(self, *arguments: Any) -> Any:
        return self.action() if get_ident() == self.thread else self.real(*arguments)

    def write(self, text: str) -> int:
        if get_ident() == self.thread:
            self.action(self.real, text)
        else:
            self.real.write(text)
        return len(text)

    def writelines(self, lines: list[str]) -> None:
        self.write("".join(lines))

    def flush(self) -> None:
        if get_ident() != self.thread:  # a notebook's flush is slow, and the text arrives without it
            self.real.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)


@contextmanager
def _redirected(module: object, name: str, action: Callable[..., Any]) -> Iterator[None]:
    redirect = _Redirect(getattr(module, name), action)
    setattr(module, name, redirect)
    try:
        yield
    finally:
        redirect.thread = None
        # Two threads may finish in either order; the last one out removes both stand-ins.
        while isinstance(current := getattr(module, name), _Redirect) and current.thread is None:
            setattr(module, name, current.real)


@contextmanager
def printing_at_most(characters: int, notice: str = "") -> Iterator[None]:
    """Pass on the first characters written to stdout and stderr together."""
    left = characters

    def write(stream: Any, text: str) -> None:
        nonlocal left
        if left > 0:
            stream.write(text[:left])
            left -= len(text)
            if left <= 0:
                stream.write(f"\n{notice}\n")

    with _redirected(sys, "stdout", write), _redirected(sys, "stderr", write):
        yield


@contextmanager
def instead_of_input(action: Callable[[], object]) -> Iterator[None]:
    with _redirected(builtins, "input", action):
        yield
