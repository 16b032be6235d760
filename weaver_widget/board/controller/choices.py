"""What a player chose last time, for each word list. It is kept beside the history.

The stored form is ``{list: {language, difficulty, mode, length, link, day}}``. Every part may be missing or
damaged, and is then as if never chosen.
"""

import json
import uuid
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...words.lists import list_name
from .state import State

Choices = Mapping[str, Any]


def _file(state: State) -> Path | None:
    history = state.log.file
    return history and history.with_name(f"{history.name}.choices.json")


def _as_mapping(value: object) -> Choices:
    return value if isinstance(value, Mapping) else {}


def _read(file: Path) -> Choices:
    with suppress(OSError, ValueError):
        return _as_mapping(json.loads(file.read_bytes()))
    return {}


def remembered(state: State, from_page: object = None) -> Choices:
    """Return the choices that were made on the board's list."""
    file = _file(state)
    stored = _as_mapping(from_page) if state.log.in_browser else _read(file) if file else {}
    return _as_mapping(stored.get(list_name(state.options.words)))


def remember(state: State, **chosen: object) -> State:
    """Save some choices. A failure is ignored: the history beside them already warns if it cannot save."""
    name = list_name(state.options.words)
    if state.log.in_browser:
        return replace(state, chosen={name: {**_as_mapping((state.chosen or {}).get(name)), **chosen}})
    if file := _file(state):
        stored = _read(file)
        merged = {**stored, name: {**_as_mapping(stored.get(name)), **chosen}}
        if merged != stored:
            draft = file.with_name(f".weaver-choices-{uuid.uuid4().hex}")
            with suppress(OSError):
                file.parent.mkdir(parents=True, exist_ok=True)
                try:
                    draft.write_text(json.dumps(merged), encoding="utf-8")
                    draft.replace(file)
                finally:
                    draft.unlink(missing_ok=True)
    return state


def remember_game(state: State) -> State:
    """Keep the mode and length of the game on the board, and a link that leads back to it."""
    active, today = state.active, state.dates.today.isoformat()
    return remember(state, mode=active.mode, length=active.length, link=active.code, day=today)
