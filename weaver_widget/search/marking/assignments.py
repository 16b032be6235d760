"""What is to be marked. A lesson's exercises are read from its own notebook, so there is no second copy."""

import ast
import json
from collections.abc import Iterable
from typing import NamedTuple

from ...errors import WeaverError
from ...resources import bundled
from ...words.spelling import excerpt
from ..catalogue import ALGORITHMS


class Assignment(NamedTuple):
    setup: str  # the teacher's code, run before the checks
    checks: dict[str, str]  # for each function's name, code that ends in its report
    language: str


def of_lesson(number: int, language: str) -> Assignment:
    notebooks = [
        json.loads(path.read_bytes())
        for path in bundled("notebooks").rglob("*.ipynb")
        if ".ipynb_checkpoints" not in path.parts
    ]
    lessons = {
        (about["lesson"], about["language"]): notebook["cells"]
        for notebook in notebooks
        if (about := notebook["metadata"].get("weaver"))
    }
    cells = lessons.get((number, language)) or lessons.get((number, "en"))
    if cells is None:
        raise WeaverError(f"The lessons are numbered 1 to {max(lessons)[0]}, not {number}.")

    def tagged(tag: str) -> list[str]:
        return ["".join(cell["source"]) for cell in cells if tag in cell["metadata"].get("tags", ())]

    checks = {}
    for source in tagged("exercise"):
        match ast.parse(source).body:
            case [ast.FunctionDef(name=name), *check]:
                checks[name] = "\n".join(map(ast.unparse, check))
    return Assignment("\n".join(tagged("setup")), checks, language)


def of_checks(wanted: Iterable[str], language: str) -> Assignment:
    """Return the assignment for texts such as "my_search=astar"."""
    checks = {}
    for text in wanted:
        name, _, algorithm = map(str.strip, text.partition("="))
        if not name.isidentifier() or algorithm not in ALGORITHMS:
            raise WeaverError(
                f"--check takes FUNCTION=ALGORITHM, not “{excerpt(text)}”. "
                f"The algorithms are {', '.join(ALGORITHMS)}."
            )
        if name in checks:
            raise WeaverError(f"--check names {name} twice.")
        checks[name] = f"_.check_search(globals()[{name!r}], like=_.{algorithm}, language={language!r})"
    return Assignment("import weaver_widget.search as _", checks, language)
