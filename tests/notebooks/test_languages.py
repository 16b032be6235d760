"""A student meets one language at a time: in every cell of a lesson, and after typical slips."""

import re
from html import unescape

import pytest

from weaver_widget import WeaverError

from .test_lessons import LESSONS, code_cells, run

# Small words that nearly every sentence has, and that neither the other language nor Python does.
TELLTALES = {
    "en": re.compile(r"\b(?:the|The|must|has|takes|of|an|with|your|It|was|moves?|nodes)\b"),
    "da": re.compile(r"\b(?:ikke|og|er|skal|har|til|på|mål|Den|træk|knuder?|udforsket)\b"),
}

# Each spoils the worked answer of the exercise that holds the first text, so that Weaver has to object.
SLIPS_IN_EXERCISES = [
    ("frontier.popleft()", "frontier.popleft"),
    ("frontier.append(neighbor)", "frontier.append([neighbor])"),
    ("neighbor not in came_from", "True"),
    ("graph.neighbors(word)", "graph.neighbors(word.upper() + 'x')"),
    ("graph.cost(word, neighbor)", "graph.cost(word, goal)"),
    ("g + graph.heuristic(neighbor, goal)", "g"),
    ("return best", "return str(best)"),
    ("== 1", "== 2"),
]

SLIPS_IN_CALLS = [
    "trace(bfs, START, 'xxxx', **OPTIONS)",
    "trace('bfs', START, GOAL, **OPTIONS)",
    "trace(bfs, START, GOAL + 'e', **OPTIONS)",
    "trace(bfs, 'S', 'X', graph=Graph({'S': ['G']}), language=LANGUAGE)",
    "compare(bfs, START, GOAL, **OPTIONS)",
    "compare([], START, GOAL, **OPTIONS)",
    "quiz(bidirectional_bfs, **OPTIONS)",
    "quiz(bfs, START, GOAL, **OPTIONS)",
    "quiz(bfs, START, **OPTIONS)",
    "check_search(3, **OPTIONS)",
    "check_search(bfs, like='bfs', **OPTIONS)",
    "check_heuristic(3, **OPTIONS)",
    "check_answers(len, 3, LANGUAGE)",
    "draw_neighborhood('xxxx', **OPTIONS)",
    "draw_ladders([], language=LANGUAGE)",
    "whiteboard(seed=[1], **OPTIONS)",
    "grid('S.x', language=LANGUAGE)",
    "Graph({'S': {'G': -1}}, language=LANGUAGE)",
    "Weaver(START, 'xxxx', **OPTIONS)",
    "Weaver(START, GOAL, **OPTIONS).play('xxxx')",
]


def shown(value):
    """Return all the text that a cell's value puts on a page."""
    if not hasattr(value, "_repr_mimebundle_") and not hasattr(value, "_repr_html_"):
        return ""
    page = value._repr_html_() if hasattr(value, "_repr_html_") else ""
    svg = getattr(value, "svg", "") or getattr(value, "_scene", {}).get("svg", "")
    prose = re.sub(r"(?s)<(style|pre|code)\b.*?</\1>|<[^>]*>", " ", f"{page} {svg}")
    return unescape(prose) if svg else f"{value!r} {unescape(prose)}"


def foreign_words(text, language):
    """The words of the list are left out: the lessons show them in capitals or between quotes."""
    other = "da" if language == "en" else "en"
    return TELLTALES[other].findall(re.sub(r"'\w+'", "", text))


# Each language gets the other's words, so that nothing can follow the word list by mistake.
each_language = pytest.mark.parametrize(("language", "words"), [("da", "en"), ("en", "da")])


def code(path, words, tag=None):
    return [cell.source.replace('WORDS = "da"', f'WORDS = "{words}"') for cell in code_cells(path, tag)]


@each_language
@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_a_lesson_and_its_slips(number, language, words):
    lesson, solved = LESSONS[language][number - 1]
    names = {"__name__": "__main__"}
    outputs = [shown(run(source, names)) for source in code(lesson, words)]
    untried = dict(SLIPS_IN_EXERCISES)
    for answer in code(solved, words, "exercise"):
        for right in [right for right in untried if right in answer][:3]:
            report = run(answer.replace(right, untried.pop(right)), names)
            assert report.status == "failed"
            outputs.append(shown(report))
        run(answer.partition("\n\n\n")[0], names)
    assert len(untried) < len(SLIPS_IN_EXERCISES)
    assert TELLTALES[language].search(" ".join(outputs))
    assert [output for output in outputs if foreign_words(output, language)] == []


@each_language
@pytest.mark.parametrize("call", SLIPS_IN_CALLS)
def test_a_slip_in_a_call(call, language, words):
    names = {}
    run("from weaver_widget import *; from weaver_widget.search import *", names)
    run(code(LESSONS[language][1][0], words, "setup")[0], names)
    with pytest.raises(WeaverError) as error:
        run(call, names)
    assert foreign_words(str(error.value), language) == []
    assert language == "en" or re.search("[æøå]|" + TELLTALES["da"].pattern, str(error.value))
