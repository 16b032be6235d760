import re
from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from weaver_widget import IllegalMove, Tutorial, UnknownWord, Weaver, WeaverError, WordGraph
from weaver_widget.rules.game import Action
from weaver_widget.texts import labels
from weaver_widget.tutorials.kinds import KINDS
from weaver_widget.tutorials.lessons import CARROLL, WORKED_LADDERS, numbered_lesson
from weaver_widget.tutorials.narration import narration
from weaver_widget.tutorials.tips import EXAMPLES
from weaver_widget.tutorials.walkthrough import after_action, go_to, show_me

from ..helpers import send, solve

NON_WORDS = {"vynd", "sygd", "synt", "sagd", "føst", "fert", "fese", "suld", "gund"}
NUMBERS = [1, 2, 3, 4]


def coach(tutorial, kind=None, **fields):
    return (send(tutorial, kind, **fields) if kind else tutorial._snapshot)["coach"]


def feedback(tutorial, word):
    return coach(tutorial, "play", word=word)["feedback"]


def differences(a, b):
    return sum(x != y for x, y in zip(a, b, strict=True))


@pytest.mark.parametrize("number", NUMBERS)
@pytest.mark.parametrize("language", ["da", "en"])
def test_every_word_that_a_walkthrough_names_is_what_it_says(number, language):
    texts = [*labels(language, f"tutorial.{KINDS[number - 1]}").values()]
    texts += labels(language, "tutorial.drills").values()
    named = {word.lower() for word in re.findall(r"\b[A-ZÆØÅ]{4,5}\b", " ".join(texts))} - set(CARROLL)
    assert named >= {WORKED_LADDERS[number - 1][0]}
    for word in named:
        assert (word in WordGraph.load("da", len(word))) == (word not in NON_WORDS), word


def test_the_walkthroughs_other_claims_hold():
    four, five = WordGraph.load("da", 4), WordGraph.load("da", 5)
    assert four.count_shortest_ladders("synd", "vagt") == 1
    assert ("sans", "sand", "sund", "mund", "muld", "guld") in four.shortest_ladders("sans", "guld")
    assert not any(word in five for word in ["venge", "pinge", "pelge", "penje"])
    assert CARROLL in WordGraph.load("en", 4).shortest_ladders("head", "tail")


@pytest.mark.parametrize("number", NUMBERS)
def test_show_me_leads_through_every_step(number):
    tutorial = Tutorial(number)
    for position in range(1, coach(tutorial)["steps"]):
        assert coach(tutorial)["position"] == position
        word = send(tutorial, "coach", command="show")["draft"]["word"]
        if coach(tutorial)["position"] == position:
            send(tutorial, "play", word=word)
    assert tutorial.ladder == WORKED_LADDERS[number - 1]
    assert coach(tutorial)["task"] == "done"


@pytest.mark.parametrize("number", NUMBERS)
def test_next_and_back_retrace_the_same_boards(number):
    tutorial = Tutorial(number)
    boards = [tutorial.game]
    while not tutorial.solved:
        send(tutorial, "coach", command="next")
        boards.append(tutorial.game)
    for board in reversed(boards):
        assert tutorial.game == board
        send(tutorial, "coach", command="back")


def test_the_first_ladder_teaches_the_board_but_lets_a_quick_learner_pass():
    tutorial = Tutorial()
    actions = [
        {"kind": "play", "word": "sand"},
        {"kind": "play", "word": ""},
        {"kind": "play", "word": "sagd"},
        {"kind": "play", "word": "vand"},
        {"kind": "remove", "index": 2, "word": "vand"},
        {"kind": "undo"},
        {"kind": "hint"},
    ]
    tasks = [coach(tutorial, **action)["task"] for action in actions]
    assert tasks == ["refusal", "refusal", "move", "remove", "undo", "hint", "move"]
    assert coach(solve(Tutorial()))["task"] == "done"


def test_feedback_answers_the_move_that_was_made():
    tutorial = Tutorial(2, language="en")
    assert "why a detour is needed" in feedback(tutorial, "føst")["text"]
    assert "Change only one letter" in feedback(tutorial, "født")["text"]
    assert "just as good" in feedback(tutorial, "fast")["text"]
    assert "costs 2 extra moves" in feedback(tutorial, "fest")["text"]
    assert "Another letter has to come first" in feedback(Tutorial(1, language="en"), "vynd")["text"]


