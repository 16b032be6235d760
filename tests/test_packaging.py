"""An installed copy works away from the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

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


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_plays_without_the_checkout(source, tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    if source == "wheel":
        subprocess.run([*pip, "wheel", *offline, "--wheel-dir", tmp_path, ROOT], check=True)
        (package,) = tmp_path.glob("*-py3-none-any.whl")
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this copy of the project is not a git checkout")
    subprocess.run([*pip, "install", *offline, "--target", tmp_path / "installed", package], check=True)

    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    subprocess.run([sys.executable, "-c", PROGRAM], cwd=tmp_path, env=environment, check=True)
    assert (tmp_path / "work" / "01-play.ipynb").exists()
