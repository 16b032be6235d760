"""A board on an empty page, with its widget in the test's own process.

It opens in a fraction of JupyterLab's time, for tests of what does not depend on the host.
"""

import json
from contextlib import contextmanager
from datetime import datetime

from playwright.sync_api import expect

from .board import BoardPage

expect.set_options(timeout=30_000)

ADDRESS = "http://localhost/"  # never asked: the page is answered here. The name makes it a secure context.
PAGE = '<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">'

RENDER = """async ({ _esm, _css, ...state }) => {
    const listeners = new Set();
    const model = {
        get: (name) => state[name],
        on: (_, listener) => listeners.add(listener),
        off: (_, listener) => listeners.delete(listener),
        async send(message) {
            const answer = await toPython(JSON.stringify(message));
            if (!answer) return;
            state._snapshot = answer;
            for (const listener of listeners) listener();
        },
    };
    document.head.appendChild(document.createElement("style")).append(_css);
    const board = await import(URL.createObjectURL(new Blob([_esm], { type: "text/javascript" })));
    board.default.render({ model, el: document.body });
}"""


def show(context, widget, now=None, html=""):
    """Draw a widget in a new page. A closed widget answers no more, like a kernel that has gone."""

    def answer(text):
        if widget.comm is None:
            return None
        widget._handle_custom_msg(json.loads(text), [])
        return json.dumps(widget._snapshot)

    page = context.new_page()
    page.route(f"{ADDRESS}**", lambda route: route.fulfill(content_type="text/html", body=PAGE + html))
    page.expose_function("toPython", answer)
    if now:
        page.clock.install(time=datetime.fromisoformat(now))
    page.goto(ADDRESS)
    page.evaluate(RENDER, json.loads(json.dumps(widget.get_state())))
    return BoardPage(page)


@contextmanager
def bare_board(browser, widget, now=None, html="", **options):
    """`now` sets the browser's clock; `html` is put in the page; `options` go to Playwright."""
    with browser.new_context(**options) as context:
        errors = []
        context.on("weberror", lambda error: errors.append(error.error))
        yield show(context, widget, now, html)
        assert not errors
