"""Windows' Python 3.11 under Wine. That has Windows' paths, code pages and file locks, but is not Windows."""

import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import pytest

from .board import BoardPage
from .servers import TOKEN, free_port, jupyter_options, request

pytestmark = [pytest.mark.hosts, pytest.mark.skipif(sys.platform != "linux", reason="Wine is run on Linux")]

ROOT = Path(__file__).parents[2]
NOT_IN_A_CLONE = shutil.ignore_patterns(".*", "node_modules", "__pycache__")
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]

PRINTS = """
from weaver_widget import Weaver
from weaver_widget.search import astar, bfs, check_search, compare, trace

def jumps(graph, start, goal):
    return [start, goal]

for language in ("da", "en"):
    board = Weaver("fest", "føre", language=language)
    board.play("fast")
    print(board, board.game)
    print(check_search(bfs, language=language))
    print(check_search(jumps, language=language))
    print(trace(astar, "fest", "føre", language=language))
    print(compare([bfs, astar], "fest", "føre", language=language))
"""


class Windows:
    """A Wine prefix with Python and Weaver's dependencies, and a clone in a folder with Danish letters."""

    def __init__(self, folder):
        self.python = folder / "python" / "python.exe"
        self.clone = folder / "Søren Ågård" / "væver"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("PYT", "PIP"))}
        jupyter = f"Z:{self.python.parent}/Lib/site-packages/share/jupyter"  # where --target puts its files
        self.environment = inherited | {
            "JUPYTER_PATH": jupyter,
            "JUPYTERLAB_DIR": f"{jupyter}/lab",
            "WINEPREFIX": str(folder / "prefix"),
            "WINEPATH": f"{self.python.parent};{self.python.parent / 'Library' / 'bin'}",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",  # or Wine offers to download Mono and Gecko
            "WINEDEBUG": "-all",
            "LC_ALL": "C.UTF-8",
        }

    def run(self, *command):
        """Run a program in the clone, and return what it wrote to a pipe, in Windows' Western code page."""
        done = subprocess.run(
            ["wine", *command],
            cwd=self.clone,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="cp1252",
            errors="replace",
            timeout=900,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout


def answers(url):
    try:
        return bool(request(url))
    except OSError:
        return False


def install_python(folder):
    conda = ["micromamba", "create", "-qy", "--platform", "win-64", "-c", "conda-forge", "-p", folder]
    subprocess.run([*conda, "python=3.11"], check=True)
    shutil.rmtree(folder / "lib", ignore_errors=True)  # Wine would mistake it for Lib
    packages = folder / "Lib" / "site-packages"
    install = [sys.executable, "-m", "uv", "pip", "install", "-q", "--python-platform", "windows"]
    install += ["--python-version", "3.11", "--target", packages]
    needed = ["-r", ROOT / "pyproject.toml", "pytest", "pytest-xdist", "hypothesis", "networkx", "hatchling"]
    subprocess.run([*install, *needed], check=True)
    # Newer builds of rpds call a function that Wine 8 lacks.
    subprocess.run([*install, "--no-deps", "rpds-py==0.18.0"], check=True)


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    """Install Weaver by the manual's commands for Windows."""
    assert all(map(shutil.which, ["wine", "micromamba"])), "These tests need wine and micromamba."
    windows = Windows(tmp_path_factory.mktemp("windows"))
    install_python(windows.python.parent)
    shutil.copytree(ROOT, windows.clone, ignore=NOT_IN_A_CLONE)
    windows.run("winecfg", "-v", "win10")
    manual = (ROOT / "docs" / "troubleshooting.md").read_text(encoding="utf-8")
    arguments = re.search(r"\.venv\\Scripts\\pip ([^`\n]+)", manual)[1].split()
    windows.run(windows.python, "-m", "venv", "--system-site-packages", ".venv")
    windows.run(".venv/Scripts/pip.exe", *arguments, *OFFLINE)
    return windows


def test_the_command_solves_and_copies_the_notebooks(windows):
    assert re.fullmatch(r"FEST .* FØRE\n", windows.run(".venv/Scripts/weaver.exe", "solve", "fest", "føre"))
    windows.run(".venv/Scripts/weaver.exe", "notebooks", "øvelser")
    assert (windows.clone / "øvelser" / "00-start.ipynb").exists()


def test_the_command_opens_a_board_in_jupyterlab(windows, browser):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    command = [".venv/Scripts/weaver.exe", "da-fest-føre", "--LabApp.extension_manager=readonly"]
    with ThreadPoolExecutor() as pool, browser.new_context() as profile:
        server = pool.submit(windows.run, *command, *jupyter_options(port))
        while not answers(f"{url}/api"):
            assert not wait([server], timeout=1).done, server.result()
        try:
            page = profile.new_page()
            page.goto(f"{url}/lab?puzzle=da-fest-føre&token={TOKEN}")
            board = BoardPage(page)
            board.play("fast")
            board.expect_steps("fast")
        finally:
            request(f"{url}/api/shutdown", "POST")
    assert "Opening the board" in server.result()


def test_reports_can_be_printed_through_a_pipe(windows):
    (windows.clone.parent / "prints.py").write_text(PRINTS, encoding="utf-8")
    assert "FØRE" in windows.run(".venv/Scripts/python.exe", "../prints.py")


@pytest.mark.parametrize("tests", ["history", "cli", "words/test_files.py", "search/marking"])
def test_the_tests_of_files_and_processes_pass(windows, tests):
    windows.run(".venv/Scripts/python.exe", "-m", "pytest", "-n0", "-q", "--tb=short", f"tests/{tests}")
