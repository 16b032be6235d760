"""Hand-ins made from the lessons: today's, and those of each release, with the answers of that release."""

import json
from pathlib import Path

import pytest

from ...notebooks.test_lessons import LESSONS
from .conftest import notebook

RELEASED = json.loads((Path(__file__).parent / "released-lessons.json").read_bytes())
EXERCISES = {
    1: ["are_neighbors", "patterns", "count_reachable"],
    2: ["ladder_to", "my_bfs", "my_dfs"],
    3: ["not_green", "my_greedy", "my_astar", "looks_ahead"],
    4: ["my_two_ended", "my_dijkstra", "landmarks"],
}
NOT_IN_FIRST_RELEASE = ("my_greedy", "landmarks")
# For each lesson, an exercise and a change that spoils it in both releases.
SLIPS = {
    1: ("are_neighbors", "== 1", "<= 1"),
    2: ("ladder_to", "ladder[::-1]", "ladder"),
    3: ("my_astar", "len(ladder) - 1 + hamming", "hamming"),
    4: ("my_dijkstra", "heappush(frontier, (g, neighbor))", "heappush(frontier, (0, neighbor))"),
}


def expected(number, release):
    missing = NOT_IN_FIRST_RELEASE if release == "first" else ()
    return {name: "not_done" if name in missing else "passed" for name in EXERCISES[number]}


def test_the_first_releases_dijkstra_is_judged_by_its_own_prices_and_word_list(mark):
    cells = [cell.replace('WORDS = "da"', 'WORDS = "en"') for cell in RELEASED["first"]["4"]]
    cells = [cell for cell in cells if "word_by_word" not in cell and "my_two_ended" not in cell]
    marked = mark({"old.ipynb": notebook(*cells)}, "--lesson", "4")
    assert marked.statuses("old.ipynb") == expected(4, "first") | {"my_two_ended": "not_done"}


@pytest.mark.parametrize(
    "number", [1, *(pytest.param(number, marks=pytest.mark.hosts) for number in (2, 3, 4))]
)
def test_hand_ins_from_every_edition_are_marked_rightly(mark, number):
    spoiled, right, wrong = SLIPS[number]
    files = {
        "blank.ipynb": LESSONS["en"][number - 1][0].read_bytes(),
        "solved.ipynb": LESSONS["da"][number - 1][1].read_bytes(),
    }
    for release, lessons in RELEASED.items():
        cells = lessons[str(number)]
        files[f"{release}.ipynb"] = notebook(*cells)
        files[f"{release} wrong.ipynb"] = notebook(*(cell.replace(right, wrong) for cell in cells))
    marked = mark(files, "--lesson", number)
    assert marked.statuses("blank.ipynb") == dict.fromkeys(EXERCISES[number], "not_done")
    assert marked.statuses("solved.ipynb") == dict.fromkeys(EXERCISES[number], "passed")
    for release in RELEASED:
        assert marked.statuses(f"{release}.ipynb") == expected(number, release)
        assert marked.statuses(f"{release} wrong.ipynb")[spoiled] == "failed"
    assert f"2 × {spoiled}" in marked.printed
