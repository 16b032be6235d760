"""Debian's WebKit and Firefox, each through its own remote control. Playwright drives only its own builds."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, Request, build_opener

PACKAGES = "apt-get install webkit2gtk-driver xvfb xauth firefox-esr"


def until(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while True:
        with suppress(ConnectionError):
            if result := condition():
                return result
        assert time.monotonic() < deadline, "The browser never got there."
        time.sleep(0.1)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def _running(command, home):
    assert shutil.which(command[0]), f"This test needs: {PACKAGES}"
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


class Engine:
    """The few WebDriver commands that a game takes."""

    def __init__(self, command):
        self._command = command

    def open(self, url):
        self._command("Navigate", "url", {"url": url})

    def evaluate(self, expression):
        return self._command("ExecuteScript", "execute/sync", {"script": f"return {expression}", "args": []})

    def _act(self, **source):
        self._command("PerformActions", "actions", {"actions": [source]})

    def type(self, text):
        keys = text.replace("\n", "\ue007")
        presses = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self._act(type="key", id="keys", actions=presses)

    def click(self, selector):
        box = self.evaluate(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")
        middle = {"x": round(box["x"] + box["width"] / 2), "y": round(box["y"] + box["height"] / 2)}
        presses = [{"type": way, "button": 0} for way in ("pointerDown", "pointerUp")]
        self._act(type="pointer", id="mouse", actions=[{"type": "pointerMove", **middle}, *presses])


@contextmanager
def webkit(home, _proxy):
    port = _free_port()

    def post(path, body):
        request = Request(f"http://127.0.0.1:{port}/{path}", json.dumps(body).encode())
        with build_opener(ProxyHandler({})).open(request, timeout=180) as response:
            return json.load(response)["value"]

    with _running(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], home):
        until(lambda: socket.create_connection(("127.0.0.1", port)), 60).close()
        session = post("session", {"capabilities": {}})["sessionId"]
        yield Engine(lambda _, path, body: post(f"session/{session}/{path}", body))


@contextmanager
def firefox(home, proxy):
    """Firefox's own errands go to ``proxy``, a port on this machine."""
    port = _free_port()
    preferences = {"marionette.port": port, "network.proxy.type": 1, "network.proxy.failover_direct": False}
    for scheme in ("http", "ssl"):
        preferences |= {f"network.proxy.{scheme}": "127.0.0.1", f"network.proxy.{scheme}_port": proxy}
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()]
    (home / "user.js").write_text("\n".join(lines))

    def read():
        size = b"".join(iter(lambda: stream.read(1) or b":", b":"))
        return json.loads(stream.read(int(size)))

    def command(name, _, body):
        message = json.dumps([0, 1, f"WebDriver:{name}", body]).encode()
        connection.sendall(b"%d:%b" % (len(message), message))
        *_, error, result = read()
        assert not error, error
        return result.get("value")

    with (
        _running(["firefox-esr", "--headless", "--marionette", "--profile", str(home)], home),
        until(lambda: socket.create_connection(("127.0.0.1", port), timeout=180)) as connection,
        connection.makefile("rb") as stream,
    ):
        read()  # its greeting
        command("NewSession", None, {})
        yield Engine(command)
