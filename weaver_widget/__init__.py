"""Weaver: a word-ladder game for Jupyter.

The names in ``__all__``, here and in ``weaver_widget.search``, are the public interface.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import IllegalMove, NoLadder, UnknownWord, WeaverError
from .game import Game
from .graph import WordGraph
from .puzzle import Puzzle

if TYPE_CHECKING:
    from .history import History
    from .widgets.board import Weaver
    from .widgets.tutorial import Tutorial

__all__ = [
    "Game",
    "History",
    "IllegalMove",
    "NoLadder",
    "Puzzle",
    "Tutorial",
    "UnknownWord",
    "Weaver",
    "WeaverError",
    "WordGraph",
]

# Imported on first use, so that solving a ladder loads neither Jupyter nor SQLite.
_LAZY = {"History": ".history", "Tutorial": ".widgets.tutorial", "Weaver": ".widgets.board"}


def __getattr__(name: str) -> object:
    if name in _LAZY:
        return getattr(import_module(_LAZY[name], __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
