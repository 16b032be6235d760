"""What a snapshot asks of the page's storage. js/board/storage.js carries it out."""

from ...history.stores import PageStore
from ...rules.pictures.rows import Json
from ..controller.state import State


def storage_fields(state: State) -> Json:
    store = state.log.store
    return {"unsaved": store.outbox if isinstance(store, PageStore) else None}
