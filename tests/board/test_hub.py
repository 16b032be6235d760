"""Links under JupyterHub. tests/browser/test_hosts_hub.py opens one on a real hub."""

import pytest

from weaver_widget import Weaver

from ..helpers import send

CODE = "?puzzle=en-cold-warm"


@pytest.mark.parametrize(
    ("hub", "page", "base"),
    [
        ({}, "https://s.example/user/ida/lab/tree/a.ipynb?token=t", "https://s.example/"),
        ({"BASE_URL": "/jupyter/"}, "https://s.example/jupyter/user/ida/lab", "https://s.example/jupyter/"),
        ({"HOST": "https://s.example"}, "https://ida.s.example/user/ida/lab", "https://s.example/"),
    ],
)
def test_a_link_leads_to_the_visitors_own_server(monkeypatch, hub, page, base):
    for name, value in {"USER": "ida", "BASE_URL": "/", "HOST": "", **hub}.items():
        monkeypatch.setenv(f"JUPYTERHUB_{name}", value)
    board = Weaver.from_link(CODE)
    send(board, "hello", page=page)
    assert board.link == f"{base}hub/user-redirect/lab{CODE}"


def test_a_base_url_comes_before_the_hub(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_USER", "ida")
    board = Weaver.from_link(CODE, base_url="https://site.example/")
    send(board, "hello", page="https://s.example/user/ida/lab")
    assert board.link == f"https://site.example/{CODE}"
