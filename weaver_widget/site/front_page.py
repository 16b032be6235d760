"""Writing the site's front page, which takes the place of JupyterLite's."""

import json
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from ..texts import LANGUAGES, labels

_HERE = Path(__file__).parent
_STATIC = _HERE.parent / "static"


def write(site: Path, pyodide_url: str, wheel: str) -> None:
    script = (_STATIC / "site.js").read_bytes()
    (site / "weaver.js").write_bytes(script)
    texts = {language: labels(language, "site") for language in LANGUAGES}
    settings = {"pyodide": pyodide_url, "wheel": wheel, "texts": texts}
    page = Template((_HERE / "index.html").read_text(encoding="utf-8")).substitute(
        {name: escape(text) for name, text in texts["da"].items()},
        style=(_STATIC / "site.css").read_text(encoding="utf-8"),
        script=f"weaver.js?v={sha256(script).hexdigest()[:8]}",
        settings=json.dumps(settings, ensure_ascii=False).replace("<", "\\u003c"),
    )
    (site / "index.html").write_text(page, encoding="utf-8")
