"""JupyterLab, with one repair: it prints "?puzzle=…?token=…" when its first page has a query."""

from typing import Any
from urllib.parse import ParseResult

from jupyter_server import serverapp
from jupyterlab.labapp import LabApp


class ServerApp(serverapp.ServerApp):  # options such as --port find it by this name
    def _get_urlparts(self, *args: Any, **kwargs: Any) -> ParseResult:
        parts = super()._get_urlparts(*args, **kwargs)
        path, _, query = parts.path.partition("?")
        return parts._replace(path=path, query="&".join(filter(None, [query, parts.query])))


if __name__ == "__main__":
    LabApp.serverapp_class = ServerApp
    LabApp.launch_instance()  # type: ignore[no-untyped-call]
