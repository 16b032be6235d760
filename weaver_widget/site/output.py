"""The output folder: a build replaces what an earlier build wrote there, and nothing else."""

import shutil
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from ..errors import WeaverError

MANIFEST = "weaver-site.txt"
_HEADING = "# Written by `weaver site`. The next build replaces these, and leaves all else alone."


def fingerprint(contents: Iterable[bytes]) -> str:
    """Return a name that changes with the contents. A browser may keep a file with such a name for ever."""
    return sha256(b"".join(sha256(content).digest() for content in contents)).hexdigest()[:10]


def _built_before(out: Path) -> set[str]:
    manifest = out / MANIFEST
    lines = manifest.read_text(encoding="utf-8", errors="replace").splitlines() if manifest.is_file() else []
    return {MANIFEST, *lines[1:]} if lines[:1] == [_HEADING] else set()


def check(out: Path) -> None:
    """Refuse a folder that holds something else. Hidden files, such as a fresh clone's, do not count."""
    if not out.exists():
        return
    if not out.is_dir():
        raise WeaverError(f"{out} is a file. Name a new or empty folder.")
    if not _built_before(out) and any(not entry.name.startswith(".") for entry in out.iterdir()):
        raise WeaverError(f"{out} is not empty, and holds no Weaver site. Name a new or empty folder.")


def publish(site: Path, out: Path) -> None:
    """Move a finished site into the output folder."""
    out.mkdir(parents=True, exist_ok=True)
    old = _built_before(out)
    new = sorted(entry.name for entry in site.iterdir() if not _is_kept(out / entry.name, old))
    for entry in list(out.iterdir()):
        if entry.name in old and entry.name != MANIFEST:
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            else:
                entry.unlink()
    # The list comes first, so that the next build can clear up after one that was cut short.
    (out / MANIFEST).write_text("\n".join([_HEADING, *new, ""]), encoding="utf-8")
    for name in new:
        shutil.move(site / name, out / name)


def _is_kept(entry: Path, built_before: set[str]) -> bool:
    """Whether to keep the user's hidden file in place of ours. Any other file in the way is an error."""
    if entry.name in built_before or not entry.exists():
        return False
    if entry.name.startswith("."):
        return True
    raise WeaverError(f"The site needs the name {entry}, which is taken. Move that away.")
