"""Each lesson, taken as a student would: first unfinished, then wrong, then right."""

import ast
from pathlib import Path

import nbformat
import pytest

from weaver_widget.search.checks import checking

FOLDER = Path(__file__).parents[2] / "notebooks"
LESSONS = sorted(path.name for path in (FOLDER / "solutions").glob("*.ipynb"))

# For each exercise, a change that spoils its worked solution.
SLIPS = {
    "are_neighbors": ("== 1", "<= 1"),
    "patterns": ('word[:i] + "_" + word[i + 1 :]', 'word.replace(word[i], "_")'),
    "count_reachable": ("to_do.append(neighbor)", "pass"),
    "ladder_to": ("ladder[::-1]", "ladder"),
    "my_bfs": ("popleft", "pop"),
    "my_dfs": ("came_from[neighbor] = word", "came_from[neighbor] = start"),
    "not_green": ("a != b", "a not in goal"),
    "my_astar": (" or len(ladder) < len(ladders[neighbor])", ""),
    "looks_ahead": ("h + stuck", "h"),
    "my_two_ended": ("range(len(frontier))", "range(1)"),
    "my_dijkstra": ("cost[word] + price(neighbor)", "cost[word] + 1"),
}


def code_cells(path):
    return [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == "code"]


def is_exercise(cell):
    return "exercise" in cell.metadata.get("tags", ())


def run(source, names):
    """Run a cell, and return the value of its last line."""
    body = ast.parse(source).body
    last = body.pop().value if isinstance(body[-1], ast.Expr) else ast.Constant(None)
    exec(compile(ast.Module(body, []), "cell", "exec"), names)
    return eval(compile(ast.fix_missing_locations(ast.Expression(last)), "cell", "eval"), names)


def test_there_are_four():
    assert len(LESSONS) == 4


@pytest.mark.parametrize("words", ["da", "en"])
@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson(lesson, words, monkeypatch):
    monkeypatch.setattr(checking, "_LENGTHS", (4,))  # a third of the cases, and still one of every kind
    cells = code_cells(FOLDER / lesson)
    solutions = iter(filter(is_exercise, code_cells(FOLDER / "solutions" / lesson)))
    assert "".join(cell.source for cell in cells).count('WORDS = "da"') == 1
    names = {"__name__": "__main__"}
    for cell in cells:
        shown = run(cell.source.replace('WORDS = "da"', f'WORDS = "{words}"'), names)
        assert getattr(shown, "error", None) is None
        if is_exercise(cell):
            solution = next(solutions).source
            function, *check = ast.parse(cell.source).body
            assert list(map(ast.dump, check)) == list(map(ast.dump, ast.parse(solution).body[1:]))
            assert shown.message == f"{function.name} is not done yet."
            assert "goes wrong" in run(solution.replace(*SLIPS[function.name]), names).message
            assert run(solution, names).passed
    assert next(solutions, None) is None


def test_the_controls_and_the_readout_follow_the_board():
    cells = code_cells(FOLDER / "09-greedy-and-a-star.ipynb")
    names = {"__name__": "__main__"}
    for cell in cells[0], next(cell for cell in cells if "observe" in cell.source):
        run(cell.source, names)
    board, menu, play = names["board"], names["menu"], names["play"]
    for word in board.game.puzzle.solution[1:]:
        assert not play.disabled
        menu.value = word
        play.click()
        assert word.upper() in names["readout"].value
    assert board.solved
    assert play.disabled
    assert names["moves"].value == board.moves
