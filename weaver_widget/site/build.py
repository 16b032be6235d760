"""The steps of a build, in order."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import WeaverError
from . import front_page, lite, output, runtime, wheels


def build(out: Path, pyodide: Path | None, solutions: bool) -> None:
    try:
        out = out.expanduser().resolve()
        output.check(out)
        lite.check_installed()
        if pyodide is not None:
            pyodide = runtime.find(pyodide.expanduser(), lite.python_version())
        print(f"Building the site in {out} …", flush=True)
        with TemporaryDirectory(prefix="weaver-site-") as scratch:  # so that a failure leaves OUT as it was
            output.publish(_assemble(Path(scratch), pyodide, solutions), out)
    except OSError as error:
        raise WeaverError(f"The site could not be built: {error}") from None
    print("Done. Put the folder on any static web host, or try it here with:")
    print(f'  python -m http.server --bind 127.0.0.1 --directory "{out}"')


def _assemble(scratch: Path, pyodide: Path | None, solutions: bool) -> Path:
    folder = scratch / "wheels"
    folder.mkdir()
    micropip = wheels.download_micropip(folder, lite.python_version())
    preloaded = [micropip, wheels.pack_weaver(folder), wheels.pack_startup(folder)]
    preloaded += wheels.pack_dependencies(folder)
    paths = {wheel: f"wheels/{wheel.name}" for wheel in preloaded}
    entry = runtime.entry(pyodide, paths[micropip]) if pyodide else None

    site = lite.build(scratch, list(paths.values()), entry, solutions)
    folder.rename(site / "wheels")
    if pyodide:
        runtime.copy(pyodide, site, paths[micropip])
    front_page.write(site, f"./{entry}" if entry else lite.default_pyodide_url())
    return site
