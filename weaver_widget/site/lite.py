"""Building JupyterLite with the notebooks in it."""

import json
import os
import shutil
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from ..errors import WeaverError
from .tools import run_module

_APPS = ["lab"]
_NEEDED = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "packaging", "pip")
# Only these. Whatever else is installed here would slow the site down, or expect a server.
_EXTENSIONS = {
    "jupyterlite-pyodide-kernel": "@jupyterlite/pyodide-kernel-extension",
    "jupyterlab-widgets": "@jupyter-widgets/jupyterlab-manager",
    "anywidget": "anywidget",
}
_OWN_EXTENSIONS = Path(__file__).parents[1] / "static" / "labextensions"
_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_ROOT_FROM_KERNEL = "../../../../"  # its worker is in extensions/@jupyterlite/pyodide-kernel-extension/static


def check_installed() -> None:
    if missing := [name for name in _NEEDED if find_spec(name) is None]:
        raise WeaverError(
            f"Building a site needs the site extra ({missing[0]} is missing). "
            'Install Weaver again with [site] added, as in: pip install ".[site]"'
        )


def _kernel_constant(name: str) -> str:
    return str(getattr(import_module("jupyterlite_pyodide_kernel.constants"), name))


def python_version() -> str:
    """The version of Python that JupyterLite's kernel is made for."""
    return _kernel_constant("PYODIDE_PYTHON_VERSION")


def default_pyodide_url() -> str:
    return f"{_kernel_constant('PYODIDE_CDN_URL')}/pyodide.mjs"


def _extension_folder(package: str, extension: str) -> Path:
    """Find an extension by its package's list of files, which is right for ``--user`` installs too."""
    for file in distribution(package).files or []:
        if file.as_posix().endswith(f"share/jupyter/labextensions/{extension}/package.json"):
            return Path(file.locate()).parent
    raise WeaverError(f"The installed {package} lacks its JupyterLab extension. Install it again.")


def _settings(wheels: Sequence[str], pyodide: str | None) -> dict[str, object]:
    kernel: dict[str, object] = {
        "loadPyodideOptions": {"packages": [_ROOT_FROM_KERNEL + wheel for wheel in wheels]}
    }
    if pyodide:
        kernel |= {"pyodideUrl": f"./{pyodide}", "disablePyPIFallback": True}
    return {
        "appName": "Weaver",
        "weaverSite": True,  # for js/lab/site.js
        "exposeAppInBrowser": True,  # for browser tests
        "litePluginSettings": {f"{_KERNEL}:kernel": kernel},
        "settingsOverrides": {"@jupyterlab/apputils-extension:themes": {"adaptive-theme": True}},
    }


def build(scratch: Path, wheels: Sequence[str], pyodide: str | None, notebooks: Path) -> Path:
    """Build in a scratch folder, and return the site. The wheels and Pyodide are paths within the site."""
    source, site = scratch / "lite", scratch / "site"
    shutil.copytree(notebooks, source / "files")
    for package, extension in _EXTENSIONS.items():
        shutil.copytree(_extension_folder(package, extension), scratch / "extensions" / extension)
    shutil.copytree(_OWN_EXTENSIONS, scratch / "extensions", dirs_exist_ok=True)
    settings = {"jupyter-lite-schema-version": 0, "jupyter-config-data": _settings(wheels, pyodide)}
    (source / "jupyter-lite.json").write_text(json.dumps(settings), encoding="utf-8")
    options = {
        "LiteBuildConfig": {
            "apps": _APPS,
            "output_dir": str(site),
            "no_sourcemaps": True,
            "no_unused_shared_packages": True,
            "ignore_sys_prefix": True,
            "ignore_contents": [],  # its own list would drop a teacher's Untitled.ipynb
        },
        "FederatedExtensionAddon": {"extra_labextensions_path": [str(scratch / "extensions")]},
    }
    (source / "jupyter_lite_config.json").write_text(json.dumps(options), encoding="utf-8")
    # The Jupyter settings of whoever runs the build must not affect the site.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("JUPYTER")}
    environment["JUPYTER_CONFIG_DIR"] = str(scratch / "config")
    run_module(["jupyterlite_core", "build"], source, "JupyterLite's build failed.", environment)
    for leftover in site.glob("rspack.config*"):  # JupyterLite's own build scripts
        leftover.unlink()
    (site / ".nojekyll").touch()  # or GitHub Pages drops the files whose names begin with an underscore
    return site
