"""The widget that a trace or a comparison displays as. All playback happens in the browser."""

from typing import Any

import anywidget
import traitlets

from .saving import STATIC


class Explorer(anywidget.AnyWidget):
    _esm = STATIC / "explorer.js"
    _css = STATIC / "explorer.css"

    scene = traitlets.Dict().tag(sync=True)

    def bundle(self, text: str, html: str) -> tuple[dict[str, Any], dict[str, Any]]:
        """Return the widget's display data, with stand-ins for hosts that cannot run it."""
        data, metadata = self._repr_mimebundle_() or ({}, {})
        return data | {"text/plain": text, "text/html": html}, metadata
