"""Each lesson, taken as a student would: first unfinished, then wrong, then right."""

import ast
import runpy
from pathlib import Path

import nbformat
import pytest

FOLDER = Path(__file__).parents[2] / "notebooks"
LESSONS = {
    "en": [(FOLDER / path.name, path) for path in sorted(FOLDER.glob("solutions/*.ipynb"))],
    "da": [(FOLDER / "dansk" / path.name, path) for path in sorted(FOLDER.glob("dansk/loesninger/*.ipynb"))],
}

# For each exercise, a change that spoils its worked solution.
SLIPS = {
    "are_neighbors": ("== 1", "<= 1"),
    "patterns": ('word[:i] + "_" + word[i + 1 :]', 'word.replace(word[i], "_")'),
    "count_reachable": ("to_do.append(neighbor)", "pass"),
    "ladder_to": ("ladder.reverse()", "pass"),
    "my_bfs": ("popleft", "pop"),
    "my_dfs": ("pop()", "popleft()"),
    "not_green": ("a != b", "a not in goal"),
    "my_greedy": ("heuristic(neighbor, goal)", "heuristic(word, goal)"),
    "my_astar": (" or g < cost[neighbor]", ""),
    "looks_ahead": ("h + 1", "h"),
    "my_two_ended": ("range(len(frontier))", "range(1)"),
    "my_dijkstra": (" or g < cost[neighbor]", ""),
    "landmarks": ("abs(", "max(0, "),
}


def code_cells(path, tag=None):
    cells = nbformat.read(path, as_version=4).cells
    return [
        cell for cell in cells if cell.cell_type == "code" and tag in [None, *cell.metadata.get("tags", ())]
    ]


def run(source, names):
    """Run a cell, and return the value of its last line."""
    body = ast.parse(source).body
    last = body.pop().value if isinstance(body[-1], ast.Expr) else ast.Constant(None)
    exec(compile(ast.Module(body, []), "cell", "exec"), names)
    return eval(compile(ast.fix_missing_locations(ast.Expression(last)), "cell", "eval"), names)


def set_up(lesson, words, language="en"):
    names = {"__name__": "__main__"}
    for cell in code_cells(LESSONS[language][lesson - 1][1], "setup"):
        run(cell.source.replace('WORDS = "da"', f'WORDS = "{words}"'), names)
    return names


def test_both_languages_and_their_solutions_are_what_the_sources_give():
    built = runpy.run_path(str(FOLDER / "source" / "build_lessons.py"))["all_notebooks"]()
    assert set(built) == {path for pairs in LESSONS.values() for pair in pairs for path in pair}
    assert len(built) == 16
    assert [path for path, text in built.items() if path.read_text(encoding="utf-8") != text] == []


# The two languages have the same code, so each is run on one word list. test_notebooks runs the other cells.
@pytest.mark.parametrize("language", ["da", "en"])
@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_a_lessons_exercises(number, language):
    lesson, solved = LESSONS[language][number - 1]
    assert "".join(cell.source for cell in code_cells(lesson)).count('WORDS = "da"') == 1
    names = set_up(number, language, language)
    for blank, answer in zip(code_cells(lesson, "exercise"), code_cells(solved, "exercise"), strict=True):
        report, name = run(blank.source, names), ast.parse(blank.source).body[0].name
        assert report.status == "not_done"
        assert ("is not done yet" in report.message) == (language == "en")
        assert run(answer.source.replace(*SLIPS[name]), names).status == "failed"
        run(answer.source, names).require()
