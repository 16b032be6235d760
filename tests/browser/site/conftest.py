from contextlib import ExitStack
from urllib.parse import unquote

import pytest

from ..static_site import SUB_PATH, build, hosting, pyodide_folder, wait_for_python


@pytest.fixture(scope="session")
def pyodide(tmp_path_factory):
    return pyodide_folder(tmp_path_factory.mktemp("npm"))


@pytest.fixture(scope="session")
def web_root(tmp_path_factory, pyodide):
    root = tmp_path_factory.mktemp("web")
    build(root / unquote(SUB_PATH), pyodide)
    return root


@pytest.fixture
def host(web_root):
    with hosting(web_root) as host:
        yield host
    assert host.foreign == []


@pytest.fixture
def visit(browser, host):
    """Open an address of the site in a fresh profile, and wait for the front page's Python."""
    with ExitStack() as profiles:

        def visit(address="", *, wait=True, **options):
            permissions = ["clipboard-read", "clipboard-write"]
            profile = browser.new_context(proxy=host.proxy, permissions=permissions, **options)
            page = profiles.enter_context(profile).new_page()
            page.set_default_timeout(180_000)
            page.goto(address if address.startswith("http") else host.url + address)
            if wait and "/lab/" not in page.url:
                wait_for_python(page)
            return page

        yield visit
