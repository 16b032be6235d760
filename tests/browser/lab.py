"""Driving notebooks in a real JupyterLab."""

import json
import uuid

import nbformat
from playwright.sync_api import expect

from .servers import TOKEN, request

expect.set_options(timeout=30_000)

PANEL = "window.jupyterapp?.shell.currentWidget"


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
        self.page.evaluate("async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments])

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
        reply = self.page.evaluate(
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
    """Opens notebooks, each in a fresh browser profile with a fresh kernel."""

    def __init__(self, browser, url, folder):
        self.browser, self.url, self.folder = browser, url, folder
        self.contexts = []
        self.page_errors = []

    def open(self, *cells, run=True, query="", now=None, **context):
        """`now` sets the browser's clock; `context` goes to Playwright (color_scheme, viewport, …)."""
        name = uuid.uuid4().hex[:8]
        kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(cell) for cell in cells], metadata={"kernelspec": kernelspec}
        )
        nbformat.write(notebook, self.folder / "work" / f"{name}.ipynb")
        self.contexts.append(
            self.browser.new_context(**{"viewport": {"width": 1366, "height": 768}} | context)
        )
        page = self.contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: self.page_errors.append(error))
        if now:
            page.clock.install(time=now)
        page.goto(f"{self.url}/lab/workspaces/{name}/tree/{name}.ipynb?token={TOKEN}{query}")
        opened = Notebook(page)
        opened.wait_for_kernel()
        if run:
            opened.run_all()
        return opened

    def close(self):
        for context in self.contexts:
            context.close()
        for session in json.loads(request(f"{self.url}/api/sessions")):
            request(f"{self.url}/api/sessions/{session['id']}", "DELETE")
