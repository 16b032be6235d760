"""``weaver site``: a static site with the game on its front page and the notebooks in JupyterLite.

``kernel.py`` and ``player.py`` run in the visitor's browser. The other modules build the site.
"""

from pathlib import Path


def build_site(
    out: Path, pyodide: Path | None = None, *, solutions: bool = True, notebooks: Path | None = None
) -> None:
    """Build the site in a folder, as ``weaver site`` does.

    Args:
        out: A new or empty folder, or one that holds a site built earlier.
        pyodide: The folder of npm's ``pyodide`` package. With it, the site needs no other host.
        solutions: Whether to publish the folders of solutions.
        notebooks: A folder of your own notebooks, published with the files beside them.
    """
    from .build import build  # the front page imports this package too, and has no use for the builder

    build(out, pyodide, solutions, notebooks)
