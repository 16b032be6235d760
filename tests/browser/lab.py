"""Driving notebooks in a real JupyterLab."""

import json
import uuid

import nbformat
from playwright.sync_api import Error, expect

from .servers import TOKEN, request

expect.set_options(timeout=30_000)

PANEL = "window.jupyterapp?.shell.currentWidget"
# What can be changed in a page that is already open.
LOOKS = {
    "viewport": {"width": 1366, "height": 768},
    "color_scheme": "light",
    "reduced_motion": "no-preference",
}


def write_notebook(path, cells):
    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(cell) for cell in cells]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernelspec}), path)


def evaluate(page, function, argument=None):
    """Like `page.evaluate`, which would wait for a promise for ever."""
    return page.evaluate(
        f"""argument => Promise.race([
            ({function})(argument),
            new Promise((_, reject) => setTimeout(reject, 90_000, new Error("No answer in 90 s"))),
        ])""",
        argument,
    )


class Notebook:
    def __init__(self, page):
        self.page = page

    def wait_for_kernel(self):
        self.page.wait_for_function(
            f"""() => {{
                const kernel = {PANEL}?.sessionContext?.session?.kernel;
                return kernel?.connectionStatus === "connected" && kernel.status === "idle";
            }}"""
        )
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def command(self, name, **arguments):
        evaluate(
            self.page, "async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments]
        )

    def run_all(self):
        self.command("notebook:run-all-cells")

    def sources(self):
        return self.page.evaluate(f"{PANEL}.content.widgets.map(cell => cell.model.sharedModel.source)")

    def start(self, code):
        """Run code in the kernel without waiting for it."""
        self.page.evaluate(
            f"code => {{ {PANEL}.sessionContext.session.kernel.requestExecute({{ code }}) }}", code
        )

    def python(self, expression):
        """Return an expression's value from the kernel, by way of JSON."""
        reply = evaluate(
            self.page,
            f"""async value => {{
                const kernel = {PANEL}.sessionContext.session.kernel;
                const reply = await kernel.requestExecute({{ code: "", user_expressions: {{ value }} }}).done;
                return reply.content.user_expressions.value;
            }}""",
            f"__import__('json').dumps({expression}, default=str).encode().hex()",
        )
        assert reply["status"] == "ok", reply
        return json.loads(bytes.fromhex(reply["data"]["text/plain"].strip("'")))

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        self.wait_for_kernel()


class Lab:
    """Opens notebooks, each with a fresh kernel.

    Loading JupyterLab costs several times what a test does, so a page that is done with goes to `spare`, and
    the next test opens its notebook there.
    """

    def __init__(self, browser, url, folder, spare=None):
        self.browser, self.url, self.folder = browser, url, folder
        self.spare = [] if spare is None else spare
        self.pages = {}  # whether each can be used again
        self.page_errors = []

    def open(self, *cells, run=True, query="", now=None, fresh=False, **context):
        """`now` sets the browser's clock; `context` goes to Playwright (color_scheme, viewport, …).

        A test that changes the page itself (its globals, clock or init scripts) asks for a `fresh` one.
        """
        name = f"{uuid.uuid4().hex[:8]}.ipynb"
        write_notebook(self.folder / "work" / name, cells)
        reusable = not (fresh or now) and context.keys() <= LOOKS.keys()
        if reusable and self.spare:
            page = self._watch(self.spare.pop(), reusable)
            looks = LOOKS | context
            page.set_viewport_size(looks.pop("viewport"))
            page.emulate_media(**looks)
            light = str(looks["color_scheme"] != "dark").lower()
            expect(page.locator("body")).to_have_attribute("data-jp-theme-light", light)
            Notebook(page).command("docmanager:open", path=name)
            page.wait_for_url(f"**/{name}*")
            page.evaluate("query => history.replaceState(null, '', query)", f"?token={TOKEN}{query}")
        else:
            page = self._watch(self.browser.new_context(**LOOKS | context).new_page(), reusable)
            if now:
                page.clock.install(time=now)
            page.goto(f"{self.url}/lab/workspaces/{name[:8]}/tree/{name}?token={TOKEN}{query}")
        opened = Notebook(page)
        opened.wait_for_kernel()
        if run:
            opened.run_all()
        return opened

    def _watch(self, page, reusable):
        self.pages[page] = reusable
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: self.page_errors.append(error))
        return page

    def close(self):
        for page, reusable in self.pages.items():
            if reusable and not self.spare and _emptied(page):
                self.spare.append(page)
            else:
                page.context.close()
        self.pages = {}
        for session in json.loads(request(f"{self.url}/api/sessions")):
            request(f"{self.url}/api/sessions/{session['id']}", "DELETE")


def _emptied(page):
    """Take a page back to an empty JupyterLab, and return whether that worked."""
    try:
        page.unroute_all()
        page.mouse.move(0, 0)
        return page.context.pages == [page] and evaluate(
            page,
            """async () => {
                for (const widget of [...jupyterapp.shell.widgets("main")]) {
                    await widget.sessionContext?.shutdown();
                    widget.dispose();
                }
                localStorage.clear();
                sessionStorage.clear();
                return !document.querySelector(".jp-Dialog");
            }""",
        )
    except Error:
        return False
