"""Wheels for the browser, packed from what is installed so that the site runs the same code."""

import re
from base64 import urlsafe_b64encode
from collections.abc import Iterable, Mapping
from hashlib import sha256
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ..errors import WeaverError
from ..resources import bundled
from .tools import run_module

_NAME = "weaver-widget"
_PACKAGE = Path(__file__).parent.parent
_MICROPIP = "micropip>=0.11,<0.12"  # the series that JupyterLite's kernel is written against
_BROWSER = {"sys_platform": "emscripten", "platform_system": "Emscripten", "os_name": "posix", "extra": ""}
# These hold only JavaScript, which JupyterLite serves as extensions.
_FRONT_END_ONLY = {"jupyterlab_widgets", "widgetsnbextension"}
# Compiled modules cannot run in a browser, and their packages fall back on Python code. Jedi's type stubs
# are 27 MB about libraries that the site lacks.
_UNUSED = re.compile(
    r"\.(pyc|so|pyd|dylib|dll|map)$|^\.\./|\.dist-info/(INSTALLER|RECORD|REQUESTED|WHEEL|direct_url\.json)$"
    r"|^jedi/third_party/(django-stubs|typeshed/(stubs|third_party))/|^anywidget/(lab|nb)extension/"
)
_WHEEL_FILE = b"Wheel-Version: 1.0\nGenerator: weaver\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def _normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()


def _record_line(path: str, content: bytes) -> str:
    digest = urlsafe_b64encode(sha256(content).digest()).decode().rstrip("=")
    return f'"{path}",sha256={digest},{len(content)}\n'


def _zipped(files: Mapping[str, bytes]) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for path, content in files.items():
            archive.writestr(ZipInfo(path), content, ZIP_DEFLATED, compresslevel=9)
    return packed.getvalue()


def _write(folder: Path, name: str, version: str, contents: Mapping[str, bytes]) -> Path:
    """Write a wheel. Its name changes with its contents, so no browser's cache can serve a stale one."""
    stem = f"{_normalised(name)}-{version}"
    info = f"{stem}.dist-info"
    files = {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": _WHEEL_FILE,
    }
    for path, content in sorted(contents.items()):
        files[re.sub(r"^[^/]+\.dist-info", info, path)] = content
    record = "".join([*(_record_line(*file) for file in files.items()), f"{info}/RECORD,,\n"]).encode()
    wheel = folder / f"{stem}-0{sha256(record).hexdigest()[:8]}-py3-none-any.whl"
    wheel.write_bytes(_zipped(files | {f"{info}/RECORD": record}))
    return wheel


def _read_tree(folder: Path, prefix: str, left_out: Iterable[str]) -> dict[str, bytes]:
    """Read a folder's files, except those with a name on their path that matches a pattern."""
    patterns = [".*", "__pycache__", *left_out]
    paths = [file.relative_to(folder) for file in folder.rglob("*") if file.is_file()]
    return {
        f"{prefix}/{path.as_posix()}": (folder / path).read_bytes()
        for path in paths
        if not any(PurePosixPath(part).match(pattern) for part in path.parts for pattern in patterns)
    }


def _installed(name: str) -> Distribution:
    try:
        return distribution(name)
    except PackageNotFoundError:
        raise WeaverError(f"The site needs {name}, which is not installed.") from None


def _weaver_files(*left_out: str) -> dict[str, bytes]:
    """Read this package's files, since an editable install has no list of them. No notebook is among them."""
    code = _read_tree(_PACKAGE, "weaver_widget", ["notebooks", "wordlists", "*.png", *left_out])
    words = _read_tree(bundled("wordlists"), "weaver_widget/wordlists", ["*.py", "decisions"])
    return dict(sorted((code | words).items()))


def pack_weaver(folder: Path) -> Path:
    return _write(folder, _NAME, _installed(_NAME).version, _weaver_files())


def pack_game() -> bytes:
    """Pack what the front page's Python needs: the game, without the course or the widgets."""
    return _zipped(_weaver_files("search", "cli", "static", "widgets"))


def pack_startup(folder: Path) -> Path:
    """Pack ``kernel.py`` where IPython runs it as the kernel starts."""
    path = "weaver_startup-1.data/data/etc/ipython/startup/weaver.py"
    return _write(folder, "weaver-startup", "1", {path: (_PACKAGE / "site" / "kernel.py").read_bytes()})


def dependencies() -> list[Distribution]:
    """Return everything that this package needs in a browser. The kernel's needs are among them."""
    from packaging.requirements import Requirement

    found: dict[str, Distribution] = {}
    waiting = [_installed(_NAME)]
    while waiting:
        for requirement in map(Requirement, waiting.pop().requires or []):
            name = _normalised(requirement.name)
            needed = requirement.marker is None or requirement.marker.evaluate(_BROWSER)
            if needed and name not in found and name not in _FRONT_END_ONLY:
                found[name] = _installed(name)
                waiting.append(found[name])
    return list(found.values())


def pack_dependencies(folder: Path) -> list[Path]:
    wheels = []
    for package in dependencies():
        if not package.files:
            raise WeaverError(f"{package.name} has no list of its files. Use a virtual environment.")
        kept = [file for file in package.files if not _UNUSED.search(file.as_posix())]
        contents = {file.as_posix(): file.read_binary() for file in kept}
        wheels.append(_write(folder, package.name, package.version, contents))
    return wheels


def download_micropip(folder: Path, python: str) -> Path:
    """Fetch the one wheel that cannot be packed from here: it does not install on older Pythons."""
    run_module(
        ["pip", "download", "--no-deps", "--only-binary=:all:", f"--python-version={python}", _MICROPIP],
        folder,
        "pip could not download micropip, which the site's kernel needs.",
    )
    return next(folder.glob("micropip-*.whl"))
