"""The explorer or the race as one HTML file."""

import json
import os
from base64 import b64encode
from html import escape
from pathlib import Path

from ...errors import WeaverError
from .scene import Scene

STATIC = Path(__file__).parents[2] / "static"

_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>body{{max-width:1500px;margin:16px auto;padding:0 12px;font-family:system-ui}}{style}</style>
<main>{picture}</main>
<script type="module">
import widget from "data:text/javascript;base64,{code}";
const el = document.querySelector("main");
el.replaceChildren();
widget.render({{ el, model: {{ get: () => ({scene}) }} }});
el.querySelector("input").focus();
</script>
</html>
"""


def save_page(path: str | os.PathLike[str], title: str, scene: Scene, picture: str) -> None:
    """Write the page. The picture is for viewers that run no script."""
    if not isinstance(path, str | os.PathLike):
        raise WeaverError(f'save takes the name of a file, such as "search.html", not {type(path).__name__}.')
    page = _PAGE.format(
        language=scene["language"],
        title=escape(title),
        style=(STATIC / "explorer.css").read_text("utf-8"),
        picture=picture,
        code=b64encode((STATIC / "explorer.js").read_bytes()).decode(),
        scene=json.dumps(scene, separators=(",", ":")).replace(
            "<", "\\u003c"
        ),  # or text could end the script
    )
    try:
        Path(path).expanduser().write_text(page, "utf-8", "xmlcharrefreplace")
    except OSError as error:
        raise WeaverError(f"Cannot write {path}: {error.strerror}.") from None
