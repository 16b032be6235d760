"""The explorer or the race as one HTML file."""

import json
import os
from base64 import b64encode
from html import escape
from pathlib import Path

from ...errors import WeaverError
from ...texts import phrase
from ..graphs.nodes import quoted
from .scene import Scene

STATIC = Path(__file__).parents[2] / "static"

_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>body{{max-width:1500px;margin:12px auto;padding:0 12px;font-family:system-ui}}{style}</style>
<main class="weaver-page">{picture}</main>
<script type="module">
import widget from "data:text/javascript;base64,{code}";
const el = document.querySelector("main");
el.replaceChildren();
widget.render({{ el, model: {{ get: () => ({scene}) }} }});
if (window.self === window.top) el.querySelector("input").focus();
</script>
</html>
"""


def save_page(path: str | os.PathLike[str], title: str, scene: Scene, picture: str) -> None:
    """Write the page. The picture is for viewers that run no script."""
    if not isinstance(path, str | os.PathLike):
        raise WeaverError(phrase("search.save.not_a_path", given=quoted(path)))
    page = _PAGE.format(
        language=scene["language"],
        title=escape(title),
        style=(STATIC / "explorer.css").read_text("utf-8"),
        picture=picture,
        code=b64encode((STATIC / "explorer.js").read_bytes()).decode(),
        # Without the escape, a user's text could end the script.
        scene=json.dumps(scene, separators=(",", ":")).replace("<", "\\u003c"),
    )
    try:
        Path(path).expanduser().write_text(page, "utf-8", "xmlcharrefreplace")
    except OSError as error:
        raise WeaverError(phrase("search.save.failed", path=str(path), reason=error.strerror)) from None
