"""What a snapshot asks of the page's storage. js/board/storage.js carries it out."""

from ...history.stores import PageStore
from ...rules.pictures.rows import Json
from ..controller.state import State


def storage_fields(state: State) -> Json:
    store, download = state.log.store, state.browsing.download
    fields: Json = {"unsaved": None, "index": None, "download": download and download._asdict()}
    if not isinstance(store, PageStore):
        return fields
    shows_history = state.main.key or state.active.key or state.panel in ("statistics", "archive")
    index = {
        "wanted": bool(shows_history or store.wanted),  # a practice board reads nothing
        "stamp": store.stamp,
        "faulty": store.faulty,
        "bindings": store.bindings,
    }
    return fields | {"unsaved": store.outbox, "index": index}
