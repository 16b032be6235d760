"""Links under JupyterHub, where a player's own address is closed to everyone else."""

import os
from urllib.parse import urljoin, urlsplit


def hub_address(page: str) -> str:
    """Return the address that leads each of a hub's users to their own JupyterLab. It is empty off a hub."""
    if "JUPYTERHUB_USER" not in os.environ or urlsplit(page).scheme not in ("http", "https"):
        return ""
    host = os.environ.get("JUPYTERHUB_HOST", "")  # set only where each user has a subdomain
    return urljoin(page, f"{host}{os.environ.get('JUPYTERHUB_BASE_URL', '/')}hub/user-redirect/lab")
