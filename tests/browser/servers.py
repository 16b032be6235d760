"""Starting notebook servers on a free loopback port, with throw-away settings."""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager

from weaver_widget.cli.launch import EXTENSIONS

TOKEN = "secret-test-token"

LAB_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "apputils-extension/themes": {"adaptive-theme": True},  # so that a page's colour scheme picks the theme
    "docmanager-extension/plugin": {"autosave": False},
}
# Parts of JupyterLab that no test meets, and that every page would spend time on.
UNUSED_EXTENSIONS = [
    *(f"@jupyterlab/{name}-extension" for name in ("debugger", "extensionmanager", "lsp", "terminal", "toc")),
    "@jupyter-notebook/lab-extension",
    "@jupyterlite/pyodide-kernel-extension",
    "@voila-dashboards/jupyterlab-preview",
]
UNUSED_SERVERS = ["jupyter_lsp", "jupyter_server_terminals", "notebook", "voila.server_extension"]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def write_json(file, value):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(value))


def isolated_environment(folder, lab_settings=LAB_SETTINGS):
    for plugin, settings in lab_settings.items():
        write_json(folder / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings", settings)
    folders = {
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
        "IPYTHONDIR": "ipython",
        "WEAVER_HOME": "weaver-home",
    }
    inherited = {name: value for name, value in os.environ.items() if name != "WEAVER_BASE_URL"}
    return inherited | {name: str(folder / part) for name, part in folders.items()} | {"TZ": "UTC"}


def request(url, method="GET"):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    asking = urllib.request.Request(url, method=method, headers={"Authorization": f"token {TOKEN}"})
    with direct.open(asking, timeout=30) as response:
        return response.read()


@contextmanager
def serving(arguments, url, folder, lab_settings=LAB_SETTINGS):
    """Run `python ARGUMENTS` until the block ends; enter it once the URL answers."""
    log = folder / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            [sys.executable, *arguments],
            cwd=folder,
            env=isolated_environment(folder, lab_settings),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        deadline = time.monotonic() + 120
        while True:
            try:
                request(url)
                break
            except OSError:
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"The server did not start:\n{log.read_text()}") from None
                time.sleep(0.1)
        yield server
    finally:
        server.terminate()
        try:
            server.wait(20)
        except subprocess.TimeoutExpired:
            server.kill()


def jupyter_options(port):
    return [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        f"--port={port}",
        "--ServerApp.port_retries=0",
        f"--IdentityProvider.token={TOKEN}",
        "--expose-app-in-browser",
    ]


@contextmanager
def jupyter_lab(folder):
    """Yield the address of a JupyterLab whose notebooks are in `folder / "work"`."""
    (folder / "work").mkdir()
    write_json(
        folder / "config" / "labconfig" / "page_config.json",
        {"disabledExtensions": dict.fromkeys(UNUSED_EXTENSIONS, True), "buildCheck": False},
    )
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    arguments = [
        *("-m", "jupyterlab", f"--ServerApp.root_dir={folder / 'work'}"),
        "--LabApp.extension_manager=readonly",  # the default one asks the network for extensions
        f"--LabApp.extra_labextensions_path={EXTENSIONS}",
        *(f"--ServerApp.jpserver_extensions={name}=False" for name in UNUSED_SERVERS),
        *jupyter_options(port),
    ]
    with serving(arguments, f"{url}/api", folder):
        yield url
