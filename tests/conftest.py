import gc
import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

# The suite starts hundreds of Pythons, and each would otherwise compile Weaver afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

UNWANTED = str(Path(__file__).parent / "unwanted")
sys.path.insert(0, UNWANTED)
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [UNWANTED, os.environ.get("PYTHONPATH")]))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # or every full collection goes through all that the tests have imported
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def weaver_home(tmp_path, monkeypatch):
    """Keep every test, and every process it starts, away from the user's own history."""
    home = tmp_path / "weaver-home"
    monkeypatch.setenv("WEAVER_HOME", str(home))
    monkeypatch.delenv("WEAVER_BASE_URL", raising=False)
    monkeypatch.delenv("JUPYTERHUB_USER", raising=False)
    return home
