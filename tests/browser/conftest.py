import shutil
from pathlib import Path

import pytest

from .chromium import chromium
from .lab import Lab
from .servers import jupyter_lab


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker("browser")


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def lab_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    with jupyter_lab(folder) as url:
        yield url, folder


@pytest.fixture(scope="session")
def spare_pages():
    return []


@pytest.fixture
def lab(browser, lab_server, spare_pages):
    url, folder = lab_server
    lab = Lab(browser, url, folder, spare_pages)
    yield lab
    lab.close()
    shutil.rmtree(folder / "weaver-home", ignore_errors=True)
    # Widget code is loaded from blob: addresses; other errors are JupyterLab's own.
    assert not [error for error in lab.page_errors if "blob:" in (error.stack or "")]
