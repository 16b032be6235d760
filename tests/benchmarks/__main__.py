"""Print the measurements behind docs/performance.md."""

import argparse
import os
import platform
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

PARTS = ("solver", "startup", "scaling", "board", "history", "explorer", "checks", "marking")
PEERS = ("networkx", "igraph", "rustworkx")


def processor():
    details = Path("/proc/cpuinfo")
    lines = details.read_text().splitlines() if details.exists() else []
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return names[0] if names else platform.processor() or platform.machine()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    print(
        f"Measured with `python -m tests.benchmarks` on {processor()}, {os.cpu_count()} cores, "
        f"{platform.system()}, Python {platform.python_version()},\n"
        f"{', '.join(f'{name} {version(name)}' for name in (*PEERS, 'jupyterlab'))}.\n"
    )
    for part in parts:
        for section in import_module(f"{__package__}.{part}").sections():
            print(section, end="\n\n", flush=True)


if __name__ == "__main__":
    main()
