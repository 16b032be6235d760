"""The ``weaver`` command."""

import argparse
import io
import sys
import warnings
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from ..errors import UnknownWord, WeaverError, explain, translated
from ..resources import copy_notebooks
from ..rules.challenges import find_suffix
from ..rules.links import daily_code, find_code, find_daily
from ..rules.puzzle import Puzzle
from ..texts import LANGUAGES, say
from ..words.graph import WordGraph
from ..words.lists import Words, interface_language, list_name, modes_for, playable_lengths
from ..words.spelling import BUNDLED_LISTS, capitals, excerpt, normalise
from .launch import launch
from .parser import Parser

_NOTEBOOKS_FOLDER = Path("~/weaver-notebooks")
_OVERVIEW = """commands:
  weaver solve START TARGET   print a shortest ladder
  weaver stats                print your statistics
  weaver notebooks [FOLDER]   copy the lessons and the other notebooks
  weaver mark FOLDER          mark a class's hand-ins
  weaver site OUT             build a site that plays in any browser

Other options go to JupyterLab, as in: weaver --no-browser --port 8890"""


def _add_list_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--words", default="da", metavar="LIST", help="da (default), en, or a file of words")
    parser.add_argument("--column", help="the words' column: its header, its number from 1, or all")
    parser.add_argument("--encoding", help="the file's encoding, where it cannot be told")
    parser.add_argument("--header", action=argparse.BooleanOptionalAction, help="the first row is no word")


def _word_list(options: argparse.Namespace, length: int | None = None) -> Words:
    if options.words in BUNDLED_LISTS:
        return str(options.words)
    return WordGraph.from_file(
        options.words, length, column=options.column, encoding=options.encoding, header=options.header
    )


def _solve(arguments: Sequence[str]) -> int:
    parser = Parser(prog="weaver solve", description="Print a shortest ladder.")
    parser.add_argument("start")
    parser.add_argument("target")
    _add_list_options(parser)
    options = parser.parse_args(arguments)
    words = _word_list(options, len(normalise(options.start)) or None)
    language = interface_language(None, words)
    try:
        puzzle = Puzzle(options.start, options.target, words)
    except UnknownWord as error:
        advice = say(language, "words.which_list", name=options.words)
        raise WeaverError(f"{explain(error, language)} {advice}") from None
    except WeaverError as error:
        raise translated(error, language) from None
    print(" ".join(map(capitals, puzzle.solution)))
    return 0


def _stats(arguments: Sequence[str]) -> int:
    from ..history.events import category
    from ..history.history import History, log_of
    from .statistics_text import statistics_text

    parser = Parser(prog="weaver stats", description="Print your statistics.")
    _add_list_options(parser)
    parser.add_argument("--length", type=int, help="only games with this many letters")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="default: en")
    options = parser.parse_args(arguments)
    words, history = _word_list(options, options.length), History()
    language, log = interface_language(options.language, words), log_of(history)
    log.sync()
    if log.failure:
        raise WeaverError(log.failure(language))
    sections = []
    for mode in modes_for(words):
        for length in [options.length] if options.length else playable_lengths(words):
            numbers = log.statistics(category(mode, list_name(words), length), date.today())
            sections.append(statistics_text(numbers, mode, length, language))
    print("\n\n".join(sections))
    if damage := log.warning or log.damage():
        print(damage(language), file=sys.stderr)
    return 0


def _notebooks(arguments: Sequence[str]) -> int:
    parser = Parser(
        prog="weaver notebooks",
        description="Copy the lessons and the other notebooks. A notebook that you have changed is kept.",
    )
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=_NOTEBOOKS_FOLDER,
        metavar="FOLDER",
        help="default: %(default)s",
    )
    parser.add_argument("--no-solutions", action="store_true", help="leave out the lessons' solutions")
    options = parser.parse_args(arguments)
    folder = options.folder.expanduser().absolute()
    copy_notebooks(folder, solutions=not options.no_solutions)
    print(f"The notebooks are in {folder}. Begin with 00-start.ipynb.")
    return 0


def _site(arguments: Sequence[str]) -> int:
    from ..site import build_site

    parser = Parser(prog="weaver site", description="Build a static site that plays in any browser.")
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder to build it in")
    parser.add_argument("--pyodide", type=Path, metavar="DIR", help="npm's pyodide, to need no other host")
    parser.add_argument("--no-solutions", action="store_true", help="leave out the lessons' solutions")
    parser.add_argument(
        "--notebooks", type=Path, metavar="DIR", help="add your own notebooks and their files"
    )
    options = parser.parse_args(arguments)
    build_site(options.out, options.pyodide, solutions=not options.no_solutions, notebooks=options.notebooks)
    return 0


def _mark(arguments: Sequence[str]) -> int:
    from .mark import mark

    return mark(arguments)


def _play(arguments: Sequence[str]) -> int:
    parser = Parser(
        prog="weaver",
        usage="weaver [CODE_OR_LINK] [--dir FOLDER] [JupyterLab's options]",
        description="Open the board in JupyterLab, on a shared puzzle if one is given.",
        epilog=_OVERVIEW,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument(
        *("--dir", "--notebook-dir", "--ServerApp.root_dir"),
        type=Path,
        default=_NOTEBOOKS_FOLDER,
        metavar="FOLDER",
        help="where your copy of the notebooks is kept (default: ~/weaver-notebooks)",
    )
    parser.add_argument("--version", action="store_true", help="print Weaver's version")
    options, others = parser.parse_known_args(arguments)
    link = _take_link(others)
    if options.version:
        from importlib.metadata import version

        print(version("weaver-widget"))
        return 0
    if link is not None and link.isalpha():
        parser.error(f"{excerpt(link)} is no command, puzzle code or link")
    return launch(options.dir, None if link is None else _page_parameter(link), others)


def _page_parameter(link: str) -> str:
    """Check a puzzle before JupyterLab starts, and return what names it in the page's address."""
    if daily := find_daily(link):
        return daily_code(*daily) + find_suffix(link)
    code = find_code(link)
    # Only a notebook can be given an own list, so only a bundled one's words are checked here.
    if code.name in BUNDLED_LISTS:
        Puzzle(code.start, code.target, code.name)
    return str(code) + find_suffix(link)


def _take_link(arguments: list[str]) -> str | None:
    """Remove the puzzle from among JupyterLab's options. A later argument may be an option's value."""
    for index, argument in enumerate(arguments):
        is_link = "puzzle=" in argument or argument.lower().startswith(tuple(f"{n}-" for n in BUNDLED_LISTS))
        if not argument.startswith("-") and (index == 0 or is_link):
            return arguments.pop(index)
    return None


_COMMANDS = {"solve": _solve, "stats": _stats, "notebooks": _notebooks, "site": _site, "mark": _mark}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a console without Æ, Ø and Å is no reason to crash
    command = _COMMANDS.get(arguments[0]) if arguments else None
    try:
        if command is None:
            return _play(arguments)
        with warnings.catch_warnings(record=True) as remarks:
            warnings.simplefilter("always", UserWarning)
            status = command(arguments[1:])
    except WeaverError as error:
        print(f"weaver: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 1
    for remark in remarks:  # only after success, so that an error stays one line
        print(f"weaver: {remark.message}", file=sys.stderr)
    return status
