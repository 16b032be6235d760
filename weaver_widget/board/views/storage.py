"""What a snapshot asks of the page's storage. js/board/storage.js carries it out."""

from ...history.stores import PageStore
from ...rules.pictures.rows import Json
from ..controller.state import State


def storage_fields(state: State) -> Json:
    store, download = state.log.store, state.browsing.download
    fields: Json = {"unsaved": None, "storage": None, "download": download and download._asdict()}
    if not isinstance(store, PageStore):
        return fields
    shows_history = state.main.key or state.active.key or state.panel in ("statistics", "archive")
    storage = {
        "wanted": bool(shows_history or store.wanted),  # a practice board reads nothing
        "count": store.count_stored() if store.loaded else None,
        "summaries": store.unsaved_summaries,
    }
    return fields | {"unsaved": store.unsaved_events, "storage": storage}
