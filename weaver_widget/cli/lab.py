"""JupyterLab as the ``weaver`` command starts it: on the board, with nothing over it."""

from typing import Any
from urllib.parse import ParseResult

from jupyter_server import serverapp
from jupyterlab.labapp import LabApp

_NEWS_PROMPT = "@jupyterlab/apputils-extension:announcements"


def _page_config(_handler: object, config: dict[str, Any]) -> dict[str, Any]:
    disabled = sorted({*config.get("disabledExtensions", ()), _NEWS_PROMPT})
    return config | {"opensOnWeaver": True, "buildCheck": False, "disabledExtensions": disabled}


class ServerApp(serverapp.ServerApp):  # options such as --port find it by this name
    def init_webapp(self) -> None:
        super().init_webapp()
        self.web_app.settings["page_config_hook"] = _page_config

    def _get_urlparts(self, *args: Any, **kwargs: Any) -> ParseResult:
        """Repair the printed address, which is "?puzzle=…?token=…" when the first page has a query."""
        parts = super()._get_urlparts(*args, **kwargs)
        path, _, query = parts.path.partition("?")
        return parts._replace(path=path, query="&".join(filter(None, [query, parts.query])))


if __name__ == "__main__":
    LabApp.serverapp_class = ServerApp
    LabApp.launch_instance()  # type: ignore[no-untyped-call]
