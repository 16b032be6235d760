"""Bytes fetched and seconds from link to playable: python -m tests.browser.measure_site"""

import gzip
import json
import os
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from urllib.parse import quote

from weaver_widget.site import build_site, lite

from .chromium import chromium
from .lab import Notebook
from .static_site import hosting, pyodide_folder

ROUNDS = 5
BARE_WIDGET = """
import anywidget
class Bare(anywidget.AnyWidget):
    _esm = "export default { render({ el }) { el.innerHTML = '<input id=bare>' } }"
Bare()
"""


def build_bare(out, pyodide):
    """JupyterLite's lightest app, with the same trimmed wheels but none of Weaver's."""
    with patch.object(lite, "_APPS", ["repl"]):
        build_site(out, pyodide)
    settings = json.loads((out / "jupyter-lite.json").read_text())
    (kernel,) = settings["jupyter-config-data"]["litePluginSettings"].values()
    options = kernel["loadPyodideOptions"]
    options["packages"] = [wheel for wheel in options["packages"] if "weaver_" not in wheel]
    (out / "jupyter-lite.json").write_text(json.dumps(settings))


def front_page(page, origin):
    page.goto(f"{origin}/weaver/?puzzle=da-fest-f%C3%B8re")
    page.wait_for_selector('[data-row="start"][data-word="fest"]')


def bare_widget(page, origin):
    page.goto(f"{origin}/bare/repl/index.html?kernel=python&code={quote(BARE_WIDGET)}")
    page.wait_for_selector("#bare")


def play_notebook(page, origin):
    page.goto(f"{origin}/weaver/lab/index.html?path=01-play.ipynb")
    notebook = Notebook(page)
    notebook.wait_for_kernel()
    notebook.run_all()
    page.wait_for_selector(".weaver-board")


def first_visit(browser, host, open_it):
    with browser.new_context(proxy=host.proxy) as profile:
        page = profile.new_page()
        page.set_default_timeout(300_000)
        host.sent.clear()
        began = time.perf_counter()
        open_it(page, host.origin)
        return time.perf_counter() - began, list(host.sent)


def main():
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        pyodide = pyodide_folder(root)
        build_site(root / "weaver", pyodide)
        build_bare(root / "bare", pyodide)
        visits = {front_page: [], bare_widget: [], play_notebook: []}
        with hosting(root) as host, chromium() as browser:
            for _ in range(ROUNDS):  # in turn, so that a busy machine slows them all alike
                for open_it, results in visits.items():
                    results.append(first_visit(browser, host, open_it))
            print(f"\nChromium {browser.version}, {os.cpu_count()} cores, {ROUNDS} first visits each\n")
        print("| Page | Files | MB | MB if gzipped | Seconds: median (range) |\n|:--|--:|--:|--:|--:|")
        for open_it, results in visits.items():
            seconds = [taken for taken, _ in results]
            files = [file.read_bytes() for file in results[-1][1]]
            plain, packed = sum(map(len, files)), sum(len(gzip.compress(file, 6)) for file in files)
            print(
                f"| {open_it.__name__.replace('_', ' ')} | {len(files)} | {plain / 1e6:.1f} "
                f"| {packed / 1e6:.1f} | {statistics.median(seconds):.1f} "
                f"({min(seconds):.1f}–{max(seconds):.1f}) |"
            )


if __name__ == "__main__":
    main()
