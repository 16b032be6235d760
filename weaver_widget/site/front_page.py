"""Writing the site's front page, which takes the place of JupyterLite's."""

import json
import os
import shutil
from codecs import BOM_UTF8
from datetime import date
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote, urljoin

from ..board.controller.routes import DEFAULT_ROUTE, MODES_ON_TOP
from ..resources import bundled
from ..texts import LANGUAGES, labels
from ..words.spelling import BUNDLED_LISTS
from .openings import openings
from .output import fingerprint
from .runtime import loaded_files
from .wheels import pack_game

_HERE = Path(__file__).parent
_STATIC = _HERE.parent / "static"
_LANGUAGE = DEFAULT_ROUTE["words"]  # until the page's script has run, and so in chat previews


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _write_game(site: Path, pyodide_url: str) -> tuple[str, list[str]]:
    """Write what the page loads to a folder named after its contents, so that no cache can mix two builds."""
    files = {name: (_STATIC / name).read_bytes() for name in ("site.js", "board.js", "board.css")}
    files |= {name: _json(content).encode() for name, content in openings(date.today()).items()}
    files["python.zip"] = pack_game()
    page = [(_HERE / "index.html").read_bytes(), (_STATIC / "site.css").read_bytes(), pyodide_url.encode()]
    folder = f"game/{fingerprint([*files.values(), *page])}/"
    (site / folder).mkdir(parents=True)
    for name, content in files.items():
        (site / folder / name).write_bytes(content)
    return folder, list(files)


def _write_app(site: Path) -> None:
    """Write what a phone needs to keep the game on its home screen, and to open it offline."""
    shutil.copytree(_HERE / "pictures", site / "pictures")
    manifest = {
        "name": "Weaver",
        "description": labels(_LANGUAGE, "site")["about"],
        "lang": _LANGUAGE,
        "start_url": ".",
        # An iPhone gives an app storage of its own, which would split the history. It reads only "display",
        # and so opens the site in Safari. Other phones read "display_override", and open it as an app.
        "display": "browser",
        "display_override": ["standalone"],
        "background_color": "#27395f",
        "icons": [{"src": "pictures/icon.png", "sizes": "512x512", "purpose": "any maskable"}],
    }
    (site / "weaver.webmanifest").write_text(_json(manifest), encoding="utf-8")
    # A folder has one service worker, and the notebooks need JupyterLite's. Ours goes first in the same file.
    worker = site / "service-worker.js"
    ours = (_STATIC / "offline.js").read_bytes()
    worker.write_bytes(b'"use strict";{' + ours + b"}\n" + worker.read_bytes())


def _write_credits(site: Path) -> None:
    lists = bundled("wordlists")
    runtime = [_HERE / "credits-pyodide.txt"] if (site / "pyodide").is_dir() else []
    files = [
        lists / "README.md",
        *runtime,
        _STATIC / "third-party-licences.txt",
        *sorted(lists.glob("licences/*")),
    ]
    text = b"\n\n".join(file.read_bytes() for file in files)
    (site / "credits.txt").write_bytes(BOM_UTF8 + text)  # few hosts state a text file's encoding


def write(site: Path, pyodide_url: str) -> None:
    folder, files = _write_game(site, pyodide_url)
    _write_app(site)
    _write_credits(site)
    texts = {language: labels(language, "site") for language in LANGUAGES}
    settings = {
        "folder": folder,
        "files": [*(folder + name for name in files), *loaded_files(pyodide_url)],
        "pyodide": pyodide_url,
        "lists": BUNDLED_LISTS,
        "defaultRoute": DEFAULT_ROUTE,
        "modesOnTop": MODES_ON_TOP,
        "texts": texts,
    }
    page = Template((_HERE / "index.html").read_text(encoding="utf-8")).substitute(
        {name: escape(text) for name, text in texts[_LANGUAGE].items()},
        language=_LANGUAGE,
        folder=folder,
        icon=quote((_HERE / "pictures" / "icon.svg").read_text(encoding="utf-8")),
        preview=escape(_published_at("pictures/preview.png")),
        style=(_STATIC / "site.css").read_text(encoding="utf-8"),
        settings=_json(settings).replace("<", "\\u003c"),
    )
    (site / "index.html").write_text(page, encoding="utf-8")


def _published_at(path: str) -> str:
    """Return a file's full address if the site's is known: some chat programs take no other."""
    base = os.environ.get("WEAVER_BASE_URL", "").partition("?")[0].removesuffix("index.html")
    return urljoin(base.rstrip("/") + "/", path) if base else path
