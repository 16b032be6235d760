"""A student's best results, and the page that hands them back. All that the student wrote is escaped."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import count
from typing import NamedTuple

from ...errors import WeaverError, explain
from ...texts import say
from .cells import SCRIPT
from .handins import File, Student
from .marks import Mark, Marks, best
from .reading import read_cells

_GENERATOR = '<meta name="generator" content="weaver mark">'
_SIGNS = {"passed": "✓", "failed": "✗", "not_done": "…"}
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*]|^[. ]|[. ]$')
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")
_LONGEST_NAME = 200  # bytes

_STYLE = """
body { max-width: 1100px; margin: 24px auto; padding: 0 16px; font: 16px/1.5 system-ui, sans-serif; }
h1, h2, p, li, summary { overflow-wrap: anywhere; }
h1 { margin-bottom: 0; }
h2 { margin-top: 40px; }
.results { list-style: none; padding: 0; }
.results a { color: inherit; }
.passed { --status: #1c7a4a; } .failed { --status: #c0332b; } .not_done { --status: #646c7a; }
@media (prefers-color-scheme: dark) {
  .passed { --status: #5fd098; } .failed { --status: #ff8d85; } .not_done { --status: #a9b1bf; }
}
.status { color: var(--status); font-weight: 600; }
.report { border-left: 4px solid var(--status); padding: 4px 14px; white-space: pre-wrap; }
iframe { width: 100%; height: max(85vh, 700px); border: 0; }
.listing { background: #8882; border-radius: 6px; padding: 10px 12px; overflow-x: auto; font-size: 14px; }
.listing span::before { content: attr(data-line); display: inline-block; width: 4ch; opacity: 0.65; }
"""


class Result(NamedTuple):
    mark: Mark
    file: File | None  # the one that it was earned in


def best_results(
    student: Student, by_file: Marks, exercises: Sequence[str], language: str
) -> dict[str, Result]:
    """A student's files count together: the best result for each exercise stands."""
    results = {}
    for exercise in exercises:
        files = {by_file[str(file.name)][exercise]: file for file in student.hand_ins}
        # Among marks with one status, prefer a file that defines the function, and then the fullest message.
        marks = sorted(files, key=lambda mark: (not mark.code, -len(mark.message)))
        mark = best(marks or [Mark("not_done", say(language, "marking.nothing_handed_in"))])
        results[exercise] = Result(mark, files.get(mark))
    return results


def page_names(students: Iterable[str]) -> dict[str, str]:
    """Return for each student a file name that every system takes, and that differs from the others."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    for student in students:
        printable = "".join(sign if sign.isprintable() else "_" for sign in student)
        stem = _NOT_IN_FILE_NAMES.sub("_", printable.encode()[:_LONGEST_NAME].decode(errors="ignore"))
        stem = f"_{stem}" if _WINDOWS_DEVICE.fullmatch(stem) else stem
        numbered = (f"{stem} ({number}).html" if number > 1 else f"{stem}.html" for number in count(1))
        names[student] = next(name for name in numbered if name.casefold() not in taken)
        taken.add(names[student].casefold())
    return names


def is_page(content: bytes) -> bool:
    return _GENERATOR.encode() in content[:500]


def page(student: Student, results: dict[str, Result], language: str) -> bytes:
    passed = sum(result.mark.status == "passed" for result in results.values())
    title = escape(say(language, "marking.page.title", student=student.name))
    parts = [
        f'<!doctype html>\n<html lang="{language}">\n<meta charset="utf-8">\n{_GENERATOR}',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<meta name="color-scheme" content="light dark">\n<link rel="icon" href="data:,">',
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n<main>\n<h1>{title}</h1>",
        f"<p>{say(language, 'marking.progress', passed=passed, n=len(results))}</p>",
        '<ul class="results">',
        *(f"<li>{_heading(name, result.mark, language, link=True)}</li>" for name, result in results.items()),
        "</ul>",
        *(part for name, result in results.items() for part in _exercise(name, result, language)),
        *_files(student, language),
        "</main>",
        "</html>\n",
    ]
    return "\n".join(parts).encode("utf-8", "replace")


def _heading(name: str, mark: Mark, language: str, link: bool = False) -> str:
    code = f'<code translate="no">{escape(name)}</code>'
    status = f"{_SIGNS[mark.status]} {say(language, f'marking.{mark.status}')}"
    named = f'<a href="#exercise-{escape(name)}">{code}</a>' if link else code
    return f'{named} <span class="status {mark.status}">{status}</span>'


def _exercise(name: str, result: Result, language: str) -> Iterator[str]:
    mark, file = result
    yield f'<section id="exercise-{escape(name)}">\n<h2>{_heading(name, mark, language)}</h2>'
    yield f'<p class="report {mark.status}">{escape(mark.message)}</p>'
    if file and mark.code:
        yield f"<p>{escape(say(language, 'marking.page.code', file=file.own_name))}</p>"
        yield _listing(mark.code, mark.line)
    if mark.replay:
        yield f"<p>{say(language, 'marking.page.replay')}</p>"
        replay = escape(mark.replay)
        yield f'<iframe title="{escape(name)}" sandbox="allow-scripts" srcdoc="{replay}"></iframe>'
    yield "</section>"


def _files(student: Student, language: str) -> Iterator[str]:
    yield f"<h2>{say(language, 'marking.page.files')}</h2>"
    for file in student.hand_ins:
        yield f"<details>\n<summary>{escape(str(file.own_name))}</summary>"
        yield from _cells(file, language)
        yield "</details>"
    for name, reason in student.left_out:
        text = say(language, "marking.page.left_out", file=name.name, reason=reason(language))
        yield f"<p>{escape(text)}</p>"


def _cells(file: File, language: str) -> Iterator[str]:
    try:
        cells = read_cells(file.path)
    except WeaverError as error:
        yield f"<p>{escape(explain(error, language))}</p>"
        return
    for number, source in cells:
        if number != SCRIPT:
            yield f"<p>{say(language, 'marking.page.cell', number=number)}</p>"
        yield _listing(source, 1)


def _listing(code: str, first: int) -> str:
    """The lines' numbers are drawn by the style sheet, so that copied code comes without them."""
    lines = enumerate(code.rstrip().split("\n"), first)
    body = "\n".join(f'<span data-line="{number}"></span>{escape(line)}' for number, line in lines)
    return f'<pre class="listing" translate="no" tabindex="0">{body}</pre>'
