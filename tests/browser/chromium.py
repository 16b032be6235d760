"""Finding, or else installing, the browser."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell is the same engine without a browser's own interface, and much lighter.
SHELL = "chromium-headless-shell"
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def on_path(names=(SHELL, *BROWSERS)):
    return next(filter(None, map(shutil.which, names)), None)


def install(playwright):
    """Use Playwright's own download; where that is out of reach and we may, the system's packages."""
    own = playwright.chromium.executable_path
    if not Path(own).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    if Path(own).exists():
        return own
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(
            "apt-get update -qq && apt-get install -y -qq chromium-headless-shell", shell=True, check=False
        )
    if found := on_path():
        return found
    raise RuntimeError("Chromium could not be installed. Install it, or set WEAVER_CHROMIUM to its path.")


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        path = os.environ.get("WEAVER_CHROMIUM") or on_path() or install(playwright)
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()
