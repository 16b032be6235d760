"""The page's messages about the history: its storage in the browser, and the statistics panel."""

from base64 import b64decode
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...errors import WeaverError
from ...history.stores import PageStore
from ...history.transfer import export_text, read_events
from ...texts import joined, phrase
from ...tutorials.advice import Feedback
from ...words.spelling import excerpt
from . import past
from .active_game import refreshed
from .browsing import Browsing, Download
from .state import State


def receive_stored(state: State, message: Mapping[str, Any]) -> None:
    """Take in the saved history, if the message is a hello that brings it from the browser's storage."""
    if isinstance(store := state.log.store, PageStore) and "stored" in message:
        store.receive(message["stored"], message.get("summaries", ()), last=True)
        if message.get("failed"):
            store.set_refused(True)


def _browse(state: State, **changes: Any) -> State:
    return replace(state, browsing=state.browsing._replace(**changes))


def _save(state: State, ticket: str) -> State:
    log = state.log
    log.sync(verify=True)
    if log.awaits_browser or not (texts := log.all_texts()):
        raise WeaverError(log.failure or phrase("history.reading" if log.awaits_browser else "history.empty"))
    name = f"weaver-history-{state.dates.today}.json"
    return _browse(replace(state, message=None), download=Download(ticket, name, export_text(texts)))


def _load(state: State, name: str, data: bytes) -> State:
    log = state.log
    if log.awaits_browser:
        raise WeaverError(phrase("history.reading"))
    contents = read_events(data, excerpt(name))
    _, new, changed = log.merge(contents.events)
    added = phrase("history.loading.added", n=new) if new else phrase("history.loading.none")
    updated = phrase("history.loading.updated", n=changed) if changed else None
    trouble = log.failure or contents.warning or log.damage()
    said = Feedback("warn" if trouble else "good", joined(added, updated, trouble))
    return replace(_browse(state, page=0), active=refreshed(log, state.active), message=said)


def handles(state: State, message: Mapping[str, Any]) -> bool:
    kind = message.get("type")
    return kind in ("history", "saved", "category") or (kind == "new-game" and state.active.mode == "mistake")


def _from_storage(store: PageStore, message: Mapping[str, Any]) -> None:
    if message["type"] == "saved":
        store.confirm(message.get("ids", ()), message.get("games", ()))
        store.set_refused(bool(message.get("failed")))
    else:  # what did not fit in the greeting
        store.receive(message["stored"], message["summaries"], last=False)


def _transfer_file(state: State, message: Mapping[str, Any]) -> State:
    """Save the history as a file, or load one that arrives in parts."""
    match message:
        case {"do": "save", "ticket": str(ticket)}:
            return _save(state, ticket)
        case {"do": "delivered"}:
            return _browse(state, download=None)
        case {"do": "upload", "at": int(at), "data": str(part)}:
            return _browse(state, upload=state.browsing.upload[:at] + b64decode(part))
        case {"do": "load", "name": str(name), "size": int(size)}:
            data = state.browsing.upload if len(state.browsing.upload) == size else b""
            return _load(_browse(state, upload=b""), name, data)
    raise ValueError("unknown message")


def receive(state: State, message: Mapping[str, Any]) -> State:
    match message:
        case {"type": "saved"} | {"do": "report"} if isinstance(state.log.store, PageStore):
            _from_storage(state.log.store, message)
            return state
        case {"type": "category", "mode": "daily" | "unlimited" as mode, "length": int(length)}:
            return replace(state, browsing=Browsing((mode, length)), message=None)
        case {"do": "turn", "page": int(page)} if page >= 0:
            return _browse(state, page=page)
        case {"do": "reopen", "game": str(key)}:
            return past.reopen(state, key)
        case {"do": "practise"}:
            return past.first_mistake(state)
        case {"type": "new-game"}:
            return past.next_mistake(state)
    return _transfer_file(state, message)
