"""Weaver: a word-ladder game for Jupyter.

The names in ``__all__``, here and in ``weaver_widget.search``, are the public interface.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import IllegalMove, NoLadder, UnknownWord, WeaverError
from .rules.game import Game
from .rules.puzzle import Puzzle
from .words.graph import WordGraph

if TYPE_CHECKING:
    from .board.widgets.tutorial import Tutorial
    from .board.widgets.weaver import Weaver
    from .history.history import History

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
_LAZY = {
    "History": ".history.history",
    "Tutorial": ".board.widgets.tutorial",
    "Weaver": ".board.widgets.weaver",
}


def __getattr__(name: str) -> object:
    if name in _LAZY:
        return getattr(import_module(_LAZY[name], __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
