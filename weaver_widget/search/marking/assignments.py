"""What was set: a teacher's notebook, a lesson's notebook, or a notebook written for ``--check``."""

import json
import keyword
import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...errors import WeaverError, explain
from ...resources import bundled
from ...texts import phrase
from ...words.spelling import BUNDLED_LISTS, excerpt
from ..catalogue import ALGORITHMS
from .cells import Cells, code_of
from .exercises import exercises_of
from .reading import read_cells

_WORDS_LINE = re.compile(rf"""(?m)^WORDS *= *["']({"|".join(BUNDLED_LISTS)})["']""")

# Students may have a copy of lesson 4 from the first release, where Dijkstra's costs come from price().
_FIRST_DIJKSTRA = """\
from weaver_widget import WordGraph
from weaver_widget.search import check_search

WORDS = "da"
graph = WordGraph.load(WORDS, 5)
def price(word): return 1 if word in graph.common else 5
def my_dijkstra(graph, start, goal): ...
check_search(my_dijkstra, words=graph, cost=price)
"""


class Assignment(NamedTuple):
    cells: Cells
    exercises: list[str]
    examples: list[str]  # functions that are checked, but have no blank, and so are not marked
    notebook: Path | None = None  # a teacher's own, which may read files that lie beside it
    is_lesson: bool = False

    def cells_for(self, hand_in: Cells) -> dict[str, Cells]:
        """Return the code that tests each exercise. A lesson uses the word list that the student chose."""
        cells = dict.fromkeys(self.exercises, self.cells)
        if not self.is_lesson:
            return cells
        code = code_of(hand_in)
        if "my_dijkstra" in cells and "def price(word)" in code and "def notches(" not in code:
            cells["my_dijkstra"] = [(1, _FIRST_DIJKSTRA)]
        if chosen := _WORDS_LINE.search(code):
            return {
                name: [(at, _WORDS_LINE.sub(chosen[0], text)) for at, text in cells[name]] for name in cells
            }
        return cells


def from_notebook(path: Path) -> Assignment:
    if not path.is_file():
        raise WeaverError(phrase("marking.assignment.no_file", file=path))
    try:
        assignment = _from_cells(read_cells(path))
    except WeaverError as error:
        raise WeaverError(phrase("marking.about_file", file=path, text=partial(explain, error))) from None
    if not assignment.exercises:
        raise WeaverError(phrase("marking.assignment.no_check", file=path))
    return assignment._replace(notebook=path.absolute())


def from_lesson(number: int, language: str) -> Assignment:
    lessons = {
        (about["lesson"], about["language"]): path
        for path in bundled("notebooks").rglob("*.ipynb")
        if ".ipynb_checkpoints" not in path.parts
        and "lesson" in (about := json.loads(path.read_bytes())["metadata"].get("weaver", {}))
    }
    path = lessons.get((number, language)) or lessons.get((number, "en"))
    if path is None:
        raise WeaverError(phrase("marking.assignment.no_lesson", last=max(lessons)[0], number=number))
    return _from_cells(read_cells(path))._replace(examples=[], is_lesson=True)


def from_checks(wanted: Iterable[str]) -> Assignment:
    """Return the assignment for texts such as "my_search=astar"."""
    sources: dict[str, str] = {}
    for text in wanted:
        name, _, algorithm = map(str.strip, text.partition("="))
        if not name.isidentifier() or keyword.iskeyword(name) or algorithm not in ALGORITHMS:
            names = ", ".join(ALGORITHMS)
            raise WeaverError(phrase("marking.assignment.bad_check", text=excerpt(text), algorithms=names))
        if name in sources:
            raise WeaverError(phrase("marking.assignment.twice", name=name))
        sources[name] = f"def {name}(): ...\n_weaver.check_search({name}, like=_weaver.{algorithm})"
    return _from_cells(list(enumerate(["import weaver_widget.search as _weaver", *sources.values()], 1)))


def _from_cells(cells: Cells) -> Assignment:
    found = exercises_of(cells)
    return Assignment(cells, list(found.by_name), found.examples)
