"""Rebuild the word lists from their pinned sources and the files in decisions/.

The daily schedules are left alone: schedule.py makes those.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import danish
import english
import sources
from listfiles import LENGTHS, ROOT, ListError, render

BUILDERS = {"da": danish.build, "en": english.build}


def build_files(downloads: Path) -> dict[Path, bytes]:
    """Return the content of every list file."""
    files = {}
    for language, table in sources.lemma_tables(downloads).items():
        for name, lines in BUILDERS[language](downloads, table)._asdict().items():
            for length in LENGTHS:
                path = ROOT / language / f"{name}-{length}.txt"
                files[path] = render(sorted(line for line in lines if len(line.split()[0]) == length))
    return files


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a list would change")
    parser.add_argument("--cache", type=Path, metavar="FOLDER", help="keep the downloads here between runs")
    options = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory() as temporary:
            downloads = options.cache or Path(temporary)
            downloads.mkdir(parents=True, exist_ok=True)
            files = build_files(downloads)
    except (ListError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2

    stale = [path for path, content in files.items() if not path.exists() or path.read_bytes() != content]
    for path in stale:
        if not options.check:
            path.write_bytes(files[path])
        print(f"{'differs' if options.check else 'wrote'}: {path.relative_to(ROOT)}")
    if not stale:
        print(f"All {len(files)} lists match their sources.")
    return 1 if stale and options.check else 0


if __name__ == "__main__":
    sys.exit(main())
