"""Write each lesson's four notebooks (Danish and English, blank and solved) from its one source file.

A source is cells, each under a line that begins with %%:

    %% file en|da PATH TITLE   where the notebook goes, and its title
    %% en, %% da               prose in that language; a paragraph that begins with "=> " is folded away
    %% why en|da               prose for the solutions alone, about the exercise that follows
    %% code                    code for the lesson alone
    %% setup                   code that exercises need: the solutions have it too
    %% exercise                a function and its check, which the marker applies to hand-ins

In code, «English|Dansk» is a text in both languages. <<An answer>> is ... in the lesson, and one of several
lines is return ... with a comment that says so.
"""

import json
import posixpath
import re
from pathlib import Path

NOTEBOOKS = Path(__file__).resolve().parent.parent
SOLUTIONS = {"en": "solutions", "da": "loesninger"}
FOLDED = {"en": "Answer", "da": "Svar"}
LONG_BLANK = "return ...  # «write several lines here|skriv flere linjer her»"
ABOUT_SOLUTIONS = {
    "en": "# Solutions. {title}\n\nWorked answers to the exercises in [the lesson](../{name}). "
    "Other answers can be just as right: the check decides.",
    "da": "# Løsninger. {title}\n\nForslag til svar på øvelserne i [lektionen](../{name}). "
    "Andre svar kan være lige så rigtige. Det er tjekket, der afgør det.",
}
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}

Cell = tuple[str, str]  # "markdown", "code", "setup" or "exercise", and the source


def _code(text: str, language: str, *, solved: bool) -> str:
    if solved:
        text = text.replace("<<", "").replace(">>", "")
    else:
        text = re.sub(r"<<.*?>>", lambda answer: LONG_BLANK if "\n" in answer[0] else "...", text, flags=re.S)
    return re.sub(r"«(.*?)\|(.*?)»", r"\1" if language == "en" else r"\2", text)


def _prose(text: str, language: str) -> list[Cell]:
    """A folded answer ends its cell. Otherwise the next paragraph would look like the answer."""
    folded = re.sub(
        r"(?m)^=> (.*)", rf"<details><summary>{FOLDED[language]}</summary>\n\n\1\n\n</details>", text
    )
    return [("markdown", part) for part in re.split(r"(?<=</details>)\n\n", folded)]


def _notebook(cells: list[Cell], **metadata: object) -> str:
    made: list[dict[str, object]] = [
        {
            "cell_type": "markdown",
            "id": f"cell-{at}",
            "metadata": {},
            "source": text.splitlines(keepends=True),
        }
        for at, (_, text) in enumerate(cells)
    ]
    for cell, (kind, _) in zip(made, cells, strict=True):
        if kind != "markdown":
            tags = {} if kind == "code" else {"tags": [kind]}
            cell |= {"cell_type": "code", "execution_count": None, "metadata": tags, "outputs": []}
    notebook = {"cells": made, "metadata": METADATA | metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, ensure_ascii=False, indent=1, sort_keys=True) + "\n"  # as Jupyter saves one


def notebooks_of(source: Path, language: str) -> dict[Path, str]:
    lesson: list[Cell] = []
    solutions: list[Cell] = []
    for heading, body in re.findall(
        r"(?ms)^%% ([^\n]+)\n(.*?)(?=^%% |\Z)", source.read_text(encoding="utf-8")
    ):
        text = body.strip()
        match heading.split(maxsplit=3):
            case ["file", spoken, path, title] if spoken == language:
                folder, name = posixpath.split(path)
                lesson.append(("markdown", f"# {title}"))
                solutions.append(("markdown", ABOUT_SOLUTIONS[language].format(title=title, name=name)))
            case [spoken] if spoken == language:
                lesson += _prose(text, language)
            case ["why", spoken] if spoken == language:
                solutions.append(("markdown", text))
            case ["code" | "setup" | "exercise" as kind]:
                lesson.append((kind, _code(text, language, solved=False)))
                solutions += [(kind, _code(text, language, solved=True))] * (kind != "code")
    about = {"lesson": int(source.stem.rpartition("-")[2]), "language": language}
    return {
        NOTEBOOKS / folder / name: _notebook(lesson, weaver=about),
        NOTEBOOKS / folder / SOLUTIONS[language] / name: _notebook(solutions),
    }


def all_notebooks() -> dict[Path, str]:
    sources = sorted(Path(__file__).parent.glob("lesson-*.txt"))
    return {
        path: text
        for source in sources
        for language in SOLUTIONS
        for path, text in notebooks_of(source, language).items()
    }


if __name__ == "__main__":
    for path, text in all_notebooks().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
