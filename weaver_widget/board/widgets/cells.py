"""What the kernel knows of how a cell was run. It helps the page tell Shift+Enter from Run All."""

import sys
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

_SENT_TOGETHER_WITHIN = timedelta(milliseconds=250)


@dataclass(frozen=True, eq=False)
class Cell:
    """One run of a cell."""

    sent: datetime | None  # when the page asked for it
    follows_another: bool  # it was sent together with the cell before it


_latest: Cell | None = None


def latest_cell() -> Cell | None:
    """Return the cell that began last. The page cannot tell: its cell numbers may be an older kernel's."""
    return _latest


def _shell() -> Any:
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def _note_cell(_info: object = None) -> None:
    global _latest
    request = getattr(_shell(), "parent_header", None) or {}
    sent, before = request.get("header", {}).get("date"), _latest.sent if _latest else None
    if isinstance(sent, datetime):
        _latest = Cell(sent, before is not None and sent - before < _SENT_TOGETHER_WITHIN)
    else:
        _latest = Cell(None, follows_another=False)


if _shell() is not None:
    _shell().events.register("pre_run_cell", _note_cell)
    _note_cell()