@pytest.mark.parametrize("number", NUMBERS)
def test_no_optimal_move_is_called_wrong_and_no_slow_one_right(number):
    ladder = WORKED_LADDERS[number - 1]
    oracle = WordGraph.load("da", len(ladder[0])).to_networkx()
    left = networkx.single_source_shortest_path_length(oracle, ladder[-1])
    tutorial = Tutorial(number, language="en")
    for here, onward in pairwise(ladder[:-1]):
        for word in oracle[here]:
            cost, verdict = 1 + left[word] - left[here], feedback(tutorial, word)
            assert verdict["tone"] == ("warn" if cost else "good")
            assert (f"costs {cost} extra" in verdict["text"]) == bool(cost)
            tutorial.undo()
        tutorial.play(onward)


def test_a_learner_can_carry_on_from_their_own_move_or_return():
    tutorial = Tutorial(2)
    assert coach(tutorial, "play", word="fast")["astray"]
    assert coach(tutorial)["position"] == 2
    send(tutorial, "coach", command="rejoin")
    assert tutorial.ladder == ("fest",)
    for word in ["fast", "fart", "ført"]:
        tutorial.play(word)
    assert (coach(tutorial)["astray"], coach(tutorial)["position"]) == (False, 4)
    assert [figure["rows"][1].word for figure in coach(solve(tutorial))["figures"]] == ["fedt"]


@given(st.sampled_from(NUMBERS), st.lists(st.tuples(st.integers(0, 9), st.integers(0, 99)), max_size=25))
def test_no_sequence_of_clicks_strands_a_learner(number, clicks):
    tutorial = Tutorial(number, language="en")
    for click, pick in clicks:
        game = tutorial.game
        words, index = game.puzzle.graph.neighbors(game.ladder[-1]), pick % len(game.ladder)
        message = [
            *({"kind": "coach", "command": command} for command in ("back", "next", "rejoin", "show")),
            *({"kind": "play", "word": word} for word in (words[pick % len(words)], words[0], "qq")),
            {"kind": "remove", "index": index, "word": game.ladder[index]},
            {"kind": "undo"},
            {"kind": "hint"},
        ][click]
        assert "went wrong" not in str(send(tutorial, **message)["message"])
        assert (coach(tutorial)["task"] == "done") == tutorial.solved
    for _ in range(40):
        if not tutorial.solved and (word := send(tutorial, "coach", command="show")["draft"]["word"]):
            send(tutorial, "play", word=word)
    assert tutorial.solved


def says(tutorial):
    card = coach(tutorial)
    return " ".join([(card["feedback"] or {"text": ""})["text"], *card["paragraphs"]])


@cache
def moves_left(target):
    oracle = WordGraph.load("da", len(target)).to_networkx()
    return networkx.single_source_shortest_path_length(oracle, target)


def check_numbers(text, ladder, target):
    """Compare each number in a text with the ladder on the board, and return what kinds of claim it made."""
    left, moves = moves_left(target), len(ladder) - 1
    lost = 1 + left[ladder[-1]] - left[ladder[-2]] if moves else None
    truths = {
        r"You took (\d+) move": moves,
        r"the optimum is (\d+)": left[ladder[0]],
        r"lower bound is (\d+)": differences(ladder[0], target),
        r"costs (\d+) extra": lost,
        r"(\d+) moves? to go": left[ladder[-1]],
        r"way from here takes (\d+)": left[ladder[-1]],
        r"target in (\d+) places": differences(ladder[-1], target),
    }
    claims = {pattern for pattern in truths if re.search(pattern, text)}
    for pattern in claims:
        assert int(re.search(pattern, text)[1]) == truths[pattern], text
        text = re.sub(pattern, "", text)
    changes = Counter(at + 1 for a, b in pairwise(ladder) for at in range(len(a)) if a[at] != b[at])
    said = {int(at): int(n) for at, n in re.findall(r"Position (\d) changed (\d+) times", text)}
    assert said == ({at: n for at, n in changes.items() if n > 1} if ladder[-1] == target else {})
    assert not re.search(r"\d", re.sub(r"Position \d changed \d+", "", text)), text
    return claims


