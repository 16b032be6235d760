"""Seconds to the board and to the first judged move, and bytes fetched: python -m tests.browser.measure_site

Give ``--front-page`` to leave out the notebooks, which take most of the time.
"""

import gzip
import json
import os
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch
from urllib.parse import quote

from weaver_widget.site import build_site, lite

from .chromium import chromium
from .lab import Notebook
from .static_site import hosting, own_browser, pyodide_folder, wait_until_kept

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


class Visit(NamedTuple):
    board: float
    move: float | None
    files: list[Path]


def front_page(page, host, latest, word):
    """Enter a word as soon as the board shows. The page is then left to store what it needs offline."""
    host.sent.clear()
    began = time.perf_counter()
    page.goto(f"{host.origin}/weaver/?puzzle=da-fest-f%C3%B8re", wait_until="commit")
    shown = "word => document.querySelector(word)?.checkVisibility({ visibilityProperty: true })"
    page.wait_for_function(shown, arg=f'[data-word="{latest}"]')
    board = time.perf_counter() - began
    page.keyboard.type(f"{word}\n")
    page.wait_for_function(shown, arg=f'[data-row="step"][data-word="{word}"]')
    visit = Visit(board, time.perf_counter() - began, list(host.sent))
    wait_until_kept(page)
    return visit


def bare_widget(page, origin):
    page.goto(f"{origin}/bare/repl/index.html?kernel=python&code={quote(BARE_WIDGET)}")
    page.wait_for_selector("#bare")


def play_notebook(page, origin):
    page.goto(f"{origin}/weaver/lab/index.html?path=01-play.ipynb")
    notebook = Notebook(page)
    notebook.wait_for_kernel()
    notebook.run_all()
    page.wait_for_selector(".weaver-board")


def notebook_visit(page, host, open_it):
    host.sent.clear()
    began = time.perf_counter()
    open_it(page, host.origin)
    return Visit(time.perf_counter() - began, None, list(host.sent))


def one_round(browser, host, notebooks):
    """Each visit has a newly started browser. Only the return visit has a profile that was used before."""

    def visit(profile, measure, *arguments):
        with own_browser(browser, profile, proxy=host.proxy) as context:
            context.set_default_timeout(300_000)
            return measure(context.pages[0], host, *arguments)

    with TemporaryDirectory() as profiles:
        yield "front page, first visit", visit(Path(profiles, "front"), front_page, "fest", "fedt")
        yield "front page, return visit", visit(Path(profiles, "front"), front_page, "fedt", "født")
        for open_it in notebooks:
            name = open_it.__name__
            yield name.replace("_", " "), visit(Path(profiles, name), notebook_visit, open_it)


def spread(values, digits=1):
    if None in values:
        return ""
    return f"{statistics.median(values):.{digits}f} ({min(values):.{digits}f}–{max(values):.{digits}f})"


def report(visits):
    print("| Page | Files | MB | MB if gzipped | Seconds to the board | To the first judged move |")
    print("|:--|--:|--:|--:|--:|--:|")
    for name, results in visits.items():
        files = [file.read_bytes() for file in results[-1].files]
        plain, packed = sum(map(len, files)), sum(len(gzip.compress(file, 6)) for file in files)
        board, move, _ = zip(*results, strict=True)
        sizes = f"{len(files)} | {plain / 1e6:.1f} | {packed / 1e6:.1f}"
        print(f"| {name} | {sizes} | {spread(board)} | {spread(move)} |")
    first, again, *_ = visits.values()
    print("\nBoard / first judged move, to be under 0.25:", spread([v.board / v.move for v in first], 2))
    ratios = [later.move / earlier.move for earlier, later in zip(first, again, strict=True)]
    print("First judged move, return / first visit, to be under 0.5:", spread(ratios, 2))


def main():
    notebooks = [] if "--front-page" in sys.argv else [bare_widget, play_notebook]
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        pyodide = pyodide_folder(root)
        build_site(root / "weaver", pyodide)
        if notebooks:
            build_bare(root / "bare", pyodide)
        visits = defaultdict(list)
        with hosting(root) as host, chromium() as browser:
            for _ in range(ROUNDS):  # in turn, so that a busy machine slows them all alike
                for name, visit in one_round(browser, host, notebooks):
                    visits[name].append(visit)
            print(f"\nChromium {browser.version}, {os.cpu_count()} cores; median (range) of {ROUNDS}\n")
        report(visits)


if __name__ == "__main__":
    main()
