"""An installed copy works away from the checkout."""

import os
import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path

import pytest
from jupyterlab_server.config import get_federated_extensions

ROOT = Path(__file__).parent.parent
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]

PROGRAM = """
import pathlib, weaver_widget
from weaver_widget import Tutorial, Weaver
from weaver_widget.resources import copy_notebooks
from weaver_widget.search import bfs, trace

package = pathlib.Path(weaver_widget.__file__).parent
assert package.parent.name == "installed", package
assert any((package / "wordlists" / "licences").iterdir())
for widget in (Weaver(), Weaver(words="en"), Tutorial(4), trace(bfs, "synd", "vagt")):
    widget._repr_mimebundle_()
copy_notebooks(pathlib.Path("work"))
"""


def assert_jupyterlab_finds_the_extension(prefix):
    found = get_federated_extensions([str(prefix / "share" / "jupyter" / "labextensions")])["weaver-widget"]
    script, _, _version = found["jupyterlab"]["_build"]["load"].partition("?")
    assert "weaver:open" in Path(found["ext_path"], script).read_text("utf-8")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_plays_without_the_checkout(source, tmp_path):
    if source == "wheel":
        subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, ROOT], check=True)
        (package,) = tmp_path.glob("*-py3-none-any.whl")
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this copy of the project is not a git checkout")
    subprocess.run([*PIP, "install", *OFFLINE, "--target", tmp_path / "installed", package], check=True)

    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    subprocess.run([sys.executable, "-c", PROGRAM], cwd=tmp_path, env=environment, check=True)
    assert (tmp_path / "work" / "01-play.ipynb").exists()
    assert_jupyterlab_finds_the_extension(tmp_path / "installed")

    (installed,) = distributions(path=[str(tmp_path / "installed")])
    licences = "".join(
        installed.read_text(f"licenses/{file}") for file in installed.metadata.get_all("License-File")
    )
    assert "Apache-2.0" in installed.metadata["License-Expression"]
    for owed in ("The Weaver authors", "Jake Archibald", "END OF TERMS AND CONDITIONS", "Kevin Atkinson"):
        assert owed in licences


def test_an_editable_install_has_the_extension(tmp_path):
    subprocess.run([*PIP, "install", *OFFLINE, "--target", tmp_path, "--editable", ROOT], check=True)
    assert_jupyterlab_finds_the_extension(tmp_path)