@pytest.mark.parametrize("number", NUMBERS)
def test_each_number_said_is_true_of_the_ladder_on_the_board(number):
    worked, rng, claims = WORKED_LADDERS[number - 1], Random(number), set()
    stories = [
        text
        for key, text in labels("en", f"tutorial.{KINDS[number - 1]}").items()
        if key not in ("done", "title")
    ]
    for _ in range(25):
        tutorial = Tutorial(number, language="en")
        while not tutorial.solved:
            words = tutorial.game.puzzle.graph.neighbors(tutorial.ladder[-1])
            best = min(map(moves_left(worked[-1]).get, words))
            good = [word for word in words if moves_left(worked[-1])[word] == best]
            if tutorial.moves and rng.random() < 0.1:
                tutorial.remove_from(rng.randint(1, tutorial.moves))
            else:
                tutorial.play(rng.choice(good if rng.random() < 0.8 else words))
            text, ladder = says(tutorial), tutorial.ladder
            claims |= check_numbers(text, ladder, worked[-1])
            assert not re.search(r"are 1 |\b1 moves", text)
            if ladder != worked[: len(ladder)]:  # the stories count in words, about the worked ladder
                assert not any(line in text for story in stories for line in story.split("\n"))
    assert len(claims) >= 6


def test_the_summary_names_the_position_that_the_learner_changed_twice():
    tutorial = Tutorial(3, language="en")
    for word in ["sand", "sind", "sild", "gild", "guld"]:
        tutorial.play(word)
    assert "That is the optimum" in says(tutorial)
    assert re.findall(r"Position.*?\.", says(tutorial)) == ["Position 2 changed 2 times: A, I, U."]


def test_a_wasted_first_move_is_still_the_first_step():
    for word in set(WordGraph.load("da", 4).neighbors("synd")) - {"sand"}:
        assert coach(Tutorial(), "play", word=word)["position"] == 1


@pytest.mark.parametrize(
    ("detour", "task"),
    [
        ([("play", "vind"), ("remove", 3)], "remove"),
        ([("play", "vant"), ("remove", 3)], "remove"),
        ([("remove", 2), ("play", "vand")], "remove"),
        ([("remove", 2), ("remove", 1), ("undo", None)], "undo"),
        ([("remove", 2), ("remove", 1), ("undo", None), ("undo", None)], "hint"),
        ([("remove", 1), ("undo", None), ("remove", 2), ("undo", None)], "hint"),
    ],
)
def test_a_drill_waits_until_it_is_done(detour, task):
    tutorial = Tutorial()
    for name, value in [("play", "sand"), ("play", "vand"), *detour]:
        {"play": tutorial.play, "remove": tutorial.remove_from}.get(name, lambda _: tutorial.undo())(value)
    assert coach(tutorial)["task"] == task


@pytest.mark.parametrize("number", NUMBERS)
def test_show_me_does_what_the_advice_beside_it_asks(number):
    lesson = numbered_lesson(number, "da")
    graph, target = lesson.puzzle.graph, lesson.puzzle.target
    seen = Counter()
    for word, distance in graph.distances(lesson.puzzle.start).items():
        if distance > 3 or word == target:
            continue
        walk = go_to(lesson, 0)
        for move in graph.shortest_ladder(lesson.puzzle.start, word)[1:]:
            walk = after_action(walk, Action("play", move), walk.game.play(move))
        text, shown = narration(walk)("en"), show_me(walk)[1]
        for advice, turns_green in ("Find a word that turns a tile green", True), ("Find a sidestep", False):
            if advice in text:
                seen[advice] += 1
                assert (differences(shown, target) < differences(word, target)) == turns_green, word
    assert len(seen) == 2


def test_it_shows_what_the_text_says():
    assert [word for word, _ in coach(Tutorial(2))["tempting"]] == ["føst", "fert", "fese"]
    assert [value for _, _, value in coach(Tutorial(4))["bounds"]] == [4, 6]
    third, fourth = Tutorial(3), Tutorial(4)
    for tutorial, ladder in [(third, WORKED_LADDERS[2]), (fourth, WORKED_LADDERS[3])]:
        for word in ladder[1:]:
            tutorial.play(word)
    assert [figure["traced"] for figure in coach(third)["figures"]] == [(0,), (2,)]
    assert fourth._snapshot["traced"] == (0, 3)


@pytest.mark.parametrize("words", ["da", "en", WordGraph(WordGraph.load("en", 3))], ids=["da", "en", "own"])
@pytest.mark.parametrize(("number", "extra"), [(1, 0), (2, 1), (3, 1), (4, 2)])
def test_each_ends_with_a_fresh_puzzle_of_its_kind(words, number, extra):
    tutorial = solve(Tutorial(number, words=words))
    puzzles = [tutorial.game.puzzle]
    for message in ({"kind": "coach", "command": "exercise"}, {"kind": "new-game"}):
        send(tutorial, **message)
        assert tutorial.game.puzzle != puzzles[-1]
        puzzles.append(tutorial.game.puzzle)
    for puzzle in puzzles:
        wrong = differences(puzzle.start, puzzle.target)
        assert puzzle.optimal == wrong + extra
        stuck = all(
            differences(word, puzzle.target) >= wrong for word in puzzle.graph.neighbors(puzzle.start)
        )
        assert number == 4 or stuck == (number == 2)
    assert coach(tutorial, "back")["task"] == "done"


