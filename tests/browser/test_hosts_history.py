"""Moving the history under Voilà and marimo."""

import pytest

from .history import check_that_the_browser_keeps_what_is_loaded
from .servers import free_port, serving
from .test_hosts_servers import folder, marimo, visit  # noqa: F401 (fixtures)

pytestmark = pytest.mark.hosts


def voila(_, folder):  # noqa: F811
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    arguments = ["-m", "voila", "game.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"]
    return url, serving(arguments, url, folder)


@pytest.mark.parametrize("host", [voila, marimo])
def test_an_app_keeps_what_is_loaded_in_the_browser(host, visit, folder):  # noqa: F811
    url, server = host("run", folder)
    with server:
        check_that_the_browser_keeps_what_is_loaded(visit(url), folder)
    assert not (folder / "weaver-home").exists()
