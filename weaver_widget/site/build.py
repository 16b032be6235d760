"""The steps of a build, in order."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from ..errors import WeaverError
from . import front_page, lite, notebooks, output, runtime, wheels


def build(out: Path, pyodide: Path | None, solutions: bool, own_folder: Path | None) -> None:
    try:
        out = out.expanduser().resolve()
        output.check(out)
        own = notebooks.own_files(own_folder.expanduser(), solutions) if own_folder else {}
        lite.check_installed()
        if pyodide is not None:
            pyodide = runtime.find(pyodide.expanduser(), lite.python_version())
        print(f"Building the site in {out} …", flush=True)
        with TemporaryDirectory(prefix="weaver-site-") as scratch:  # so that a failure leaves OUT as it was
            output.publish(_assemble(Path(scratch), pyodide, solutions, own), out)
    except OSError as error:
        raise WeaverError(f"The site could not be built: {error}") from None
    if own:
        print("Anyone with the site's address can read these files of yours:")
    for name in own:
        print(
            f"  {name}" + (f"  (link: lab/index.html?path={quote(name)})" if name.endswith(".ipynb") else "")
        )
    print("Done. Put the folder on any static web host, or try it here with:")
    print(f'  python -m http.server --bind 127.0.0.1 --directory "{out}"')


def _assemble(scratch: Path, pyodide: Path | None, solutions: bool, own: Mapping[str, Path]) -> Path:
    folder = scratch / "wheels"
    folder.mkdir()
    micropip = wheels.download_micropip(folder, lite.python_version())
    preloaded = [micropip, wheels.pack_weaver(folder), wheels.pack_startup(folder)]
    preloaded += wheels.pack_dependencies(folder)
    paths = {wheel: f"wheels/{wheel.name}" for wheel in preloaded}
    entry = runtime.entry(pyodide, paths[micropip]) if pyodide else None

    notebooks.collect(scratch / "notebooks", own, solutions)
    site = lite.build(scratch, list(paths.values()), entry, scratch / "notebooks")
    folder.rename(site / "wheels")
    if pyodide:
        runtime.copy(pyodide, site, paths[micropip])
    front_page.write(site, f"./{entry}" if entry else lite.default_pyodide_url())
    return site