class TestFromLadder:
    def test_notes_show_at_their_word_in_the_learners_language(self):
        notes = {"KOLD": "<b>{begin}</b> a|b", 1: {"da": "midt", "en": "middle"}}
        tutorial = Tutorial.from_ladder(["kold", "bold", "bolt"], notes=notes)
        assert coach(tutorial)["paragraphs"][0] == "<b>{begin}</b> a|b"
        assert "&lt;b&gt;" in tutorial._repr_mimebundle_()[0]["text/html"]
        assert coach(tutorial, "play", word="bold")["paragraphs"][0] == "midt"
        assert coach(tutorial, "language", language="en")["paragraphs"][0] == "middle"

    def test_a_slow_ladder_is_followed_and_honestly_judged(self):
        ladder = ["cold", "bold", "cold", "cord", "card", "ward", "warm"]
        tutorial = Tutorial.from_ladder(ladder, words="en")
        assert "changes letter 1 of COLD" in coach(tutorial)["paragraphs"][0]
        assert "follows the example, though it costs" in feedback(tutorial, "bold")["text"]
        assert [coach(tutorial, "play", word=word)["position"] for word in ladder[2:]] == [3, 4, 5, 6, 7]
        assert "even better" in feedback(Tutorial.from_ladder(ladder, words="en"), "cord")["text"]

    @pytest.mark.parametrize(
        ("ladder", "kind", "message"),
        [
            (["fest", "føst", "føre"], IllegalMove, r"Step 1 \(FEST -> FØST\): FØST is not in the word list"),
            (["synd", "sand", "vant"], IllegalMove, r"Step 2 \(SAND -> VANT\): Change only one letter"),
            (["synd", "sand", "sande"], IllegalMove, r"Step 2 .*needs 4 letters"),
            (["vynd", "synd"], UnknownWord, r"The start \(VYND\)"),
            (["synd", "sand", "vand", "sand"], WeaverError, r"Step 2 .*reached its target"),
            (["synd"], WeaverError, "at least two words"),
            ("synd sand", WeaverError, "list of words"),
        ],
    )
    def test_an_illegal_ladder_is_refused_with_step_and_reason(self, ladder, kind, message):
        with pytest.raises(kind, match=message):
            Tutorial.from_ladder(ladder, language="en")

    @pytest.mark.parametrize("notes", [{"vagt": "x"}, {2: "x"}, {0: 5}, {0: {"da": "x"}}, ["x"]])
    def test_a_note_that_would_never_show_is_refused(self, notes):
        with pytest.raises(WeaverError, match="note"):
            Tutorial.from_ladder(["synd", "sand"], notes, language="en")


@pytest.mark.parametrize("name", ["da", "en"])
def test_every_tip_is_true_of_the_word_list(name):
    graph = WordGraph.load(name, 4)
    oracle, examples = graph.to_networkx(), EXAMPLES[name]

    def optimal(ladder):
        return [tuple(path) for path in networkx.all_shortest_paths(oracle, ladder[0], ladder[-1])]

    def shape(word):
        return "".join("V" if letter in "aeiouyæøå" else "-" for letter in word)

    for ladder in examples:
        assert ladder in optimal(ladder)
        assert set(ladder) <= graph.common
    straight, backwards, vowels, hub, give_up = examples
    assert differences(straight[0], straight[-1]) == len(straight) - 1
    assert list(oracle[backwards[-1]]) == [backwards[-2]]
    assert [shape(word) for word in vowels[::2]] == ["-V--", "-VV-", "--V-"]
    assert oracle.degree[hub[2]] > 5 * oracle.degree[hub[0]] > 5
    assert give_up[0][0] == give_up[-1][0]
    assert all({word[0] for word in ladder} != {give_up[0][0]} for ladder in optimal(give_up))

    for language in ("da", "en"):
        tips = send(Weaver(words=name, language=language), "panel", panel="tips")["panel"]["tips"]
        figures = [[int(number) for number in re.findall(r"\d+", tip["text"])] for tip in tips]
        degree = oracle.degree
        assert figures == [[4, 4], [degree[backwards[0]]], [], [degree[hub[0]], degree[hub[2]]], []]
