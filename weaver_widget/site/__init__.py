"""``weaver site``: a static site with the game on its front page and the notebooks in JupyterLite.

``kernel.py``, ``player.py`` and ``routes.py`` run in the visitor's browser. The other modules build the site.
"""

from pathlib import Path


def build_site(out: Path, pyodide: Path | None = None, *, solutions: bool = True) -> None:
    """Build the site in a folder. With npm's ``pyodide`` package, the site needs no other host."""
    from .build import build  # the front page imports this package too, and has no use for the builder

    build(out, pyodide, solutions)
