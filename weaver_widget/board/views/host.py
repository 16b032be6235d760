"""What a snapshot adds for the site and for JupyterLab's tab, which host a board without a notebook."""

from ...rules.pictures.rows import Json
from ...texts import labels
from ..controller.routes import route_of
from ..controller.state import State


def for_host(state: State, snapshot: Json) -> Json:
    """Add the route that a reload returns to, and replace the labels that speak of cells."""
    if state.host is None:
        return snapshot
    own = labels(state.language, "hosts.waiting") | labels(state.language, f"hosts.{state.host}")
    return snapshot | {"labels": snapshot["labels"] | own, "route": route_of(state)}
