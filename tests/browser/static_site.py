"""Building the static site, and serving it as a plain web host would."""

import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from .chromium import QUIET, on_path

PYODIDE = "pyodide@314.0.8"
INSECURE_ORIGIN = "http://school.test"  # the same host by proxy; browsers trust 127.0.0.1 as they do https
SUB_PATH = "klasse%208/weaver"  # nothing may count on being at the root, or on a tidy path


def pyodide_folder(scratch):
    """Return $WEAVER_PYODIDE, or else install npm's package."""
    if given := os.environ.get("WEAVER_PYODIDE"):
        return Path(given).absolute()
    npm = shutil.which("npm")
    assert npm, f"These tests need npm, or WEAVER_PYODIDE set to a folder with {PYODIDE}."
    subprocess.run([npm, "install", "--silent", "--prefix", scratch, PYODIDE], check=True)
    return scratch / "node_modules" / "pyodide"


def build(out, pyodide, *flags, python=sys.executable, cwd=None):
    command = [python, "-m", "weaver_widget", "site", out, "--pyodide", pyodide, *flags]
    subprocess.run(command, check=True, cwd=cwd, env=os.environ | {"PATH": os.defpath})


class _Handler(SimpleHTTPRequestHandler):
    def do_CONNECT(self):
        if "autofill" not in self.path:  # Chromium's own question about any page with an input
            self.server.foreign.append(self.path)
        self.send_error(403)

    def do_GET(self):
        self.path = self.path.removeprefix(INSECURE_ORIGIN)
        if not self.path.startswith("/"):
            return self.do_CONNECT()
        if self.server.unplugged:
            return None
        if ".wasm" in self.path:
            self.server.python_allowed.wait(300)
        if self.server.withheld and self.server.withheld in self.path:
            return self.send_error(404)
        with suppress(ConnectionError):  # the page was closed
            return super().do_GET()

    def do_HEAD(self):
        if not self.server.unplugged:
            super().do_HEAD()

    def copyfile(self, source, outputfile):
        self.server.sent.append(Path(source.name))
        super().copyfile(source, outputfile)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """A static host. It is also its visitors' proxy, and so notes and refuses requests to any other host."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/{SUB_PATH}/"
        self.proxy = {"server": self.origin, "bypass": "127.0.0.1"}
        self.sent, self.foreign = [], []
        self.withheld = None  # part of the name of a file to answer 404 for
        self.unplugged = False  # every connection is dropped
        self.python_allowed = threading.Event()
        self.python_allowed.set()

    @contextmanager
    def holding_python_back(self):
        """Whatever a first visit does meanwhile, it does without Python."""
        self.python_allowed.clear()
        try:
            yield
        finally:
            self.python_allowed.set()


@contextmanager
def hosting(folder):
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def wait_for_python(page):
    page.wait_for_selector("html[data-started]", state="attached")


def wait_for_back_button(page):
    """Closing a panel or a game on top steps back in the browser's history, a moment after it is drawn."""
    page.wait_for_function("!history.state.onTop")


def wait_until_kept(page):
    """Wait until the page's build is the only one that the service worker has to serve offline."""
    is_kept = """async () => {
        await navigator.serviceWorker.ready;
        const { folder } = JSON.parse(document.getElementById("weaver-settings").textContent);
        const kept = await caches.match("./");
        return Boolean(navigator.serviceWorker.controller && (await kept?.text())?.includes(folder));
    }"""
    deadline = time.monotonic() + 120
    while not page.evaluate(f"() => Promise.race([({is_kept})(), new Promise(r => setTimeout(r, 5000))])"):
        assert time.monotonic() < deadline, "The site was not kept for offline use."
        page.wait_for_timeout(100)


def own_browser(browser, profile, **options):
    """Start a browser of its own on a profile folder, which outlives it."""
    path = os.environ.get("WEAVER_CHROMIUM") or on_path()
    return browser.browser_type.launch_persistent_context(
        profile, executable_path=path, args=QUIET, **options
    )
