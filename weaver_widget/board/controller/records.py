"""The page's messages about the history: its storage in the browser, and the statistics panel."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...history.stores import PageStore
from .browsing import Browsing
from .state import State


def hear(state: State, message: Mapping[str, Any]) -> None:
    """Take in what a greeting brings from the browser's storage."""
    if isinstance(store := state.log.store, PageStore) and "stored" in message:
        store.receive(message["stored"])
        state.log.sync()


def handles(state: State, message: Mapping[str, Any]) -> bool:
    return message.get("type") in ("history", "saved", "shelf")


def receive(state: State, message: Mapping[str, Any]) -> State:
    match message:
        case {"type": "saved"} if isinstance(store := state.log.store, PageStore):
            store.confirm(message.get("ids", ()), failing=bool(message.get("failed")))
            state.log.sync()
            return state
        case {"type": "shelf", "mode": "daily" | "unlimited" as mode, "length": int(length)}:
            return replace(state, browsing=Browsing((mode, length)))  # type: ignore[call-arg]
    raise ValueError("unknown message")
