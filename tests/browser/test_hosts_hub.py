"""Two students on a real JupyterHub, which listens on loopback only."""

import shutil
import subprocess
import sys
from contextlib import ExitStack

import psutil
import pytest
from playwright.sync_api import expect

from weaver_widget import Puzzle
from weaver_widget.cli.launch import EXTENSIONS

from .board import BoardPage
from .servers import free_port, serving, write_json

pytestmark = pytest.mark.hosts

PROXY = "configurable-http-proxy@5.3.0"
FEST = Puzzle("fest", "føre")


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    """Yield the hub's address, and the folder that holds its users' homes."""
    folder = tmp_path_factory.mktemp("hub")
    subprocess.run([shutil.which("npm"), "install", "--silent", "--prefix", folder, PROXY], check=True)
    url = f"http://127.0.0.1:{free_port()}/skole/"
    config = {
        "JupyterHub": {
            "bind_url": url,
            "hub_bind_url": f"http://127.0.0.1:{free_port()}",
            "authenticator_class": "dummy",
            "spawner_class": "simple",
        },
        "Authenticator": {"allow_all": True},
        "ConfigurableHTTPProxy": {
            "command": [str(folder / "node_modules" / ".bin" / "configurable-http-proxy")],
            "api_url": f"http://127.0.0.1:{free_port()}",
        },
        "SimpleLocalProcessSpawner": {"home_dir_template": str(folder / "homes" / "{username}")},
        "Spawner": {
            "cmd": [sys.executable, "-m", "jupyterhub.singleuser"],
            "args": [
                "--allow-root",
                "--LabApp.extension_manager=readonly",  # the default one asks the network for extensions
                "--LabApp.news_url=None",
                "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
                f"--LabApp.extra_labextensions_path={EXTENSIONS}",
            ],
            "http_timeout": 120,
        },
    }
    write_json(folder / "hub.json", config)
    with serving(["-m", "jupyterhub", "--config", "hub.json"], f"{url}hub/api/", folder) as server:
        yield url, folder / "homes"
        children = psutil.Process(server.pid).children(recursive=True)
    # The hub does not wait for its users' servers, and one that is starting a kernel may never stop.
    for child in psutil.wait_procs(children, timeout=5)[1]:
        child.kill()


@pytest.fixture
def log_in(browser):
    """Open an address in a fresh profile, and log in when the hub asks."""
    with ExitStack() as profiles:

        def log_in(user, url):
            profile = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
            page = profiles.enter_context(profile).new_page()
            page.set_default_timeout(120_000)
            page.goto(url)
            page.fill("#username_input", user)
            page.fill("#password_input", "any")
            page.click("#login_submit")
            return page

        yield log_in


def test_a_shared_link_opens_for_another_student_with_a_history_of_their_own(hub, log_in):
    url, homes = hub
    ida = BoardPage(log_in("ida", f"{url}hub/user-redirect/lab?puzzle=da-fest-f%C3%B8re"))
    ida.play(*FEST.solution[1:])
    ida.action("share").click()
    link = ida.page.evaluate("navigator.clipboard.readText()").splitlines()[-1]
    assert link.startswith(f"{url}hub/user-redirect/lab?puzzle=da-fest-f%C3%B8re~")

    bo = BoardPage(log_in("bo", link))
    bo.expect_puzzle(FEST)
    assert "/user/bo/" in bo.page.url
    expect(bo.root).to_contain_text("4 træk")  # Ida's result
    bo.play("fast")
    bo.expect_steps("fast")
    assert all(any((homes / user).rglob("*.sqlite3")) for user in ("ida", "bo"))


def test_the_launcher_card_fetches_the_lessons_and_opens_them(hub, log_in):
    url, homes = hub
    page = log_in("kim", url)
    page.locator(".jp-LauncherCard", has_text="Lessons").click()
    page.locator(".jp-Notebook a[href*='lektion-1']").first.click()
    expect(page.locator(".lm-DockPanel-tabBar .lm-mod-current")).to_contain_text("lektion-1", timeout=60_000)
    assert (homes / "kim" / "weaver-notebooks" / "dansk").is_dir()
    assert not (homes / "kim" / "weaver-notebooks" / "solutions").exists()
